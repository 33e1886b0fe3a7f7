title: The wild hunt
about: The lords of the hollow hills ride out, beautiful and bored, and you are in season.

folk: fey
color: white
sites: [Thornwithy, Hob's Acre, Elder Stoke, Nine Ladies, Rowan End, Mistle]
strongholds: [the Hollow Hill, the Glass Castle, Briar Court]
friends: [the Iron Parish, the Quarry, the Mortal Levy]
heroes: [Woodward, Changeling, Tinker, Fiddler]

leaders:
  - name: the Antlered Lord
    army: the Hunt
    guard: {name: The First Flight, type: cavalry, power: 8, emblem: crown, about: They have not dismounted since the ice went.}
    wants: The Antlered Lord has hunted everything else, and has heard that people will sometimes stand and fight.
    ending: Those who ran well are turned into hounds, as a compliment.
    title: At Bay
    hook: The antlers are not a helmet. He looks at you with great tenderness, and gives you a count of ten.
    success: He laughs aloud, blows the call for a quarry that has won, and the whole field reins in.
    failure: He dabs your blood on the youngest rider's cheek.
    notes: He strikes twice as hard at anyone who runs, and cannot harm one who is up a rowan or over running water. Whoever kills him starts to grow antlers.
    followers: [{name: White hound, role: minion}, {name: Whipper-in, count: 1}]
  - name: Lady Hoarfrost
    army: the Winter Court
    guard: {name: The Rime Knights, power: 8, emblem: crown, about: Each was a young man who followed her home.}
    wants: Somebody in $site has taken back a stolen baby, and Lady Hoarfrost had grown fond of it.
    ending: $leader takes all the children, to be sure of the right one, and it snows until they would have been grown.
    title: A Mother's Claim
    hook: Her sleigh stops, and so does the sound of everything. She is holding a very small shoe. She asks, quite humbly, whether it is eating well.
    success: Something runs down her face, and she does not know what it is. The thaw spreads from there.
    failure: She sighs, and the front rank will be there until spring.
    notes: Whoever she looks at slows, and then stops. She cannot break a bargain, and has never heard of godmothers.
    followers: [{name: Rime knight, count: 2}, {name: Snow wolf, role: minion, from_round: 2}]
  - name: King Tatterdemalion
    army: the Unseelie Rout
    guard: {name: The Lords of Misrule, power: 8, emblem: crown, about: Wearing other people's shadows.}
    wants: Nobody in $site has put out the milk for a year, and King Tatterdemalion has decided to be hurt.
    ending: The people wake a century later, with the heads of assorted animals.
    title: The Rules of the Game
    hook: A ragged little man sits on a goat, facing the tail. He says that you are just in time, that it is your turn, and that you are losing.
    success: He says that it was a stupid game anyway, and takes his army home.
    failure: He declares that left is now right, and the unit attacks itself.
    notes: Each round he makes a rule, such as no names or no feet on the ground; breaking it hurts. He is bound too, and a PC may claim a turn to make one.
    followers: [{name: Boggart, count: 2}, {name: Goat, role: minion, count: 1}]

troops:
  - {name: Red-Eared Hounds, power: 6, speed: 3, emblem: claw, about: The nearer they are the fainter they sound.}
  - {name: Stag Riders, type: cavalry, abilities: [Treestride], about: They take hedges as if they were rumours.}
  - {name: Elf-Shot, type: archers, about: There is no wound. You just sit down.}
  - {name: Blackthorn Guard, type: pikemen, power: 8, about: A hedge with a grievance.}
  - {name: Redcaps, power: 8, emblem: axe, about: The dye needs freshening.}
  - {name: The Owl Women, power: 6, speed: 3, abilities: [Flying], emblem: wing, about: Made of flowers once and did not care for it.}
  - {name: Kelpies, power: 6, speed: 3, abilities: [Riverwalk], emblem: wave, about: Such friendly horses.}
  - {name: The Walking Copse, type: dryads, speed: 1, power: 10, about: It was further off when you last looked.}
  - {name: The Beaters, power: 4, emblem: swords, about: Mortals who came to one dance.}
  - {name: Corpse Candles, power: 4, abilities: [Ranged], tags: [boneless], emblem: flame, about: This way. Just a little further.}

allies:
  - {name: Farriers, power: 8, emblem: gear, about: Cold iron by the hundredweight.}
  - {name: The Mowers, type: pikemen, about: Coats on inside out to a man.}
  - {name: Charcoal Burners, power: 6, abilities: [Treestride], emblem: flame, about: The woods have never liked them.}
  - {name: Nail Bows, type: archers, about: Shooting the contents of the ironmonger's.}
  - {name: Plough Teams, type: cavalry, speed: 2, power: 8, about: Shod all round and not imaginative.}
  - {name: The Bereft, power: 6, emblem: swords, about: Each once found a log in the cradle.}
  - {name: Hedge Layers, type: pikemen, about: They know how to deal with blackthorn.}
  - {name: Dairymaids, type: archers, about: Salt in slings. They have had enough of sour milk.}

twists:
  - name: The wood has moved
    kind: ambush
    who: {name: Birch Maidens, type: dryads, power: 6}
    read_aloud: Somebody asks whether there were always trees on that side. There were not.
    for_the_party: The path shuts. Each PC finds a way through, or is scratched bloody and comes out a year older.
  - name: The piper begins
    kind: dread
    read_aloud: It is only a little tune. A foot taps, somewhere in the ranks, and its owner looks down in horror.
    for_the_party: Each PC resists or dances, and begins the next fight out of breath. Stopped ears or a worse song will serve.
  - name: The taken wake up
    kind: turncoats
    who: {name: The Stolen Knights, type: cavalry, about: They think that they have been gone for one night.}
    read_aloud: An old woman pulls a rider off his horse and holds on, through lion and snake and hot iron. The others put their hands to their heads.
    for_the_party: A rider begs to be pulled down. A PC who holds on through three shapes, and three light wounds, gains a friend.
  - name: The hunter's moon
    kind: fury
    read_aloud: The moon comes up, much too large, and the wrong colour. They put off their lovely faces, like people getting down to work.
    for_the_party: Each PC tests their nerve, or bolts like a hare and must be caught by a friend.

flashpoints:
  breaker: {name: The Old Boar, about: Hunted every night for a thousand years and glad of a change.}
  ram: {name: The Iron Plough, about: No hill has ever kept it out.}
  goals:
    - aim: protect
      who: {name: The White Hart, about: Lame and spent. If it is killed there will be no spring.}
      titles: [Sanctuary, The Hart at $place]
      pitch: Their quarry has lain down among you at $place. Keep them from it until first light.
      ending: The hart is killed, very gracefully, and that is the last of the warm weather.
    - aim: wreck
      who: {name: The Midnight Stone, about: While it stands it will go on being five to twelve.}
      titles: [Five to Midnight, The Stone at $place]
      pitch: They must go home at dawn, so they have stopped the night with a stone at $place. Topple it while you can stay awake.
      ending: One by one the mortals fall asleep. It is still five to twelve.
    - aim: behead
      titles: [The Hunter Hunted, View Halloo at $place]
      pitch: By their own law the chase ends if $leader is brought down. Turn on them at $place, before the moon sets.
      ending: The moon sets, and they thank you for a most enjoyable evening.
  scenes:
    - name: Enemy Champion
      title: Blow for Blow
      hook: A knight of moss and holly offers you his axe. You may have the first stroke, he says, so long as he has the second.
      goal: Get the better of him.
      success: He picks up his head, and it is laughing. His people ground their spears.
      failure: He takes his turn.
      foes: [{name: The Holly Knight, role: boss}]
      notes: He gives back exactly the harm that he was last dealt, and steel does not keep him down. Iron does. So would a very gentle first stroke.
    - name: Enemy Champion
      title: May I Have Your Name?
      hook: A slim person with a rapier asks the sergeant for his name, and he gives it. Now nobody can think what he was called. The person turns to you.
      goal: Beat the collector, and get the names back.
      success: Forty names fly home like starlings.
      failure: The officers give orders, but nobody knows who is meant.
      foes: [{name: The Gentleman in Grey, role: boss}]
      notes: If a player uses a PC's name aloud, he has it, and one of that PC's skills. His own is on the inside of his glove.
    - name: Defend the Breach
      title: The Missing Horseshoe
      hook: The line is fenced with old iron, and they flinch along it like cats by a stream. Then a magpie flies off with one nail, and a horseshoe drops.
      goal: Hold the gap until the smith can get here.
      success: Three taps of a hammer, and something on the far side screams.
      failure: The whole hunt goes through a hole a foot wide, without slowing.
      foes: [{name: Hunt hound, role: minion}, {name: Hunt hound, role: minion, from_round: 2}, {name: Thorn rider, from_round: 3}]
      notes: A PC in iron armour is as good as a fence, until they think of the straps.
    - name: Defend the Breach
      title: The Old Right of Way
      hook: There has been a fairy path through this spot for a thousand years, and your barricade is across it. The planks are putting out leaves, and drawing politely aside.
      goal: Hold the path until it has been ploughed across.
      success: The furrow is cut. They pull up at it as if it were a cliff.
      failure: They ride through the unit, in single file, as they always have.
      foes: [{name: White hound, role: minion}, {name: White hound, role: minion, from_round: 2}, {name: First rider, count: 1, from_round: 3}]
      notes: They cannot step off the path, which is a yard wide. They can reach a long way from it.
    - name: Morale Shaken
      title: Supper Is Served
      hook: There is a table in the grass, with candles, and the troops have had nothing since yesterday. Someone says that one grape could not hurt.
      goal: Keep them from eating.
      success: They share out one stale loaf, and it tastes of home.
      failure: They sit down. They will be very happy.
      foes: [{name: Attentive footman, role: minion}]
      notes: Salt shows it for leaves and slugs. Three have eaten already, and will fight to stay.
    - name: Morale Shaken
      title: How Long Have We Been Here?
      hook: A soldier has found that his beard is down to his belt. Another's spear has taken root. They are saying that it has been years, and that everyone at home is dead.
      goal: Prove to the troops that it is still tonight.
      success: Somebody's tea is found to be still warm.
      failure: They sit down, old men of twenty, and wait.
      foes: [{name: Giggling sprite, role: minion}]
      notes: The beards are moss. Anything that was begun before the battle and is not yet finished will serve as proof.
    - name: Unexpected Tactics
      title: Pixy-Led
      hook: The unit has been advancing bravely for ten minutes, and that is the third time that you have passed that thorn tree.
      goal: Break the charm, and find the front.
      success: The field swings round like a door, and you are behind them.
      failure: The unit charges at last, into a pond.
      foes: [{name: Pixy, role: minion}, {name: Elf archer, role: archer, from_round: 2}]
      notes: Turning coats works, but two hundred soldiers must be talked into undressing under fire. So does following somebody blind.
    - name: Unexpected Tactics
      title: The Wood Is Closer
      hook: Nobody has seen the trees move. But the unit was in a field, and now it is in a glade, and the captain has a bird's nest on her shoulder.
      goal: Get the unit into the open before the branches meet.
      success: The trees are left standing about in a turnip field, looking foolish.
      failure: In the morning there is a copse here, with some oddly shaped trunks.
      foes: [{name: Creeping thorn}, {name: Elf in the branches, role: archer, count: 1, from_round: 2}]
      notes: They move only when no one is looking. The troops must be got to face all ways at once.
    - name: Push the Advantage
      title: Spilt Seed
      hook: A sack of poppy seed has split, and a whole company of them is on its knees, counting. They hate it. They are also very quick.
      goal: Get the unit through before they have the total.
      success: Somebody calls out a few numbers in passing.
      failure: Four hundred thousand and six, they say, and stand up.
      foes: [{name: Counting sprite, role: minion}, {name: Innumerate redcap, count: 1, from_round: 2}]
      notes: Anything else that is small and many buys a round. Redcaps cannot count, and are not affected.
    - name: Push the Advantage
      title: A Point of Precedence
      hook: A duke of the fey has been jostled by a marquis, and the hunt has stopped while the heralds look it up. It last happened before there was a moon.
      goal: Bring the unit through without being drawn in.
      success: They are ridden down in strict order of rank.
      failure: Both parties agree that it was your fault.
      foes: [{name: Page, role: minion}, {name: King of arms, count: 1, from_round: 3}]
      notes: A PC who bows correctly is let by. One who is asked for an opinion had better not have one.
    - name: Capture the Standard
      title: The Horn
      hook: It is yellow with age, and came from nothing that now lives. Whatever it is blown at becomes the quarry.
      goal: Take the horn.
      success: You blow it at the huntsman. The hounds turn their heads.
      failure: It is blown at your captain, whose ears begin to lengthen.
      foes: [{name: Master of the Horn, role: boss, carries_over: false}, {name: Leashed hound, role: minion}]
      notes: Each round he names one PC, and every foe goes for that one alone. The others may make use of that.
    - name: Capture the Standard
      title: Summer in a Jar
      hook: A child on a white pony carries a jar, with this year's summer in it. Round her the hunt rides in June. Your side is standing in sleet.
      goal: Get the jar, and open it on your own side.
      success: It all comes out at once, with bees.
      failure: She shakes it, to see the thunder.
      foes: [{name: The Changeling, role: boss, carries_over: false}, {name: Nursemaid hare, role: minion}]
      notes: She was stolen from this parish, and will trade it for her real name. If it breaks, nobody has it.
    - name: Mark a Target
      title: The Scrap Cart
      hook: The smiths have loaded a mangonel with every nail and kettle in the parish. But the enemy is never where it seems to be. They give you a pot of ointment, for one eye.
      goal: Find where they really are, and wave.
      success: It rains ironmongery on an empty field, and the field shrieks.
      failure: A splendid illusion is destroyed.
      foes: [{name: Unseen thing, role: minion}, {name: Eye-taker, count: 1, from_round: 3}]
      notes: There is enough for one PC, who must guide the rest. If the fey notice that they are seen, they ask with which eye.
    - name: Mark a Target
      title: The Scent
      hook: The hounds follow whatever has touched the quarry's glove, and cannot be called off. The poacher has the glove, in a pair of tongs.
      goal: Get the glove onto one of their lords, and get clear.
      success: He gives a little laugh, and then he starts to run.
      failure: One of you has touched it.
      foes: [{name: Whipper-in, role: minion}, {name: Lead hound, role: brute, count: 1, from_round: 3}]
      notes: No lord can refuse a gift, or fail to pick up a challenge.
    - name: Recon Mission
      title: Once Round the Ring
      hook: Their captains are holding council inside a ring of toadstools. Anyone may join who can keep up with the dance. Time is odd in there, so do not stay for a second tune.
      goal: Dance past the council, listen, and get out.
      success: You come back a minute before you left, with the whole plan.
      failure: You come back with the whole plan, on Thursday.
      foes: [{name: Dancing partner, role: minion}, {name: Jealous lord, count: 1, from_round: 4}]
      notes: Somebody must stay outside with one foot in, to pull. Saying thank you is a failure.
    - name: Recon Mission
      title: Three Questions
      hook: There is a thing under the bridge that knows where the hunt will ride, and cannot lie. It will answer three questions. It counts everything.
      goal: Get a useful answer, and get back.
      success: It tells you plainly, and is sick with annoyance.
      failure: You learn that yes, it is ready, and yes, that counted.
      foes: [{name: Toll sprite, role: minion}, {name: Its mother, role: brute, count: 1, from_round: 4}]
      notes: Hold the players to whatever they say aloud. A fourth answer costs a PC's shadow, until dawn.
    - name: Elite Guard
      title: The Seven Sleepers' Sons
      hook: They ride down the air as if it were a hillside, with bells on their bridles. It is the loveliest thing that you have ever seen, and it is coming straight at you.
      goal: Stand with the levy, and unhorse them.
      success: Each one who touches the ground is suddenly nine hundred years old.
      failure: The survivors will never care for anything else.
      foes: [{name: Shining rider}]
      notes: They are very hard to hurt, and any fall finishes them. Let the players find that out.
    - name: Elite Guard
      title: The Ones Who Were Taken
      hook: "They are human, and they were the best of their day: the harper, the smith, the girl who could outrun a horse. They went under the hill, and have had centuries to practise."
      goal: Stand with the troops, and beat them or bring them home.
      success: Those who are pulled from the saddle touch the ground, and sigh, and are dust or free.
      failure: They hardly notice you. They are listening to something else.
      foes: [{name: Stolen champion}]
      notes: One who is dragged down and held for a round, whatever shape they take, is out of the fight.

moshpit:
  coin: favours
  stray_table: ["An elf-bolt, for d4 damage and a numb arm", "A passing hoof from above, for d6 damage", "A bramble, which holds them for a round", "A stray charm, which gives them ass's ears for d4 days"]
  openers:
    - {name: d4+3 hounds in full cry, read_aloud: The straight way is the one that the pack is coming down., notes: They chase whatever runs. A thrown coat takes half of them.}
    - {name: A blackthorn giant, foes: [{name: Blackthorn giant, role: brute, count: 1}], read_aloud: The short way has been hedged since this morning. The hedge has knuckles., notes: Striking it hurts. It fears fire and respects a billhook.}
    - {name: d3+1 knights who want a game, read_aloud: "Straight ahead, some riders are tossing a head about. It is giving advice.", notes: Three goals or a fight. The head is on the PCs' side.}
  objectives:
    - titles: [The Tithe, The Seventh Year at $place]
      objective: Pull the miller's daughter from the white horse before it reaches the hill.
      final_scene: She rides beside $leader, and must be held through three dreadful shapes. She is not sure that she wants to come. Too late, the hill is closing, and takes somebody in exchange.
      ending: The hill shuts. On still nights she can be heard, being cheerful.
    - titles: [Cockcrow, A Stolen Morning]
      objective: Open the cage in which they have shut the dawn, before it stops singing.
      final_scene: It is a small brown bird in a cage of hair, on the saddle of $leader. The cage opens for a true thing never said before. Too late, it must be warmed inside somebody's shirt, and they will never sleep past sunrise again.
      ending: The bird puts its head under its wing. People get used to the dark.
  table:
    - {name: d4+1 sprites plaiting a horse, read_aloud: They have nearly finished and are looking at your hair., notes: They tie things together. Admire the work and they will tie something for you.}
    - {name: d3+1 beaters with bleeding feet, read_aloud: Their clothes were in fashion in your grandmother's day., notes: Mortals. Tell them the date and they sit down and cry.}
    - {name: An old woman with a heavy basket, foes: [{name: Hag in disguise, role: caster, count: 1}], read_aloud: She wonders whether anybody might help her over the stile., notes: Of course it is a test. Helping takes a round and earns a charm.}
    - {name: d4+1 corpse candles, read_aloud: Some kind person has put out lights to show the way., notes: They lead into a bog and then close in. Go where they are not.}
    - {name: d3+1 of yourselves, foes: [{name: Fetch, count: d3+1}], read_aloud: They are a fair likeness but the buttons are on the wrong side., notes: Made of sticks. Each copies what its PC did in the last round.}
    - {name: d4+1 elf archers, read_aloud: The birches have eyes and then elbows., notes: Their hits numb a limb and leave no mark. They cannot shoot across iron.}
    - {name: d3 kelpies, read_aloud: Here are some fine horses with nobody on them. Their manes are wet., notes: Whoever touches one sticks. With a bridle on it must serve.}
    - {name: d3+1 redcaps, read_aloud: You hear iron boots. These ones do not mind iron., notes: Nobody can outrun them. They die if their caps dry out.}
    - {name: d3+1 owl women, read_aloud: There is no sound at all and then the moon has a face in it., notes: They carry off the smallest PC. They must answer a question with the truth.}
    - {name: d4+1 stag riders, read_aloud: They come over the rooftops and ask if you have seen a fox., notes: They pass and turn and pass again. They follow any confident pointing once.}
    - {name: Jenny-in-the-Ditch, unique: true, ransom: 3, read_aloud: The puddle has long green arms., notes: She is in every puddle at once and drags people into an inch of water.}
    - {name: The Black Dog, unique: true, read_aloud: It is the size of a calf and has been behind you for some time., notes: More than the party can safely beat. It only bites those who have looked at it three times.}

control-points:
  titles: [Salt and Cold Iron, The Night They Rode Through $site]
  objectives:
    - {name: The cradles, about: There are nine babies in the parish and there must be the same nine tomorrow., hint: they are subtle, setbacks: ["There are nine. One of them watches {a} and does not blink."]}
    - {name: The forge, about: While it is lit there will be iron., hint: they hate it most, weight: 3, setbacks: ["The smith has been given the hands of a gentleman."]}
    - {name: The boundary stones, about: Somebody must beat the bounds all the way round without a stumble., hint: a long walk, setbacks: ["The parish is now one field smaller, and always was."]}
    - {name: The dance on the green, about: The young people cannot stop., hint: hard to leave, setbacks: ["{a} took somebody's place in the ring."]}
    - {name: The riddle at the stile, about: Their herald will hold back a wing of the army for as long as he is puzzled., hint: wits, weight: 1, setbacks: ["{a} has wagered their shadow, and lost."]}
    - {name: The old thorn, about: It is their door. Nobody has ever dared to cut it., hint: unlucky, setbacks: ["It bleeds, and it has marked who held the axe."]}
  roster:
    - {name: Granny Ash, cp: 3, about: Was their queen for a week in her youth and left.}
    - {name: True Tam, cp: 2, about: Came back unable to lie. It has ruined him.}
    - {name: The seventh son, cp: 2, about: Sees them plainly and wishes that he did not.}
    - {name: The hearth brownie, cp: 2, about: Has divided loyalties., status: to_recruit, notes: On no account offer it clothes.}
    - {name: The miller's cat, cp: 3, about: Is somebody important over there., status: to_recruit, notes: It wants to be told that the old king is dead.}
    - {name: A stone with a hole in it, cp: 1, resource: true, about: Shows things as they are.}
    - {name: The great skillet, cp: 2, resource: true, about: Nine pounds of cold iron with a handle.}
    - {name: The deaf ringer, cp: 1, about: Does not see what the fuss is about.}
  prompts:
    - "{a} made a small promise to one of them. How did {b} find the way out of it?"
    - "For {a} it was one night. For {b} it was seven years. What has changed?"
