title: A river crossing
about: One bridge, and a ford that everybody hopes is a secret.

called: [$site Bridge, $site Crossing]
mark: the bridge

flashpoints:
  landscape: river_crossing
  goals:
    - {aim: hold, titles: [The Stand at $place, Not One Step Over], pitch: Hold $place until the charges are laid., ending: "The bridge is taken whole, and by night they are over it in thousands."}
    - {aim: take, titles: [The Only Way Home, Forcing $place], pitch: "Your army is on the wrong bank, and the river is rising. Take $place.", ending: The army is caught with its back to the water.}
  scene:
    name: The Middle of the Bridge
    hook: It is three abreast here, and the rail has gone. Those behind keep pushing, on both sides. The water is a long way down and very loud.
    goal: Clear the span.
    success: The last of them looks at you, looks at the river, and chooses the river.
    failure: You are walked backwards off the end, a plank at a time.
    notes: Only three can fight on each side. Any shove may put somebody over, and there is a way along the girders underneath.

moshpit:
  backdrop: field
  openers:
    - {name: d4+1 $folk wading the ford, read_aloud: "The ford is a long way upstream, and those in it have their hands over their heads.", notes: Waist deep and slow. So are the PCs once they go in.}
    - {name: d3+1 $folk guarding the boats, read_aloud: "There are boats under the bank, though the current would take you far out of your way.", notes: They are watching the water and not the land.}
  objectives:
    - titles: [The Charges at $place, A Bridge Too Many]
      objective: Reach the middle pier and bring down $place before their main body crosses.
      final_scene: The charges are laid, but the fuse has been cut to a hand's length, and $leader is standing over it. Too late, half the army is across, and the bridge is the PCs' own way home.
      ending: The main body crosses dry-shod.
  table:
    - {name: The weir above $site gives way, event: true, read_aloud: "The river stands up, brown and full of furniture.", notes: "Each PC grabs something, or is swept along and loses what they hold."}
    - {name: d4 $folk on a drifting ferry, read_aloud: It swings in to the bank on its rope. They are as surprised as you., notes: Cut the rope and they are somebody else's trouble.}

control-points:
  titles: [Both Banks of $site]
  pitch: There are more ways over the river than $place, and by dusk they will have tried them all. Who will be waiting?
  ending: Everybody goes to the bridge, and so the enemy comes by the ford.
  objectives:
    - {name: The bridge at $site, about: Whoever has it at dusk has the valley., hint: their main push, weight: 3, setbacks: ["It is held, but it will never take a cart again."]}
    - {name: The ford above $site, about: They are not supposed to know about it., hint: quiet so far, weight: 1, setbacks: ["{a} goes into the river, and is found a mile down."]}
    - {name: The sluices of $site, about: Open them at the right moment and the river fights for you., hint: stiff and overlooked, weight: 1, setbacks: ["The low town is flooded too."]}
