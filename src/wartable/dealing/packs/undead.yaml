title: The risen dead
about: They do not tire, they do not rout, and every loss of yours is a recruit.

folk: corpses
color: purple
sites: [Saint Orrin, Lychford, Candlemass, Yewminster, Ashen Cross, Vesper]
strongholds: [the Ninth Mausoleum, Coldharbour Priory, the House of Rest]
friends: [the Living, the Lamplit Company, the Last Parish]
heroes: [Templar, Resurrection Man, Exorcist, Mourner]

leaders:
  - name: Countess Ilvane
    army: the Wedding Party
    guard: {name: The Bridesmaids, power: 8, emblem: crown, about: Still in the dresses.}
    wants: Countess Ilvane was left at the altar two hundred years ago, and has brought all the guests to find the groom's heir.
    ending: The wedding goes ahead. Everybody in $site attends, and nobody ever leaves.
    title: Till Death and After
    hook: The dead draw back to make an aisle. She comes down it in grey lace, lifts her veil, and asks which of you is giving her away.
    success: She lets the bouquet fall. By the time it lands, the guests are only clothes.
    failure: She throws the bouquet, and the soldier who catches it is dead before he can smile.
    notes: Her touch ages. She must stop and hear anyone who formally objects. The groom did not run; he was murdered on the way, and proof would end this.
    followers: [{name: Dead bridesmaid, count: 2}, {name: Page with the rings, role: minion, count: 1}]
  - name: Doctor Quillfeather
    army: the Cured
    guard: {name: The Teaching Ward, type: skeletons, power: 8, emblem: crown, about: His best work.}
    wants: Doctor Quillfeather has found the cure for every illness, and is bringing it to $site free of charge.
    ending: Nobody in the province is ever ill again.
    title: This Will Not Hurt
    hook: A tired man in a clean apron is going among the fallen, and each one that he touches gets up. He notices your limp before you do.
    success: He takes his own pulse, and is quiet for a while. His patients lie down.
    failure: He washes his hands and calls for the next.
    notes: He does not know that he died in the first year of the plague. He raises one of the fallen each round. A mirror staggers him.
    followers: [{name: Stitched orderly, role: brute, count: 1}, {name: Outpatient, role: minion, from_round: 2}]
  - name: General Aumery
    army: the Unrelieved
    guard: {name: The Colour Party, type: skeletons, power: 8, emblem: crown, about: The flag has rotted. They carry the pole.}
    wants: General Aumery was told to hold until relieved. After ninety years he is marching home to ask why nobody came.
    ending: The court martial sits for a month, and finds the whole country guilty.
    title: The Last Dispatch
    hook: He sits a horse of wire and bone, with his hat on straight. He salutes, and asks whether you are the relief.
    success: He hands over his sword. Ten thousand packs hit the ground, and then ten thousand skulls.
    failure: He says that he thought not, and signals the advance.
    notes: A duellist who gives one ally a free move each round. He would accept a proper relief, from anyone willing to take over his post for good.
    followers: [{name: Dead adjutant, count: 2}, {name: Drummer with no hands, role: minion, count: 1}]

troops:
  - {name: Paupers' Row, type: skeletons, about: "Buried six deep, and used to close order."}
  - {name: Last Winter's Dead, power: 6, speed: 1, abilities: [Raise Dead], emblem: skull, about: You can still tell who they are.}
  - {name: Hearse Horses, type: cavalry, about: "Black plumes, and nobody driving."}
  - {name: Ghoul Pack, power: 6, speed: 3, emblem: claw, about: They were here before the battle and will be here after.}
  - {name: Yew Bowmen, type: archers, about: The trees grew through them. They saw no reason to waste it.}
  - {name: The Keening Women, power: 6, abilities: [Ranged], tags: [boneless], emblem: star, about: They mourn you in advance.}
  - {name: The Charnel Heap, power: 10, abilities: [Overrun], emblem: skull, about: All the pieces that were left over.}
  - {name: Winding Sheets, power: 4, speed: 3, abilities: [Flying], tags: [boneless], emblem: wing, about: "Empty, and looking for somebody to fit."}
  - {name: The Ferry Disaster, power: 6, abilities: [Riverwalk], emblem: wave, about: Still holding their tickets.}
  - {name: Tomb Effigies, type: pikemen, power: 8, about: "Alabaster, with little dogs at their heels."}

allies:
  - {name: Gravediggers' Union, power: 8, emblem: axe, about: They hate doing a job twice.}
  - {name: Sisters of the Lamp, power: 6, abilities: [Ranged], emblem: flame, about: "Oil, wicks and a good overarm."}
  - {name: Boar Spears, type: pikemen, about: The crosspiece stops them walking up the shaft.}
  - {name: Post Riders, type: cavalry, about: They have seen what happened to the other towns.}
  - {name: The Hair Shirts, power: 6, emblem: star, about: Keen to die in a state of grace and stay that way.}
  - {name: Silversmiths' Bows, type: archers, about: Shooting their life savings.}
  - {name: Slaughtermen, power: 8, emblem: swords, about: They know where the joints are.}
  - {name: Cathedral Vergers, type: pikemen, about: Nobody gets in without a ticket.}

twists:
  - name: An older battlefield
    kind: ambush
    who: {name: Bronze Age Dead, type: skeletons}
    read_aloud: The turf rolls back like a blanket. It seems that somebody else once thought this a good place for a battle.
    for_the_party: Green hands come up all round. Each PC breaks free, or loses a boot and some blood.
  - name: The moon goes out
    kind: fury
    read_aloud: Something takes a bite from the moon, and then the rest. In the dark you hear them stop shuffling and begin to run.
    for_the_party: Every flame goes out. The next fight begins in the dark, unless somebody has a better light.
  - name: Your names are called
    kind: dread
    read_aloud: A voice begins to read out the army's names, in order, each with a date. The dates are all the same.
    for_the_party: Each PC tests their nerve. One who fails hears how it happens, and flinches at the first blow of the next fight.
  - name: Some of them remember
    kind: turncoats
    who: {name: The Well Beloved, type: skeletons, about: Their graves always had flowers.}
    read_aloud: A child on your side calls out to her grandfather. One of the dead stops. Then the ones around him stop, and turn about.
    for_the_party: Somebody whom a PC has buried stands in the way, and wants one question answered before stepping aside.

flashpoints:
  breaker: {name: The Lead Coffin, about: Twelve bearers. The occupant is knocking too.}
  ram: {name: The Rood Beam, about: "Taken down from the nave, with apologies."}
  goals:
    - aim: protect
      who: {name: The Fever Carts, about: Eighty sick who cannot walk. The dead regard them as nearly theirs.}
      titles: [Not Dead Yet, The Vigil at $place]
      pitch: The hospital has got as far as $place. Keep the dead from the carts until cockcrow.
      ending: The sick get up from the carts, all together, and feel much better.
    - aim: wreck
      who: {name: The Black Organ, about: "Built on a hay wain, with pipes of bone. The tune goes down a long way."}
      titles: [The Last Trump, A Requiem for $site]
      pitch: An organ is playing at $place, and each verse opens older graves. Smash it before the last.
      ending: The last verse is played, and things get up that were never people.
    - aim: behead
      titles: [One More Funeral, The Laying of $leader]
      pitch: One will holds them all upright. Reach $leader at $place before midnight.
      ending: Midnight strikes, and the living are too tired to run.
  scenes:
    - name: Enemy Champion
      title: The Headsman's Mistake
      hook: He carries his head under his arm, and it is still protesting its innocence. The body has stopped caring, and has brought the axe.
      goal: Put him down for good.
      success: The head says thank you. The dead nearby seem to lose their place.
      failure: He tries on somebody else's.
      foes: [{name: Wrongful Tom, role: boss}]
      notes: The body sees only what the head sees. Bag it, turn it round or throw it. He really was innocent, and stops for a round if somebody says so.
    - name: Enemy Champion
      title: The Incorruptible
      hook: She has lain in a glass case for six centuries, and smells of violets. Half your troops have prayed to her. They are kneeling now.
      goal: Stop the saint, in front of her congregation.
      success: She crumbles at last, and looks relieved.
      failure: She blesses the front rank, and it does not get up.
      foes: [{name: Blessed Aldith, role: boss}]
      notes: Holy things do not hurt her. She is a passenger in her own body, and her eyes point to where the black nail was driven in.
    - name: Defend the Breach
      title: The Ramp
      hook: They walk onto the spears and stay there, and the next ones climb up. The heap is nearly as high as the shields.
      goal: Hold the top of the heap until the oil is brought.
      success: It burns like a wet haystack, but it burns.
      failure: They walk down the other side, onto people's heads.
      foes: [{name: Climbing corpse, role: minion}, {name: Climbing corpse, role: minion, from_round: 2}, {name: Bloated drover, role: brute, count: 1, from_round: 3}]
      notes: The footing grabs. Every foe that is killed makes the ramp higher, and every one thrown back makes it lower.
    - name: Defend the Breach
      title: From Underneath
      hook: The line was drawn up on the only dry ground. Nobody asked why it was in such neat little mounds. A hand has just taken the ensign by the ankle.
      goal: Hold the middle of the line until the slabs are dragged over.
      success: The last slab goes down, and four stout people sit on it.
      failure: The unit is standing in the enemy, up to its knees.
      foes: [{name: Late parishioner, role: minion}, {name: Late parishioner, role: minion, from_round: 2}, {name: The old sexton, role: brute, count: 1, from_round: 4}]
      notes: The stones say who is coming up next, and how big. Reading a name aloud holds that one for a round.
    - name: Morale Shaken
      title: The Bitten Sergeant
      hook: The best-loved sergeant in the unit has a hand inside her coat, and will not show it. Half of them have drawn on her. The other half have drawn on those.
      goal: Settle it before the dead arrive.
      success: She takes the front place, and says that they will know what to do. They close up behind her.
      failure: Somebody settles it with a crossbow, and then it is every one for himself.
      foes: [{name: Early riser, role: minion}]
      notes: It is a bite. Nobody actually knows that bites are catching.
    - name: Morale Shaken
      title: Familiar Faces
      hook: Yesterday's dead are in the front rank, in your own colours. The drummer has seen his brother, and has put down the sticks.
      goal: Get the troops to raise their weapons.
      success: They call the roll, and answer for each one, and then they do what they would want done.
      failure: Somebody goes out to bring his friend a coat.
      foes: [{name: Yesterday's comrade, role: minion}]
      notes: One of the dead is somebody whom the PCs knew. Let that player say what they would have wanted.
    - name: Unexpected Tactics
      title: Stretcher Cases
      hook: The bearers have done wonders, and the rear is full of rescued wounded. It strikes you that none of them is groaning.
      goal: Sort the living from the dead before they all sit up.
      success: The ones who sit up find that they are strapped down.
      failure: The surgeon screams, and the unit has an enemy on both sides.
      foes: [{name: False casualty, role: minion}, {name: Ghoul in bandages, from_round: 2}]
      notes: Thirty stretchers, and ten hold real wounded. Cold steel under the nose shows breath. So does a good joke.
    - name: Unexpected Tactics
      title: Under the River
      hook: The flank rests on deep water, so nobody has been watching it. A row of hats is coming across, quite slowly, against the current.
      goal: Turn the unit to the bank before the hats reach it.
      success: They are met at the waterline, where they are heaviest.
      failure: They walk up out of the reeds, streaming, behind the archers.
      foes: [{name: Waterlogged corpse}, {name: Eel-ridden thing, role: brute, count: 1, from_round: 2}]
      notes: They cannot swim, only walk. A net, a weir or an opened sluice would sweep off dozens.
    - name: Push the Advantage
      title: Running Water
      hook: A cistern has burst, and a bright little stream runs through their ranks. They stand along it like cattle. It will not run for long.
      goal: Lead the unit up the stream, and split them in two.
      success: Half of them can only watch what happens to the other half.
      failure: The water sinks into the ground, with you in the middle.
      foes: [{name: Reaching corpse, role: minion}, {name: Dam builder, role: brute, count: 1, from_round: 2}]
      notes: A PC in the water can be reached only by polearms. Further up, they are lying down in it to make a dam.
    - name: Push the Advantage
      title: False Dawn
      hook: Somewhere a cock has crowed, three hours early, and the whole dead army has flinched and begun to look for its graves.
      goal: Drive through them before they notice that it is still dark.
      success: They are caught lying down.
      failure: The bird is found, and then there is silence.
      foes: [{name: Bewildered corpse, role: minion}, {name: Wight with a watch, count: 1, from_round: 3}]
      notes: A good imitation buys another round. So does any light in the east.
    - name: Capture the Standard
      title: The Passing Bell
      hook: A tall figure in crape walks in front with a handbell. They put their feet down when it rings, and at no other time.
      goal: Take the bell.
      success: You ring it a little faster, then faster still, until they shake to bits.
      failure: It rings double time.
      foes: [{name: Chief mute, role: boss, carries_over: false}, {name: Hired mourner}]
      notes: Anyone within reach of it who fails to resist can act only on the beat, and goes last. A sock would silence it.
    - name: Capture the Standard
      title: The Parish Register
      hook: A dead clerk carries the book of burials, open, and reads from it as he walks. Each one that he names stands up straighter.
      goal: Take the book, and bring it back.
      success: The curate rules a line under the last entry, and signs it. They sag like washing.
      failure: He turns to the blank pages, and starts on your side.
      foes: [{name: The Parish Clerk, role: boss, carries_over: false}, {name: Pallbearer, role: minion}]
      notes: A name that is crossed out falls down. Whoever holds the book sees their own, in pencil.
    - name: Mark a Target
      title: A Piece of Morning
      hook: The nuns have kept one sunbeam in a box since midsummer, and a great mirror to throw it with. They need something to aim at. They give you a shaving glass.
      goal: Hold up the glass in the thick of them.
      success: For three seconds it is a June day, with larks.
      failure: A patch of empty mud comes out in daisies.
      foes: [{name: Groping corpse, role: minion}, {name: Shade, count: 1, from_round: 3}]
      notes: Somebody must stand still with an arm up for the whole last round. The glass breaks at one hit.
    - name: Mark a Target
      title: Consecrated Ground
      hook: The bishop can hallow one acre from where he sits, if its corners are marked. He gives you four candles, and apologises for the wind.
      goal: Light the candles round the thick of them, and get out.
      success: They lie down in rows, with every sign of relief.
      failure: It is a very holy triangle, and does nothing.
      foes: [{name: Snuffer, role: minion}, {name: Cold draught, role: caster, count: 1, from_round: 3}]
      notes: The party must split up. A candle that is left alone goes out on a roll of 1 in 3.
    - name: Recon Mission
      title: Among Them
      hook: They are all turning their heads one way, like people who hear their name. To see why, you would have to walk in there. Somebody offers you a dead man's coat.
      goal: Pass for dead, learn where they are being sent, and come back.
      success: The blow falls on a ditch full of stakes.
      failure: Somebody's stomach rumbles.
      foes: [{name: Curious corpse, role: minion}, {name: Sniffing ghoul, count: 1, from_round: 4}]
      notes: They notice warmth, haste and blinking. One of them, in the middle, is another living spy, who has been stuck here for three days.
    - name: Recon Mission
      title: Dead Men Do Tell
      hook: They have a captain's head on a spike by the crossroads, and it hears all that is said there. It was always a gossip.
      goal: Reach the head, hear its news, and get back.
      success: It has the whole plan, and a good deal about the colonel's wife.
      failure: It is so pleased to see you that it shouts.
      foes: [{name: Carrion crow, role: minion}, {name: Bone picket, role: archer, count: 1, from_round: 4}]
      notes: It will not come to the point unless it is promised a burial. Carrying it off would be noticed.
    - name: Elite Guard
      title: The Family Vault
      hook: Eleven dukes in eleven fashions of armour, all with the same chin. They are not on speaking terms, but they agree about you.
      goal: Stand with the troops, and end the line.
      success: The rest retire to discuss whose fault it was.
      failure: They ride down the peasantry, as they always did.
      foes: [{name: Dead duke}]
      notes: Each was murdered by the next. Mention it.
    - name: Elite Guard
      title: The Heroes of the Last War
      hook: You know them from their statues. They saved this country once, and were buried with their swords in case they were needed again. Somebody else has called.
      goal: Stand with the troops against the people in their songs.
      success: The last one salutes, and says that it is good to see standards kept up.
      failure: It is just like the song, and you are the other side.
      foes: [{name: Statue's original}]
      notes: Every child knows how each of them died, and the same blow works again. Ask the players how the song goes.

moshpit:
  coin: coffin pennies
  stray_table: ["A hand that is still going, for d4 damage", "A slate from a tomb, for d6 damage", "A cold spot, which costs them their next action", "A friend's flask of burning oil, for d6 damage"]
  openers:
    - {name: d4+3 pallbearers at a run, read_aloud: "A funeral is coming down the straight road, very fast.", notes: They use the coffin as a ram. It is empty and has a PC's name on it.}
    - {name: The Charnel Heap, foes: [{name: Charnel heap, role: brute, count: 1}], read_aloud: The short way is blocked by a hill of bones. It turns over in its sleep., notes: "It swallows whom it hits. One skull, with a gold tooth, is doing the thinking."}
    - {name: d3+1 stone crusaders, read_aloud: "Dead ahead, the figures from the tombs have uncrossed their legs.", notes: "Blades barely mark them. Once toppled, they cannot get up."}
  objectives:
    - titles: [The Unfinished Funeral, Ashes to Ashes at $place]
      objective: Carry the first corpse's heart back to its grave before the moon sets.
      final_scene: The grave is open, and $leader stands in it. The heart must go in and three spadefuls after it. Too late, it needs a living heart to keep it company.
      ending: The moon sets, and does not take the night with it.
    - titles: [Buried by Mistake, The Little Bell at $place]
      objective: Reach the grave where the little bell is ringing, and dig before the air runs out.
      final_scene: The abbess was buried alive, and is the only one who knows the rite. Digging takes three PC-rounds, under the eye of $leader. Too late, she comes up by herself, and knows a different rite.
      ending: The little bell rings more and more slowly.
  table:
    - {name: d3+1 corpses queuing at a bakery, read_aloud: It is what they did every morning., notes: Harmless unless somebody pushes in.}
    - {name: d4+1 crawling hands, read_aloud: You take them for crabs., notes: They go for laces and buckles. One wears a ring worth having.}
    - {name: d4+1 skeletons sorting themselves out, read_aloud: They were buried in one pit and are trying on legs., notes: Another is finished each round. Kick the pile.}
    - {name: d3+1 ghouls at table, ransom: d6, read_aloud: They have found a cloth and napkins., notes: "They can talk, and would rather wait for the PCs than fight them. They will trade directions for a promise."}
    - {name: A dead nurse and d4 charges, read_aloud: She puts a finger to where her lips were., notes: They attack only noise. Ask each player how they keep their gear quiet.}
    - {name: d4+1 yew bowmen, read_aloud: The churchyard hedge draws itself back to the ear., notes: Rooted to the spot and very dry.}
    - {name: d3+1 winding sheets, read_aloud: Somebody's washing is coming down the street against the wind., notes: They wrap and smother. A blow at one that has caught somebody hurts both.}
    - {name: A hearse and d3+1 dead horses, foes: [{name: Dead coachman, count: 1}, {name: Dead horse, role: minion, count: d3+1}], read_aloud: It draws up beside you and the door opens., notes: It is going the PCs' way. Getting out is the hard part.}
    - {name: d4+2 soldiers who were yours an hour ago, read_aloud: They give the password., notes: They know the party's tactics. One is not quite dead and is going along with it out of terror.}
    - {name: A keening woman and d3 shades, foes: [{name: Keening woman, role: caster, count: 1}, {name: Shade, count: d3}], read_aloud: "She is washing a shirt, and it is the one you have on.", notes: Her cry fells the weakest PC in the third round. Give her another shirt.}
    - {name: The Anatomist's Masterpiece, unique: true, read_aloud: It has the best parts of eleven people and is ashamed of all of them., notes: Hugely strong. There is one long thread and the end is showing.}
    - {name: Somebody on a pale horse, unique: true, foes: [{name: The Pale Rider's deputy, role: boss}], read_aloud: He has a list and is a long way behind with it., notes: "More than the party can safely beat. He is furious about all this rising, and accepts any game of chance."}

control-points:
  titles: [Until Cockcrow, A Wake for $site]
  objectives:
    - {name: The churchyard, about: Nine hundred are still in bed. Somebody must keep them there., hint: spadework, weight: 1, setbacks: ["One grave was already empty. It has {a}'s family name on it."]}
    - {name: The salt store, about: A line of it round the town would hold until morning., hint: heavy lifting, setbacks: ["It comes on to rain."]}
    - {name: The almshouse, about: The old people keep opening the door to their friends., hint: sad work, weight: 1, setbacks: ["{a} opened the door too."]}
    - {name: The burial register, about: Whatever is struck out of it lies down., hint: something reads there, setbacks: ["In the hurry, a living name is struck out."]}
    - {name: The plague pit, about: It is breathing., hint: very bad, weight: 3, setbacks: ["{a} comes back with a cough."]}
    - {name: The cockerel, about: There is one left alive. He must be got to a roof and convinced., hint: hunted, setbacks: ["He crows an hour early, and they will not fall for it twice."]}
  roster:
    - {name: Mother Perpetua, cp: 3, about: Has buried most of them once and remembers what they owed.}
    - {name: Burke the carter, cp: 2, about: Knows a surprising amount about opening graves.}
    - {name: The medium, cp: 1, about: A fraud until about six o'clock this evening.}
    - {name: Lord Sallowby, cp: 3, about: A vampire. He regards this as overfishing., status: to_recruit, notes: He wants a standing invitation to one house.}
    - {name: A font on wheels, cp: 2, resource: true, about: Forty gallons and a stirrup pump.}
    - {name: The church grim, cp: 2, about: A black dog. This is exactly what he was buried for.}
    - {name: The choir school, cp: 1, about: They can hold a note that makes bones itch.}
    - {name: The coffin maker, cp: 2, about: Takes it as a complaint about his work.}
  prompts:
    - "{a} made {b} promise something, in case of the worst. What?"
    - "One of the dead had a message for {a}. Why has {b} not passed it on?"
