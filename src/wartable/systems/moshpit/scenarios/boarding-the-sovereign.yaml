format: 1
system: moshpit
title: Boarding the Sovereign
pitch: A boarding action. Two ships are lashed together, one is yours and sinking, and the other's captain has sworn to fire her magazine.
minutes: 120
suits: 3-6
without_the_party: >-
  The boarders take the Sovereign's waist and get no farther. Captain Quill keeps her oath, and both ships go
  up together with the pay of an army in the hold.
notes: >-
  This one uses the tougher choice: after each roll the players may pick a worse fight, which they know only
  by its alias, to get below one encounter sooner. Read the aliases out as things seen through the smoke.
  Officers are worth a ransom, so remind the players that a prisoner counts as a victory.
objective: Fight down three decks and reach the powder magazine before the slow match does.
final_scene: >-
  The gunner's boy sits on a keg with the match burning beside him. He is eleven, he has been ordered to guard
  it, and he has a pistol. No iron may strike a spark in here. Too late, the PCs smell the priming catch, and
  have one round to find a gunport.
final_fight:
  name: The powder magazine
  track: {successes: 3, failures: 2}
  foes:
    - {name: The gunner's boy, role: minion, count: 1, notes: "He has one shot, and fires it at the second failure."}
backdrop: ships
coin: guineas

openers:
  - name: d6+3 deckhands at the boarding nets
    rounds: d3+1
    road: 2
    read_aloud: Over the bows, where the nets hang slack and the men behind them look ready to run. It is the whole length of the ship from there.
    win: half
    foes:
      - {name: Deckhand, role: minion, count: d6+3}
    notes: Rabble with belaying pins. A PC who spends a round cutting the nets drops them on the defenders.
  - name: The master-at-arms and d3+1 marines on the stern gallery
    rounds: d4+2
    road: -1
    ransom: 40
    read_aloud: Or in through the stern windows, right above the magazine, where a very large man is waiting with a cutlass in each hand.
    danger: hard
    foes:
      - {name: The master-at-arms, role: boss}
      - {name: Gallery marine, count: d3+1}
    notes: A hard fight on a narrow balcony. Anybody who is badly hit must catch hold of something or swim.

table:
  - name: The cook and d3+1 ship's boys
    rounds: 1
    alias: A clatter of pans
    danger: fair
    win: half
    foes:
      - {name: The ship's cook, role: minion, count: 1}
      - {name: Ship's boy, role: minion, count: d3+1}
    notes: A ladle of boiling pease, and then surrender. The cook knows which ladders are guarded.
  - name: d6+1 pressed men who have found the rum
    rounds: d3
    alias: Singing
    danger: hard
    win: half
    foes:
      - {name: Drunken landsman, role: minion, count: d6+1}
    notes: They change sides for any promise of going home, and are of no use to either.
  - name: d4+1 topmen, dropping out of the rigging
    rounds: d3+1
    alias: Shadows overhead
    read_aloud: Bare feet, knives in teeth, and all the ropes in the world.
    foes:
      - {name: Topman, count: d4+1}
    notes: Quick and unarmoured. They strike first, then swing out of reach. Every rope here is tied to something heavy.
  - name: A cannon breaks loose as the ship rolls
    event: true
    read_aloud: A lashing parts like a shot. Two tons of iron think about it, then come down the deck.
    notes: Each PC leaps clear or loses a third of their hit points. It goes out through the far side, and the sea starts coming in.
  - name: A gun crew of d4+2, hauling their piece round
    rounds: d4+1
    alias: The rumble of gun trucks
    read_aloud: They are turning it inboard. You can see the bag of nails going down the muzzle.
    foes:
      - {name: Gunner's mate, count: d4+2, notes: The first of them has the linstock.}
    notes: >-
      It fires at the end of round three, unless the man with the linstock is stopped. Everybody in front of
      it takes three times a mate's damage.
  - name: A sergeant and 2d3 marines in two ranks
    rounds: d4+2
    alias: A drum, and red coats
    read_aloud: “Front rank, kneel.”
    win: boss
    foes:
      - {name: The sergeant of marines, role: boss, carries_over: false}
      - {name: Redcoat, role: minion, count: 2d3}
    notes: One volley, then bayonets. They stand as long as the sergeant does.
  - name: Lieutenant the Honourable Piers Avery
    rounds: d4+2
    unique: true
    alias: Somebody laughing as he fences
    ransom: d6x100
    read_aloud: He salutes you, having just finished with three of your shipmates.
    foes:
      - {name: Lieutenant Avery, role: boss}
    notes: The best blade aboard, and he cannot refuse a wager. He does not know about the match, and would be appalled.
  - name: The thing that was chained in the cable tier
    rounds: d6+2
    unique: true
    alias: Their own men, running towards you
    read_aloud: Somebody has let it out. It is wet, it fills the passage, and it still wears the label of the museum that ordered it.
    foes:
      - {name: The museum's specimen, role: boss}
    notes: It grapples two PCs at once. It fears lanterns, and wants only the sea.
  - name: Captain Quill and her d3+1 bargemen
    rounds: d6+3
    unique: true
    alias: A plumed hat, very still
    ransom: 1500
    read_aloud: She is looking at her watch.
    win: boss
    foes:
      - {name: Captain Quill, role: boss}
      - {name: Captain's bargeman, role: minion, count: d3+1}
    notes: She fights to waste time, giving ground and asking questions. She has the magazine key, which spares the PCs its door.

stray_table:
  - A musket ball from the tops, for d6 damage
  - A spray of oak splinters, for d4 damage
  - A falling block, for d6 damage
  - Burning wadding, which sets their coat alight
  - A shipmate's pistol, fired with enthusiasm, for d4 damage
  - A green sea through a gunport, which knocks them flat

house_rules:
  tougher_choice: true
  deadline: 20
  stray_fire: 1 in 8
