<?xml version="1.0" encoding="UTF-8"?>
<level version="1" bounds="0,0 640,400" view="side" gravity="800" lane-time="0.4">
  <layers>
    <layer id="back"/>
  </layers>
  <defaults jump-height="70" jump-distance="140" climbs="true" aggro-radius="300"/>
  <walls>
    <wall points="0,320 640,320"/>
    <wall points="240,270 400,270" kind="platform"/>
    <wall points="0,320 640,320" layer="back"/>
  </walls>
  <areas>
    <area id="ladder" points="380,260 400,260 400,320 380,320" terrain="ladder"/>
  </areas>
  <nodes>
    <node id="a" x="160" y="320" next="b" wait="0.5" spawn="true"/>
    <node id="b" x="260" y="270" next="a" wait="0.5"/>
    <node id="c" x="500" y="320" next="d" spawn="true" sight-range="0" aggro-radius="0"/>
    <node id="d" x="500" y="320" layer="back" next="c" wait="1"/>
  </nodes>
  <navmesh radius="8" precision="16" checksum="353091591">
    <vertices data="0 20447226 0 -20447226 41943040 0 0 20447226 -41943040 5767174 0 -4718586 41943040 0 0 4718586"/>
    <polygons data="4 0 1 1 1 4 1 1 1 1"/>
    <vertices data="0 20447226 0 -20447226 41943040 0 0 20447226 -41943040 5767174 0 -4718586 41943040 0 0 4718586"/>
    <polygons layer="back" data="4 8 1 1 1 4 1 1 1 1"/>
  </navmesh>
</level>
