<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project: it knows Jeoul only as installed jars. Run by .ci/check-install. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jeoul.version>0.1.0</jeoul.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-similarity</artifactId>
      <version>${jeoul.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jeoul</groupId>
      <artifactId>jeoul-korean</artifactId>
      <version>${jeoul.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lucene-10</id>
      <properties>
        <maven.compiler.release>21</maven.compiler.release>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.jeoul</groupId>
          <artifactId>jeoul-search</artifactId>
          <version>${jeoul.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>lucene-9</id>
      <properties>
        <maven.compiler.release>17</maven.compiler.release>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.lucene</groupId>
          <artifactId>lucene-core</artifactId>
          <version>9.12.3</version>
        </dependency>
        <dependency>
          <groupId>org.apache.lucene</groupId>
          <artifactId>lucene-analysis-nori</artifactId>
          <version>9.12.3</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
