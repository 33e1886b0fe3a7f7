format: 1
system: moshpit
title: Raid on the Orchard
pitch: A trench raid. Blackened faces, two hundred yards of mud, and a codebook to steal before your own guns open up.
minutes: 120
suits: 3-6
without_the_party: >-
  The raid is given to a platoon of new men, who are caught on the wire. Friday's attack goes in blind, against
  a line that has been told to expect it.
notes: >-
  Here the rounds of a fight are noise: the longer it lasts, the more of the line wakes up. So let the players
  creep past, bluff, or take a sentry alive, and count that as cleared. The road counts twice in this one. The
  flooded sap is longer and gives the garrison time to stand to, while the listening post is a hard start that
  leaves them off balance. Stray fire falls on anybody, at any time; describe it, and move on.
objective: Reach the signals dugout and take the codebook before the barrage comes down.
final_scene: >-
  Twenty steps down, a signaller is feeding pages into the stove, one each round, and there are six that
  matter. His telephone is off the hook and somebody is listening. Too late, the barrage shuts the stair behind
  the PCs, and they share the dugout with the enemy until morning.
final_fight:
  name: The signals dugout
  danger: easy
  foes:
    - {name: The signaller, role: minion, count: 1, notes: "He burns a page in each round, whatever else is happening."}
    - {name: Dugout guard}
backdrop: trenches
coin: days of leave

openers:
  - name: d3+1 men bailing out the flooded sap
    rounds: d3+1
    road: 1
    read_aloud: The old sap is waist deep and wanders half across the map, but all you can hear from it is buckets.
    danger: easy
    foes:
      - {name: Man with a bucket, role: minion, count: d3+1}
    notes: Cold, tired and ten feet from their rifles. Anything dropped in the water is lost.
  - name: The listening post, with its dog and d3+1 picked men
    rounds: d6+2
    road: -1
    read_aloud: The straight way lies through the gap in the wire. They know that too, which is why they keep a dog there.
    danger: hard
    foes:
      - {name: Picked man, role: archer, count: d3+1}
      - {name: The post's dog, role: minion, count: 1}
    notes: Alert veterans behind sandbags. The dog can be bought with bully beef.

table:
  - name: A sentry, writing a letter
    rounds: d2
    ransom: 1
    read_aloud: He has a candle in a tin, and his back to you.
    foes:
      - {name: Young sentry, role: minion, count: 1}
    notes: He is seventeen. He knows tonight's password, and will give it to anybody who promises to post the letter.
  - name: A ration party of d4+1
    rounds: d2
    read_aloud: Round the traverse comes a smell of soup, and somebody swearing at you to make way.
    danger: fair
    foes:
      - {name: Soup carrier, role: minion, count: d4+1}
    notes: Both hands full. In the dark they take the PCs for their own side until given cause.
  - name: A wiring party of d4+2, coming in
    rounds: d3+1
    read_aloud: Boots slide down the parapet, right on top of you.
    danger: hard
    foes:
      - {name: Wirer, role: minion, count: d4+2}
    notes: Mallets and pickets, at arm's length. A coil of loose wire catches whoever fumbles.
  - name: 2d4 riflemen stumbling out of a dugout
    rounds: d4+1
    read_aloud: A gas curtain lifts, and lamplight falls across the duckboards.
    danger: hard
    foes:
      - {name: Half-dressed rifleman, role: minion, count: 2d4}
    notes: Only two can get out in each round. Block the door, and the rest stay in.
  - name: A star shell, and then the mortars
    event: true
    read_aloud: A pop, a hiss, and it is white noon. Every shadow in the trench swings slowly round.
    notes: Each PC keeps perfectly still, with a test of nerve, or dives for cover and tests against the blast, which takes a fifth of their hit points.
  - name: d4+1 bombers behind a barricade
    rounds: d4+1
    read_aloud: Something knocks on the duckboards and rolls against your boot.
    foes:
      - {name: Bomber, role: caster, count: d4+1, notes: His blast is a stick grenade.}
    notes: They throw from the next bay and never show themselves. Going over the top to get behind them takes one round, in the open.
  - name: A machine gun, firing down the trench
    rounds: d4+2
    read_aloud: This stretch was dug straight on purpose.
    foes:
      - {name: The gunner, role: caster, count: 1, notes: His blast is a burst down the trench. Whoever is left takes over the gun.}
      - {name: Belt feeder, role: minion, count: 2}
    notes: A crew of three behind a steel plate. It stops to change belts in every third round.
  - name: Major Reinholt, in a dressing gown, with d3+1 runners
    rounds: d4+1
    unique: true
    ransom: 14
    read_aloud: He has a pistol, a toothbrush, and the voice of a man who is about to get things organised.
    win: boss
    foes:
      - {name: Major Reinholt, role: boss}
      - {name: Runner, role: minion, count: d3+1}
      - {name: Roused rifleman, role: minion, count: 2, from_round: 3}
    notes: >-
      His shouting brings riflemen in round 3. Alive, he is worth nearly as much to headquarters as the book.
  - name: The counter-attack, d6+3 storm troops and a flamethrower
    rounds: d6+3
    read_aloud: Whistles, from both sides. The end of the trench turns orange.
    foes:
      - {name: Storm trooper, count: d6+3}
      - {name: The flamethrower, role: caster, count: 1, notes: A hit on the tank turns his blast on his own side.}
    notes: >-
      The best that the enemy has, and fresh. The fuel tank is the only good news. Falling back is no
      disgrace.

stray_table:
  - A ricochet, for d4 damage
  - A shell splinter, for d6 damage
  - A burst from their own side's guns, for d8 damage
  - A wall of sandbags, which buries them to the waist
  - A whiff of old gas, which costs them their next action
  - A near miss, which deafens them for d3+1 rounds

house_rules:
  road_applies_to: both
  deadline: 22
  stray_fire: 1 in 6
