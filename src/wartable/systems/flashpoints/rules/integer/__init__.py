"""The rules that both the referee and the forecast's kernel apply, each written once, over integers.

The referee calls them as plain Python, and the kernel compiles them, so they keep to what Numba compiles.
"""
