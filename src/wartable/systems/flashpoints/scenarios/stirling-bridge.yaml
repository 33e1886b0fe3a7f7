format: 1
system: flashpoints
title: Stirling Bridge, 1297
pitch: >-
  An English army is crossing the Forth two horsemen at a time. Wait until just enough of it is over, then run
  down the hill and shut the door.
minutes: 180
suits: 2-6
without_the_party: >-
  Wallace and Moray let the vanguard cross, then come down off the Craig. Their spearmen seize the end of the
  bridge, and Cressingham and everyone with him die in the loop of the river while the Earl of Surrey watches
  from the other bank.
notes: >-
  The bridge passes one unit a turn. Knights fight at -2 on the soft ground beside the causeway, and a unit
  that the spears beat on the marsh or the bridge loses 4 Power.


  By their orders the Men of Ross run for the end of the bridge, G5, in turn 2, and the rest charge in turn 3.
  Better still, let the players say when the horn is blown. Too soon, and there are not enough English on this
  side to break the army by beating them. Too late, and there are too many.


  The Scots are the favourites, but only while the cork stays in the bottle. The party can hold the bridge or
  hunt Cressingham, and has not the legs for both.
scale: {hex: 200 paces, turn: twenty minutes}

map:
  legend:
    '=': {name: narrow bridge, like: bridge, slow: true}
    r: {name: causeway, like: road}
    T: town
    C: {name: castle, like: town, height: 2}
    w: fields
  grid: |
    f . . w w . . . . ~ ~ m . . f f h h ^
    . . . w . . . ~ ~ m . . . . . f h h h
    h h . . . ~ ~ m . . . . . . . h h ^ h
    h C h . . ~ m . . . . . . . h h h h f
    h T r r r = r r r r r r r r . h h f f
    . T T . . ~ . . . . . . . . r r f f .
    . . . . . ~ m m . . . . . . . . r r r
    w w . . . . ~ ~ m ~ ~ ~ m T . . . . .
    w w w . . . . . ~ . . . ~ m . w w . f
  labels:
    - {name: Stirling Castle, at: B3}
    - {name: River Forth, at: H2}
    - {name: The causeway, at: K5}
    - {name: Abbey Craig, at: R3}
    - {name: Cambuskenneth, at: N8}

abilities:
  - {name: Into the River, inflicts: 4, when: {enemy_on: [marsh, narrow bridge]}}
  - {name: Soft Ground, power: -2, when: {standing_on: [open, marsh, narrow bridge]}}

unit_types:
  - {name: schiltron, power: 8, speed: 3, abilities: [Pike Square, Into the River], emblem: pikes}
  - {name: knights, power: 10, speed: 2, abilities: [Soft Ground], tags: [cavalry], emblem: horse}
  - {name: levies, power: 8, speed: 2, emblem: shield}

sides:
  - name: Scotland
    party: true
    color: blue
    units:
      - name: Wallace
        type: schiltron
        power: 10
        emblem: swords
        at: O4
        orders: wait until turn 3 then advance
      - name: Moray
        type: schiltron
        power: 10
        emblem: star
        at: N5
        orders: wait until turn 3 then advance
        notes: Andrew Moray raised the north. History gives him a mortal wound today.
      - name: Men of Ross
        type: schiltron
        power: 10
        at: L2
        orders: wait until turn 2 then go to G5
        notes: Their one task is to run along the bank and cork the bridge.
      - name: Men of Lanark
        type: schiltron
        power: 8
        at: O6
        orders: wait until turn 3 then advance
      - name: Selkirk Bowmen
        type: archers
        power: 4
        at: P4
        orders: wait until turn 3 then advance
  - name: England
    color: red
    units:
      - name: Thweng's Knights
        type: knights
        at: H5
        orders: go to K5 until turn 3 then advance
        notes: Sir Marmaduke Thweng is the one man here who will cut his way back.
      - name: Cressingham
        type: knights
        power: 8
        emblem: crown
        at: G5
        orders: go to J5 until turn 3 then advance
        notes: The king's treasurer in Scotland. He has sent reinforcements home to save their wages.
      - name: Welsh Bowmen
        type: archers
        at: F5
        orders: go to I6 until turn 3 then advance
      - name: Yorkshire Foot
        type: levies
        at: E5
        orders: go to I4 until turn 3 then advance
      - name: Northumbrian Foot
        type: levies
        at: D5
        orders: wait until turn 4 then advance
      - name: Cumbrian Foot
        type: levies
        at: D6
        orders: wait until turn 7 then advance
      - name: Earl of Surrey
        type: knights
        power: 12
        emblem: tower
        at: C5
        orders: hold
        notes: He overslept, and has twice called the army back over the bridge. He will not cross it himself.
    dressing:
      - name: Enemy Champion
        title: The Yorkshireman
        with: Thweng's Knights
        combat: melee
        hook: >-
          One knight has worked out what is happening. He has put a wounded nephew across his saddle, and is
          riding through spearmen as if they were barley.
        goal: Stop him before others learn from him.
        success: The big horse goes down, and with it the idea that there is a way out.
        failure: He cuts a road, and a hundred men take it.
        foes:
          - {name: Sir Marmaduke Thweng, role: boss, notes: "Off the causeway his horse sinks, and he cannot move and strike in one round."}
        notes: Lure him off the firm ground. He will yield at once if the boy is promised a surgeon.
      - name: Defend the Breach
        title: The Cork in the Bottle
        at: G5
        combat: melee
        hook: >-
          The spears have been pushed off the causeway into the ditch, and for a moment the road is open.
          Every Englishman who can see it starts to run.
        goal: Hold the causeway until the spearmen climb back.
        success: The hedge of spears grows again on both sides of you.
        failure: They pour along the road, and the trap has two ends.
        foes:
          - {name: Running footman, role: minion}
          - {name: Yorkshire sergeant, from_round: 2}
          - {name: Knight at the gallop, role: brute, count: 1, from_round: 4}
        notes: >-
          The causeway is three people wide. Foot soldiers come first, and a rider in the last round. Anyone
          shoved off is stuck for a round.
      - name: Enemy Leader
        title: The Treasurer's Clerk
        hook: >-
          A man in a furred gown stands on a pay chest, offering a shilling a head to anyone who will turn and
          fight. It is working.
        goal: Reach the chest, and put an end to the offer.
        success: >-
          The chest bursts on the stones. Half of his men run, and the rest are on their knees picking up
          pennies.
        failure: He raises it to two shillings.
        track: {successes: 2, failures: 2}
        win: track
        foes:
          - {name: The Treasurer's clerk, role: minion, count: 1, unique: true, notes: "He bids for his own life, starting low."}
          - {name: Paid crossbowmen, role: archer}
        notes: >-
          One success gets past the jammed cart, and one tips the chest. He has the tax rolls on him, with the
          name of every Scot who paid.
      - name: Morale Shaken
        title: Nobody Stands Against Horse
        combat: melee
        hook: >-
          The ground has begun to shake. These are ploughmen, and all their lives they have been told what
          knights do to people like them. The spear points are starting to wander.
        goal: Keep the butts in the ground and the points level.
        success: The horses refuse. There is a silence, and then a roar such as you have never heard.
        failure: One man steps back. It needs only one.
        danger: easy
        foes:
          - {name: Veteran of Dunbar, role: minion, count: 1, notes: "A Scot, and only frightened. Striking him counts as a failure."}
          - {name: Charging knights, role: brute, from_round: 3, notes: He swerves off if the track is won first.}
        notes: >-
          Someone must kneel in the front rank and be seen not to flinch. Someone else must deal with a
          veteran of Dunbar, who is telling everyone about it.
      - name: Unexpected Tactics
        title: The Turncoat's Ford
        hook: >-
          A Scottish knight in English pay knows where the river can be waded at low tide. There are wet men
          in the reeds behind you, stringing bows.
        goal: Find them, and turn a file of spears to meet them.
        success: Caught waist deep, with the tide making, they throw away their bows.
        failure: The arrows come from the side that has no shields.
        foes:
          - {name: Sir Richard Lundie, role: boss, from_round: 2}
          - {name: Archers in the reeds, role: archer, notes: He shoots from hiding until a success finds him.}
        notes: >-
          Two successes find the archers, and the third turns the spears. Lundie has changed sides once this
          summer, and could be talked into doing it again.
      - name: Push the Advantage
        title: Into the Forth
        combat: melee
        hook: >-
          They have backed up until their heels are on the bank, and the bank is crumbling. The spearmen are
          blown, and need somebody to follow.
        goal: Lead the last ten yards.
        success: The bank gives way. The Welsh, who have no armour, are the ones who reach the other side.
        failure: With nowhere to go they fight like cats, and it is your side that gives ground.
        track: {successes: 3, failures: 2}
        foes:
          - {name: Cornered Welshman, role: minion}
          - {name: Mailed sergeant, notes: "He cannot swim, and knows it."}
        notes: >-
          Win three rounds of shoving out of four. Whoever is in front when it works must jump back, or swim.
      - name: Capture the Standard
        title: The Leopards
        once: true
        hook: >-
          Three gold leopards on red, the banner of Edward himself. It has flown over every castle in Scotland
          for a year, and it is forty feet away.
        goal: Take it, and carry it to where the far bank can see.
        success: A groan comes over the water from thousands of men who can do nothing about it.
        failure: The leopards stay up, and the English close round them.
        foes:
          - {name: The king's banneret, role: boss, notes: "He is mounted, and makes for the bank when bloodied."}
          - {name: Sergeant of the banner}
        notes: If hard pressed the bearer throws it in the river, and it floats.
      - name: Mark a Target
        title: The Pin
        once: true
        hook: >-
          A carpenter says that he sawed half through a trestle last night, and that one pin now holds up the
          planks the enemy's help must come by. He has a rope. He cannot swim.
        goal: Tie the rope to the pin, and get clear before forty men pull.
        success: Timber shrieks, and the help that the enemy was counting on goes downstream.
        failure: The rope comes back with nothing on it, and forty men sit down as the enemy charges.
        danger: easy
        foes:
          - {name: Spearman on the planks, role: minion, notes: "He stabs down through the gaps, and cannot follow."}
          - {name: Welsh bowman on the bank, role: archer, from_round: 3}
        notes: >-
          Cold water, a strong current, and spears stabbing from above. This is a folk tale. If you like it,
          change the bridge at F5 to river.
      - name: Recon Mission
        title: Which Way Will the Earl Jump?
        hook: >-
          There are trumpets on the far bank, and boats are being dragged about. The captain cannot go forward
          until he knows that nothing is coming behind him.
        goal: Get a look at the boats, and bring back word.
        success: They are loading the earl's furniture. The captain laughs, and sends in every man.
        failure: The captain keeps looking over his shoulder, and so does everyone else.
        danger: easy
        foes:
          - {name: Boatman, role: minion, count: 2, notes: "He shouts, and swings an oar."}
          - {name: Earl's crossbowmen, role: archer, from_round: 4}
        notes: >-
          Reeds, a leaking coracle, and two friars who carried messages this morning and will gossip with
          anyone.
      - name: Elite Guard
        title: The Castle Garrison
        combat: melee
        hook: >-
          These have dismounted, cut their lances short and formed a ring. They have fought in Wales and
          Gascony, and they are not impressed.
        goal: Break the ring, with the spearmen at your back.
        success: It cracks, and the Scots learn that a man in mail is only a man.
        failure: The ring begins to walk, and goes where it likes.
        danger: hard
        foes:
          - {name: Gascony veterans}
        notes: >-
          They are strong side by side, and ordinary once parted. Each PC has a spearman at their back, who
          will take one blow for them.

party:
  - {name: Outlaw, load: light, at: N5}
  - {name: Laird's Daughter, load: mounted, at: N5}
  - {name: Bridgewright, load: light, at: L2}
  - {name: Friar, load: light, at: L2}

victory:
  turn_limit: 14
  conditions:
    - {side: England, breaks_at: 50%}
    - {side: Scotland, breaks_at: 55%}

house_rules: {avoid_repeats: true}
