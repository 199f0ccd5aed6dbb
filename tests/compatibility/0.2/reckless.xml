<?xml version="1.0" encoding="UTF-8"?>
<level version="1" bounds="0,0 640,480" view="side">
  <defaults aggro-radius="900" damage="1"/>
  <walls>
    <wall points="0,200 300,200 300,440 640,440"/>
    <wall points="440,400 520,400" kind="platform"/>
  </walls>
  <nodes>
    <node id="diver" x="100" y="192" next="diver" spawn="true" reckless="true"/>
    <node id="stayer" x="60" y="192" next="stayer" spawn="true"/>
    <node id="bat" x="60" y="60" next="bat" spawn="true" count="3" moves="fly"/>
  </nodes>
  <navmesh radius="8" precision="16" checksum="6039196">
    <vertices data="19556511 29360134 22386529 0 0 2097146 -41943040 0 19765089 -18874374 -19765089 0 0 -12582906 0 13631494 19136506 0 0 15308635 22806534 -28940129 -21985251 12662725 147486 147486 79819 192700 21757946 15308635 -21757946 0 -821283 968769 -147486 -147486"/>
    <polygons data="4 0 1 1 1 3 1 1 1 4 1 1 1 -6 4 3 4 1 -7 3 6 2 -1 3 -1 3 -1 4 -2 4 1 -2 3 3 -13 14 3 -14 6 8 3 -14 13 -16"/>
  </navmesh>
</level>
