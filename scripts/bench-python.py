#!/usr/bin/env python3
"""Sets the Python package beside pyspiel's breakthrough and PettingZoo's connect four, on one thread, in one run.

Needs the package, and `pip install open_spiel pygame`. Every loop lists the legal moves and plays one at random.
"""

import random
import time
from collections.abc import Callable
from typing import Any

import pyspiel
import quadradomino
from pettingzoo.classic import connect_four_v3

ROUNDS, SECONDS = 5, 0.6
RULES, BREAKTHROUGH = quadradomino.Rules("14"), pyspiel.load_game("breakthrough")
BATCH = quadradomino.Batch(RULES, 1024, seed=1)
choice = random.Random(1).choice


def our_game() -> int:
    game, steps = quadradomino.Game(RULES), 0
    while not game.is_over:
        game.apply_action(choice(game.legal_actions()))
        steps += 1
    return steps


def pyspiel_game() -> int:
    state, steps = BREAKTHROUGH.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))
        steps += 1
    return steps


def episodes_of(env: Any) -> Callable[[], int]:
    def episode() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            env.step(None if terminated or truncated else choice(observation["action_mask"].view(bool).nonzero()[0]))
            steps += 1
        return steps

    return episode


def batch_step() -> int:
    BATCH.observations()
    BATCH.action_masks()
    BATCH.step(BATCH.random_actions())
    return len(BATCH)


def steps_a_second(work: Callable[[], int]) -> float:
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        steps += work()
    return steps / (time.perf_counter() - began)


def main() -> None:
    loops = {
        "Game 14": our_game,
        "pyspiel's breakthrough": pyspiel_game,
        'env("14")': episodes_of(quadradomino.env(RULES)),
        "connect_four_v3.env()": episodes_of(connect_four_v3.env()),
        "a batch of 1,024, with observations and masks": batch_step,
    }
    # The loops take turns and each keeps its best, so that noise falls on all alike.
    rounds = [[steps_a_second(work) for work in loops.values()] for _ in range(ROUNDS)]
    best = [max(speeds) for speeds in zip(*rounds, strict=True)]
    for name, speed in zip(loops, best, strict=True):
        print(f"{name:48}{speed:12,.0f} steps a second")
    print(f"Against pyspiel: {best[0] / best[1]:.2f} times. Against PettingZoo: {best[2] / best[3]:.2f} times.")


if __name__ == "__main__":
    main()
