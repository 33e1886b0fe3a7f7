"""How units carry out their orders.

These functions run as plain Python at the table, and compiled in a forecast. So all but `layout` keep to what
Numba compiles: whole numbers, loops, and the lists of a `Board`.
"""
