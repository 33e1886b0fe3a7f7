system: tug-of-war
title: A new tug of war
strength: 3  # what a d6 must beat
