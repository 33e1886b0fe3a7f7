"""Scenario files as the editors read and save them."""
