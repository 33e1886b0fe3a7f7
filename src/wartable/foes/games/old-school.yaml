title: Old-school
credit: >-
  Attack bonuses and saves by Hit Dice are those of the Old-School Essentials reference document. The budget, AC
  (ascending), damage and DCs are rules of thumb of ours.
rank_called: HD
cost_called: Hit Dice
common_rank: 2
levels:
  - {level: 1, easy: 0.3, fair: 0.5, hard: 0.7, deadly: 0.9, dc: 11, minion: 1, minion_hp: 4}
  - {level: 2, easy: 0.6, fair: 1, hard: 1.4, deadly: 1.8, dc: 11, minion: 1, minion_hp: 4}
  - {level: 3, easy: 0.9, fair: 1.5, hard: 2.1, deadly: 2.7, dc: 11, minion: 1, minion_hp: 4}
  - {level: 4, easy: 1.2, fair: 2, hard: 2.8, deadly: 3.6, dc: 11, minion: 1, minion_hp: 4}
  - {level: 5, easy: 1.5, fair: 2.5, hard: 3.5, deadly: 4.5, dc: 12, minion: 1, minion_hp: 4}
  - {level: 6, easy: 1.8, fair: 3, hard: 4.2, deadly: 5.4, dc: 12, minion: 1, minion_hp: 4}
  - {level: 7, easy: 2.1, fair: 3.5, hard: 4.9, deadly: 6.3, dc: 12, minion: 2, minion_hp: 8}
  - {level: 8, easy: 2.4, fair: 4, hard: 5.6, deadly: 7.2, dc: 12, minion: 2, minion_hp: 8}
  - {level: 9, easy: 2.7, fair: 4.5, hard: 6.3, deadly: 8.1, dc: 12, minion: 2, minion_hp: 8}
  - {level: 10, easy: 3, fair: 5, hard: 7, deadly: 9, dc: 13, minion: 2, minion_hp: 8}
  - {level: 11, easy: 3.3, fair: 5.5, hard: 7.7, deadly: 9.9, dc: 13, minion: 2, minion_hp: 8}
  - {level: 12, easy: 3.6, fair: 6, hard: 8.4, deadly: 10.8, dc: 13, minion: 2, minion_hp: 8}
  - {level: 13, easy: 3.9, fair: 6.5, hard: 9.1, deadly: 11.7, dc: 13, minion: 2, minion_hp: 8}
  - {level: 14, easy: 4.2, fair: 7, hard: 9.8, deadly: 12.6, dc: 13, minion: 2, minion_hp: 8}
  - {level: 15, easy: 4.5, fair: 7.5, hard: 10.5, deadly: 13.5, dc: 14, minion: 2, minion_hp: 8}
  - {level: 16, easy: 4.8, fair: 8, hard: 11.2, deadly: 14.4, dc: 14, minion: 2, minion_hp: 8}
  - {level: 17, easy: 5.1, fair: 8.5, hard: 11.9, deadly: 15.3, dc: 14, minion: 2, minion_hp: 8}
  - {level: 18, easy: 5.4, fair: 9, hard: 12.6, deadly: 16.2, dc: 14, minion: 2, minion_hp: 8}
  - {level: 19, easy: 5.7, fair: 9.5, hard: 13.3, deadly: 17.1, dc: 14, minion: 2, minion_hp: 8}
  - {level: 20, easy: 6, fair: 10, hard: 14, deadly: 18, dc: 15, minion: 2, minion_hp: 8}
ranks:
  - {rank: 1/2, cost: 0.5, hp: 3, ac: 12, attack: 0, attacks: 1, damage: 2.5, saves: D14 W15 P16 B17 S18}
  - {rank: 1, cost: 1, hp: 4, ac: 13, attack: 0, attacks: 1, damage: 3.5, saves: D12 W13 P14 B15 S16}
  - {rank: 2, cost: 2, hp: 9, ac: 13, attack: 1, attacks: 1, damage: 4.6, saves: D12 W13 P14 B15 S16}
  - {rank: 3, cost: 3, hp: 13, ac: 14, attack: 2, attacks: 1, damage: 5.7, saves: D12 W13 P14 B15 S16}
  - {rank: 4, cost: 4, hp: 18, ac: 14, attack: 3, attacks: 1, damage: 6.8, saves: D10 W11 P12 B13 S14}
  - {rank: 5, cost: 5, hp: 22, ac: 14, attack: 4, attacks: 1, damage: 7.9, saves: D10 W11 P12 B13 S14}
  - {rank: 6, cost: 6, hp: 27, ac: 15, attack: 5, attacks: 2, damage: 4.5, saves: D10 W11 P12 B13 S14}
  - {rank: 7, cost: 7, hp: 31, ac: 15, attack: 6, attacks: 2, damage: 5.1, saves: D8 W9 P10 B10 S12}
  - {rank: 8, cost: 8, hp: 36, ac: 15, attack: 7, attacks: 2, damage: 5.6, saves: D8 W9 P10 B10 S12}
  - {rank: 9, cost: 9, hp: 40, ac: 16, attack: 7, attacks: 2, damage: 6.2, saves: D8 W9 P10 B10 S12}
  - {rank: 10, cost: 10, hp: 45, ac: 16, attack: 8, attacks: 2, damage: 6.7, saves: D6 W7 P8 B8 S10}
  - {rank: 11, cost: 11, hp: 49, ac: 16, attack: 8, attacks: 2, damage: 7.3, saves: D6 W7 P8 B8 S10}
  - {rank: 12, cost: 12, hp: 54, ac: 17, attack: 9, attacks: 3, damage: 5.2, saves: D6 W7 P8 B8 S10}
  - {rank: 13, cost: 13, hp: 58, ac: 17, attack: 9, attacks: 3, damage: 5.6, saves: D4 W5 P6 B5 S8}
  - {rank: 14, cost: 14, hp: 63, ac: 17, attack: 10, attacks: 3, damage: 5.9, saves: D4 W5 P6 B5 S8}
  - {rank: 15, cost: 15, hp: 67, ac: 18, attack: 10, attacks: 3, damage: 6.3, saves: D4 W5 P6 B5 S8}
  - {rank: 16, cost: 16, hp: 72, ac: 18, attack: 11, attacks: 3, damage: 6.7, saves: D2 W3 P4 B3 S6}
  - {rank: 17, cost: 17, hp: 76, ac: 18, attack: 11, attacks: 3, damage: 7, saves: D2 W3 P4 B3 S6}
  - {rank: 18, cost: 18, hp: 81, ac: 19, attack: 12, attacks: 3, damage: 7.4, saves: D2 W3 P4 B3 S6}
  - {rank: 19, cost: 19, hp: 85, ac: 19, attack: 12, attacks: 3, damage: 7.8, saves: D2 W2 P2 B2 S4}
  - {rank: 20, cost: 20, hp: 90, ac: 19, attack: 13, attacks: 3, damage: 8.1, saves: D2 W2 P2 B2 S4}
  - {rank: 21, cost: 21, hp: 94, ac: 20, attack: 13, attacks: 3, damage: 8.5, saves: D2 W2 P2 B2 S4}
  - {rank: 22, cost: 22, hp: 99, ac: 20, attack: 14, attacks: 3, damage: 8.9, saves: D2 W2 P2 B2 S2}
  - {rank: 23, cost: 23, hp: 103, ac: 20, attack: 14, attacks: 3, damage: 9.2, saves: D2 W2 P2 B2 S2}
  - {rank: 24, cost: 24, hp: 108, ac: 20, attack: 14, attacks: 3, damage: 9.6, saves: D2 W2 P2 B2 S2}
  - {rank: 25, cost: 25, hp: 112, ac: 20, attack: 14, attacks: 3, damage: 10, saves: D2 W2 P2 B2 S2}
  - {rank: 26, cost: 26, hp: 117, ac: 20, attack: 14, attacks: 3, damage: 10.3, saves: D2 W2 P2 B2 S2}
  - {rank: 27, cost: 27, hp: 121, ac: 20, attack: 14, attacks: 3, damage: 10.7, saves: D2 W2 P2 B2 S2}
  - {rank: 28, cost: 28, hp: 126, ac: 20, attack: 14, attacks: 3, damage: 11.1, saves: D2 W2 P2 B2 S2}
  - {rank: 29, cost: 29, hp: 130, ac: 20, attack: 14, attacks: 3, damage: 11.4, saves: D2 W2 P2 B2 S2}
  - {rank: 30, cost: 30, hp: 135, ac: 20, attack: 14, attacks: 3, damage: 11.8, saves: D2 W2 P2 B2 S2}
  - {rank: 31, cost: 31, hp: 139, ac: 20, attack: 14, attacks: 3, damage: 12.2, saves: D2 W2 P2 B2 S2}
  - {rank: 32, cost: 32, hp: 144, ac: 20, attack: 14, attacks: 3, damage: 12.5, saves: D2 W2 P2 B2 S2}
  - {rank: 33, cost: 33, hp: 148, ac: 20, attack: 14, attacks: 3, damage: 12.9, saves: D2 W2 P2 B2 S2}
  - {rank: 34, cost: 34, hp: 153, ac: 20, attack: 14, attacks: 3, damage: 13.3, saves: D2 W2 P2 B2 S2}
  - {rank: 35, cost: 35, hp: 157, ac: 20, attack: 14, attacks: 3, damage: 13.6, saves: D2 W2 P2 B2 S2}
  - {rank: 36, cost: 36, hp: 162, ac: 20, attack: 14, attacks: 3, damage: 14, saves: D2 W2 P2 B2 S2}
roles:
  minion:
    hp: 0.8
    trick: "**Gang up.** It has +1 to hit while they outnumber their target. It checks morale at 6 when the first of them falls."
  soldier:
    trick: "**Close ranks.** It has +1 AC beside another of its kind. It checks morale at 8 when half are down."
  brute:
    weapon: Heavy blow
    ac: -1
    attack: 0
    hp: 1.25
    damage: 1.2
    trick: "**Bowl over.** Whoever it hits saves against paralysis or is knocked down. It checks morale at 9."
  archer:
    weapon: Shot
    ac: -1
    attack: 0
    hp: 0.8
    trick: "**Pin down.** It shoots first if it has not moved, and runs from a melee. It checks morale at 7."
  caster:
    weapon: Bolt
    ac: -2
    dc: 0
    hp: 0.75
    damage: 0.8
    trick: "**Blast** {blast} to all within 10 feet of a point, or half on a save against spells. Twice a fight, and lost if it is hurt first."
  boss:
    ac: 1
    hp: 1.2
    trick: "**Not yet.** Its followers check no morale while it stands. When first at half its hit points, it attacks at once."
