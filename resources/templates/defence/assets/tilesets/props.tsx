<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="50" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="upright" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image width="32" height="42" source="props/tree.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="34" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="32" height="42" source="props/autumn_tree.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="34" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="32" height="50" source="props/pine.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="42" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="18" source="props/bush.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="16" height="18" source="props/berry_bush.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="16" height="18" source="props/rock.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="24" height="18" source="props/boulder.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="22" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="16" height="16" source="props/toadstools.png" />
 </tile>
 <tile id="8">
  <image width="16" height="18" source="props/sign.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="10" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="16" height="34" source="props/lamp.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="26" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>
