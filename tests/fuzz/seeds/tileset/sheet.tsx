<tileset name="rock" tilewidth="4" tileheight="4" columns="2" tilecount="4" spacing="0" margin="0" objectalignment="topleft" tilerendersize="grid" fillmode="preserve-aspect-fit">
<tileoffset x="1" y="2"/><grid orientation="isometric" width="4" height="2"/><image source="tiles.png" trans="ff00ff"/>
<tile id="1" class="Guard"><properties><property name="speed" value="9"/></properties></tile>
<tile id="2"><objectgroup><object x="1"><polygon points="0,0 3,0 0,4"/></object><object template="beat.tx"/></objectgroup></tile>
<tile id="3" x="1" y="1" width="2" height="2"><image source="tiles.png" width="8" height="8"/></tile></tileset>
