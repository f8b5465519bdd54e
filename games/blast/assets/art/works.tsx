<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="works" columns="8" tilewidth="32" tileheight="32" tilecount="48">
 <image source="works.png" width="256" height="192" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="16" type="belt_left">
  <animation>
   <frame tileid="16" duration="44" />
   <frame tileid="17" duration="44" />
   <frame tileid="18" duration="44" />
   <frame tileid="19" duration="44" />
   <frame tileid="20" duration="44" />
   <frame tileid="21" duration="44" />
   <frame tileid="22" duration="44" />
   <frame tileid="23" duration="44" />
  </animation>
 </tile>
 <tile id="24" type="belt_right">
  <animation>
   <frame tileid="24" duration="44" />
   <frame tileid="25" duration="44" />
   <frame tileid="26" duration="44" />
   <frame tileid="27" duration="44" />
   <frame tileid="28" duration="44" />
   <frame tileid="29" duration="44" />
   <frame tileid="30" duration="44" />
   <frame tileid="31" duration="44" />
  </animation>
 </tile>
 <tile id="32" type="belt_up">
  <animation>
   <frame tileid="32" duration="44" />
   <frame tileid="33" duration="44" />
   <frame tileid="34" duration="44" />
   <frame tileid="35" duration="44" />
   <frame tileid="36" duration="44" />
   <frame tileid="37" duration="44" />
   <frame tileid="38" duration="44" />
   <frame tileid="39" duration="44" />
  </animation>
 </tile>
 <tile id="40" type="belt_down">
  <animation>
   <frame tileid="40" duration="44" />
   <frame tileid="41" duration="44" />
   <frame tileid="42" duration="44" />
   <frame tileid="43" duration="44" />
   <frame tileid="44" duration="44" />
   <frame tileid="45" duration="44" />
   <frame tileid="46" duration="44" />
   <frame tileid="47" duration="44" />
  </animation>
 </tile>
</tileset>