use serde::{Deserialize, Serialize};

use crate::{
    Deal, DealError, Game, Move, NameError, NotationError, Refusal, Rules, RulesError, Signal, Stopped, pasted,
    quoting::excerpt,
};

/// A game as it is saved and exchanged: its rules, its whole deal and its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a game record: an object with `game`, `deal` and `moves`")]
#[non_exhaustive]
pub struct Record {
    /// The version of this format. None means 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<u64>,
    /// The version of the referee that the game was played under. The first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub referee: Option<u64>,
    /// The name of a built-in ruleset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The text of a ruleset file, in place of `game`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// The number of seats; if missing, the fewest that the ruleset allows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// The deal, secrets included.
    pub deal: Deal,
    /// The moves as they were written, so that a bad one can be reported by its number.
    pub moves: Vec<String>,
    /// Any other fields, such as names and a date, which are kept as they are.
    #[serde(flatten)]
    pub other: serde_json::Map<String, serde_json::Value>,
}

pub(crate) const FORMAT: u64 = 1;
const REFEREE: u64 = 2;

/// Why a move could not be played: its text names no move, or the move is not legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each wraps the error that it is named for")]
pub enum MoveError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refusal(#[from] Refusal),
}

/// Why a record, or a request for a game in the same terms, was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum RecordError {
    #[error("the record is longer than {limit} bytes")]
    RecordTooLong { limit: usize },
    #[error("this is not a game record: {detail}")]
    NotARecord { detail: String },
    #[error("the record is cut short: it breaks off in line {line}")]
    RecordCutShort { line: usize },
    #[error("the record has no `{field}`")]
    RecordLacks { field: &'static str },
    #[error("the record cannot be read in line {line}, at `{near}`: {detail}")]
    RecordUnreadable { line: usize, near: String, detail: String },
    #[error("this program reads records of format 1, not {format}")]
    UnknownRecordFormat { format: u64 },
    #[error("give either `game` or `rules`")]
    GameOrRules,
    #[error("move {number} ({text}): {cause}")]
    BadMove { number: usize, text: String, cause: MoveError },
    #[error("in `rules`, {cause}")]
    BadRules { line: usize, cause: RulesError },
    #[error("in deal {number}, {cause}")]
    BadDeal { number: usize, cause: Box<RecordError> },
    #[error("the match is over after deal {number}, but the record goes on")]
    MatchOver { number: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Name(#[from] NameError),
    #[error(transparent)]
    #[serde(untagged)]
    Deal(#[from] DealError),
    #[error(transparent)]
    #[serde(untagged)]
    Stopped(#[from] Stopped),
}

#[doc(hidden)]
impl Rules {
    /// The ruleset that a record or a request gives, either by a built-in name or as the text of a file.
    pub fn named_or_written(game: Option<&str>, text: Option<&str>) -> Result<Self, RecordError> {
        match (game, text) {
            (Some(name), None) => Ok(Self::named(name)?),
            (None, Some(text)) => Self::parse(text).map_err(|cause| RecordError::BadRules { line: cause.line, cause }),
            _ => Err(RecordError::GameOrRules),
        }
    }
}

impl Record {
    /// The longest record that is read, in bytes.
    pub const MAX_TEXT: usize = 4 * 1024 * 1024;

    /// Reads a record's JSON, as saved or as pasted from a chat. Its moves are checked by [`Record::replay`].
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_TEXT {
            return Err(RecordError::RecordTooLong { limit: Self::MAX_TEXT });
        }
        pasted::read(text)
    }

    /// Reads each record of a text that may have several, as a file that `match --records` wrote does.
    pub fn parse_all(text: &str) -> Vec<Result<Self, RecordError>> {
        pasted::split(text).into_iter().map(Self::parse).collect()
    }

    /// Plays the record through, checking every move.
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.replay_heeding(Signal::NONE)
    }

    /// As [`Record::replay`], for a host that may pause or stop it. A stranger's record can take minutes to check.
    #[doc(hidden)]
    pub fn replay_heeding(&self, signal: Signal) -> Result<Game, RecordError> {
        if let Some(format) = self.format.filter(|&format| format != FORMAT) {
            return Err(RecordError::UnknownRecordFormat { format });
        }
        let rules = Rules::named_or_written(self.game.as_deref(), self.rules.as_deref())?;
        let players = self.players.unwrap_or(rules.fewest_seats());
        Game::new(rules, players, self.deal.clone())?
            .recorded_with(self.format, self.referee)
            .after_written(&self.moves, signal)
    }
}

#[doc(hidden)]
impl Game {
    /// The same game, about to get the moves of a record with these fields. Every release has written `format`, so
    /// a list of moves without it is a program's or a person's own, and gets today's referee.
    #[must_use]
    pub fn recorded_with(self, format: Option<u64>, referee: Option<u64>) -> Self {
        if format.is_some() && referee.is_none() { self.maybe_from_first_release() } else { self }
    }

    /// The game after these moves, written as in a record. A bad one is refused by its number.
    pub fn after_written(mut self, moves: &[String], signal: Signal) -> Result<Self, RecordError> {
        for (index, text) in moves.iter().enumerate() {
            signal.check()?;
            let played =
                text.parse::<Move>().map_err(MoveError::from).and_then(|written| Ok(self.play_stored(written)?));
            played.map_err(|cause| RecordError::BadMove { number: index + 1, text: excerpt(text), cause })?;
        }
        Ok(self)
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let rules = game.rules();
        Self {
            format: Some(FORMAT),
            referee: game.overlooked_ending().is_none().then_some(REFEREE),
            game: rules.name().map(str::to_owned),
            rules: rules.name().is_none().then(|| rules.text().to_owned()),
            players: Some(game.players()),
            deal: game.deal().clone(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            other: serde_json::Map::new(),
        }
    }
}
