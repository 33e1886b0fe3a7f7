format: 1
system: control-points
title: Zero Hour in Meridian
pitch: >-
  Doctor Perihelion is pulling the moon down on the city. Only you can face her, so everything
  else falls to the friends, rivals and grown-ups who owe you one.
minutes: 40
suits: 1-20
without_the_party: >-
  The tide tops the sea wall at midnight. The council signs the city over to Perihelion by one,
  and she is, infuriatingly, rather good at running it.
notes: >-
  Superheroes. The party is going up the Observatory to fight Perihelion; this is the rest of the night.


  Read out the four objectives and announce the die. Then ask: who have you met who would pick up the phone?
  Take the players' own campaign friends gladly, at 1 to 3 CP; the expected roster is there for a table that
  runs dry. Give each recruit one short scene.


  Reveal one objective after each round of the party's own fight, and let it count there:

  - Gravity anchors won: Perihelion can no longer fly.

  - Sea wall lost: the ground floor floods, with people in it.

  - Blackgate Annex lost: one escaped villain joins her.

  - The airwaves won: the crowd is chanting the party's names. Each PC gets a reroll.

die: [0, 0, 1, 1, 2, 2]

objectives:
  - name: Gravity anchors
    about: Three humming pylons hold the moon on its leash.
    worth: 2
    opposition:
      - {name: Apogee, cp: 3, notes: "Her son. He would rather be at college, and can be told so."}
      - {name: Orbital drones, cp: 2}
    setbacks:
      - "The last pylon discharged through {a}, who now weighs almost nothing."
      - One anchor is left standing, and the docks will float a metre off the ground for a week.
  - name: The sea wall
    about: Nine thousand people live below a tide that is still rising.
    threshold: 4
    worth: 2
    setbacks:
      - The people are out, but the street where one of the party grew up is gone.
  - name: Blackgate Annex
    about: The power has failed at the prison for the powered.
    opposition:
      - {name: Mister Marrow, cp: 2}
      - {name: The Tantrum Twins, cp: 1}
    setbacks:
      - Every cell is full again, but one holds the wrong person.
  - name: The airwaves
    about: Every screen in town says that you did this.
    threshold: 2
    notes: The anchorman is a hologram, and has been since spring.

roster:
  - {name: Old Glory, cp: 3, about: "Retired in 1994. The suit still fits, nearly."}
  - {name: Switchback, cp: 2, about: The fastest courier in town. Has never arrived on time.}
  - {name: Detective Okafor, cp: 2, about: "Knows who you are, and has been losing the file for years."}
  - {name: The robotics club, cp: 1, about: Six teenagers and a machine that mostly turns left.}
  - {name: Undertow, cp: 3, about: "Queen of the harbour, and strong only near it.", tied_to: [The sea wall, Gravity anchors]}
  - name: Grudge
    cp: 3
    about: You put him away twice. He hates her more.
    status: to_recruit
    barred_from: Blackgate Annex
    notes: He wants an apology, out loud, for the thing with the crane.
  - name: The mayor's daughter
    cp: 1
    about: Two million followers and a grounding to break.
    status: to_recruit
    notes: She wants a selfie with a mask off.

expected_roster:
  - {name: Aunt Bea, cp: 1, about: Ran a trauma ward for thirty years. Do as she says.}
  - {name: Engine Company 9, cp: 2, about: You saved their dog.}
  - {name: The prototype jet, cp: 1, resource: true, about: Nobody said that you could not borrow it.}
  - {name: Kid Comet, cp: 1, about: Your biggest fan. Eleven and three quarters.}

prompts:
  - "Draw us the splash page: {a} and {b}, mid-air. What is the sound effect?"
  - "{a} saw {b} with the mask off, in one sense or the other. What now?"
  - "What do tomorrow's papers call the team of {a} and {b}, and which of them hates it?"
