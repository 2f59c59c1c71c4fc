#!/usr/bin/env python3
"""Sets the referee's random playouts beside OpenSpiel's C++ ones for breakthrough, on one thread, in one run.

Usage: scripts/bench-referee.py [PROGRAM]     Needs `pip install open_spiel` and `cargo build --release`.
"""

import json
import random
import subprocess
import sys
import time

import pyspiel

GAME = pyspiel.load_game("breakthrough")
PLAYOUTS = 10_000


def moves_in_a_random_game(rng: random.Random) -> int:
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return len(state.history())


def peer_playouts_per_second() -> float:
    """One simulation of MCTS is all rollouts, which run in C++ with no call back into Python."""
    rollouts = pyspiel.RandomRolloutEvaluator(PLAYOUTS, 0)
    search = pyspiel.MCTSBot(GAME, rollouts, 2.0, 1, 100, False, 0, False)
    began = time.perf_counter()
    search.mcts_search(GAME.new_initial_state())
    return PLAYOUTS / (time.perf_counter() - began)


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "target/release/quadradomino"
    rng = random.Random(1)
    length = sum(moves_in_a_random_game(rng) for _ in range(500)) / 500
    # The peer runs before and after, and keeps its best, so that a drift in the machine's speed counts against us.
    peer = [peer_playouts_per_second() for _ in range(3)]
    report = json.loads(subprocess.run([program, "bench", "--json"], check=True, stdout=subprocess.PIPE).stdout)
    peer_rate = length * max(peer + [peer_playouts_per_second() for _ in range(3)])

    rates = {entry["game"]: entry["moves_per_second"] for entry in report["rulesets"]}
    slowest = min(rates, key=rates.__getitem__)
    print("| measure | million moves a second | against OpenSpiel |\n|---|---|---|")
    for measure, rate in [
        ("OpenSpiel's breakthrough", peer_rate),
        ("Game 14", rates["14"]),
        ("geometric mean of the 57 rulesets", report["mean"]["moves_per_second"]),
        (f"slowest ruleset, {slowest}", rates[slowest]),
    ]:
        print(f"| {measure} | {rate / 1e6:.2f} | {rate / peer_rate:.2f}× |")


if __name__ == "__main__":
    main()
