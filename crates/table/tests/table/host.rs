//! A host for tests. Seat N's key is "key-N", and every event goes through its JSON as it would through storage.

use quadradomino_rules::Signal;
use quadradomino_table::{Event, Moment, Order, Table, TableError};
use serde_json::{Value, json};

pub struct Host {
    pub table: Table,
    pub time: u64,
    pub events: Vec<Value>,
}

pub fn order(order: Value) -> Result<Table, TableError> {
    Table::new(serde_json::from_value::<Order>(order).unwrap().into_setup([3; 32], Moment::at(0))?, Signal::NONE)
}

pub fn reason(error: TableError) -> String {
    json!(error)["reason"].as_str().unwrap().to_owned()
}

impl Host {
    pub fn empty(wanted: Value) -> Self {
        Self { table: order(wanted).unwrap(), time: 0, events: Vec::new() }
    }

    /// A table at which every open seat has been taken.
    pub fn full(wanted: Value) -> Self {
        let mut host = Self::empty(wanted);
        for seat in 1..=8 {
            let _ = host.join(seat);
        }
        host
    }

    pub fn scenes(&self, from: usize, to: usize) -> Vec<quadradomino_table::Scene> {
        self.table.scenes(Default::default(), from, to).collect()
    }

    pub fn now(&self) -> Moment<'static> {
        Moment::at(self.time).with_entropy([self.events.len() as u8; 32])
    }

    pub fn apply(&mut self, event: Event) {
        let stored = json!(event);
        self.table.apply(&serde_json::from_value(stored.clone()).unwrap()).unwrap();
        self.events.push(stored);
    }

    pub fn join(&mut self, seat: usize) -> Result<(), String> {
        let event = self.table.join(seat, &format!("Player {seat}"), &format!("key-{seat}"), self.now());
        event.map(|event| self.apply(event)).map_err(reason)
    }

    pub fn ask(&mut self, seat: usize, command: Value) -> Result<(), String> {
        let event = self.table.decide(&format!("key-{seat}"), serde_json::from_value(command).unwrap(), self.now());
        event.map(|event| self.apply(event)).map_err(reason)
    }

    /// The next table, which the owner of the key of this number asks for.
    pub fn rematch(&self, key: usize, asked: Value) -> Result<Self, String> {
        let setup = self.table.rematch(&format!("key-{key}"), serde_json::from_value(asked).unwrap(), self.now());
        let stored = serde_json::from_value(json!(setup.map_err(reason)?)).unwrap();
        Ok(Self { table: Table::new(stored, Signal::NONE).unwrap(), time: self.time, events: Vec::new() })
    }

    pub fn act(&mut self, seat: usize, action: &str) -> Result<(), String> {
        self.ask(seat, json!({"do": action}))
    }

    /// Plays the first legal move with the key of `seat`.
    pub fn play(&mut self, seat: usize) -> Result<(), String> {
        let view = self.view();
        self.ask(seat, json!({"do": "move", "ply": view["ply"], "move": view["legal"][0]}))
    }

    /// Plays these moves, each with the key of the seat to move, or at a local table with the only one.
    pub fn play_all(&mut self, moves: &str) {
        for written in moves.split(' ') {
            let view = self.view();
            let seat = if view["local"] == true { 1 } else { view["seat"].as_u64().unwrap() as usize };
            self.ask(seat, json!({"do": "move", "ply": view["ply"], "move": written})).unwrap();
        }
    }

    /// One field of each seat in the view.
    pub fn each_seat(&self, field: &str) -> Value {
        self.view()["seats"].as_array().unwrap().iter().map(|sitter| sitter[field].clone()).collect()
    }

    pub fn let_bots_move(&mut self) {
        while let Some(turn) = self.table.bot_turn() {
            self.apply(
                turn.think(std::array::from_fn(|index| u8::from(index == 0)), Signal::NONE, || self.now()).unwrap(),
            );
        }
    }

    /// What the owner of the key of this number sees.
    pub fn view_of(&self, key: usize) -> Value {
        json!(self.table.view(self.table.seats_of(&format!("key-{key}")), self.now()))
    }

    /// Plays the deal out, each person taking their first legal move.
    pub fn finish_deal(&mut self) {
        self.let_bots_move();
        while let Some(key) = (1..=8).find(|&key| self.view_of(key)["legal"][0].is_string() && self.is_turn_of(key)) {
            let view = self.view_of(key);
            self.ask(key, json!({"do": "move", "ply": view["ply"], "move": view["legal"][0]})).unwrap();
            self.let_bots_move();
        }
    }

    fn is_turn_of(&self, key: usize) -> bool {
        json!(self.table.seats_of(&format!("key-{key}"))).as_array().unwrap().contains(&self.view()["seat"])
    }

    pub fn view(&self) -> Value {
        json!(self.table.view(Default::default(), self.now()))
    }
}
