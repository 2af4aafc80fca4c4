<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furnace_crags" tilewidth="48" tileheight="160" tilecount="16" columns="8">
 <tileoffset x="-16" y="144" />
 <image source="furnace_crags.png" width="384" height="320" />
</tileset>
