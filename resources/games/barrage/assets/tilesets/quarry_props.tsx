<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="quarry_props" tilewidth="32" tileheight="48" tilecount="16" columns="8">
 <tileoffset x="-8" y="0" />
 <properties>
  <property name="solid" type="bool" value="true" />
  <property name="upright" type="bool" value="true" />
 </properties>
 <image source="quarry_props.png" width="256" height="96" />
 <tile id="4">
  <animation>
   <frame tileid="4" duration="280" />
   <frame tileid="5" duration="280" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="280" />
   <frame tileid="7" duration="280" />
   <frame tileid="8" duration="280" />
   <frame tileid="9" duration="280" />
  </animation>
 </tile>
</tileset>
