//! A table as a game record.

use quadradomino_rules::{MatchRecord, Record};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{chair::tidy_name, ending::Exits, occupant::Occupant, participant::Participant};

/// What a table adds to a record, and reads back. Another program may use these fields otherwise, which is no error.
#[derive(Default)]
pub(crate) struct Extras {
    pub names: Vec<String>,
    pub participants: Vec<Participant>,
    pub seats: Vec<Occupant>,
    pub exits: Exits,
    pub match_record: Option<MatchRecord>,
}

impl Extras {
    pub fn of(record: &Record) -> Self {
        fn field<T: DeserializeOwned + Default>(record: &Record, name: &str) -> T {
            record.other.get(name).and_then(|value| Deserialize::deserialize(value).ok()).unwrap_or_default()
        }
        let names: Vec<String> = field(record, "names");
        Self {
            names: names.iter().map(|name| tidy_name(name).unwrap_or_default()).collect(),
            participants: field(record, "participants"),
            seats: field(record, "seats"),
            exits: field(record, "exits"),
            match_record: None,
        }
    }
}
