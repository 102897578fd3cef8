<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ddd-pong" tilewidth="30" tileheight="30" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="wall">
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAAA1BMVEVfdMQXwO4MAAAAEUlEQVQoz2NgGAWjYBQMXgAAA6IAAT8IJwAAAAAASUVORK5CYII=</data>
  </image>
 </tile>
 <tile id="1" type="wall">
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAABlBMVEX///9fdMTleACoAAAAAXRSTlMAQObYZgAAADhJREFUKM+lyTEBAAAMw6Di3/Qc5Bkv24NevXr16tWrV69evXr16tWrV69evXr16tWrV69evXr1OgDzAbRqOp5hAAAAAElFTkSuQmCC</data>
  </image>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="30">
    <polygon points="0,0 30,-30 30,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="bumper">
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAAJ1BMVEX/////yFf+yFf0v1P+x1b0wFPYqUixijp+YSeObi2ifjRoUB9rUiAbH+HhAAAAAXRSTlMAQObYZgAAAN5JREFUKM99U+0SgCAIyw8UxPd/3jRAzbx2Xf4Ym0PxuhY454Nz1xHORwV8K1x8YSvwccfKxgMmG+IfP53hwI9UKWdEKumdzyQZ+UEtsMhNnCvXhv4j5cNMnbvOKkw/aHicK0tBTWN3E1cRd5q5GK1dkajEnBnFHSwZmrGsqO56Yn3roW4LWmuqLsbK3sPcoikhRayd+9HYwjV13hrr7mxdM81T1c2B2Lpiyx2WWYDCEospTfG8E0iEWJHyduFzWAD6t4/LcZaWaf1nT/x70rdBD5934v9IeYEtNfjV9gZnQxBUMLT54QAAAABJRU5ErkJggg==</data>
  </image>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="30" height="30">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="boost">
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAAHlBMVEUcSmY6hq5Akr4hVHNbx/1FmsdNq9tPr+EqZok1fKPgWsk/AAAAbElEQVQoz+XNURKAIAgEUBRUuP+FA6pJkS5Q/LjuGxHg91MqLmdQIu/1bJgpdasbJW46vMTE/S2fefdZd382Z+63Pm+rS5Fu45dtGP9yH/10LKMFNR8oYiUXzQwQXa6gcVOt5U6SqD2L4cNzAJmFAp60TS0FAAAAAElFTkSuQmCC</data>
  </image>
 </tile>
 <tile id="4" type="portal">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAACVBMVEX////Em//Em/7S7VdZAAAAAXRSTlMAQObYZgAAAJBJREFUKM+FU1sSACEIUu5/6G2nTDQtfyrxgQ6JkOlvUpuSXcEzwP0o8OUPsTm349g1O9EiBXYJpOymCR0kGbfkQX3nEewH9d2492DeBKOHUdQ2vC3OMB69O3hOXA0GH9zWAo1rkbAW3qI9qQgtXU5vIMXJs3sW51UuUV1LovuJHA8XcaXk/A0gUpBpP1HT9APhcQGctvyApQAAAABJRU5ErkJggg==</data>
  </image>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="30" height="30">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="pickup">
  <image format="png" width="30" height="30">
   <data encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAB4AAAAeCAMAAAAM7l6QAAAABlBMVEX///+d/4o+QG+RAAAAAXRSTlMAQObYZgAAAGZJREFUKM+tk8EWABAIBLf//2kXj8oUB53Y2Scl0nPYjI6xY8vAk5QN6PcbSNZQJ1pwHjymASzCWnX+w9k7Fej5FVuuqzr8vJo+FFY1VW89vzxoNQ5Ga25AP3t+VHHS+28QDKoiowHnwQENUwSnpgAAAABJRU5ErkJggg==</data>
  </image>
 </tile>
</tileset>
