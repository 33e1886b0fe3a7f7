format: 1
system: flashpoints
title: Hastings, 1066
pitch: >-
  One shield wall, one hill, one October day. Keep King Harold alive until dusk, and stop his army from
  chasing men who are only pretending to run.
minutes: 210
suits: 2-6
without_the_party: >-
  The wall throws back the first assault. Then the Norman wings turn and run, and the fyrd at each end of the
  line pours down after them, to be ridden over on the flat. The knights come up through the gaps, and Harold
  dies under his banner with the light going.
notes: >-
  Three weeks ago this army destroyed the King of Norway, 250 miles to the north. It has no horse and few
  bows, but more men are on the road from London, so it need only last until the end of turn 7. The battle
  ends at once if Harold or William falls.


  The units' orders follow the day. The Normans climb the hill in turns 1 and 2, their wings run in turn 3,
  and from turn 5 the knights go for the king. Nothing makes the fyrd follow but its temper: if the PCs find a
  way to hold it back, change its orders to hold.


  Shooting has no flashpoints here, so the scenes are all on the wall. Play four or five.
scale: {hex: 100 paces, turn: a little over an hour}

map:
  hexes: pointy
  legend:
    r: road
    w: fields
    R: {name: ridge road, like: road, height: 1}
  grid: |
    f f f f f f . . r . . f f f f f f f
     f f f f . h h h R h h . f f f f f f
    f f f f f h h h h R h h f f . f f f
     f . . f f h h h h h h h f f . . f f
    f . . . m . . . r . . . . m . . . f
     m . . . . . . . r . . . . . . . m f
    ~ m m . . . . . . r . . . . . . m m
     ~ ~ m . . . . . . r . . . . . . . m
    m ~ m . . . . . . . r . . . . . . .
     m ~ . w w . . . . . r . . h h . . .
    f ~ w w w . . . . . . r h h h h . f
  labels:
    - {name: Senlac ridge, at: L2}
    - {name: The hoar apple tree, at: F2}
    - {name: To London, at: I1}
    - {name: Telham Hill, at: O11}
    - {name: Asten Brook, at: B9}
    - {name: The Malfosse, at: P2}

abilities:
  - {name: Shield Wall, power: 2, when: {combat: shooting, standing_on: [hill, ridge road]}}
  - {name: Ride Down, inflicts: 4, when: {enemy_on: [open, road, fields, marsh]}}

unit_types:
  - {name: housecarls, power: 10, speed: 1, abilities: [Shield Wall], emblem: axe}
  - {name: fyrd, power: 6, speed: 2, abilities: [Shield Wall], emblem: shield}
  - {name: knights, power: 10, speed: 3, abilities: [Charge, Ride Down], tags: [cavalry], emblem: horse}
  - {name: spearmen, power: 8, speed: 2, emblem: pikes}

sides:
  - name: England
    party: true
    color: red
    units:
      - name: Sussex Fyrd
        type: fyrd
        power: 8
        at: G4
        orders: hold until turn 3 then hunt Bretons
        notes: Their farms have been burning for two weeks. They will chase anyone who runs.
      - name: Gyrth's Housecarls
        type: housecarls
        at: H4
        orders: hold
      - name: London Fyrd
        type: fyrd
        power: 8
        at: I4
        orders: hold
      - name: Leofwine's Housecarls
        type: housecarls
        at: J4
        orders: hold
      - name: Kentish Fyrd
        type: fyrd
        power: 8
        at: K4
        orders: hold until turn 3 then hunt Flemings
        notes: They claim the right to strike the first blow, and are sore at being told to stand.
      - name: King Harold
        type: housecarls
        emblem: crown
        at: J3
        orders: hold
        notes: He stands under two banners, the Dragon of Wessex and the Fighting Man.
  - name: Normandy
    color: blue
    units:
      - name: Bretons
        type: knights
        power: 8
        at: F8
        orders: hunt Sussex Fyrd until turn 3 then go to E7 until turn 4 then advance
        notes: Their first flight is real. The duke notices what it does to the English.
      - name: Norman Foot
        type: spearmen
        at: I8
      - name: Flemings
        type: spearmen
        emblem: swords
        at: L8
        orders: hunt Kentish Fyrd until turn 3 then go to M7 until turn 4 then advance
      - name: Archers
        type: archers
        at: H8
        orders: advance until turn 5 then hunt King Harold
      - name: Odo's Knights
        type: knights
        at: G10
        orders: wait until turn 3 then guard F7 until turn 5 then advance
        notes: The duke's half-brother, a bishop, rallies the young men with a club.
      - name: Eustace's Knights
        type: knights
        at: L10
        orders: wait until turn 3 then advance until turn 5 then hunt King Harold
      - name: Duke William
        type: knights
        power: 12
        emblem: crown
        at: J10
        orders: wait until turn 3 then advance until turn 5 then hunt King Harold
    dressing:
      - name: Enemy Champion
        title: The Juggler
        once: true
        combat: melee
        hook: >-
          A Norman rides out alone, singing of Roland, and throws his sword in the air and catches it. Then he
          kills a man with it, and throws it up again.
        goal: Unhorse him and finish the song.
        success: >-
          The sword comes down with nobody under it. The wall beats its shields and barks: Out! Out! Out!
        failure: He rides the length of the line with a thegn's head, and the knights come on laughing.
        foes:
          - {name: Taillefer, role: boss, notes: "On foot he is only a minstrel, and does half damage."}
        notes: Every second round his sword is in the air, and anyone can catch it.
      - name: Defend the Breach
        title: A Horse in the Wall
        combat: melee
        hook: >-
          A dying warhorse goes through the shields like a falling tree. Behind it is a gap as wide as a barn
          door, and the next riders have seen it.
        goal: Hold the gap until the dead are dragged clear and the shields close.
        success: The wall knits behind you, with the horse for a rampart.
        failure: Three knights get inside, and strike at the backs of men who dare not turn round.
        foes:
          - {name: Norman on a blown horse}
          - {name: Norman spearman, role: minion, from_round: 2}
          - {name: Knight on a fresh horse, role: brute, from_round: 3}
        notes: They come uphill, a few at a time. The fallen horse is good cover, and is still kicking.
      - name: Enemy Leader
        title: The Bishop with the Club
        with: Odo's Knights
        hook: >-
          A stout man in mail is beating runaways back into the fight with a club, and blessing them as they
          go. There is a gap behind him where his guards should be.
        goal: Get down the slope to him, and put him to flight or in the mud.
        success: A cry goes up that the bishop is dead, and then that the duke is. Nobody stays to ask.
        failure: >-
          He points the club at you, and everyone he has just frightened is glad to have someone to take it
          out on.
        foes:
          - {name: Bishop Odo, role: boss, notes: "He may not shed blood, hence the club. He bolts when bloodied."}
          - {name: Bishop's squire, role: minion, count: 2}
        notes: >-
          This is Odo of Bayeux. Two squires and a ditch are in the way. Getting back up the hill is a problem
          of its own.
      - name: Morale Shaken
        title: They're Running!
        hook: >-
          The Normans have turned their backs, and all along the line farmers are stepping out after them. You
          can see that the runaways have kept hold of their lances.
        goal: Keep these men on the hill.
        success: >-
          They stay, cursing you. At the foot of the slope the beaten enemy wheels round in perfect order, and
          the cursing stops.
        failure: They run past you, cheering. You watch what happens from above.
        track: {successes: 2, failures: 2}
        foes:
          - {name: Hot-headed boy, role: minion, count: 1, notes: A hand on his collar will do.}
          - {name: Burnt-out farmer, role: minion, count: 1, notes: "He wants a Norman, and will take a promise of one."}
          - {name: Proud thegn, role: minion, count: 1, notes: "He cannot be ordered, but he can be asked for advice."}
        notes: >-
          The three ringleaders are English, and the thegn outranks the PCs. Each one stopped, by any means,
          is a success.
      - name: Unexpected Tactics
        title: Arrows from Above
        hook: >-
          All day the arrows have thudded into shields. This time the archers lean back, and the sound comes
          from straight overhead, just as the enemy charges.
        goal: Get the rear ranks' shields up, while the front rank keeps its own down.
        success: The arrows rattle on a roof, and the charge meets a wall.
        failure: Everyone looks up.
        track: {successes: 4, failures: 3}
        foes:
          - {name: Charging Norman, role: minion, from_round: 2}
          - {name: Knight behind the volley, from_round: 3}
        notes: >-
          Each success gets one file's shields up. Whoever ends a round without cover takes a Charging
          Norman's damage from the arrows.
      - name: Push the Advantage
        title: The Evil Ditch
        combat: melee
        hook: >-
          Long grass hides a gully here, and a score of riders have just found it. They are a heap of legs and
          mail, and their friends are reining in on the brink.
        goal: Lead a rush across the ditch, and be back before they re-form.
        success: The axes rise and fall. The Normans will still be naming this place in a hundred years.
        failure: You are on the wrong side of the ditch when the second squadron arrives.
        foes:
          - {name: Thrown rider, role: minion, notes: He spends his first round getting up.}
          - {name: Knight on his feet}
          - {name: Rider of the second squadron, role: brute, from_round: 4}
        notes: >-
          One success crosses the slippery banks, one breaks the knights, and one gets everybody back. A local
          shepherd knows the one firm crossing.
      - name: Capture the Standard
        title: The Pope's Banner
        once: true
        hook: >-
          They carry a white banner with a gold cross, and say that the Pope sent it. Some of your men have
          heard this, and are wondering whether they are damned.
        goal: Take the banner up the hill.
        success: God has evidently changed sides. Both armies feel it.
        failure: It passes through your hands and is not even torn. Men cross themselves.
        foes:
          - {name: Turstin the White, role: boss, notes: Two better men refused to carry it. He will not let go.}
          - {name: Greybeard of the banner}
        notes: >-
          A young knight carries it, with older ones round him. No Norman will risk a blow that might cut the
          cloth.
      - name: Mark a Target
        title: Stones Tied to Sticks
        hook: >-
          The rear ranks have a heap of hatchets, and stones lashed to sticks, but cannot see over the front.
          A thegn gives you his hunting horn. They will throw at the sound.
        goal: Blow the horn where the enemy is thickest, and get out from under.
        success: The sky fills with farmyard iron. Horses will not face it twice.
        failure: It all lands on the front rank's own toes, and there is no more.
        danger: easy
        foes:
          - {name: Norman stripping the dead, role: minion}
          - {name: Sergeant who knows that horn, from_round: 3}
        notes: Crawl out among the dead, or borrow a Norman helmet. The throw comes one round after the horn.
      - name: Recon Mission
        title: Behind the Sandy Knoll
        hook: >-
          Riders keep going behind that knoll, and fewer come out. The earl would like to know what they are
          doing there, before they do it to him.
        goal: Count them, learn where they will strike, and get back.
        success: >-
          When the charge comes out of the dead ground, the best axes in England are standing just there.
        failure: The charge falls on the oldest men with the worst shields.
        danger: easy
        foes:
          - {name: Groom with spare horses, role: minion, count: 2, notes: "He shouts, and does not fight."}
          - {name: Breton outriders, role: archer, from_round: 4, notes: "He throws javelins, and will not follow into the marsh."}
        notes: >-
          Marsh on one side, and grooms with spare horses on the other. On a success, tell the players the
          Normans' orders for the next turn.
      - name: Elite Guard
        title: The Duke's Household
        with: Duke William
        combat: melee
        hook: >-
          These ride knee to knee, on horses worth a village each. They have not thrown a spear all day. They
          have been saved for this.
        goal: Stand with the housecarls, and stop the charge.
        success: >-
          A long axe takes horse and rider at one blow, and the rest discover that they are needed elsewhere.
        failure: They go in at a canter and come out at the back.
        danger: hard
        foes:
          - {name: Household knights}
        notes: >-
          The first round is the worst: after it the riders have no room. Each PC has a housecarl at their
          shoulder, who will take one blow for them.

party:
  - {name: Thegn, load: encumbered, at: I4}
  - {name: King's Messenger, load: mounted, at: J3}
  - {name: Huntress, load: light, at: I4}
  - {name: Monk, load: light, at: J3}

victory:
  turn_limit: 7
  conditions:
    - {side: England, survives_until: 7}
    - {side: England, destroys: Duke William}
    - {side: Normandy, destroys: King Harold}
    - {side: Normandy, breaks_at: 60%}

house_rules: {avoid_repeats: true, ranged_flashpoints: false}
