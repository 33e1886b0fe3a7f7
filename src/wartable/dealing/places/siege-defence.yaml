title: A siege, from within
about: You have the walls and the gate. They have the ram and the ladders.

called: [$site]
mark: the gate

flashpoints:
  landscape: siege
  aims: [hold, protect]
  goals:
    - {aim: hold_gate, to_minutes: 60, titles: [The Gate of $site, Who Knocks?], pitch: The walls will do. It is the gate that must last the night., ending: The gate goes in a little before dawn.}
    - {aim: hold, from_minutes: 120, titles: [The Siege of $site, The Walls of $site], pitch: "Relief is on the road. Lose the gate if you must, but hold the heart of $site.", ending: "The gate falls, and then the streets. The relief is a day late."}
  scene:
    name: Under the Arch
    hook: Each blow brings dust down from the vault, and the bar has begun to smile. There is a little side door, just wide enough to go out by. Somebody is holding it open for you.
    goal: Go out, wreck their work, and get back in.
    success: The next blow does not come. You can hear them arguing about it.
    failure: You get back through the door, and so does a crack of daylight.
    notes: The crew have their hands full, and their escort has not. Friends above drop whatever the PCs call for, a round later.

moshpit:
  backdrop: castle
  openers:
    - {name: d4+1 $folk coming over the wall, read_aloud: "The wall-walk goes all the way round, past the tops of a good many ladders.", notes: They arrive one at a time with both hands busy.}
    - {name: d3+1 $folk breaking into the cellars, read_aloud: The cellars join up if you know them. Somebody is knocking through from the other side., notes: The hole is still small. It could be made smaller.}
  objectives:
    - titles: [The Inner Gate of $site, They Are Inside]
      objective: Reach the inner gatehouse of $site and shut it before their main force gets there.
      final_scene: The winch is jammed with a dead man's sword, and $leader is under the arch. Friends are still coming up the street. Too late, it shuts with the enemy on both sides.
      ending: The inner gate stands open, with the key in it.
  table:
    - {name: A tower of $site comes down, event: true, read_aloud: "The ground gives a small cough, and the tower kneels.", notes: "Each PC gets clear, or takes a middling wound. The dust hides them from the next foes."}
    - {name: d4 $folk at an open postern, read_aloud: A side door is open. The man beside it is counting money., notes: More come each round until it is shut.}

control-points:
  titles: [The Walls of $site]
  pitch: $site has a mile of wall, and no garrison to speak of. Who will stand on it?
  ending: The garrison is spread evenly along the walls, and is too thin everywhere.
  objectives:
    - {name: The main gate of $site, about: It was built to keep out cattle., hint: the ram is here, weight: 3, setbacks: ["It has to be walled up. There will be no sortie."]}
    - {name: The mine under $site, about: A bowl of water in the cellar has begun to shiver., hint: dark and close, setbacks: ["The roof is brought down with {a} on the far side."]}
    - {name: The low wall of $site, about: The money ran out at twelve feet., hint: ladders, setbacks: ["They hold one tower still, and cannot be got out."]}
