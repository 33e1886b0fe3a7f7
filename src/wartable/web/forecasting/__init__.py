"""Slow forecasts for the GM's screens. They run in another process, so no tap waits for them."""
