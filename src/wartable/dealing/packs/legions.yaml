title: An empire's legions
about: Drilled, paid and certain that you will thank them one day.

folk: legionaries
color: red
sites: [Caer Dunnow, Brannock, Tor Maddy, Averne, Kestrel Law, Ellerby]
strongholds: [Castrum Nine, the Prefecture, Fort Clemency]
friends: [the Free Cantons, the Hill Clans, the Unconquered]
heroes: [Outlaw, Deserter, Bard, Seer]

leaders:
  - name: Legate Corvina Sull
    army: the Twelfth Legion
    guard: {name: First Cohort, power: 8, emblem: crown, about: Twenty years in and never seen from behind.}
    wants: Legate Corvina Sull has a road to finish, and $site is on the line.
    ending: The road is a very good one. There is a milestone where the town was.
    title: The Shortest Distance
    hook: She is eating an apple over a map, well within bowshot. Without looking up she tells you your numbers, your plan, and what she would have done instead.
    success: For the first time in her career there is no next order. The legion stands and waits for it.
    failure: She moves one pebble on the map, and you hear the trumpets pass it on.
    notes: Each round she names what a PC will do; if she is right, it fails. She has no answer to real stupidity.
    followers: [{name: Lictor, count: 2}, {name: Staff trumpeter, role: minion, count: 1}]
  - name: Prince Aurelian
    army: the Golden Expedition
    guard: {name: The Companions, type: cavalry, power: 8, emblem: crown, about: Chosen for their profiles.}
    wants: Prince Aurelian is seventeen, and needs a victory by the end of the month. The arch has already been built.
    ending: The survivors walk behind the chariot of $leader, in costumes that he designed himself.
    title: Hold That Pose
    hook: A boy in gold armour is being painted. He asks you to come at him again from the left, where the light is better.
    success: He bursts into tears. Every officer in the army thinks of what his mother will do, and runs to help.
    failure: The painter gets it all. You will be on the coins, underneath.
    notes: He has had the best teachers alive, and is horribly good. He has never been hit. The old slave who holds his cloak is the real general.
    followers: [{name: Fencing master, count: 1}, {name: Gilded companion, role: minion}]
  - name: Governor Maddoc
    army: the Army of Pacification
    guard: {name: The Loyal Natives, power: 8, emblem: crown, about: Your cousins. They have the most to prove.}
    wants: Governor Maddoc was born in $site and given to the empire as a hostage. He has come home to improve it.
    ending: In two generations nobody speaks the old language, and everyone has drains.
    title: The Hostage Comes Home
    hook: He greets you in your own tongue, with a child's vocabulary. He was six when they handed him over, he says, and he would like to know who chose.
    success: He gives his last order in the wrong language, and nobody obeys it.
    failure: He says that he forgives you, and has it written down.
    notes: He knows every local trick and path. He offers real terms, once. His mother is with the party's baggage.
    followers: [{name: Native guardsman}, {name: Interpreter, role: minion, count: 1}]

troops:
  - {name: Third Cohort, power: 8, emblem: shield, about: One animal with five hundred shields.}
  - {name: The Tortoise, power: 8, speed: 1, abilities: [Locked Shields], emblem: shield, about: You could drive a cart over it. They have.}
  - {name: Old Spears, type: pikemen, about: Three weeks from their pensions.}
  - {name: Desert Horse, type: cavalry, about: Conquered last year and very cold.}
  - {name: Cataphracts, type: cavalry, power: 8, speed: 2, about: Even the horses have visors.}
  - {name: Island Slingers, type: archers, about: Each bullet has a rude word cast into it.}
  - {name: Scorpion Battery, power: 6, speed: 1, abilities: [Ranged], emblem: sights, about: It can pin three men to a fourth.}
  - {name: The Emperor's Elephant, power: 10, abilities: [Overrun], emblem: tower, about: She holds the rank of senator.}
  - {name: Pontoon Company, power: 6, abilities: [Riverwalk], emblem: gear, about: They take a river as an insult.}
  - {name: Penal Century, power: 4, emblem: swords, about: Sent first to find the pits.}

allies:
  - {name: The Painted Band, power: 8, emblem: axe, about: They consider armour a kind of lying.}
  - {name: Drovers' Spears, type: pikemen, about: Used to turning big stupid things.}
  - {name: Crag Shepherds, type: archers, about: They can hit a wolf from above at any distance.}
  - {name: Wicker Chariots, type: cavalry, about: A century out of date and very fast.}
  - {name: The Runaways, power: 6, emblem: swords, about: They know what losing means.}
  - {name: Oak Priests, power: 6, abilities: [Treestride], emblem: leaf, about: Their grove is now a stockade.}
  - {name: The Chief's Fosterlings, power: 8, emblem: shield, about: Sworn not to outlive her.}
  - {name: Stag Hunters, type: archers, about: One arrow each is the custom.}

twists:
  - name: The forced march
    kind: ambush
    who: {name: Ninth Cohort, power: 8, emblem: shield}
    read_aloud: They were forty miles away last night; everybody said so. They come in step, with bleeding feet.
    for_the_party: A column crosses the way at the double. Each PC slips between the files, or is trampled.
  - name: The auxiliaries have had enough
    kind: turncoats
    who: {name: Marsh Auxiliaries, power: 6, emblem: wave, about: Promised citizenship after twenty-five years. This is the twenty-sixth.}
    read_aloud: The auxiliaries are ordered to the front once more. Their captain takes off his imperial helmet, looks at it, and lets it drop.
    for_the_party: A mutiny fills the way. Whoever shouts the right thing is carried forward; anyone else is hit by both sides.
  - name: The price list
    kind: dread
    read_aloud: A herald reads out what will be paid for each chief's head, and then thanks those who have already written in.
    for_the_party: The PCs are on the list, with descriptions. Each hides their face, or is shot at by their own side.
  - name: The old enemy comes down
    kind: relief
    who: {name: Clan Garrow, power: 8, emblem: axe, about: At feud with everyone here for two centuries.}
    read_aloud: Pipes, on the hill, playing a tune that has always meant burnt barns. Their chief shouts that nobody kills you but him.
    for_the_party: A wild charge sweeps by. Each PC runs with it, or goes under it.

flashpoints:
  abilities:
    - {name: Locked Shields, power: 4, when: {combat: shooting}}
  breaker: {name: The Final Argument, about: "Bronze-headed, roofed with hides, and numbered for reassembly."}
  ram: {name: The Felled Oak, about: They cut down the sacred tree. It would like a word.}
  goals:
    - aim: protect
      who: {name: The Moot of Elders, about: Every law and story that the people have. None is written down.}
      titles: [The Last Free Vote, The Moot at $place]
      pitch: The elders are voting at $place on whether to unite, and will not be hurried. Keep them alive until they finish.
      ending: The elders are taken in the middle of a point of order.
    - aim: wreck
      who: {name: The Signal Tower, about: One message from it will bring three more legions.}
      titles: [No Word to the Capital, The Tower at $place]
      pitch: A signal tower is going up at $place. Pull it down before the fog lifts.
      ending: The fog lifts, the arms of the tower move, and far away three legions pick up their packs.
    - aim: behead
      titles: [The Chain of Command, An Ambush at $place]
      pitch: For one morning $leader is at $place with only the vanguard. There will not be another.
      ending: The main column arrives, exactly when it said that it would.
  scenes:
    - name: Enemy Champion
      title: Ninety-Nine Wins
      hook: They have brought a gladiator. He salutes a crowd that is not there. One more, he tells you, and they give him the wooden sword.
      goal: Deny him his hundredth.
      success: He looks round for the thumbs, and five hundred soldiers do not know what to do with theirs.
      failure: He is a free man. He does not look as if it was worth it.
      foes: [{name: Felix the Net, role: boss}]
      notes: Net first, then trident. He cannot resist a flourish if he is cheered. It has not struck him that he could simply walk off.
    - name: Enemy Champion
      title: The First Spear
      hook: A short grey man with a vine stick steps out of the line, to show the recruits how it is done. He talks them through it as he comes.
      goal: Spoil the lesson.
      success: The recruits have just watched God fall over.
      failure: Any questions, he says.
      foes: [{name: Centurion Varro, role: boss}]
      notes: He announces each move a round ahead, and it is so good that this hardly helps. He will break off to save a recruit.
    - name: Defend the Breach
      title: The Wedge
      hook: A whistle blows, and their line grows a point. It is one man wide at the front, and he is walking at you.
      goal: Blunt the wedge until the clans close in.
      success: The point stops, and the rest keeps coming and treads on it.
      failure: It opens your line like a letter.
      foes: [{name: Point man, role: brute, count: 1}, {name: Wedge legionary, role: minion, from_round: 2}, {name: Wedge legionary, role: minion, from_round: 3}]
      notes: Each round they shove every PC back a pace, and a whistle swaps the hurt for the fresh. A second whistle would cause chaos.
    - name: Defend the Breach
      title: The Ramp Is Finished
      hook: They have been carrying baskets of earth for nine days, and you have been laughing at them. This morning the top of the ramp is level with your feet.
      goal: Hold the head of the ramp until its props burn through.
      success: It sits down slowly, with a cohort on it, still in step.
      failure: They walk in, eight abreast, and one of them is already measuring for a bath house.
      foes: [{name: Legionary of the first file, role: minion}, {name: Legionary of the second file, role: minion, from_round: 2}, {name: Engineer with a bucket, count: 1, from_round: 3}]
      notes: The front rank is relieved each round, at a whistle. A PC with a whistle can cause great confusion.
    - name: Morale Shaken
      title: Very Reasonable Terms
      hook: An envoy has walked up with a basket of white bread. Anyone who goes home now, he says, keeps his farm. He has the deeds with him, filled in.
      goal: Out-argue him, in front of hungry people.
      success: They keep the bread and send back the basket, with him in it.
      failure: Nobody runs. They just remember things that they have to do.
      foes: [{name: Envoy's escort, count: 2}]
      notes: Striking him is a failure. The small print takes every second son. His own escort heard the same speech once.
    - name: Morale Shaken
      title: Milestones
      hook: They have set up a stone in the night, behind your line. It gives the distance to the capital, and the name that your town is going to have. People keep going to look at it.
      goal: Show the troops that it has not happened yet.
      success: The stone goes back by catapult, with a correction.
      failure: Somebody asks how the new name is pronounced.
      foes: [{name: Surveyor's boy, role: minion}]
      notes: There is another stone, a mile further back. The spelling is wrong, and a good speaker can do much with that.
    - name: Unexpected Tactics
      title: The Door in the Line
      hook: The legion is giving way, for the first time ever, and your people are pouring into the gap. It is a remarkably straight gap.
      goal: Stop the charge before the sides close.
      success: The trap shuts on nothing, with a clang.
      failure: A trumpet sounds, and both walls take one step inward.
      foes: [{name: Flank legionary}, {name: Javelin thrower, role: archer, from_round: 2}]
      notes: The chief's son is in front and will not be told. Outrun him, trip him, or give him something better to charge.
    - name: Unexpected Tactics
      title: Your Own Cousins
      hook: The legion opens, and out come men in your own colours, with your own war cry. They were taken as boys. Some of your people have started calling out names.
      goal: Keep the unit together, and its spears up.
      success: Half of the cousins stop at the sound of their mothers' language.
      failure: Your people open their arms, and the legion comes in behind.
      foes: [{name: Auxiliary cousin}, {name: Centurion at their backs, role: archer, count: 1, from_round: 2}]
      notes: They fight because of who is behind them. A lullaby does more than a sword.
    - name: Push the Advantage
      title: Not in the Manual
      hook: Two cohorts have been given the same piece of ground, and their officers are comparing orders. Until one gives way, there is a lane between them.
      goal: Take the unit up the lane before they sort it out.
      success: They are still establishing whose fault it is when you reach the rear.
      failure: The senior man is identified.
      foes: [{name: File leader, role: minion}, {name: Optio, count: 1, from_round: 2}]
      notes: No soldier will leave his place without an order. A third set of orders, however badly forged, is worth two successes.
    - name: Push the Advantage
      title: Three O'Clock
      hook: At the ninth hour a legion builds its camp, wherever it is. It is the ninth hour. Half of them have put down their shields and taken up spades.
      goal: Get the unit over the ditch while it is still ankle deep.
      success: They are driven off a very promising site.
      failure: The last stake goes in, and you are inside, under guard.
      foes: [{name: Legionary with a spade, role: minion}, {name: Camp prefect, count: 1, from_round: 3}]
      notes: The ditch is a foot deeper each round, and there is a fence on the third.
    - name: Capture the Standard
      title: The Bronze Heron
      hook: It is about the size of a hen, and five thousand men have sworn to die before it touches the ground. The one who carries it wears a bear.
      goal: Take the Heron.
      success: A sound goes through the legion like a house settling. Their number will never be used again.
      failure: He throws it into the middle of your troops, and the whole cohort comes to fetch it.
      foes: [{name: Heron-bearer, role: boss, carries_over: false}, {name: Oath guard}]
      notes: They will drop anything to catch it, including their guard.
    - name: Capture the Standard
      title: The Emperor's Face
      hook: It is gold, and twice life size, and goes before them on a pole. In law it is the Emperor. He is present at this battle, and they dare not be seen to lose.
      goal: Take the Emperor prisoner.
      success: The legate is legally obliged to ask for terms.
      failure: It is seen to smile, and there are promotions all round.
      foes: [{name: Bearer of the Presence, role: boss, carries_over: false}, {name: Lictor, role: minion}]
      notes: No legionary may turn his back on it, or throw anything towards it. Let the players find that out.
    - name: Mark a Target
      title: Borrowed Artillery
      hook: Their catapults shoot at wherever the red flag is, without question. A shepherd girl has just handed you the red flag.
      goal: Plant it among their own reserve, and get clear.
      success: The crews can see perfectly well who it is, but orders are orders.
      failure: The flag is still in your hand when you hear the thump.
      foes: [{name: Rear-rank legionary, role: minion}, {name: Range-finder, role: archer, count: 1, from_round: 3}]
      notes: It must stay furled on the way. Each failure shows a corner, and draws one ranging shot.
    - name: Mark a Target
      title: The Sacred Chickens
      hook: The legion will not stand where the omens are bad. A runaway augur has given you a two-headed frog, and says that it only needs to be found in the right place.
      goal: Leave the frog at the foot of their altar, and get clear.
      success: The whole cohort moves sixty paces to the left, into the marsh.
      failure: It is found in your own camp, and your people are no less superstitious.
      foes: [{name: Altar boy, role: minion}, {name: Sceptical tribune, count: 1, from_round: 3}]
      notes: The frog has ideas of its own, two at a time.
    - name: Recon Mission
      title: Every Camp Is the Same
      hook: Their orders are posted outside the fourth tent on the left. They always are. A deserter draws you the way from memory, though he has never seen this camp.
      goal: Read the orders, and get out.
      success: Your troops know the signals better than theirs do.
      failure: You are put on a charge for dirty boots, and miss the battle.
      foes: [{name: Camp sentry, role: minion}, {name: Duty officer, count: 1, from_round: 4}]
      notes: Anyone who marches and carries a tablet is invisible. The next sheet lists which chiefs are in imperial pay.
    - name: Recon Mission
      title: In Triplicate
      hook: Every order is copied three times, and the third copy goes on a mule. The mule is over there, behind four hundred men, eating a hedge.
      goal: Read tomorrow's orders, and put them back.
      success: You know where they will be, to the minute, and they will be.
      failure: You have the laundry list of the Ninth Cohort.
      foes: [{name: Muleteer, role: minion}, {name: Courier's escort, role: archer, count: 1, from_round: 4}]
      notes: If the copy is missed, the orders are changed. A PC with a neat hand could add a line.
    - name: Elite Guard
      title: The Recalled
      hook: These had their farms and their discharge, and came back because they were bored. They are chatting.
      goal: Stand with the clans, and retire them.
      success: They agree that they are too old for this, and walk off in step.
      failure: One of them says that it was harder in the east.
      foes: [{name: Recalled veteran}]
      notes: They fight in pairs, and each guards the other. Apart, they are stiff old men.
    - name: Elite Guard
      title: The Nine in Ten
      hook: This cohort ran away once, and every tenth man was beaten to death by the other nine. They leave gaps in the line where those men stood.
      goal: Stand with the troops against men who dare not lose.
      success: They break, and run the other way from their own camp.
      failure: They go through without a sound, keeping the gaps.
      foes: [{name: Man of the Ninth}]
      notes: A PC can step into a gap, and none of them will strike there. A promise of shelter is worth a wound each.

moshpit:
  coin: imperial marks
  stray_table: ["A lead bullet with an insult on it, for d4 damage", "A javelin, which ruins a shield or does d6 damage", "A scorpion bolt, for d10 damage", "A caltrop, which slows them for this fight"]
  openers:
    - {name: d4+3 legionaries in tortoise, read_aloud: The straight road has a roof on it and a great many feet., notes: Proof against missiles and nearly blind. It can be walked over.}
    - {name: A centurion and d3+1 picked men, read_aloud: "Straight ahead, somebody has drawn a line in the dirt with a stick.", notes: They do not cross it and nor does anybody else. The men fold if he does.}
    - {name: d3+1 cataphracts, read_aloud: The short way is filled by what you took for statues., notes: Nearly unhurtable and slowly cooking. A fallen one stays down.}
  objectives:
    - titles: [The Hostage Wagons, Tribute at $place]
      objective: Reach the wagons and free the chiefs' children before the column moves off.
      final_scene: Twelve children on one chain, and $leader has the key. The eldest wants to go; she has heard about the libraries. Too late, the wagons are rolling and the fight is on top of them.
      ending: The children go south, and no chief dares to lift a hand for twenty years.
    - titles: [Before the Ink Dries, The Treaty of $site]
      objective: Get to the pavilion before the old king puts his mark to the treaty.
      final_scene: The king cannot read, and has been told that it is about fishing. $leader is holding the pen for him. Too late, it is signed, and both copies must be destroyed.
      ending: The king makes his mark, and the army is told that it has been in revolt since noon.
  table:
    - {name: d3+1 surveyors, read_aloud: They ask you to hold the end of this., notes: They fight only if a peg is moved. Their map shows the whole deployment.}
    - {name: A tax assessor and d3 clerks, ransom: d6x50, read_aloud: He is going round the battle writing down what things are worth., notes: His seal would get anybody past one patrol.}
    - {name: d4+2 convicts on one chain, read_aloud: They have been given a sword between two., notes: Strike the chain and they are gone.}
    - {name: d4+1 recruits digging a ditch, read_aloud: They were told to and nobody has told them to stop., notes: Ten feet wide and staked. They have stacked their shields on the PCs' side.}
    - {name: d4+1 slingers, read_aloud: Something hums past and a tree loses a branch., notes: They keep their distance and run when reached. Paid by the day.}
    - {name: d3+1 desert riders, read_aloud: They are wrapped in every blanket that they could steal., notes: They circle and throw. They would desert for directions to somewhere warm.}
    - {name: An augur and d3+1 guards, foes: [{name: Augur, role: caster, count: 1}, {name: Augur's guard, count: d3+1}], read_aloud: He looks up from a liver and says that you are late., notes: He foresees one attack each round. The guards obey any omen however it is arranged.}
    - {name: d4+2 regulars in line, read_aloud: "No shouting, no faces. The javelins all go back together.", notes: One volley and then shields. They cannot turn quickly.}
    - {name: A scorpion and its crew of three, foes: [{name: Scorpion gunner, role: archer, count: 3}], read_aloud: You hear a ratchet and see that the lane has been cleared for a reason., notes: It hits everyone in a line every second round. It swivels all the way round.}
    - {name: d3+1 of the Emperor's Ears, foes: [{name: Imperial agent, count: d3+1}], read_aloud: Some refugees fall in beside you. They have very good teeth., notes: Poisoned knives. Each carries a file on one PC and would trade it for his life.}
    - {name: Tribune Lucan Dace and d3 lictors, unique: true, ransom: 2000, read_aloud: He is standing for office in the spring and needs a scar., notes: He yields once he has a good one.}
    - {name: The senator, unique: true, foes: [{name: The Emperor's elephant, role: boss}], read_aloud: She has a purple stripe and a tower on her back. The ground is jumping., notes: "More than the party can safely beat. She is afraid of pigs and fire, and fond of buns."}

control-points:
  titles: [The Rising at $place, All the Clans but One]
  objectives:
    - {name: The paymaster, about: A legion fights for glory until about Friday., hint: counted hourly, setbacks: ["It is full of promissory notes."]}
    - {name: The aqueduct, about: Knock out one arch and their camp is a lake., hint: well built, weight: 3, setbacks: ["It was your water too."]}
    - {name: The hostage house, about: Three chiefs will not move while their children are inside., hint: delicate, setbacks: ["One child would not come. {a} had to choose."]}
    - {name: The dispatch rider, about: He has a fresh horse every ten miles., hint: fast, weight: 1, setbacks: ["There were two riders."]}
    - {name: The wavering clan, about: They have come to watch and will join the winner., hint: proud, setbacks: ["Their price is {a}, in marriage or in chains."]}
    - {name: The artillery park, about: Sixty engines and all of them rope., hint: guarded by the book, weight: 3, setbacks: ["One engine was missed, and it has the range."]}
  roster:
    - {name: Queen Bethoc, cp: 3, about: They flogged her. It was a mistake.}
    - {name: Quartermaster Naso, cp: 2, about: Has been selling you their boots for years., status: to_recruit, notes: He wants to be captured convincingly.}
    - {name: The blind harper, cp: 1, about: Can shame anybody into anything.}
    - {name: Twelve stolen uniforms, cp: 2, resource: true, about: Only slightly holed.}
    - {name: The bath-house girls, cp: 2, about: Have heard every plan twice.}
    - {name: Hob of the Bog, cp: 2, about: Knows the path. There is no path.}
    - {name: The old champion, cp: 3, about: Good for one more and knows it.}
    - {name: A hill fog, cp: 1, resource: true, about: The priests say that they arranged it.}
  prompts:
    - "The empire once made {a} an offer. How did {b} find out?"
    - "The families of {a} and {b} have a feud. What was agreed, for today only?"
