<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="ledge"/>
 <tile id="2" type="crumble"/>
 <tile id="3" type="spikes"/>
 <tile id="4" type="spring"/>
 <tile id="5" type="belt-left"/>
 <tile id="6" type="belt-right"/>
 <tile id="7" type="decor"/>
</tileset>
