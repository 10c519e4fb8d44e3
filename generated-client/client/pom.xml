<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.agentstore</groupId>
    <artifactId>agent-store-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>agent-store-client</artifactId>
  <name>Agent Store Client</name>
  <description>The generated client, the SDK layer and the server launcher.</description>

  <properties>
    <!-- The build fails while docs/reference is stale; -Dagent-store.check=false rewrites it. -->
    <agent-store.check>true</agent-store.check>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.agentstore</groupId>
        <artifactId>agent-store-maven-plugin</artifactId>
        <version>${project.version}</version>
        <!-- The default phases, spelt out so that "mvn clean" need not load a plugin that it has not built. -->
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <packageName>dev.agentstore.protocol</packageName>
            </configuration>
          </execution>
          <execution>
            <id>reference</id>
            <phase>verify</phase>
            <goals>
              <goal>docs</goal>
            </goals>
            <configuration>
              <docsDirectory>../../docs/reference</docsDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
