"""A folder for each rule system. None imports another."""
