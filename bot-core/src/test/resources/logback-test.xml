<!-- Tests provoke failures on purpose. World fails a test on any error that it did not ask for. -->
<configuration>
  <root level="ERROR"/>
</configuration>
