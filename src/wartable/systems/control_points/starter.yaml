# The players send their allies to several objectives at once, and then learn how each team fared.
# `wartable check FILE` finds every fault. `wartable serve FILE` opens it in the app, which keeps your comments.
system: control-points
title: A call to arms
die: d6  # rolled for each objective and added to its threshold; or a list of faces, or none

# A team needs as many control points (CP) as the threshold and the die together.
objectives:
  - {name: The main attack, threshold: 4, worth: 2}
  - {name: The rescue, threshold: 2, notes: The prisoner does not want to leave.}  # only you see `notes`
  - name: The diversion
    opposition:  # in place of a threshold: their CP add up to it
      - {name: The watch captain, cp: 2}
      - {name: Dogs, cp: 1}

# The cards that are on the table from the start. The players think of more as they play.
roster:
  - {name: An old friend, cp: 3, team: The main attack}  # `team` pencils it in
  - {name: The smugglers, cp: 2}
  - {name: A borrowed boat, cp: 1, resource: true}
  - {name: A rival, cp: 3, status: to_recruit}  # has still to be won over

# Whom you expect them to think of. Only you and the tuner see this list.
expected_roster:
  - {name: The temple guard, cp: 3}
  - {name: The thieves' guild, cp: 2}

house_rules:
  thresholds: shown  # or hinted, or hidden
