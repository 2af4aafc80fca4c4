<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furnace_props" tilewidth="32" tileheight="48" tilecount="16" columns="8">
 <tileoffset x="-8" y="0" />
 <properties>
  <property name="solid" type="bool" value="true" />
  <property name="upright" type="bool" value="true" />
 </properties>
 <image source="furnace_props.png" width="256" height="96" />
 <tile id="3">
  <animation>
   <frame tileid="3" duration="280" />
   <frame tileid="4" duration="280" />
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="280" />
   <frame tileid="6" duration="280" />
   <frame tileid="7" duration="280" />
   <frame tileid="8" duration="280" />
  </animation>
 </tile>
</tileset>
