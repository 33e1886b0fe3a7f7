format: 1
system: flashpoints
title: The Bell of Rookhallow
pitch: >-
  The town's own dead are at the gate, with trolls in the river and a dragon overhead. Keep the bell ringing
  until dawn.
minutes: 180
suits: 4-10
without_the_party: >-
  The masons die in the breach, and get up again on the other side. Dryads and the Margrave's riders come, but
  too few and too late. The Carrion Queen settles on the belfry, the defence breaks in the last hour of the
  night, and the sun rises on a quiet town.
notes: >-
  The dead cannot bear the dawn while the bell is ringing. Rookhallow wins by lasting to the end of turn 6, or
  by destroying the Sexton. It loses if it breaks, or if the Bell Wardens fall.


  Every stock ability is here. Skeletons grow by raising what they destroy, the giant overruns, trolls wade to
  the water stairs, and the dragon flies over the wall and costs 4 Power a bite. Pikes stop the Barrow
  Knights' charge, archers shoot from the roofs, and dryads stride through the wood.


  Two friends come in turn 3, and the players know of neither. Let the night look hopeless first.
scale: {hex: a bowshot, turn: an hour of the night}

map:
  legend:
    r: road
    w: fields
    T: {name: streets, like: town, slow: false}
    B: {name: belfry, like: town, height: 1}
    G: {name: gatehouse, like: road, height: 1}
    b: {name: breach, like: rubble}
    g: {name: barrows, like: hill, color: '#8a7fa0'}
  grid: |
    ^ h . . . . . ~ f f f f f f f f . h ^
    h # # # # # # ~ . f f f f f . . . g h
    . # T T . T b = . . . . . . . . g g .
    . # T . . . # ~ . . . . . . . . . g .
    . # T B r r G = r r r r r r r r r r r
    . # T . . . # ~ . . . . . . . . . . .
    . # T T . T . ~ m . . . . w w . . . .
    . # # # # # # ~ ~ m m . w w w . . . f
    f . . w w . . . ~ ~ ~ m . . . . h f f
  labels:
    - {name: Rookhallow, at: D3}
    - {name: The Elderwood, at: L1}
    - {name: The barrows, at: R3}
    - {name: The water stairs, at: H7}
    - {name: Sallow Fen, at: L9}

unit_types:
  - {name: river trolls, power: 8, speed: 2, abilities: [Riverwalk], emblem: wave}
  - {name: bone giant, power: 10, speed: 2, abilities: [Overrun], emblem: claw}

sides:
  - name: Rookhallow
    party: true
    color: gold
    units:
      - name: Bell Wardens
        power: 8
        speed: 1
        emblem: tower
        at: D5
        orders: hold
        notes: While one of them lives, the bell rings.
      - name: Gate Pikes
        type: pikemen
        power: 8
        at: G5
        orders: hold
      - name: Masons' Guild
        type: pikemen
        emblem: gear
        at: G3
        orders: hold
        notes: They built the wall, and take the breach personally.
      - name: Rooftop Archers
        type: archers
        at: F4
        orders: guard F4
      - name: Fishwives
        power: 6
        speed: 2
        emblem: axe
        at: F7
        orders: guard F7
  - name: The Unburied
    color: purple
    units:
      - name: The Sexton
        type: skeletons
        power: 10
        emblem: crown
        at: P5
        orders: go to K5
        notes: He dug this town's graves for forty years, and remembers where he put everyone.
      - name: Old Tenants
        type: skeletons
        at: K6
        orders: advance
      - name: Plague Year
        type: skeletons
        at: L3
        orders: advance
      - name: The Hanged
        type: skeletons
        at: M4
        orders: advance
      - name: Barrow Knights
        type: cavalry
        power: 8
        at: Q3
        orders: wait until turn 2 then advance
      - name: Ossuary Giant
        type: bone giant
        at: L5
        orders: advance
      - name: Fen Trolls
        type: river trolls
        at: J8
        orders: wait until turn 2 then hunt Fishwives
        notes: Alive, and here for the leavings. They come up the river to the water stairs.
      - name: Carrion Queen
        type: dragon
        at: Q6
        orders: wait until turn 2 then hunt Bell Wardens
        notes: A dragon, two centuries dead. Walls mean nothing to her, and the bell hurts.
    dressing:
      - name: Enemy Champion
        title: The Founder
        once: true
        combat: melee
        hook: >-
          You know that face from the statue in the square. He was buried with his sword, and he would like to
          know what you have done with his town.
        goal: Lay him to rest, by steel or by argument.
        success: He looks at the people on the wall, says that they will do, and falls to pieces.
        failure: He walks on, and nobody can bring themselves to strike him.
        danger: hard
        foes:
          - {name: The Founder, role: boss, notes: "He never strikes anyone who was born in the town, unless they strike first."}
        notes: Each true thing that he is told to the town's credit costs him an attack.
      - name: Defend the Breach
        title: The Wet Mortar
        at: G3
        combat: melee
        hook: >-
          The barricade was finished at sunset, and it is coming apart a stone at a time. They are not even
          hurrying. They pass the stones back from hand to hand.
        goal: Hold the hole until a cart of rubble is backed into it.
        success: The cart tips. A few fingers go on wriggling in the cracks.
        failure: They file through, and wipe their feet.
        foes:
          - {name: Tidy skeleton, role: minion}
          - {name: Plague-pit corpse, role: minion, from_round: 2}
          - {name: Dead stonemason, role: brute, from_round: 3, notes: He knows which stone holds up the rest.}
        notes: They come in three waves. A skeleton that is not smashed or scattered gets up two rounds later.
      - name: Enemy Leader
        title: The Boy with the Register
        hook: >-
          Behind the dead walks a living boy with a lantern and a great book. He reads out a name, and another
          one stands up.
        goal: Get to him, and stop the reading.
        success: The book shuts. Everyone on that page lies down.
        failure: He turns the page, and begins on the children.
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: The boy with the register, role: minion, count: 1, unique: true, notes: He does not fight.}
          - {name: Churchwarden's wight}
          - {name: Newly named corpse, role: minion, from_round: 2}
        notes: >-
          One success passes the rank of the dead, one the open graves, and one stops the reading. He is the
          Sexton's apprentice, terrified, and would love to be rescued.
      - name: Morale Shaken
        title: That's My Mother
        hook: >-
          A pikeman lowers his point. That is her shawl, he says. He put it on her himself. All along the
          line, people have started to look at faces.
        goal: Give them a way to fight their own dead.
        success: Someone begins the burial hymn, and they strike in time to it, gently and hard.
        failure: They open their arms.
        foes:
          - {name: Mother in her shawl, role: minion, count: 1, notes: Cutting her down before the first success counts as a failure.}
          - {name: Late neighbour, role: minion, count: 3}
        notes: >-
          Threats do not work. A rite, a promise to bury them all again properly, or proof that nobody is in
          there, does.
      - name: Unexpected Tactics
        title: From the Cellars
        hook: >-
          There is a knocking under your feet. Long ago, before there was a wall, this was the paupers' field.
        goal: Find where they are coming up, and stop it.
        success: You roll a millstone over the last hole, and the unit can face one way again.
        failure: Hands come up between the stones, and take hold of ankles.
        foes:
          - {name: Pauper's skeleton, role: minion}
          - {name: Cellar ghoul, from_round: 2}
          - {name: Thing from the lime pit, role: brute, count: 1, from_round: 3}
        notes: >-
          Three holes, of which one is hidden, and a success for each that has something heavy put on it.
          Whatever has yet to come up a stopped hole stays down.
      - name: Push the Advantage
        title: On the Stroke
        hook: >-
          Each time the bell strikes, the dead stand still for a breath. A sergeant has been counting. Twelve
          strokes are coming, and a bold party could go a long way in twelve breaths.
        goal: Lead a sally to the thing that drives them, and smash it, before the last stroke.
        success: The unit goes through them like a scythe through a hat stand.
        failure: The last stroke dies away, and every skull turns to look at you.
        danger: hard
        foes:
          - {name: Stock-still skeleton, role: minion}
          - {name: Wight of the bier, count: 2, from_round: 2}
        notes: >-
          The PCs act twice for each action of the dead. Two successes reach the bier, and the third snuffs
          the black candle on it.
      - name: Capture the Standard
        title: The Corpse Lantern
        hook: >-
          They follow a green lamp on a pole, as they once followed it to the churchyard. Where it goes, they
          go.
        goal: Take the lantern, and lead them astray or put it out.
        success: They troop after it into the river, in good order.
        failure: It flares, and everyone who touched it feels very tired, and would like to lie down.
        foes:
          - {name: The Mute with the lantern, role: boss, notes: "He walks at a funeral pace, whatever happens."}
          - {name: Dead pallbearer}
        notes: >-
          The pallbearers take it up in turn. Whoever carries it hears their own funeral, and must resist each
          round or stand and listen.
      - name: Mark a Target
        title: The Font in the Catapult
        once: true
        hook: >-
          The priest has blessed the whole horse trough, and the masons have got it into a catapult. They have
          one shot, in the dark. Take this torch, they say.
        goal: Plant the torch in the thick of the enemy, and get clear.
        success: It comes down like a spring shower, and leaves a ring of clean white bones.
        failure: A field is made extremely holy.
        danger: easy
        foes:
          - {name: Shuffling corpse, role: minion}
          - {name: Grave-hound, from_round: 3, notes: "It goes by smell, and is not fooled."}
        notes: >-
          The dead ignore anyone who walks slowly and does not breathe. The water is harmless to the living.
          The trough is not.
      - name: Recon Mission
        title: What Are They Digging?
        hook: >-
          Half of them have stopped attacking, and you can hear spades. They were buried by a man who is very
          good with a spade.
        goal: Find the tunnel, see where it leads, and get back.
        success: When the ground opens, there is a cauldron of pitch waiting over the place.
        failure: The ground opens under the unit's reserve.
        danger: easy
        foes:
          - {name: Eyeless digger, role: minion, notes: It notices only what it touches.}
          - {name: Ghoul overseer, from_round: 4}
        notes: >-
          A low, dark tunnel, with diggers who work by touch. On a success the PCs also see the Sexton, and
          learn that it all ends with him.
      - name: Elite Guard
        title: The Old Watch
        combat: melee
        hook: >-
          Every captain of the watch for three hundred years, in order of seniority. They know the drill, the
          passwords and the weak places.
        goal: Stand with the living watch, and beat the dead one.
        success: The last of them salutes before he drops.
        failure: They relieve the guard.
        danger: hard
        foes:
          - {name: Dead captain, count: 6}
        notes: >-
          They still obey the proper bugle calls, for a round each. Each PC has a watchman at their shoulder,
          who will take one blow for them.

events:
  - name: The wood walks
    when: {turn: 3}
    read_aloud: There is no wind, but the Elderwood is moving. It is a good deal nearer than it was at dusk.
    arrive:
      - side: Rookhallow
        name: Elderwood Dryads
        type: dryads
        at: L1
        orders: advance
        notes: The town has kept its promise about axes for ninety years. They have no bones to raise.
  - name: The Margrave answers
    when: {turn: 3}
    read_aloud: Between two strokes of the bell, far out behind the dead, somebody blows a horn.
    arrive:
      - side: Rookhallow
        name: The Margrave's Riders
        type: cavalry
        power: 8
        at: R9
        orders: hunt The Sexton
        notes: Nobody in the town knows that the letter got through.

party:
  - {name: Paladin, load: encumbered, at: F5}
  - {name: Thief, load: light, at: F5}
  - {name: Hedge Witch, load: light, at: E5}
  - {name: Outrider, load: mounted, at: E5}

victory:
  turn_limit: 6
  conditions:
    - {side: Rookhallow, survives_until: 6}
    - {side: Rookhallow, destroys: The Sexton}
    - {side: Rookhallow, breaks_at: 60%}
    - {side: The Unburied, destroys: Bell Wardens}

house_rules: {avoid_repeats: true}
