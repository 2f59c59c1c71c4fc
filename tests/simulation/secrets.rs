//! Nobody is sent a tile that they may not see, in any seat, in any deal, at any table.

use std::collections::BTreeMap;

use quadradomino_rules::{Seat, Tile, Tiles, vocabulary::Action};
use serde_json::Value;

use crate::{
    model::{Table, deal_key},
    people::PEOPLE,
};

/// Who may know which tiles of a table's present deal. What was once in sight stays known after a takeback.
#[derive(Default)]
pub struct Knowledge {
    public: Tiles,
    private: [Tiles; PEOPLE],
    /// The person who has had each seat's secret hand.
    holders: BTreeMap<Seat, usize>,
}

/// Every tile that is named anywhere in some JSON.
fn tiles_in(said: &Value) -> Tiles {
    let text = said.to_string();
    let names = text.match_indices(['R', 'Y', 'G', 'B']).filter_map(|(at, _)| text.get(at..at + 5));
    names.filter_map(|name| name.parse::<Tile>().ok()).collect()
}

impl Table {
    /// Works out from the deal and the moves what has come into sight.
    pub fn learn(&mut self) {
        let is_secret = self.rules.has_secret_hands();
        let hides_hands = is_secret && self.view["result"].is_null();
        let holders: Vec<(Seat, Option<usize>)> =
            self.game.position().seats().into_iter().map(|seat| (seat, self.person_in(seat.number()))).collect();
        let knowledge = &mut self.knowledge;
        for position in self.game.positions() {
            let board = position.board();
            knowledge.public |=
                board.face_up().into_iter().filter_map(|cell| Some(board.piece(cell)?.tile())).collect();
            for &(seat, holder) in &holders {
                let held = position.held().filter(|_| position.seat() == seat);
                let hand = position.hand(seat) | held.into_iter().collect();
                match holder {
                    _ if !is_secret => knowledge.public |= hand,
                    Some(person) => knowledge.private[person] |= hand,
                    None => {}
                }
            }
        }
        // A tile that is laid and cleared away by one move is never on the board.
        knowledge.public |= tiles_in(&self.view["moves"]);
        // Nor is one that is revealed and turned over again.
        for (before, legal) in self.game.positions().zip(self.game.moves()) {
            let cell = legal
                .written()
                .source()
                .filter(|_| legal.rule(&self.rules).is_some_and(|rule| rule.action == Action::Reveal));
            knowledge.public |= cell.and_then(|cell| before.face_down_tile(cell)).into_iter().collect();
        }
        for (seat, holder) in holders {
            let earlier = holder.map_or(knowledge.holders.get(&seat).copied(), |person| {
                Some(*knowledge.holders.entry(seat).or_insert(person))
            });
            assert!(earlier == holder || !hides_hands, "seat {seat} keeps a hand that {earlier:?} saw before leaving");
        }
    }

    /// The tiles of the present deal that this person, or a spectator, must not have been told of.
    fn hidden_from(&self, person: Option<usize>) -> Tiles {
        if !self.view["result"].is_null() {
            return Tiles::EMPTY;
        }
        let own = person.map(|person| self.knowledge.private[person]).unwrap_or_default();
        self.game.deal().tiles().collect::<Tiles>() - self.knowledge.public - own
    }

    pub fn check_told(&self, person: Option<usize>, said: &Value) {
        // A view may have been on its way while its deal ended.
        if said["seats"].is_array() && said["version"].is_number() && deal_key(said) != deal_key(&self.view) {
            return;
        }
        let leaked = tiles_in(said) & self.hidden_from(person);
        assert!(leaked.is_empty(), "{person:?} was sent {leaked:?} in {said}");
    }

    /// A record or a saved game lists a whole deal, so what must not show is the true order of the stocks.
    pub fn check_whole_deal(&self, said: &Value) {
        let stocks = self.game.deal().stocks.iter().flatten();
        let unseen = stocks.filter(|&&tile| self.hidden_from(None).contains(tile)).count();
        // A shuffle of a few tiles may come out the same by chance, and a patience has no secrets from its solver.
        if unseen > 12 && !self.rules.is_patience() {
            assert_ne!(said["deal"]["stocks"], serde_json::json!(self.game.deal().stocks), "the stock was given away");
        }
    }

    /// A finished game shows its whole deal to anyone, so no game that still trusts in that deal may have it too.
    pub fn check_not_shown_at(&self, other: &Self) {
        let is_trusted = self.view["chosen_deal"] == false && self.view["helped"] == false && !self.rules.is_patience();
        let is_shown = other.is_over() && other.game.deal() == self.game.deal();
        assert!(!is_trusted || !is_shown || self.hidden_from(None).len() <= 12, "another table shows this one's deal");
    }
}
