format: 1
system: flashpoints
title: Cannae, 216 BC
pitch: >-
  The largest army that Rome has ever raised is about to walk into Hannibal's trap, and the party is marching
  with it.
minutes: 210
suits: 2-6
without_the_party: >-
  The legions push Hannibal's centre back until his Libyans stand on both their flanks. Hasdrubal's horse
  clears the river bank, rides round behind them and shuts the ring. By dusk the consul Paullus and most of
  the army are dead.
notes: >-
  A summer morning in Apulia. Rome has about 86,000 men to Hannibal's 50,000, but fewer and worse horse, and
  has packed its foot so deep that they fight at -2 once they are in the dust. Rome's hope is to burst the
  centre before the ring closes.


  The units' orders play Hannibal for you. His centre gives ground in turns 2 and 3. In turn 4 the Libyans
  turn inwards, and Hasdrubal comes down on the rear. If the players see the trap and talk a consul out of it,
  move Rome as they say.


  There is a scene in almost every turn. For one evening, play four or five and leave the rest to the dice.
scale: {hex: 300 paces, turn: an hour}

map:
  hexes: pointy
  legend:
    o: ford
    w: fields
    s: {name: dust, like: sand}
    T: {name: ruined town, like: town, height: 1}
    c: {name: camp, like: town}
  grid: |
    w . ~ . c c . . . . . . . w w w . f
     . . o . . . . . . . . . . . w w . .
    . . ~ . . . . . . . . . . . . . . .
     m ~ . . . . . . . . . . . . . . . h
    m ~ . . . . . . . . . . . . . . . h
     . ~ . . . . . s s s . . . . . . h h
    . . ~ . . . . s s s s . . . . . h h
     f ~ . . . . s s s s s . . . . . h ^
    f ~ . . . . . s s s s . . . . f h h
     o . h h . . . . . . . . . . f h h ^
    ~ . h T h . . . . . . w w . f f h h
  labels:
    - {name: River Aufidus, at: B6}
    - {name: Cannae, at: D11}
    - {name: The lesser camp, at: E1}
    - {name: Olive groves, at: O11}

abilities:
  - {name: Javelins, range: 2, power: -2, when: {combat: melee}}
  - {name: Packed Tight, power: -2, when: {standing_on: dust}}
  - {name: Ride Down, inflicts: 4, when: {against: cavalry}}

unit_types:
  - {name: legion, power: 12, speed: 2, abilities: [Packed Tight], emblem: shield}
  - {name: allied foot, power: 10, speed: 2, abilities: [Packed Tight], emblem: shield}
  - {name: warband, power: 10, speed: 2, emblem: swords}
  - {name: veterans, power: 12, speed: 2, emblem: pikes}

sides:
  - name: Rome
    party: true
    color: red
    units:
      - name: Roman Horse
        type: cavalry
        power: 8
        at: E3
        orders: hold
        notes: The consul Paullus leads them, hemmed in between the river and the foot.
      - name: Right Allies
        type: allied foot
        at: H3
        orders: hunt Iberians until turn 4 then hold until turn 7 then advance
      - name: Servilius's Legions
        type: legion
        at: I3
        orders: hunt Hannibal's Centre until turn 4 then hold until turn 7 then advance
      - name: Minucius's Legions
        type: legion
        at: J3
        orders: hunt Hannibal's Centre until turn 4 then hold until turn 7 then advance
      - name: Left Allies
        type: allied foot
        at: K3
        orders: hunt Gauls until turn 4 then hold until turn 7 then advance
      - name: Allied Horse
        type: cavalry
        power: 8
        at: O3
        orders: hold until turn 5 then advance
        notes: Varro, who commands today, rides with them.
      - name: New Levies
        type: allied foot
        power: 8
        at: I2
        orders: wait until turn 2 then go to I7 until turn 5 then advance
        notes: Raised this spring, and never yet in a battle.
      - name: Triarii
        type: pikemen
        at: J2
        orders: wait until turn 2 then go to J6 until turn 5 then advance
        notes: The oldest soldiers, with long spears. Only they can face horse from the rear.
      - name: Velites
        power: 4
        speed: 2
        abilities: [Javelins]
        emblem: sights
        at: L3
        orders: wait until turn 2 then advance
  - name: Carthage
    color: purple
    units:
      - name: Hasdrubal's Horse
        type: cavalry
        power: 12
        abilities: [Overrun, Ride Down]
        at: E7
        orders: hunt Roman Horse until turn 3 then go to I2 until turn 4 then advance
        notes: Iberian and Gallic heavy horse. They are the lid of the box.
      - name: Left Libyans
        type: veterans
        at: F8
        orders: wait until turn 4 then advance
        notes: They wear Roman mail, taken at the Trebia and Trasimene.
      - name: Iberians
        type: warband
        at: H7
        orders: hold until turn 2 then give ground until turn 4 then advance
      - name: Hannibal's Centre
        type: warband
        power: 12
        emblem: crown
        at: I6
        orders: hold until turn 2 then give ground until turn 4 then advance
        notes: Hannibal and his brother Mago stand where the line is meant to bend.
      - name: Gauls
        type: warband
        emblem: axe
        at: K7
        orders: hold until turn 2 then give ground until turn 4 then advance
      - name: Right Libyans
        type: veterans
        at: L8
        orders: wait until turn 4 then advance
      - name: Numidians
        type: cavalry
        power: 8
        at: O7
        orders: wait until turn 2 then hunt Allied Horse
        notes: Light horse who ride without bridles. They need only keep Varro busy.
      - name: Balearic Slingers
        type: archers
        power: 4
        emblem: sights
        at: M7
        orders: hold
    dressing:
      - name: Enemy Champion
        title: The Man in the Gold Torc
        combat: melee
        hook: >-
          A Gaul, bare to the waist, walks out ahead of his line and sings the names of his fathers. Three
          legionaries have interrupted him so far. He is looking for a fourth.
        goal: Beat him in front of both armies.
        success: The song stops in the middle of a name. The torc would buy a farm.
        failure: He adds a verse about you, and his whole tribe comes in on the chorus.
        foes:
          - {name: The Gaul in the gold torc, role: boss, notes: He stops to finish a verse after each blow that lands.}
        notes: His long sword only cuts, so he needs room, and has none in a crush.
      - name: Defend the Breach
        title: A Gap Between the Maniples
        combat: melee
        hook: >-
          The ranks have drifted apart in the dust, and Iberians in white and crimson are already running for
          the gap. The second line is forty paces back.
        goal: Hold the gap until the second line comes up.
        success: Fresh shields slide in on either side of you, and lock.
        failure: The short Spanish swords get in among the unshielded sides, and go to work.
        foes:
          - {name: Iberian buckler-man, role: minion}
          - {name: Iberian swordsman, from_round: 2}
          - {name: Celtiberian chief's man, role: brute, from_round: 3}
        notes: >-
          The lightest arrive first, and the heaviest in round 3. Dropped shields can be piled into a wall.
      - name: Enemy Leader
        title: The Officer on the Grey Horse
        hook: >-
          One rider is not fighting. He is counting your standards, and each time he lifts his hand, another
          company turns towards your flank.
        goal: Reach him before he finishes counting, and kill him or drive him off.
        success: The companies wait for a signal that never comes, with their sides turned to you.
        failure: He nods to you, quite politely, and drops his hand.
        foes:
          - {name: The officer on the grey horse, role: boss, notes: "He rides off when bloodied, which is as good as a kill."}
          - {name: Punic shield-bearer}
        notes: >-
          Between them lie a dying horse and his guards. He is Mago, Hannibal's young brother, and is worth
          far more alive.
      - name: Morale Shaken
        title: No Room to Lift a Sword
        combat: melee
        hook: >-
          The rear ranks keep pushing and the front cannot move. A boy beside you has not been able to raise
          his arms for some time, and he has started to scream.
        goal: Make the rear ranks give ten paces, and steady the front.
        success: The crush eases. Men breathe, find their sword arms, and remember what they are for.
        failure: The scream spreads. Men go down unwounded, and do not come up.
        track: {successes: 2, failures: 2}
        foes:
          - {name: Gaul hacking at the crush, role: minion, count: 3, from_round: 2, notes: He picks on those who cannot lift their arms.}
        notes: >-
          Three tasks, of which two must succeed: get out over the shoulders, convince a deaf old centurion,
          and calm the boy.
      - name: Unexpected Tactics
        title: The Deserters
        once: true
        hook: >-
          Numidians who gave up their shields an hour ago were sent to sit in the rear. Now they are standing
          up, and they have swords under their tunics.
        goal: Raise the alarm, and turn the rear rank about.
        success: They meet a row of shields, and have none of their own.
        failure: They go for the backs of the knees. The unit never learns where it came from.
        foes:
          - {name: False deserter, role: minion, notes: "He has no shield, and cuts at the knees."}
          - {name: Numidian ringleaders, from_round: 2}
        notes: >-
          The tale is Roman, and may be a loser's excuse. The PCs see the first blades a round before the
          ringleaders rise. Each success turns a file about.
      - name: Push the Advantage
        title: They Are Giving Ground
        with: Hannibal's Centre
        combat: melee
        hook: >-
          The enemy steps back, and back again, a little too neatly. If they could be hurried just once, the
          retreat would stop being a plan.
        goal: Break through three ranks, to the man who is beating time.
        success: The drum stops. One man trips, ten fall over him, and the step becomes a run.
        failure: They open, let you in, and close. It is just what they were told to do.
        foes:
          - {name: Back-stepping Gaul, role: minion}
          - {name: Iberian of the second rank, from_round: 2}
          - {name: Drummer's guard, role: brute, from_round: 3}
        notes: >-
          One rank a round, each tougher than the last, and a success for each rank passed. A PC who outruns
          the others is surrounded.
      - name: Capture the Standard
        title: The Disc and Crescent
        hook: A gilded disc and crescent flashes over the dust. Men of five languages are steering by it.
        goal: Take it, and bring it back to your own line.
        success: With nothing to steer by, five nations set off in five directions.
        failure: It rises again with a Roman helmet hung on one horn.
        foes:
          - {name: Bearer of the crescent, role: boss}
          - {name: Priest of Tanit, role: caster, count: 1, notes: His blast is a pot of burning incense.}
          - {name: Temple guard, role: minion}
        notes: >-
          The priest takes it up if the bearer falls. The pole is twice a man's height, and takes both hands
          to carry.
      - name: Mark a Target
        title: The Last Javelins
        hook: >-
          The hot wind is full of grit, and the rear ranks cannot see what to throw at. A tribune hands you
          his red cloak, tied to a spear.
        goal: Plant the cloak in the thick of the enemy, and get clear before the volley.
        success: A thousand javelins come down on the red rag, and the enemy's line has a hole in it.
        failure: The last javelins in the legion stick harmlessly in Apulia.
        danger: easy
        foes:
          - {name: Dust-blind Gaul, role: minion}
          - {name: Libyan file-leader, from_round: 3, notes: "He knows what a red rag is for, and tries to throw it back."}
        notes: >-
          Nobody sees more than ten paces. The volley comes at the end of round 4, wherever the cloak is and
          whoever is holding it.
      - name: Recon Mission
        title: Whose Are Those Shields?
        hook: >-
          A column in Roman mail is moving about in the dust, where no Romans should be. The tribune wants
          somebody to go and listen to what language they speak.
        goal: Get close enough to hear them, and come back with the answer.
        success: Punic. The outer files have just time to face the right way.
        failure: The unit cheers its reinforcements, and opens its ranks to let them in.
        danger: easy
        foes:
          - {name: Balearic slinger, role: minion, count: 2}
          - {name: Libyans in Roman mail, from_round: 3, notes: He does not attack until a PC speaks.}
        notes: >-
          Two rounds out and two back, past slingers. The PCs' own gear is a perfect disguise until they
          speak. On a success, tell them Hannibal's plan.
      - name: Elite Guard
        title: The Men Who Crossed the Alps
        combat: melee
        hook: >-
          They are thin, silent and short of fingers, and they carry the shields of legions that they have
          already destroyed.
        goal: Stand in the front rank, and beat them.
        success: They step back. It is the first ground that they have given, unordered, since Spain.
        failure: They go through the unit like men doing a job, and pick out better shields as they pass.
        danger: hard
        foes:
          - {name: Alpine veterans}
        notes: >-
          They fight in pairs and never chase. Each PC has a legionary at their shoulder, who will take one
          blow for them.

party:
  - {name: Tribune, load: mounted, at: I2}
  - {name: Centurion, load: encumbered, at: J3}
  - {name: Scout, load: light, at: I2}
  - {name: Surgeon, load: light, at: I2}

victory:
  turn_limit: 14
  conditions:
    - {side: Rome, breaks_at: 75%}
    - {side: Carthage, breaks_at: 60%}

house_rules: {avoid_repeats: true}
