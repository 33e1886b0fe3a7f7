format: 1
system: flashpoints
title: Your First Battle
pitch: Four units, two heroes and a mill worth saving. Learn the whole turn by playing it.
minutes: 5
suits: 1-6
without_the_party: The raiders most likely wear the militia down, and the mill burns with the harvest in it.
notes: Nothing here can go wrong. Undo takes back anything, and the battle is saved as you play.
scale: {hex: a stone's throw, turn: ten minutes}

map:
  legend: {T: town, w: fields}
  grid: |
    f f . . . . . ~ ~
    f . h . . . . . ~
    . . . . . . . . .
    T w . . . . . . f
    w w . . m . . f f
  labels:
    - {name: The mill, at: A4}

sides:
  - name: Millbrook
    party: true
    color: blue
    units:
      - {name: Militia, type: pikemen, at: C3}
      - {name: Poachers, type: archers, at: B2, orders: hold}
  - name: Raiders
    color: red
    units:
      - {name: Wolf Riders, type: cavalry, at: H4, orders: hunt Poachers}
      - {name: Axemen, power: 8, speed: 2, emblem: axe, at: G3, orders: hunt Militia}

party:
  - {name: Knight, load: mounted, at: B3}
  - {name: Ranger, load: light, at: B3}

victory:
  turn_limit: 10
  conditions:
    - {side: Raiders, breaks_at: 40%}
    - {side: Millbrook, breaks_at: 50%}

lessons:
  - turn: 1
    phase: unit_movement
    text: >-
      Each unit is a die, and the number on it is its Power. Tap the Militia, then the lit hex D3. Now
      move a whole army at once: tap the side Raiders, then the arrow that points west. Then press the
      big button.
  - turn: 1
    phase: party_movement
    text: >-
      Enemies who stand side by side are in a combat, and each combat holds a flashpoint: a short scene
      for the heroes. They cannot be everywhere. Tap Send on a combat's card to take the party there.
  - turn: 1
    phase: scenes
    text: >-
      The heroes can join one flashpoint a turn. Pick a card, read it aloud and tap Join. At a real table
      you would now play the scene in your own game. Today, just tap Success: their unit wins that combat
      without a roll. Then press the big button.
  - turn: 1
    phase: combat
    text: >-
      Every combat that the heroes left alone is one die against another, and the higher roll wins. Pikes
      get a bigger die against riders. Type the faces of your real dice, say who won, or press the big
      button to roll them all.
  - turn: 1
    phase: aftermath
    text: >-
      A beaten unit loses 2 Power, and below Power 4 it is destroyed. It may step back one hex: tap it,
      then a lit hex. Or let everyone stand, and press the big button to end the turn.
  - turn: 2
    phase: unit_movement
    text: >-
      Archers shoot two hexes, and high ground adds 2 to a die. Move the Poachers up the hill at C2, and
      aim them at a raider in range. Then press Move the enemy: the raiders have orders of their own.
  - phase: unit_movement
    text: >-
      You know the whole turn. The Raiders break when they are down to Power 8, and Millbrook at 6. Move
      whom you like, or nobody, and press the big button.
  - phase: party_movement
    text: >-
      The percentage under the armies is your side's chance if the heroes do no more, and each combat's
      swing is how far its scene would move that. Send the party where it matters most.
  - phase: scenes
    text: Join, then Success or Failure. The heroes may also stay out, and leave it to the dice.
  - phase: combat
    text: Type the dice, say who won, or roll them all. Undo takes back a slip.
  - phase: aftermath
    text: Beaten units may fall back or stand. Victory is judged when the turn ends.
  - phase: over
    text: That is all there is to it. Cannae, on the home page, is the same turn with seventeen units.
