<?xml version="1.0" encoding="UTF-8"?>
<!-- The command as a download that runs from any folder. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
  <files>
    <file>
      <source>${project.build.directory}/jeoul.bash</source>
      <outputDirectory>completion</outputDirectory>
    </file>
  </files>
</assembly>
