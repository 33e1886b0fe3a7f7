title: A mountain pass
about: A gap where a few can stop an army, and a goat track round it.

called: [$site Gap, $site Pass, the $site Narrows]
mark: the narrows

flashpoints:
  landscape: pass
  goals:
    - {aim: hold, titles: [The Few at $place, The Cork in the Bottle], pitch: Every hour that you hold $place is another village emptied behind you., ending: "They find the goat track, and the narrows are taken from both ends."}
    - {aim: take, titles: [Before the Snow, Through $place], pitch: "The snow is coming, and they hold the only way down. Force $place.", ending: It begins to snow. The army is found in the spring.}
  scene:
    name: Wall to Wall
    hook: You could touch both cliffs with a pike. Every shout comes back three times, and each time a little gravel comes down with it.
    goal: Win the narrowest place.
    success: They back away, and those behind them cannot see why, and it turns into a crush.
    failure: You are squeezed out like a pip.
    notes: No flanks, unless somebody climbs. Anything really loud brings rocks down on both sides.

moshpit:
  backdrop: field
  openers:
    - {name: d3+1 $folk on the goat track, read_aloud: "A ledge goes the long way, over the top. Those on it are not looking down.", notes: One at a time and nobody can dodge.}
    - {name: d4+1 $folk in the old mine, read_aloud: The old workings come out on the far side eventually., notes: They have one lamp and would follow anybody who seems to know the way.}
  objectives:
    - titles: [The Hanging Rock, Shutting $place]
      objective: Climb to the hanging rock and drop it into $place before their army is through.
      final_scene: Three props hold it, and each takes a round to knock out. $leader has had the same idea, about your army. Too late, it can only cut their force in two, with the PCs on the wrong side.
      ending: Their army comes through, and spreads out over the plain like spilt ink.
  table:
    - {name: Rocks fall in $place, event: true, read_aloud: Somebody far above says oops., notes: "Each PC gets under the overhang, or takes a middling wound."}
    - {name: d4 $folk on a rope bridge, read_aloud: They are halfway over and have just seen your knife., notes: The PCs need the bridge too. Both sides know it.}

control-points:
  titles: [The Gates of $site]
  pitch: There is one road through $place, and several ways round it. Who will watch them?
  ending: The road is held bravely, and nobody thinks about the goat track.
  objectives:
    - {name: The road through $place, about: Twelve yards wide. All of them are coming up it., hint: the whole weight, weight: 3, setbacks: ["{a} stays behind so that the rest can get away."]}
    - {name: The goat track over $site, about: Somebody has sold them the way., hint: a picked few, setbacks: ["The guide gets away, and knows another."]}
    - {name: The overhang at $site, about: One good push would shut the road for a year., hint: dizzy work, weight: 1, setbacks: ["It falls early, with friends on the far side."]}
