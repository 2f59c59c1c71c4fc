//! A table as a game record.

use quadradomino_rules::{MatchRecord, Record};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::json;

use crate::{
    Table, TableError,
    chair::{Chair, tidy_name},
    ending::Exits,
    occupant::Occupant,
    participant::Participant,
};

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

impl Table {
    pub(crate) fn is_record_secret(&self) -> bool {
        let rules = self.game.rules();
        let is_replayed = self.is_pair() && !self.is_over();
        let has_secrets = self.game.position().has_secrets() || rules.has_secret_hands();
        !rules.is_patience() && if is_replayed { rules.has_secrets() } else { has_secrets && !self.is_deal_over() }
    }

    /// The game's record, unless that would give away a secret of a game for several seats.
    pub fn record(&self) -> Result<Record, TableError> {
        if self.is_record_secret() {
            return Err(TableError::RecordIsSecret);
        }
        let mut record = Record::from(&self.game);
        let names: Vec<&str> = self.chairs.iter().map(|chair| chair.name.as_str()).collect();
        record.other.insert("names".into(), json!(names));
        record.other.insert("participants".into(), self.chairs.iter().map(|chair| json!(chair.participant)).collect());
        if self.chairs.iter().any(Chair::is_computer) {
            let occupant = |chair: &Chair| chair.back_in().bot.map_or(Occupant::Open, Occupant::Bot).to_string();
            record.other.insert("seats".into(), self.chairs.iter().map(occupant).collect());
        }
        record.other.insert("result".into(), json!(self.ending().map(|ending| ending.result)));
        record.other.extend(self.series.iter().map(|series| ("match".into(), json!(*series.record))));
        if !self.exits.is_empty() {
            record.other.insert("exits".into(), json!(Exits { computers: self.computers(), ..self.exits.clone() }));
        }
        Ok(record)
    }
}
