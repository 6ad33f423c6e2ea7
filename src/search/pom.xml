<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.jeoul</groupId>
    <artifactId>jeoul-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>jeoul-search</artifactId>
  <description>Exact and fast search on any Lucene index</description>

  <properties>
    <module.name>org.jeoul.search</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-similarity</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-test-framework</artifactId>
    </dependency>
  </dependencies>
</project>
