terrain:
  - {name: open, look: open}
  - {name: forest, look: forest, slow: true}
  - {name: marsh, look: marsh, slow: true}
  - {name: hill, look: hill, height: 1}
  - {name: peak, look: peak, height: 2}
  - {name: river, look: river, impassable: true, tags: [water]}
  - {name: bridge, look: bridge}
  - {name: wall, look: wall, impassable: true}
  - {name: no hex, hole: true}
  - {name: sea, look: sea, impassable: true, tags: [water]}
  - {name: ford, look: ford}
  - {name: cliff, look: cliff, impassable: true}
  - {name: road, look: road}
  - {name: town, look: town, slow: true}
  - {name: fields, look: fields}
  - {name: rubble, look: rubble, slow: true}
  - {name: sand, look: sand}
  - {name: snow, look: snow, slow: true}
  - {name: rampart, look: wall, height: 1, fortified: true}

legend:
  ".": open
  f: forest
  m: marsh
  h: hill
  "^": peak
  "~": river
  "=": bridge
  "#": wall
  x: no hex
