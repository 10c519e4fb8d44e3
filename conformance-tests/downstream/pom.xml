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

  <artifactId>agent-store-downstream</artifactId>
  <packaging>pom</packaging>
  <name>Agent Store Downstream Builds</name>
  <description>Builds projects like a user's from the installed artifacts.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <downstream.phase>integration-test</downstream.phase>
    <downstream.repository>${project.build.directory}/repository</downstream.repository>
    <jackson2.version>2.22.4</jackson2.version>
    <!-- Not ours, because the test kit must run on the JUnit that a user has. -->
    <older-junit.version>5.11.4</older-junit.version>
    <older-junit-platform.version>1.11.4</older-junit-platform.version>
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
    <dependency>
      <groupId>dev.agentstore</groupId>
      <artifactId>agent-store-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <executions>
          <execution>
            <phase>${downstream.phase}</phase>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <localRepositoryPath>${downstream.repository}</localRepositoryPath>
          <!-- The projects download nothing (see src/it/settings.xml), so this build fetches what only they need. -->
          <extraArtifacts>
            <extraArtifact>com.fasterxml.jackson.core:jackson-databind:${jackson2.version}</extraArtifact>
            <extraArtifact>org.junit.jupiter:junit-jupiter:${older-junit.version}</extraArtifact>
            <extraArtifact>org.junit.platform:junit-platform-launcher:${older-junit-platform.version}</extraArtifact>
            <extraArtifact>org.codehaus.mojo:exec-maven-plugin:${exec-maven-plugin.version}:maven-plugin</extraArtifact>
            <!-- Our dependency management does not reach users, who get the versions that these ask for. -->
            <extraArtifact>com.networknt:json-schema-validator:${networknt.version}</extraArtifact>
            <extraArtifact>net.jqwik:jqwik:${jqwik.version}</extraArtifact>
          </extraArtifacts>
          <settingsFile>src/it/settings.xml</settingsFile>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <cloneAllFiles>true</cloneAllFiles>
          <pomIncludes>
            <pomInclude>*/pom.xml</pomInclude>
            <pomInclude>no-project</pomInclude>
          </pomIncludes>
          <properties>
            <!-- Under "mvn -o" too, the projects may read their mirror, which is a folder. -->
            <aether.offline.protocols>file</aether.offline.protocols>
          </properties>
          <addTestClassPath>true</addTestClassPath>
          <scriptVariables>
            <docs>${project.basedir}/../../docs</docs>
            <mavenHome>${maven.home}</mavenHome>
            <version>${project.version}</version>
          </scriptVariables>
          <parallelThreads>2</parallelThreads>
          <timeoutInSeconds>900</timeoutInSeconds>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <!-- Unbound rather than skipped, so that Maven does not download the invoker. -->
  <profiles>
    <profile>
      <id>demo</id>
      <properties>
        <downstream.phase>none</downstream.phase>
      </properties>
    </profile>
    <profile>
      <id>skip-tests</id>
      <activation>
        <property>
          <name>skipTests</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <downstream.phase>none</downstream.phase>
      </properties>
    </profile>
    <profile>
      <id>skip-test-sources</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <downstream.phase>none</downstream.phase>
      </properties>
    </profile>
  </profiles>
</project>
