"""Quadradomino's referee, bots and solver, for any ruleset.

>>> game = Game("14", seed=7)
>>> game.play("B2-B4")
>>> game.play(Bot(3).choose(game))
>>> game.seat
1
"""

from typing import TYPE_CHECKING

from ._native import Batch, Bot, Game, Rules

if TYPE_CHECKING:
    from os import PathLike

    from .environment import Environment

__all__ = ["Batch", "Bot", "Game", "Rules", "env"]


def env(
    rules: "str | PathLike[str] | Rules",
    *,
    players: int | None = None,
    max_moves: int = 1000,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo AEC environment. A game is truncated after `max_moves`, since a patience may never end."""
    # PettingZoo is slow to import, and a bot in a match has to start quickly.
    from .environment import Environment

    return Environment(Rules(rules), players, max_moves, render_mode)
