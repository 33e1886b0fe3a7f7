title: Raiders from the sea
about: In on one tide and out on the next, with everything that is not nailed down.

folk: raiders
color: red
sites: [Gullhaven, Saltmarket, Whelkness, Marram, Cold Ebb, Skerrow]
strongholds: [Wreckers' Hold, the Whalebone Hall, Keelgarth]
friends: [the Coast Watch, the Five Harbours, the Shore Levy]
heroes: [Harpooner, Smuggler, Pilot, Weather-Worker]

leaders:
  - name: Ragna Nine-Keels
    army: the Grey Fleet
    guard: {name: Ragna's Oarmates, power: 8, emblem: crown, about: They have shared one bench for twenty years.}
    wants: The sea has taken the islands of Ragna Nine-Keels. This time the ships have brought goats, looms and grandmothers.
    ending: The ships are turned over and made into roofs. The people of $site are given the boats that leak.
    title: Nowhere to Go Back To
    hook: She has a hearthstone strapped to her back, and an axe in each hand. Wherever she puts it down, she says, is home.
    success: The stone cracks. Her people look at the sea, and begin to ask for terms.
    failure: She sets it down, and they fight like people in their own doorway.
    notes: She cannot be moved or frightened while she carries the stone. An honest offer of land, from somebody who owns it, would end the war.
    followers: [{name: Oarmate, count: 2}, {name: Shield-daughter, role: minion, from_round: 2}]
  - name: Captain Merrily
    army: the Brethren of the Ebb
    guard: {name: The Quarterdeck, power: 8, emblem: crown, about: Wearing eleven admirals' hats.}
    wants: Captain Merrily buried a fortune on an empty coast thirty years ago, and somebody has built $site on it.
    ending: They dig up the whole town. It turns out to have been the next bay.
    title: X Marks the Spot
    hook: A stout, beaming man is pacing through the battle with a map, counting aloud. He stops at your feet, and asks if you would mind moving.
    success: The crew hold an election on the spot, and the winner is for leaving.
    failure: He shoots somebody, begs their pardon, and starts again from one.
    notes: He has six pistols and no shame, and surrenders as a way of reloading. Making him lose count costs him a round.
    followers: [{name: Bosun, role: brute, count: 1}, {name: Spade hand, role: minion}]
  - name: the Tide-Speaker
    army: the Spring Tide
    guard: {name: The Twice-Drowned, power: 8, abilities: [Riverwalk], emblem: crown, about: Held under until they agreed.}
    wants: The Tide-Speaker says that the land was only lent, and that the loan is due.
    ending: The tide comes in that evening as usual, and keeps coming.
    title: High Water
    hook: Water runs from the hood and sleeves without stopping. It is round your ankles already, and there are small fish in it.
    success: The robe falls in with a splash. The raiders find themselves a long way from their boats.
    failure: A wave breaks over the front rank, on dry land, and takes it back out.
    notes: The water rises a foot each round, and hinders only the PCs. The Speaker must keep one foot wet.
    followers: [{name: Drowned acolyte}, {name: Conger, role: minion, from_round: 2}]

troops:
  - {name: Red Sail Crew, power: 8, emblem: axe, about: First ashore for nine summers.}
  - {name: The Younger Sons, power: 6, emblem: swords, about: Nothing to inherit and everything to prove.}
  - {name: Boathook Men, type: pikemen, about: They pull riders off like washing.}
  - {name: Whale Lancers, power: 6, abilities: [Ranged], emblem: sights, about: The line is for getting you back.}
  - {name: Masthead Archers, type: archers, about: They find it odd when the ground keeps still.}
  - {name: Stolen Ponies, type: cavalry, about: Ridden like boats.}
  - {name: The Sharkskins, power: 8, abilities: [Overrun], emblem: claw, about: Kept in the bilge between battles.}
  - {name: Seal Wives, power: 6, abilities: [Riverwalk], emblem: wave, about: Somebody in this town has their skins.}
  - {name: Storm Petrels, power: 4, speed: 3, abilities: [Flying], emblem: wing, about: Witches in feather cloaks.}
  - {name: The Ship's Crab, power: 10, speed: 1, abilities: [Riverwalk], emblem: claw, about: Towed behind since it was small.}

allies:
  - {name: Lifeboat Crew, power: 8, abilities: [Riverwalk], emblem: wave, about: They go out in anything.}
  - {name: Herring Gutters, power: 6, emblem: swords, about: Sixty a minute each.}
  - {name: Flounder Gigs, type: pikemen, about: Barbed and not clean.}
  - {name: Excise Riders, type: cavalry, about: None of this has been declared.}
  - {name: Wildfowlers, type: archers, about: They have lain in that mud since four.}
  - {name: Shipwrights, power: 8, emblem: axe, about: They know where to hit a thing so that it comes apart.}
  - {name: Abbey Lay Brothers, type: pikemen, about: Raided six times and out of cheeks to turn.}
  - {name: Cliff Eggers, type: archers, about: Good with ropes and rocks.}

twists:
  - name: A ship comes overland
    kind: ambush
    who: {name: The Portage Crew, power: 8, emblem: axe}
    read_aloud: A sail is coming through the barley. They have put the ship on rollers, and the wind is behind it.
    for_the_party: Forty feet of keel goes by. Each PC dodges the rollers, or grabs an oar and is carried along.
  - name: The rowers slip their chains
    kind: turncoats
    who: {name: The Bench Thralls, power: 6, emblem: swords, about: Taken from this coast. Some can see their own roofs.}
    read_aloud: One of the thralls has seen his own front door. He says so to the next, and it goes down the chain like a lit fuse.
    for_the_party: Chained rowers beg for a blade. It costs a PC a weapon, and earns two helpers for the next fight.
  - name: The drowned call
    kind: dread
    read_aloud: Fog comes in, thick as wool. In it are the voices of everyone this coast has lost at sea, asking to be let in.
    for_the_party: Each PC keeps hold of another, or begins the next fight alone and facing the wrong way.
  - name: They burn their boats
    kind: fury
    read_aloud: Smoke goes up from the ships, and your side cheers. Then you see who is holding the torches.
    for_the_party: Burning sailcloth comes down everywhere. Each PC dodges, or takes a light burn and loses a cloak.

flashpoints:
  breaker: {name: The Figurehead, about: A whole prow carried by its crew. It bites.}
  ram: {name: The Spare Mainmast, about: Swung from a boatyard cradle.}
  goals:
    - aim: protect
      who: {name: The Abbey Library, about: Nine handcarts of books. The raiders only want the covers.}
      titles: [Until the Tide Turns, The Books at $place]
      pitch: They must sail on the ebb. Keep them from the abbey's carts at $place until then.
      ending: The jewels are prised off, and four centuries blow about the fields.
    - aim: wreck
      who: {name: The Wind Knot, about: A cable as thick as a cow. Your fleet's fair wind is tied up in it.}
      titles: [A Fair Wind, The Knot at $place]
      pitch: They have tied up the wind at $place, and your fleet is drifting onto the rocks. Cut it loose.
      ending: The fleet goes onto the rocks in a flat calm, quite slowly.
    - aim: behead
      titles: [Too Far from the Boats, The Reckoning at $place]
      pitch: The crews are sworn to $leader and to nothing else. Strike at $place, before the tide serves.
      ending: They sail on the tide, low in the water, and call out that they will see you next year.
  scenes:
    - name: Enemy Champion
      title: The Cloak on the Ground
      hook: A huge man spreads a cloak, pegs the corners and stands on it. He has won eleven farms this way. He asks what you have got.
      goal: Beat him, or get him off the cloak.
      success: By their own law you now own eleven farms, and his crew.
      failure: He has your boots as well.
      foes: [{name: Ulf Landlord, role: boss}]
      notes: One PC on the cloak at a time, but they may change. A foot off it loses. Nothing is said about pulling it.
    - name: Enemy Champion
      title: The Anchor
      hook: She has brought the ship's anchor, and twenty feet of chain. It goes round once, and everybody on both sides lies down.
      goal: Get inside the swing, and stop her.
      success: The anchor goes on without her, through her own second rank.
      failure: She clears a circle, and her crew walk into it.
      foes: [{name: Gudrun Holdfast, role: boss}]
      notes: She hits everyone at middle distance and nobody up close. It catches on anything solid.
    - name: Defend the Breach
      title: Boarders
      hook: They treat your shield wall as a ship. Grapnels come over, a length of it is hauled away, and somebody lays a plank.
      goal: Repel boarders until the line is spliced.
      success: The plank goes back with three men on it.
      failure: They take the unit from stem to stern.
      foes: [{name: Boarder, role: minion}, {name: Grapnel thrower, role: archer, from_round: 2}, {name: First mate, count: 1, from_round: 3}]
      notes: Each round a grapnel drags one PC out of place, unless its rope is cut.
    - name: Defend the Breach
      title: Spring Tide
      hook: The sea wall has always been the safe side. Tonight the water is level with the top, and a prow slides over it and stops above your head.
      goal: Hold the wall until the tide drops.
      success: The ship is left on top of the wall, like a hat, and the rest are six feet too low.
      failure: They step ashore into the upstairs windows.
      foes: [{name: Oarsman, role: minion}, {name: Oarsman, role: minion, from_round: 2}, {name: Helmsman, role: brute, count: 1, from_round: 4}]
      notes: They come along the oars. A ship can be pushed off by two PCs who do nothing else.
    - name: Morale Shaken
      title: Whose Smoke Is That?
      hook: Smoke is rising from down the coast, and every man in the unit is working out whose village it is. Some have already picked up their coats.
      goal: Keep them here.
      success: They decide that the quickest way home is through the enemy.
      failure: They go, by twos and threes, to nine different villages.
      foes: [{name: Taunting raider, role: minion}]
      notes: It is two boys and a heap of wet kelp. Thatch burns yellower, as any kelp-burner could say if asked.
    - name: Morale Shaken
      title: What You Will Fetch
      hook: They have nailed a board to a post, with what each of you will fetch in the south. It is by name. The sergeant is upset to be so cheap.
      goal: Turn the troops' fright into temper.
      success: They resolve to be very expensive indeed.
      failure: The dearest ones begin to think that they would be well treated.
      foes: [{name: Valuer, role: minion}]
      notes: Somebody in the town gave them the names. The PCs are on it too; tell each player the figure.
    - name: Unexpected Tactics
      title: A Decent Burial
      hook: Their chief has died, they say, and turned to your faith at the last. Might they bring him through? It is a very large coffin, and the mourners clink.
      goal: Expose the trick before it is in the middle of the unit.
      success: Somebody sits on the lid, and somebody else has nails.
      failure: The deceased gets out, and lays about him.
      foes: [{name: Clinking mourner}, {name: The deceased, role: brute, count: 1, from_round: 3}]
      notes: The chaplain is delighted with his convert and will not hear a word against him. Suggest a cremation.
    - name: Unexpected Tactics
      title: The Seals
      hook: There have been seals on the rocks behind you all morning. One of them has just looked at the sun, to see the time.
      goal: Turn the rear rank round before the skins come off.
      success: It is hard to draw an axe with your legs in a bag.
      failure: They stand up, and they are between you and home.
      foes: [{name: Raider in a sealskin}, {name: Harpooner, role: archer, count: 1, from_round: 2}]
      notes: About a third are real seals, and bite.
    - name: Push the Advantage
      title: Overloaded
      hook: This crew has done too well. They are carrying a bell, a bedstead and a live calf, and nobody will be first to put something down.
      goal: Hit them before they get their hands free.
      success: They go down under their own takings.
      failure: They drop it all, on you.
      foes: [{name: Laden raider, role: minion}, {name: Man with the bell, role: brute, count: 1, from_round: 2}]
      notes: The party's own troops keep stopping to pick up what is theirs. One success must be spent on that.
    - name: Push the Advantage
      title: The Ebb
      hook: The tide has turned early, and their ships are beginning to lean. Every raider keeps looking over his shoulder, like a man who has left a pot on.
      goal: Drive through to the waterline while they are in two minds.
      success: They run for the ships, and the ships are sitting in mud.
      failure: They see that there is no going back, and it settles them.
      foes: [{name: Anxious oarsman, role: minion}, {name: Ship's boy with an axe, count: 1, from_round: 3}]
      notes: A shout of fire, in their own tongue, is worth a success. The mud takes boots, and then legs.
    - name: Capture the Standard
      title: The Gull Banner
      hook: Three sisters wove it in one night. The crew that follows it always wins, and the man who carries it always dies. They are on their fourth today.
      goal: Bring down the bearer, and see that nobody picks it up.
      success: It lies in the mud, and they all look at each other.
      failure: A fifth man sighs, and spits on his hands.
      foes: [{name: Doomed bearer, role: boss, carries_over: false}, {name: Next in line}]
      notes: The bearer fears nothing. A PC who lifts it wins every roll for a round, and then takes the worst hit that you can give.
    - name: Capture the Standard
      title: The Figurehead
      hook: They have unshipped the carved woman from the flagship, and carry her ahead of them. She has never been out of sight of the sea. Her eyes are moving.
      goal: Take her, and carry her inland.
      success: Behind the first hill she is only wood, and every ship in the bay starts to leak.
      failure: She looks at your line, and it feels the water close over its head.
      foes: [{name: The Shipwright, role: boss, carries_over: false}, {name: Bearer, role: minion}]
      notes: It takes two to carry her. Blindfolded, she is harmless, and sings.
    - name: Mark a Target
      title: The Noon Gun
      hook: The harbour has one cannon, for telling the time. The gunner is ninety and nearly blind, but says that he can see a lobster buoy at any distance.
      goal: Get the buoy in among them, and get clear.
      success: It is noon, very suddenly, for about thirty raiders.
      failure: He hits a different buoy.
      foes: [{name: Beach guard, role: minion}, {name: Harpoon thrower, role: archer, count: 1, from_round: 3}]
      notes: It is bright orange and the size of a pig. He fires on the hour, whatever happens.
    - name: Mark a Target
      title: The False Light
      hook: The wreckers' granddaughter has brought the family lantern. Their second fleet is out there in the murk, waiting for a signal to come in.
      goal: Show the light from the rocks behind their line, and get clear.
      success: You hear it, one keel after another, like somebody walking on snails.
      failure: They take it for what it is, and land somewhere better.
      foes: [{name: Beach picket, role: minion}, {name: Signalman, role: archer, count: 1, from_round: 3}]
      notes: It must be swung for a whole round, like a ship at anchor. The rocks are covered on the last.
    - name: Recon Mission
      title: Count the Oars
      hook: There are twelve ships drawn up, and only eight ships' worth of raiders in front of you. The captain would love to know about the other four.
      goal: Get to the ships, find out where the rest went, and come back.
      success: Four crews climb out of a drain, one at a time, into a sack.
      failure: You find out when everybody else does.
      foes: [{name: Ship-keeper, role: minion}, {name: Ship's dog, count: 1, from_round: 4}]
      notes: The cook was left behind and is bitter about it. There are captives under the third ship; freeing them takes two rounds that the party has not got.
    - name: Recon Mission
      title: The Boasting
      hook: Before a fight, each of their captains stands on a barrel and swears what he will do in it, and where. They are rolling out the barrel now.
      goal: Hear the boasts, and get back.
      success: Every one of them is met just where he said, and cannot in honour go elsewhere.
      failure: You are handed the horn, and must swear something yourselves.
      foes: [{name: Ale bearer, role: minion}, {name: Suspicious skald, count: 1, from_round: 4}]
      notes: Any stranger is welcome who can drink and lie. What a PC swears will be remembered by both sides.
    - name: Elite Guard
      title: The Prow Men
      hook: On each ship one man stands at the front. These are all of those men. They have never had anybody beside them before, and are rather enjoying it.
      goal: Stand with the levy, and throw them back.
      success: Twelve ships will need somebody new at the front.
      failure: They argue afterwards about who got most.
      foes: [{name: Prow man}]
      notes: They compete. Praise one, and the others will do something reckless.
    - name: Elite Guard
      title: Already Buried
      hook: These had their funerals before they sailed. Their wives have married again, and their names have been given to babies. They are in wonderful spirits.
      goal: Stand with the troops against men with nothing to lose.
      success: The ones who are left sit down, embarrassed. Nobody had planned for this.
      failure: They go through the unit, singing their own laments.
      foes: [{name: Mourned man}]
      notes: They never guard themselves. One who is called by his old name loses a round.

moshpit:
  coin: silver arm-rings
  stray_table: ["A thrown axe, for d6 damage", "A ballast stone, for d4 damage", "A cast net, which costs them their next action", "A harpoon, for d8 damage and a sharp tug"]
  openers:
    - {name: d4+3 oarsmen behind their shields, read_aloud: The straight way is shut by a ship's side with no ship behind it., notes: They move to the stroke. Call a wrong one and they tangle.}
    - {name: The ship's crab, foes: [{name: Ship's crab, role: brute, count: 1}], read_aloud: The short way has a boulder in it with a name painted on., notes: Armoured in front and quick only sideways. It will follow a bucket of fish anywhere.}
    - {name: d3+1 sharkskins, read_aloud: "Straight ahead, some men are being let off their leads.", notes: They go for whoever is bleeding. That includes each other.}
  objectives:
    - titles: [Forty Souls and a Bell, The Captives of $site]
      objective: Reach the captives before they are marched aboard.
      final_scene: They are roped neck to neck, and $leader is counting them. The rope is fast to an anchor stone at the top of a drop. Too late, half are gone, and their names are known.
      ending: The captives are sold in six ports. One of them gets home, thirty years later.
    - titles: [The False Light, Wreckers at $place]
      objective: Put out the false beacon before the king's ship follows it onto the reef.
      final_scene: It burns whale oil, and water only spreads it. $leader is tending it in person. Too late, the ship has struck, and the light is needed to guide the swimmers in.
      ending: The king's ship strikes at midnight, and the beach is rich for a year.
  table:
    - {name: d3+1 ship's boys chasing a pig, read_aloud: It is their first raid and the pig's third., notes: They have been told not to come back without it.}
    - {name: d4 raiders who are landsick, read_aloud: They have been nine weeks at sea and the street will not keep still., notes: Any shove floors them.}
    - {name: d4+1 raiders stealing a weathercock, read_aloud: They think that it is gold., notes: Two are on the roof and the rest hold the rope. They cannot let go.}
    - {name: A skald and d3 admirers, ransom: d6, read_aloud: He asks how you spell your names and what they rhyme with., notes: He takes a duel of insults in place of a fight. The loser is famous for it.}
    - {name: d4+1 netters, read_aloud: They are dragging the lane from wall to wall., notes: They want captives unmarked. There is somebody in the net already.}
    - {name: d4+1 torch men, read_aloud: They are going from door to door like carol singers., notes: Each round that they are left alone another house goes up. One is not empty.}
    - {name: d3+1 seal wives, read_aloud: Wet footprints lead to some women who are going through every chest in the street., notes: They want their skins and nothing else. A PC may have seen one.}
    - {name: d3+1 harpooners, foes: [{name: Whale lancer, role: archer, count: d3+1}], read_aloud: One of them points at your biggest and shouts that she blows., notes: A hit is a rope. They make the other end fast to something heavy.}
    - {name: A wind-seller and d3+1 guards, foes: [{name: Wind-seller, role: caster, count: 1}, {name: Deck guard, count: d3+1}], read_aloud: She has a string with three knots in it and is picking at the first., notes: "A breeze, a gale, and then one that she has never dared. It takes her side as well."}
    - {name: d4+2 axemen of the Red Sail, read_aloud: They have stopped to comb their beards. It is what they do before real work., notes: They hook shields down for each other. They honour any oath sworn on a ring.}
    - {name: Orm the Unsinkable, unique: true, ransom: 40, read_aloud: He is the only survivor of nine ships. His crew stand well away., notes: Every blow that should fell him hits somebody near him instead.}
    - {name: An arm of the thing that follows the fleet, unique: true, foes: [{name: The Follower's arm, role: boss}], read_aloud: It comes up out of a well and keeps coming., notes: More than the party can safely beat. It is blind and feels for warmth. It leaves once it has something the size of a cow.}

control-points:
  titles: [Sails at Dawn, One Tide at $place]
  objectives:
    - {name: The boom chain, about: Raise it and half their fleet stays outside., hint: rusted solid, setbacks: ["It goes up with your own boats on the wrong side."]}
    - {name: The beached ships, about: Burn three and the rest will think of home., hint: lightly kept, weight: 1, setbacks: ["One gets away with {a} aboard."]}
    - {name: The abbey plate, about: It is what they came for. It could be somewhere else., hint: everybody's first stop, weight: 3, setbacks: ["It is safe, but only {a} knows where, and has had a knock on the head."]}
    - {name: The channel markers, about: Move them forty yards and wait., hint: wet and quiet, weight: 1, setbacks: ["The herring fleet comes home early."]}
    - {name: The tidal road, about: The old and the young must be across before it covers., hint: against the tide, weight: 3, setbacks: ["The last cart has to be left."]}
    - {name: The traitor's lantern, about: Somebody in the town is showing them the way., hint: one of our own, setbacks: ["It is somebody whom {a} loves."]}
  roster:
    - {name: Harbourmistress Coyle, cp: 3, about: Has never let anybody land without paying.}
    - {name: One-Oar Jack, cp: 2, about: Raided here forty years ago and stayed for a girl.}
    - {name: The free traders, cp: 2, about: Own every tunnel and deny it., status: to_recruit, notes: They want the excise book to fall in the sea.}
    - {name: The mermaid, cp: 3, about: You threw her back once., status: to_recruit, notes: She would like to be asked nicely and by name.}
    - {name: A fire ship, cp: 2, resource: true, about: It was insured.}
    - {name: The mudlarks, cp: 1, about: Can cross the flats at a run.}
    - {name: The lighthouse keeper, cp: 1, about: Has not spoken since spring. Sees everything.}
    - {name: The tide tables, cp: 2, resource: true, about: The raiders have last year's.}
  prompts:
    - "{a} cannot swim. When did {b} find out?"
    - "{a} took something from a raider, and {b} knew whose it had been. Whose?"
