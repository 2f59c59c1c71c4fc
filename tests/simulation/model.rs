//! What the simulation knows of one table, and what each new view must agree with.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use quadradomino_rules::{Deal, Game, Rules, ScoreSheet, Signal, vocabulary::MatchPlan};
use serde_json::{Value, json};

use crate::{dealing::Promise, secrets::Knowledge};

/// A number that a view gives to whoever is in a seat.
pub type Participant = u64;

pub struct Table {
    pub id: String,
    pub rules: Arc<Rules>,
    /// The latest view that a spectator got.
    pub view: Value,
    /// The present deal, played again by the referee.
    pub game: Game,
    /// How many stored rows have been read for their deals.
    pub rows_read: usize,
    /// How many there were when each person last looked.
    pub rows_checked: Option<usize>,
    pub promise: Promise,
    pub knowledge: Knowledge,
    /// The person behind each participant, from the joins that were confirmed.
    pub people: BTreeMap<Participant, usize>,
    /// The people who were asked to this rematch and have done nothing to accept it.
    pub invited: BTreeSet<usize>,
    /// Each participant's points in each deal that has ended.
    points: Vec<BTreeMap<Participant, u64>>,
    result: Option<Value>,
}

/// What was confirmed since the last view.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause<'a> {
    Nothing,
    Move(&'a str),
    Action(&'a str),
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

/// Tells one deal of a table from another.
pub fn deal_key(view: &Value) -> (usize, usize) {
    (number(&view["match"]["deal"]), number(&view["redeals"]))
}

fn is_in_person(sitter: &Value) -> bool {
    sitter["person"] == true && sitter["bot"].is_null() && sitter["left"].is_null()
}

fn participants(view: &Value) -> impl Iterator<Item = Participant> {
    list(&view["seats"]).iter().map(|sitter| sitter["participant"].as_u64().unwrap())
}

impl Table {
    pub fn new(id: String, rules: Arc<Rules>, view: Value, deal: Deal, promise: Promise) -> Self {
        let game = Game::new(rules.clone(), list(&view["seats"]).len(), deal).unwrap();
        Self {
            id,
            rules,
            view,
            game,
            rows_read: 0,
            rows_checked: None,
            promise,
            knowledge: Knowledge::default(),
            people: BTreeMap::new(),
            invited: BTreeSet::new(),
            points: Vec::new(),
            result: None,
        }
    }

    pub fn is_over(&self) -> bool {
        !self.view["result"].is_null() && self.view["match"]["over"] != false
    }

    pub fn sitters(&self) -> &[Value] {
        list(&self.view["seats"])
    }

    /// The numbers of the seats that a person has now.
    pub fn seats_of(&self, person: usize) -> Vec<usize> {
        let seats = participants(&self.view).zip(1..);
        seats.filter(|(participant, _)| self.people.get(participant) == Some(&person)).map(|(_, seat)| seat).collect()
    }

    pub fn person_in(&self, seat: usize) -> Option<usize> {
        self.people.get(&participants(&self.view).nth(seat.checked_sub(1)?)?).copied()
    }

    pub fn open_seats(&self) -> Vec<usize> {
        let seats = self.sitters().iter().zip(1..);
        seats.filter(|(sitter, _)| sitter["person"] == false && sitter["bot"].is_null()).map(|(_, seat)| seat).collect()
    }

    /// The person whose move it is, unless it is the computer's or nobody's.
    pub fn mover(&self) -> Option<usize> {
        let seat = number(&self.view["seat"]);
        self.person_in(seat).filter(|_| is_in_person(&self.sitters()[seat - 1]))
    }

    /// What the page would offer each person now, short of resigning a game that is under way, and for which seat.
    pub fn offered_actions(&self) -> Vec<(usize, &'static str, usize)> {
        let mut offered = Vec::new();
        for (sitter, seat) in self.sitters().iter().zip(1..) {
            let Some(person) = self.person_in(seat) else { continue };
            let is_asked = sitter["invited"] == true || list(&self.view["awaited"]).contains(&json!(seat));
            let own = [
                ("accept", is_asked),
                ("decline", is_asked || (sitter["host"] == true && !self.invited.is_empty())),
                ("undo", sitter["may_undo"] == true),
                ("stop", sitter["may_stop"] == true && self.view["offer"].is_null()),
                ("next", !self.view["result"].is_null()),
                ("reclaim", !sitter["bot"].is_null()),
                ("hand-over", self.view["seat"] == seat && self.view["offer"].is_null()),
                ("resign", sitter["may_be_freed"] == true && !self.open_seats().is_empty()),
            ];
            offered.extend(own.into_iter().filter(|&(_, is_on)| is_on).map(|(action, _)| (person, action, seat)));
            for (other, number) in self.sitters().iter().zip(1..) {
                let on_others = [
                    ("free", sitter["host"] == true && other["may_be_freed"] == true),
                    ("hand-over", self.view["overdue"] == number),
                ];
                offered.extend(
                    on_others.into_iter().filter(|&(_, is_on)| is_on).map(|(action, _)| (person, action, number)),
                );
            }
        }
        offered
    }

    pub fn seat(&mut self, person: usize, seats: &Value) {
        for seat in list(seats) {
            let participant = participants(&self.view).nth(number(seat) - 1).unwrap();
            let earlier = self.people.insert(participant, person);
            assert!(earlier.is_none_or(|earlier| earlier == person), "seat {seat} was given to two people");
        }
    }

    /// Checks a new view against the last, and goes on from it.
    pub fn follow(&mut self, view: Value, deal: Deal, cause: Cause) {
        self.check_moves(&view, cause);
        self.check_people(&view, cause);
        let moves: Vec<String> = serde_json::from_value(view["moves"].clone()).unwrap();
        let game = Game::new(self.rules.clone(), self.game.players(), deal).unwrap();
        self.game = game.after_written(&moves, Signal::NONE).expect("the moves do not fit the stored deal");
        if deal_key(&view) != deal_key(&self.view) {
            self.knowledge = Knowledge::default();
        }
        self.view = view;
        self.check_points();
        self.check_result();
        self.check_that_somebody_can_act();
    }

    /// Nothing that was confirmed is lost or doubled.
    fn check_moves(&self, view: &Value, cause: Cause) {
        let before = list(&self.view["moves"]);
        let after = list(&view["moves"]);
        if deal_key(view) != deal_key(&self.view) {
            let is_unattended = !list(&view["seats"]).iter().any(is_in_person);
            let deals_on = number(&view["match"]["deal"]) - number(&self.view["match"]["deal"]);
            let is_asked_for = match cause {
                Cause::Action("next") => deals_on == 1 && !self.view["result"].is_null(),
                Cause::Action("resign" | "decline" | "free") => deals_on == 0 && self.rules.has_secret_hands(),
                _ => false,
            };
            return assert!(is_asked_for || is_unattended, "a deal was replaced unasked");
        }
        if view["takebacks"] != self.view["takebacks"] {
            assert!(self.view["result"].is_null(), "a finished deal was reopened");
            return assert!(matches!(cause, Cause::Action("undo" | "accept")), "moves were taken back unasked");
        }
        assert!(after.starts_with(before), "a move was lost: {before:?} became {after:?}");
        let new_moves = after.iter().zip(list(&view["movers"])).skip(before.len());
        let is_persons = |&(_, seat): &(_, &Value)| is_in_person(&view["seats"][number(seat) - 1]);
        let made: Vec<&str> = new_moves.filter(is_persons).filter_map(|(made, _)| made.as_str()).collect();
        let confirmed = if let Cause::Move(written) = cause { vec![written] } else { vec![] };
        assert_eq!(made, confirmed, "people's moves are not those that were confirmed");
    }

    /// A participant keeps their person and their name, unless their seat is freed.
    fn check_people(&mut self, view: &Value, cause: Cause) {
        let numbers: BTreeSet<Participant> = participants(view).collect();
        assert!(numbers.into_iter().eq(1..=self.game.players() as u64), "two seats have one participant");
        for (sitter, participant) in list(&view["seats"]).iter().zip(participants(view)) {
            let before = self.sitters().iter().find(|before| before["participant"] == participant).unwrap();
            if before["person"] == true && sitter["person"] == true {
                assert_eq!(sitter["name"], before["name"], "participant {participant} changed name");
            }
            if sitter["person"] == false
                && let Some(person) = self.people.remove(&participant)
            {
                assert!(matches!(cause, Cause::Action("resign" | "decline" | "free")), "a seat was lost");
                self.invited.remove(&person);
            }
        }
    }

    /// A person's points are the sum of their own deals.
    fn check_points(&mut self) {
        let sheet = &self.view["match"];
        for (row, deal) in list(&sheet["rows"]).iter().zip(1..).skip(self.points.len()) {
            let mut own = ScoreSheet::new(&self.rules, self.game.players(), MatchPlan::SINGLE).unwrap();
            own.add(&self.rules, self.game.position());
            // Deals that came with a record, or that the computer played alone, were never seen.
            let row = if sheet["deal"] == deal { json!(own.rows()[0]) } else { row.clone() };
            self.points.push(participants(&self.view).zip(list(&row).iter().filter_map(Value::as_u64)).collect());
        }
        for (total, participant) in list(&sheet["totals"]).iter().zip(participants(&self.view)) {
            let earned: u64 = self.points.iter().map(|deal| deal[&participant]).sum();
            assert_eq!(*total, earned, "participant {participant} has points that are not their own");
        }
    }

    /// A finished result never changes, and a rematch that somebody did not accept has none.
    fn check_result(&mut self) {
        let of_seats = |field| Value::from_iter(self.sitters().iter().map(|sitter| sitter[field].clone()));
        let fields = ["result", "cause", "helped", "uncounted", "moves"].map(|field| &self.view[field]);
        let result = json!([fields, of_seats("verdict"), of_seats("helped"), self.view["match"]["totals"]]);
        if let Some(earlier) = &self.result {
            assert_eq!(&result, earlier, "a finished result has changed");
        }
        if self.is_over() {
            assert!(!self.view["cause"].is_null(), "an ending has no reason");
            let is_counted = self.sitters().iter().any(|sitter| !sitter["verdict"].is_null());
            assert!(self.invited.is_empty() || !is_counted, "a rematch counts although it was not accepted");
            self.result = Some(result);
        }
    }

    /// The computer has made all its moves by now, so whatever goes on waits for a person who can do something.
    fn check_that_somebody_can_act(&self) {
        let may_come_back = |sitter: &Value| sitter["person"] == true && sitter["left"].is_null();
        let can_act = match () {
            () if self.is_over() => true,
            () if self.view["paused"] == true => self.sitters().iter().any(may_come_back),
            () if !self.view["result"].is_null() => {
                self.sitters().iter().any(may_come_back) || !self.open_seats().is_empty()
            }
            () if self.open_seats().contains(&number(&self.view["seat"])) => true,
            () => self.mover().is_some() && !self.game.legal_moves().is_empty(),
        };
        assert!(
            can_act || self.rules.is_patience() && self.game.moves().len() >= 2000,
            "nobody can act: {}",
            self.view
        );
    }
}
