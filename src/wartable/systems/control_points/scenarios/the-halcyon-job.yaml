format: 1
system: control-points
title: The Halcyon Job
pitch: >-
  One airship casino, one stolen crown, eleven minutes of fireworks. You crack the vault; the crew
  makes sure that nobody is looking.
minutes: 35
suits: 1-20
without_the_party: >-
  The Crown of Ys is sold at midnight to a man who will melt it for the stones. The island that it was
  taken from gets a polite letter.
notes: >-
  A heist. The party goes for the vault; the crew takes everything else.


  Thresholds are hidden, so let the players case the ship first. Give each PC one short scene of snooping, and
  for a good one read out that objective's tell, from its notes.


  Do not reveal in order. Play the party's way to the vault, and reveal each objective at the moment when they
  depend on it, as a flashback. A lost objective is a complication, never the end of the job:

  - The counting room lost: the vault's time lock is still running.

  - The gaming floor lost: four guards are where they should not be.

  - Madame Voss lost: she is waiting inside the vault, with a drink.

  - The getaway lost: there are three parachutes. Count the party.

die: d4-1
house_rules:
  thresholds: hidden
bands: {failure: 3, disaster: 4}

objectives:
  - name: The counting room
    about: Stop the clock that runs the vault's time lock.
    threshold: 3
    notes: "Tell: two clerks, a good door, and nobody has ever tried."
    setbacks:
      - Every clock aboard has stopped, and the passengers have begun to notice.
  - name: The gaming floor
    about: Make a scene big enough to draw every guard.
    threshold: 2
    notes: "Tell: the guards are bored stiff, and would come running for a dropped tray."
    setbacks:
      - "{a} won, hugely and by accident, and is now the most watched person aboard."
  - name: Madame Voss
    about: Keep the head of security busy for eleven minutes.
    worth: 2
    opposition:
      - {name: Madame Voss, cp: 3, notes: She has read the file on everybody but the waiters.}
      - {name: Her silent valet, cp: 2}
    notes: "Tell: she has caught nine crews, and keeps their hats. Send your best."
    setbacks:
      - She knows exactly what is going on, and wants a third.
  - name: The getaway
    about: Have something waiting under the keel, two miles up.
    worth: 2
    opposition:
      - {name: Patrol gliders, cp: 2}
      - {name: The searchlight crew, cp: 1}
    notes: "Tell: the patrols are sharp, but they all change shift together."
    setbacks:
      - It will carry the crew or the loot, but it will take two trips to carry both.

roster:
  - {name: The Contessa, cp: 3, about: Has been five different widows.}
  - {name: Fennick, cp: 2, about: Can open anything but a conversation., barred_from: Madame Voss}
  - {name: Two-Ton Tilly, cp: 2, about: "Circus strongwoman, between engagements."}
  - {name: Gull, cp: 2, about: "Flies anything, lands most of it.", tied_to: The getaway}
  - {name: A forged invitation, cp: 1, resource: true, about: The ink should be dry by now.}
  - {name: The second trombone, cp: 1, about: Your cousin. In the ship's band.}
  - name: Inspector Lisle
    cp: 3
    about: Has chased you for six years. Wants the buyer more.
    status: to_recruit
    notes: The price is the buyer's ledger, and a day's head start is all that he offers afterwards.

expected_roster:
  - {name: The island's envoy, cp: 2, about: Came to ask nicely. Has stopped.}
  - {name: A sacked croupier, cp: 1, about: Still has the waistcoat and the keys.}
  - {name: A crate of live geese, cp: 1, resource: true, about: Labelled “champagne”.}
  - {name: Your old teacher, cp: 2, about: Swore that the last job was the last job., status: to_recruit}

prompts:
  - "It looked as if {a} had betrayed {b}. Show us the flashback in which they planned it."
  - "{a} and {b} had to pose as a married couple. What were they quarrelling about?"
  - "What did {a} pocket that was not in the plan, and what did {b} charge for silence?"
