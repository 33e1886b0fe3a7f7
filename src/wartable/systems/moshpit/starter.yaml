# The party fights its way across a battle, and the longer a fight takes, the worse the next one is.
# `wartable check FILE` finds every fault. `wartable serve FILE` opens it in the app, which keeps your comments.
system: moshpit
title: A new moshpit
# game: 5e  # or pf2e, old-school or story. Left out, the game and the level are those of your saved party.
# level: 6
objective: Reach the enemy's banner and bring it down.
final_scene: The standard-bearer is somebody that the party knows.  # only you see this, and any `notes`

# The fights that the PCs choose between to begin. `rounds` is your guess at a fight's length, for the forecast.
openers:
  - name: The shield wall
    rounds: d4+2
    foes:
      - {name: Shield veterans}
  - name: The baggage guards
    rounds: d3
    danger: easy
    foes:
      - {name: Carter, role: minion}
      - {name: Wagon guard}

# From weakest to worst. The first entry is row 2. Dice in a name are rolled when it comes up.
# `foes` are fitted to the party. Leave them out, and the name says who they are.
# A role is minion, soldier, brute, archer, caster or boss, and a `danger` easy, fair, hard or deadly.
table:
  - name: d3+1 stragglers
    rounds: d2
    foes:
      - {name: Straggler, role: minion, count: d3+1}
  - {name: A riderless horse bolts through, event: true}  # an event takes one round
  - name: 2d4 levies
    rounds: d3
    danger: hard
    foes:
      - {name: Levy, role: minion, count: 2d4}
  - name: d4+1 archers behind a cart
    rounds: d4
    foes:
      - {name: Cart archer, role: archer, count: d4+1}
  - name: A sergeant and d3+1 veterans
    rounds: d4+1
    foes:
      - {name: Grizzled sergeant, role: brute, count: 1}
      - {name: Old campaigner, count: d3+1}
  - name: Two knights
    rounds: d6
    read_aloud: The press parts, and two lances come down level.
    foes:
      - {name: Lancer, role: brute, count: 2}
  - name: A war mage
    rounds: d6+1
    foes:
      - {name: War mage, role: caster, count: 1}
  - name: The enemy's champion
    rounds: d6+2
    unique: true  # once beaten, never met again
    foes:
      - {name: The enemy's champion, role: boss}

party: [First PC, Second PC]  # needed only for seats on phones

house_rules:
  deadline: none  # or the round by which the objective must be reached
  tougher_choice: false  # true: the PCs may take a worse row, to get through sooner
