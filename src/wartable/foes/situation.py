"""What a system says of a scene or an encounter that is being fought."""

from dataclasses import dataclass

from wartable.core.system import Json
from wartable.foes.fight import Fight, Plan
from wartable.foes.keys import FightKeys, Role, Track, Win


@dataclass(frozen=True, slots=True)
class Ending:
    """One way for a fight to end."""

    command: Json
    effect: str = ""
    """What it does to the battle. Players may read it."""
    story: str = ""
    """For the GM, until it has come about."""


@dataclass(frozen=True, kw_only=True)
class Situation:
    id: str
    """Tells it from every other fight in the battle. It must not depend on a secret."""
    name: str
    title: str
    plan: Plan
    keys: FightKeys
    pcs: tuple[str, ...]
    is_party_down: bool = False
    round: int
    """The one that is being played, from 1."""
    rounds: int = 0
    """Those on its clock, if it has one."""
    read_aloud: str = ""
    goal: str = ""
    notes: str = ""
    next_round: Json | None
    success: Ending | None = None
    failure: Ending | None = None

    @property
    def track(self) -> Track | None:
        return self.keys.track_in_use


def verdict(situation: Situation, fight: Fight) -> tuple[bool, str] | None:
    """Whether the goal is met or lost, and why. It is only ever offered."""
    win, track = situation.keys.win, situation.track
    down = [fight.is_down(each) for each in fight.creatures]
    bosses = [each for each in fight.creatures if fight.bands[each.band].role is Role.BOSS]
    is_late = 0 < situation.rounds < situation.round
    if track and fight.successes >= track.successes:
        return True, "The track is complete."
    if track and fight.failures >= track.failures:
        return False, "Too many checks have failed."
    if not track and down and all(down):
        return True, "Every foe is down."
    if win is Win.BOSS and bosses and all(map(fight.is_down, bosses)):
        return True, "The boss is down."
    if win is Win.HALF and down and 2 * sum(down) >= len(down):
        return True, "Half of the foes are down."
    if situation.is_party_down:
        return False, "Every PC is down."
    if is_late and win is Win.HOLD:
        return True, "They have held for long enough."
    is_boss_reached = win is Win.BOSS and any(each.damage for each in bosses)
    return (False, "Time is up.") if is_late and (win or track) and not is_boss_reached else None
