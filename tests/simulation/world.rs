//! Carries out the steps of a script, and shows the model what comes of each.

mod devices;

use std::{collections::BTreeSet, iter, sync::Arc};

use quadradomino_rules::{Deal, Rng, Rules};
use quadradomino_server::simulation;
use serde_json::{Value, json};

use crate::{
    dealing::Promise,
    model::{Cause, Table, list, number},
    people::{PEOPLE, PROGRAM, People, Watcher},
    script::{Deed, Delivery, Order, Pick, Ruleset, Start, Step, Who},
    server::{Reply, Server},
    tally::note,
};

/// Longer, and the server would take the wait for an outage and give the clocks their time back.
const TICK_MS: u64 = 2_600;

pub struct World {
    server: Server,
    people: People,
    watchers: Vec<Watcher>,
    tables: Vec<Table>,
    /// Every deal that any table has had.
    deals: Vec<Deal>,
    first_order: Order,
}

impl World {
    pub fn new(start: &Start) -> Self {
        simulation::begin(1_800_000_000_000, start.seed);
        let server = Server::start();
        let people = People::new(&server);
        let first_order = start.first.clone();
        Self { server, people, watchers: Vec::new(), tables: Vec::new(), deals: Vec::new(), first_order }
    }

    pub fn take(&mut self, step: &Step) {
        match *step {
            Step::Open(who, ref order) => self.open(who, order),
            Step::At(pick, ref deed) => {
                if let Some(index) = self.find(pick) {
                    self.perform(index, deed);
                    self.check_views_of(index);
                }
            }
            Step::StopWatching(Who(person, _)) => {
                self.watchers.extract_if(.., |watcher| watcher.who.0 == person).for_each(Watcher::close);
            }
            Step::DuelOnTheClock(who) => self.duel_on_the_clock(who),
            Step::Device(who, deed, delivery) => self.use_device(who, deed, delivery),
            Step::Wait { seconds } => (0..(seconds * 1000).div_ceil(TICK_MS)).for_each(|_| self.pass_time(TICK_MS)),
            Step::LongPause => self.pass_time(61_000),
            Step::Restart => {
                self.restart();
                self.follow_all();
            }
        }
        self.check_across_tables();
    }

    fn find(&mut self, pick: Pick) -> Option<usize> {
        let newest = |world: &Self, is_over| world.tables.iter().rposition(|table| table.is_over() == is_over);
        let last = self.tables.len().checked_sub(1);
        match pick {
            Pick::Any(age) => last.map(|last| last.saturating_sub(age)),
            Pick::Finished => newest(self, true).or(last),
            // With no game going on, the last company plays again, or failing that the first order is given again.
            Pick::Unfinished => {
                if let (None, Some(last)) = (newest(self, false), last) {
                    self.rematch(self.seated(Who(0, 0), last), last, "new_deal", Delivery::Once);
                }
                if newest(self, false).is_none() {
                    self.open(Who(0, 0), &self.first_order.clone());
                }
                newest(self, false)
            }
        }
    }

    fn perform(&mut self, index: usize, deed: &Deed) {
        match *deed {
            Deed::Import(who) => self.import(who, index),
            Deed::Join(who, delivery) => self.join(who, index, delivery),
            Deed::Play { moves, choice, delivery } => {
                let mut rng = Rng::new(choice);
                let deliveries = iter::once(delivery).chain(iter::repeat(Delivery::Once));
                deliveries.take(moves).try_for_each(|delivery| self.play(index, &mut rng, delivery));
            }
            Deed::Act { who, action, seat, delivery } => {
                self.act(self.seated(who, index), index, action, seat, delivery)
            }
            Deed::ActAsOffered { choice, device, delivery } => {
                let offered = self.tables[index].offered_actions();
                if let Some(&(person, action, seat)) = offered.get(choice % offered.len().max(1)) {
                    self.act(Who(person, device), index, action, seat, delivery);
                }
            }
            Deed::AllAct(action) => {
                let people: BTreeSet<usize> = self.tables[index].people.values().copied().collect();
                people.into_iter().for_each(|person| self.act(Who(person, 0), index, action, 1, Delivery::Once));
            }
            Deed::Rematch { who, asked, delivery } => self.rematch(self.seated(who, index), index, asked, delivery),
            Deed::ChangeToken(delivery) => self.change_token(index, delivery),
            Deed::Watch(who) => {
                self.watchers.push(self.people.watch(&self.server, self.seated(who, index), &self.tables[index].id));
            }
            Deed::Pry(who) => self.pry(self.seated(who, index), index),
        }
    }

    fn duel_on_the_clock(&mut self, refuser: Who) {
        let ruleset = Ruleset::BuiltIn("14".into());
        let order = Order {
            ruleset,
            extra_seats: 0,
            computers: 0,
            is_local: false,
            is_filled: true,
            clock: true,
            plan: None,
            dealing: None,
        };
        self.open(Who(0, 0), &order);
        let index = self.tables.len() - 1;
        self.perform(index, &Deed::Play { moves: 2, choice: 0, delivery: Delivery::Once });
        (0..3).for_each(|_| self.pass_time(TICK_MS));
        self.rematch(Who(0, 0), index, "new_deal", Delivery::Once);
        self.act(refuser, self.tables.len() - 1, "decline", 1, Delivery::Once);
    }

    /// Whatever state a game is in, its people can bring it to an end.
    pub fn finish_every_game(&mut self) {
        for index in (0..self.tables.len()).rev() {
            for round in 0..100 {
                let table = &self.tables[index];
                let is_playing = |&seat: &usize| table.sitters()[seat - 1]["left"].is_null();
                let people = (1..=table.sitters().len()).filter(is_playing).filter_map(|seat| table.person_in(seat));
                let people: Vec<usize> = people.filter(|_| !table.is_over()).collect();
                let Some(&person) = people.get(round % people.len().max(1)) else { break };
                self.act(Who(person, 1), index, "resign", 1, Delivery::Once);
            }
            let table = &self.tables[index];
            assert!(table.is_over() || !table.open_seats().is_empty(), "a game cannot be ended: {}", table.view);
            self.check_across_tables();
        }
        self.follow_all();
        self.check_player(0);
    }

    /// Counts among those at the table first, so that few requests are refused for want of a seat.
    fn seated(&self, Who(number, device): Who, index: usize) -> Who {
        let mut people: Vec<usize> = (0..PEOPLE).collect();
        people.sort_by_key(|&person| self.tables[index].seats_of(person).is_empty());
        Who(people[number], device)
    }

    fn restart(&mut self) {
        self.server.restart();
        self.watchers.clear();
    }

    fn pass_time(&mut self, milliseconds: u64) {
        simulation::pass_time(milliseconds);
        for index in 0..self.tables.len() {
            if !self.tables[index].view["clock"]["running"].is_null() || milliseconds > TICK_MS {
                self.follow(index, Cause::Nothing);
            }
        }
    }

    fn follow_all(&mut self) {
        (0..self.tables.len()).for_each(|index| self.follow(index, Cause::Nothing));
    }

    /// How many times to send a request. The second may come after a restart.
    fn deliver(&mut self, delivery: Delivery, mut send: impl FnMut(&mut Self, bool)) {
        send(self, false);
        if delivery == Delivery::TwiceAcrossRestart {
            self.restart();
        }
        if delivery != Delivery::Once {
            send(self, true);
        }
    }

    fn post(&self, who: Who, index: usize, what: &str, body: &Value) -> Reply {
        self.people.ask(&self.server, who, &self.tables[index].id, what, Some(body))
    }

    fn public_view(&self, id: &str) -> Value {
        self.server.settle(id);
        self.server.ask(&format!("tables/{id}"), None, None).ok()
    }

    /// Adds a new table to the model.
    fn adopt(&mut self, id: &str, promise: impl FnOnce(&Rules, usize) -> Promise) -> usize {
        let view = self.public_view(id);
        let setup = self.server.stored(id, 0).swap_remove(0);
        let rules = Arc::new(Rules::named_or_written(setup["game"].as_str(), setup["rules"].as_str()).unwrap());
        let promise = promise(&rules, list(&view["seats"]).len());
        let deal = serde_json::from_value(setup["deal"].clone()).unwrap();
        self.tables.push(Table::new(id.to_owned(), rules, view, deal, promise));
        self.tables.len() - 1
    }

    /// Has the model check a table as it is now.
    fn follow(&mut self, index: usize, cause: Cause) {
        let view = self.public_view(&self.tables[index].id);
        let table = &mut self.tables[index];
        if view == table.view && table.rows_read > 0 && cause == Cause::Nothing {
            return;
        }
        let mut deal = table.game.deal().clone();
        for row in self.server.stored(&table.id, table.rows_read) {
            if row["event"] == "dealt" && view["match"]["plan"] == "pair" {
                table.promise.exactly = Some(deal.clone());
            }
            if row["deal"].is_object() {
                deal = table.promise.check(&row, &table.rules, table.game.players(), &self.deals);
                self.deals.push(deal.clone());
            }
            table.rows_read += 1;
        }
        if let Some(cause) = view["cause"].as_str().filter(|_| table.view["cause"].is_null()) {
            note(format!("cause {cause}"));
        }
        if view["redeals"] != table.view["redeals"] {
            note("redeal");
        }
        table.follow(view, deal, cause);
        table.learn();
        table.check_told(None, &table.view);
    }

    /// Each person has the seats that they took, on either device, and sees no more than they may.
    fn check_views_of(&mut self, index: usize) {
        let table = &mut self.tables[index];
        if table.rows_checked.replace(table.rows_read) == Some(table.rows_read) {
            return;
        }
        for who in (0..PEOPLE).map(|person| Who(person, table.rows_read % 2)) {
            let seats = self.people.ask(&self.server, who, &table.id, "/seats", None).ok();
            assert_eq!(seats["seats"], json!(table.seats_of(who.0)), "{who:?} has other seats than they took");
            if table.rules.has_secret_hands() {
                table.check_told(Some(who.0), &self.people.look(&self.server, who, &table.id, "", None).ok());
            }
        }
    }

    fn check_across_tables(&mut self) {
        for table in &self.tables {
            self.tables.iter().for_each(|other| table.check_not_shown_at(other));
        }
        self.watchers.retain_mut(|watcher| {
            let table = self.tables.iter().find(|table| table.id == watcher.table).unwrap();
            let news = watcher.news();
            news.iter().flatten().for_each(|view| table.check_told(Some(watcher.who.0), view));
            news.is_some()
        });
    }

    fn open(&mut self, who: Who, order: &Order) {
        let wanted = order.json();
        let made = self.server.ask("tables", None, Some(&wanted));
        if !made.is_ok() {
            return assert_eq!(made.body["why"]["reason"], "no-pair");
        }
        let id = made.body["id"].as_str().unwrap();
        let index = self.adopt(id, |rules, players| Promise::of_order(&wanted, rules, players));
        self.follow(index, Cause::Nothing);
        let comers = (0..if order.is_filled { PEOPLE } else { 1 }).map(|later| Who((who.0 + later) % PEOPLE, who.1));
        comers.for_each(|comer| self.join(comer, index, Delivery::Once));
    }

    fn import(&mut self, who: Who, index: usize) {
        let record = self.people.look(&self.server, who, &self.tables[index].id, "/record", None);
        if !record.is_ok() {
            return;
        }
        self.tables[index].check_whole_deal(&record.body);
        let order = json!({"record": record.body.to_string(), "seats": record.body["seats"], "local": true});
        let made = self.server.ask("tables", None, Some(&order)).ok();
        let deal = Some(self.tables[index].game.deal().clone());
        let copy = self.adopt(made["id"].as_str().unwrap(), |rules, players| Promise::chosen(deal, rules, players));
        self.follow(copy, Cause::Nothing);
        self.join(who, copy, Delivery::Once);
        note("import");
    }

    fn join(&mut self, who: Who, index: usize, delivery: Delivery) {
        let table = &self.tables[index];
        let seat = table.open_seats().first().copied().unwrap_or(1);
        // Only the first person has a name.
        let mut asked = json!({"seat": seat, "name": if who.0 == 0 { "Аня" } else { "" }});
        if who.0 == PROGRAM {
            asked["token"] = json!(self.people.token_at(&table.id));
        }
        let mut first = None;
        self.deliver(delivery, |world, _| {
            let reply = world.post(who, index, "/seats", &asked);
            assert_eq!(*first.get_or_insert(reply.is_ok()), reply.is_ok(), "joining again got another answer");
            world.tables[index].seat(who.0, &reply.body["seats"]);
            world.follow(index, Cause::Nothing);
        });
    }

    fn play(&mut self, index: usize, rng: &mut Rng, delivery: Delivery) -> Option<()> {
        let table = &self.tables[index];
        let who = Who(table.mover()?, rng.below(2));
        let view = self.people.look(&self.server, who, &table.id, "", None).ok();
        table.check_told(Some(who.0), &view);
        let legal = list(&view["legal"]);
        let written = legal.get(rng.below(legal.len())).and_then(Value::as_str).expect("the mover is offered no move");
        let mut asked = json!({"ply": view["ply"], "takebacks": view["takebacks"], "move": written});
        let route = if who.0 == PROGRAM { "/moves" } else { "/actions" };
        if who.0 != PROGRAM {
            asked["do"] = json!("move");
        }
        self.deliver(delivery, |world, is_retry| {
            let reply = world.post(who, index, route, &asked);
            assert_eq!(reply.status, if is_retry { 409 } else { 200 }, "{reply:?}");
            note("move");
            world.tables[index].invited.remove(&who.0);
            world.follow(index, if is_retry { Cause::Nothing } else { Cause::Move(written) });
            world.tables[index].check_told(Some(who.0), &reply.body);
        });
        Some(())
    }

    fn act(&mut self, who: Who, index: usize, action: &str, seat: usize, delivery: Delivery) {
        let mut asked = json!({"do": action});
        match action {
            "hand-over" | "free" => asked["seat"] = json!(seat),
            "next" => asked["deal"] = json!(number(&self.tables[index].view["match"]["deal"])),
            _ => {}
        }
        self.deliver(delivery, |world, _| {
            let reply = world.post(who, index, "/actions", &asked);
            let table = &mut world.tables[index];
            let version = table.view["version"].clone();
            if reply.is_ok() {
                note(action);
                assert!(!table.seats_of(who.0).is_empty(), "{who:?} acted without a seat");
                if action == "accept" || (action == "hand-over" && table.person_in(seat) == Some(who.0)) {
                    table.invited.remove(&who.0);
                }
            }
            world.follow(index, if reply.is_ok() { Cause::Action(action) } else { Cause::Nothing });
            let table = &world.tables[index];
            assert_eq!(table.view["version"] != version, reply.is_ok(), "only what is confirmed changes a table");
            table.check_told(Some(who.0), &reply.body);
        });
    }

    fn rematch(&mut self, who: Who, index: usize, asked: &str, delivery: Delivery) {
        let body = if asked == "new_deal" { json!({}) } else { json!({asked: true}) };
        self.deliver(delivery, |world, is_retry| {
            let reply = world.post(who, index, "/rematch", &body);
            let Some(id) = reply.body["id"].as_str() else { return };
            note(format!("rematch {asked}"));
            let next = world.tables.iter().position(|table| table.id == id).unwrap_or_else(|| {
                let first = world.tables.last().filter(|_| is_retry);
                assert!(first.is_none_or(Table::is_over), "asking again made a second rematch");
                world.adopt_rematch(id, index, who.0, asked)
            });
            if !world.tables[next].is_over() {
                world.tables[next].invited.remove(&who.0);
            }
            world.follow(next, Cause::Nothing);
            world.check_views_of(next);
            world.follow(index, Cause::Nothing);
            if asked == "undo" && world.tables[index].view["local"] == true {
                assert_eq!(world.tables[next].view["helped"], true, "a copy does not count as helped");
            }
        });
    }

    fn adopt_rematch(&mut self, id: &str, index: usize, asker: usize, asked: &str) -> usize {
        let before = &self.tables[index];
        let deal = Some(before.game.deal().clone());
        let mut promise = before.promise.clone();
        let people = before.people.clone();
        let is_local = before.view["local"] == true;
        self.people.tokens.insert(id.to_owned(), self.people.token_at(&before.id));
        let next = self.adopt(id, |rules, players| {
            promise.exactly = deal.clone().filter(|_| asked == "undo");
            if asked == "same_deal" { Promise::chosen(deal, rules, players) } else { promise }
        });
        let table = &mut self.tables[next];
        table.invited = people.values().copied().filter(|&person| person != asker && !is_local).collect();
        table.people = people;
        next
    }

    /// The program moves its seat to another machine. The old token then works nowhere that the new one does.
    fn change_token(&mut self, index: usize, delivery: Delivery) {
        let id = self.tables[index].id.clone();
        let old = self.people.token_at(&id);
        let new = format!("{old}-2");
        let mut is_changed = false;
        self.deliver(delivery, |world, is_retry| {
            let reply = world.post(Who(PROGRAM, 0), index, "/tokens", &json!({"token": new}));
            assert!(!is_retry || reply.is_ok() == is_changed, "changing a token again got another answer");
            is_changed = reply.is_ok();
        });
        let mut next = Some(id).filter(|_| is_changed);
        while let Some(table) = self.tables.iter().find(|table| Some(&table.id) == next.as_ref()) {
            if self.people.token_at(&table.id) != old || table.seats_of(PROGRAM).is_empty() {
                break;
            }
            note("token");
            self.people.tokens.insert(table.id.clone(), new.clone());
            next = table.view["rematch"].as_str().map(str::to_owned);
        }
        self.follow_all();
    }

    fn pry(&mut self, who: Who, index: usize) {
        let table = &self.tables[index];
        let look = |what, body: Option<Value>| self.people.look(&self.server, who, &table.id, what, body.as_ref()).body;
        let illegal = json!({"do": "move", "ply": table.view["ply"], "move": "A0-H9"});
        let refusal = (!list(&table.view["legal"]).contains(&illegal["move"]) && !table.rules.has_secret_hands())
            .then(|| self.post(who, index, "/actions", &illegal).body);
        for said in [look("/scenes", None), look("?since=0", None), refusal.unwrap_or_default()] {
            table.check_told(Some(who.0), &said);
        }
        table.check_told(Some(who.0), &look("/jobs/hint", Some(json!({})))["result"]["hint"]["move"]);
        let studied = look("/jobs/study", Some(json!({})))["result"].as_str().map(serde_json::from_str);
        table.check_whole_deal(&studied.map_or(Value::Null, Result::unwrap));
        table.check_whole_deal(&look("/record", None));
        table.check_whole_deal(&self.people.save(&self.server, who, &table.id));
    }
}
