#!/usr/bin/env python3
"""Sets the referee's random games beside OpenSpiel's C++ ones, on one thread, in one run.

Usage: scripts/bench-referee.py [PROGRAM]     Needs `pip install open_spiel` and `cargo build --release`.
"""

import json
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import pyspiel

EXAMPLES = Path(__file__).parent.parent / "examples" / "rules"
# Our file for each game, and OpenSpiel's name for it.
SAME_GAMES = {
    "tic-tac-toe": "tic_tac_toe",
    "four-in-a-row": "connect_four",
    "breakthrough": "breakthrough",
    "clobber": "clobber",
    "lines-of-action": "lines_of_action",
    "draughts": "checkers",
}
SECONDS_A_ROUND = 0.3
ROUNDS = 3


def peer_games_per_second(name: str) -> float:
    """One simulation of MCTS is all rollouts, which run in C++ with no call back into Python."""
    game = pyspiel.load_game(name)

    def rate(games: int) -> float:
        search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 0), 2.0, 1, 100, False, 0, False)
        began = time.perf_counter()
        search.mcts_search(game.new_initial_state())
        return games / (time.perf_counter() - began)

    games = int(rate(100) * SECONDS_A_ROUND) + 1
    return max(rate(games) for _ in range(ROUNDS))


def mean_length(name: str) -> float:
    game = pyspiel.load_game(name)
    rng = random.Random(1)
    lengths = []
    for _ in range(500):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        lengths.append(len(state.history()))
    return sum(lengths) / len(lengths)


def bench(*arguments: str) -> Any:
    program = sys.argv[1] if len(sys.argv) > 1 else "target/release/quadradomino"
    command = [program, "bench", "--json", *arguments]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    print("| whole random games a second | ours | OpenSpiel | ratio |\n|---|--:|--:|--:|")
    peer = {}
    for file, name in SAME_GAMES.items():
        # The peer runs before and after, and keeps its best, so that a drift in the machine's speed counts against us.
        before = peer_games_per_second(name)
        report = bench(str(EXAMPLES / f"{file}.toml"), "--ms", str(round(1000 * SECONDS_A_ROUND * ROUNDS)))
        ours = report["rulesets"][0]["games_per_second"]
        peer[name] = max(before, peer_games_per_second(name))
        print(f"| {file} | {ours:,} | {peer[name]:,.0f} | {ours / peer[name]:.1f}× |")

    report = bench()
    yardstick = mean_length("breakthrough") * max(peer["breakthrough"], peer_games_per_second("breakthrough"))
    rates = {entry["game"]: entry["moves_per_second"] for entry in report["rulesets"]}
    slowest = min(rates, key=rates.__getitem__)
    print("\n| built-in rulesets | million moves a second | against OpenSpiel's Breakthrough |\n|---|--:|--:|")
    for measure, rate in [
        ("Game 14", rates["14"]),
        ("geometric mean of the 57", report["mean"]["moves_per_second"]),
        (f"the slowest, {slowest}", rates[slowest]),
    ]:
        print(f"| {measure} | {rate / 1e6:.2f} | {rate / yardstick:.1f}× |")


if __name__ == "__main__":
    main()
