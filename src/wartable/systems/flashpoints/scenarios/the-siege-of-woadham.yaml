format: 1
system: flashpoints
title: The Siege of Woadham
pitch: >-
  The Lord Censor has outlawed colour, and one town of dyers has said no. He has a ram, ladders and a
  catapult. You have a wall, and a promise of help by evening.
minutes: 180
suits: 3-8
without_the_party: >-
  The ladders go up on both sides, and the apprentices ride out at the catapult and take too long about it.
  The gate gives way soon after. The Countess is as good as her word, and fights her way up in time to see
  the guildhall being whitewashed.
notes: >-
  Woadham wins by holding the guildhall at the end of turn 6, or by breaking the Grey Host. It loses if it breaks, or if the
  Aldermen fall.


  Only the two companies with ladders can get at the troops on the wall. The rest must wait for the ram, so
  every turn that the gate stands is a turn in which half of the enemy does nothing. Show the players that.


  They know when the Countess is due, and see the turns counted down. The sortie goes in turn 2: if they would
  like to choose the moment, or to go with it, put it off and bring it on when they say. They do not know that
  the Pressed Weavers are looking for an excuse.
scale: {hex: 60 paces, turn: an hour}

map:
  legend:
    R: rampart
    P: {name: postern, like: rampart}
    r: road
    T: {name: streets, like: town, slow: false}
    G: {name: guildhall, like: town, slow: false, color: '#c9a23f'}
    w: {name: woad fields, like: fields, color: '#7f9cc9'}
    d: {name: spilt dye, like: marsh, color: '#3f55b5'}
  grid: |
    ~ # # # # # . . f f f . r . f f
    ~ T T . T R . . . f . . r . . f
    ~ T . . . R . . w w . . r . . .
    ~ T T . T R . . . w . . r . h .
    ~ T G r r r r r r r r r r r r r
    ~ T T . T R . . . . . . . . h .
    ~ T . . . R . . . h . w w . . .
    ~ T T T . P . . . . . w w . . f
    ~ # # # # # m m . . . . . f f f
  labels:
    - {name: The guildhall, at: C5}
    - {name: The north wall, at: D1}
    - {name: The dye yards, at: C8}
    - {name: Tenter Hill, at: J7}
    - {name: To the Countess, at: M1}

unit_types:
  - {name: townsfolk, power: 8, speed: 2, emblem: shield}
  - {name: stormers, power: 10, speed: 2, abilities: [Ladders], emblem: axe}

sides:
  - name: Woadham
    party: true
    garrison: true
    color: blue
    units:
      - name: The Peacock Gate
        type: gate
        at: F5
        notes: Oak, iron and eleven coats of paint, the last of them put on this week.
      - name: Aldermen
        power: 8
        speed: 1
        emblem: crown
        at: C5
        orders: hold
        notes: In full scarlet. While they sit, the town has not surrendered.
      - name: Town Watch
        type: pikemen
        power: 8
        at: E5
        orders: guard E5
      - name: Fullers
        type: townsfolk
        at: F3
        orders: guard F3
      - name: Vatmen
        type: townsfolk
        at: F6
        orders: guard F6
        notes: Blue to the elbow, and armed with the poles that they stir with.
      - name: Guild Crossbows
        type: archers
        at: F4
        orders: hold
      - name: Apprentices
        type: cavalry
        power: 8
        at: E8
        orders: hold
        notes: On their masters' cart horses, with a pot of coals each.
  - name: The Grey Host
    color: grey
    units:
      - name: The Lord Censor
        power: 12
        speed: 2
        emblem: crown
        at: K5
        orders: guard J5
        notes: He is not cruel. He has simply noticed that people are calmer when there is nothing to look at.
      - name: Plain Speaking
        type: ram
        power: 8
        at: H5
        notes: A ship's keel, under a roof of wet hides.
      - name: Long Sermon
        type: catapult
        at: J7
        orders: hold
      - name: Penitents
        type: stormers
        at: J2
        orders: hunt Fullers
      - name: Barefoot Brothers
        type: stormers
        at: J8
        orders: hunt Vatmen
      - name: Ashen Guard
        type: pikemen
        power: 10
        at: J5
        orders: guard I4
      - name: Pressed Weavers
        type: archers
        at: K3
        orders: advance
        notes: From the last town, which gave in. They have cousins on the wall.
    flashpoints:
      - name: The Man Who Calls the Stroke
        with: Plain Speaking
        combat: melee
        hook: >-
          Under the wet hides, forty men are swinging a ship's keel in time to a psalm. One enormous voice
          gives out each line. At the end of every verse, paint falls off the inside of the gate.
        goal: Get in under the roof, and silence the precentor.
        success: They lose their place. Half swing and half do not, and the keel jumps its chains.
        failure: They reach the amen, and a bar as thick as your waist cracks across.
        danger: hard
        win: boss
        foes:
          - {name: The Precentor, role: boss, notes: "He does not stop singing, and strikes on the beat."}
          - {name: Ram-hauler, role: minion}
        notes: >-
          The way down is by the wool hoist. The keel swings at the end of each round, and knocks flat whoever
          is in the middle. A PC who sings a different tune loudly enough costs the haulers their turn.
      - name: Ladders!
        at: [F2, F3, F4, F6, F7, F8]
        combat: melee
        hook: >-
          Two hooks come over the parapet, quite gently, and then two more. The woman beside you looks down,
          says that there are rather a lot of them, and asks whether you would hold her baby.
        goal: Throw down three ladders before the wall is lost.
        rounds: 4
        success: The last one stands straight up for a long moment, full of men, and then goes over.
        failure: There is grey on the wall walk, and it is spreading both ways.
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: Climbing penitent, role: minion}
          - {name: Brother with a flail, from_round: 2}
        notes: >-
          Each success is a ladder. An empty one goes over easily, and is put back. A full one needs two
          people, or a vat pole, and stays down. Somebody still has the baby.
      - name: Burn the Long Sermon
        with: Long Sermon
        combat: melee
        hook: >-
          Close to, it is as tall as a church, and the arm is already wound down. The apprentices have got
          here with one pot of coals still alight, and they are all looking at you.
        goal: Set fire to the ropes, and get back on a horse.
        rounds: 4
        success: A skein burns through, and the arm comes round sideways through its own crew.
        failure: The coals hiss out in the grass, a long way from the wall.
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: Master of the engine, count: 1, notes: He would rather be stabbed than see it scratched.}
          - {name: Winch hand, role: minion}
          - {name: Camp provost, from_round: 3}
        notes: >-
          One success gets past the crew, one strips the wet hides, and one lights the ropes. Anyone who sits
          in the sling can be home in a moment. Do not suggest it, and do not forbid it.
      - name: A Reasonable Man
        with: The Lord Censor
        combat: melee
        hook: >-
          He has a tired, kind face, and no helmet. Wherever he steps, the colour goes out of the ground. He
          looks at what you are wearing, and asks whether it has ever made you happy.
        goal: Beat him, or make him see something beautiful.
        success: He is helped away with a blue handprint on his cheek. He keeps touching it.
        failure: You find that you cannot remember what red was for. Nor can the troops behind you.
        danger: hard
        win: boss
        foes:
          - {name: The Lord Censor, role: boss, notes: Each hit drains the colour from one thing that its victim carries.}
          - {name: Clerk with a whitewash brush, role: minion, count: 2}
        notes: >-
          He loses his next attack whenever a PC shows him something bright and says truly why they keep it.
          The same thing does not work twice.
      - name: The Second-Best Vat
        hook: >-
          Six hundred gallons of boiling crimson are coming up the street on rollers. The dyer in charge says
          that it will go wherever you like, so long as that is downhill and you decide now.
        goal: Steer the vat to where the enemy is thickest, and tip it.
        rounds: 4
        success: Those who can still run are now illegal, and their own side will not let them back in line.
        failure: It gets away from you, and your own front rank has to jump for it.
        danger: easy
        track: {successes: 3, failures: 2}
        win: track
        foes:
          - {name: Grey skirmisher, role: minion}
          - {name: Grey slinger, role: archer, from_round: 2}
        notes: >-
          A corner, a flight of steps, and the tipping. It takes two PCs to steer, and they cannot fight while
          they do.
        once: true
      - name: The Amnesty
        hook: >-
          A herald has left a heap of grey smocks where everyone can see it. Whoever is wearing one at sunset
          will be spared. Nobody has touched it, but it is smaller than it was.
        goal: Find out who has taken them, and talk them round.
        success: The smocks go into the vat, and are run up on poles in six colours.
        failure: When the next push comes, a third of the unit is suddenly hard to see.
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: Soft-spoken herald, role: minion, count: 1, notes: "He is under a flag of truce, and knows everyone's name."}
          - {name: Herald's usher, role: minion, count: 2, from_round: 3}
        notes: >-
          They are a widow, a boy and the unit's own sergeant, each with a good reason. Shaming anyone in
          public is a failure. So is hitting the herald.
      - name: The Inspector of Hems
        combat: melee
        hook: >-
          She carries a pair of shears four feet long, and a book of what is allowed. She has been through
          three ranks already, and has not left a ribbon or a finger behind her.
        goal: Stop her.
        success: The shears are nailed up over a shop door. Her followers look at their own hems, and shuffle.
        failure: She snips the unit's banner from its pole, folds it, and writes a receipt.
        danger: hard
        win: boss
        foes:
          - {name: The Inspector of Hems, role: boss, notes: She always goes for whoever is most brightly dressed.}
        notes: >-
          She can be led anywhere by a yard of yellow silk. There are wet cloths, open vats and a long drop
          within a few paces.
      - name: Fire in the Drying Lofts
        hook: >-
          Something burning has gone in at a loft window, where a mile of oiled wool is hanging. The children
          were put up there to be safe. Every parent in the unit has turned round.
        goal: Get the children down, so that the troops will face the front.
        rounds: 5
        success: They come down a bolt of green broadcloth one after another, and ask to go again.
        failure: The unit goes to do it instead, and the enemy is not so rude as to wait.
        danger: easy
        track: {successes: 4, failures: 3}
        win: track
        foes:
          - {name: Grey fire-raiser, role: minion, count: 3, notes: He did not know about the children. Told of them he may help.}
        notes: >-
          Smoke, a burnt stair, a jammed shutter, and one child who has gone back for a cat. The children get
          out either way: what is at stake is who has to leave the fight.
        once: true
      - name: Up the Drain
        combat: melee
        hook: >-
          Five men have come round behind you, one of them orange and the rest violet. They have crawled all
          the way up the dye works' drain, and they are in no mood to be laughed at.
        goal: Hold the mouth of the drain until the sluice is opened.
        rounds: 3
        success: There is a long gurgle, going away.
        failure: They keep coming, in every shade, and the unit has to fight both ways.
        win: hold
        foes:
          - {name: Dripping sapper, count: 5}
          - {name: Half-drowned novice, role: minion, from_round: 2}
        notes: >-
          The stones are as slick as soap. A PC who runs to help with the sluice shortens the clock by a
          round, and leaves the others to it.
      - name: The Blank Banner
        hook: >-
          Their standard is a square of nothing at all. It is restful to look at. Some of your people have
          been looking at it for quite a while, and have let their weapons sink.
        goal: Take it, or put a mark on it.
        success: One thrown rag does it. Now it is only a dirty sheet, and both armies can see that.
        failure: The unit stands and gazes, like cattle at a gate.
        win: boss
        foes:
          - {name: Blindfolded ensign, role: boss, carries_over: false, notes: He fights by ear.}
          - {name: Banner warden}
        notes: >-
          Whoever starts a round facing it must resist, or do nothing. Any stain ends that, but it is furled
          against missiles until a warden is down.
      - name: The Quiet Company
        combat: melee
        hook: >-
          They have felt on their boots and rags round their buckles, and they have taken a vow. The first that
          you know of them is that the noise on your left has stopped.
        goal: Stand with the townsfolk, and turn them back.
        success: One of them swears, loudly. The rest look at him, and the heart goes out of them.
        failure: The quiet moves on down the line.
        danger: hard
        win: half
        foes:
          - {name: Silent veterans}
        notes: >-
          They steer by hand signs, so smoke, flour or a dropped awning leaves them leaderless for a round.
          They draw off when half are down.
      - name: The Man with the Little Flags
        hook: >-
          The enemy's shots have begun to land just where they hurt. Somebody on a roof behind you is hanging
          out washing, in the middle of a siege, one piece at a time.
        goal: Catch the spy, and send a signal of your own.
        rounds: 5
        success: Two shirts and a stocking bring the next volley down on the enemy's own front rank.
        failure: He pegs out a nightcap, and it all comes down on your captain.
        danger: easy
        track: {successes: 4, failures: 3}
        win: track
        foes:
          - {name: The lodger, count: 1, notes: "He runs, and fights only when he is out of roof."}
          - {name: Hired lookout, role: minion, count: 2}
        notes: >-
          Three successes cross the roofs, and the fourth reads his code. It is written on his cuff.
        once: true

events:
  - name: The sortie
    when: {turn: 2}
    read_aloud: >-
      The postern bangs open, and sixty apprentices go out on cart horses, in every colour that the law
      forbids.
    orders: [{who: Apprentices, orders: hunt Long Sermon}]
  - name: The gate gives way
    when: {destroyed: The Peacock Gate}
    read_aloud: >-
      The painted doors lie flat in the street. The dyers knock the bungs out of every vat on the hill, and the
      Lord Censor walks in up to his ankles in blue.
    terrain: [{at: [D5, E5], becomes: spilt dye}]
    orders:
      - {who: [The Lord Censor, Ashen Guard, Penitents, Barefoot Brothers], orders: hunt Aldermen}
      - {who: Plain Speaking, orders: go to H6}
  - name: The weavers change their coats
    when: {destroyed: Long Sermon}
    read_aloud: >-
      The weavers watch the catapult burn. Then they take off their grey coats, and put them on again inside
      out. The linings are yellow.
    turncoats: [{who: Pressed Weavers, to: Woadham}]
  - name: The Countess comes
    when: {turn: 4}
    known: true
    read_aloud: Something is coming down the north road, and even at this distance it hurts the eyes.
    arrive:
      - side: Woadham
        name: The Countess's Lances
        type: cavalry
        power: 8
        at: M1
        orders: hunt The Lord Censor
        notes: She owes the town for eleven years of gowns, and this is cheaper.

party:
  - {name: Sergeant, load: encumbered, at: E5}
  - {name: Roof-Runner, load: light, at: E4}
  - {name: Alchemist, load: light, at: E4}
  - {name: Courier, load: mounted, at: E6}

victory:
  turn_limit: 6
  conditions:
    - {side: Woadham, holds: C5, turn: 6}
    - {side: Woadham, breaks_at: 45%}
    - {side: The Grey Host, destroys: Aldermen}
    - {side: The Grey Host, breaks_at: 60%}

house_rules: {avoid_repeats: true}
