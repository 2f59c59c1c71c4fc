"""Any ruleset as a PettingZoo AEC environment."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._native import Game, Rules

Observation = dict[str, NDArray[np.int8]]


class Environment(AECEnv[str, Any, Any]):
    """The agents are `seat_1`, `seat_2` and so on. `game` is the present game, secrets and all."""

    metadata = {"name": "quadradomino_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules, players: int | None, max_moves: int, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError('the one render mode is "ansi"; for a picture, use game.svg()')
        self.game = Game(rules, players=players)
        self.rules, self.max_moves, self.render_mode = rules, max_moves, render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(1, self.game.players + 1)]
        self.action_spaces = {agent: spaces.Discrete(rules.action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, 1)}
        # None until a seed is given, so that forked workers do not share one stream of deals.
        self._seeds: random.Random | None = None
        self.reset()

    def _new_observation_space(self) -> spaces.Dict:
        features = spaces.Box(0, 127, (self.rules.observation_size(self.game.players),), np.int8)
        return spaces.Dict(observation=features, action_mask=spaces.Box(0, 1, (self.rules.action_count,), np.int8))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed names the same deal as everywhere else, and decides the deals of later resets."""
        if seed is not None:
            self._seeds = random.Random(int(seed))
        elif self._seeds is not None:
            seed = self._seeds.getrandbits(63)
        self.game = Game(self.rules, players=self.game.players, seed=seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._moves = 0
        self._pass_turn()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        return {"observation": self.game.observation(seat), "action_mask": self.game.action_mask(seat)}

    def step(self, action: int | None) -> None:
        """As in PettingZoo's classic games, an illegal action ends the game with -1 for its agent and 0 for others."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} is to move, so it needs an action")
        else:
            self._play(self.rules.move_of(action))

    def _play(self, move: str) -> None:
        try:
            self.game.play(move)
        except ValueError as refusal:
            self.infos[self.agent_selection]["illegal"] = str(refusal)
            self._terminate([-1.0 if agent == self.agent_selection else 0.0 for agent in self.agents])
        else:
            self._moves += 1
            self._pass_turn()

    def _terminate(self, rewards: list[float]) -> None:
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, True)

    def _pass_turn(self) -> None:
        seat = self.game.seat
        if seat is None:
            self._terminate(self.game.rewards())
        elif self._moves >= self.max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[seat - 1]

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        state = self.game.state()
        board = state["board"]
        for cell in state.get("crowned", []):
            board[cell] += "*"
        for cell, seat in state.get("claimed", {}).items():
            board[cell] += str(seat)
        ranks = ([board.get(f"{file}{rank}", ".") for file in "ABCDEFGH"] for rank in range(9, -1, -1))
        width = max(7, *(len(spot) + 1 for spot in [".", *board.values()]))
        return "\n".join("".join(f"{spot:^{width}}" for spot in rank) for rank in ranks)

    def close(self) -> None:
        """There is nothing to release."""

    def _repr_svg_(self) -> str:
        return self.game.svg()
