<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>mistakes</artifactId>
    <version>1</version>
  </parent>

  <artifactId>skipped</artifactId>
  <description>Lacks the runtime too, but skips the goal.</description>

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
              <skip>true</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
