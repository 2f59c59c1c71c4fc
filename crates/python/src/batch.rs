use numpy::{AllowTypeChange, PyArray1, PyArray2, PyArrayLike1, PyArrayMethods};
use pyo3::prelude::*;
use quadradomino_bots::seeded_deal;
use quadradomino_rules::{DealError, Move, Position, Rng, Signal};
use serde_json::json;

use crate::{
    game::rewards,
    observation, or_random, refused,
    rules::{Rules, Source},
    to_python,
};

const MOST_GAMES: usize = 100_000;

type Rows<'py, T> = Bound<'py, PyArray2<T>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "quadradomino")]
pub struct Batch {
    #[pyo3(get)]
    rules: Rules,
    #[pyo3(get)]
    players: usize,
    max_moves: usize,
    games: Vec<Episode>,
    /// Which games the last step cut short.
    truncated: Vec<bool>,
    /// All that is random from now on follows from this.
    seed: u64,
}

/// One game, with the seed and the actions from which it can be made again.
struct Episode {
    position: Position,
    seed: u64,
    actions: Vec<i64>,
}

/// A batch as plain data: its seed, each game's seed and actions, and which were last cut short.
type Pickled = (u64, Vec<(u64, Vec<i64>)>, Vec<bool>);

impl Batch {
    fn rng(&mut self) -> Rng {
        let mut rng = Rng::new(self.seed);
        self.seed = rng.next_u64();
        rng
    }

    fn deal(&self, seed: u64) -> Result<Episode, DealError> {
        let rules = &self.rules.compiled;
        let position = Position::new(rules, self.players, &seeded_deal(rules, seed, Signal::NONE).deal)?;
        Ok(Episode { position, seed, actions: Vec::new() })
    }

    /// A row for each game, filled without the interpreter's lock.
    fn rows<'py>(
        &self,
        py: Python<'py>,
        width: usize,
        fill: impl Fn(&Position, &mut [i8]) + Sync,
    ) -> PyResult<Rows<'py, i8>> {
        let all = py.detach(|| {
            let mut all = vec![0; self.games.len() * width];
            self.games.iter().zip(all.chunks_exact_mut(width)).for_each(|(game, row)| fill(&game.position, row));
            all
        });
        PyArray1::from_vec(py, all).reshape([self.games.len(), width])
    }

    fn moves_of(&self, actions: &[i64]) -> Result<Vec<Move>, String> {
        if actions.len() != self.games.len() {
            return Err(format!("give one action for each of the {} games, not {}", self.games.len(), actions.len()));
        }
        let written =
            |(index, &action)| self.rules.actions().written(action).map_err(|why| format!("game {index}: {why}"));
        actions.iter().enumerate().map(written).collect()
    }

    fn advance(&mut self, actions: &[i64]) -> Result<(Vec<f32>, Vec<bool>), String> {
        let rules = self.rules.compiled.clone();
        let mut earned = Vec::new();
        let mut ended = Vec::new();
        for (index, written) in self.moves_of(actions)?.into_iter().enumerate() {
            let game = &mut self.games[index];
            let mover = game.position.seat();
            let is_legal = game.position.try_play(&rules, written).is_ok();
            game.actions.push(actions[index]);
            if is_legal {
                earned.extend(rewards(&rules, &game.position));
            } else {
                earned.extend(game.position.seats().into_iter().map(|seat| if seat == mover { -1.0 } else { 0.0 }));
            }
            let is_terminated = !is_legal || game.position.outcome(&rules).is_some();
            self.truncated[index] = !is_terminated && game.actions.len() >= self.max_moves;
            ended.push(is_terminated || self.truncated[index]);
            if ended[index] {
                self.games[index] = self.playable().map_err(|error| error.to_string())?;
            }
        }
        Ok((earned, ended))
    }

    /// Now and then a deal is over before its first move.
    fn playable(&mut self) -> Result<Episode, DealError> {
        const TRIES: usize = 100;
        let mut seeds = self.rng();
        let mut game = self.deal(seeds.next_u64())?;
        for _ in 0..TRIES {
            if game.position.outcome(&self.rules.compiled).is_some() {
                game = self.deal(seeds.next_u64())?;
            }
        }
        Ok(game)
    }

    fn replayed(&self, seed: u64, actions: Vec<i64>) -> PyResult<Episode> {
        let mut position = self.deal(seed).map_err(refused)?.position;
        for &action in &actions {
            let written = self.rules.actions().written(action).map_err(refused)?;
            position.try_play(&self.rules.compiled, written).map_err(refused)?;
        }
        Ok(Episode { position, seed, actions })
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (rules, size, *, players=None, seed=None, max_moves=1000))]
    fn new(rules: Source, size: usize, players: Option<usize>, seed: Option<u64>, max_moves: usize) -> PyResult<Self> {
        if !(1..=MOST_GAMES).contains(&size) {
            return Err(refused(format!("a batch has from 1 to {MOST_GAMES} games")));
        }
        let rules = rules.load()?;
        let players = players.unwrap_or(rules.compiled.fewest_seats());
        let mut batch =
            Self { rules, players, max_moves, games: Vec::new(), truncated: vec![false; size], seed: or_random(seed) };
        batch.games = (0..size).map(|_| batch.playable()).collect::<Result<_, _>>().map_err(refused)?;
        Ok(batch)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((Rules, usize), Bound<'py, PyAny>)> {
        let options = to_python(py, &json!({"players": self.players, "max_moves": self.max_moves}))?;
        Ok(((self.rules.clone(), 1), options))
    }

    fn __getstate__(&self) -> Pickled {
        (self.seed, self.games.iter().map(|game| (game.seed, game.actions.clone())).collect(), self.truncated.clone())
    }

    fn __setstate__(&mut self, state: Pickled) -> PyResult<()> {
        let (seed, games, mut truncated) = state;
        truncated.resize(games.len(), false);
        self.games = games.into_iter().map(|(seed, actions)| self.replayed(seed, actions)).collect::<PyResult<_>>()?;
        self.seed = seed;
        self.truncated = truncated;
        Ok(())
    }

    fn truncated<'py>(&self, py: Python<'py>) -> Column<'py, bool> {
        PyArray1::from_slice(py, &self.truncated)
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn seats<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        PyArray1::from_iter(py, self.games.iter().map(|game| game.position.seat().number() as i64))
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Rows<'py, i8>> {
        let observe = |position: &Position, row: &mut [i8]| {
            observation::write(&self.rules.compiled, position, position.seat(), row)
        };
        self.rows(py, observation::size(&self.rules.compiled, self.players), observe)
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Rows<'py, i8>> {
        let actions = self.rules.actions();
        let rules = &self.rules.compiled;
        self.rows(py, actions.moves.len(), |position, row| {
            actions.for_each_legal(rules, position, |action| row[action as usize] = 1)
        })
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Column<'py, i64> {
        let mut rng = self.rng();
        let mut legal = Vec::new();
        let Self { rules, games, .. } = self;
        let choose = |Episode { position, .. }: &Episode| {
            legal.clear();
            rules.actions().for_each_legal(&rules.compiled, position, |action| legal.push(action));
            legal.get(rng.below(legal.len().max(1))).map_or(0, |&action| action.into())
        };
        PyArray1::from_vec(py, py.detach(|| games.iter().map(choose).collect()))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyArrayLike1<'py, i64, AllowTypeChange>,
    ) -> PyResult<(Rows<'py, f32>, Column<'py, bool>)> {
        let actions = actions.as_array().to_vec();
        let (earned, ended) = py.detach(|| self.advance(&actions)).map_err(refused)?;
        Ok((PyArray1::from_vec(py, earned).reshape([ended.len(), self.players])?, PyArray1::from_vec(py, ended)))
    }
}
