use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::Client;
use crate::lock;

/// How many of something may be held at once, in all and by each client.
pub(crate) struct Quota {
    in_all: usize,
    each: usize,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    in_all: usize,
    by_client: HashMap<Client, usize>,
}

/// One of a quota, given back when dropped.
pub(crate) struct Slot {
    client: Client,
    held: Arc<Mutex<Held>>,
}

impl Quota {
    pub(super) fn new(in_all: usize, each: usize) -> Self {
        Self { in_all, each, held: Arc::default() }
    }

    pub(crate) fn take(&self, client: Client) -> Option<Slot> {
        let mut held = lock(&self.held);
        if held.in_all >= self.in_all || held.by_client.get(&client).is_some_and(|&count| count >= self.each) {
            return None;
        }
        held.in_all += 1;
        *held.by_client.entry(client).or_default() += 1;
        Some(Slot { client, held: self.held.clone() })
    }

    pub(crate) fn taken(&self) -> usize {
        lock(&self.held).in_all
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut held = lock(&self.held);
        held.in_all -= 1;
        if let Some(count @ 2..) = held.by_client.remove(&self.client) {
            held.by_client.insert(self.client, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn one_client_cannot_take_everything_and_slots_come_back() {
        let quota = Quota::new(3, 2);
        let take = |last| quota.take(IpAddr::from([192, 0, 2, last]).into());
        let mut slots = vec![take(1), take(1), take(1), take(2), take(3)];
        assert_eq!(slots.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false, true, false]);
        slots.remove(0);
        assert!(take(1).is_some());
        slots.clear();
        assert_eq!((quota.taken(), lock(&quota.held).by_client.len()), (0, 0));
    }
}
