"""Wartable prepares, runs and forecasts the mass battles of a tabletop role-playing game."""

from wartable import registry  # noqa: F401 - it enters the systems in the catalog
from wartable.api import Battle, check, odds, resume, start
from wartable.core.errors import Refusal, ScenarioError

__all__ = ["Battle", "Refusal", "ScenarioError", "check", "odds", "resume", "start"]
