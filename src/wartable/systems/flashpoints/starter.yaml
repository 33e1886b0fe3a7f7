# Armies meet on a hex map, and the party swings the clashes that it can reach.
# `wartable check FILE` finds every fault. `wartable serve FILE` opens it in the app, which keeps your comments.
system: flashpoints
title: A new battle
# game: 5e  # or pf2e, old-school or story. Left out, the game and the level are those of your saved party.
# level: 6
pitch: Two armies, and one bridge between them.
without_the_party: The raiders take the bridge by noon.  # only you see this, and any `notes`

map:
  # One symbol for each hex. Columns are A, B, C and rows 1, 2, 3, from the top left.
  #   .  open     f  forest    m  marsh    h  hill    ^  peak
  #   ~  river    =  bridge    #  wall     x  no hex
  grid: |
    f f . . . ~ . . . . .
    f . . h . ~ . . . f f
    . . . . . ~ m . . . f
    T . . . . = . . . . .
    . . . . m ~ . . h . .
    . . f . . ~ . . h h .
  legend:  # more symbols: a stock terrain, or one of your own
    T: town
    b: {name: brambles, like: forest, color: brown}
  labels:
    - {name: The old bridge, at: F4}

# The stock types are pikemen, cavalry, archers, skeletons, dryads and dragon. Power is the size of a unit's die.
unit_types:
  - {name: ogres, power: 10, speed: 2, abilities: [Bridge Bullies], emblem: claw}

# The stock abilities are charge, riverwalk, overrun, ranged, pike_square, raise_dead, treestride, flying and devastate.
abilities:
  - {name: Bridge Bullies, power: 2, when: {standing_on: [bridge]}}

sides:
  - name: Town
    party: true  # the PCs act for this side
    color: blue
    units:
      # `orders` are for when the computer moves a unit: advance, hold, guard E4, hunt Ogres, wait until turn 3...
      - {name: Pikes, type: pikemen, at: D4, orders: guard E4}
      - {name: Bows, type: archers, at: D2, orders: hold}
      - {name: Militia, power: 6, speed: 2, at: C4}
  - name: Raiders
    color: red
    units:
      - {name: Ogres, type: ogres, at: I4}
      - {name: Outriders, type: cavalry, at: J2, hidden: true}  # off the players' screens until found
    dressing:  # how the stock flashpoints look against this enemy
      - name: Enemy Champion
        title: Old Threetooth
        hook: The biggest ogre pulls up a milestone, and weighs it in one hand.
        foes:  # fitted to the party. A role is minion, soldier, brute, archer, caster or boss.
          - {name: Old Threetooth, role: boss}
          - {name: Stone-fetcher, role: minion, count: 2, from_round: 2}

party:  # `load` is mounted, light, encumbered or morbid
  - {name: First PC, load: mounted, at: C4}
  - {name: Second PC, load: light, at: C4}

victory:  # the last side still fighting wins, or else one of these ends it
  turn_limit: 12
  conditions:
    - {side: Raiders, breaks_at: 50%}
    - {side: Raiders, holds: [A4], turn: 8}

house_rules:
  ties: stalemate  # or reroll, or both_lose
  zones_of_control: false  # true: a move ends next to an enemy
