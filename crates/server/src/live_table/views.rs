//! The views of one moment at a table, as JSON that is made once and shared by all who get it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::extract::ws::Utf8Bytes;
use quadradomino_rules::Seats;
use quadradomino_table::{Moment, Table, View};

use super::json;
use crate::{App, lock, refusal::Fault, secret::Key, time};

pub(crate) type ViewJson = Utf8Bytes;

#[derive(Clone)]
pub(crate) struct Views(Arc<Shared>);

/// Which private view, if any, and how many moves are left out, if any may be.
type Form = (Option<usize>, Option<usize>);

struct Shared {
    table: Arc<Table>,
    public: View,
    /// While hands are hidden, a view for each key, that of the seat to move first.
    private: Vec<(String, View)>,
    written: Mutex<HashMap<Form, ViewJson>>,
}

/// With `since`, the view leaves out the moves that the view of that version had.
pub(crate) fn view_json(table: &Table, seats: Seats, now: Moment, since: Option<usize>) -> ViewJson {
    let known = since.map(|version| table.moves_known_at(version));
    json(&table.with_moves(table.view_without_moves(seats, now), known)).into()
}

impl Views {
    pub(super) fn of(table: &Arc<Table>, present: Seats) -> Self {
        let view = |seats| table.view_without_moves(seats, Moment::at(time::now()).with_present(present));
        let keys = if table.hides_hands() { table.keys_by_turn() } else { Vec::new() };
        let private = keys.into_iter().map(|key| (key.to_owned(), view(table.seats_of(key)))).collect();
        Self(Arc::new(Shared { table: table.clone(), public: view(Seats::EMPTY), private, written: Mutex::default() }))
    }

    pub(crate) fn version(&self) -> usize {
        self.0.table.version()
    }

    /// Which of the private views is for whoever has shown these keys.
    pub(crate) fn private_for(&self, keys: &[Key]) -> Option<usize> {
        self.0.private.iter().position(|(owner, _)| keys.iter().any(|key| key.as_str() == owner))
    }

    /// The view for whoever has shown these keys, with `since` as in [`view_json`].
    pub(crate) async fn seen_with(&self, app: &App, keys: &[Key], since: Option<usize>) -> Result<ViewJson, Fault> {
        let shared = self.0.clone();
        let own = self.private_for(keys);
        let known = since.map(|version| shared.table.moves_known_at(version));
        if let Some(written) = lock(&shared.written).get(&(own, known)) {
            return Ok(written.clone());
        }
        let write = move |table: &Arc<Table>| {
            let view = own.map_or(&shared.public, |index| &shared.private[index].1);
            let written: ViewJson = json(&table.with_moves(view.clone(), known)).into();
            lock(&shared.written).entry((own, known)).or_insert(written).clone()
        };
        app.work_on(&self.0.table, write).await
    }
}
