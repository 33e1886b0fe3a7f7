title: The high ground
about: One height that commands the field, and everybody can see it.

called: [$site Hill, $site Ridge, $site Beacon]
mark: the summit

flashpoints:
  landscape: hill
  goals:
    - {aim: hold, titles: [The Last Stand on $place, King of the Hill], pitch: There is nowhere further to retreat. Hold the top of $place until help can come., ending: "Help comes in the morning, and can see from a long way off that there is no hurry."}
    - {aim: take, titles: [Uphill All the Way, The Storming of $place], pitch: From $place they can see every move that you make. Take the summit before dark., ending: The last attack stops forty yards from the top.}
  scene:
    name: The Cairn
    hook: The top is a heap of stones, about the size of a room, in a wind that takes the words out of your mouth. Both armies can see whoever stands on it.
    goal: Be the ones who are standing on it.
    success: A cheer starts at the bottom of the hill, and climbs.
    failure: Everyone on the field watches you go down the way you came.
    notes: Whoever is higher has the advantage, and the stones roll. Missiles go wide in the wind.

moshpit:
  backdrop: field
  openers:
    - {name: d4+1 $folk resting in the gully, read_aloud: "A dry gully winds up the back of the hill, in no hurry.", notes: They came here to be out of the battle. Stones can be rolled on them.}
    - {name: d3+1 $folk watching the sheep track, read_aloud: The sheep track goes three times round the hill., notes: Single file. The first to fall takes the others along.}
  objectives:
    - titles: [The Signal on $place, Seen for Forty Miles]
      objective: Reach the top of $place and send the signal before your allies turn for home.
      final_scene: It takes one PC three rounds to get it going, in full view of $leader. Too late, only their rearguard sees it, and must decide alone.
      ending: The allies wait until the agreed hour, and a little longer, and go.
  table:
    - {name: The side of $place slides, event: true, read_aloud: "A few pebbles go by, and then the ground that they were on.", notes: "Each PC rides it out, or is buried to the waist and bruised."}
    - {name: d4 $folk hauling a load uphill, read_aloud: They have nearly got it to the top., notes: There is one chock under one wheel.}

control-points:
  titles: [The Heights of $site]
  pitch: $place has four sides, and you can stand on one. Who takes the others?
  ending: Each company holds its own bit of slope, and they are taken one by one.
  objectives:
    - {name: The top of $place, about: Whoever has it sees everything., hint: in plain view, weight: 3, setbacks: ["It is held, but the flag that flies there is {a}'s coat."]}
    - {name: The spring under $place, about: The only water on the hill., hint: within their reach, setbacks: ["There is a cupful each."]}
    - {name: The back of $place, about: Too steep to climb. Everybody says so., hint: probably nothing, weight: 1, setbacks: ["A few got up, and are hiding among the wounded."]}
