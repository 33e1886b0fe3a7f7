"""Dice: exact odds, and rolls that can be repeated."""
