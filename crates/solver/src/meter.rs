//! Counts work, and says when to stop.

use std::time::Duration;

use quadradomino_rules::pacing;
use web_time::Instant;

/// Nodes between two looks at the clock: about a fifth of a millisecond.
const GLANCE: u64 = 2048;
/// Where the rules make nodes slow, looks come sooner, so that they are no further apart than this.
const LONGEST_GAP: Duration = Duration::from_millis(1);
const FIRST_GLANCE: u64 = 32;

/// The work allowed has been done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

pub(crate) type Metered<T> = Result<T, Spent>;

/// A node is about the work of making one move and judging the result. Dearer steps count as several.
pub(crate) struct Meter<'a> {
    used: u64,
    limit: u64,
    next_glance: u64,
    /// The nodes used and the time gone at the last look.
    last_glance: (u64, Duration),
    /// When the work began, and how long it may take.
    clock: Option<(Instant, Duration)>,
    goes_on: &'a mut dyn FnMut() -> bool,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(nodes: u64, clock: Option<(Instant, Duration)>, goes_on: &'a mut dyn FnMut() -> bool) -> Self {
        let next_glance = if clock.is_some() { FIRST_GLANCE } else { GLANCE };
        Self { used: 0, limit: nodes, next_glance, last_glance: (0, Duration::ZERO), clock, goes_on, stopped: false }
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    /// Whether the time has run out, for work that is not counted in nodes.
    pub fn is_overdue(&self) -> bool {
        self.clock.is_some_and(|(began, time)| began.elapsed() >= time)
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Metered<()> {
        self.used += nodes;
        if self.used >= self.next_glance {
            self.glance();
        }
        if self.stopped || self.used > self.limit { Err(Spent) } else { Ok(()) }
    }

    #[cold]
    fn glance(&mut self) {
        pacing::checkpoint();
        let mut gap = GLANCE;
        if let Some((began, time)) = self.clock {
            let now = began.elapsed();
            let (used, then) = self.last_glance;
            let affordable = (self.used - used) as f64 * LONGEST_GAP.div_duration_f64(now - then);
            (gap, self.last_glance) = ((affordable as u64).clamp(1, GLANCE), (self.used, now));
            self.stopped |= now >= time;
        }
        self.next_glance = self.used + gap;
        self.stopped |= !(self.goes_on)();
    }

    /// The nodes still to be had, at the pace so far.
    pub fn left(&self) -> u64 {
        let in_time = self.clock.map_or(u64::MAX, |(began, time)| {
            let elapsed = began.elapsed().max(Duration::from_micros(1));
            (self.used as f64 * time.saturating_sub(elapsed).div_duration_f64(elapsed)) as u64
        });
        self.limit.saturating_sub(self.used).min(in_time)
    }

    /// Gives `work` at most so many nodes. It is `None` if they were too few, and an error if nothing is left at all.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Metered<T>) -> Metered<Option<T>> {
        let whole = self.limit;
        self.limit = whole.min(self.used.saturating_add(nodes));
        let result = work(self);
        self.limit = whole;
        result.map(Some).or_else(|Spent| self.spend(0).map(|()| None))
    }
}
