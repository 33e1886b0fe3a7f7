"""The one map renderer, and print."""
