<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="82" tilecount="37" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="upright" type="bool" value="true" />
 </properties>
 <tile id="0">
  <image width="96" height="82" source="props/farmhouse.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="36" width="86" height="36" />
   <object id="2" x="5" y="72" width="27" height="8" />
   <object id="3" x="48" y="72" width="43" height="8" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="80" height="82" source="props/cottage.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="36" width="70" height="44" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="64" height="48" source="props/stall.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="36" width="60" height="12" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="64" height="24" source="props/counter.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="14" width="62" height="8" />
   <object id="2" x="1" y="4" width="8" height="10" />
   <object id="3" x="55" y="4" width="8" height="10" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="32" height="34" source="props/well.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="26" width="26" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="64" height="70" source="props/oak.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="21" y="62" width="22" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="64" height="70" source="props/cherry.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="21" y="62" width="22" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="32" height="42" source="props/tree.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="34" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="32" height="42" source="props/apple_tree.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="34" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="32" height="42" source="props/young_cherry.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="34" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="32" height="50" source="props/pine.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="42" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="16" height="18" source="props/bush.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="16" height="18" source="props/berry_bush.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="32" height="18" source="props/hedge.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="10" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="16" height="18" source="props/rock.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="24" height="18" source="props/boulder.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="22" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="12" height="12" source="props/stump.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="4" width="10" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="16" height="16" source="props/toadstools.png" />
 </tile>
 <tile id="18">
  <image width="12" height="11" source="props/reeds.png" />
 </tile>
 <tile id="19">
  <image width="11" height="20" source="props/sunflower.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="12" width="4" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="14" height="18" source="props/flower_tub.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="10" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="14" height="14" source="props/pumpkin.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="6" width="10" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="16" height="18" source="props/sign.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="10" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="16" height="34" source="props/lamp.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="26" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="11" height="16" source="props/mailbox.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="28" height="19" source="props/bench.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="11" width="28" height="8" />
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="14" height="17" source="props/barrel.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="12" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="14" height="17" source="props/crate.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="9" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="12" height="13" source="props/sack.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="5" width="10" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="21" height="18" source="props/woodpile.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="10" width="21" height="8" />
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="28" height="26" source="props/haystack.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="18" width="24" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="48" height="26" source="props/washing.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="22" width="4" height="4" />
   <object id="2" x="44" y="22" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="32">
  <image width="20" height="26" source="props/scarecrow.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="18" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="13" height="15" source="props/beehive.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="7" width="10" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <image width="12" height="13" source="props/hen.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="5" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="12" height="13" source="props/brown_hen.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="5" width="6" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <image width="16" height="10" source="props/duck.png" />
 </tile>
</tileset>
