from wartable.chronicle.common import common_passages as interludes
from wartable.chronicle.common import pc_actions, without_the_party

__all__ = ["interludes", "pc_actions", "without_the_party"]
