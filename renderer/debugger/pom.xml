<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>bundlescope</groupId>
    <artifactId>bundlescope</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>bundlescope-debugger</artifactId>
  <description>Tracing, warnings, stepping, pixel history, comparison, minimising and export</description>

  <dependencies>
    <dependency>
      <groupId>bundlescope</groupId>
      <artifactId>bundlescope-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>bundlescope</groupId>
      <artifactId>bundlescope-vulkan</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>bundlescope</groupId>
      <artifactId>bundlescope-samples</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The tests that drive Chromium run only with -Dbrowser, after `npm ci`. -->
    <profile>
      <id>without-browser</id>
      <activation><property><name>!browser</name></property></activation>
      <properties><excludedGroups>browser</excludedGroups></properties>
    </profile>
  </profiles>
</project>
