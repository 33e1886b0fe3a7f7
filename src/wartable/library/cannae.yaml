format: 1
system: flashpoints
title: Cannae, 216 BC
pitch: >-
  The largest army that Rome has ever raised is about to walk into Hannibal's trap, and the party is
  marching with it.
minutes: 180
without_the_party: >-
  The legions push Hannibal's centre back until his Libyans stand on both their flanks. Hasdrubal's horse
  clears the river bank, rides round behind them and shuts the ring. By dusk the consul Paullus and most
  of the army are dead.
notes: |
  A summer morning in Apulia. Rome has about 86,000 men to Hannibal's 50,000, but fewer and worse horse, and
  has packed its foot so deep that numbers count for little. Only a broken centre can save it.

  To play Hannibal: meet the legions with the Gauls and Iberians, and let them fall back whenever they are
  beaten. Keep the Libyans out until the legions have come level with them, then turn both inwards. Send
  Hasdrubal through the Roman Horse and on into the rear. The Numidians need only keep Varro busy.

  To move things along, march Rome south and Carthage north: the lines meet in the first turn.
scale: {hex: 300 paces, turn: half an hour}

map:
  hexes: pointy
  shifted: even
  legend:
    o: ford
    w: fields
    T: {name: ruined town, like: town, height: 1}
    c: {name: camp, like: town}
  grid: |
    . . ~ . c . . . . . . w w . .
     . . o . . . . . . . . w . . .
    . . ~ . . . . . . . . . . . .
     . ~ . . . . . . . . . . . . .
    m ~ . . . . . . . . . . . . .
     . ~ . . . . . . . . . . . . h
    . . ~ . . . . . . . . . . . h
     . ~ . . . . . . . . . . . h h
    . ~ . . . . . . . . . . . . h
     o . . . . . . . . . . . f h h
    ~ h T h . . . . . . . f f h h
  labels:
    - {name: River Aufidus, at: B6}
    - {name: Cannae, at: C11}
    - {name: The lesser camp, at: E1}

abilities:
  - {name: Javelins, range: 2, power: -2, when: {combat: melee}}

unit_types:
  - {name: legion, power: 8, speed: 2, emblem: shield}
  - {name: allied foot, power: 6, speed: 2, emblem: shield}
  - {name: warband, power: 6, speed: 2, emblem: swords}
  - {name: veterans, power: 10, speed: 2, emblem: pikes}

sides:
  - name: Rome
    party: true
    color: red
    units:
      - {name: Roman Horse, type: cavalry, power: 4, at: C4, notes: "Paullus leads them, hemmed in between the river and the foot."}
      - {name: Right Allies, type: allied foot, at: F4}
      - {name: Servilius's Legions, type: legion, at: G4}
      - {name: Minucius's Legions, type: legion, at: H4}
      - {name: Left Allies, type: allied foot, at: I4}
      - {name: Allied Horse, type: cavalry, at: L4, notes: "Varro, who commands today, rides with them."}
      - {name: New Levies, type: allied foot, at: G3, notes: "Raised this spring, and never yet in a battle."}
      - {name: Triarii, type: pikemen, at: H3, notes: "The oldest soldiers, with long spears. Only they can face horse from the rear."}
      - {name: Velites, power: 4, speed: 2, abilities: [Javelins], at: J4}
    dressing:
      - name: Enemy Champion
        title: The First Centurion
        hook: A grey centurion steps over the dead with his shield held low. He has done this for twenty summers.
      - name: Capture the Standard
        title: The Maniple's Standard
        hook: A pole hung with bronze discs dips and rises above the shields, and the ranks dress themselves by it.
      - name: Elite Guard
        title: The Consul's Picked Men
        hook: The best of the allies, chosen to march at the consul's side, come up at a steady walk.
  - name: Carthage
    color: purple
    units:
      - {name: Hasdrubal's Horse, type: cavalry, power: 10, abilities: [overrun], at: C8, notes: Iberian and Gallic heavy horse. They are the hammer.}
      - {name: Left Libyans, type: veterans, at: E9, notes: "They wear Roman mail, taken at the Trebia and Trasimene."}
      - {name: Iberians, type: warband, at: F8}
      - {name: Hannibal's Centre, type: warband, power: 8, emblem: crown, at: H7, notes: Hannibal and his brother Mago stand where the line is meant to bend.}
      - {name: Gauls, type: warband, at: I8}
      - {name: Right Libyans, type: veterans, at: K9}
      - {name: Numidians, type: cavalry, at: L8, notes: Light horse who ride without bridles. They sting and wheel away.}
      - {name: Balearic Slingers, type: archers, power: 4, emblem: sights, at: J8}
    dressing:
      - name: Enemy Champion
        title: The Man in the Gold Torc
        hook: >-
          A Gaul, bare to the waist, walks out ahead of his line and sings the names of his fathers. Three
          legionaries have interrupted him so far. He is looking for a fourth.
        notes: One foe who is a fair match for the party. His long sword only cuts, so he needs room, and has none in a crush.
      - name: Defend the Breach
        title: A Gap Between the Maniples
        hook: >-
          The ranks have drifted apart in the dust, and Iberians in white and crimson are already running
          for the gap. The second line is forty paces back.
      - name: Enemy Leader
        title: The Officer on the Grey Horse
        hook: >-
          One rider is not fighting. He is counting your standards, and each time he lifts his hand, another
          company turns towards your flank.
      - name: Morale Shaken
        title: No Room to Lift a Sword
        hook: >-
          The rear ranks keep pushing and the front cannot move. A boy beside you has not been able to raise
          his arms for some time, and he has started to scream.
      - name: Unexpected Tactics
        title: The Deserters
        hook: >-
          Numidians who gave up their shields an hour ago were sent to sit in the rear. Now they are standing
          up, and they have swords under their tunics.
        notes: The tale is Livy's, and may be a loser's excuse. Let the PCs spot the first blade a round before the rest come out.
      - name: Push the Advantage
        title: They Are Giving Ground
        hook: >-
          The enemy steps back, and back again, a little too neatly. If they could be hurried just once, the
          retreat would stop being a plan.
      - name: Capture the Standard
        title: The Disc and Crescent
        hook: A gilded disc and crescent flashes over the dust. Men of five languages are steering by it.
      - name: Mark a Target
        title: The Last Javelins
        hook: >-
          The hot wind is full of grit, and the rear ranks cannot see what to throw at. A tribune hands you
          his red cloak, tied to a spear.
        goal: Plant the cloak in the thick of the enemy, and get clear before the volley.
        success: A thousand javelins come down on the red rag, and the enemy's line has a hole in it.
      - name: Recon Mission
        title: Whose Are Those Shields?
        hook: >-
          A column in Roman mail is standing quite still, out on the flank, where no Romans should be. The
          tribune wants somebody to go and listen to what language they speak.
      - name: Elite Guard
        title: The Men Who Crossed the Alps
        hook: >-
          They are thin, silent and short of fingers, and they carry the shields of legions that they have
          already destroyed.

party:
  - {name: Tribune, load: mounted, at: G3}
  - {name: Centurion, load: encumbered, at: G4}
  - {name: Scout, load: light, at: G3}
  - {name: Surgeon, load: light, at: G3}

victory:
  turn_limit: 12
  conditions:
    - {side: Rome, breaks_at: 50%}
    - {side: Carthage, breaks_at: 45%}
