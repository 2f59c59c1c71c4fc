//! The views of one moment at a table, as JSON that is made once and shared by all who get it.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use quadradomino_rules::Seats;
use quadradomino_table::{Moment, Table};

use super::json;
use crate::secret::Key;

pub(crate) type ViewJson = Utf8Bytes;

#[derive(Clone)]
pub(crate) struct Views {
    public: ViewJson,
    /// While hands are hidden, a view for each key, that of the seat to move first.
    private: Option<Arc<[(String, ViewJson)]>>,
}

pub(crate) fn view_json(table: &Table, seats: Seats, now: Moment) -> ViewJson {
    json(&table.view_for(seats, now)).into()
}

impl Views {
    pub(super) fn of(table: &Table, now: Moment) -> Self {
        let own = |key: &str| (key.to_owned(), view_json(table, table.seats_of(key), now));
        let private = table.hides_hands().then(|| table.keys_by_turn().into_iter().map(own).collect());
        Self { public: view_json(table, Seats::EMPTY, now), private }
    }

    /// The view for whoever has shown these keys.
    pub(crate) fn seen_with(&self, keys: &[Key]) -> ViewJson {
        let own = self
            .private
            .iter()
            .flat_map(|all| all.iter())
            .find(|(owner, _)| keys.iter().any(|key| key.as_str() == owner));
        own.map_or(&self.public, |(_, view)| view).clone()
    }
}
