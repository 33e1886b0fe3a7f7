title: Supervillains
about: Every costume with a grudge has teamed up, and the famous heroes are off in space.

folk: henchmen
color: pink
sites: [Port Valiant, Calloway, Sterling Bay, Kirby Heights, Union Falls, Neon Park]
strongholds: [Skull Plaza, the Doom Annex, Volcano Two]
friends: [the Reserve League, the B-List, the City's Finest]
heroes: [Speedster, Powerhouse, Detective, Sidekick]

leaders:
  - name: Professor Perihelion
    army: the Faculty of Doom
    guard: {name: The Postgraduates, power: 8, abilities: [Ranged], emblem: crown, about: Seven years in and desperate to finish.}
    wants: They laughed at Professor Perihelion in $site, and she has come back with the data.
    ending: From then on, everything that $leader says is accepted without revisions.
    title: Peer Review
    hook: She hangs in the air inside a small private sunrise. She will take questions at the end, she says, if there is one.
    success: The light goes out, and a small woman in a cardigan says that it should have worked.
    failure: She moves on to the next slide, which is of a crater.
    notes: Gravity points wherever she likes. She cannot let a wrong statement pass, and loses her action correcting it. She was right, by the way.
    followers: [{name: Research assistant, role: minion}, {name: Lab gorilla, role: brute, count: 1}]
  - name: Mister Encore
    army: the Farewell Tour
    guard: {name: The Chorus Line, power: 8, speed: 3, emblem: crown, about: Forty legs and every one a weapon.}
    wants: Mister Encore has six weeks to live, and means to go out with the biggest crime that $site has ever seen.
    ending: $leader takes eleven curtain calls. The doctors, it turns out, had mixed up the files.
    title: The Big Finish
    hook: The spotlights find an old man in a spangled tailcoat, at the top of a staircase that was not there before. He is so glad that it is you.
    success: He says that it was all he ever wanted, and holds out his wrists. The band packs up.
    failure: The trapdoor was under you the whole time.
    notes: Each time he is hit it was a double, until somebody applauds and the real one bows. He has never killed anyone, and is worried about tonight's finale.
    followers: [{name: Stunt double, role: minion}, {name: Glamorous assistant, count: 1}]
  - name: Paragon
    army: the New Order of Things
    guard: {name: The Former Sidekicks, power: 8, abilities: [Flying], emblem: crown, about: They have never once told him no.}
    wants: Paragon has saved $site two hundred times, and has decided that it would be quicker to run it.
    ending: There is no more crime. People are very careful about that.
    title: Never Meet Your Heroes
    hook: You had him on your lunch box. He lands without a sound, remembers your name, and says that there is a place for you in this.
    success: He sees a child hiding from him, and comes down to the ground.
    failure: He is gentle about it. That is the worst part.
    notes: Far too strong to outpunch; his health is his certainty, and a hard truth does damage like a blow. He still cannot help catching anything that falls.
    followers: [{name: Loyal sidekick, count: 2}]

troops:
  - {name: Agency Henchmen, power: 6, emblem: swords, about: Paid by the hour. Own boiler suit.}
  - {name: The Goon Squad, type: pikemen, emblem: shield, about: Their names are on their jerseys.}
  - {name: Hell's Accountants, type: cavalry, emblem: flame, about: A motorcycle gang on weekends only.}
  - {name: Freeze-Ray Section, type: archers, emblem: star, about: Contractually bound to make the puns.}
  - {name: Trick Shot and Friends, type: archers, about: One of the arrows is just a very sharp one.}
  - {name: Jetpack Sharks, power: 6, speed: 3, abilities: [Flying], emblem: wing, about: Somebody got a grant.}
  - {name: Kaiju Junior, power: 10, abilities: [Overrun], emblem: claw, about: Only six storeys. Do not make it cry.}
  - {name: Discount Ninjas, power: 4, speed: 3, emblem: swords, about: Much more dangerous when there is only one.}
  - {name: The Sewer Barons, power: 6, abilities: [Riverwalk], emblem: wave, about: Flushed as babies and still angry.}
  - {name: The Wrecking Sisters, power: 8, emblem: axe, about: Ball and Chain.}

allies:
  - {name: Precinct Twelve, type: pikemen, emblem: shield, about: Several are two days from retirement.}
  - {name: Ladder Company Six, power: 8, emblem: axe, about: No powers. They run in anyway.}
  - {name: The Junior Varsity, power: 6, speed: 3, abilities: [Flying], emblem: wing, about: It is a school night.}
  - {name: Special Weapons Van, type: archers, emblem: sights, about: Everything from the evidence locker.}
  - {name: Bike Couriers, type: cavalry, emblem: star, about: Already the most feared people in town.}
  - {name: The Golden Agers, power: 8, speed: 1, emblem: star, about: The costumes have been let out.}
  - {name: Rooftop Vigilantes, type: archers, about: Eleven loners who all work alone.}
  - {name: Ironworkers' Local, power: 6, emblem: gear, about: They have only just rebuilt this street.}

twists:
  - name: The prison empties
    kind: ambush
    who: {name: Cell Block Omega, power: 8, emblem: skull}
    read_aloud: A siren starts up across town, one that you have only heard tested. Everybody you ever put away is on the way over.
    for_the_party: Somebody whom a PC once arrested takes one free shot in passing. Ask the player who.
  - name: The inevitable betrayal
    kind: turncoats
    who: {name: Madame Magpie's Crew, power: 8, speed: 3, emblem: claw, about: Thieves. They keep all their things in this city.}
    read_aloud: Madame Magpie has just been told the rest of the plan. She says that she is a criminal, not a lunatic, and asks if you have a spare earpiece.
    for_the_party: A thief drops in with a keycard and a kiss. Afterwards each PC should check their pockets.
  - name: This is not even my final form
    kind: fury
    read_aloud: Somebody over there drinks the whole flask, the one marked one drop only, and passes round the spare.
    for_the_party: A green cloud rolls by. Each PC holds their breath, or swaps powers with another for the next fight.
  - name: The city has had enough
    kind: relief
    who: {name: Ordinary People, power: 6, emblem: shield, about: With bats and bin lids.}
    read_aloud: A can of beans bounces off a death ray. Then a shoe. Down every street, doors are opening.
    for_the_party: A crowd picks the PCs up, dusts them off and passes them forward. Each recovers a little, if they let themselves be helped.

flashpoints:
  breaker: {name: The Unstoppable Man, about: Takes about a mile to turn round.}
  ram: {name: The Number Nine Bus, about: Carried by somebody very strong.}
  goals:
    - aim: protect
      who: {name: The Stalled Train, about: Six hundred commuters and all of them filming.}
      titles: [Mind the Gap, Rush Hour at $place]
      pitch: A full train has stalled at $place, and would make wonderful hostages. Hold them off until the power is back.
      ending: The train is carried away, and the city pays by the carriage.
    - aim: wreck
      who: {name: The Doomsday Device, about: It has a large and helpful countdown.}
      titles: [Ten Minutes to Doomsday, The Device at $place]
      pitch: The device is at $place, and it is counting. Break it before it gets to the end.
      ending: It reaches zero. To everyone's surprise, including theirs, it works.
    - aim: behead
      titles: [The Team-Up, Showdown at $place]
      pitch: They all loathe each other, and only $leader keeps the peace. Win at $place before the deadline for the ransom.
      ending: The mayor signs, live on every channel.
  scenes:
    - name: Enemy Champion
      title: Your Nemesis, Apparently
      hook: A figure in spikes bellows that at last, after all these years, it ends tonight. None of you has any idea who this is.
      goal: Beat him, whoever he is.
      success: Somebody gets his name right as he is led away, and he looks so happy.
      failure: You will remember him now.
      foes: [{name: Lord Vendetta, role: boss}]
      notes: He has a counter for each PC's best power, and grows with each slight. A PC once dropped a car on his shop.
    - name: Enemy Champion
      title: Ten Seconds Ahead
      hook: A bored teenager in a hood says what you are about to say, along with you. She has already stepped to the left of where the wall will land.
      goal: Beat somebody who has seen how it goes.
      success: She says oh, with real delight, just before it hits her.
      failure: She told you so.
      foes: [{name: Spoiler, role: boss}]
      notes: Players declare first and she acts on it. She cannot foresee dice, so anything chosen at random gets through.
    - name: Defend the Breach
      title: Hold It Up
      hook: The overpass is coming down, with the evacuation still going under it. One of you can take the weight. Then you hear the henchmen arrive.
      goal: Keep it up, and them off, until the last bus is through.
      success: You put it down, on their van.
      failure: The buses back out, and the police line goes with them.
      foes: [{name: Opportunist goon, role: minion}, {name: Opportunist goon, role: minion, from_round: 2}, {name: The Tickler, count: 1, from_round: 3}]
      notes: Whoever holds it can do nothing else, and must hand over after two rounds.
    - name: Defend the Breach
      title: The Revolving Door
      hook: A hole has opened in the air behind the barricade, with a neat blue rim. A henchman looks out, checks the address, and waves the rest on.
      goal: Hold the portal until the lab can jam it.
      success: It shuts on somebody's cape. The tugging goes on for some time.
      failure: They bring through a van.
      foes: [{name: Henchman, role: minion}, {name: Henchman, role: minion, from_round: 2}, {name: Middle management, role: brute, count: 1, from_round: 4}]
      notes: It moves ten yards each round. It works both ways, and whatever is thrown in lands in their canteen.
    - name: Morale Shaken
      title: The Cape on the Railings
      hook: They have hung up a torn cape where everyone can see it. You all know whose. A patrolman says that if she could not stop them, what is he for?
      goal: Remind them what she would have said.
      success: Somebody ties it to a riot shield, and they walk forward behind it.
      failure: A badge is left on the bonnet of a car, and then a lot more.
      foes: [{name: Gloating henchman, role: minion}]
      notes: It has a costume shop's label in it. The speech works better if the PCs do not find that out until afterwards.
    - name: Morale Shaken
      title: Menace or Threat?
      hook: Every screen in the square is showing the party, wrecking a hospital. It is quite well made. The officers beside you have taken a step away.
      goal: Win back the line, live on air.
      success: A woman pushes through to say that you once got her cat down. Then everybody has a story.
      failure: They try to arrest you, and the villains stroll by.
      foes: [{name: Paid bystander, role: minion}]
      notes: In the film, everyone's emblem is the wrong way round. Losing one's temper on camera is a failure.
    - name: Unexpected Tactics
      title: Evil Twins
      hook: The unit cheers as you arrive, which is odd, because you are over here. The other you have little beards, and are giving orders.
      goal: Prove who is who, before the unit is led off a pier.
      success: The doubles go back to their own dimension, where they are in a lot of trouble.
      failure: You are arrested.
      foes: [{name: Bearded double}]
      notes: Each is the opposite of a PC in one way; let the player say which. The doubles are more polite.
    - name: Unexpected Tactics
      title: Honey, the Precinct
      hook: A green ray passes over the unit, and nothing seems to happen. Then you notice how high the kerb is.
      goal: Get the unit to the ray's reverse switch.
      success: They come back to full size directly underneath the enemy.
      failure: A henchman arrives with a dustpan.
      foes: [{name: Pigeon, role: brute, count: 1}, {name: Henchman's boot, count: 1, from_round: 2}]
      notes: Everybody is three inches tall, with powers to scale. The switch is on a tripod, across one lane of traffic.
    - name: Push the Advantage
      title: The Monologue
      hook: Their lieutenant has started to explain the plan, and the henchmen have to face him while he does. He has got as far as his childhood.
      goal: Keep him talking while the unit gets into place.
      success: He asks who can stop him now, and is tapped on the shoulder.
      failure: He says, but enough about me.
      foes: [{name: Dutiful listener, role: minion}, {name: Long-winded lieutenant, count: 1, from_round: 3}]
      notes: Good questions are successes. So is saying that he will never get away with it, once.
    - name: Push the Advantage
      title: Top Billing
      hook: Two of the villains have found out that each was told the other was the sidekick. Their henchmen have drawn back to make a ring.
      goal: Take the unit through before they make it up.
      success: They are still arguing in the van.
      failure: Nothing brings people together like a hero.
      foes: [{name: Henchman holding the coats, role: minion}, {name: Peacemaker, count: 1, from_round: 3}]
      notes: Asking which of them is in charge is good for one success. Getting a name wrong on purpose is good for another.
    - name: Capture the Standard
      title: The Payroll
      hook: In the middle of the henchmen is a woman with a clipboard and a steel briefcase. It is Friday. They are guarding her far better than they guard the boss.
      goal: Get the briefcase.
      success: Two hundred henchmen look at their watches, and go home.
      failure: She announces double time.
      foes: [{name: Head of Human Resources, role: boss, carries_over: false}, {name: Motivated henchman, role: minion}]
      notes: She has no powers and has outlasted nine employers. Inside is proof that the dental plan is a lie.
    - name: Capture the Standard
      title: The Big Red Button
      hook: Their lieutenant holds it over his head, on a cushion. Nobody knows what it does. As long as he has it, the police will not come within fifty yards.
      goal: Get the button, unpressed.
      success: It opens a garage in the suburbs.
      failure: He presses it, and by the time that nothing has happened the line has gone.
      foes: [{name: Minister of the Button, role: boss, carries_over: false}, {name: Cushion bearer, role: minion}]
      notes: It is very sensitive, and is thrown from hand to hand. Do not tell the players that it is harmless.
    - name: Mark a Target
      title: The Human Cannonball
      hook: Captain Comet-Tail is in low orbit, and can hit anything at nine miles a second. He has lost his glasses. He says to use something bright.
      goal: Light up the target, and clear the bystanders.
      success: He climbs out of the hole, and asks if he got it.
      failure: The city loses a much-loved doughnut sign.
      foes: [{name: Lookout goon, role: minion}, {name: Blackout, role: caster, count: 1, from_round: 3}]
      notes: There is a hot-dog seller in the target area, who has not closed for any of the last six invasions.
    - name: Mark a Target
      title: Do Not Make Him Angry
      hook: A mild little man in stretch trousers says that he can help, but only once, and that he should be a long way from you at the time.
      goal: Walk him into the middle of them, upset him, and get clear.
      success: You find him afterwards in a crater, asking if anybody has a shirt.
      failure: Somebody treads on his foot on the way.
      foes: [{name: Doorman, role: minion}, {name: Soothing telepath, role: caster, count: 1, from_round: 3}]
      notes: Any harm sets him off early. He is very hard to offend on purpose.
    - name: Recon Mission
      title: Now Hiring
      hook: They have lost so many henchmen that they are taking on more, at a folding table. There is an induction talk in five minutes, with the plan on slides.
      goal: Get hired, see the slides, and slip away.
      success: The police are waiting at step four.
      failure: You do so well that you are put in the front row.
      foes: [{name: New starter, role: minion}, {name: Suspicious supervisor, count: 1, from_round: 4}]
      notes: Ask each PC for their greatest weakness. One of the other applicants knows a PC out of costume.
    - name: Recon Mission
      title: The Death Trap
      hook: The quickest way to learn the plan is to be captured, since they always explain. The commissioner has brought some rope.
      goal: Get caught, hear it all, and escape before the saw.
      success: There were slides. You have brought the handout.
      failure: This one has read the books, and simply locks the door.
      foes: [{name: Inattentive guard, role: minion}, {name: Shark, role: brute, count: 1, from_round: 4}]
      notes: Each good question gets a fact, and brings the saw a foot nearer. Nobody stays to watch.
    - name: Elite Guard
      title: The Sinister Several
      hook: They have matching jackets, and have obviously rehearsed the pose. There were six, but there has been a falling-out.
      goal: Stand with the police, and break up the band.
      success: The rest announce solo projects.
      failure: They do the pose again, on top of a squad car.
      foes: [{name: Costumed heavy}]
      notes: Fire, ice, magnets and bees. Each one's power ruins another's, if the PCs stand in the right places.
    - name: Elite Guard
      title: The Professionals
      hook: They wear grey, with no names and no theme. One of them is looking at a folder with your picture on it, and taking something out of a labelled bag.
      goal: Stand with the troops against people who have prepared.
      success: Their leader looks at her watch, says that this was not in the quote, and leaves.
      failure: It takes ninety seconds, and they pick up their litter.
      foes: [{name: Contractor}]
      notes: Each has one thing that is meant for one PC. The troops are not in the folder at all.

moshpit:
  backdrop: city
  coin: headlines
  stray_table: ["Falling glass, for d4 damage", "A thrown taxi, for d10 damage", "The edge of a freeze ray, which costs them their next action", "A stray shrink ray, which lasts d3 rounds"]
  openers:
    - {name: d4+3 henchmen in formation, read_aloud: The straight way is full of boiler suits. They have been told not to come one at a time., notes: It is new to them and they keep apologising. They stay down if hit at all.}
    - {name: Ball and Chain, foes: [{name: Wrecking sister, role: brute, count: 2}], read_aloud: The short way is being demolished by two large women., notes: One swings the other. They have not agreed on whose turn it is since they were six.}
    - {name: d3+1 jetpack sharks, read_aloud: "Straight ahead, a fin goes by at the third floor.", notes: They cannot stop or reverse. Fuel for four rounds.}
  objectives:
    - titles: [Live at Nine, The Broadcast from $place]
      objective: Reach the transmitter before the hypnotic broadcast goes out.
      final_scene: $leader is in make-up. Pulling the plug is too slow; somebody has to get on camera and say something truer. Too late, the crew and half the party's friends are already smiling.
      ending: It gets the best ratings of all time, and everybody agrees that it deserved them.
    - titles: [The Slowly Descending Mayor, A Death Trap at $place]
      objective: Get to the mayor before the rope lowers her into the tank.
      final_scene: The tank has acid in it, and eels that do not mind acid. $leader has, for once, stayed to watch. Too late, she goes in, and comes out with powers and a grievance.
      ending: The deputy mayor takes over, and is suspiciously well prepared.
  table:
    - {name: d3+1 henchmen on their break, read_aloud: They look at you and then at the clock., notes: They have four minutes left and would rather not.}
    - {name: The Stapler, foes: [{name: The Stapler, count: 1}], ransom: 1, read_aloud: It is his first night. His mother made the costume., notes: He could still be talked into something else.}
    - {name: d4+1 looters in shop-bought masks, read_aloud: They are dressed as you., notes: No threat at all. A news crew is filming.}
    - {name: d4+1 mimes, read_aloud: You walk into a wall that is not there., notes: Whatever they mime is real. It works for the PCs too if they do not speak.}
    - {name: 2d4 discount ninjas, foes: [{name: Discount ninja, role: minion, count: 2d4}], read_aloud: They are hiding behind one lamp post., notes: They share one ninja's worth of skill. The last is deadly.}
    - {name: d3+1 hypnotised police officers, read_aloud: Their eyes are spirals. One of them gave you a lift last week., notes: They must not be hurt. A loud enough noise does it.}
    - {name: d4+1 goons with freeze rays, foes: [{name: Freeze-ray goon, role: archer, count: d4+1}], read_aloud: They tell you to chill. Their hearts are not in it., notes: The street is ice and they have no better shoes than anybody else.}
    - {name: Doctor Topiary and d3 hedges, foes: [{name: Doctor Topiary, role: caster, count: 1}, {name: Clipped peacock, count: d3}], ransom: 3, read_aloud: The park has got out., notes: She stops at once for a threatened seedling.}
    - {name: d3+1 gorillas in lab coats, read_aloud: One of them takes off his glasses and folds them., notes: Cleverer than the party and tired of people being surprised.}
    - {name: d3+1 mercenaries with no gimmick, read_aloud: No costumes and no names. They just take cover and aim., notes: Frighteningly sensible. They leave if the cheque is in doubt.}
    - {name: Lady Guillotine, unique: true, ransom: 8, read_aloud: The top half of a bus slides off. The other villains have gone rather quiet., notes: She cuts anything in a straight line. She is the one who really does kill people.}
    - {name: Kaiju Junior, unique: true, read_aloud: A foot comes down across both lanes. It is wearing a tracking tag., notes: More than the party can safely beat. It is lost and wants its mother. Nobody wants its mother.}

control-points:
  titles: [Crisis at $place, Everybody We Know]
  objectives:
    - {name: The maximum security wing, about: The locks fail in twenty minutes., hint: old acquaintances, weight: 3, setbacks: ["One cell was opened from the outside, with {a}'s code."]}
    - {name: The reservoir, about: Somebody is standing over it with a flask., hint: one lunatic, weight: 1, setbacks: ["A drop went in. The east side can hear each other's thoughts."]}
    - {name: The falling airship, about: Three hundred guests and a string quartet., hint: heavy, weight: 3, setbacks: ["It comes down safely on {a}'s home."]}
    - {name: The museum, about: The cursed thing is on loan this week. Of course it is., hint: a professional job, setbacks: ["{a} touched it."]}
    - {name: The newsroom, about: They have a list of secret identities and a slot at ten., hint: personal, setbacks: ["One name gets out. It is {a}'s."]}
    - {name: The children's hospital, about: The power is out. Even some of the villains are unhappy about it., hint: must not fail, setbacks: ["{a} has to stay and be the generator."]}
  roster:
    - {name: Commissioner Oyelaran, cp: 2, about: Officially has never met you.}
    - {name: The first Nightjar, cp: 3, about: Seventy-one. Still has the car.}
    - {name: Pigeon Girl, cp: 1, about: There are four million of them and they see everything.}
    - {name: Your old arch-enemy, cp: 3, about: Was not invited to the team-up., status: to_recruit, notes: Needs to be told that they were always the best.}
    - {name: Dot from the Bugle-Star, cp: 2, about: Gets kidnapped on purpose for the access.}
    - {name: The spare power armour, cp: 2, resource: true, about: Eleven per cent battery.}
    - {name: The building inspector, cp: 1, about: Knows where every lair is. None has a permit.}
    - {name: The thing in the harbour, cp: 3, about: You were kind to it once., status: to_recruit, notes: Somebody must go down and sing.}
  prompts:
    - "{a} and {b} invented a combined move. What is it called, and who hates the name?"
    - "{a}'s mask came off in front of {b}. Where had they met before?"
