# The party fights its way across a battle, and the longer a fight takes, the worse the next one is.
# `wartable check FILE` finds every fault. `wartable serve FILE` opens it in the app, which keeps your comments.
system: moshpit
title: A new moshpit
objective: Reach the enemy's banner and bring it down.
final_scene: The standard-bearer is somebody that the party knows.  # only you see this, and any `notes`

# The fights that the PCs choose between to begin. `rounds` is your guess at a fight's length, for the forecast.
openers:
  - {name: The shield wall, rounds: d4+2}
  - {name: The baggage guards, rounds: d3}

# From weakest to worst. The first entry is row 2. Dice in a name are rolled when it comes up.
table:
  - {name: d3+1 stragglers, rounds: d2}
  - {name: A riderless horse bolts through, event: true}  # an event takes one round
  - {name: 2d4 levies, rounds: d3}
  - {name: d4+1 archers behind a cart, rounds: d4}
  - {name: A sergeant and d3+1 veterans, rounds: d4+1}
  - name: Two knights
    rounds: d6
    read_aloud: The press parts, and two lances come down level.
  - {name: A war mage, rounds: d6+1}
  - {name: The enemy's champion, rounds: d6+2, unique: true}  # once beaten, never met again

party: [First PC, Second PC]  # needed only for seats on phones

house_rules:
  deadline: none  # or the round by which the objective must be reached
  tougher_choice: false  # true: the PCs may take a worse row, to get through sooner
