format: 1
system: flashpoints
title: Where the Star Fell
pitch: >-
  A star has come down on the common. A bankrupt duke wants to forge it, a prophet wants to hatch it, and the
  people who live there want a word with both.
minutes: 180
suits: 2-8
without_the_party: >-
  The Kindled reach the crater first, and the Duke rides into them. The fenfolk come up late and are ground
  between the two. More often than anyone else it is the Duke who is left standing in the ash, and next year
  there is a war with forty new swords in it.
notes: >-
  Three sides, and each fights both of the others. Whoever stands on the star, J6, at the end of turn 7 wins.
  So does the last side left unbroken. Standing there early means fighting everyone at once.


  The Fens are the outsiders, so let the players scheme. In a combat between the Duchy and the
  Kindled they may join either, and say whom they help. Keeping the two evenly matched is as good as beating
  them.


  Decide what the star is only when somebody wins it. It is warm, about as big as a hay cart, and every so
  often it ticks.
scale: {hex: 200 paces, turn: half an hour}

map:
  hexes: pointy
  legend:
    r: road
    w: fields
    T: town
    o: ford
    a: {name: ash, like: sand, color: '#8b8480'}
    '*': {name: the star, look: fire, color: '#e8b23a'}
    e: {name: burning heath, look: fire, impassable: true}
  grid: |
    T r w w . . f f f f f . . . . h h ^ ^
     w r w . . . . f f . . . . . . . h h ^
    w w r r . . . . . e . . . . . . . h h
     . . . r r . . . a a . . . . . . . . h
    f . . . . . . a a a a . . . . . . . .
     f . . . . . e a a * a a e . . . . . f
    f f . . . . . . a a a a . . . . . f f
     ~ ~ m . . . . . a a a . . . . . m m f
    m m ~ ~ m . . . . . . . . . . m ~ ~ ~
     f m m ~ ~ m . . . . . . . m ~ ~ m m f
    f f m m m ~ m T . . . T m ~ ~ m m f f
  labels:
    - {name: The Duke's road, at: C1}
    - {name: Pilgrims' Stair, at: Q2}
    - {name: The star, at: J7}
    - {name: Eelmarket, at: G10}
    - {name: Hob's Wood, at: I1}

abilities:
  - {name: Fenwise, strides: marsh, crosses: water}
  - {name: Starstruck, power: 2, when: {standing_on: the star}}

unit_types:
  - {name: fenfolk, power: 8, speed: 2, abilities: [Fenwise], emblem: wave}
  - {name: zealots, power: 8, speed: 2, abilities: [Starstruck], emblem: flame}

sides:
  - name: The Fens
    party: true
    color: green
    units:
      - name: The Reeve's Own
        type: fenfolk
        power: 10
        emblem: shield
        at: J11
        orders: wait until turn 2 then guard J6
        notes: The reeve wants it at the bottom of the mere, where nobody will march an army to it again.
      - name: Eel Spears
        type: pikemen
        power: 8
        abilities: [Fenwise]
        at: H10
        orders: wait until turn 2 then guard J6
      - name: Peat Cutters
        type: fenfolk
        emblem: axe
        at: L10
        orders: wait until turn 2 then guard J6
      - name: Fowlers
        type: archers
        abilities: [Fenwise]
        at: K11
        orders: wait until turn 2 then guard J6
  - name: The Duchy
    color: blue
    units:
      - name: Duke Ormery
        type: cavalry
        power: 10
        emblem: crown
        at: C3
        orders: wait until turn 2 then guard J6
        notes: Star iron would make forty swords, and he has forty creditors.
      - name: Household Lances
        type: cavalry
        power: 8
        at: C5
        orders: guard J6
      - name: Hired Halberds
        type: pikemen
        power: 10
        at: E4
        orders: guard J6
      - name: Ducal Crossbows
        type: archers
        at: E3
        orders: guard J6
    flashpoints:
      - name: Enemy Champion
        title: The Duke's Creditor
        combat: melee
        hook: >-
          A knight in very good armour is fighting like a man with money at stake. He has lent the Duke eleven
          thousand crowns, and the star is his security.
        goal: Beat him, or persuade him that he will never be paid.
        success: He leaves the field, and takes with him all the men whose armour he owns.
        failure: He collects.
        win: boss
        foes:
          - {name: Sir Lucan Tallow, role: boss, notes: He calls out the price of everything that is dented.}
        notes: Any proof that the star has been pledged twice ends the fight. It has been pledged five times.
      - name: Defend the Breach
        title: The Oxen and the Chains
        combat: melee
        hook: >-
          Twelve oxen are coming through the line with a sledge behind them, and halberdiers are widening the
          way.
        goal: Hold them up until the gap is closed.
        rounds: 4
        success: The oxen stop to graze, across the path of the Duke's own reserve.
        failure: The sledge goes through like a plough, and the army follows in the furrow.
        win: hold
        foes:
          - {name: Sledge hand, role: minion}
          - {name: Ducal halberdier, from_round: 2}
          - {name: Goaded lead ox, role: brute, from_round: 4}
        notes: >-
          The halberdiers come up in round 2, and the oxen in the last. They fear fire, and their driver is a
          fenman's cousin.
      - name: Enemy Leader
        title: The Assayer
        hook: >-
          A small man with scales and a tall escort is tasting the ash. The captains will not risk another man
          until he tells them what it is worth.
        goal: Reach him before he gives his figure, and silence or change it.
        rounds: 3
        success: The word goes round that it is mostly slag. Nobody wants to die for slag.
        failure: He whispers a number, and you see it pass along the ranks like wind through barley.
        track: {successes: 3, failures: 3}
        foes:
          - {name: The Assayer, role: minion, count: 1, unique: true, notes: He does not fight.}
          - {name: Tall escort, count: 3}
        notes: >-
          One success crosses the hot ground, one passes the escort, and one deals with him. He is honest, but
          short-sighted, and samples can be swapped.
      - name: Morale Shaken
        title: A Very Fair Offer
        hook: >-
          A herald is riding along the line, promising a cow to everyone who goes home now. He has brought one
          of the cows.
        goal: Keep the unit from taking the offer.
        success: The herald leaves at speed. The cow stays.
        failure: They drift off to ask about the cows. There is only the one.
        track: {successes: 3, failures: 2}
        foes:
          - {name: The Duke's herald, role: minion, count: 1, notes: Laying hands on a herald counts as a failure.}
          - {name: Herald's outrider, role: minion, count: 2}
        notes: Outbid him, shame him, or show that the same cow was offered to the other side an hour ago.
      - name: Push the Advantage
        title: Green Is Not Grass
        with: Household Lances
        hook: >-
          The lances are forming up to charge across a beautiful flat lawn. Any child from Eelmarket could
          tell them what is under it.
        goal: Bait them into charging, and get across first.
        rounds: 4
        success: There is a long, expensive, sucking noise.
        failure: They go round, and catch your side standing about with ropes.
        danger: easy
        track: {successes: 4, failures: 3}
        foes:
          - {name: Ducal crossbowmen, role: archer}
          - {name: Insulted lancer, role: minion, count: 2, from_round: 3, notes: "He sinks in the round after he arrives, unless a check has just failed."}
        notes: >-
          One success insults them well enough, and three more go from tussock to tussock, under crossbow
          fire.
      - name: Elite Guard
        title: The Unpaid Company
        combat: melee
        hook: >-
          These have had no wages since spring, and have been promised the first cut of the star. They come on
          with the calm of men who are owed.
        goal: Stand with the troops, and beat them.
        success: They ground their halberds, and ask whether your side is hiring.
        failure: They go through the unit, and through its pockets.
        danger: hard
        win: half
        foes:
          - {name: Unpaid veteran, count: 6}
        notes: >-
          Coins thrown on the ground cost them a round, once. Each PC has a fenman at their shoulder, who will
          take one blow for them.
  - name: The Kindled
    color: orange
    units:
      - name: Mother Ember
        type: zealots
        power: 10
        emblem: star
        at: P3
        orders: guard J6
        notes: She foretold the night and the place. She believes that it is an egg, and she may be right.
      - name: Barefoot Host
        type: zealots
        at: N4
        orders: guard J6
      - name: Lamp Bearers
        type: zealots
        power: 6
        at: P5
        orders: guard J6
      - name: The Burnt Ones
        type: zealots
        abilities: [Overrun]
        emblem: skull
        at: O2
        orders: guard J6
    flashpoints:
      - name: Enemy Champion
        title: The Man Who Touched It
        combat: melee
        hook: >-
          He got here first, and laid both hands on it. Light comes out when he opens his mouth. He seems very
          happy, and the grass is catching fire where he walks.
        goal: Put him out.
        success: He goes dark, and asks where he is. Those behind him have no answer.
        failure: He embraces the front rank.
        win: boss
        foes:
          - {name: The Man Who Touched It, role: boss, notes: "He means no harm, and his attacks are embraces."}
        notes: Whatever he stands beside catches fire. Water or wet peat hurts him as a sword would.
      - name: Unexpected Tactics
        title: They Are Lighting the Heath
        hook: >-
          The pilgrims tip out their lamps, all together, and walk forward behind the flames. The wind is with
          them.
        goal: Cut a firebreak, or lead the unit through the fire.
        rounds: 3
        success: The fire dies at the ditch, and leaves them barefoot on hot cinders.
        failure: The unit runs from the smoke with its eyes shut.
        track: {successes: 3, failures: 3}
        foes:
          - {name: Barefoot zealot, role: minion}
          - {name: Lamp-flinger, role: caster, from_round: 2}
        notes: >-
          Three lengths of heath must be cleared, flooded or burnt first, with a success for each, while
          zealots come out of the smoke.
      - name: Morale Shaken
        title: The Hymn
        hook: >-
          They have begun to sing, and the star is humming the low part. The woman next to you has put down
          her spear, and somehow knows the words.
        goal: Break the spell of the song.
        success: A filthy ballad about an eel turns out to fit the same tune.
        failure: A third of the unit takes off its shoes and walks across.
        track: {successes: 3, failures: 2}
        foes:
          - {name: Rapt chorister, role: minion, count: 4, notes: "They link arms round the child, and strike nobody who is singing."}
        notes: >-
          Each PC must resist it once, at the track's difficulty. Then drown it, spoil it, or reach the child
          who is leading it.
      - name: Capture the Standard
        title: The First Splinter
        hook: >-
          They carry a sliver of the star in a cage of wicker, and it leans towards its mother like a dog on a
          lead. They go wherever it points.
        goal: Take the splinter, and carry it away.
        success: They stand about like people who have come into a room and forgotten why.
        failure: It flashes, and for a while your side can see nothing but green spots.
        track: {successes: 3, failures: 3}
        foes:
          - {name: Cage-bearer, role: minion, count: 2, notes: "Unarmed, and will not let go."}
          - {name: Burnt One, role: brute, count: 2, from_round: 2}
        notes: >-
          One success takes the cage, and two more drag it away. It pulls towards the crater as hard as a
          strong man.
      - name: Recon Mission
        title: What the Prophet Knows
        hook: >-
          Their elders have stopped fighting, and are scratching sums in the ash. They keep counting the
          ticks, and moving their own people back.
        goal: Get a look at the sums, and return.
        rounds: 6
        success: >-
          When the star next breathes out, your side is lying flat, and theirs has been jostled into the way.
        failure: The star breathes out. Your side is standing up.
        danger: easy
        track: {successes: 4, failures: 3}
        foes:
          - {name: Counting elder, role: minion, count: 2}
          - {name: Watchful deacon, from_round: 4, notes: "He asks why they are leaving, before he strikes."}
        notes: >-
          Anyone barefoot and smiling can walk in. Leaving is what makes them suspicious. On a success, give a
          true hint of what the star is.
      - name: Elite Guard
        title: The Midwives
        combat: melee
        hook: >-
          Seven tall women in scorched leather aprons, with tongs as long as spears. They have trained all
          their lives for a birth, and you are in the way of it.
        goal: Stand with the troops, and disarm all seven.
        success: The tongs fall. The pilgrims wail that there is nobody left to deliver it.
        failure: They move the unit aside, firmly, a piece at a time.
        danger: deadly
        win: all
        foes:
          - {name: Midwife, count: 7}
        notes: >-
          They seize and throw, and do not feel heat. All seven turn to look whenever the star makes a noise.

party:
  - {name: Astronomer, load: light, at: J11}
  - {name: Bog Guide, load: light, abilities: [Fenwise], at: H10}
  - {name: Deserter, load: mounted, at: J11}
  - {name: Smith, load: encumbered, at: H10}

victory:
  turn_limit: 12
  conditions:
    - {side: The Fens, holds: [J6], turn: 7}
    - {side: The Duchy, holds: [J6], turn: 7}
    - {side: The Kindled, holds: [J6], turn: 7}
    - {side: The Fens, breaks_at: 65%}
    - {side: The Duchy, breaks_at: 65%}
    - {side: The Kindled, breaks_at: 65%}

house_rules: {avoid_repeats: true}
