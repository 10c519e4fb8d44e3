<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>user-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>mistakes</artifactId>
  <packaging>pom</packaging>
  <description>Modules that the plugin must refuse with a clear message, and one that skips it.</description>

  <modules>
    <module>no-runtime</module>
    <module>old-runtime</module>
    <module>other-version</module>
    <module>misspelt-schema</module>
    <module>skipped</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.agentstore</groupId>
        <artifactId>agent-store-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </build>
</project>
