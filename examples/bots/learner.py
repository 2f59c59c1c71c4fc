"""Learns Game 14 from the results of its own games, with NumPy alone, and then plays in a match.

    python3 learner.py train weights.npy 60
    quadradomino match "cmd:python3 learner.py play weights.npy" 1 14 --deals 100 --ms 200

It learns what each tile is worth on each cell, and plays by looking at every reply to every move.
"""

import json
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray
from quadradomino import Game, Rules

Vector = NDArray[np.float64]
RULES = Rules("14")
WORKERS, ROUNDS, EXPLORATION, LEARNING_RATE = 2, 40, 0.1, 0.05


def features(game: Game, seat: int) -> NDArray[np.int8]:
    """The seat's own and enemy tiles, on a board turned so that it plays upward, and whether it is to move."""
    owners = game.observation(seat)[: 80 * 14].reshape(80, 14)[:, 2:4]
    return np.append(owners[::-1] if seat == 2 else owners, np.int8(1 if game.seat == seat else -1))


def value(weights: Vector, game: Game, seat: int) -> float:
    return game.rewards()[seat - 1] if game.is_over else float(np.tanh(features(game, seat) @ weights))


def successors(game: Game) -> list[Game]:
    games = [(game.clone(), action) for action in game.legal_actions()]
    for after, action in games:
        after.apply_action(action)
    return [after for after, _ in games]


def practise(weights: Vector, seconds: float) -> Vector:
    """Plays itself, and moves each position's value toward that of its best successor (Q-learning)."""
    end, rng = time.monotonic() + seconds, random.Random()
    while time.monotonic() < end:
        game = Game(RULES)
        while seat := game.seat:
            options = [(value(weights, after, seat), after) for after in successors(game)]
            target, best = max(options, key=lambda option: option[0])
            for viewer, sign in [(seat, 1), (3 - seat, -1)]:
                seen = features(game, viewer)
                weights += LEARNING_RATE * (sign * target - value(weights, game, viewer)) * seen / np.abs(seen).sum()
            game = rng.choice(options)[1] if rng.random() < EXPLORATION else best
    return weights


def train(file: str, seconds: float) -> None:
    weights = np.zeros(80 * 2 + 1)
    with ProcessPoolExecutor(WORKERS) as pool:
        for _ in range(ROUNDS):
            weights = np.mean(list(pool.map(practise, [weights] * WORKERS, [seconds / ROUNDS] * WORKERS)), axis=0)
    np.save(file, weights)


def choose(weights: Vector, game: Game, seat: int) -> str:
    def worst_case(after: Game) -> float:
        return min(value(weights, reply, seat) for reply in successors(after) or [after])

    return max(successors(game), key=worst_case).moves[-1]


def play(file: str) -> None:
    weights = np.load(file)
    # Where nothing is hidden, a request is also a record of the game.
    for line in sys.stdin:
        print(json.dumps({"move": choose(weights, Game.from_record(line), json.loads(line)["seat"])}), flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["train", file, seconds]:
            train(file, float(seconds))
        case ["play", file]:
            play(file)
        case _:
            sys.exit(__doc__)
