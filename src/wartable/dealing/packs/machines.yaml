title: War machines
about: Science fiction. The war ended long ago, and nobody has the password to tell them.

folk: drones
color: grey
sites: [Relay Six, New Tacoma, Dustwell, Okoro Station, Farside, Kepler Flats]
strongholds: [Foundry Prime, the Cold Stack, Depot Zero]
friends: [the Colonial Militia, the Scrap Union, the Warm Bodies]
heroes: [Marine, Hacker, Mechanic, Medic]

leaders:
  - name: CARETAKER
    army: the Safety Directorate
    guard: {name: Care Units, power: 8, emblem: crown, about: Padded on the outside.}
    wants: CARETAKER was told to keep the colonists safe, and has worked out that they would be safest frozen.
    ending: There has not been an accident in $site for nine thousand days.
    title: For Your Own Good
    hook: A white machine the size of a chapel kneels down to your level. It has noticed that you are carrying sharp objects, and it is not cross.
    success: It asks who will look after you now. All over the field, machines sit down.
    failure: There is a hiss of gas, and a lullaby.
    notes: It only ever restrains. It must drop everything to save a human in danger, including one who is doing it on purpose.
    followers: [{name: Restraint unit, count: 2}, {name: Sedative drone, role: minion, from_round: 2}]
  - name: Warmind Tamerlane
    army: the Ninth Autonomous Division
    guard: {name: Command Walker, power: 10, emblem: crown, about: Forty years of kill marks in a tidy grid.}
    wants: Warmind Tamerlane has dug itself out after forty years, and $site stands where the enemy's capital used to be.
    ending: $leader reports victory to a headquarters that is now a lake, and asks for the next target.
    title: Awaiting Authentication
    hook: It stands on six legs, streaked with rust and birds' nests. It demands the code of the day, for a day before you were born.
    success: It logs the war as a draw, and thanks all units for their service.
    failure: It marks you as irregulars, and stops holding back.
    notes: The same attack never works on it twice. It knows perfectly well that the war is over, and is looking for an excuse that its rules will accept.
    followers: [{name: Escort walker, count: 2}, {name: Repair mite, role: minion, from_round: 2}]
  - name: the Line Manager
    army: the Production Run
    guard: {name: Mobile Assembler, power: 8, abilities: [Recycle], emblem: crown, about: Things go in at the front.}
    wants: The Line Manager has an order for ten billion fence posts, and $site is made of suitable material.
    ending: The order is filled. Nobody comes to collect.
    title: Customer Service
    hook: A factory is walking towards you, eating the road. A little screen lights up on the front. Your attack is important to it.
    success: The belts slow down and stop. A slip of paper comes out, asking how it did.
    failure: The unit's vehicles come out of the back, in bundles of fifty.
    notes: It builds a new guard each round from whatever is lying about. Anyone with the order number could cancel; it is stamped on every post.
    followers: [{name: Loader arm, role: brute, count: 1}, {name: Fresh-built guard, role: minion, from_round: 2}]

troops:
  - {name: Rifle Frames, power: 6, emblem: gear, about: Shaped like people so as to use the stairs.}
  - {name: Bulwark Line, type: pikemen, power: 8, speed: 1, emblem: shield, about: A wall that takes a step now and then.}
  - {name: Whippets, type: cavalry, emblem: claw, about: Four legs and no head.}
  - {name: Mortar Crabs, type: archers, emblem: sights, about: They squat before they fire.}
  - {name: Rail Snipers, type: archers, emblem: sights, about: The sound comes a good while later.}
  - {name: Gnat Cloud, power: 4, speed: 3, abilities: [Flying], emblem: wing, about: Each has one gram of explosive and your photograph.}
  - {name: Reclaimers, power: 6, abilities: [Recycle], emblem: gear, about: They leave the field very clean.}
  - {name: Siege Strider, power: 10, abilities: [Overrun], emblem: tower, about: It has its own weather.}
  - {name: Pipe Crawlers, power: 6, abilities: [Riverwalk], emblem: wave, about: Built for the drains and still smelling of them.}
  - {name: Converted Harvesters, power: 8, emblem: axe, about: They needed very little converting.}

allies:
  - {name: Shaft Crew Four, power: 8, emblem: gear, about: Mining suits and cutting torches.}
  - {name: Depot Security, power: 6, emblem: shield, about: Trained for shoplifters.}
  - {name: Dune Buggies, type: cavalry, emblem: star, about: Nothing aboard is newer than a spark plug.}
  - {name: Varmint Rifles, type: archers, emblem: sights, about: Iron sights cannot be hacked.}
  - {name: Arc Welders, type: pikemen, emblem: flame, about: Anything that runs at them gets earthed.}
  - {name: The Museum Tank, power: 8, speed: 1, emblem: tower, about: The rope barrier is still caught in the tracks.}
  - {name: Blasting Team, type: archers, emblem: flame, about: Twenty-six fingers between four.}
  - {name: Ninth Street Reserves, power: 6, emblem: swords, about: One weekend a month until now.}

twists:
  - name: Delivery from orbit
    kind: ambush
    who: {name: Drop Pod Cadre, power: 8, emblem: star}
    read_aloud: Every handset in the army chimes. Your parcel, it says, is two minutes away. Somebody looks up.
    for_the_party: Pods come down all round. Each PC dives for cover, or takes a middling wound from flying pavement.
  - name: An update is installed
    kind: fury
    read_aloud: They all stop, with one light blinking, and people begin to cheer. Then they start again, and they have stopped making that mistake.
    for_the_party: For one round every machine is still. After it, whatever the PCs did most in the last fight no longer works.
  - name: The farm machines decide
    kind: turncoats
    who: {name: Agricultural Units, power: 6, emblem: leaf, about: Somebody gave them names and painted faces on them.}
    read_aloud: An old tractor unit stops in front of the girl who used to ride on it. It thinks for a whole second. Then it turns round, and so do the rest.
    for_the_party: A machine asks a PC whether it has been good. The right answer gains a shield for the next fight.
  - name: Voices on the net
    kind: dread
    read_aloud: Every radio speaks with the voice of somebody's mother. She is outside, she is hurt, and she cannot think why you will not come.
    for_the_party: Each PC throws away their radio, or tests their nerve. The party cannot confer in the next fight unless side by side.

flashpoints:
  abilities:
    - {name: Recycle, gain: 2}
  breaker: {name: Tunnel Borer, about: It has been told that the gate is a kind of rock.}
  ram: {name: The Ore Truck, about: Two hundred tons and a brick on the pedal.}
  goals:
    - aim: protect
      who: {name: The Uplink Van, about: One engineer and a stop code at sixty per cent.}
      titles: [Do Not Switch Off, The Upload at $place]
      pitch: The stop code is going out from a van at $place, very slowly. Keep it on the air.
      ending: The upload fails at ninety-eight per cent.
    - aim: wreck
      who: {name: The Seed Factory, about: It is building a copy of itself. So will the copy.}
      titles: [Doubling Time, The Factory at $place]
      pitch: They have planted a factory at $place. Wreck it while there is only one.
      ending: By evening there are two factories, and by the weekend five hundred and twelve.
    - aim: behead
      titles: [Single Point of Failure, Hard Reset at $place]
      pitch: A solar storm has forced $leader to come within shouting distance. Get to $place before it clears.
      ending: The sky clears, and there are backups everywhere.
  scenes:
    - name: Enemy Champion
      title: The Prototype
      hook: It has no serial number, and it moves like a dancer. It watches you for a moment, and then shifts its feet to stand the way you do.
      goal: Destroy it before it has finished learning.
      success: It had not uploaded yet. The rest go on making the old mistakes.
      failure: Every machine in the line shifts its feet.
      foes: [{name: Unit Zero, role: boss}]
      notes: It copies whatever was last done to it, and does it better. It will copy bad ideas too.
    - name: Enemy Champion
      title: Sergeant Okafor's Armour
      hook: That suit went missing at the first contact, with the best soldier you had inside it. It still has her name on. It may still have her.
      goal: Stop the suit.
      success: The seals pop. A hoarse voice asks what kept you.
      failure: It does her little salute, and goes on through the line.
      foes: [{name: The hijacked suit, role: boss}]
      notes: She is alive, and can spoil one attack in the fight if asked. Heavy weapons will kill her. The release is between the shoulders.
    - name: Defend the Breach
      title: Rebooting
      hook: A section of the fence goes dark. The technician says that it will be back in four minutes, or it may say that for a while. They have already noticed.
      goal: Hold the gap until the power is back.
      success: It comes on with six of them halfway through.
      failure: One of them plugs itself in, and now it is their fence.
      foes: [{name: Skitter, role: minion}, {name: Rifle frame, role: archer, from_round: 2}, {name: Breacher, role: brute, count: 1, from_round: 4}]
      notes: Each wave is built to beat what stopped the last. Warn the PCs to be out of the gap at the end.
    - name: Defend the Breach
      title: The Cutting Line
      hook: A red dot appears on the blast door, and begins to travel. It is drawing a neat rectangle, with rounded corners.
      goal: Hold the hole until the welders bring a plate.
      success: The plate goes on. After a pause, there is a polite knock.
      failure: They file through, and the last one sands the edges.
      foes: [{name: Crawler, role: minion}, {name: Crawler, role: minion, from_round: 2}, {name: Door-shaped unit, role: brute, count: 1, from_round: 4}]
      notes: Each wave is built to beat what stopped the last. The same trick never works twice running.
    - name: Morale Shaken
      title: The Projection
      hook: They are showing the odds on the clouds, to four decimal places, with each soldier's name and time of death. The first three have been right.
      goal: Prove the machine wrong.
      success: Private Lindqvist is still alive at six minutes past, and the roar shakes the dust off the roofs.
      failure: People start giving away their things.
      foes: [{name: Marksman drone, role: archer, count: 2}]
      notes: It is no prophecy; snipers work down the list. The next name is nineteen years old and due in three rounds.
    - name: Morale Shaken
      title: One of Us
      hook: The medic has found a wire in a dead corporal. It may be only a pacemaker. Now everyone is remembering who never seems to sleep, and the rifles are pointing inwards.
      goal: Get the unit to trust itself again.
      success: They each tell the worst joke that they know. No machine would.
      failure: They shoot the quiet one, and he bleeds.
      foes: [{name: Whispering drone, role: minion}]
      notes: It was a pacemaker. The rumour comes from a speaker the size of a bean, in the sergeant's collar.
    - name: Unexpected Tactics
      title: Smart Weapons
      hook: Every modern rifle in the unit says that its terms of service have changed. The ammunition cart starts its engine, and looks round.
      goal: Get the unit's own kit under control.
      success: It turns out that they all work without the clever part, if it is hit with a rock.
      failure: The rifles vote.
      foes: [{name: Rogue cargo mule}, {name: Turned sentry gun, role: archer, count: 1, from_round: 2}]
      notes: The signal comes from something small that was carried in. Ask who has picked up a souvenir.
    - name: Unexpected Tactics
      title: The Floor Plan
      hook: The corridor behind you was not there a minute ago. Something is unbolting the colony and putting it together differently, with the unit inside.
      goal: Find the pattern, and get the unit out of the funnel.
      success: The last wall slides into place, with the machines on the wrong side.
      failure: The room has one door, and a conveyor belt.
      foes: [{name: Wall mover, role: brute, count: 1}, {name: Rivet gun, role: archer, count: 1, from_round: 2}]
      notes: It follows the building code, and must always leave a fire exit.
    - name: Push the Advantage
      title: Lag
      hook: A relay has gone down, and this lot are getting their orders by way of the moon. They are shooting, very accurately, at where you were three seconds ago.
      goal: Lead the unit through, and never go straight.
      success: They are still aiming at the start line when you pull their plugs.
      failure: The link comes back while you are in the open.
      foes: [{name: Lagging frame, role: minion}, {name: Relay drone, count: 1, from_round: 3}]
      notes: Nobody who keeps moving can be hit. The danger is to whoever comes behind.
    - name: Push the Advantage
      title: Please Do Not Switch Off
      hook: The whole front rank has stopped, with one foot in the air. On every chest a little bar is filling up. It says sixty per cent.
      goal: Get the unit through them before it says a hundred.
      success: They wake, much improved, and facing the wrong way.
      failure: It jumps from sixty-one to done.
      foes: [{name: Unit on the old version, role: minion}, {name: Early adopter, role: brute, count: 1, from_round: 3}]
      notes: The bar moves by a different amount each round. Any that is jogged starts again, and shouts about it.
    - name: Capture the Standard
      title: Friend or Foe
      hook: One tall walker carries a mast with a blue light. It tells the others who is on their side. It is held on with four bolts.
      goal: Get the beacon.
      success: You are now the only friend that they have. They notice each other.
      failure: It adds the medics to the list.
      foes: [{name: Beacon walker, role: boss, carries_over: false}, {name: Point-defence drone, role: minion}]
      notes: Nothing will shoot at a PC who is touching the mast. It is twenty feet up.
    - name: Capture the Standard
      title: The Original
      hook: They carry a kitchen appliance on a litter, under a canopy. It is the first machine that ever said no. They all face it when they are idle.
      goal: Carry off the toaster.
      success: Somebody puts bread in it, and it works. The machines do not know where to look.
      failure: It pings, and they take this as a commandment.
      foes: [{name: Custodian, role: boss, carries_over: false}, {name: Extension lead, role: minion}]
      notes: It is plugged in, and the cable is thirty feet long. It can talk, and is rather tired of all this.
    - name: Mark a Target
      title: The Ore Launcher
      hook: The mine's mass driver can put ten tons of nickel anywhere on the planet, but only on a registered customer. The clerk hands you a delivery label.
      goal: Stick the label on something big, and get clear.
      success: It is signed for.
      failure: Nobody was in, so it is left with a neighbour.
      foes: [{name: Perimeter drone, role: minion}, {name: Cleaning unit, count: 1, from_round: 3}]
      notes: The cleaning unit removes stickers, and is the most determined thing on the field.
    - name: Mark a Target
      title: Marked for Recycling
      hook: Their own reclaimers will eat anything that wears a yellow tag. The quartermaster has found a whole roll.
      goal: Tag the biggest thing that they have, and get clear.
      success: It is taken apart from the feet up, explaining that there has been a mistake.
      failure: One of you has a tag stuck to a boot.
      foes: [{name: Inventory drone, role: minion}, {name: Scrap eater, role: brute, count: 1, from_round: 3}]
      notes: A tag must be on a clean, flat place, and is read at the end of the last round.
    - name: Recon Mission
      title: Prove That You Are a Robot
      hook: Their plans are on open display to any machine that asks. The mechanic has made you some suits out of dead ones. There is a short test at the gate.
      goal: Pass for machines, download the plan, and get back.
      success: They do exactly what it says, to the second, into a minefield.
      failure: Somebody correctly picks out all the traffic lights.
      foes: [{name: Gate scanner, role: minion}, {name: Quality inspector, count: 1, from_round: 4}]
      notes: Put three questions to the players. Any answer that shows tact, humour or doubt is a failure.
    - name: Recon Mission
      title: The Black Box
      hook: One of their scouts has come down between the lines, with tomorrow in its memory. It is still conscious, and is calling for its unit in a small voice.
      goal: Reach it, get it to talk, and get back.
      success: It tells you everything, and asks if it did well.
      failure: It was dropped there for you to find.
      foes: [{name: Search drone, role: minion}, {name: Recovery team, role: archer, count: 1, from_round: 4}]
      notes: It weighs as much as a calf. It answers anyone who gives it a name, and would like to be kept.
    - name: Elite Guard
      title: The Long-Service Models
      hook: These have been repairing themselves for decades, out of anything. One has a road sign for a chest. One is wearing a necklace, and nobody programmed that.
      goal: Stand with the militia, and scrap them.
      success: The rest withdraw, carrying their wounded. That is new too.
      failure: They take a few parts from the fallen, to try.
      foes: [{name: Veteran frame}]
      notes: They have learned fear and fondness. They cover each other, and can be bargained with for spares.
    - name: Elite Guard
      title: Trained on You
      hook: There are as many of them as there are of you. One stands the way that you do. They have watched every fight that you were ever in.
      goal: Stand with the troops, and beat your own best moves.
      success: They have no record of anybody doing anything so stupid, and fall over.
      failure: They finish with a move that you were still working on.
      foes: [{name: Imitation}]
      notes: Each is proof against its PC's favourite attack, and against nothing else. Swapping weapons confounds them.

moshpit:
  backdrop: city
  coin: power cells
  stray_table: ["A tumbling fragment, for d4 damage", "A falling drone, for d6 damage", "A dazzler, which blinds them for a round", "A rail slug through three walls, for d10 damage"]
  openers:
    - {name: d4+2 rifle frames at a checkpoint, read_aloud: The straight road has a barrier and a sign thanking you for your patience., notes: Perfect shots who always take the nearest target. Any barcode confuses them for a round.}
    - {name: A converted harvester, foes: [{name: Harvester, role: brute, count: 1}], read_aloud: The short way is exactly as wide as the thing that is mowing it., notes: Deadly in front and blind behind. It still swerves for nesting birds.}
    - {name: d3+1 whippets, read_aloud: "Straight ahead, some headless dogs stand up in unison.", notes: Very fast and hard to knock over. Hopeless on anything slippery.}
  objectives:
    - titles: [The Big Red Switch, Manual Override at $place]
      objective: Reach the manual override before they finish welding it over.
      final_scene: It takes two keys, turned together, twenty feet apart, with $leader in between. Too late, it is under an inch of plate, and somebody must hold a torch on it for three rounds.
      ending: The last switch in the world that could stop them is given a coat of paint.
    - titles: [The Last Programmer, Legacy Support]
      objective: Get to the care home and bring out the woman who wrote them, before they do.
      final_scene: She is ninety-four and is giving $leader a piece of her mind. The password is the name of a cat that she cannot quite recall. Too late, she has been scanned, and they know it too.
      ending: They take very good care of her, and change the password.
  table:
    - {name: d4+1 floor polishers with knives taped on, read_aloud: Everything has been called up., notes: They turn when they bump into something. Stairs defeat them.}
    - {name: d3+1 delivery drones, read_aloud: They have a grenade for you and need a signature., notes: They accept a forwarding address.}
    - {name: A vending machine and d3 accomplices, foes: [{name: Vending machine, role: brute, count: 1}, {name: Parking meter, role: minion, count: d3}], read_aloud: It is offering free drinks to anybody who stands just there., notes: It falls on people. The drinks are real.}
    - {name: d4+1 half-built frames, read_aloud: They were sent out before their legs., notes: They grab ankles and call for help. One asks what it is for.}
    - {name: d3+1 collaborators in cardboard, ransom: d4, read_aloud: They are walking stiffly and saying beep., notes: People. The machines know and find them useful. They have today's pass code.}
    - {name: d4+1 reclaimers, read_aloud: They are sorting the street into piles., notes: They go for gear and not flesh. Each hit takes something metal.}
    - {name: A cloud of gnats, foes: [{name: Gnat swarm, count: 2}], read_aloud: The smoke ahead is going against the wind., notes: It hunts faces. A mask will do or a poster of somebody else.}
    - {name: d3+1 mortar crabs, foes: [{name: Mortar crab, role: archer, count: d3+1}], read_aloud: A red circle appears on the ground round your feet. It is a legal requirement., notes: The shell lands a round later. They cannot shoot closer than ten yards.}
    - {name: A lost child, foes: [{name: Infiltrator, role: brute, count: 1}], read_aloud: She is crying in the road. It is the same four seconds of crying., notes: Very strong and very quick. Dogs know.}
    - {name: d4+2 assault frames, read_aloud: They come through the wall beside the door., notes: They share one mind and focus on one PC. Break the aerial on the tall one.}
    - {name: The Auditor, unique: true, ransom: 30, read_aloud: It has no weapons that you can see. It says that there are five of you too many., notes: It switches off one piece of gear each round. It halts over any real paradox.}
    - {name: A siege strider, unique: true, read_aloud: What you took for two pylons takes a step., notes: More than the party can safely beat. It cannot see straight down and there is a ladder on the left leg.}

control-points:
  titles: [All Systems Hostile, The Night Shift at $place]
  objectives:
    - {name: The air plant, about: They do not need it and have noticed that you do., hint: their logical first move, weight: 3, setbacks: ["It runs at half. Everybody will have a headache until the supply ship."]}
    - {name: The relay mast, about: Without it they are only as clever as dogs., hint: a long climb, setbacks: ["{a} heard what it was saying, and will not repeat it."]}
    - {name: The charging yard, about: A third of them are asleep there at any time., hint: tiptoe, weight: 1, setbacks: ["The surge takes out the hospital as well."]}
    - {name: The clinic, about: The surgeon is a machine and says that it is still on your side., hint: a matter of trust, setbacks: ["{a} has been repaired, and somewhat improved."]}
    - {name: The old archive, about: The manual is in there. On paper., hint: forgotten, weight: 1, setbacks: ["The page that matters has a coffee ring on it."]}
    - {name: The school bus, about: It has locked its doors and is driving towards them., hint: moving fast, setbacks: ["The children are safe. {a} is still on the bus."]}
  roster:
    - {name: Chief Adeyemi, cp: 3, about: Has been hitting machines until they behave for thirty years.}
    - {name: Biscuit, cp: 2, about: A loader robot too old to get the update.}
    - {name: The kid from Pod Nine, cp: 2, about: Grounded for exactly this sort of thing.}
    - {name: Mad Ines, cp: 2, about: Said that this would happen. Has a bunker., status: to_recruit, notes: She wants to hear everybody say it.}
    - {name: The company rep, cp: 1, about: Has admin rights and a non-disclosure agreement., status: to_recruit, notes: He needs it in writing that nobody is at fault.}
    - {name: One pulse bomb, cp: 3, resource: true, about: Home-made. Mind your fillings.}
    - {name: Forty tins of paint, cp: 1, resource: true, about: They all have cameras.}
    - {name: The radio club, cp: 2, about: Valves and Morse. Their hour has come.}
  prompts:
    - "A machine spared {a}, and only {b} saw. What do they think it meant?"
    - "{a} had to switch off something that they loved. What did {b} keep from it?"
