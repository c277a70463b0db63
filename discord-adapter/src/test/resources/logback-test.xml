<configuration>
  <!-- These tests cause errors on purpose. The one that reads the log attaches its own appender. -->
  <root level="OFF"/>
</configuration>
