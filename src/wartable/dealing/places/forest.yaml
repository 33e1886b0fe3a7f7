title: Deep woods
about: One road, one clearing, and no way to know who is winning.

called: [$site Wood, $site Chase, the $site Pines]
mark: the clearing

flashpoints:
  landscape: forest
  goals:
    - {aim: hold, titles: [The Rally in $place, Where the Tracks Meet], pitch: Your scattered army is making for one clearing in $place. Be there when it arrives., ending: "The stragglers come into the clearing by ones and twos, all night, and are met."}
    - {aim: take, titles: [Out of the Woods, The Road Through $place], pitch: "Every track in $place meets at one clearing, and they have it. Take it before the light goes.", ending: "Night falls, and the army comes apart among the trees."}
  scene:
    name: The Fallen Giant
    hook: A dead tree lies across the clearing, as high as a house and hollow from end to end. They are on top of it. From the noise, they are inside it too.
    goal: Take the tree.
    success: With the trunk for a wall, the unit has the only fort in the forest.
    failure: They come out of both ends at once.
    notes: Three floors to fight on, counting underneath. The top is rotten, and there are hornets in the roots.

moshpit:
  backdrop: field
  openers:
    - {name: d4+1 $folk going round in circles, read_aloud: "A deer path wanders off to the left, with a lot of footprints going both ways.", notes: They have been lost since dawn and jump at everything.}
    - {name: d3+1 $folk in the stream bed, read_aloud: The stream goes your way in the end and would cover the noise., notes: They cannot hear anything either.}
  objectives:
    - titles: [The Lost Company, Somewhere in $place]
      objective: Find the lost company in $place and lead it out before the ring closes.
      final_scene: Sixty are left, in a hollow, and $leader is calling on them to give up. Their captain is dead and they have been hiding it. Too late, the way out is shut, and the wounded cannot be brought.
      ending: The company is never found, though things of theirs turn up for years.
  table:
    - {name: Fire runs through $place, event: true, read_aloud: Deer and foxes go past you side by side. Then you smell it., notes: "Each PC outruns it, or finds water, or is burned."}
    - {name: d4 $folk up a tree, read_aloud: There is a bear at the bottom. They ask you for help., notes: The bear is on nobody's side. They keep any promise for about an hour.}

control-points:
  titles: [Every Path in $place]
  pitch: There are more paths through $place than there are of you. Who knows the woods?
  ending: Nobody knows where anybody is, and the enemy finds them first.
  objectives:
    - {name: The clearing in $place, about: Every track comes through it., hint: no cover, weight: 3, setbacks: ["It is held, but nobody can find the way back to say so."]}
    - {name: The firebreak at $site, about: They mean to burn you out and the wind is right., hint: hot work, setbacks: ["The oldest tree in the country is lost."]}
    - {name: The cabins in $place, about: Nobody has told the families there., hint: a long way in, weight: 1, setbacks: ["One old man would not leave, and {a} stayed with him."]}
