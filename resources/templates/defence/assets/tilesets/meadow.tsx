<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <properties>
  <property name="side" type="int" value="48" />
 </properties>
 <image source="meadow.png" width="128" height="128" />
 <tile id="0">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" probability="0.2">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" probability="0.04">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" probability="0.03">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" probability="0.08">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" probability="0.03">
  <properties>
   <property name="buildable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" probability="0.25" />
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="280" />
   <frame tileid="13" duration="280" />
   <frame tileid="14" duration="280" />
   <frame tileid="15" duration="280" />
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#6fb03f" tile="0" probability="1" />
   <wangcolor name="Road" color="#d9ab6c" tile="8" probability="1" />
   <wangcolor name="Water" color="#249fae" tile="12" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="21" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="22" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="25" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="26" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="27" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="28" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="29" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="30" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="33" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="35" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="37" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="38" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="39" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="41" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="42" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="43" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="44" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="45" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="46" wangid="0,1,0,3,0,3,0,3" />
  </wangset>
 </wangsets>
</tileset>
