"""From a file that a GM already has to a scenario: what is in it, what the GM chooses, what is written."""
