<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mine" columns="16" tilewidth="16" tileheight="16" tilecount="128">
 <image source="mine.png" width="256" height="128" />
 <tile id="60" type="gem">
  <animation>
   <frame tileid="60" duration="133" />
   <frame tileid="61" duration="133" />
   <frame tileid="62" duration="133" />
   <frame tileid="63" duration="133" />
  </animation>
 </tile>
 <tile id="64" type="slope">
  <properties>
   <property name="left" type="int" value="0" />
   <property name="right" type="int" value="16" />
  </properties>
 </tile>
 <tile id="65" type="slope">
  <properties>
   <property name="left" type="int" value="16" />
   <property name="right" type="int" value="0" />
  </properties>
 </tile>
 <tile id="66" type="slope">
  <properties>
   <property name="left" type="int" value="0" />
   <property name="right" type="int" value="8" />
  </properties>
 </tile>
 <tile id="67" type="slope">
  <properties>
   <property name="left" type="int" value="8" />
   <property name="right" type="int" value="16" />
  </properties>
 </tile>
 <tile id="68" type="slope">
  <properties>
   <property name="left" type="int" value="16" />
   <property name="right" type="int" value="8" />
  </properties>
 </tile>
 <tile id="69" type="slope">
  <properties>
   <property name="left" type="int" value="8" />
   <property name="right" type="int" value="0" />
  </properties>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="133" />
   <frame tileid="77" duration="133" />
   <frame tileid="78" duration="133" />
   <frame tileid="79" duration="133" />
  </animation>
 </tile>
 <tile id="80" type="one_way" />
 <tile id="81" type="one_way" />
 <tile id="82" type="one_way" />
 <tile id="83" type="ladder" />
 <tile id="84" type="ladder" />
 <tile id="85" type="spikes" />
 <tile id="86" type="lava">
  <animation>
   <frame tileid="86" duration="133" />
   <frame tileid="87" duration="133" />
   <frame tileid="88" duration="133" />
   <frame tileid="89" duration="133" />
  </animation>
 </tile>
 <tile id="90" type="lava">
  <animation>
   <frame tileid="90" duration="133" />
   <frame tileid="91" duration="133" />
   <frame tileid="92" duration="133" />
   <frame tileid="93" duration="133" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="rock" type="mixed" tile="0">
   <wangcolor name="rock" color="#b89460" tile="0" probability="1" />
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="57" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="edge" tile="112">
   <wangcolor name="wall" color="#2c6068" tile="112" probability="1" />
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