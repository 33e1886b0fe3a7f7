format: 1
system: moshpit
title: The Breach at Harrowgate
pitch: A fantasy siege. The wall is down, the host is pouring in, and only the dawn bell can wake the city's stone guardians.
minutes: 150
suits: 3-8
without_the_party: >-
  Nobody rings the bell. The sappers bring the tower down at sunrise, the guardians sleep on in their niches,
  and by noon the Pale Host holds everything but the keep.
notes: >-
  The plainest of the bundled Moshpits, and the one to learn on. Tell the players how it works: a quick
  opening fight means fewer encounters, and every slow fight calls a worse one. Reward anything that ends a
  fight early. A besieger who is shoved off a roof, bluffed or outrun is as cleared as a dead one.
objective: Cross the Lower Ward and ring the dawn bell before the sappers fell its tower.
final_scene: >-
  The bell rope has been cut, so somebody must climb ninety feet and swing the clapper by hand while the
  others hold the stair. In time, twelve stone knights step down from the cathedral front and the siege is
  broken. Too late, the tower is already leaning: the bell can be rung once, on its way down.
final_fight:
  name: The bell tower stair
  track: {successes: 3, failures: 3}
  foes:
    - {name: Pale sapper, role: minion}
    - {name: Reaver of the Host, count: 4, from_round: 2}
backdrop: castle
coin: crowns

openers:
  - name: d6+4 levies jamming Tanners' Lane
    rounds: d3+1
    road: 2
    read_aloud: To the left, frightened farmers in the enemy's colours fill the lane from wall to wall. It is the long way round.
    win: half
    foes:
      - {name: Frightened levy, role: minion, count: d6+4}
    notes: They break when half are down, or at any show of magic.
  - name: The ram-troll, wedged in the Corn Gate
    rounds: d4+2
    road: -1
    read_aloud: Straight ahead, a troll in an iron hood has run into the Corn Gate and stuck. Beyond it the street runs clear to the tower.
    danger: hard
    foes:
      - {name: The ram-troll, role: brute, count: 1}
    notes: >-
      It is blind in its hood, and strikes at noise. Cut the hood's straps and it blunders off to find its
      keepers.

table:
  - name: d4+1 goblins dragging a feather bed
    rounds: d2
    read_aloud: They have won their war already, and only want to get it home.
    danger: fair
    foes:
      - {name: Goblin looter, role: minion, count: d4+1, notes: One hand never leaves the bed.}
    notes: They fight for the bed and for nothing else. A better piece of loot buys a guide through the next alley.
  - name: 2d4 levies who have lost their sergeant
    rounds: d3
    read_aloud: A knot of spears, pointing in every direction.
    danger: hard
    win: half
    foes:
      - {name: Lost levy, role: minion, count: 2d4}
    notes: They obey the first confident order that they hear, in any accent.
  - name: d4+1 skeletons, still climbing a fallen ladder
    rounds: d3+1
    read_aloud: The ladder lies flat across the street. The dead go along it rung by rung, and turn their heads as you come.
    foes:
      - {name: Ladder skeleton, role: minion, count: d4+1}
    notes: They were told to kill whatever they find at the top. Move the ladder and you move them.
  - name: A trebuchet stone brings down the chandler's
    event: true
    read_aloud: A shadow crosses the street, growing. Then the air is all slates and burning tallow.
    notes: Each PC dodges or loses a fifth of their hit points. A child is crying under the stairs; one PC can fetch her at the price of a second dodge.
  - name: d4+2 crossbowmen behind a wall of pavises
    rounds: d4+1
    read_aloud: Painted shields close the street. Behind them you hear the windlasses.
    foes:
      - {name: Pavise veteran, role: archer, count: d4+2}
    notes: They have heavy cover to the front and none above. They shoot every other round.
  - name: A houndmaster and d3+1 grave-hounds
    rounds: d4+1
    read_aloud: Lean grey shapes pour over the rubble without a sound. Somewhere behind them, a whistle.
    foes:
      - {name: The houndmaster, role: minion, count: 1, notes: The whistle hangs round his neck.}
      - {name: Grave-hound, count: d3+1}
    notes: The hounds are fast and go for the rearmost PC. They obey whoever holds the bone whistle.
  - name: Sir Odo Marl, unhorsed, and d3+1 squires
    rounds: d4+2
    unique: true
    ransom: 2d4x100
    read_aloud: A knight in a year's rents of gilded plate stands by his dead horse, calling for somebody worth fighting.
    danger: deadly
    win: boss
    foes:
      - {name: Sir Odo Marl, role: boss}
      - {name: Marl's squire, role: minion, count: d3+1, notes: He stays out of a single combat.}
    notes: He accepts single combat, yields when bloodied, and keeps his parole.
  - name: A siege tower, loose and rolling, with 2d4 reavers aboard
    rounds: d4+2
    read_aloud: It comes down Minster Hill by itself, taking the shop signs off both sides, and its crew is cheering.
    foes:
      - {name: Tower reaver, count: 2d4}
    notes: Veterans with axes. The tower crushes whatever is in the street at the end of the third round; the PCs may be on it by then.
  - name: The Pale Marshal on her wyvern
    rounds: d6+3
    unique: true
    ransom: 5000
    read_aloud: The fighting around you stops. Both sides are looking up.
    win: boss
    foes:
      - {name: The Pale Marshal, role: boss}
      - {name: The Marshal's wyvern, role: boss, notes: "It flies, and carries her off if she is bloodied."}
    notes: >-
      The worst that the night can bring, and there is no rest after it. The wyvern cannot follow them
      indoors. She has guessed what the bell is for, and offers them the city's gates, open and unguarded, if
      they will only walk out.

house_rules:
  deadline: 22
