title: Fiends
about: Hell has come to collect, and the paperwork is in order.

folk: devils
color: orange
sites: [Saint Amaranth, Goodhope, Belisar, Tithe Regis, Mercy Vale, Ostrava Minor]
strongholds: [the Brass Embassy, the Counting House, Ninefold Keep]
friends: [the Unsigned, the Order of the Last Candle, the Debtors' Army]
heroes: [Inquisitor, Card Sharp, Advocate, Apostate]

leaders:
  - name: Bailiff Malphas
    army: the Court of Arrears
    guard: {name: The Distrainers, power: 8, emblem: crown, about: They put a chalk mark on whatever they will be taking.}
    wants: The founders of $site borrowed three hundred good harvests, and Bailiff Malphas has called about the repayment.
    ending: The town is taken away, with its cellars. A receipt is left in the hole.
    title: Final Demand
    hook: A stooping thing in a black gown finds your names in a ledger. It says that it takes no pleasure in this, and its tail wags.
    success: The ledger shuts on its fingers. Without the figures, no devil knows whom it may touch.
    failure: It stamps the page, and a whole rank drops through the ground.
    notes: Each round it repossesses one thing from a PC, such as a sword, a spell or the use of a leg. It must stop to answer any point of law.
    followers: [{name: Distrainer, count: 2}, {name: Ink imp, role: minion}]
  - name: Duchess Vashtiel
    army: the Carnival of Appetites
    guard: {name: The Favourites, power: 8, speed: 3, emblem: crown, about: Each got exactly what it asked for.}
    wants: Duchess Vashtiel has bet a rival that $site can be made to open its own doors by midnight.
    ending: The revels last for a hundred years, and nobody is allowed to sit down.
    title: Whatever You Like
    hook: The noise of the battle fades, and there are cushions. She has the face of the person whose good opinion you most want, and she is so glad that you came.
    success: She is refused, and has no idea what to do. The music stops all over the field.
    failure: Somebody says yes, only to a small thing.
    notes: Ask each player what their PC wants most, and offer it. One who refuses aloud, and says why, strikes her as if she had no armour.
    followers: [{name: Favourite, count: 2}, {name: Cup-bearer, role: minion, count: 1}]
  - name: Orrery the Fallen
    army: the Second Rebellion
    guard: {name: The Burnt Choir, power: 8, abilities: [Flying], emblem: crown, about: They still know all the words.}
    wants: Orrery the Fallen is building a stair back to heaven, and $site is the nearest supply of stone and hands.
    ending: The stair gets about a third of the way. Then it is noticed.
    title: The Way Home
    hook: It is twelve feet tall and was once the most beautiful thing you could imagine. It does not look at you. It has not looked anywhere but up for some time.
    success: It falls, for the second time, and the host feels it in the stumps of their wings.
    failure: It says a word in the old language, and everyone who hears it weeps too hard to fight.
    notes: It ignores the party until it is hurt. Holy things make it homesick, which is worse for it than pain.
    followers: [{name: Burnt chorister, role: caster, count: 1}, {name: Hod carrier, role: minion}]

troops:
  - {name: Pitchfork Detail, type: pikemen, about: Traditionalists.}
  - {name: The Small Print, power: 4, speed: 3, abilities: [Flying], emblem: wing, about: Imps. There are always more than you noticed.}
  - {name: Cinder Hounds, power: 6, speed: 3, emblem: claw, about: They can smell a guilty conscience.}
  - {name: Nightmare Lancers, type: cavalry, power: 8, about: You have met the horses before.}
  - {name: Brimstone Stokers, power: 6, abilities: [Ranged], emblem: flame, about: They throw it by the shovelful.}
  - {name: The Accusers, power: 6, abilities: [Ranged], emblem: sights, about: They only point and say what you did.}
  - {name: Gluttony, power: 10, speed: 1, abilities: [Devastate], emblem: claw, about: In person.}
  - {name: The Signatories, power: 6, emblem: swords, about: Local people. It seemed a good offer.}
  - {name: Chain Gang, power: 8, emblem: gear, about: Forged link by link in life.}
  - {name: Brazen Bulls, power: 8, abilities: [Charge], emblem: flame, about: The bellowing comes from inside.}

allies:
  - {name: Knights Mendicant, type: cavalry, power: 8, about: They own nothing and cannot be bribed.}
  - {name: The Anchoresses, power: 6, abilities: [Ranged], emblem: star, about: Out of their cells for the first time in years and squinting.}
  - {name: Bell Founders, power: 8, emblem: gear, about: Used to the heat.}
  - {name: Reformed Characters, power: 6, emblem: swords, about: They have heard all the offers before.}
  - {name: Temple Halberds, type: pikemen, about: Ceremonial until this morning.}
  - {name: Seminary Eleven, type: archers, about: Holy water in bottles and very good arms.}
  - {name: The Fire Brigade, type: pikemen, about: Hooks and buckets. A fire is a fire.}
  - {name: Barefoot Pilgrims, power: 6, emblem: shield, about: They take this for part of the route.}

twists:
  - name: A second door opens
    kind: ambush
    who: {name: The Furnace Crew, power: 8, emblem: flame}
    read_aloud: Somebody on your side says that he would give anything for this to be over. The ground beside him opens, politely.
    for_the_party: A crack runs between the PCs. Each jumps, or hangs over a long red drop and loses something from a pocket.
  - name: All secrets are told
    kind: dread
    read_aloud: Every soldier hears a whisper, and it is the worst thing that the next one ever did. The ranks open out a little.
    for_the_party: Each player tells the table something that their PC has hidden, or takes a middling wound from holding it in.
  - name: A better offer
    kind: turncoats
    who: {name: The Free Lances of Dis, power: 8, emblem: swords, about: On loan from a rival duke who would love this to fail.}
    read_aloud: An imp in another livery hands their captain a note. He reads it, bows to your side, and stabs the devil next to him.
    for_the_party: A rival's agent offers to remove the next foes for a small favour, to be named later. It keeps its word.
  - name: One prayer is answered
    kind: relief
    who: {name: A Junior Angel, power: 8, speed: 3, abilities: [Flying], emblem: star, about: Not strictly authorised.}
    read_aloud: A gap opens in the smoke, and something small and very bright climbs through, looking over its shoulder.
    for_the_party: The light shows everything. A PC with a clear conscience is healed a little; the rest are dazzled for a round.

flashpoints:
  breaker: {name: The Knock, about: A brass fist on wheels. It need only be answered once.}
  ram: {name: The Stylite's Pillar, about: He is still on the end of it.}
  goals:
    - aim: protect
      who: {name: The Last Innocent, about: A carter named Wat. The contract is void while one remains.}
      titles: [One Just Man, The Loophole at $place]
      pitch: The claim lapses at dawn if one innocent is left, and he is at $place. Keep them away from him.
      ending: They do not hurt Wat. They just explain a few things to him.
    - aim: wreck
      who: {name: The Hellmouth, about: Propped open with a beam. It is teething.}
      titles: [Shut That Door, The Mouth at $place]
      pitch: A mouth has opened at $place, and gets wider by the hour. Break its jaw before something big can fit.
      ending: It gets wide enough. What has come so far turns out to have been the servants.
    - aim: behead
      titles: [The Named Party, Null and Void at $place]
      pitch: The summons names only $leader, and the rest are here as guests. Send that one home from $place before midnight.
      ending: At midnight the right of residence becomes permanent.
  scenes:
    - name: Enemy Champion
      title: Your Own Personal Devil
      hook: It has sat on one of your shoulders since you were born, and it has been promoted. It greets you by your baby name.
      goal: Beat the thing that knows you best.
      success: It dwindles to the size of a wasp, and somebody treads on it.
      failure: It says that it is proud of you.
      foes: [{name: Old Familiar, role: boss}]
      notes: Pick a PC. It has their best move, and they cannot surprise it. The others can, and so can anything out of character.
    - name: Enemy Champion
      title: Best of Three
      hook: A lean devil in a good hat offers to settle this without any mess. You may choose the contest. It has brought a fiddle, in case.
      goal: Beat it at anything at all.
      success: It stamps so hard that it goes through, and takes its neighbours along.
      failure: It collects the stake from the front rank.
      foes: [{name: Mister Scratchwell, role: boss}]
      notes: It is superb at whatever is done for pride, and hopeless at chores. Each round that it loses takes a third of its health. It fights if it is cheated badly.
    - name: Defend the Breach
      title: The Chalk Line
      hook: They cannot cross the line, and stand along it with their toes just touching. Then a soldier steps back, and scuffs a yard of it out.
      goal: Hold the gap while a novice draws it again.
      success: The chalk meets, and cuts one of them in half.
      failure: They come through in single file, wiping out more with their tails.
      foes: [{name: Queuing devil, role: minion}, {name: Imp with a wet sponge, role: minion, count: 2, from_round: 2}, {name: Barbed devil-at-arms, from_round: 3}]
      notes: The novice works on her knees among the PCs' feet. Anyone who is pushed back smudges a round's work.
    - name: Defend the Breach
      title: Invited In
      hook: They cannot pass the gate unasked. So one has put on the voice of a lost child, and a tired sentry has just said, oh, come in, then.
      goal: Hold the gate until the priest has taken the invitation back.
      success: The last word is said, and those halfway through are sent back in halves.
      failure: They wipe their feet, and there is no end to them.
      foes: [{name: Plus-one, role: minion}, {name: Plus-one, role: minion, from_round: 2}, {name: Guest of honour, role: brute, count: 1, from_round: 4}]
      notes: Each who gets in may invite one more. A PC who argues the wording of the invitation stops a wave.
    - name: Morale Shaken
      title: Damned Anyway
      hook: An imp has been handing out everybody's final accounts. The troops are reading them. If that is how it stands, says one, why annoy the management?
      goal: Persuade them that the books are still open.
      success: They decide that if they are going there, they will arrive with a reputation.
      failure: They begin asking the devils what the work is like.
      foes: [{name: Leafleting imp, role: minion}]
      notes: Every sheet is the same but for the name. It takes some courage to show yours to a neighbour; a PC could go first.
    - name: Morale Shaken
      title: The Empty Sky
      hook: The chaplain has prayed all night, and has just had an answer. It is a printed card. It says that his call is important.
      goal: Give the troops something else to believe in.
      success: They decide that if nobody is coming, it had better be them.
      failure: They kneel, facing the other way, in case that works.
      foes: [{name: Sympathetic imp, role: minion}]
      notes: The card is forged, and the watermark shows it. But the troops would be stronger for not needing to be told.
    - name: Unexpected Tactics
      title: Two Captains
      hook: The captain orders the unit to stand. The captain, from the other end, orders it to fall back. Each demands that you arrest the other.
      goal: Find the real one before the unit tears in half.
      success: The false one comes apart into flies.
      failure: You pick the one who seemed more like a leader.
      foes: [{name: Possessed corporal}, {name: Face-stealer, role: caster, count: 1, from_round: 3}]
      notes: The devil is braver, kinder and better spoken. It cannot say that it does not know.
    - name: Unexpected Tactics
      title: Exactly What They Wished For
      hook: A soldier says that he wishes his shield were lighter, and it floats away. Another wishes that she were home. There is a scream, from a long way off.
      goal: Stop the wishing, and find who is granting it.
      success: The unit fights on with its mouth shut, and is the better for it.
      failure: Somebody wishes that it was all over.
      foes: [{name: Obliging devil, role: caster, count: 1}, {name: Small print, role: minion, from_round: 2}]
      notes: It is in the water cart. It must grant whatever it hears, so one watertight wish will finish it.
    - name: Push the Advantage
      title: Demarcation
      hook: A devil of Wrath has tempted somebody, which is Envy's job. Both departments have stopped work. The way between them is warm, but clear.
      goal: Get the unit through while the dispute lasts.
      success: You are in among the supervisors before anyone has the authority to stop you.
      failure: They agree to refer it upward, and to kill you meanwhile.
      foes: [{name: Picketing devil, role: minion}, {name: Shop steward, role: brute, count: 1, from_round: 3}]
      notes: Any show of anger or envy by a PC gives one side a claim on them, and restarts the quarrel.
    - name: Push the Advantage
      title: The Audit
      hook: A small grey fiend has arrived from below, with a ledger, and the whole front rank has been told to turn out its pockets. Their officers have gone pale pink.
      goal: Lead the unit through while they are looking for receipts.
      success: They are found to be eleven souls short, and are recalled in the middle of a blow.
      failure: The auditor asks to see your figures too.
      foes: [{name: Flustered forkman, role: minion}, {name: Junior auditor, count: 1, from_round: 3}]
      notes: Anything that the PCs say against an officer is written down and acted on. So is anything that they admit.
    - name: Capture the Standard
      title: The Original Document
      hook: They carry the contract itself, on a frame, forty feet of it. It is all that gives them the right to be here. The signatures are still wet.
      goal: Get hold of it.
      success: It will not burn, but it can be amended. A whole company finds that it is due somewhere else.
      failure: Somebody's bloody thumb brushes the foot of the page.
      foes: [{name: Infernal notary, role: boss, carries_over: false}, {name: Witness}]
      notes: Whatever is written on it comes true for this fight, in the worst reading. Allow each PC three words.
    - name: Capture the Standard
      title: The Lamp of Bad Ideas
      hook: They carry a green lantern on a chain. Wherever its light falls, your soldiers think of something clever, and leave the line to try it.
      goal: Take the lamp, and get it covered.
      success: Under a bucket, it can be heard suggesting things. Everybody feels much stupider and safer.
      failure: The colonel has an inspiration.
      foes: [{name: The Lamplighter, role: boss, carries_over: false}, {name: Moth, role: minion}]
      notes: Each round, tell the PC who holds it one really tempting short cut. It is never quite a lie.
    - name: Mark a Target
      title: To Whom It May Concern
      hook: The bishop can call down one thunderbolt, but heaven wants the full name. He gives you a form. There is a big one over there who looks vain.
      goal: Get a devil's true name, and shout it from a safe distance.
      success: The bolt arrives with the name still echoing.
      failure: It is mispronounced, and somewhere a blameless goat is struck.
      foes: [{name: Flunkey, role: minion}, {name: Vain devil, role: brute, count: 1, from_round: 2}]
      notes: It is sewn into his collar, his underlings would love to tell, and he signs autographs.
    - name: Mark a Target
      title: Rain, Blessed
      hook: The abbess has blessed a thundercloud, and it is going by overhead with nine hundred tons of holy water. She hands you a kite.
      goal: Fly the kite from the middle of the host, and let go in time.
      success: It rains for one minute. The steam takes an hour to clear.
      failure: It falls on your own side, who are wet, and forgiven.
      foes: [{name: Scissor imp, role: minion}, {name: Winged bailiff, role: archer, count: 1, from_round: 3}]
      notes: The string needs a round to pay out, and must be tied to something. A tail would do.
    - name: Recon Mission
      title: Just Inside the Door
      hook: They are coming up out of a crack, in some kind of order. The list would be pinned up just inside. It is only a few steps down, and they are very easy steps.
      goal: Read the roster, and climb out without looking back.
      success: Each company is met by the one thing that it cannot stand.
      failure: Somebody looks back, and it takes the rest of you to drag them out.
      foes: [{name: Door imp, role: minion}, {name: Porter with three heads, role: brute, count: 1, from_round: 4}]
      notes: Going down needs no roll. On the way up, each PC hears somebody they lost, just behind.
    - name: Recon Mission
      title: A Word with the Opposition
      hook: One of their captains hates another more than it hates you, and has sent a note. It will show you the order of battle, behind the burning mill. Come alone, all of you.
      goal: Hear what it has to sell, and leave without signing anything.
      success: It is all true, out of pure spite.
      failure: It is all true, and was changed an hour ago.
      foes: [{name: Eavesdropper, role: minion}, {name: The other captain, role: brute, count: 1, from_round: 4}]
      notes: It asks only for a small thing, such as a PC's second-best memory. Flattery is accepted in part payment.
    - name: Elite Guard
      title: Former Paladins
      hook: Their armour is like your own champions', but an older pattern. Each of them did one terrible thing for an excellent reason.
      goal: Stand with the troops, and beat what they might become.
      success: One of them, going down, says well done.
      failure: They say that they will keep a place for you.
      foes: [{name: Forsworn paladin}]
      notes: They still cannot strike anyone who is shielding somebody else, and it enrages them.
    - name: Elite Guard
      title: The Seven
      hook: There are seven of them, and you know them all, some better than others. Sloth is being carried.
      goal: Stand with the troops, and beat the sins that they like best.
      success: Pride will not admit that it is a retreat, and Envy wants one too.
      failure: Each soldier goes off, arm in arm with one of them.
      foes: [{name: Deadly sin}]
      notes: Ask each player which one makes for their PC. It hits that PC hard, and is helpless against anybody else.

moshpit:
  coin: souls
  stray_table: ["A falling cinder, for d4 damage", "A dropped pitchfork, for d6 damage", "A gust of brimstone, which costs them their next action", "A rain of frogs, already boiled, for 1 damage"]
  openers:
    - {name: d4+2 devils at a toll bar, read_aloud: The straight road is broad and beautifully paved., notes: "The toll is one happy memory each, told aloud and then forgotten. Otherwise, forks."}
    - {name: A brazen bull, foes: [{name: Brazen bull, role: brute, count: 1}], read_aloud: The short way is blocked by a statue that glows. Somebody inside it is asking for help., notes: It burns to touch. Open the hatch and it stops.}
    - {name: d3+1 cinder hounds, read_aloud: "Straight ahead, some dogs lift their heads and look at just one of you.", notes: Ask who has most on their conscience. A confession puts them off the scent.}
  objectives:
    - titles: [The Thirteenth Stroke, Midnight at $place]
      objective: Reach the summoner and break the circle before the clock strikes thirteen.
      final_scene: The summoner is a boy of twelve who wanted his dog back. The dog is here, and so is $leader. Breaking the circle sends both away. Too late, it must be broken from inside.
      ending: The clock strikes thirteen, and goes on to fourteen.
    - titles: [Served in Person, An Appeal at $place]
      objective: Put heaven's writ into the hand of $leader before it expires.
      final_scene: It must be taken, not just touched, and $leader knows what it is. Any trick will do. Too late, it is only paper, and the PCs are in contempt.
      ending: The writ expires, and the next sitting is in a thousand years.
  table:
    - {name: d4+1 imps changing the signposts, read_aloud: It is not much but they are only apprentices., notes: They always lie and are thrilled to be asked the way.}
    - {name: d3+1 neighbours who signed, read_aloud: They are very sorry. It is you or the deposit., notes: Bad fighters with one marvellous gift each. They give up if offered any hope.}
    - {name: d4+1 damned souls on an outing, read_aloud: They are standing in a puddle with their eyes shut., notes: They fight only so as not to be sent back. They would hide in anything.}
    - {name: A salesman and d3 samples, foes: [{name: Infernal salesman, role: caster, count: 1}, {name: Sample, role: minion, count: d3}], ransom: d4, read_aloud: He can see that you are busy people., notes: He sells a round off the clock for a year of life. It works.}
    - {name: d4+1 stokers, foes: [{name: Stoker, role: archer, count: d4+1}], read_aloud: They are shovelling the street into a furnace., notes: They throw coals. If the furnace goes out they are in terrible trouble and know it.}
    - {name: d3+1 accusers, read_aloud: They do not draw weapons. They clear their throats., notes: Each names a real misdeed from your campaign. It wounds only if denied.}
    - {name: Sloth, unique: true, read_aloud: There is a sofa in the road. You have been on your feet for such a long time., notes: It never attacks. Each PC must resist or sit down; the others may carry them.}
    - {name: d4+2 forkmen, read_aloud: They advance in line and turn the fallen over to do the other side., notes: They pin and then toss. Bound to obey any order given in good Infernal.}
    - {name: d3+1 chain devils, read_aloud: Every chain and bucket rope in the street lifts its head., notes: They use the PCs' own straps and buckles.}
    - {name: d3 nightmare lancers, read_aloud: You try to run and it is like wading., notes: The PCs move at half speed until one of them is pinched.}
    - {name: The Devil's Advocate, unique: true, ransom: 7, read_aloud: It wonders whether you have considered that you might be the villains., notes: Each good point that it makes heals it. It is obliged to oppose whatever is said to it.}
    - {name: A prince's left hand, unique: true, foes: [{name: The Left Hand, role: boss}], read_aloud: It is all of him that fits through so far. The rings are the size of cartwheels., notes: More than the party can safely beat. It does not know what the right is doing and can be told anything.}

control-points:
  titles: [Seven Deadly Errands, The Devil to Pay at $place]
  objectives:
    - {name: The record office, about: The town's copy of the contract is in there somewhere., hint: on fire, setbacks: ["There is a codicil, and it names {a}."]}
    - {name: The crossroads, about: People are slipping off there to make their own arrangements., hint: a long queue, setbacks: ["{a} was gone for five minutes, and has come back very lucky."]}
    - {name: The holy well, about: It has begun to steam., hint: their first thought, weight: 3, setbacks: ["It is wine now, and not a good one."]}
    - {name: The mayor, about: He has been speaking backwards since lunch and still has the keys., hint: stronger than he looks, setbacks: ["It leaves the mayor. Nobody saw where it went."]}
    - {name: The foundling hospital, about: Firstborn are listed as security., hint: they will send their best, weight: 3, setbacks: ["Every cot is full, but one of the babies has hooves."]}
    - {name: The fifth candle, about: Four are lit round the town. The fifth would finish the star., hint: high up, weight: 1, setbacks: ["It burned for a moment. One street is missing."]}
  roster:
    - {name: Sister Scholastica, cp: 3, about: Has been tempted by experts and marked their work.}
    - {name: Jabez Crake, cp: 2, about: A lawyer. They treat him as a colleague.}
    - {name: The village idiot, cp: 2, about: Wants nothing. They are terrified of him.}
    - {name: Pipkin, cp: 1, about: An imp who did a good deed by accident., status: to_recruit, notes: It needs to be told that there is a way back.}
    - {name: Doctor Fenn, cp: 3, about: Sold his soul to three different buyers., status: to_recruit, notes: He must be kept from meeting any two at once.}
    - {name: A bag of horseshoes, cp: 1, resource: true, about: They remember the last blacksmith.}
    - {name: The true bell, cp: 2, resource: true, about: Two tons. Nothing can lie while it hums.}
    - {name: Goody Lamb, cp: 2, about: The midwife. Has told worse things than these to wait outside.}
  prompts:
    - "{a} was offered something, and hesitated. What did {b} say?"
    - "A devil told {a} the truth about {b}. Why did it make no difference?"
