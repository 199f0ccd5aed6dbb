<?xml version="1.0" encoding="UTF-8"?>
<level version="1" name="Trees that remember">
  <nodes>
    <node id="bull" x="0" y="0" next="bull" spawn="true" tree="charger"/>
    <node id="runner" x="0" y="60" next="bell" spawn="true" tree="alarm"/>
    <node id="bell" x="-120" y="60" next="runner" facing="90"/>
  </nodes>
  <trees>
    <tree id="charger">
      <sequence remember="true" cooldown="3">
        <condition name="sees-target"/>
        <action name="signal" signal="snort"/>
        <action name="wait" value="1"/>
        <action name="chase" value="30"/>
      </sequence>
      <selector remember="true">
        <parallel chance="0.5">
          <action name="orbit" value="60"/>
          <action name="wait" value="1.5"/>
        </parallel>
        <action name="wait" value="0.5"/>
      </selector>
    </tree>
    <tree id="alarm">
      <sequence remember="true" cooldown="5">
        <condition name="has-target"/>
        <action name="go-to" node="bell"/>
        <action name="signal" signal="alarm"/>
      </sequence>
    </tree>
  </trees>
  <doors>
    <door id="gate" points="200,-40 200,40" open="true" locked="true" shut-on="alarm"/>
  </doors>
  <signals>
    <signal id="snort" game-hears="true"/>
  </signals>
</level>
