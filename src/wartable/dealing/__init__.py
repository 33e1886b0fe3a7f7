"""A battle, now: enemy packs and places, from which each system's dealer makes an ordinary scenario."""
