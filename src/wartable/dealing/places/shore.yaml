title: The shore
about: A harbour, a strip of sand, and the sea at somebody's back.

called: [$site Sands, $site Harbour, $site Strand]
mark: the harbour

flashpoints:
  landscape: shore
  goals:
    - {aim: hold, titles: [The Last Boat from $site, Backs to the Sea], pitch: The boats need three more trips. Hold $place until everyone is off., ending: "The last boats stand off, half empty, and watch."}
    - {aim: take, titles: [A Place to Land, The Quays of $site], pitch: "Your ships are outside with everything that you need, and nowhere to put it. Take the harbour at $site.", ending: "The weather turns, and the ships go home."}
  scene:
    name: The End of the Quay
    hook: Wet stone, coiled rope, and green water on three sides. A crane swings overhead with its load still on, and nobody at the brake.
    goal: Sweep the quay.
    success: There is a series of splashes.
    failure: You find out how well you swim in all that.
    notes: The edges are slick. The crane's load crosses the quay every second round, and can be dropped once.

moshpit:
  backdrop: ships
  openers:
    - {name: d4+1 $folk in the mudflats, read_aloud: "The tide is out, and you could go right round by the flats. Others have tried.", notes: In to the knees and sinking. Planks or light feet get past.}
    - {name: d3+1 $folk among the dunes, read_aloud: The dunes would hide you. It is two steps up and one back., notes: Nobody sees anybody until they are at arm's length.}
  objectives:
    - titles: [The Tide at $place, Room for Four More]
      objective: Get down to the last boat at $place before the tide takes it.
      final_scene: It is at the end of the jetty, overloaded, and $leader has a foot on the rope. Too late, it is thirty yards out, and can only be reached by leaving everything.
      ending: The boat waits as long as it can.
  table:
    - {name: A great wave breaks over $place, event: true, read_aloud: "The water goes out a long way, rather quickly.", notes: "Each PC holds on, or is rolled up the beach and half drowned."}
    - {name: d4 $folk tangled in the drying nets, read_aloud: They came through here in the dark., notes: Each round one gets free. There are a great many more nets.}

control-points:
  titles: [High Water at $site]
  pitch: The tide turns at $place in an hour, and everything has to be done before it does. Who owes you a favour?
  ending: Everybody runs for the boats at once.
  objectives:
    - {name: The quays of $site, about: The only deep water for fifty miles., hint: crowded, weight: 3, setbacks: ["A ship is sunk across the harbour mouth."]}
    - {name: The light at $site, about: Friends are out there in the dark looking for it., hint: cut off at high tide, weight: 1, setbacks: ["{a} keeps it burning by hand, and will carry the scars."]}
    - {name: The sea wall of $site, about: The town is six feet lower than the tide., hint: one weak place, setbacks: ["It holds, but the fields are salt for seven years."]}
