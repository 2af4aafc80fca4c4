<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="ground.png" width="256" height="208" />
 <tile id="3" probability="0.25" />
 <tile id="4" probability="0.1" />
 <tile id="5" probability="0.08" />
 <tile id="6" probability="0.06" />
 <tile id="7" probability="0.05" />
 <tile id="10" probability="0.25" />
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="280" />
   <frame tileid="13" duration="280" />
   <frame tileid="14" duration="280" />
   <frame tileid="15" duration="280" />
  </animation>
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
 <tile id="63" type="field">
  <properties>
   <property name="tillable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64" type="soil" />
 <tile id="65" type="soil" />
 <tile id="66" type="soil" />
 <tile id="67" type="soil" />
 <tile id="68" type="soil" />
 <tile id="69" type="soil" />
 <tile id="70" type="soil" />
 <tile id="71" type="soil" />
 <tile id="72" type="soil" />
 <tile id="73" type="soil" />
 <tile id="74" type="soil" />
 <tile id="75" type="soil" />
 <tile id="76" type="soil" />
 <tile id="77" type="soil" />
 <tile id="78" type="soil" />
 <tile id="79" type="soil" />
 <tile id="113">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="6" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="11" height="4" />
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="11" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="117">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="6" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="11" height="4" />
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="12" width="11" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="11" height="4" />
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="11" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="122">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="11" height="4" />
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="11" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4" />
   <object id="2" x="6" y="0" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="128" type="seeds" />
 <tile id="129" type="sprout" />
 <tile id="130" type="leafy" />
 <tile id="131" type="turnip" />
 <tile id="144">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="163">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="164">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="165">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="166">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="167">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="170">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="171">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="172">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="173">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="176">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="177">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="178">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="179">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="180">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="181">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="182">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="183">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="185">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="192">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#79b24b" tile="0" probability="1" />
   <wangcolor name="path" color="#d9ab6c" tile="8" probability="1" />
   <wangcolor name="water" color="#3a9ab4" tile="11" probability="1" />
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
   <wangtile tileid="11" wangid="0,3,0,3,0,3,0,3" />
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
   <wangtile tileid="144" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="145" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="146" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="147" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="148" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="149" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="150" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="151" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="152" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="153" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="154" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="155" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="156" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="157" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="158" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="159" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="160" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="161" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="162" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="163" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="164" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="165" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="166" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="167" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="168" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="169" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="170" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="171" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="172" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="173" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="174" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="175" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="176" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="177" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="178" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="179" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="180" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="181" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="182" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="183" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="184" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="185" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="186" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="187" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="188" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="189" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="190" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="191" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="192" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="193" wangid="0,3,0,3,0,3,0,2" />
  </wangset>
  <wangset name="soil" type="edge" tile="-1">
   <wangcolor name="soil" color="#7d4f40" tile="79" probability="1" />
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="thicket" type="corner" tile="-1">
   <wangcolor name="thicket" color="#4c8a45" tile="95" probability="1" />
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
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#c3af96" tile="111" probability="1" />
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
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="fence" type="edge" tile="-1">
   <wangcolor name="fence" color="#c28645" tile="127" probability="1" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="122" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="124" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="125" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
