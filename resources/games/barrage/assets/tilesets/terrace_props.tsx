<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrace_props" tilewidth="32" tileheight="48" tilecount="8" columns="8">
 <tileoffset x="-8" y="0" />
 <properties>
  <property name="solid" type="bool" value="true" />
  <property name="upright" type="bool" value="true" />
 </properties>
 <image source="terrace_props.png" width="256" height="48" />
 <tile id="4">
  <animation>
   <frame tileid="4" duration="280" />
   <frame tileid="5" duration="280" />
  </animation>
 </tile>
</tileset>
