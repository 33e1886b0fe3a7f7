# What any pack has, unless it says otherwise. An army that is saved as a pack gives little but its troops.

troops: [Foot Soldiers]
folk: soldiers
color: red
sites: [Aldwater, Marchbank, Stonyhurst, Greyfield, Withern, Long Melling]
strongholds: [the Black Keep, Castle Dour, the Old Citadel]
friends: [the Allies, the Defenders of the March]
heroes: [First PC, Second PC, Third PC, Fourth PC]

leaders:
  - name: their commander
    wants: $enemy will be at $site by morning.
    title: Face to Face
    hook: The press opens, and there among the messengers is the one who gives the orders. You have been recognised.
    success: The orders stop coming, and the army begins to look over its shoulder.
    failure: The commander steps back behind the shields, and throws in everything.
    notes: Give this part to somebody whom the players have met. The commander runs when badly hurt, which is as good as a kill.
    followers: [{name: Sworn bodyguard, count: 2}]

allies:
  - {name: Town Spears, type: pikemen, about: They can see their homes from here.}
  - {name: Household Guard, power: 8, emblem: shield, about: The only ones who do this for a living.}
  - {name: Foresters, type: archers, about: Quiet people with long bows.}
  - {name: Border Horse, type: cavalry, about: They came for the plunder and may stay for the fight.}
  - {name: Volunteers, power: 6, emblem: swords, about: They were issued with a speech.}
  - {name: Hired Crossbows, type: archers, about: Paid until sunset.}
  - {name: Miners, power: 8, emblem: axe, about: They brought their own picks.}
  - {name: Guild Pikes, type: pikemen, about: In order of precedence.}

twists:
  - name: Dust on the flank
    kind: ambush
    who: {name: The Flanking Column, type: cavalry}
    read_aloud: There is dust where there should be none, and things glinting in it.
    for_the_party: Riders cut across the way. Each PC gets clear, or is knocked flat.
  - name: Friends, late
    kind: relief
    who: {name: The Latecomers, power: 8, about: They took the wrong road.}
    read_aloud: Horns, a long way off, playing one of your tunes.
    for_the_party: A friendly charge goes by. Each PC runs with it, or goes under it.
  - name: A rumour
    kind: dread
    read_aloud: It goes down the line faster than a horse. The general is dead, they say, or fled, or sold you.
    for_the_party: Fugitives fill the way. Each PC holds their ground, or is carried back and bruised.

flashpoints:
  breaker: {name: Their Ram}
  ram: {name: Our Ram}
  goals:
    - aim: protect
      who: {name: The Baggage, about: The wounded and the pay.}
      titles: [The Rearguard at $place]
      pitch: The baggage has stuck at $place. Keep them off it until dark.
      ending: The baggage is taken, with the wounded in it.
    - aim: behead
      titles: [The Battle of $place]
      pitch: Reach $leader at $place, before the rest of their army comes up.
      ending: The rest of their army comes up.

moshpit:
  openers:
    - {name: d4+2 $folk in the front rank, read_aloud: The straight way is through the thick of them., notes: Hard to slip past but sure to break.}
  objectives:
    - titles: [The Banner at $place]
      objective: Reach their banner and bring it down before your line breaks.
      final_scene: It stands beside $leader. Too late, there is nobody left to see it fall.
      ending: The line breaks.

control-points:
  titles: [The Battle for $site]
  objectives:
    - {name: Their supplies, about: An army that is hungry tomorrow is careful today., hint: far behind the line}
    - {name: The left wing, about: It is thin and they know it., hint: hard pressed, weight: 3}
    - {name: The messenger, about: Help will come if somebody gets through., hint: watched roads, weight: 1}
    - {name: The wounded, about: They lie between the armies., hint: under fire}
    - {name: Their engines, about: They have nearly found the range., hint: well guarded, weight: 3}
  roster:
    - {name: The old general, cp: 3, about: Lost here once before and has thought of little else.}
    - {name: The scout, cp: 2, about: Has already been there and back.}
    - {name: The surgeon, cp: 2, about: Would like less work.}
    - {name: The turncoat, cp: 2, about: Knows their passwords., status: to_recruit}
    - {name: The war chest, cp: 2, resource: true, about: Lighter than it looks.}
    - {name: The drummer, cp: 1, about: Lied about her age.}
    - {name: The chaplain, cp: 2, about: Was something else before.}
    - {name: A good map, cp: 1, resource: true, about: Only the rivers have moved.}
