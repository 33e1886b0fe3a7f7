system: tug-of-war
title: The Village Green
strength: 2
