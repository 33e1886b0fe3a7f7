title: A siege, from without
about: They have the walls and the gate. You have a ram, and not much time.

called: [$stronghold]
mark: the gate

flashpoints:
  landscape: siege
  aims: [take, wreck, behead]
  goals:
    - {aim: break_gate, to_minutes: 60, titles: [Knocking at $stronghold, The Gate of $stronghold], pitch: "It all comes from $stronghold. Break the gate, and the army behind you will do the rest.", ending: "The ram burns in front of the gate, and the army goes home for the harvest."}
    - {aim: take, from_minutes: 120, titles: [The Storming of $stronghold, The Fall of $stronghold], pitch: "It all comes from $stronghold. Get over the wall or through it, and take the keep.", ending: "The assault is thrown back, and there is nobody left for another."}
  scene:
    name: The Murder Holes
    hook: The gate is at the end of a short tunnel, and the roof of the tunnel is full of holes. Something is being stirred up there. The crew will not go in until it stops.
    goal: Get into the room above, and clear it.
    success: You tip the pot out on their side.
    failure: The crew go in anyway.
    notes: There is a window twenty feet up, and a drain. The pot is the best weapon in the room, for whoever gets to it.

moshpit:
  backdrop: castle
  openers:
    - {name: d3+1 $folk at the kitchen door, read_aloud: "Right round the back, somebody is putting out the rubbish.", notes: They are expecting a delivery.}
    - {name: d4+1 $folk on the far wall, read_aloud: "One ladder is still standing, a long way from anywhere useful.", notes: They were put here because they are no good. They are all watching the real battle.}
  objectives:
    - titles: [The Prisoners of $stronghold, Into $stronghold]
      objective: Reach the cells of $stronghold before the order about the prisoners does.
      final_scene: $leader has brought the order in person. The jailer is reading it very slowly, on purpose. Too late, the cells are flooding, and each lock takes a round.
      ending: The fortress falls in the end, and the cells are very quiet.
  table:
    - {name: The floor of $stronghold opens, event: true, read_aloud: One flagstone is much cleaner than the others., notes: "Each PC jumps, or drops a storey and must be hauled up."}
    - {name: d4 $folk carrying something boiling, read_aloud: They are coming up the stairs with it and ask you to mind your backs., notes: They dare not put it down or spill it.}

control-points:
  titles: [The Fall of $stronghold]
  pitch: $stronghold can meet one attack, or two, but not all of them at once. Who will go in where?
  ending: Everybody attacks the front gate, one after another.
  objectives:
    - {name: The gate of $stronghold, about: Somebody has to knock., hint: everything they have, weight: 3, setbacks: ["It is open, but choked with your own dead."]}
    - {name: The drain of $stronghold, about: It comes up inside. Nobody is volunteering., hint: narrow and foul, weight: 1, setbacks: ["There was a grating. {a} is still behind it."]}
    - {name: The cells of $stronghold, about: Get there before the guards think of it., hint: deep inside, setbacks: ["One of those set free should not have been."]}
