format: 1
system: flashpoints
title: Any Just Impediment
pitch: >-
  Baron Scrope has carried off an heiress, and marries her at noon. You have her tenants, some orchard ladders
  and a maypole. Storm the castle before she is asked the question.
minutes: 90
suits: 1-6
without_the_party: >-
  The maypole gets through the gate in the end, and the pickers get on to the wall. They are still fighting
  in the yard when the bells begin. The Baron owns the valley by lunch, and is a little puzzled by how closely
  his wife is reading the label on the rat poison.
notes: >-
  The Vale wins by destroying the Baron's unit before the end of turn 4. It loses if it breaks, or if time
  runs out. There are two ways in: the ram at the gate, and ladders on either side. PCs can climb the wall
  anywhere, which ends their move.


  To fit 90 minutes, play three scenes and roll the rest. The gate, the wall and the Baron each have their
  own, which waits until it has been played. When the gate falls the guests go home, and the Baron is the
  weaker for it. Once anyone is inside, the kitchen changes sides.
scale: {hex: 20 paces, turn: ten minutes}

map:
  legend:
    R: rampart
    r: road
    w: fields
    T: {name: outbuildings, like: town}
    C: {name: chapel steps, like: town, slow: false, color: '#d9c9a0'}
  grid: |
    f f . . . # # # # # ~
    f . . . . R . . T # ~
    . . . . . R . . . # ~
    r r r r r r r C T # ~
    . . . . . R . . . # ~
    w w . . . R . T T # ~
    w w w . m # # # # # ~
  labels:
    - {name: The orchard, at: A1}
    - {name: The chapel, at: I4}
    - {name: The kitchens, at: I6}

unit_types:
  - {name: pickers, power: 8, speed: 2, abilities: [Ladders], emblem: leaf}

sides:
  - name: The Vale
    party: true
    color: green
    units:
      - name: The Maypole
        type: ram
        at: D4
        notes: Nobody had time to take the ribbons off.
      - name: Apple Pickers
        type: pickers
        at: D2
        orders: hunt Ushers until turn 3 then hunt Baron Scrope
      - name: Thatchers
        type: pickers
        at: D6
        orders: hunt Hired Crossbows until turn 3 then hunt Baron Scrope
      - name: Aunt Maud's Riders
        type: cavalry
        power: 8
        at: B4
        notes: The bride's aunt has hunted four days a week for fifty years, and sees no difference.
      - name: Gamekeepers
        type: archers
        at: C3
        orders: advance
  - name: Castle Scrope
    garrison: true
    color: red
    units:
      - name: The Castle Gate
        type: gate
        power: 8
        at: F4
      - name: Baron Scrope
        power: 10
        speed: 1
        emblem: crown
        at: H4
        orders: hold
        notes: With his groomsmen. He has been married three times, each time to some very good land.
      - name: Ushers
        type: pikemen
        power: 8
        at: F3
        orders: hold
      - name: Hired Crossbows
        type: archers
        at: F5
        orders: hold
      - name: Wedding Guests
        power: 8
        speed: 2
        emblem: star
        at: I3
        orders: hold
        notes: Neighbours who were afraid to refuse. They will fight while it looks safe.
      - name: Cooks
        power: 6
        speed: 2
        emblem: flame
        at: H6
        orders: hold
        notes: Vale women, every one, and not paid since the last wedding.
    flashpoints:
      - name: Bride or Groom?
        with: The Castle Gate
        combat: melee
        hook: >-
          A hatch opens in the gate, and a porter asks whether you are on the list. Over his head, somebody is
          dragging a cauldron towards a hole. It smells like the soup.
        goal: Keep the ram swinging, or get the bar lifted from within.
        rounds: 4
        success: Something splinters, and the porter says that there seems to have been a mistake in the list.
        failure: It is pea, and boiling. The crew drops everything and runs for the ditch.
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: The porter, role: brute, count: 1, notes: He jabs through the hatch with a boar spear.}
          - {name: Scullion at the murder hole, role: minion}
        notes: >-
          A shield over the crew, an arrow up the hole, an arm through the hatch and a good enough title are
          each a success. The soup comes down at the end of round 2, and the gravy in round 4.
      - name: Twelve Feet Short
        at: [F2, F3, F5, F6]
        combat: melee
        hook: >-
          The ladders were made for apple trees. They stop well below the top, where a row of men with
          carnations in their helmets is waiting. The rest of the way is ivy and bunting.
        goal: Get on to the wall, and hold it until ropes are down.
        rounds: 3
        success: The pickers come up hand over hand, with their baskets full of stones.
        failure: The bunting comes away, in one long and festive piece.
        win: hold
        foes:
          - {name: Usher with a halberd}
          - {name: Page with a flowerpot, role: minion, from_round: 2}
        notes: >-
          Each PC needs one check to finish the climb, and fights one-handed until it is made. There is a hay
          cart below, for the first who falls.
      - name: Speak Now
        with: Baron Scrope
        combat: melee
        hook: >-
          The priest is reading as slowly as he dares, and has just asked if anyone knows a reason. The Baron
          turns round with his sword out, to see who does. Behind him, the bride has picked up a candlestick.
        goal: Give your reason, and make it stick.
        success: He steps back to get room for a swing, and there is a noise like a gong. His groomsmen have to hold him up.
        failure: You are thrown down the steps. The priest, with a blade at his ear, skips a page.
        danger: hard
        win: boss
        foes:
          - {name: Baron Scrope, role: boss, notes: He keeps himself between the bride and the door.}
          - {name: Groomsman, role: minion}
        notes: >-
          The priest must hear each objection out, so a PC who makes a new one sends a groomsman off to find
          the papers. The best is that the third wife is alive, in the north tower.
      - name: The Best Man
        combat: melee
        hook: >-
          He is seven feet tall, and was chosen on merit. He has the ring on a string round his neck, and a
          speech in his hand, which he puts away carefully.
        goal: Beat him, or get the ring.
        success: Word goes round that there is no ring, and men leave the fight to look for a curtain.
        failure: He clears a space with a bench, and begins on the speech.
        win: boss
        foes:
          - {name: The Best Man, role: boss, notes: He dreads the speech far more than he dreads you.}
        notes: An offer to help with the speech stops him for a round. A good joke for it stops him for two.
      - name: The Rent Book
        hook: >-
          The steward has climbed on a barrel with a ledger. He is calling out your people by name, with what
          they owe, and what will happen to their cottages on Monday.
        goal: Get the book, or give them cause not to fear it.
        success: The pages come down over the fight like confetti.
        failure: One after another, they remember that they have left something on the fire.
        danger: easy
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: The steward, role: minion, count: 1, notes: Nobody can reach him before the second success.}
          - {name: Bailiff}
        notes: >-
          None of it is owed to the Baron unless the wedding goes ahead. A PC who thinks of that has a success
          without a roll.
      - name: A Note in a Bouquet
        hook: >-
          A bunch of lilies sails out of a high window, and lands among the enemy. It has been thrown very
          hard. There is a key tied to it, and what looks like a plan with arrows.
        goal: Catch up with the bouquet, and bring it back.
        rounds: 4
        success: It shows a stair that nobody is guarding, and is signed with the words Do Hurry.
        failure: A sergeant reads it, blushes, and puts ten men on the stair.
        danger: easy
        track: {successes: 3, failures: 3}
        win: track
        foes:
          - {name: Footman, role: minion}
          - {name: Groom's sister, count: 1, from_round: 2, notes: She has caught it and means to keep it.}
        notes: It changes hands each round. Whoever holds it at the end will be married within the year.
        once: true
      - name: The Wedding Present
        hook: >-
          Somebody has given the happy couple a bear. It has a bow round its neck, it has been in a crate since
          Tuesday, and a kennel boy is knocking out the pin.
        goal: Stop the bear, or turn it round.
        success: It smells the cake, and goes back through its own side to get there.
        failure: It goes through the unit, and comes out wearing somebody's hat.
        win: boss
        foes:
          - {name: The bear in the bow, role: boss, notes: It attacks whoever last made a loud noise.}
          - {name: Kennel boy, role: minion, count: 2}
        notes: It is hungry, and has nothing against anyone. It used to dance, and still does if it hears a jig.
        once: true

events:
  - name: The guests remember other engagements
    when: {destroyed: The Castle Gate}
    read_aloud: >-
      The gate comes in, with a maypole through it. There is a general calling for carriages, and several
      people take their presents with them.
    withdraw: [Wedding Guests]
    power: [{who: Baron Scrope, by: -2}]
    notes: Half of the groomsmen go to see about the horses.
  - name: The kitchen gives notice
    when: {reaches: {side: The Vale, at: [F4, G2, G3, G4, G5, G6]}}
    read_aloud: The head cook looks out, sees her own nephew in the yard, and takes down the big cleaver.
    turncoats: [{who: Cooks, to: The Vale}]
    orders: [{who: Cooks, orders: hunt Baron Scrope}]
  - name: The vows begin
    when: {turn: 4}
    known: true
    read_aloud: The organ stops. In ten minutes she will be asked, and somebody will say that she nodded.
    notes: This is the last turn.

party:
  - {name: Old Flame, load: light, at: D4}
  - {name: Blacksmith, load: encumbered, at: D4}
  - {name: Bridesmaid, load: light, at: D3}
  - {name: Family Lawyer, load: light, at: D3}

victory:
  turn_limit: 4
  conditions:
    - {side: The Vale, destroys: Baron Scrope}
    - {side: The Vale, breaks_at: 60%}
    - {side: Castle Scrope, holds: H4, turn: 4}

house_rules: {avoid_repeats: true}
