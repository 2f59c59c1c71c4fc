//! How much a search may do, and how much it has done.

use std::time::Duration;

use quadradomino_rules::pacing;
use web_time::Instant;

/// Reading the clock costs about as much as a node, and far more in a browser.
const NODES_BETWEEN_LOOKS: u64 = 64;
/// Where the rules make those nodes take longer than this, the clock is read after every one.
const SLOW: Duration = Duration::from_micros(250);
/// The time past its limit that a bot may take to check the move that it has found.
const GRACE: Duration = Duration::from_millis(2);

/// A limit on nodes and on time, with the count so far. A node is about the work of making and judging one move.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    nodes: u64,
    clock: Option<(Instant, Duration)>,
    spent: u64,
    next_look: u64,
    /// The nodes spent and the time gone at the last look.
    last_look: (u64, Duration),
    is_spent: bool,
}

impl Budget {
    /// The time runs from now.
    pub fn new(nodes: u64, time: Option<Duration>) -> Self {
        Self {
            nodes,
            clock: time.map(|time| (Instant::now(), time)),
            spent: 0,
            next_look: 0,
            last_look: (0, Duration::ZERO),
            is_spent: false,
        }
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
        if self.spent >= self.next_look {
            self.look();
        }
    }

    fn look(&mut self) {
        pacing::checkpoint();
        let mut interval = NODES_BETWEEN_LOOKS;
        if let Some((start, time)) = self.clock {
            let now = start.elapsed();
            let (spent, then) = self.last_look;
            if (now - then) * NODES_BETWEEN_LOOKS as u32 > SLOW * (self.spent - spent).min(u32::MAX.into()) as u32 {
                interval = 1;
            }
            (self.last_look, self.is_spent) = ((self.spent, now), self.is_spent || now >= time);
        }
        self.next_look = self.nodes.min(self.spent + interval);
        self.is_spent |= self.spent >= self.nodes.max(1);
    }

    /// Whether even the time for checking a move has run out.
    pub fn is_overdue(&self) -> bool {
        pacing::checkpoint();
        self.clock.is_some_and(|(start, time)| start.elapsed() >= time.saturating_add(GRACE))
    }

    /// As many of `items` as there is time for, when the work on each is not counted in nodes.
    pub fn in_time<T>(&self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        let items = items.into_iter().zip(1_u64..);
        items.take_while(|&(_, count)| !count.is_multiple_of(16) || !self.is_overdue()).map(|(item, _)| item)
    }

    /// Pays for finding `moves` legal moves, so that a node takes about as long in a wide game as in a narrow one.
    #[inline]
    pub fn spend_on_listing(&mut self, moves: usize) {
        self.spend(1 + moves as u64 / 16);
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Ends the search early.
    pub fn give_up(&mut self) {
        self.is_spent = true;
    }

    /// From 0 to 1 or a little over, by whichever limit is nearer.
    pub fn share_used(&self) -> f64 {
        let by_clock =
            |(start, time): (Instant, Duration)| start.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-9);
        self.clock.map_or(0.0, by_clock).max(self.spent as f64 / self.nodes.max(1) as f64)
    }

    /// Roughly how many nodes there will be on a fast machine, for sizing tables.
    pub fn expected_nodes(&self) -> u64 {
        let by_clock = |(_, time): (Instant, Duration)| (time.as_secs_f64() * 5e6) as u64;
        self.clock.map_or(u64::MAX, by_clock).min(self.nodes)
    }
}
