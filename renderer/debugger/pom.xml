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

  <properties>
    <excludedGroups>browser</excludedGroups>
    <swiftshader>/usr/lib/chromium/vk_swiftshader_icd.json</swiftshader>
  </properties>

  <profiles>
    <!-- The tests that drive Chromium run only with -Dbrowser, after `npm ci`. In them Bundlescope draws with
         Chromium's own driver, so that a difference between two pictures is never one between two rasterizers. -->
    <profile>
      <id>browser</id>
      <activation><property><name>browser</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>browser</id>
                <goals><goal>test</goal></goals>
                <configuration>
                  <groups>browser</groups>
                  <excludedGroups>none()</excludedGroups>
                  <environmentVariables><VK_DRIVER_FILES>${swiftshader}</VK_DRIVER_FILES></environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
