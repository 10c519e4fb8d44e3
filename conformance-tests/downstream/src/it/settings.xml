<?xml version="1.0" encoding="UTF-8"?>
<!-- The outer build's local repository is the only source, so no mirror, proxy or network matters to these projects. -->
<settings>
  <mirrors>
    <mirror>
      <id>outer-build</id>
      <mirrorOf>*</mirrorOf>
      <url>@localRepositoryUrl@</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <!-- A local repository need not keep checksums. -->
      <id>no-checksums</id>
      <repositories>
        <repository>
          <id>central</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>central</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>no-checksums</activeProfile>
  </activeProfiles>
</settings>
