//! People lose, replace and link devices. Each stays one player, with their seats, their things and a true list of games.

use std::collections::BTreeMap;

use quadradomino_rules::Seat;
use serde_json::{Value, json};

use super::World;
use crate::{
    browser::Browser,
    model::{Table, list},
    people::{PROGRAM, Watcher},
    script::{Delivery, DeviceDeed, Order, Who},
    tally::note,
};

impl World {
    pub(super) fn use_device(&mut self, who: Who, deed: DeviceDeed, delivery: Delivery) {
        note(format!("{deed:?}"));
        match deed {
            DeviceDeed::ClearStorage => self.clear(who, delivery, |browser| browser.secret.clear()),
            DeviceDeed::ClearCookies => self.clear(who, delivery, |browser| browser.cookies.clear()),
            DeviceDeed::ComeWithNeither => self.come_with_neither(who, delivery),
            DeviceDeed::Replace(kind) => self.replace_device(who, kind, delivery),
            DeviceDeed::LeakRevokedFile => self.leak_revoked_file(who),
            DeviceDeed::ChangeItem => self.change_item(who),
        }
        if delivery == Delivery::TwiceAcrossRestart {
            self.follow_all();
        }
        self.check_player(who.0);
    }

    /// Greets the server with what the browser has. Only the last answer reaches it.
    fn greet(&mut self, who: Who, delivery: Delivery) {
        let before = self.people.browser(who).clone();
        self.deliver(delivery, |world, _| {
            let mut browser = before.clone();
            assert_eq!(browser.greet(&world.server), Value::Null, "{who:?} was told that it is signed out");
            *world.people.browser_mut(who) = browser;
        });
    }

    fn clear(&mut self, who: Who, delivery: Delivery, clear: fn(&mut Browser)) {
        clear(self.people.browser_mut(who));
        self.greet(who, delivery);
    }

    fn take_watchers(&mut self, Who(person, device): Who) -> Vec<Watcher> {
        self.watchers.extract_if(.., |watcher| (watcher.who.0, watcher.who.1) == (person, device)).collect()
    }

    /// As a browser that the server takes for a new player, keeps something and sits down somewhere.
    fn act_as_newcomer(&mut self, who: Who) -> Browser {
        let old = std::mem::replace(self.people.browser_mut(who), Browser::new(&self.server));
        self.write_item(who);
        let has_room = |table: &Table| table.seats_of(who.0).is_empty() && !table.open_seats().is_empty();
        if let Some(index) = self.tables.iter().rposition(has_room) {
            self.join(who, index, Delivery::Once);
            note("newcomer's seat");
        }
        old
    }

    /// Storage has been cleared, and the cookie is held back for one visit.
    fn come_with_neither(&mut self, who: Who, delivery: Delivery) {
        self.take_watchers(who).into_iter().for_each(Watcher::close);
        // The likeliest reason to come is a link to a table.
        self.open(Who(PROGRAM, 0), &Order { is_filled: false, is_local: false, ..self.first_order.clone() });
        let old = self.act_as_newcomer(who);
        let cookies = &mut self.people.browser_mut(who).cookies;
        for (name, value) in old.cookies {
            cookies.entry(name).or_insert(value);
        }
        self.greet(who, delivery);
    }

    /// A device is lost. Its successor comes by a link or a file, and signs it out.
    fn replace_device(&mut self, who: Who, kind: &str, delivery: Delivery) {
        let code = self.people.browser(who).post(&self.server, "/links", &json!({"kind": kind})).ok();
        let file = (kind == "file").then(|| self.save_file(who));
        let watcher = self.latest_tables_of(who.0).next().map(|table| self.people.watch(&self.server, who, &table.id));
        self.watchers.extend(watcher);
        let watchers = self.take_watchers(who);
        let mut lost = self.act_as_newcomer(who);
        self.deliver(delivery, |world, _| drop(world.people.browser(who).post(&world.server, "/devices", &code).ok()));
        if let Some(file) = file {
            let found = self.people.browser(who).post(&self.server, "/files/open", &file).ok();
            let saved: Vec<&Value> = list(&file["games"]).iter().map(|game| &game["id"]).collect();
            assert_eq!(found, json!(saved), "a file made copies of its player's own games");
        }

        let leaving = json!({"device": lost.get(&self.server, "/devices").ok()["current"]});
        self.people.browser(who).post(&self.server, "/sign-out", &leaving).ok();
        for watcher in watchers {
            watcher.await_hanging_up();
            note("signed out at a table");
        }
        self.check_outsider(&lost, who.0);
        assert_eq!(lost.greet(&self.server), "signed-out");
        self.check_outsider(&lost, who.0);
    }

    /// Only the newest few, to keep the run short.
    fn latest_tables_of(&self, person: usize) -> impl Iterator<Item = &Table> {
        self.tables.iter().rev().filter(move |table| !table.seats_of(person).is_empty()).take(2)
    }

    fn save_file(&self, who: Who) -> Value {
        let own = self.latest_tables_of(who.0);
        let games = own.map(|table| json!({"id": table.id, "game": self.people.save(&self.server, who, &table.id)}));
        json!({"games": Vec::from_iter(games)})
    }

    /// A stranger finds a file whose key has been revoked, and gets nothing but copies.
    fn leak_revoked_file(&mut self, who: Who) {
        let owner = self.people.browser(who);
        let key = owner.post(&self.server, "/links", &json!({"kind": "file"})).ok();
        let devices = owner.get(&self.server, "/devices").ok();
        for file in list(&devices["devices"]).iter().filter(|device| device["kind"] == "file") {
            owner.post(&self.server, "/sign-out", &json!({"device": file["id"]})).ok();
        }
        let stranger = Browser::new(&self.server);
        assert_eq!(stranger.post(&self.server, "/devices", &key).status, 409, "a revoked key still works");
        stranger.post(&self.server, "/files/open", &self.save_file(who)).ok();
        self.check_outsider(&stranger, who.0);
    }

    /// A browser that is not the person's has no seat at their tables, and sees what a spectator does.
    fn check_outsider(&self, browser: &Browser, person: usize) {
        for table in self.latest_tables_of(person) {
            let seats = browser.get(&self.server, &format!("/tables/{}/seats", table.id));
            assert!(list(&seats.body["seats"]).is_empty(), "an outsider has a seat");
            table.check_told(None, &self.server.ask(&format!("tables/{}", table.id), [browser.proof()], None).ok());
        }
    }

    fn write_item(&mut self, who: Who) -> Value {
        let items = &mut self.people.items[who.0];
        let item = json!({format!("item{}", items.len()): who.1});
        items.extend(item.as_object().unwrap().clone());
        let browser = self.people.browser(who);
        let stamp = browser.post(&self.server, "", &json!({})).ok()["stamp"].take();
        assert_eq!(browser.post(&self.server, "", &json!({"stamp": stamp, "items": item})).ok()["items"], Value::Null);
        item
    }

    fn change_item(&mut self, who: Who) {
        let other = self.people.browser(Who(who.0, 1 - who.1)).clone();
        let stamp = other.post(&self.server, "", &json!({})).ok()["stamp"].take();
        let item = self.write_item(who);
        let news = other.post(&self.server, "", &json!({"stamp": stamp})).ok();
        assert_eq!(news["items"], item, "the other device was not sent just what it had missed");
    }

    pub(super) fn check_player(&self, person: usize) {
        let [one, other] = [0, 1].map(|device| self.people.browser(Who(person, device)));
        let kept = one.post(&self.server, "", &json!({})).ok();
        assert_eq!(kept, other.post(&self.server, "", &json!({})).ok(), "person {person} has become two players");
        assert_eq!(kept["items"], json!(self.people.items[person]), "person {person} has lost something");
        let devices = one.get(&self.server, "/devices").ok();
        assert_eq!(list(&devices["devices"]).iter().filter(|device| device["kind"] == "browser").count(), 2);

        let mut listed = BTreeMap::new();
        for part in ["unfinished", "finished"] {
            for game in list(&other.get(&self.server, &format!("/games?part={part}")).ok()) {
                assert!(listed.insert(game["id"].to_string(), game.clone()).is_none(), "a game is listed twice");
            }
        }
        for table in &self.tables {
            table.check_entry(person, listed.remove(&json!(table.id).to_string()));
        }
        assert!(listed.is_empty(), "person {person} has games that they never played: {listed:?}");
    }
}

impl Table {
    /// A person's list has the tables at which they sit, each as its view has it.
    fn check_entry(&self, person: usize, entry: Option<Value>) {
        let seats = self.seats_of(person);
        let is_local = self.view["local"] == true;
        let Some(entry) = entry else {
            // A game on one device gives way until something is chosen, and a rematch that is called off is no game.
            let may_be_missing = if self.is_over() { self.view["uncounted"] == "cancelled" } else { is_local };
            return assert!(seats.is_empty() || may_be_missing, "person {person} has lost a game from their list");
        };
        let own = &self.sitters()[seats.first().expect("a game is listed for somebody who has no seat there") - 1];
        assert_eq!(entry["outcome"].is_string(), self.is_over(), "the list is behind its table: {entry}");
        if seats.len() == 1 && own["verdict"].is_string() && self.view["uncounted"] != "shared-device" {
            assert_eq!(entry["outcome"], own["verdict"], "the list has another result than its table");
        }
        // Where one device plays several sides, nobody's total is the player's own, and the first participant's leads.
        let team = self.rules.team(Seat::new(seats[0]).unwrap());
        let is_one_side = seats.iter().all(|&seat| team.contains(Seat::new(seat).unwrap()));
        let first_participant = self.sitters().iter().position(|sitter| sitter["participant"] == 1).unwrap();
        let leading =
            if is_one_side && self.view["uncounted"] != "shared-device" { seats[0] - 1 } else { first_participant };
        if let Some(total) = list(&self.view["match"]["totals"]).get(leading) {
            assert_eq!(entry["totals"][0], *total, "the list has another total than its table");
        }
        if !is_local && self.view["result"].is_null() && ["yours", "theirs"].map(Value::from).contains(&entry["status"])
        {
            let is_to_move = self.mover() == Some(person);
            assert_eq!(entry["status"] == "yours", is_to_move, "the list is wrong about whose turn it is");
        }
    }
}
