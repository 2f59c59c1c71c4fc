//! The analysis board.

use quadradomino_puzzles::{Variation, analyse};
use quadradomino_rules::{Game, Move, Record, Rng, Signal};
use serde::Deserialize;
use serde_json::json;

use crate::{Context, JobError, job::Job};

/// The last round of the page's deepening, which takes a few seconds.
const MOST_NODES: u64 = 6_000_000;

/// The game of a record, with more moves played.
pub(crate) fn replayed(record: &str, moves: &[Move], signal: Signal) -> Result<Game, JobError> {
    let record = Record::parse(record)?;
    check_length(record.moves.len())?;
    played_on(record.replay_heeding(signal)?, moves, signal)
}

pub(crate) fn played_on(mut game: Game, moves: &[Move], signal: Signal) -> Result<Game, JobError> {
    check_length(game.moves().len() + moves.len())?;
    for &written in moves {
        signal.check()?;
        game.play(written)?;
    }
    Ok(game)
}

pub(crate) fn check_length(moves: usize) -> Result<(), JobError> {
    if moves > Game::MOST_MOVES {
        return Err(JobError::bad_input(format!("a game has at most {} moves", Game::MOST_MOVES)));
    }
    Ok(())
}

/// The game's record, in which the tiles that nobody has seen are dealt afresh.
pub(crate) fn without_secrets(game: &Game) -> Record {
    let mut record = Record::from(game);
    record.deal = game.redealt(&mut Rng::new(0));
    record
}

/// The text of a record of the table's game that holds no secret: the tiles that nobody has seen are dealt afresh.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct StudyJob {}

impl Job for StudyJob {
    type Output = String;
    const HEAVY: bool = false;

    fn run(self, context: &Context) -> Result<String, JobError> {
        Ok(json!(without_secrets(context.game()?)).to_string())
    }
}

/// The computer's best moves where a record, and some more moves, lead.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AnalysisJob {
    record: String,
    moves: Vec<Move>,
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    nodes: u64,
}

impl Job for AnalysisJob {
    type Output = Vec<Variation>;
    const HEAVY: bool = true;

    fn run(self, context: &Context) -> Result<Vec<Variation>, JobError> {
        Ok(analyse(&replayed(&self.record, &self.moves, context.signal)?, self.nodes.min(MOST_NODES), context.signal))
    }
}
