<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="34" tileheight="44" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="upright" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image width="34" height="44" source="furniture/fireplace_1.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="31" width="34" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="280" />
   <frame tileid="1" duration="280" />
   <frame tileid="2" duration="280" />
  </animation>
 </tile>
 <tile id="1">
  <image width="34" height="44" source="furniture/fireplace_2.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="31" width="34" height="12" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="34" height="44" source="furniture/fireplace_3.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="31" width="34" height="12" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="24" height="39" source="furniture/bed.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="24" height="30" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="30" height="25" source="furniture/table.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="10" width="30" height="14" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="12" height="9" source="furniture/stool.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="12" height="6" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="28" height="37" source="furniture/dresser.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="28" height="12" />
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="13" height="20" source="furniture/nightstand.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="9" width="13" height="10" />
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="16" height="10" source="furniture/cat.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="16" height="5" />
  </objectgroup>
 </tile>
</tileset>
