<?xml version="1.0" encoding="UTF-8"?>
<level version="1" name="Everything &amp; “more”" bounds="0,0 1200,800">
  <property name="music" value="&lt;drums&gt;"/>
  <layers>
    <layer id="loft"/>
  </layers>
  <defaults speed="70" call-radius="120" memory="1.5" search-time="4"/>
  <weapons>
    <weapon id="bow" attack-range="150" damage="2" keep-away="60" orbit="true" kind="shot" min-range="30" shot-speed="200" burst="3" burst-gap="0.2" muzzle-gap="8" magazine="6" reload="1.5" ammo="60"/>
    <weapon id="pitch" attack-range="180" cooldown="2" damage="3" kind="shot" shot-speed="120" blast-radius="30" linger="4" linger-damage="3"/>
    <weapon id="leap" attack-range="70" kind="lunge" shot-speed="240"/>
    <weapon id="pike" attack-range="30" against="fighters" wound="2" wound-time="1.5"/>
    <weapon id="keg" kind="blast" against="structures" blast-radius="40" spends="true"/>
  </weapons>
  <trees>
    <tree id="wary">
      <selector>
        <sequence>
          <condition name="health-below" value="0.2"/>
          <action name="flee"/>
        </sequence>
        <sequence>
          <condition name="has-target" not="true"/>
          <action name="patrol"/>
        </sequence>
      </selector>
    </tree>
  </trees>
  <enemy-types>
    <enemy-type id="guard" radius="9" climbs="true" swims="true" air="3" sight-range="180" sight-angle="100" turn-speed="240" look-angle="60" look-time="3" notice-time="0.4" aggro-radius="20" chase-pace="1.3" leash-radius="600" search="go look sweep" grudges="false" regeneration="1" restore="true" stagger-at="20" stagger-time="0.4" dodge="0.5" flee-below="0.3" flee-margin="0.2">
      <property name="sprite" value="guard"/>
      <carry weapon="pike"/>
      <carry weapon="bow"/>
    </enemy-type>
    <enemy-type id="rat" radius="5" moves="hop" hop-height="12" siege-range="200" mass="0.5" max-force="400" seek-weight="1.5" arrive-radius="10" separate-weight="1.2" separate-radius="7" spread-weight="2" rays="whiskers" ray-length="20" wall-weight="0.5" edge-weight="0.5" surround-radius="60" damage="1" health="20">
      <carry weapon="leap"/>
    </enemy-type>
    <enemy-type id="bat" radius="5" moves="fly" altitude="40" siege-range="300" health="10">
      <carry weapon="keg"/>
    </enemy-type>
    <enemy-type id="lord" aggro-radius="250" health="400" targeting="threat" threat-base="5" threat-heal="1" threat-quiet="8" threat-decay="4" enrage-after="12" enrage-factor="1.5" tree="wary">
      <carry weapon="pike"/>
      <phase id="angry" speed="50" below="0.7">
        <carry weapon="pitch"/>
        <minions enemy="rat" count="3"/>
      </phase>
    </enemy-type>
  </enemy-types>
  <alliances>
    <alliance of="enemies" with="servants"/>
  </alliances>
  <walls>
    <wall id="hall" points="400,0 400,340">
      <property name="surface" value="stone"/>
    </wall>
    <wall points="400,420 400,800"/>
    <wall points="280,260 320,260 320,300 280,300" closed="true"/>
    <wall points="100,500 180,500" blocks-sight="false" height="10"/>
    <wall points="260,500 340,500" blocks-movement="false"/>
    <wall points="900,500 1000,500 1000,600 900,600" z="60" closed="true" kind="roof" height="8"/>
    <wall points="700,100 700,200" layer="loft"/>
  </walls>
  <doors>
    <door id="gate" points="400,340 400,420" blocks-sight="false" locked="true" open-on="key" shut-on="alarm"/>
    <door id="hatch" points="600,700 600,780" open="true"/>
  </doors>
  <gaps>
    <gap id="stair" points="600,60 620,60" one-way="true" to-layer="loft"/>
  </gaps>
  <areas>
    <area id="tripwire" points="440,340 500,340 500,420 440,420" on-enter="trip" on-leave="clear"/>
    <area id="coals" points="40,700 100,700 100,760 40,760" hazard="5"/>
    <area id="ramp" points="80,80 180,80 180,160 80,160" z="4" terrain="ground" rise="12" uphill="90"/>
    <area id="pond" points="700,680 800,680 800,760 700,760" terrain="water" depth="24"/>
  </areas>
  <orders>
    <order id="muster" on="trip" who="cook" do="go" node="post" for="2"/>
  </orders>
  <nodes>
    <node id="a" x="120" y="120" next="b" wait="1" wait-max="2" weight="2" spawn="true" enemy="guard" phase="1" count="2" route="Hall">
      <property name="animation" value="yawn"/>
      <branch next="c" weight="0.5"/>
    </node>
    <node id="b" x="320" y="120" next="c" wait="0.5" facing="90" pace="0.5"/>
    <node id="c" x="120" y="320" next="a"/>
    <node id="post" x="540" y="560" next="post" spawn="true" enemy="guard" start-delay="20" wake-on="key"/>
    <node id="cook" x="500" y="700" next="cook" spawn="true" think-every="0.5" think-radius="100" faction="servants" coward="true"/>
    <node id="throne" x="760" y="380" next="throne" facing="180" spawn="true" enemy="lord"/>
    <node id="owl" x="660" y="120" z="30" layer="loft" next="owl" spawn="true"/>
    <node id="hole" x="1140" y="60" next="larder"/>
    <node id="larder" x="1100" y="660" next="larder"/>
  </nodes>
  <structures>
    <structure id="granary" x="1100" y="720" radius="20" health="300" on-fall="alarm"/>
  </structures>
  <waves>
    <wave id="rats" delay="2" on-clear="quiet">
      <squad enemy="rat" count="4" from="hole" every="0.5"/>
    </wave>
    <wave id="bats" cue="signal" on="trip">
      <squad enemy="bat" count="3" from="hole" every="2" delay="1"/>
    </wave>
  </waves>
  <intruder x="60" y="600" speed="90" radius="7" goals-in-order="true"/>
  <goals>
    <goal id="key" x="300" y="600" radius="10" on-reach="key"/>
  </goals>
  <navmesh radius="5" precision="15" checksum="3222296469">
    <vertices data="12968298 11233931 46091 2389727 -46091 46091 -2449947 -3675503 60220 -24944 2364783 1204409 -3861125 -2792933 -46091 46091 -9036138 -8426869 12943354 0 302748 13669749 0 -2435818 24944 -60220 12975945 10944683 -3341982 0 -9633963 -8388425 -10026837 2490185 -60220 24944 5827205 -7758009 -3080363 7733065 3105307 -6296943 46091 46091 -3091178 6275796 7023338 -4965076 9830400 10863316 -46091 46091 -9724089 -10884463 0 2293748 26246991 12615686 -26050554 0 9633963 -1146874 3341982 0 -3402202 -24944 3508513 -46091 24944 -60220 -17235797 -16580437 4128597 -8355834 26050554 0 -13014389 22143338 -15682549 -13716469 -46091 -46091 -7465617 7970631 24944 -60220 -24944 125402 24944 60220 -3137898 9737589 3183989 -9691498 60220 24944 2686622 0 3080363 -6684855 131255 131255 3800905 3735723 -6881268 2621440 -24944 -60220 24944 125402 -71035 106311 6952303 9691498 -6906212 -9737589 4481209 -8120977 106311 1567377 24944 -1436122 0 1375902 2550405 3760667 0 -2343636 -60220 24944 0 2293748 9633963 8650935 0 2686622 24944 60220 3579548 -2746842 -24944 -60220 -46091 2853153"/>
    <polygons data="6 0 1 1 1 1 1 4 1 1 1 1 6 1 1 1 1 1 1 5 1 1 -9 -1 11 4 1 1 1 1 3 -21 -1 23 3 -8 9 1 4 -24 22 3 1 4 1 1 1 1 3 -1 -1 3 3 -4 5 1 3 -28 3 26 5 1 1 1 -25 -1 3 -3 30 1 3 1 -33 34 3 1 1 1 3 -1 2 -1 3 -3 -34 9 3 29 1 -2 3 2 1 -3 4 4 -30 -3 2 6 32 -47 -1 49 1 1 3 -2 3 -2 4 -4 7 1 -11 4 11 -1 2 -6 3 -42 31 18 3 -39 30 -29 4 30 3 -31 -1 3 -17 55 -54 3 30 -26 49 4 2 -21 -30 -4 3 54 2 -56 3 0 56 -1 4 2 1 -52 -1 4 54 1 -38 -1 4 37 -1 3 -1 3 -10 -3 6 4 -49 33 2 2 4 21 -37 -14 10 3 4 38 1 3 -36 -3 39 3 -2 1 -38 3 -14 -1 10 3 10 35 -41 3 0 41 1 3 1 -38 -5 3 0 3 40 4 -33 -1 -9 42"/>
    <vertices data="22773754 6586191 24944 60220 -22798698 -6646411 23101446 6586191 0 -3341982 16220154 -3244209 -16291189 3137898 -60220 -24944 0 3604492 60220 -24944 16291189 19521898 -16476811 -19521898 -22844789 19521898 22905009 -23101446 -60220 24944 -46091 46091 -24944 60220 302748 -60220 -171493 3533457 171493 -71035"/>
    <polygons layer="loft" data="3 72 1 1 3 1 1 1 3 0 1 1 3 1 1 1 4 -8 -1 10 1 3 -10 11 1 4 -1 -11 3 2 3 -5 12 1 3 -13 13 1 3 1 -11 -1 3 -3 14 -16 4 18 -8 2 -1 4 8 -14 5 -1 3 -4 -1 13 3 -14 2 14 3 -11 2 8"/>
  </navmesh>
  <navmesh radius="8" precision="15" checksum="3248211427">
    <vertices data="12845050 0 -3722155 8257530 -96351 39910 -2906064 7938064 3002415 -6142954 1415010 0 2347055 3521514 -39910 96351 -6684660 2621440 -210005 -210005 2962505 -6239305 39910 96351 4005904 1384464 96351 39910 0 2097140 -96351 39910 -2324448 -3487680 2210794 1140625 39910 96351 -6724570 5146529 -3032086 -274385 -73744 73744 -3054560 -16235504 26266545 22020090 -12897195 -10826825 0 -11193265 25952250 0 -12958704 22060000 -13203551 -10656730 0 2097140 9516105 8729685 -9306100 3984305 0 -12503985 9346010 8423329 -9870310 4080656 -6798314 -9608160 73744 -73744 16668624 8593424 96351 39910 -96351 -3105830 96351 -39910 -9556015 -8406026 0 -2324448 25992160 14924784 -12845050 -3984305 -39910 -96351 -15898735 -13876214 170095 113654 39910 96351 -7523255 7654315 5688235 -7654315 -5898240 7864320 -3014650 9882545 5950385 -9568250 -2935735 -210005 39910 96351 5898240 -8161312 -2906064 7790576 2979808 -6109120 1607712 -1755200 113654 1585105 -39910 96351 2547696 1384464 0 2176960 -10127392 3065920 96351 39910 19490705 8406026 -39910 -96351 3801100 0 -210005 210005 170095 -113654 -73744 73744"/>
    <polygons data="3 0 1 1 6 1 1 1 1 1 1 3 1 1 1 4 1 1 1 1 6 -10 11 1 1 -3 -9 3 1 12 -11 3 12 1 1 5 1 1 1 1 1 4 1 1 -15 -1 4 17 1 1 1 4 -26 27 1 1 3 -29 29 -17 3 18 1 -7 3 1 7 -6 6 7 -8 9 1 -18 -1 3 20 1 1 3 -44 -1 46 4 1 -47 17 31 4 -39 40 1 -40 3 12 -1 30 4 1 1 -18 -1 3 20 1 -3 5 -3 -29 2 34 -6 4 7 -48 2 47 4 -54 -1 54 1 4 -58 2 54 -34 3 -22 59 -13 3 -46 47 12 3 -42 43 -12 3 -31 44 -1 3 -43 -1 45 3 -46 3 -6 4 17 -1 34 1 4 0 -1 -20 -1 3 14 9 -12 3 12 1 -13 3 13 -12 -1 4 -30 29 3 -2 3 14 -29 -6 3 35 -35 36 3 -35 8 -1 3 29 -24 -1 3 -12 -1 37 4 -36 7 31 -26 3 0 27 -2 3 -25 28 -1 3 -27 26 2 4 -44 -1 17 2"/>
    <vertices data="23159840 6702096 16161760 -6702096 0 26214400 -16235504 -19438560 -410646 -170095 39910 96351 -22715360 -6702096 22885455 3014650 -96351 39910 200641 -39910 210005 3591095 -210005 210005 -200641 -39910 -22789104 19438560 22715360 -23086096 -39910 96351 484390 -96351 -73744 -73744 -200641 3761190 314295 -3591095"/>
    <polygons layer="loft" data="4 72 1 1 1 3 1 1 1 3 0 1 1 4 -1 -1 -5 8 3 1 -9 -1 3 11 -8 -1 4 4 -1 7 1 3 -7 2 6 3 -8 8 1 3 1 1 -16 3 0 16 -8 3 -3 9 -11 4 14 -16 11 -1 3 -11 18 -3 3 -6 9 -18 3 10 -9 16"/>
  </navmesh>
  <navmesh radius="9" precision="15" checksum="3296871192">
    <vertices data="12812282 0 -3695905 8224762 -108395 44899 -2859723 7947281 2968118 -6091624 1428046 0 2312758 3470184 -44899 108395 -6619124 2621440 -236255 -236255 2923219 -6200019 44899 108395 4015121 1393681 108395 44899 0 2031604 -108395 44899 225721 -2076503 0 2031604 -2513045 -3387223 82961 -82961 2076503 1202325 -6619124 5242880 -3083416 -308682 -82961 82961 -3026781 -16216942 12857181 11308178 13415882 10679144 -12870945 -10787539 0 -11199783 25919482 0 -12940142 22032221 -13024239 -10724043 0 2287324 -82961 -82961 0 -2121402 9368424 10832438 -9240564 3990823 0 -12510503 9285463 8411285 -9875299 4099218 -6746984 -9580381 82961 -82961 16622283 5481163 108395 -44899 16442663 4227078 -12812282 -3990823 -44899 -108395 -15919996 -13890420 191356 127860 44899 108395 -7562541 7628065 5661985 -7628065 -5898240 7864320 -2981882 9889063 5956903 -9535482 -2975021 -236255 44899 108395 5898240 -8198436 -2859723 7781359 2942684 -6053562 1644836 -1810758 127860 1619402 -7670936 6744956 108395 44899 19469444 8391820 -44899 -108395 127860 191356 108395 44899 3394126 0 108395 -44899 127860 -191356 -44899 108395"/>
    <polygons data="3 0 1 1 6 1 1 1 1 1 1 3 1 1 1 4 1 1 1 1 4 -1 -1 3 1 3 1 1 1 3 -13 14 -13 3 14 1 1 6 -4 5 -10 -9 -1 13 5 8 1 1 1 1 4 1 1 1 1 4 1 1 1 1 4 -31 32 1 1 3 -34 34 -20 3 16 5 -4 6 5 -6 -5 -1 -4 -1 3 18 1 1 3 -45 -1 47 4 1 -48 20 29 4 -40 41 1 -41 3 14 -1 29 4 1 1 -14 -1 3 16 1 -3 5 -3 -28 2 33 -6 4 7 -49 2 48 4 -55 -1 55 1 4 -59 2 55 -33 3 -24 60 -13 3 -47 48 12 3 -40 41 -12 3 -29 -1 42 3 -46 10 -13 4 5 -1 18 -1 3 23 6 -9 3 9 1 -10 3 10 -9 -1 4 -29 28 3 -2 3 11 -28 29 3 1 1 -31 3 1 6 -1 3 26 1 -25 3 20 2 -30 3 0 -1 30 4 -29 31 1 -24 3 0 26 -25 3 26 -1 -26 3 0 25 2 4 -41 -1 15 2"/>
    <vertices data="23187619 6720658 16133981 -6720658 0 26214400 -16216942 -19410781 -461976 -191356 44899 108395 -22687581 -6720658 22878937 2981882 -108395 44899 225721 -44899 236255 3630381 -236255 236255 -225721 -44899 -22770542 19410781 22687581 -23104658 -44899 108395 544937 -108395 -82961 -82961 -225721 3821737 353581 -3630381"/>
    <polygons layer="loft" data="4 72 1 1 1 3 1 1 1 3 0 1 1 4 -1 -1 -5 8 3 1 -9 -1 3 11 -8 -1 4 4 -1 7 1 3 -7 2 6 3 -8 8 1 3 1 1 -16 3 0 16 -8 3 -3 9 -11 4 14 -16 11 -1 3 -11 18 -3 3 -6 9 -18 3 10 -9 16"/>
  </navmesh>
</level>
