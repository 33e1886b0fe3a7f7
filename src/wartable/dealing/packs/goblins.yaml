title: A goblin horde
about: Too many, too hungry, and cleverer than anybody likes to admit.

folk: goblins
color: green
sites: [Nettlecombe, Oxbarrow, Upper Tallow, Muckle Wick, Pennyfold, Hogsden]
strongholds: [Fort Nobody, the Great Heap, Castle Ours-Now]
friends: [the Shire Muster, the Seven Parishes, the Turnip League]
heroes: [Sellsword, Burglar, Friar, Conjuror]

leaders:
  - name: Queen Gristle
    army: the Midden Host
    guard: {name: Gristle's Husbands, power: 8, emblem: crown, about: Eleven at the last count. It is a short-term post.}
    wants: Queen Gristle has nine thousand children, and has promised every one of them a bed.
    ending: By spring there are goblins in every house in $site, and they have repainted.
    title: Mother of Thousands
    hook: She comes in a four-poster bed, carried by her sons, and she is knitting. She looks you over and asks if you have been eating properly.
    success: The bed tips. Nine thousand goblins stop fighting and run to see if Mum is all right.
    failure: She says that she is not angry, only disappointed, and the horde goes berserk.
    notes: She never leaves the bed, and throws whichever child is nearest. She would settle for an empty valley and forty cows.
    followers: [{name: Royal husband, count: 2}, {name: Thrown child, role: minion, from_round: 2}]
  - name: Snik the Second-Tallest
    army: the Long Grudge
    guard: {name: The Stilt Guard, power: 8, emblem: crown, about: Nine feet tall from the knees up.}
    wants: Somebody in $site once laughed at Snik the Second-Tallest, and he has united forty tribes to ask who.
    ending: Every doorway in the county is lowered to four feet, by law.
    title: Who Laughed?
    hook: A very small goblin in a very tall hat reads out a list of everyone who has ever slighted him. You are surprised to hear that you are on it.
    success: The hat comes off, and there is hardly anybody under it. Forty tribes remember that they hate each other.
    failure: He crosses your names off, neatly, and goes on to the next.
    notes: A real tactician, who attacks whoever last mocked him. The tallest was his brother, and is in the hat. A public apology costs him a round.
    followers: [{name: Stilt lancer, count: 2}, {name: List-bearer, role: minion, count: 1}]
  - name: Old Mother Mildew
    army: the Creeping Damp
    guard: {name: The Capped Ones, power: 8, emblem: crown, about: Something is growing on them. It does the thinking.}
    wants: A mushroom has told Old Mother Mildew that the world is ready for planting.
    ending: The autumn is very quiet, and there is a wonderful crop, in the shapes of people.
    title: What the Mushroom Said
    hook: She sits in a ring of toadstools that was not there a minute ago. When she speaks, the big one on her head moves its gills.
    success: The thing on her head shrivels. She blinks, and asks what year it is.
    failure: She breathes out, and the front rank sits down and begins to take root.
    notes: The mushroom is the caster, and moves to a new head if she falls. Salt, fire and bright sun all hurt it.
    followers: [{name: Capped goblin}, {name: Puffball, role: minion, from_round: 2}]

troops:
  - {name: The Stabbers, power: 6, emblem: swords, about: One tactic.}
  - {name: Potlid Legion, type: pikemen, about: "They saw a shield wall once, and have been practising."}
  - {name: Pig Lancers, type: cavalry, about: The pigs are in charge.}
  - {name: Spider Jockeys, power: 6, speed: 3, abilities: [Treestride], emblem: claw, about: Often upside down.}
  - {name: Nail Spitters, type: archers, about: Blowpipes and bad teeth.}
  - {name: Wasp Flingers, type: archers, about: Each jar is thrown by a volunteer.}
  - {name: Big Doris, power: 10, abilities: [Overrun], emblem: axe, about: An ogre. They raised her from a baby.}
  - {name: The Kite Corps, power: 4, speed: 3, abilities: [Flying], emblem: wing, about: Landing has not been solved.}
  - {name: Ditch Sneaks, power: 6, abilities: [Riverwalk], emblem: wave, about: Breathing through reeds since Tuesday.}
  - {name: Hobgoblin Uncles, power: 8, emblem: shield, about: Here to see it done properly.}

allies:
  - {name: The Hayward's Bills, type: pikemen, about: They have drilled every second Sunday.}
  - {name: Quarrymen, power: 8, emblem: axe, about: "Slow to anger, and it has been a slow week."}
  - {name: Rook Scarers, type: archers, about: Twelve years old and deadly with a sling.}
  - {name: The Squire's Hunt, type: cavalry, about: Dressed for foxes.}
  - {name: Brewery Draymen, power: 8, emblem: shield, about: They were told what the goblins did to the beer.}
  - {name: Warreners, type: archers, about: Tonight they are on the same side as the poachers.}
  - {name: Threshing Gang, power: 6, emblem: swords, about: "Flails, and a song to keep time."}
  - {name: Old Soldiers' Home, type: pikemen, power: 8, speed: 1, about: They have been waiting years for this.}

twists:
  - name: The tunnel comes up
    kind: ambush
    who: {name: Lost Diggers, power: 6, emblem: gear}
    read_aloud: A molehill the size of a barn stands up. The goblin on top is holding the map upside down, but he knows a flank when he sees one.
    for_the_party: The ground gives way. Each PC leaps clear, or drops ten feet among shovels.
  - name: The soup is served
    kind: fury
    read_aloud: A cauldron goes along the line, and every goblin takes a sip. Their ears begin to smoke.
    for_the_party: The cauldron goes over. Anyone splashed takes a light burn, and is very strong and very stupid for the next fight.
  - name: The kobolds down tools
    kind: turncoats
    who: {name: Unpaid Kobolds, power: 6, emblem: gear, about: "They have carried everything, and been thanked for nothing."}
    read_aloud: The kobolds put down what they are carrying and hold a vote. It is carried. They pick up something sharper.
    for_the_party: A picket line blocks the way. A word of solidarity gets the PCs through, and a warning of the next fight.
  - name: The geese get out
    kind: relief
    who: {name: Four Hundred Geese, power: 6, speed: 3, abilities: [Riverwalk], emblem: wing, about: Bound for market. They have nothing to lose.}
    read_aloud: Somebody has left the market pens open. Goblins fear only one thing, and it is coming over the hill with its neck out.
    for_the_party: Each PC keeps their feet in the stampede, or is bitten somewhere undignified and drops what they hold.

flashpoints:
  breaker: {name: Headbutt, about: "A troll in a bucket, pointed at the door."}
  ram: {name: The Church Rafter, about: Thirty feet of oak. The vicar has not been told.}
  goals:
    - aim: protect
      who: {name: The Seed Corn, about: Six wagons. All of next year is in them.}
      titles: [Next Year's Bread, The Wagons at $place]
      pitch: The seed corn has stuck at $place. Keep them off it until the oxen come.
      ending: The goblins eat the seed corn, sacks and all.
    - aim: wreck
      who: {name: The Big Bang, about: "A heap of stolen powder kegs, with a goblin on top looking for a light."}
      titles: [A Very Long Fuse, The Powder at $place]
      pitch: They have heaped all the powder in the county at $place. Get to it before they find a match.
      ending: They find a match. It is heard in three kingdoms, and they think it a great success.
    - aim: behead
      titles: [One Goblin in Particular, The Rout of $place]
      pitch: Only $leader keeps them from eating each other. Cut through at $place, before the rest catch up.
      ending: The rest of the horde catches up, and it takes two days to go past.
  scenes:
    - name: Enemy Champion
      title: Sir Goblin
      hook: A knight in full plate walks out, a little unsteadily, and challenges you in a high voice. His stomach tells him to speak up.
      goal: Beat the knight, all of him.
      success: The armour falls into three pieces, which run off in different directions.
      failure: He is carried shoulder high, one goblin at a time.
      foes: [{name: Sir Goblin, role: boss}]
      notes: Three goblins in one suit. He acts three times a round, and loses an action with each third of his health. They can be set arguing.
    - name: Enemy Champion
      title: The Tooth Fairy
      hook: She wears a tutu, a necklace that goes round four times, and a pair of blacksmith's pliers. She is looking at your smile.
      goal: Beat her, and keep your mouth shut.
      success: The necklace breaks, and the whole mob dives for the money.
      failure: She leaves a penny under somebody's head.
      foes: [{name: Pliers Meg, role: boss}]
      notes: She leaps from shoulder to shoulder, and goes for whoever spoke last. That includes spells.
    - name: Defend the Breach
      title: Under the Shields
      hook: The line is holding perfectly well from the waist up. Then somebody looks down.
      goal: Stop the gap until the troops have been got onto their knees.
      success: The shields come down with a noise like a row of doors.
      failure: They are behind the line, and they have brought hamstring knives.
      foes: [{name: Ankle-biter, role: minion}, {name: Ankle-biter, role: minion, from_round: 2}, {name: Greased goblin, from_round: 3}]
      notes: They try to get past, not to win. It is lost if more get through than there are PCs. The greased ones cannot be held.
    - name: Defend the Breach
      title: The Other End of the Drain
      hook: The wall is sound and the gate is barred. Behind you, the lid of the well says ow, and lifts an inch.
      goal: Keep them down the well until the millstone is rolled over.
      success: The stone drops. Somebody underneath asks to speak to whoever is in charge.
      failure: They come up like a kettle boiling over, in the middle of the reserve.
      foes: [{name: Wet goblin, role: minion}, {name: Wet goblin, role: minion, from_round: 2}, {name: Goblin with the bucket, count: 1, from_round: 3}]
      notes: They come up three wells and a privy, one more each round. It is lost if more get out than there are PCs.
    - name: Morale Shaken
      title: Counting Them
      hook: The schoolmaster has climbed a tree and is counting the goblins, aloud. He has reached four thousand, and people are listening.
      goal: Show the troops that the number is wrong, or that it does not matter.
      success: Somebody points out that this is forty each, and bags the first.
      failure: He gets to five thousand, and finds that he is alone.
      foes: [{name: Heckler, role: minion}]
      notes: The same two hundred goblins are running round and round a barn. One has a memorable hat.
    - name: Morale Shaken
      title: What They Have Drawn
      hook: The goblins have put up a picture of your captain, forty feet wide. It is very rude and very like. The troops are trying not to laugh, and the captain has gone to sit in a tent.
      goal: Get the captain back in front of the troops, and obeyed.
      success: The captain has it sewn into a banner, and they would follow it anywhere.
      failure: Every order is answered with the noise that goes with the picture.
      foes: [{name: Goblin artist, role: minion}]
      notes: Burning it only proves that it hurt. A worse picture of their own leader would do, or a captain who laughs first.
    - name: Unexpected Tactics
      title: The Surrender
      hook: Three hundred goblins throw down their knives and give up. They crowd in among your troops, weeping and hugging people's legs. You hear a buckle being undone.
      goal: Get the prisoners out of the ranks before the signal.
      success: The whistle blows, and they are all in a sheep pen.
      failure: The whistle blows, and every pair of trousers in the unit falls down.
      foes: [{name: Penitent goblin, role: minion}, {name: Whistler, role: archer, count: 1, from_round: 2}]
      notes: The troops will not strike the unarmed. Find the one with the whistle, or offer the prisoners lunch somewhere else.
    - name: Unexpected Tactics
      title: Special Delivery
      hook: A row of barrels has come up from the rear, marked BEER in a shaky hand. The troops are already fetching their mugs. One barrel sneezes.
      goal: Find which barrels hold goblins before they are tapped.
      success: The right nine are rolled downhill, back the way that they came.
      failure: It is the worst round that anybody has ever stood.
      foes: [{name: Barrel goblin, role: minion}, {name: Cooper's apprentice, role: brute, count: 1, from_round: 2}]
      notes: Three of the twelve really are beer, and the troops will not forgive harm to those.
    - name: Push the Advantage
      title: Finders Keepers
      hook: A paymaster's chest has burst, and half the mob is fighting the other half for the buttons. There is a way straight through, if nobody looks up.
      goal: Lead the unit through the squabble, and keep it going.
      success: The winners of the argument look up, and find that they are surrounded.
      failure: They agree to share, starting with you.
      foes: [{name: Squabbler, role: minion}, {name: Hobgoblin referee, count: 1, from_round: 2}]
      notes: Anything shiny that a PC throws away for good is a success. So is a well-placed accusation.
    - name: Push the Advantage
      title: Lunch
      hook: A gong sounds, and the whole mob sits down where it is and unwraps something. One waves you away with a sandwich. They have half an hour.
      goal: Get the unit through the picnic before the second gong.
      success: The mob looks up from its pudding at a wall of spears.
      failure: Somebody treads on a pie, and it was the chief's.
      foes: [{name: Indignant diner, role: minion}, {name: Dinner lady, role: brute, count: 1, from_round: 3}]
      notes: They will not fight while they eat, unless the food is touched. The troops have not eaten since yesterday.
    - name: Capture the Standard
      title: The Holy Chicken
      hook: They march behind a hen on a pole. She has lived through eleven battles among hungry goblins, so she is clearly a god.
      goal: Get the hen, alive.
      success: She settles on your head. The goblins look at one another, and some begin to kneel.
      failure: She lays an egg. It is taken as an order to attack.
      foes: [{name: High Henkeeper, role: boss, carries_over: false}, {name: Feathered zealot, role: minion}]
      notes: If the pole drops she runs, a random way each round. Nobody dares to shoot at whoever holds her.
    - name: Capture the Standard
      title: The Great Trousers
      hook: They fly a giant's trousers from two poles, and have never said what became of the giant. When the wind fills them, the whole horde cheers.
      goal: Bring down the trousers, and carry them off.
      success: A label is found inside. They were bought, from a shop, and the horde cannot meet your eye.
      failure: They come down over the party, and it is very dark in there.
      foes: [{name: Keeper of the Braces, role: boss, carries_over: false}, {name: Pole goblin, role: minion}]
      notes: There are goblins in the pockets. Cut one pole and the whole thing becomes a sail.
    - name: Mark a Target
      title: The Bee Skeps
      hook: The beekeeper has forty hives on a cart, and has been kicking it. She hands you a small box that hums. That's the queen, she says. Put her where you want them.
      goal: Plant the box on somebody important, and get clear.
      success: The sky goes brown, and the mob invents a dance.
      failure: The box comes open in a PC's pocket.
      foes: [{name: Pickpocket, role: minion}, {name: Nail spitter, role: archer, count: 1, from_round: 3}]
      notes: Goblins steal anything that seems to be guarded. That is the easy way, if the players think of it.
    - name: Mark a Target
      title: Truffles
      hook: The enemy's pigs will go through a stone wall for a truffle. The squire's cook has brought you his whole year's store, in a sock, and is weeping.
      goal: Hide the sock in the thick of the mob, and get clear.
      success: Two hundred pig lancers charge their own side, apologising.
      failure: The pigs lift their snouts, and all look at you.
      foes: [{name: Sniffer, role: minion}, {name: Early pig, role: brute, count: 1, from_round: 3}]
      notes: Whoever carries it smells of it for a round afterwards. A goblin who finds it will eat it.
    - name: Recon Mission
      title: It Has Gone Quiet
      hook: For the first time today, nobody over there is screaming. There is only hammering, and now and then a giggle.
      goal: See what they are building, and get back.
      success: The unit steps smartly to the left, and it goes by.
      failure: It is a very large wheel, and it is on fire.
      foes: [{name: Lookout in a barrel, role: minion}, {name: Pig rider, count: 1, from_round: 4}]
      notes: A mill wheel, with knives on, at the top of a slope. Anyone who carries a plank is taken for a worker. A PC who stays a round longer can turn it round.
    - name: Recon Mission
      title: Ask a Goblin
      hook: The captain needs to know where they mean to attack. A prisoner says that it is a secret, and that they are all at the big meeting, being told it.
      goal: Sit in on the meeting, and get back with the plan.
      success: The plan is a drawing of an arrow. You have turned it round.
      failure: You are put in charge of the left wing, and cannot get away.
      foes: [{name: Usher, role: minion}, {name: Hobgoblin chairman, count: 1, from_round: 4}]
      notes: Anyone on their knees, in a sack, passes. Those who make a sensible suggestion are suspected at once.
    - name: Elite Guard
      title: The Grandmothers
      hook: Goblins seldom see twenty. These have white hair. Think what they must have done to get it.
      goal: Stand with the troops, and see off the old ladies.
      success: They withdraw, remarking that it was a better class of enemy in their day.
      failure: They go through the unit like a jumble sale.
      foes: [{name: Goblin grandmother}]
      notes: Each has one filthy trick, such as pepper, a hatpin or a feigned heart attack, and it always works once.
    - name: Elite Guard
      title: The Ones Who Were Fired from Things
      hook: Each wears a saucepan, dented to the shape of some castle. They have all been shot out of a catapult, and walked back. Nothing that you can do frightens them.
      goal: Stand with the troops, and meet them as they land.
      success: The last few ask the catapult crew for a little less elevation, and go home by air.
      failure: They arrive in the middle of the unit, one after another, like hail.
      foes: [{name: Veteran projectile}]
      notes: Half start among the party, and the rest land one a round. A held-out blanket or a set spear works wonders.

moshpit:
  coin: stolen spoons
  stray_table: ["A thrown pot, for d4 damage", "A thrown goblin, for d6 damage", "A jar of wasps, for 1 damage a round until they roll in something", "A loose pig, which knocks them flat"]
  openers:
    - {name: Big Doris and her doll, foes: [{name: Big Doris, role: brute, count: 1}], read_aloud: An ogre sits in the straight road. The doll is a tax collector., notes: She hits very hard and is easily upset. She will swap him for a better toy.}
    - {name: d4+3 goblins behind a wall of pot lids, read_aloud: "Straight ahead is a shield wall, two feet high and perfectly dressed.", notes: "They are proud of it, and will not break ranks even if stepped over."}
    - {name: d3+1 pig lancers, read_aloud: "The short way is a lane, and something at the far end is pawing the ground.", notes: One terrible charge. After it the pigs go wherever there is food.}
  objectives:
    - titles: [The Children in the Pot, Dinner at $place]
      objective: Reach the cooking pots and get the schoolchildren out before the water boils.
      final_scene: The children are in the pot, and have so far kept the cooks busy with complaints about the seasoning. $leader has come to taste. Too late, the pot must be tipped over, and everybody near is scalded.
      ending: The children talk their way out of being soup by agreeing to be goblins.
    - titles: [The Crown in the Rubbish, Finders Keepers at $place]
      objective: Get the county's crown back from $leader before the coronation is over.
      final_scene: By an old and badly drafted law, whoever wears it through the whole anthem is the rightful ruler. They are on the last verse. Too late, it is all legal, and beating $leader is treason.
      ending: The anthem ends, and the lawyers confirm it.
  table:
    - {name: d3+1 goblins in one shirt, read_aloud: It is a very good shirt and nobody will let go., notes: They move as one and badly. Whoever judges the case gains a guide.}
    - {name: d4 runts with a ladder, read_aloud: They are looking for something to put it against., notes: It swings round whenever one of them is spoken to.}
    - {name: d4+1 goblins who have drunk the lamp oil, read_aloud: One of them hiccups a small blue flame., notes: Any fire sets off the lot. They know this and think it funny.}
    - {name: d4+1 nail spitters in the thatch, foes: [{name: Nail spitter, role: archer, count: d4+1}], read_aloud: The roof is giggling., notes: Good cover and bad footing. One kick at the right post brings them all down.}
    - {name: d4+2 stabbers playing dead, read_aloud: "A heap of corpses lies in the way. One says, not yet.", notes: They get a free blow at anyone who steps over. Remark aloud on a dropped coin.}
    - {name: A pedlar and d3+1 bodyguards, ransom: d6x10, read_aloud: He opens his coat. Some of the things in it are yours., notes: "He has one item from each PC. Haggling takes a round; he also sells a short cut, which is real."}
    - {name: d3+1 spider jockeys, read_aloud: A thread touches your cheek. It goes a long way up., notes: They try to reel in the lightest PC. The spiders hate their riders.}
    - {name: A shaman and d4 toads that were soldiers, foes: [{name: Toad shaman, role: caster, count: 1}, {name: Toad, role: minion, count: d4}], read_aloud: The toads are wearing your side's helmets., notes: "Break his stick and they change back, grateful and sticky."}
    - {name: d4+1 hobgoblin uncles, read_aloud: "They have boots, a plan and a low opinion of everybody.", notes: Real soldiers. They will stand aside for a written order; none can admit that he does not read.}
    - {name: A troll with d4 goblins steering, foes: [{name: Steered troll, role: brute, count: 1}, {name: Steersman, role: minion, count: d4}], read_aloud: There are ropes on its ears., notes: Whoever holds the ropes has a troll.}
    - {name: Knuckles the Unhanged, unique: true, ransom: 200, read_aloud: He wears five nooses like medals., notes: The first blow that should kill him does not. He can be bought with a pardon.}
    - {name: The Contraption, unique: true, read_aloud: "It is partly a windmill and partly a bear, and nobody aboard knows how to stop it.", notes: "More than the party can safely beat. It turns only left, and sheds a vital part each round."}

control-points:
  titles: [Goblins in Everything, The Long Night of $site]
  objectives:
    - {name: The granary, about: "They are in the roof, and the roof is getting lower.", hint: a great many small ones, weight: 3, setbacks: ["The grain is saved, but something has been laid in it."]}
    - {name: The cheese caves, about: They come out under every cellar in the parish., hint: dark and narrow, setbacks: ["{a} is still down there, and has been made a chief."]}
    - {name: The school, about: The children have barricaded it and are enjoying themselves too much., hint: holding for now, weight: 1, setbacks: ["There is one more child at the roll call than there was this morning."]}
    - {name: The firework maker's, about: They have not yet worked out what it all does., hint: a matter of time, setbacks: ["They work it out. {a} has no eyebrows."]}
    - {name: The rival chief, about: Skab would change sides for a good enough hat., hint: needs tact, weight: 1, setbacks: ["Skab agrees, and considers himself engaged to {a}."]}
    - {name: The pig pens, about: Every pig that they take is another lancer., hint: muddy, setbacks: ["The prize sow goes over to the enemy willingly."]}
  roster:
    - {name: Widow Thrupp, cp: 3, about: Has run the parish for thirty years without being elected.}
    - {name: The ratcatcher and Nipper, cp: 2, about: It is only a matter of scale.}
    - {name: Constable Budge, cp: 1, about: Means to take all their names.}
    - {name: Wort, cp: 2, about: The goblin you let go last spring., status: to_recruit, notes: He wants a surname.}
    - {name: The bull, cp: 3, resource: true, about: On nobody's side. Can be aimed.}
    - {name: A barrel of treacle, cp: 1, resource: true, about: You will think of something.}
    - {name: The bonesetter, cp: 2, about: Knows how they come apart as well.}
    - {name: The morris side, cp: 2, about: So that is what the sticks are for.}
  prompts:
    - "A goblin surrendered to {a}, and will not go away. What does {b} call it?"
    - "What did the goblins steal from {a}, and what did {b} do to get it back?"
