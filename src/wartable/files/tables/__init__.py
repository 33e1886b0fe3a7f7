"""Lists, notes and sheets. Each becomes a grid of cells, then a reading of the grid, then entries."""
