import pickle
import random
from pathlib import Path

import pytest
import quadradomino
from pettingzoo.test import api_test, seed_test
from quadradomino import Game, Rules

EXAMPLES = sorted((Path(__file__).parents[2] / "examples/rules").glob("*.toml"))
every_ruleset = pytest.mark.parametrize("source", [*Rules.names(), *EXAMPLES], ids=lambda source: Path(source).name)


def test_no_ruleset_is_left_out():
    assert len(Rules.names()) == 57 and len(EXAMPLES) >= 19


@every_ruleset
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoo_accepts_it(source):
    api_test(quadradomino.env(source, max_moves=300, render_mode="ansi"), num_cycles=400)
    seed_test(lambda: quadradomino.env(source), num_cycles=100)


@every_ruleset
def test_every_legal_move_has_its_action(source):
    rules, rng = Rules(source), random.Random(1)
    for players in rules.players:
        game = Game(rules, players=players, seed=players)
        while not game.is_over and len(game.moves) < 200:
            actions = game.legal_actions()
            assert [rules.move_of(action) for action in actions] == game.legal_moves()
            assert game.action_mask().nonzero()[0].tolist() == sorted(actions)
            game.apply_action(rng.choice(actions))


def test_each_agent_is_told_its_reward_and_a_patience_is_cut_short():
    for name, totals, is_cut_short in [("14", {1, -1}, False), ("21", {0}, True)]:
        env, rewards = quadradomino.env(name, max_moves=500), set()
        env.reset(seed=1)
        for agent in env.agent_iter():
            observation, reward, terminated, truncated, _ = env.last()
            if terminated or truncated:
                assert truncated == is_cut_short and reward == env.game.rewards()[int(agent[-1]) - 1]
                rewards.add(reward)
            env.step(None if terminated or truncated else observation["action_mask"].nonzero()[0][-1])
        assert rewards == totals


def test_an_illegal_action_loses_and_a_copy_plays_on():
    env = quadradomino.env("14")
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    env.step(env.rules.action_of("pass"))
    assert (env.rewards, env.terminations) == ({"seat_1": -1, "seat_2": 0}, {"seat_1": True, "seat_2": True})
    assert "illegal" in env.infos["seat_1"]
    twin.step(twin.game.legal_actions()[0])
    assert twin.agent_selection == "seat_2"
