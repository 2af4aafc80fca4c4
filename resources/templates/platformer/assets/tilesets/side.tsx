<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="side" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="side.png" width="256" height="208" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52" probability="0.06">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53" probability="0.06">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54" probability="0.02">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55" probability="0.01">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="climbable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="oneWay" type="bool" value="true" />
   <property name="climbable" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="bouncy" type="int" value="29" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="bouncy" type="int" value="29" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="hurts" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Earth" color="#aa6e48" tile="1" probability="1" />
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="4" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="23" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="26" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="29" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="30" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="37" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="39" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="40" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="42" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="48" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
