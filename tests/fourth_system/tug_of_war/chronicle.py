from tests.fourth_system.tug_of_war.rules import Pulled
from wartable.chronicle.account import Chronicler
from wartable.chronicle.common import common_passages
from wartable.chronicle.story import Chapter, Chronicle, Passage, in_order


def tell(account):
    pulls = [Passage(each.line, each) for each in account.log if isinstance(each.event, Pulled)]
    chapter = Chapter("", "The pull", in_order([*pulls, *common_passages(account.log)]))
    result = f"It was a {account.end.view['rope']}." if pulls else "Nobody has pulled yet."
    return Chronicle(account.system, account.title, account.is_for_gm, result, [chapter])


CHRONICLER = Chronicler(tell)
