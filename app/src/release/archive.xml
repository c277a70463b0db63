<?xml version="1.0" encoding="UTF-8"?>
<!-- The release. Files of config/ are named one by one, since a checkout's own may hold tokens. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>release</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>${project.build.directory}/last-stick.jar</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../last-stick</source>
      <fileMode>0755</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>${project.basedir}/src/release/last-stick.cmd</source>
      <fileMode>0644</fileMode>
      <lineEnding>crlf</lineEnding>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>config/example.env</include>
        <include>config/example.yaml</include>
        <include>config/jvm.options</include>
        <include>config/last-stick.service</include>
        <include>docs/*.md</include>
        <include>docs/*.jpg</include>
        <include>docs/*.png</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
