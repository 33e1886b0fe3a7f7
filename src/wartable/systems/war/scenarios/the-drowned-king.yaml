format: 1
system: war
title: The Drowned King
pitch: For three hundred years the valley threw a silver penny in the sea. This year it forgot, and the king it was paying has come up the river to collect.
minutes: 480
suits: 3-7
without_the_party: >-
  The beacon stays dark, Withy End is taken in its sleep, and Highwater opens its gate on the third tide. The
  valley goes on much as before, four fathoms down.
notes: >-
  Three or four battles, over two or three evenings. King Orm sank off the Lathe with his fleet, and the
  valley folk, who had lit false fires to wreck him, promised a penny a year to keep him under. The last reeve
  called that superstition. Orm is no monster: he is owed, he is patient, and he talks. His dead can walk only
  as far as the sound of his ship's bell, which the players should learn in the first battle and want to
  silence ever after. Names carry through the war. A foe beaten on Beacon Night is missing from the ford, and
  an ally never won over sends no troops.

party:
  - {name: Brannoch, load: encumbered}
  - {name: Isolde, load: mounted}
  - {name: Pike, load: light}
  - {name: Sister Wren, load: light}

battles:
  - name: Beacon Night
    read_aloud: >-
      The tide came in at dusk, and at midnight it is still coming. The Lathe is running backwards. Out on the
      flats, where there has never been a church, a bell is ringing, and under it something like a hedge is
      moving inland. It is spears. You have until dawn, and whoever will open their door to you.
    notes: Two of the three objectives make a victory. Let the players play one out themselves if they cannot spare a team that is sure of it.
    victory:
      to: The Stand at Eel Ford
      read_aloud: By sunrise there are fires on every hill, and the roads are full of people walking the wrong way, towards the sea, with scythes.
    defeat:
      to: The Flight from Withy End
      read_aloud: Dawn comes up on a valley that was never warned. There will be no army today. There are only four hundred people in a village with one road.
    battle:
      system: control-points
      minutes: 45
      die: d4
      without_the_party: Everybody bars their own door, and the dead knock on each in turn.
      objectives:
        - name: Light the Beacon
          about: The fire on Gallows Head will raise the whole valley, if anyone can get it to burn.
          opposition:
            - {name: The Wreckers, cp: 3, notes: "The ones who lit the false fires, drowned by Orm and kept. They put out every flame that they see."}
            - {name: The Sea Fret, cp: 1, notes: A fog that goes for torches.}
          setbacks: ["The fire catches, and in its light {a} knows one of the Wreckers from a family portrait."]
        - name: Drop the Sluices
          about: Shut the sea out of the cuts, and whatever is swimming up them is left on the mud.
          opposition:
            - {name: The Old Conger, cp: 4, notes: "Sixty feet long, with a bridle. It has been Orm's horse since it was an elver."}
          setbacks: ["The last gate jams, and {a} has to go down into the water to see what is holding it."]
        - name: Guard the Barrows
          about: The valley's own dead can hear the bell too. Somebody must sit with them until morning.
          opposition:
            - {name: The Barrow Dead, cp: 3, notes: Grandparents. They do not want to go. They only want to be asked to stay.}
          setbacks: ["{a} hears a voice that they know under the turf, asking who rang."]
      roster:
        - {name: Lathe Pikes, cp: 2, about: "The militia. They drill on the first Sunday of the month, if it is dry."}
        - {name: Marsh Fowlers, cp: 2, about: They can hit a snipe in fog. Nobody has asked how they know where it is.}
        - {name: Reeve Aldous, cp: 1, about: "He saved the parish a penny, and would give anything to have it back."}
        - {name: Mother Tansy, cp: 2, about: "She laid out half the people in those barrows, and they still mind her."}
        - {name: The Miller's Twins, cp: 1, about: "Eleven years old, and they have been everywhere that they are not allowed."}
        - {name: A cart of lamp oil, cp: 1, resource: true, about: Forty gallons. The wheel squeaks.}
        - name: The Eel-Wives
          cp: 2
          status: to_recruit
          about: They work the river by night with tridents, and have kept up their own payments.
          notes: They want the reeve to say, in front of everyone, that they told him so. Won over, they fight at the ford and at Highwater.
        - name: Dame Corrin's Riders
          cp: 3
          status: to_recruit
          about: Thirty lances, from a manor that is well above sea level.
          notes: She will come for grazing rights on the common, for ever, or for anyone who can unhorse her. Won over, they fight at the ford and at Highwater.
      prompts:
        - "{a} has a silver penny and nearly throws it. What does {b} say?"
        - "The bell stops for one breath. What do {a} and {b} hear in the quiet?"
      inner_battles:
        - name: Light the Beacon
          battle:
            system: moshpit
            title: Up Gallows Head
            objective: Carry a live flame to the top of the headland before the fog closes over it.
            final_scene: The stack is soaked through. The only dry timber on the hill is the gallows, and it is occupied.
            final_fight:
              name: The beacon
              track: {successes: 2, failures: 3}
              foes:
                - {name: The hanged man, role: minion, count: 1, notes: He will come down if he is asked politely.}
            house_rules: {round_divisor: 2, deadline: 8}
            openers:
              - name: d4+2 drowned oarsmen on the cart track
                rounds: d3+1
                read_aloud: "They come down the track in two rows, leaning back and forward together."
                foes:
                  - {name: Drowned oarsman, count: d4+2}
                notes: Slow and tough. Break the stroke and they fall over each other.
              - name: "The cliff stair, and what nests on it"
                rounds: d4
                read_aloud: Two hundred wet steps. The gulls on them have no eyes.
                track: {successes: 3, failures: 3}
                foes:
                  - {name: Eyeless gull, role: minion, count: 6}
                notes: Three successes climb it, under attack. Whoever holds the flame has one hand.
            table:
              - name: d3+1 sheep that have been in the sea
                rounds: 1
                read_aloud: They are grazing. Water runs out of them.
                foes:
                  - {name: Sodden sheep, role: minion, count: d3+1}
              - name: d4+1 drowned deckhands with wet sailcloth
                rounds: d3
                foes:
                  - {name: Drowned deckhand, role: minion, count: d4+1}
                notes: "They ignore the PCs, and go for the flame."
              - {name: "A second fire, just where the top should be", event: true, notes: It is over the cliff. Whoever leads must notice or be caught.}
              - name: The Sea Fret
                rounds: d3+1
                unique: true
                read_aloud: "The fog stands up, and cups its hands round your torch."
                foes:
                  - {name: The Sea Fret, role: boss}
                notes: Only wind and heat hurt it.
              - name: The Wreckers
                rounds: d3+2
                unique: true
                read_aloud: "Six figures with dark lanterns, and the same noses as half the village."
                foes:
                  - {name: Wrecker with a dark lantern, count: 6}
                notes: Hooks and knives. They stand aside for anyone who forgives them and means it.

  - name: The Stand at Eel Ford
    read_aloud: >-
      There is one place where the Lathe can be waded, and the valley has drawn itself up behind it. The dead
      do not need a ford. They use it anyway. Their herald explains that the king likes things done properly.
    victory:
      to: The Causeway
      read_aloud: The dead go back down the river in good order. Then the tide goes out, farther than it has ever gone, and there on the sand is a ship.
    defeat:
      to: Highwater
      advantage: -1
      read_aloud: The line goes all at once, like a bank in a flood. What is left of it takes the hill road, and the river follows.
    battle:
      system: flashpoints
      minutes: 150
      without_the_party: The militia hold until the swimmers come out of the reeds behind them, and then they run for Highwater.
      notes: Whatever Power the units end with, they take to Highwater. A costly victory here can lose the war.
      scale: {hex: a bowshot, turn: twenty minutes}
      map:
        legend: {o: ford, w: fields, T: town, r: road}
        grid: |
          f f . w w . ~ m m . . m
          f . h . w . ~ m . . . .
          . . h . . . ~ . . . . m
          T r r r r r o r r r r r
          T w . . . . o . . . . .
          w w . h . . ~ . . m . .
          . . . . m ~ ~ m . . m m
          f f . . m ~ m m m . m m
        labels:
          - {name: Eel Ford, at: G4}
          - {name: Withy End, at: A4}
          - {name: The reeds, at: G8}
      sides:
        - name: The Valley
          party: true
          color: gold
          units:
            - {name: Lathe Pikes, type: pikemen, power: 8, at: F4, orders: guard F4}
            - {name: The Scythemen, power: 6, speed: 2, emblem: axe, at: F5, orders: guard F5, notes: Everyone who saw the beacon.}
            - {name: Marsh Fowlers, type: archers, at: E4}
            - {name: The Eel-Wives, power: 6, speed: 2, abilities: [riverwalk], emblem: wave, at: E6}
            - {name: Dame Corrin's Riders, type: cavalry, at: C3, orders: wait until turn 2 then advance}
        - name: The Drowned
          color: teal
          units:
            - {name: Orm's Housecarls, power: 8, speed: 2, emblem: shield, at: J4}
            - {name: The Oarsmen, power: 8, speed: 2, abilities: [riverwalk], emblem: wave, at: I3}
            - {name: The Bilge Crew, type: skeletons, abilities: [riverwalk], at: I5}
            - {name: The Harpooners, type: archers, at: J5}
            - {name: The Wreckers, power: 6, speed: 2, abilities: [riverwalk], emblem: flame, at: J2}
            - {name: The Barrow Dead, type: skeletons, at: K4}
          flashpoints: &drowned-scenes
            - name: The Herald
              hook: A man in what was once a tabard walks through the fighting with a ledger, reading out names. Whoever is named puts down their weapon.
              goal: Stop the reading.
              success: The ledger comes apart like wet bread, and people pick their spears up, ashamed.
              failure: He turns the page, and a whole file walks quietly into the water.
              track: {successes: 3, failures: 3}
              foes:
                - {name: The drowned herald, role: minion, count: 1, notes: Nobody can get at him before the second success.}
                - {name: Herald's bearer}
              notes: >-
                He is frail, and his guards are not. He names one PC a round, who must resist or stand idle.
                Each success is a guard passed, or a point won over the arithmetic.
            - name: The Undertow
              hook: The water is only ankle deep, but it has begun to pull, and the front rank is sliding out on its heels.
              goal: Get a line to them, and hold it.
              rounds: 3
              success: They come back hand over hand, coughing and furious.
              failure: The rope goes slack. It has been neatly untied.
              track: {successes: 3, failures: 2}
              foes:
                - {name: Drowned hand, role: minion, count: 4, notes: It saws at the rope. Each round that one is left to it is a failure.}
              notes: One success gets the line out, and two haul it in, while drowned hands saw at the rope.
            - name: Somebody's Grandfather
              combat: melee
              hook: The soldier beside you lowers her pike. The thing in front of her is wearing a jersey, and she knows who knitted it.
              goal: Give them a reason to keep fighting.
              success: She says what she had been meaning to say for nine years. Then she lifts the pike.
              failure: All down the line, people are recognising faces.
              track: {successes: 3, failures: 2}
              foes:
                - {name: Grandfather in his jersey, role: minion, count: 1}
                - {name: Drowned neighbour, role: minion, count: 3, from_round: 2}
              notes: Three good words or deeds before two bad ones. Cutting him down in front of her counts as both bad ones.
            - name: The Little Bell
              hook: Behind their line a ship's boy is carrying a handbell, and the dead near him move as if they were twenty again.
              goal: Get through to the boy, and take the bell.
              rounds: 4
              success: You stuff it with your sleeve. Forty corpses stop, and look at their hands.
              failure: He rings it with both arms, and they come on at a run.
              track: {successes: 3, failures: 3}
              foes:
                - {name: Quickened deckhand, role: minion}
                - {name: Quickened oarsman, from_round: 2}
              notes: >-
                Two successes get through to the boy, or a short Moshpit is ready for this. He does not fight,
                and would trade the bell for something dry.
            - name: The Anchor-Man
              combat: melee
              hook: He is nine feet tall with the barnacles, and he is swinging the ship's anchor on its own chain.
              goal: Bring him down.
              success: The anchor buries itself in the mud, and for once it holds.
              failure: He clears a circle as wide as a barn, and the rest walk into it.
              danger: hard
              win: boss
              foes:
                - {name: The Anchor-Man, role: boss}
              notes: >-
                He shares his attacks among everyone at the chain's length, and can strike nobody who is
                closer.
            - name: The Pay Chest
              hook: Four of them are carrying an open chest. It holds three hundred silver pennies, and they keep glancing at it.
              goal: Spill it, or make off with it.
              success: The whole company goes down on its knees in the mud, counting.
              failure: The lid shuts. They fight like people who have been paid.
              win: half
              foes:
                - {name: Chest-bearer, count: 4}
              notes: >-
                Each has one hand busy, and it spills when two are down. Anyone who keeps a penny dreams of
                the sea until they return it.
      events:
        - name: Something in the reeds
          when: {turn: 2}
          read_aloud: Downstream, the reeds part in one long line. It is on your side of the river, and it is wearing a bridle.
          arrive:
            - {side: The Drowned, name: The Old Conger, power: 8, speed: 3, abilities: [riverwalk], tags: [boneless], emblem: claw, at: F8, orders: advance}
      party:
        - {name: Brannoch, at: E4}
        - {name: Isolde, at: E5}
      victory:
        turn_limit: 12
        conditions:
          - {side: The Valley, breaks_at: 50%}
          - {side: The Drowned, breaks_at: 40%}
      inner_battles: &little-bell
        - name: The Little Bell
          battle:
            system: moshpit
            title: The Little Bell
            objective: Reach the ship's boy before he rings the charge.
            final_scene: He is ten, and has been ten for three hundred years. He asks whether it is his turn to be relieved.
            backdrop: ships
            house_rules: {round_divisor: 3, deadline: 7}
            openers:
              - name: d4+2 oarsmen behind a wall of hatch covers
                rounds: d3+1
                read_aloud: The short way is through their shields.
                foes:
                  - {name: Drowned oarsman, count: d4+2}
                notes: The wood is rotten. One heavy blow makes a door.
              - name: d2+1 swimmers in the ditch
                rounds: d4
                read_aloud: The other way is a flooded ditch. It has ripples in it.
                danger: easy
                foes:
                  - {name: Ditch swimmer, role: brute, count: d2+1}
                notes: They grapple and hold under. Quick if seen first.
            table:
              - name: "The ship's cook, with a ladle"
                rounds: 1
                read_aloud: He wants to know who let you in the galley.
                foes:
                  - {name: The drowned cook, role: minion, count: 1}
              - name: d4+1 deckhands with a net
                rounds: d3
                foes:
                  - {name: Drowned deckhand, role: minion, count: d4+1}
                notes: Whoever is netted loses a round.
              - {name: A wave from nowhere, event: true, notes: Everyone keeps their feet or drops what they hold.}
              - name: d2+1 harpooners
                rounds: d3+1
                foes:
                  - {name: Drowned harpooner, role: archer, count: d2+1}
                notes: Each hit drags a PC back the way they came.
              - name: Bosun Hake
                rounds: d3+2
                unique: true
                ransom: 30
                read_aloud: "A whistle, blown through no lips at all."
                foes:
                  - {name: Bosun Hake, role: boss}
                notes: He shields the boy with his body. Taken alive he tells where the great bell hangs.

  - name: The Flight from Withy End
    read_aloud: >-
      The water is in the street and the dead are in the water, going from door to door and knocking. The hill
      road crosses one bridge. It will be under by the time you have finished arguing about it.
    victory:
      to: Highwater
      advantage: 2
      read_aloud: Four hundred people climb to Highwater behind you, and by evening every one of them is carrying stones to the wall.
    defeat:
      to: Highwater
      advantage: -1
      read_aloud: You count them through the gate at Highwater, and then count again. Next day you see the others, in the enemy's second rank.
    battle:
      system: moshpit
      minutes: 100
      objective: Lead the village over the hill bridge before the tide covers it.
      without_the_party: They wait on their roofs for somebody to come.
      final_scene: The bridge is awash, and King Orm is sitting on the parapet. He lets the children by unasked. For each of the rest he wants a penny, or a good reason.
      final_fight:
        name: The hill bridge
        danger: deadly
        track: {successes: 3, failures: 3}
        foes:
          - {name: King Orm, role: boss, carries_over: false, notes: He draws only if he is struck. Each good reason is a success.}
      backdrop: city
      coin: pennies
      house_rules: {round_divisor: 1, deadline: 13, tougher_choice: true}
      openers:
        - name: d6+2 oarsmen rowing up the High Street
          rounds: d3+1
          read_aloud: A longboat is coming up the High Street. It is the straight way.
          foes:
            - {name: Drowned oarsman, count: d6+2}
          notes: Tip the boat and the fight is over.
        - name: The Wreckers
          rounds: d4+1
          road: -1
          read_aloud: "The back lanes are shorter, and somebody has kindly hung out lanterns."
          foes:
            - {name: Wrecker with a hook, count: 6}
          notes: "The lanterns lead to the millpond. Six ambushers, with hooks."
      table:
        - name: d3+1 drowned hens
          rounds: 1
          alias: A commotion
          read_aloud: They are not dangerous. The children will never forget them.
          foes:
            - {name: Drowned hen, role: minion, count: d3+1}
        - name: "Old Gaffer Ames, who will not leave his pig"
          rounds: d2
          alias: A shut door
          track: {successes: 2, failures: 2}
          foes:
            - {name: Gaffer Ames, role: minion, count: 1}
            - {name: The pig, role: minion, count: 1}
          notes: Talk him down or carry him. The pig is the heavier.
        - name: d4+1 deckhands collecting at the doors
          rounds: d3
          alias: Knocking
          ransom: d6
          foes:
            - {name: Drowned deckhand, role: minion, count: d4+1}
          notes: They accept any coin and give a receipt.
        - {name: "The mill comes off its footings", event: true, notes: Everyone gets clear or is swept back one street.}
        - name: 2d4 of the bilge crew
          rounds: d3+1
          alias: A smell of low tide
          foes:
            - {name: Bilge hand, role: minion, count: 2d4}
          notes: "Weak, many, and after the stragglers."
        - name: The Harpooners
          rounds: d3+2
          unique: true
          alias: Shapes on the church roof
          read_aloud: A line hums past and the cart beside you starts to go backwards.
          foes:
            - {name: Drowned harpooner, role: archer, count: 4}
          notes: "Four good shots in cover. Beaten here, they are not at Highwater."
        - name: The Barrow Dead
          rounds: d3+2
          unique: true
          alias: People you buried
          read_aloud: They have come to fetch their families.
          foes:
            - {name: Barrow elders}
          notes: "They stand down if their own kin ask. Beaten here, they are not at Highwater."
        - name: The Old Conger
          rounds: d4+2
          unique: true
          alias: A long ripple
          read_aloud: The lane ahead lifts its head.
          foes:
            - {name: The Old Conger, role: boss}
          notes: "A great serpent in a bridle. Beaten here, it is not at Highwater."

  - name: The Causeway
    read_aloud: >-
      The sea has drawn back two miles, to take a breath. At the end of a road that nobody has seen for three
      centuries lies the Long Serpent, upright on her keel, with the great bell at her mast. The whole army of
      the drowned is lying on the sand between, and it is beginning to sit up.
    notes: The chance to end the war at a stroke. If the party is late, the valley's army must meet the flood at Highwater as it stands.
    victory: The Tide Goes Out
    defeat:
      to: Highwater
      read_aloud: You are near enough to read the name on the bell when it swings. Behind it the horizon stands up. You run, and the whole valley runs with you.
    battle:
      system: moshpit
      minutes: 110
      objective: Cross the sands and cut the clapper from the great bell before the tide turns.
      without_the_party: Nobody else is fool enough. The spring tide comes at dusk, with the king on it.
      final_scene: Orm is waiting under the bell, and does not draw. He can be fought. He can also be paid, with one penny and the truth about the false fires, said aloud by somebody from the valley.
      final_fight:
        name: Under the great bell
        danger: deadly
        win: boss
        foes:
          - {name: King Orm, role: boss, carries_over: false, notes: He does not strike first.}
      backdrop: ships
      coin: pennies
      house_rules: {deadline: 11, tougher_choice: true, stray_fire: 1 in 6}
      stray_table: ["A spent harpoon, for d6 damage", "Quicksand, to the knee", "A stranded ray, for d4 damage", "A stroke of the bell, which deafens for a round"]
      openers:
        - name: d6+3 oarsmen asleep across the road
          rounds: d3+1
          read_aloud: "The road is paved and straight, and they are lying on it in rows."
          foes:
            - {name: Sleeping oarsman, role: minion, count: d6+3}
          notes: They wake a few at a time. Quiet feet end this quickly.
        - name: A crab as big as a chapel
          rounds: d4+1
          road: -1
          read_aloud: The short way is across the mussel beds. One of the rocks there has just shifted its feet.
          danger: hard
          foes:
            - {name: The chapel crab, role: brute, count: 1}
          notes: "Armoured above, soft below, and slow to turn."
      table:
        - name: d3+1 ship's rats in excellent health
          rounds: 1
          alias: Small tracks
          foes:
            - {name: Glossy rat, role: minion, count: d3+1}
        - name: d4+1 deckhands caulking a rock
          rounds: d2
          alias: Hammering
          danger: fair
          foes:
            - {name: Drowned deckhand, role: minion, count: d4+1}
          notes: They will go back to work for anyone who sounds like an officer.
        - name: "The purser, with d3+1 clerks"
          rounds: d3
          alias: A desk
          ransom: 3d6
          read_aloud: He asks whether you have an appointment.
          track: {successes: 2, failures: 2}
          foes:
            - {name: The purser, role: minion, count: 1}
            - {name: Purser's clerk, role: minion, count: d3+1}
          notes: A forged one will do.
        - {name: "The first wave, ankle deep", event: true, notes: Tell them how many rounds are left.}
        - name: 2d4 of the bilge crew
          rounds: d3+1
          alias: Bubbling sand
          foes:
            - {name: Bilge hand, role: minion, count: 2d4}
          notes: They come up from underneath.
        - name: Bosun Hake
          rounds: d3+1
          unique: true
          alias: A whistle
          ransom: 30
          danger: deadly
          win: boss
          foes:
            - {name: Bosun Hake, role: boss}
            - {name: Whistled-up sailor, role: minion, count: 2, from_round: 2}
            - {name: Late riser, role: minion, count: 2, from_round: 3}
          notes: More sit up in each round that he whistles, and all lie down when he stops.
        - name: The Harpooners
          rounds: d3+2
          unique: true
          alias: Figures on a wreck
          foes:
            - {name: Drowned harpooner, role: archer, count: 4}
          notes: "Four good shots in cover. Beaten here, they are not at Highwater."
        - name: Orm's Housecarls
          rounds: d4+2
          unique: true
          alias: A row of shields
          read_aloud: Twelve of them. They have kept their mail oiled.
          win: half
          foes:
            - {name: Drowned housecarls}
          notes: >-
            The hardest fight on the sands. The rest of the twelve keep the ring, and they honour single
            combat. Beaten here, they are not at Highwater.

  - name: Highwater
    read_aloud: >-
      Highwater is six hundred feet above the sea, and this evening there are boats at the bottom of the
      orchard. The wall was built to keep in sheep. The spring tide will turn at dawn, if there is anybody
      here to see it.
    victory: A Dry Inch
    draw: The Old Bargain
    defeat: Four Fathoms Down
    battle:
      system: flashpoints
      minutes: 150
      without_the_party: The gate holds until the king himself knocks.
      notes: If neither side has broken by the end of turn 6, the tide turns and Orm offers terms. To be rid of him, the valley must break his army or bring him down.
      scale: {hex: a stone's throw, turn: an hour}
      map:
        legend: {s: sea, w: fields, T: town, r: road, u: rubble}
        grid: |
          ^ h T T h # . f f . m s
          h T T h h u . . f . m s
          h T h h h # . . . . m s
          h r r r r r r r r m s s
          h T h h h # . . . . m s
          ^ h h h h u . w w . m s
          ^ ^ h T h # . w w m s s
          ^ ^ ^ h # # f f . m s s
        labels:
          - {name: Highwater, at: B2}
          - {name: The gate, at: F4}
          - {name: The orchard, at: H1}
      sides:
        - name: The Valley
          party: true
          color: gold
          units:
            - {name: Highwater Watch, power: 8, speed: 2, emblem: tower, at: F4, orders: guard F4}
            - {name: Lathe Pikes, type: pikemen, power: 8, at: E2, orders: guard E2}
            - {name: The Shepherds, type: archers, at: E4, orders: advance, notes: Slings. They have been keeping wolves off this wall for years.}
            - {name: Marsh Fowlers, type: archers, at: E5, orders: advance}
            - {name: The Eel-Wives, power: 6, speed: 2, abilities: [riverwalk], emblem: wave, at: E6, orders: guard E6}
            - {name: Dame Corrin's Riders, type: cavalry, at: C4, orders: wait until turn 3 then advance}
        - name: The Drowned
          color: teal
          units:
            - {name: King Orm, power: 12, speed: 1, abilities: [devastate, riverwalk], emblem: crown, at: I4}
            - {name: The Tide-Guard, power: 8, speed: 2, abilities: [riverwalk], emblem: pikes, at: H4}
            - {name: The Lost Fleet, power: 8, speed: 2, abilities: [riverwalk], emblem: wave, at: I6, notes: Every crew that the coast has taken since.}
            - {name: Orm's Housecarls, power: 8, speed: 2, emblem: shield, at: I3}
            - {name: The Oarsmen, power: 8, speed: 2, abilities: [riverwalk], emblem: wave, at: H2}
            - {name: The Harpooners, type: archers, at: I5}
            - {name: The Barrow Dead, type: skeletons, at: J2}
            - {name: The Old Conger, power: 8, speed: 3, abilities: [riverwalk], tags: [boneless], emblem: claw, at: K7}
          flashpoints: *drowned-scenes
      party:
        - {name: Brannoch, at: E4}
        - {name: Isolde, at: D4}
      victory:
        turn_limit: 6
        conditions:
          - {side: The Valley, destroys: King Orm}
          - {side: The Valley, breaks_at: 45%}
          - {side: The Drowned, breaks_at: 40%}
      inner_battles: *little-bell

endings:
  - name: The Tide Goes Out
    result: victory
    read_aloud: >-
      The bell swings, and says nothing. All across the sands the drowned lie down, with the sigh of people
      taking off their boots. When the sea comes back it is only water. In the spring the valley builds a true
      light on Gallows Head, and no one has to be asked twice to carry oil to it.
  - name: A Dry Inch
    result: victory
    read_aloud: >-
      At dawn the water stands one inch below the church step. It stays there for a long moment, like someone
      with one more thing to say, and then it goes down. The fields will be salt for seven years. There is a
      mark cut in the step now, and your names are under it.
  - name: The Old Bargain
    result: draw
    read_aloud: >-
      The tide turns with the gate still shut, and the king sends in his herald under a wet white flag. It is
      to be two pennies from now on. And every year they are to be brought by hand, all the way down, by one
      of you.
    notes: Ask the players who goes first.
  - name: Four Fathoms Down
    result: defeat
    read_aloud: >-
      The king is courteous in victory. Nobody is killed, exactly. You are given a boat, so that there will be
      someone to tell other valleys, and as you row out over Highwater you can see the lamps being lit.
    notes: The people can still be bought back. Orm has named no price, but he has not refused to.
