title: Pathfinder 2e
credit: >-
  Budgets, XP and DCs by level are those of Paizo's Pathfinder Core Rulebook. The numbers by level come from
  formulas of ours, which stay near those of its Gamemastery Guide.
rank_called: Level
common_rank: 2
cost_by_difference: {-4: 10, -3: 15, -2: 20, -1: 30, 0: 40, 1: 60, 2: 80, 3: 120, 4: 160}
levels:
  - {level: 1, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 15, minion: -1, minion_hp: 10}
  - {level: 2, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 16, minion: -1, minion_hp: 12}
  - {level: 3, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 18, minion: 0, minion_hp: 14}
  - {level: 4, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 19, minion: 1, minion_hp: 16}
  - {level: 5, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 20, minion: 2, minion_hp: 18}
  - {level: 6, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 22, minion: 3, minion_hp: 20}
  - {level: 7, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 23, minion: 4, minion_hp: 22}
  - {level: 8, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 24, minion: 5, minion_hp: 24}
  - {level: 9, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 26, minion: 6, minion_hp: 26}
  - {level: 10, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 27, minion: 7, minion_hp: 28}
  - {level: 11, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 28, minion: 8, minion_hp: 30}
  - {level: 12, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 30, minion: 9, minion_hp: 32}
  - {level: 13, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 31, minion: 10, minion_hp: 34}
  - {level: 14, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 32, minion: 11, minion_hp: 36}
  - {level: 15, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 34, minion: 12, minion_hp: 38}
  - {level: 16, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 35, minion: 13, minion_hp: 40}
  - {level: 17, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 36, minion: 14, minion_hp: 42}
  - {level: 18, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 38, minion: 15, minion_hp: 44}
  - {level: 19, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 39, minion: 16, minion_hp: 46}
  - {level: 20, easy: 15, fair: 20, hard: 30, deadly: 40, dc: 40, minion: 17, minion_hp: 48}
ranks:
  - {rank: -1, hp: 9, ac: 14, attack: 6, damage: 3, dc: 13, saves: +4}
  - {rank: 0, hp: 14, ac: 14, attack: 7, damage: 4.5, dc: 15, saves: +6}
  - {rank: 1, hp: 21, ac: 16, attack: 8, damage: 6.25, dc: 16, saves: +7}
  - {rank: 2, hp: 31, ac: 17, attack: 10, damage: 8, dc: 17, saves: +8}
  - {rank: 3, hp: 43, ac: 19, attack: 11, damage: 9.75, dc: 18, saves: +10}
  - {rank: 4, hp: 58, ac: 20, attack: 13, damage: 11.5, dc: 20, saves: +11}
  - {rank: 5, hp: 76, ac: 22, attack: 14, damage: 13.25, dc: 21, saves: +13}
  - {rank: 6, hp: 96, ac: 23, attack: 16, damage: 15, dc: 22, saves: +14}
  - {rank: 7, hp: 116, ac: 25, attack: 17, damage: 16.75, dc: 24, saves: +15}
  - {rank: 8, hp: 136, ac: 26, attack: 19, damage: 18.5, dc: 25, saves: +17}
  - {rank: 9, hp: 156, ac: 28, attack: 20, damage: 20.25, dc: 26, saves: +18}
  - {rank: 10, hp: 176, ac: 29, attack: 22, damage: 22, dc: 28, saves: +19}
  - {rank: 11, hp: 196, ac: 31, attack: 23, damage: 23.75, dc: 29, saves: +21}
  - {rank: 12, hp: 216, ac: 32, attack: 24, damage: 25.5, dc: 30, saves: +22}
  - {rank: 13, hp: 236, ac: 34, attack: 26, damage: 27.25, dc: 32, saves: +23}
  - {rank: 14, hp: 256, ac: 35, attack: 27, damage: 29, dc: 33, saves: +25}
  - {rank: 15, hp: 276, ac: 37, attack: 29, damage: 30.75, dc: 34, saves: +26}
  - {rank: 16, hp: 296, ac: 38, attack: 30, damage: 32.5, dc: 36, saves: +27}
  - {rank: 17, hp: 316, ac: 40, attack: 32, damage: 34.25, dc: 37, saves: +29}
  - {rank: 18, hp: 336, ac: 41, attack: 33, damage: 36, dc: 38, saves: +30}
  - {rank: 19, hp: 356, ac: 43, attack: 35, damage: 37.75, dc: 40, saves: +32}
  - {rank: 20, hp: 376, ac: 44, attack: 36, damage: 39.5, dc: 41, saves: +33}
  - {rank: 21, hp: 396, ac: 46, attack: 37, damage: 41.25, dc: 42, saves: +34}
  - {rank: 22, hp: 416, ac: 47, attack: 39, damage: 43, dc: 44, saves: +36}
  - {rank: 23, hp: 436, ac: 49, attack: 40, damage: 44.75, dc: 45, saves: +37}
  - {rank: 24, hp: 456, ac: 50, attack: 42, damage: 46.5, dc: 46, saves: +38}
roles:
  minion:
    hp: 0.65
    trick: "**Gang up.** A creature is off-guard to it while two of its friends are adjacent to that creature."
  soldier:
    trick: "**Close ranks.** As a reaction, it gives an adjacent friend +2 AC against one attack."
  brute:
    weapon: Heavy blow
    ac: -2
    attack: -1
    hp: 1.25
    damage: 1.2
    trick: "**Bowl over.** For two actions it strikes, and whoever it hits makes a DC {dc} Fortitude save or falls prone."
  archer:
    weapon: Shot
    ac: -1
    attack: 1
    hp: 0.8
    trick: "**Pin down.** For two actions it shoots, and whoever it hits makes a DC {dc} Reflex save or loses 10 feet of Speed for a round."
  caster:
    weapon: Bolt
    ac: -2
    dc: 1
    hp: 0.75
    damage: 0.8
    trick: "**Blast** {blast} to all in a 10-foot burst, with a basic DC {dc} Reflex save. It takes two actions, every other round."
  boss:
    ac: 1
    hp: 1.1
    trick: "**Not yet.** Once, it rerolls a failed save. When first down to half its Hit Points, it Steps and Strikes at once."
