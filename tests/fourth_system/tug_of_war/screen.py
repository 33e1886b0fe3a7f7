from wartable.screens import Screen

SCREEN = Screen(
    title="Tug of war",
    blurb="One pull settles it.",
    starter=lambda: {"system": "tug-of-war", "title": "A new tug of war", "strength": 3},
)
