<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.jeoul</groupId>
    <artifactId>jeoul-elasticsearch</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>jeoul-elasticsearch9</artifactId>
  <description>Exact TF-IDF and BM25, Korean analysis and fast top-k search for Elasticsearch 9</description>

  <properties>
    <lucene.version>10.5.1</lucene.version>
    <nori.version>10.5.0</nori.version>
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
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Maven Central has no distribution of Elasticsearch 9, so the tests embed a node made of its jars. -->
    <profile>
      <id>engines</id>
      <dependencies>
        <dependency>
          <groupId>org.elasticsearch.plugin</groupId>
          <artifactId>transport-netty4</artifactId>
          <version>${elasticsearch.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <id>server</id>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/node/lib</outputDirectory>
                  <includeScope>provided</includeScope>
                </configuration>
              </execution>
              <execution>
                <id>transport</id>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/node/modules/transport-netty4</outputDirectory>
                  <includeGroupIds>io.netty,org.elasticsearch</includeGroupIds>
                  <excludeScope>provided</excludeScope>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
