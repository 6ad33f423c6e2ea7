<?xml version="1.0" encoding="UTF-8"?>
<!-- The layout of a plugin's zip, which is the same for every engine. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>plugin</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${plugin.descriptor}</source>
      <filtered>true</filtered>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${maven.multiModuleProjectDirectory}</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>NOTICE</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <!-- The engine has these, and refuses a second copy. -->
      <excludes>
        <exclude>org.apache.lucene:lucene-core</exclude>
        <exclude>org.apache.lucene:lucene-analysis-common</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
