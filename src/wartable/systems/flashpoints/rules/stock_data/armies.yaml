abilities:
  - {name: Charge, extra_move: 1, straight_line: true}
  - {name: Riverwalk, crosses: [water]}
  - {name: Overrun, advance: true}
  - {name: Ranged, range: 2, power: -2, when: {combat: melee}}
  - {name: Pike Square, power: 2, when: {against: [cavalry]}}
  - {name: Raise Dead, gain: 2, when: {not_against: [boneless]}}
  - {name: Treestride, strides: [forest]}
  - {name: Flying, crosses: [any]}
  - {name: Devastate, inflicts: 4}
  - {name: Structure, structure: true}
  - {name: Batter, power: 4, inflicts: 4, when: {against: [structure]}}
  - {name: Bombard, range: 4, shoots_structures: true}
  - {name: Ladders, climbs: [rampart]}

unit_types:
  - {name: pikemen, power: 6, speed: 2, abilities: [Pike Square], emblem: pikes}
  - {name: cavalry, power: 6, speed: 3, abilities: [Charge], tags: [cavalry], emblem: horse}
  - {name: archers, power: 6, speed: 2, abilities: [Ranged], emblem: bow}
  - {name: skeletons, power: 6, speed: 2, abilities: [Raise Dead], emblem: skull}
  - {name: dryads, power: 8, speed: 2, abilities: [Treestride], tags: [boneless], emblem: leaf}
  - {name: dragon, power: 10, speed: 3, abilities: [Flying, Devastate], emblem: wing}
  - {name: gate, power: 10, speed: 0, abilities: [Structure], tags: [boneless], emblem: gate}
  - {name: ram, power: 6, speed: 1, abilities: [Batter], emblem: ram}
  - {name: catapult, power: 6, speed: 1, abilities: [Ranged, Bombard], emblem: catapult}
