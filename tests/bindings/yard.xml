<level version="1" bounds="0,0 400,200">
  <enemy-types>
    <enemy-type id="guard" speed="30"/>
  </enemy-types>
  <walls>
    <wall id="north" points="0,50 200,50"/>
    <wall id="east" points="300,0 300,200"/>
  </walls>
  <doors>
    <door id="gate" points="200,50 300,50" locked="true"/>
  </doors>
  <nodes>
    <node id="Zoë" x="10" y="100" next="b" spawn="true" enemy="guard">
      <property name="says" value="¡Alto! &amp; more"/>
    </node>
    <node id="b" x="130" y="100" next="Zoë"/>
  </nodes>
  <intruder x="250" y="150"/>
</level>
