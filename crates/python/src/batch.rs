use numpy::{AllowTypeChange, PyArray1, PyArray2, PyArrayLike1, PyArrayMethods};
use pyo3::prelude::*;
use quadradomino_bots::seeded_deal;
use quadradomino_rules::{DealError, LegalMove, Position, Rng};

use crate::{
    game::rewards,
    observation, or_random, refused,
    rules::{Rules, Source},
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
    /// Each with the number of its moves.
    games: Vec<(Position, usize)>,
    rng: Rng,
}

impl Batch {
    fn deal(&mut self) -> Result<(Position, usize), DealError> {
        let rules = &self.rules.compiled;
        Ok((Position::new(rules, self.players, &seeded_deal(rules, self.rng.next_u64()).deal)?, 0))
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
            self.games.iter().zip(all.chunks_exact_mut(width)).for_each(|((position, _), row)| fill(position, row));
            all
        });
        PyArray1::from_vec(py, all).reshape([self.games.len(), width])
    }

    fn checked(&self, actions: &[i64]) -> Result<Vec<LegalMove>, String> {
        if actions.len() != self.games.len() {
            return Err(format!("give one action for each of the {} games, not {}", self.games.len(), actions.len()));
        }
        let check = |position: &Position, action| {
            position
                .check(&self.rules.compiled, self.rules.actions().written(action)?)
                .map_err(|refusal| refusal.to_string())
        };
        let games = self.games.iter().zip(actions).enumerate();
        games
            .map(|(index, ((position, _), &action))| {
                check(position, action).map_err(|why| format!("game {index}: {why}"))
            })
            .collect()
    }

    fn advance(&mut self, actions: &[i64]) -> Result<(Vec<f32>, Vec<bool>), String> {
        let (mut earned, mut ended) = (Vec::new(), Vec::new());
        for (index, legal) in self.checked(actions)?.into_iter().enumerate() {
            let (position, moves) = &mut self.games[index];
            position.play(&self.rules.compiled, legal);
            *moves += 1;
            earned.extend(rewards(&self.rules.compiled, position));
            ended.push(position.outcome(&self.rules.compiled).is_some() || *moves >= self.max_moves);
            if ended[index] {
                self.games[index] = self.playable().map_err(|error| error.to_string())?;
            }
        }
        Ok((earned, ended))
    }

    /// Now and then a deal is over before its first move.
    fn playable(&mut self) -> Result<(Position, usize), DealError> {
        const TRIES: usize = 100;
        let mut game = self.deal()?;
        for _ in 0..TRIES {
            if game.0.outcome(&self.rules.compiled).is_some() {
                game = self.deal()?;
            }
        }
        Ok(game)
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
        let mut batch = Self { rules, players, max_moves, games: Vec::new(), rng: Rng::new(or_random(seed)) };
        batch.games = (0..size).map(|_| batch.playable()).collect::<Result<_, _>>().map_err(refused)?;
        Ok(batch)
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn seats<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        PyArray1::from_iter(py, self.games.iter().map(|(position, _)| position.seat().number() as i64))
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Rows<'py, i8>> {
        let observe = |position: &Position, row: &mut [i8]| {
            observation::write(&self.rules.compiled, position, position.seat(), row)
        };
        self.rows(py, observation::size(self.players), observe)
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Rows<'py, i8>> {
        let (actions, rules) = (self.rules.actions(), &self.rules.compiled);
        self.rows(py, actions.moves.len(), |position, row| {
            actions.for_each_legal(rules, position, |action| row[action as usize] = 1)
        })
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Column<'py, i64> {
        let (Self { rules, games, rng, .. }, mut legal) = (self, Vec::new());
        let choose = |(position, _): &(Position, usize)| {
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
