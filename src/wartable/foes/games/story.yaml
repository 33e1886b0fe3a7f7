title: Story (no numbers)
cost_called: threat
levels:
  - {level: 1, easy: 1.5, fair: 2.5, hard: 3.5, deadly: 5, minion: 1, minion_hp: 1}
ranks:
  - {rank: 1, cost: 1, hp: 1}
  - {rank: 2, cost: 2, hp: 2}
  - {rank: 3, cost: 4, hp: 3}
  - {rank: 4, cost: 7, hp: 4}
  - {rank: 5, cost: 10, hp: 5}
  - {rank: 6, cost: 14, hp: 6}
roles:
  minion:
    trick: "**Gang up.** Alone it is no threat. Together they drag somebody down, or cut them off."
  soldier:
    trick: "**Close ranks.** It covers the friend beside it. Part them, or get round them, first."
  brute:
    trick: "**Bowl over.** Whoever stands up to it is thrown aside, and whatever they stood behind is broken."
  archer:
    trick: "**Pin down.** Crossing open ground under its eye has a price. It runs from a close fight."
  caster:
    trick: "**Blast.** It gathers its power in plain sight. Unless it is stopped, all who stand together suffer."
  boss:
    trick: "**Not yet.** It shrugs off the first thing that should have stopped it, and answers at once."
