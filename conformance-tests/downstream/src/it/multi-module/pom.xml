<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>user-parent</artifactId>
    <version>1</version>
  </parent>

  <artifactId>multi-module</artifactId>
  <packaging>pom</packaging>
  <description>A parallel build of a modular application, and then the same again, unchanged and offline.</description>

  <modules>
    <module>package-name-only</module>
    <module>one-revision</module>
    <module>application</module>
  </modules>
</project>
