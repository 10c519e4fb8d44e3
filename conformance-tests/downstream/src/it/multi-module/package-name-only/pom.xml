<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>multi-module</artifactId>
    <version>1</version>
  </parent>

  <artifactId>package-name-only</artifactId>
  <description>The least that a user can configure.</description>

  <dependencies>
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-runtime</artifactId>
      <version>@project.version@</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.agentstore</groupId>
        <artifactId>agent-store-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals><goal>generate</goal></goals>
            <configuration>
              <packageName>com.example.store</packageName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
