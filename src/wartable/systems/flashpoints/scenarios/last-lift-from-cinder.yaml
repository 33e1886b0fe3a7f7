format: 1
system: flashpoints
title: Last Lift from Cinder
pitch: >-
  The mining machines have reclassified the colony as ore. Nine thousand people need ninety minutes to ride
  the tether to orbit, and you are what stands in the way.
minutes: 180
suits: 4-10
without_the_party: >-
  The line holds against the first cutters. Then the Ladles wade out of the slag behind it, Long Agnes is
  taken apart, and Bucketwheel rolls over what is left. The defence breaks with the last cars still on the
  ground.
notes: >-
  Nothing in this battle is stock. Every unit, ability, terrain and flashpoint is made in the scenario, so
  open it up when you want to make your own.


  The colony wins by lasting to the end of turn 6. It loses if it breaks, or if the Anchor Crew falls.
  Announce each turn that another 1,500 people are safe. The last car has seats for the party, if they are
  near enough to catch it.


  The Foundry is not angry, and cannot be frightened. It is filling an order. Cutters grow by destroying
  machines, the Ladles cross the molten Pour, and a second climbs out of it in turn 3. The Night Shift's
  charges are the best answer to Bucketwheel, if anyone thinks to move them.
scale: {hex: 500 metres, turn: fifteen minutes}

map:
  hexes: pointy
  legend:
    '-': {name: regolith, look: sand, color: '#b9805e'}
    d: {name: deck plate, look: metal, tags: [powered]}
    A: {name: tether anchor, look: metal, color: '#4fb6c4', height: 1, tags: [powered]}
    H: {name: habitat, look: town, color: '#7fa9c0', slow: true, tags: [cover]}
    B: {name: blast wall, look: wall, impassable: true}
    t: {name: haul road, look: metal, color: '#b59a4a'}
    L: {name: slag channel, look: fire, impassable: true, tags: [molten]}
    s: {name: scrapfield, look: rubble, color: '#8d8f9c', slow: true, tags: [cover]}
    c: {name: crater rim, look: hill, color: '#a8674a', height: 1}
    v: {name: glass spires, look: peak, color: '#9a7fd0', impassable: true}
  grid: |
    v v - - - - - - L L - - c c - - v v
     v - H H B B - - L - - c - c - - - v
    - H H d d t t t t t t t t - - s s -
     - H d d d B - - L - - - t - - s d d
    - d d d d s - - L L - - - t - - d d
     - d A d d d - - L L - s - t t t d d
    - d d d d s - - c L - s s t - - d d
     - H d d d B - c L - - - t - - s s -
    - H H d d t t t t t t t t - c c - -
     v - H H B B - - L L - - - c - c - v
    v v - - - - - L L L - - - - c c v v
  labels:
    - {name: The Tether, at: B5}
    - {name: Dormitory Ring, at: C10}
    - {name: The Pour, at: I5}
    - {name: Foundry Nine, at: Q4}
    - {name: Paymaster Crater, at: O10}

abilities:
  - {name: Railgun, range: 3, power: -4, when: {combat: melee}}
  - {name: Dug In, power: 2, when: {standing_on: cover}}
  - {name: Shaped Charges, inflicts: 4, when: {against: heavy}}
  - {name: Jump Jets, crosses: [molten, blast wall], strides: any}
  - {name: Grid Tap, power: 2, when: {standing_on: powered}}
  - {name: Heat Shielded, crosses: molten}
  - {name: Salvage, gain: 2, when: {against: machine}}
  - {name: Arc Thrower, range: 2}
  - {name: Tracked, advance: true, strides: cover}

unit_types:
  - {name: marines, power: 8, speed: 2, abilities: [Dug In], emblem: shield}
  - {name: blasting crew, power: 6, speed: 2, abilities: [Dug In, Shaped Charges], emblem: flame}
  - {name: jump troops, power: 6, speed: 3, abilities: [Jump Jets], emblem: wing}
  - {name: cargo walkers, power: 8, speed: 2, abilities: [Grid Tap], tags: [machine], emblem: gear}
  - {name: mass driver, power: 6, speed: 1, abilities: [Railgun], tags: [machine], emblem: sights}
  - {name: cutter swarm, power: 6, speed: 3, abilities: [Salvage], emblem: claw}
  - {name: slag wader, power: 8, speed: 2, abilities: [Heat Shielded], emblem: wave}
  - {name: welder, power: 6, speed: 2, abilities: [Arc Thrower], emblem: star}
  - {name: excavator, power: 12, speed: 2, abilities: [Tracked], tags: [heavy], emblem: gear}

sides:
  - name: Cinder Colony
    party: true
    color: teal
    units:
      - name: Anchor Crew
        type: marines
        power: 6
        emblem: tower
        at: C6
        orders: hold
        notes: They keep the cars climbing. If they fall, nobody else goes up.
      - name: Port Security
        type: marines
        at: F3
        orders: hold
      - name: Night Shift
        type: blasting crew
        at: F9
        orders: hold
        notes: Miners, with everything that they were told never to take out of the pit.
      - name: Stevedores
        type: cargo walkers
        at: F6
        orders: guard F6
      - name: Rescue Flight
        type: jump troops
        at: D4
        orders: guard D5
      - name: Long Agnes
        type: mass driver
        at: F7
        orders: hold
        notes: Built to throw ore into orbit. She has been unbolted and pointed sideways.
  - name: The Foundry
    color: orange
    units:
      - name: Bucketwheel
        type: excavator
        at: M4
        orders: hunt Anchor Crew
        notes: Ninety metres of digging machine. It has classified the tether as ore.
      - name: Cutters A
        type: cutter swarm
        at: L3
        orders: advance
      - name: Cutters B
        type: cutter swarm
        at: M9
        orders: advance
      - name: Cutters C
        type: cutter swarm
        at: N6
        orders: wait until turn 2 then hunt Anchor Crew
      - name: Ladle One
        type: slag wader
        at: K5
        orders: advance
      - name: Seam Welders
        type: welder
        at: M8
        orders: advance
    flashpoints:
      - name: Lockout Tag
        combat: melee
        hook: >-
          Every machine on Cinder has a red handle that shuts it down for servicing. This one's is on its
          back, six metres up, between two things that spin.
        goal: Climb the machine, and pull the handle.
        rounds: 4
        success: It stops, chimes, and thanks you for working safely. The others queue up behind it.
        failure: It rolls over, the way a dog does to be rid of a flea.
        track: {successes: 4, failures: 3}
        foes:
          - {name: Ore crusher, role: brute, count: 1, notes: "It swings at whoever is climbing, and cannot reach its own back."}
          - {name: Grease drone, role: minion, count: 2, from_round: 2}
        notes: >-
          Three successes climb it, with a swinging arm to dodge between each. The fourth pulls the handle,
          which needs two people, or one and a lever.
      - name: Pressure Door
        combat: melee
        hook: >-
          They have cut into a shelter, and the air is leaving. Forty people inside are sharing twelve masks.
          The troops have stopped shooting to watch.
        goal: Hold the cutters off until the shelter is emptied.
        rounds: 4
        success: The last one out is carrying a cat. The troops turn back to their work with a will.
        failure: The banging stops. Nobody on the line says anything, or aims very well.
        win: hold
        foes:
          - {name: Snipper, role: minion}
          - {name: Plate cutter, from_round: 2}
          - {name: Door ram, role: brute, from_round: 3}
        notes: >-
          Each wave is heavier than the last. The gale drags everyone towards the hole. Patching it takes one
          PC out of the fight, and saves a round.
      - name: The Foreman
        hook: >-
          One drone carries no tools. It hangs back under a cluster of aerials, and whenever it blinks, all
          the others change their minds.
        goal: Bring down the relay.
        rounds: 3
        success: The machines fall back on their last good order, which was to tidy up.
        failure: It notes your methods, and sends them to all the rest.
        win: boss
        foes:
          - {name: The Foreman, role: boss, notes: "Its attacks are other machines, flung at whoever it blinks at."}
          - {name: Shield drone, count: 2}
        notes: >-
          It is quick and ten metres up, behind two shield drones. It must come within reach to inspect
          anything reported as an accident.
      - name: A Voice You Know
        hook: >-
          The squad channel clicks, and your commander orders everyone to fall back. She sounds just right.
          She is also standing next to you, with her mouth shut.
        goal: Find the tap, and get true orders to three squads.
        rounds: 3
        success: The squads pretend to fall back, and the machines drive into the crossfire.
        failure: Half of the line walks away, as ordered.
        danger: easy
        track: {successes: 4, failures: 3}
        foes:
          - {name: Line tapper, role: minion, count: 1, notes: It speaks in the voice of whoever spoke last.}
          - {name: Hunting welder, role: archer, count: 2, from_round: 2, notes: It shoots at runners.}
        notes: >-
          One success finds the tap, and one reaches each squad. Radios are useless. It takes runners, lamps,
          or something that the Foundry could never have overheard.
      - name: Change the Order
        hook: >-
          A wrecked hauler is still logged in. On its screen is the work order for all this, with a box at the
          bottom marked Amendments.
        goal: Keep the terminal alive, and get an amendment accepted.
        rounds: 5
        success: Every machine in the sector stops for a stock check.
        failure: The amendment is declined, and your position is attached to the reply.
        track: {successes: 3, failures: 3}
        foes:
          - {name: Repair drone, role: minion, notes: It goes for the terminal. Each round that one is left alone with it is a failure.}
          - {name: Reclaimer, role: brute, from_round: 3}
        notes: >-
          Three successes at hacking or at bureaucracy, while repair drones try to recycle the terminal. It
          refuses anything that lowers output.
      - name: Paint It for Orbit
        hook: >-
          The freighter overhead has no guns, but it has forty tonnes of ingots and a cargo door. The captain
          needs a beacon to aim at.
        goal: Fix the beacon to the biggest machine in sight, and run.
        rounds: 4
        success: A white line joins the sky to the ground. The sound arrives later.
        failure: A new crater, in a place that had enough of them.
        track: {successes: 3, failures: 3}
        foes:
          - {name: Magpie cutter, role: minion, notes: "It wants the beacon, and not the PCs."}
          - {name: Slag hauler, role: brute, count: 1, from_round: 2, notes: The biggest machine in sight.}
        notes: >-
          One success reaches the machine, one fixes the beacon, and one gets clear. It is magnetic and
          valuable, so the cutters try to carry it off. Anyone within fifty metres at the end is in the blast.
      - name: Open the Sluice
        once: true
        hook: >-
          The machines are crossing a dry casting bed. At its head is a gate, with a manual wheel, holding
          back a lake of slag.
        goal: Reach the wheel, and turn it.
        rounds: 4
        success: They go on walking for a surprisingly long time, getting shorter.
        failure: The gate sticks a hand's breadth open, and the slag runs towards your own side.
        danger: easy
        track: {successes: 3, failures: 3}
        foes:
          - {name: Gate welder, role: caster, count: 1, notes: It ignores the PCs until one of them touches the wheel.}
          - {name: Rivet drone, role: minion, count: 2, from_round: 3}
        notes: >-
          One success crosses the gap in the catwalk, and two turn the wheel. The heat does a Rivet drone's
          damage to everyone in each round, and the welder is busy sealing the gate.
      - name: The Copy
        hook: >-
          This one is new. It has two arms and two legs, it uses cover, and it has a scratch on its shoulder
          in the same place as yours.
        goal: Destroy the prototype before it reports.
        success: The Foundry marks the design a failure, and wastes ten minutes melting down the rest.
        failure: It goes into production.
        danger: hard
        win: boss
        foes:
          - {name: The Copy, role: boss, notes: It fights in the manner of the party's best fighter.}
        notes: It knows every trick that the PCs have used today, and no others.
      - name: The School Crawler
        once: true
        hook: >-
          A crawler full of children has thrown a track between the lines. Their teacher is on the open
          channel, calmly leading a song.
        goal: Get the crawler moving, or the children out.
        rounds: 5
        success: It lurches home, with faces at every window. The gunners have a clear field at last.
        failure: The unit leaves its cover to fetch them. It gets them all, and pays for it.
        track: {successes: 3, failures: 3}
        foes:
          - {name: Scrap cutter, role: minion, notes: "It takes the crawler apart, and fights only what is in the way."}
          - {name: Tow rig, role: brute, from_round: 3}
        notes: >-
          The repair takes three successes. On foot it takes two trips. The cutters want the crawler, and care
          nothing for what is inside.
      - name: Seats for the Guard
        hook: >-
          Somebody has done the sum. There are more people than seats, and the ones holding the line will be
          last in the queue. A corporal has started walking.
        goal: Give them a reason to stay, or a way to leave.
        success: The corporal spits, inside his helmet, and goes back to his gun.
        failure: They go in a body, and they take their weapons to the queue.
        track: {successes: 3, failures: 2}
        foes:
          - {name: Corporal Vance, role: minion, count: 1, notes: He will not shoot first. Striking him counts as a failure.}
          - {name: Walking trooper, role: minion, count: 3}
        notes: >-
          The sum is right, unless the company's bullion is left behind. The manager who can order that is on
          the radio, and in orbit.

events:
  - name: Something in the slag
    when: {turn: 3}
    read_aloud: The crust of the Pour lifts, cracks, and slides off the back of something that is standing up.
    arrive:
      - side: The Foundry
        name: Ladle Two
        type: slag wader
        at: I10
        orders: hunt Long Agnes
        notes: It has walked here along the bottom.

party:
  - {name: Pilot, load: mounted, at: E6}
  - {name: Engineer, load: light, at: E6}
  - {name: Medic, load: light, at: E5}
  - {name: Exo Trooper, load: encumbered, abilities: [Jump Jets], at: E5}

victory:
  turn_limit: 6
  conditions:
    - {side: Cinder Colony, survives_until: 6}
    - {side: Cinder Colony, breaks_at: 60%}
    - {side: The Foundry, destroys: Anchor Crew}

house_rules: {avoid_repeats: true}
