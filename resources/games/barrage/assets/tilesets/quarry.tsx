<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="quarry" tilewidth="16" tileheight="16" tilecount="192" columns="8">
 <image source="quarry.png" width="128" height="384" />
 <tile id="6" probability="0.3" />
 <tile id="7" probability="0.3" />
 <tile id="14" probability="0.3" />
 <tile id="15" probability="0.3" />
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="tall" type="int" value="1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Slate" color="#48a850" tile="0" probability="1" />
   <wangcolor name="Cut shale" color="#c98d22" tile="8" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2" />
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
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="35" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="37" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="38" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="39" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="41" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="42" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="43" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="44" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="45" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="46" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="49" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="51" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="53" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="54" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="57" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="58" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="59" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="61" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="62" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="99" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="101" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="104" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Stains" type="corner" tile="-1">
   <wangcolor name="Stain" color="#48a850" tile="191" probability="1" />
   <wangtile tileid="177" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="178" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="181" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="182" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="185" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="186" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="187" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
