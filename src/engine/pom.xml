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

  <artifactId>jeoul-engine</artifactId>
  <description>What the OpenSearch and Elasticsearch plugins share</description>

  <properties>
    <module.name>org.jeoul.engine</module.name>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.compiler.release>17</maven.compiler.release>
    <!-- One jar serves Lucene 9 and 10, so it is compiled for the older. -->
    <lucene.version>${lucene9.version}</lucene.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-similarity</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-korean</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the plugins for engines on Lucene 10 bring it along. -->
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-search</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
