<?xml version="1.0" encoding="UTF-8"?>
<level version="1" spawn-room="16" bounds="0,0 640,480">
  <enemy-types>
    <enemy-type id="wolf" speed="90"/>
  </enemy-types>
  <walls>
    <wall id="fence" points="300,100 300,380"/>
  </walls>
  <nodes>
    <node id="a" x="60" y="60" next="b" spawn="true" count="2"/>
    <node id="b" x="240" y="60" next="a"/>
    <node id="den" x="60" y="420" next="den"/>
  </nodes>
  <waves>
    <wave id="pack">
      <squad enemy="wolf" from="den"/>
    </wave>
  </waves>
  <navmesh radius="8" precision="16" checksum="3494874868">
    <vertices data="0 31457280 19556511 -6029306 208578 0 22177951 6029306 0 -31457280 -21757946 25007969 0 -18558658 -20185094 -6449311 19136506 6449311 0 18558658 420005 -18978663 208578 0 -401278 79819 -147486 147486 888950 0 -147486 -147486 -593978 19239030 -147486 -147486 888950 0 -147486 147486"/>
    <polygons data="4 0 1 1 1 4 1 -1 2 1 4 -6 7 1 1 4 1 -3 -3 7 3 -4 5 1 3 -1 -5 3 3 4 1 -11 3 0 11 -4 3 -4 6 -5 3 8 -16 17 3 0 -17 9 3 9 -13 -2 3 13 -15 -1 3 3 16 -1 3 -16 17 -16 3 11 -10 2"/>
  </navmesh>
</level>
