<?xml version="1.0" encoding="UTF-8"?>
<level version="1" light="0.3" footsteps="64" muffling="0.5">
  <defaults wary-time="20" wary-factor="2"/>
  <nodes>
    <node id="guard" x="40" y="40" next="far" wait="2" spawn="true"/>
    <node id="far" x="360" y="40" next="guard" wait="2"/>
    <node id="camera" x="390" y="200" next="camera" facing="180" spawn="true" moves="none" look-angle="90" on-notice="alarm"/>
    <node id="porter" x="120" y="20" next="porter" facing="270" spawn="true"/>
  </nodes>
  <doors>
    <door id="vault" points="300,160 300,240" locked="true" open-on="key" shut-on="alarm"/>
    <door id="side" points="200,20 200,60" linger="2"/>
  </doors>
  <areas>
    <area id="wardrobe" points="100,80 132,80 132,112 100,112" hiding="true"/>
    <area id="gravel" points="160,120 260,120 260,240 160,240" light="0.5" loudness="2"/>
    <area id="switch" points="20,120 36,120 36,136 20,136" on-enter="lights"/>
  </areas>
  <intruder x="20" y="220" crouch-pace="0.4" throws="2" throw-range="120" throw-noise="80" jump-height="48"/>
  <goals>
    <goal id="key" x="240" y="20" on-reach="key"/>
    <goal id="gold" x="350" y="220"/>
  </goals>
  <lamp id="hall" x="200" y="100" radius="150" light="0.8" height="80" lit="false" light-on="lights" douse-on="lights"/>
</level>
