<level version="1" light="0.25">
  <nodes>
    <node id="g" x="0" y="0" next="g" spawn="true"/>
  </nodes>
  <lamp x="50" y="0" douse-on="off"/>
</level>
