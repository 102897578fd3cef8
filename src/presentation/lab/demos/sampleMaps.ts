const XML_HEAD = `<map orientation="orthogonal"
  width="8" height="4"
  tilewidth="120" tileheight="120">`;

/** One wall, as Tiled might save it. */
export const SAMPLE_MAPS = {
  'Two tiles': `${XML_HEAD}
 <tileset firstgid="1"
   tilewidth="120" tileheight="120"/>
 <layer width="8" height="4">
  <data encoding="csv">
   0,0,0,1,1,0,0,0,
   0,0,0,0,0,0,0,0,
   0,0,0,0,0,0,0,0,
   0,0,0,0,0,0,0,0
  </data>
 </layer>
</map>`,

  'Packed JSON': `{ "orientation": "orthogonal",
  "width": 8, "height": 4,
  "tilewidth": 120, "tileheight": 120,
  "tilesets": [{ "firstgid": 1,
    "tilewidth": 120, "tileheight": 120 }],
  "layers": [{ "type": "tilelayer",
    "width": 8, "height": 4,
    "encoding": "base64",
    "compression": "zlib",
    "data": "eJxjYEAARgaGBhBmoCMAAHBkAQM="
  }] }`,

  'Turned object': `${XML_HEAD}
 <group offsetx="100">
  <objectgroup>
   <object class="WALL" x="500" y="0"
     width="120" height="240"
     rotation="90"/>
  </objectgroup>
 </group>
</map>`,
};
