format: 1
system: control-points
title: The Last Night of Harrowmere
pitch: >-
  Relief comes at dawn, and the Pale Host comes now. Five places must hold, and you have
  friends enough for four.
minutes: 50
suits: 1-20
without_the_party: >-
  The gate holds until the third hour, which is when the dead come up through the cisterns. The relief
  column finds the banners flying and nobody alive to lower them.
notes: >-
  A fantasy siege, tuned for hard choices: the players will probably have to give something up, and the point
  of the evening is what. The party keeps the chapel, where the Hollow King will come in person.


  Thresholds are hinted. Give the players a scout's word for each place, and no numbers.


  Reveal the objectives as the watches of the night, and let each shape the fight in the chapel:

  - The great gate lost: the King brings his honour guard.

  - The cisterns lost: the dead come up through the floor in the second round.

  - The siege tower lost: arrows through the windows, every round.

  - The infirmary won: each PC is healed once before he comes.

  - The beacon won: the relief arrives in round five. Otherwise it is round eight.

die: d4
feel: hard choices
house_rules:
  thresholds: hinted

objectives:
  - name: The great gate
    about: They have brought a ram made from the old hanging tree.
    hint: their main strength
    worth: 3
    opposition:
      - {name: The Gallows Ram, cp: 3}
      - {name: Barrow knights, cp: 3}
    setbacks:
      - The gate is blocked only by bringing the gatehouse down. Nobody rides out at dawn.
  - name: The siege tower
    about: Somebody must go over the wall and burn it.
    hint: well guarded
    worth: 2
    threshold: 4
    setbacks:
      - "The postern had to be shut with {a} still outside."
  - name: The cisterns
    about: The well-keeper says that the water has begun to knock.
    hint: nobody knows
    worth: 2
    opposition:
      - {name: The Drowned Abbess, cp: 3, notes: She was walled up here. She only wants it admitted.}
      - {name: Her novices, cp: 1}
    setbacks:
      - The water is fouled. However tonight ends, the town must be left within the week.
  - name: The infirmary
    about: Two hundred wounded, and any who die tonight will get up again.
    hint: grim but simple
    threshold: 2
  - name: The beacon
    about: Light it, and the relief will march through the night.
    hint: a climb in the dark
    threshold: 1
    die: d6
    notes: The trouble here is the weather, so it has a wilder die. Say so.

roster:
  - {name: Dame Ysolde, cp: 3, about: The castellan. Has not slept since Tuesday or lost since girlhood.}
  - {name: The town watch, cp: 2, about: "Forty spears, and their mothers are watching."}
  - {name: Brother Tansy, cp: 2, about: A healer with a very heavy ladle., barred_from: The siege tower}
  - {name: The Underdelvers, cp: 2, about: Dwarf sappers. They do not do heights., barred_from: The beacon}
  - {name: Pip, cp: 1, about: Stole your purse on the first day. Knows every roof.}
  - {name: Greymantle, cp: 3, about: The griffin whose egg you brought home., barred_from: [The cisterns, The infirmary]}
  - {name: Six casks of lamp oil, cp: 1, resource: true, about: The chandler wants a receipt.}
  - name: The Red Company
    cp: 3
    about: "Sellswords, unpaid since harvest, saddling up."
    status: to_recruit
    notes: Gold would do. So would asking their captain about the daughter she left in this town.
  - name: The witch in the cellar
    cp: 3
    about: Due to be burned on Friday. Open to offers.
    status: to_recruit
    notes: She wants a pardon in writing, and Dame Ysolde will have to be talked into signing it.

expected_roster:
  - {name: The prisoners, cp: 2, about: Poachers to a man. They can all shoot., status: to_recruit}
  - {name: The smith and her sons, cp: 2, about: "Out of iron, but not out of hammers."}
  - {name: The saint's jawbone, cp: 2, resource: true, about: Probably genuine.}
  - {name: The washerwomen, cp: 1, about: They have been boiling something since noon.}
  - {name: The old lord's ghost, cp: 1, about: "Dead, and offended by the competition."}

prompts:
  - "There will be a ballad about {a} and {b}. What does it get wrong?"
  - "{a} knew one of the dead by name. What did {b} do about it?"
  - "{a} and {b} shared the last of something before the horns blew. What?"
