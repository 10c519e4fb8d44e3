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

  <artifactId>agent-store-examples</artifactId>
  <name>Agent Store Examples</name>
  <description>Short programs that use the client.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-testkit</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- mvn -q -Pdemo verify [-Dexample=TerminalChat] [-Dexec.args=...] -->
    <profile>
      <id>demo</id>
      <properties>
        <example>Demo</example>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.agentstore.examples.${example}</mainClass>
                  <cleanupDaemonThreads>false</cleanupDaemonThreads>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
