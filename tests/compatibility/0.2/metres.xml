<?xml version="1.0" encoding="UTF-8"?>
<level version="1" name="In Metres" units-per-metre="1" bounds="0,0 20,12" gravity="28.125">
  <defaults speed="1.875" radius="0.25" altitude="1" hop-height="0.5" jump-height="2" jump-distance="4" step-height="0.4" sight-range="5" siege-range="3.75" attack-range="0.75"/>
  <walls>
    <wall id="screen" points="9,3 11,3 11,9 9,9" closed="true"/>
  </walls>
  <nodes>
    <node id="a" x="7" y="2" next="b" spawn="true"/>
    <node id="b" x="7" y="10" next="a" wait="1"/>
  </nodes>
  <navmesh radius="0.25" precision="21" checksum="2397810949">
    <vertices data="41943040 0 0 25165824 -18350074 -6187167 0 -12791490 -23592966 18978657 18770079 -5767162 4402882 0 -23172961 -19398662 18770079 5767162 -192700 79819 -147486 147486 -79819 192700 0 12791490 227305 340186 4595582 -13551681 340186 227305 -147486 -147486 -4935768 13324376 5083254 0 -147486 147486"/>
    <polygons data="4 0 1 1 1 4 -2 3 1 1 3 1 1 1 3 1 1 -4 4 -3 3 4 1 3 -7 -1 9 3 -3 -3 2 4 5 -6 -1 -7 3 15 1 -16 3 0 16 -2 3 -1 -9 13 3 -13 8 5 3 -16 17 -16 3 -1 18 -1 3 -17 5 13 3 -4 -15 3"/>
  </navmesh>
</level>
