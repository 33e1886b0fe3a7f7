title: Street by street
about: A town with the people still in it, and a square where all roads meet.

called: [$site Square, $site Market, $site High Street]
mark: the square

flashpoints:
  landscape: streets
  goals:
    - {aim: hold, titles: [The Barricades of $site, Every Door and Window], pitch: Half the town is sheltering under $place. Hold it until they can be got away., ending: "The square falls, and somebody notices the cellar doors."}
    - {aim: take, titles: [The Rising of $site, House to House], pitch: The whole town will rise if it sees your flag over $place. Get it there., ending: "The town watches through its shutters, and stays in."}
  scene:
    name: The Fountain
    hook: The square is all overturned stalls and broken glass, with the fountain still playing in the middle. There is somebody at every upstairs window, and you cannot tell whose they are.
    goal: Clear the square.
    success: The windows open, and it rains flowerpots on the enemy's retreat.
    failure: One after another, the shutters close.
    notes: Cover everywhere, and none of it solid. The people at the windows join whichever side first does something decent.

moshpit:
  backdrop: city
  openers:
    - {name: d3+1 $folk on the rooftops, read_aloud: "The roofs go the long way round, with gaps.", notes: Loose slates and washing lines. Nobody has to be beaten who can be left on the wrong roof.}
    - {name: d4+1 $folk in the drains, read_aloud: "There is a grating here, and a smell that goes everywhere in the end.", notes: Dark and knee deep. They would take any excuse to go back up.}
  objectives:
    - titles: [The Cellars of $site, Across Town]
      objective: Cross $site and open the shelter doors before the fire gets there.
      final_scene: Three hundred people are behind a door with a fallen beam across it, and $leader is sitting on the beam. Too late, the smoke is in, and each PC can carry out only two.
      ending: The fire gets there first.
  table:
    - {name: A house front falls in $site, event: true, read_aloud: "It leans out slowly, with the pictures still on the walls.", notes: "Each PC runs, or stands where a window will be, or takes a middling wound."}
    - {name: d4 $folk in somebody's kitchen, read_aloud: The only way on is through the house. The family is under the table., notes: No room to swing. Every miss breaks something that matters to them.}

control-points:
  titles: [The Battle for $site]
  pitch: Every street in $site needs you, and needs you now. Who do you know in this town?
  ending: Each street looks after itself, and they fall in order.
  objectives:
    - {name: The crossroads at $place, about: Lose it and the town is four villages., hint: from all sides, weight: 3, setbacks: ["The barricade was built of everything that {a} owned."]}
    - {name: The fire in east $site, about: It is on nobody's side and is winning., hint: spreading, setbacks: ["A whole street has to be pulled down to stop it."]}
    - {name: The crowd at the $site gates, about: Ten thousand people and one way out., hint: close to panic, setbacks: ["Families are parted. {a} is left holding somebody's child."]}
