"""Control Points: the players send their allies out in teams, against several objectives at once."""
