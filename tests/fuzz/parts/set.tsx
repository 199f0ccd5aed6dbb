<tileset tilewidth="4" tileheight="4" columns="2" tilecount="4"><image source="tiles.png"/><tile id="1" class="Guard"/></tileset>
