<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Terrain_values" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="16" columns="8">
 <image source="Terrain_values.png" width="128" height="32"/>
 <tile id="0" type="pool">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
