<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>mistakes</artifactId>
    <version>1</version>
  </parent>

  <groupId>dev.agentstore</groupId>
  <artifactId>agent-store-runtime</artifactId>
  <version>0.0.1</version>
  <description>Stands in for an earlier release.</description>
</project>
