<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="frost" columns="8" tilewidth="32" tileheight="32" tilecount="16">
 <image source="frost.png" width="256" height="64" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
</tileset>