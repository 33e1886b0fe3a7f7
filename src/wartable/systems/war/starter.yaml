# Battles of any system, one after another. Results choose the road, and survivors march on.
# `wartable check FILE` finds every fault. `wartable serve FILE` opens it in the app, which keeps your comments.
system: war
title: A new war
party: [Knight, Ranger]  # they take the place of each battle's own PCs

# The first is fought first. One with no branches leads to the one below it.
battles:
  - name: First blood
    battle: first-battle  # a bundled battle, a file in this folder, or a whole scenario written here
    read_aloud: There is smoke over the mill.
    victory: {to: The breach, advantage: 1}  # a step is 2 Power, one encounter, or 2 CP
    defeat: The breach
  - name: The breach
    battle: breach-at-harrowgate
    defeat: Exile

# Victory, Stalemate and Defeat are always there.
endings:
  - {name: Exile, result: defeat, read_aloud: You leave by the north road.}
