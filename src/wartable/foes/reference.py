"""What a battle may copy from outside itself. Like the dice, it is handed to the rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wartable.core.errors import Refusal
from wartable.core.words import match, quote, suggest
from wartable.foes.game import OWN_GAME_ENDING, STOCK_GAMES, Game, stock_game
from wartable.foes.monsters import Monster, MonsterIndex
from wartable.foes.names import name_key


@dataclass(frozen=True)
class Reference:
    """By default there is no bestiary, and only the stock games."""

    namesakes: Callable[[str], Sequence[Monster]] = lambda name: ()
    """The bestiary's entries that a foe of this name could be."""
    own_games: Callable[[], Sequence[str]] = tuple
    """The names of their files."""
    read_game: Callable[[str], Game] = stock_game

    def game(self, name: str) -> Game:
        if stock := match(name, STOCK_GAMES):
            return stock_game(stock)
        own = self.own_games()
        if file := match(name, own) or match(name + OWN_GAME_ENDING, own):
            return self.read_game(file)
        cure = suggest(name, (*STOCK_GAMES, *own))
        raise Refusal(f"There is no game {quote(name)}, here or in the data folder's 'games'. {cure}")

    def monsters(self, names: Iterable[str], held: MonsterIndex) -> tuple[Monster, ...]:
        """For each name that is not `held` yet, its entry in each game that has one."""
        wanted = {name_key(name): name for name in names if not held.namesakes(name)}
        entries = [each for name in wanted.values() for each in self.namesakes(name)]
        index = MonsterIndex(entries)
        return tuple(dict.fromkeys(filter(None, (index.find(each.name, each.game) for each in entries))))
