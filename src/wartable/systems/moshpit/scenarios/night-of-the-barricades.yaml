format: 1
system: moshpit
title: Night of the Barricades
pitch: A city in revolt. Every street has picked a side, and the one person who could stop the massacre hangs at dawn.
minutes: 150
suits: 3-6
without_the_party: >-
  Mother Ansel is hanged in the prison yard. With nobody left whom both sides trust, the crowd burns the Mint,
  the Regent calls in the dragoons, and the river is full for a week.
notes: >-
  Half of what is on this table is on the party's side, and all of it is in the way. Count a round for each
  exchange of an argument, just as for a fight. The players may climb to any worse row after a roll, and each
  row climbed saves an encounter, so one desperate push through the Regent's square can do the night's work.
  The deadline is tight on purpose: a party that never climbs is late about half the time.
  If they would sooner save the Mint, or their own street, change the objective and let the clock run on.
objective: Cross the city to the Tollhouse prison and get Mother Ansel off the scaffold.
final_scene: >-
  The governor has a warrant, forty nervous guards and no wish to be remembered for this. Any prisoner of rank,
  any paper with a seal on it, or a crowd at the PCs' backs gives him his excuse. Too late, she is on the trap
  with the rope on, and it comes down to one shot or one leap.
final_fight:
  name: The Tollhouse yard
  track: {successes: 3, failures: 3}
  foes:
    - {name: The governor, role: minion, count: 1, notes: Each excuse that he is given is a success.}
    - {name: Nervous guard, role: minion, count: 6, notes: The rest of the forty wait to see who wins.}
backdrop: city
coin: florins

openers:
  - name: The bread queue on Lantern Bridge, 3d6 strong and turning ugly
    rounds: d3+1
    road: 2
    read_aloud: The bridge leads round by the quiet quarters, if you can get through the people on it. They have just been told that there is no bread.
    danger: hard
    track: {successes: 2, failures: 3}
    foes:
      - {name: Hungry citizen, role: minion, count: 3d6}
    notes: Nobody here is armed. Food, coin or a better target clears the way; drawn steel starts a crush.
  - name: d4+2 of the Watch, holding the Customs Arch
    rounds: d4+2
    road: -1
    read_aloud: The avenue runs straight to the prison. A chain is across it, and a row of halberds behind the chain.
    win: half
    foes:
      - {name: Watch halberdier, count: d4+2}
    notes: Steady, and in good armour. They have not been paid since spring.
  - name: The Rat King's toll, in the sewers
    rounds: d6+1
    read_aloud: Or there is the grating at your feet, and a small voice under it, asking what the way is worth to you.
    track: {successes: 3, failures: 3}
    foes:
      - {name: The Rat King, role: minion, count: 1, unique: true, notes: "He is twelve, and never takes a first offer."}
      - {name: Sewer urchin, role: minion}
    notes: >-
      His urchins have slings, and know the dark. Their king wants a secret, a promise or a pair of boots, and
      likes to haggle.

table:
  - name: d4+1 looters with a harpsichord
    rounds: d2
    alias: Breaking glass
    danger: fair
    track: {successes: 1, failures: 2}
    foes:
      - {name: Musical looter, role: minion, count: d4+1}
    notes: It is stuck across the alley. Helping is quicker than fighting.
  - name: A barricade, and the d6+2 students who are voting on it
    rounds: d3
    alias: A red flag, and an argument
    read_aloud: “Who goes there? And do we recognise the right to ask?”
    danger: hard
    track: {successes: 2, failures: 3}
    foes:
      - {name: Student delegate, role: minion, count: d6+2}
    notes: They let through anybody who makes a good speech, and then want to come along.
  - name: 2d4 dockers hunting for informers
    rounds: d3+1
    alias: Torches, going door to door
    read_aloud: They have a list, and a description that would fit anybody. It fits one of you very well.
    danger: hard
    win: half
    foes:
      - {name: Docker with a hook, role: minion, count: 2d4}
    notes: Strong, with hooks. One of them is the informer, and is the loudest.
  - name: The oil warehouse goes up
    event: true
    read_aloud: The windows bulge. Then the gutter is running with fire, faster than you can walk.
    notes: Each PC finds something to climb or is burnt for a fifth of their hit points. Whoever was following the party is no longer.
  - name: d4+1 of the Regent's agents, dressed as rebels
    rounds: d4+1
    alias: Rebels with very clean boots
    ransom: d6x10
    read_aloud: “This way, friends. We know a short cut.”
    foes:
      - {name: Clean-booted agent, count: d4+1}
    notes: Knives, from behind, in a courtyard with one door. They carry passes with the Regent's seal.
  - name: A line of 2d4 grenadiers, with orders to fire
    rounds: d4+2
    alias: A drum roll, and sudden quiet
    read_aloud: The crowd in front of you has stopped. The crowd behind you has not.
    foes:
      - {name: Grenadier, role: archer, count: 2d4}
    notes: They fire at the end of round two. Their ensign is looking for any reason not to give the word.
  - name: Citizen Thorn and her tribunal of d4+2
    rounds: d4+2
    unique: true
    alias: Cheering, at regular intervals
    ransom: 300
    read_aloud: A kitchen table has been set up in the road. She looks up from it and asks for your names.
    danger: deadly
    win: boss
    foes:
      - {name: Citizen Thorn, role: boss}
      - {name: Juror, role: minion, count: d4+2}
    notes: The revolt's best duellist. She needs Mother Ansel to hang, because a martyr is worth ten regiments, and must not be heard to say so.
  - name: d4+2 dragoons at the gallop
    rounds: d4+3
    alias: Hooves on cobbles
    foes:
      - {name: Dragoon, count: d4+2}
    notes: They ride through, turn, and ride through again. A PC who takes a horse can outrun the next encounter.
  - name: The Regent's iron coach and its d4+2 lifeguards
    rounds: d6+4
    unique: true
    alias: Every bell in the palace square
    ransom: 10000
    read_aloud: Six black horses, shutters of boiler plate, and a gloved hand holding one of them an inch open.
    foes:
      - {name: Regent's lifeguard, count: d4+2}
    notes: The finest soldiers in the city. The Regent is running away, and will sign anything at all to be allowed to go on.

house_rules:
  tougher_choice: per_row
  deadline: 18
