title: 5e
credit: >-
  Budgets and XP are from the System Reference Document 5.2, and the numbers by challenge rating from the Lazy GM's
  5e Monster Builder Resource Document, both CC BY 4.0. The manual's page on foes has the full credit.
rank_called: CR
common_rank: 1
levels:
  - {level: 1, easy: 50, fair: 75, hard: 100, deadly: 150, dc: 12, minion: 1/4, minion_hp: 10}
  - {level: 2, easy: 100, fair: 150, hard: 200, deadly: 300, dc: 13, minion: 1/4, minion_hp: 10}
  - {level: 3, easy: 150, fair: 225, hard: 400, deadly: 600, dc: 13, minion: 1/4, minion_hp: 10}
  - {level: 4, easy: 250, fair: 375, hard: 500, deadly: 750, dc: 13, minion: 1/4, minion_hp: 10}
  - {level: 5, easy: 500, fair: 750, hard: 1100, deadly: 1650, dc: 14, minion: 1/2, minion_hp: 15}
  - {level: 6, easy: 600, fair: 1000, hard: 1400, deadly: 2100, dc: 14, minion: 1/2, minion_hp: 15}
  - {level: 7, easy: 750, fair: 1300, hard: 1700, deadly: 2550, dc: 14, minion: 1/2, minion_hp: 15}
  - {level: 8, easy: 1000, fair: 1700, hard: 2100, deadly: 3150, dc: 15, minion: 1/2, minion_hp: 15}
  - {level: 9, easy: 1300, fair: 2000, hard: 2600, deadly: 3900, dc: 15, minion: 1/2, minion_hp: 15}
  - {level: 10, easy: 1600, fair: 2300, hard: 3100, deadly: 4650, dc: 15, minion: 1/2, minion_hp: 15}
  - {level: 11, easy: 1900, fair: 2900, hard: 4100, deadly: 6150, dc: 16, minion: 1, minion_hp: 22}
  - {level: 12, easy: 2200, fair: 3700, hard: 4700, deadly: 7050, dc: 16, minion: 1, minion_hp: 22}
  - {level: 13, easy: 2600, fair: 4200, hard: 5400, deadly: 8100, dc: 16, minion: 1, minion_hp: 22}
  - {level: 14, easy: 2900, fair: 4900, hard: 6200, deadly: 9300, dc: 17, minion: 1, minion_hp: 22}
  - {level: 15, easy: 3300, fair: 5400, hard: 7800, deadly: 11700, dc: 17, minion: 1, minion_hp: 22}
  - {level: 16, easy: 3800, fair: 6100, hard: 9800, deadly: 14700, dc: 17, minion: 1, minion_hp: 22}
  - {level: 17, easy: 4500, fair: 7200, hard: 11700, deadly: 17550, dc: 18, minion: 2, minion_hp: 30}
  - {level: 18, easy: 5000, fair: 8700, hard: 14200, deadly: 21300, dc: 18, minion: 2, minion_hp: 30}
  - {level: 19, easy: 5500, fair: 10700, hard: 17200, deadly: 25800, dc: 18, minion: 2, minion_hp: 30}
  - {level: 20, easy: 6400, fair: 13200, hard: 22000, deadly: 33000, dc: 18, minion: 2, minion_hp: 30}
ranks:
  - {rank: 0, cost: 10, hp: 3, ac: 10, attack: 2, attacks: 1, damage: 2, dc: 10, saves: +0 (best +2)}
  - {rank: 1/8, cost: 25, hp: 9, ac: 11, attack: 3, attacks: 1, damage: 3, dc: 11, saves: +1 (best +3)}
  - {rank: 1/4, cost: 50, hp: 13, ac: 11, attack: 3, attacks: 1, damage: 5, dc: 11, saves: +1 (best +3)}
  - {rank: 1/2, cost: 100, hp: 22, ac: 12, attack: 4, attacks: 2, damage: 4, dc: 12, saves: +1 (best +4)}
  - {rank: 1, cost: 200, hp: 33, ac: 12, attack: 5, attacks: 2, damage: 6, dc: 12, saves: +1 (best +5)}
  - {rank: 2, cost: 450, hp: 45, ac: 13, attack: 5, attacks: 2, damage: 8.5, dc: 13, saves: +1 (best +5)}
  - {rank: 3, cost: 700, hp: 65, ac: 13, attack: 5, attacks: 2, damage: 11.5, dc: 13, saves: +1 (best +5)}
  - {rank: 4, cost: 1100, hp: 84, ac: 14, attack: 6, attacks: 2, damage: 14, dc: 14, saves: +2 (best +6)}
  - {rank: 5, cost: 1800, hp: 95, ac: 15, attack: 7, attacks: 3, damage: 11.7, dc: 15, saves: +2 (best +7)}
  - {rank: 6, cost: 2300, hp: 112, ac: 15, attack: 7, attacks: 3, damage: 13.7, dc: 15, saves: +2 (best +7)}
  - {rank: 7, cost: 2900, hp: 130, ac: 15, attack: 7, attacks: 3, damage: 15.7, dc: 15, saves: +2 (best +7)}
  - {rank: 8, cost: 3900, hp: 136, ac: 15, attack: 7, attacks: 3, damage: 17.7, dc: 15, saves: +2 (best +7)}
  - {rank: 9, cost: 5000, hp: 145, ac: 16, attack: 8, attacks: 3, damage: 19.7, dc: 16, saves: +2 (best +8)}
  - {rank: 10, cost: 5900, hp: 155, ac: 17, attack: 9, attacks: 4, damage: 16.2, dc: 17, saves: +3 (best +9)}
  - {rank: 11, cost: 7200, hp: 165, ac: 17, attack: 9, attacks: 4, damage: 17.8, dc: 17, saves: +3 (best +9)}
  - {rank: 12, cost: 8400, hp: 175, ac: 17, attack: 9, attacks: 4, damage: 19.2, dc: 17, saves: +3 (best +9)}
  - {rank: 13, cost: 10000, hp: 184, ac: 18, attack: 10, attacks: 4, damage: 20.8, dc: 18, saves: +3 (best +10)}
  - {rank: 14, cost: 11500, hp: 196, ac: 19, attack: 11, attacks: 4, damage: 22.2, dc: 19, saves: +3 (best +11)}
  - {rank: 15, cost: 13000, hp: 210, ac: 19, attack: 11, attacks: 5, damage: 19, dc: 19, saves: +3 (best +11)}
  - {rank: 16, cost: 15000, hp: 229, ac: 19, attack: 11, attacks: 5, damage: 20.2, dc: 19, saves: +3 (best +11)}
  - {rank: 17, cost: 18000, hp: 246, ac: 20, attack: 12, attacks: 5, damage: 21.4, dc: 20, saves: +4 (best +12)}
  - {rank: 18, cost: 20000, hp: 266, ac: 21, attack: 13, attacks: 5, damage: 22.6, dc: 21, saves: +4 (best +13)}
  - {rank: 19, cost: 22000, hp: 285, ac: 21, attack: 13, attacks: 5, damage: 23.8, dc: 21, saves: +4 (best +13)}
  - {rank: 20, cost: 25000, hp: 300, ac: 21, attack: 13, attacks: 5, damage: 26.4, dc: 21, saves: +4 (best +13)}
  - {rank: 21, cost: 33000, hp: 325, ac: 22, attack: 14, attacks: 5, damage: 30, dc: 22, saves: +4 (best +14)}
  - {rank: 22, cost: 41000, hp: 350, ac: 23, attack: 15, attacks: 5, damage: 33.6, dc: 23, saves: +4 (best +15)}
  - {rank: 23, cost: 50000, hp: 375, ac: 23, attack: 15, attacks: 5, damage: 37.2, dc: 23, saves: +4 (best +15)}
  - {rank: 24, cost: 62000, hp: 400, ac: 23, attack: 15, attacks: 5, damage: 40.8, dc: 23, saves: +4 (best +15)}
  - {rank: 25, cost: 75000, hp: 430, ac: 24, attack: 16, attacks: 5, damage: 44.4, dc: 24, saves: +4 (best +16)}
  - {rank: 26, cost: 90000, hp: 460, ac: 25, attack: 17, attacks: 5, damage: 48, dc: 25, saves: +4 (best +17)}
  - {rank: 27, cost: 105000, hp: 490, ac: 25, attack: 17, attacks: 5, damage: 51.6, dc: 25, saves: +4 (best +17)}
  - {rank: 28, cost: 120000, hp: 540, ac: 25, attack: 17, attacks: 5, damage: 55.2, dc: 25, saves: +4 (best +17)}
  - {rank: 29, cost: 135000, hp: 600, ac: 26, attack: 18, attacks: 5, damage: 58.8, dc: 26, saves: +4 (best +18)}
  - {rank: 30, cost: 155000, hp: 666, ac: 27, attack: 19, attacks: 5, damage: 62.4, dc: 27, saves: +4 (best +19)}
roles:
  minion:
    hp: 0.65
    trick: "**Gang up.** It has advantage while two of its friends are next to its target."
  soldier:
    trick: "**Close ranks.** As a reaction, it gives disadvantage to one attack on a friend beside it."
  brute:
    weapon: Heavy blow
    ac: -2
    attack: -1
    hp: 1.25
    damage: 1.2
    trick: "**Bowl over.** Once a turn, whoever it hits makes a DC {dc} Strength save or is knocked prone."
  archer:
    weapon: Shot
    ac: -1
    attack: 1
    hp: 0.8
    trick: "**Pin down.** If it has not moved, whoever it hits makes a DC {dc} Dexterity save or has half speed for a turn."
  caster:
    weapon: Bolt
    ac: -2
    dc: 1
    hp: 0.75
    damage: 0.8
    trick: "**Blast** {blast} to all in a 10-foot radius, or half on a DC {dc} Dexterity save. It takes the place of its attacks, every other round."
  boss:
    ac: 1
    hp: 1.2
    trick: "**Not yet.** Once, it turns a failed save into a success. When first bloodied, it moves and attacks at once."
