use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::{Client, Payer};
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
    by_payer: HashMap<Payer, usize>,
}

/// A part of a quota, given back when dropped.
pub(crate) struct Slot {
    payer: Payer,
    size: usize,
    held: Arc<Mutex<Held>>,
}

impl Quota {
    pub(super) fn new(in_all: usize, each: usize) -> Self {
        Self { in_all, each, held: Arc::default() }
    }

    /// One, for the present payer.
    pub(crate) fn take(&self) -> Option<Slot> {
        self.take_many(Client::payer(), 1)
    }

    pub(crate) fn take_many(&self, payer: Payer, size: usize) -> Option<Slot> {
        let mut held = lock(&self.held);
        let own = held.by_payer.get(&payer).copied().unwrap_or(0) + size;
        if held.in_all + size > self.in_all || (payer.is_some() && own > self.each) {
            return None;
        }
        held.in_all += size;
        held.by_payer.insert(payer, own);
        Some(Slot { payer, size, held: self.held.clone() })
    }

    pub(crate) fn taken(&self) -> usize {
        lock(&self.held).in_all
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut held = lock(&self.held);
        held.in_all -= self.size;
        if let Some(own) = held.by_payer.remove(&self.payer).filter(|&own| own > self.size) {
            held.by_payer.insert(self.payer, own - self.size);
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
        let take = |last| quota.take_many(Some(IpAddr::from([192, 0, 2, last]).into()), 1);
        let mut slots = vec![take(1), take(1), take(1), take(2), take(3)];
        assert_eq!(slots.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false, true, false]);
        slots.remove(0);
        assert!(take(1).is_some());
        slots.clear();
        assert_eq!((quota.taken(), lock(&quota.held).by_payer.len()), (0, 0));
    }
}
