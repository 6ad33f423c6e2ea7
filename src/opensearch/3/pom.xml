<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.jeoul</groupId>
    <artifactId>jeoul-opensearch</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>jeoul-opensearch3</artifactId>
  <description>Exact TF-IDF and BM25, Korean analysis and fast top-k search for OpenSearch 3</description>

  <!-- One zip serves the range, so it is built for the oldest release. Its Nori is that of the command. -->
  <properties>
    <engine.range>[${opensearch3.oldest}, 3.9.0)</engine.range>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-search</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.basedir}/../target</outputDirectory>
          <finalName>jeoul-opensearch-${project.version}</finalName>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
