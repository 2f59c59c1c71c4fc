use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::Client;
use crate::lock;

/// How often each client may do something: so many at once, and then so many a second.
pub(crate) struct Rate {
    cost: Duration,
    credit: Duration,
    /// When each client will have paid for all that it has done.
    debts: Mutex<HashMap<Client, Instant>>,
}

impl Rate {
    pub(super) fn new(at_once: u32, a_second: u32) -> Self {
        let cost = Duration::from_secs(1) / a_second;
        Self { cost, credit: cost * at_once, debts: Mutex::default() }
    }

    pub(super) fn unlimited() -> Self {
        Self { cost: Duration::ZERO, credit: Duration::ZERO, debts: Mutex::default() }
    }

    /// Counts one more, or says how long to wait.
    pub(crate) fn take(&self, client: Client, now: Instant) -> Result<(), Duration> {
        if self.cost.is_zero() {
            return Ok(());
        }
        let mut debts = lock(&self.debts);
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid| *paid > now);
            // Without room to spare, a steady crowd would bring a sweep with every request.
            let kept = debts.len();
            debts.reserve(kept);
        }
        let paid = debts.entry(client).or_insert(now);
        let owed = paid.saturating_duration_since(now) + self.cost;
        if owed > self.credit {
            return Err(owed - self.credit);
        }
        *paid = now + owed;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use super::*;

    fn client(number: u32) -> Client {
        IpAddr::from(Ipv4Addr::from_bits(number)).into()
    }

    #[test]
    fn a_burst_is_followed_by_the_steady_rate_for_that_client_alone() {
        let (rate, start) = (Rate::new(3, 2), Instant::now());
        assert_eq!((0..10).filter(|_| rate.take(client(1), start).is_ok()).count(), 3);
        assert_eq!(rate.take(client(1), start), Err(Duration::from_millis(500)));
        assert_eq!(rate.take(client(2), start), Ok(()));
        let allowed_after =
            |seconds| (0..10).filter(|_| rate.take(client(1), start + Duration::from_secs(seconds)).is_ok()).count();
        assert_eq!((allowed_after(1), allowed_after(100)), (2, 3));
    }

    #[test]
    fn no_limit_refuses_nothing_even_when_requests_overtake_each_other() {
        let (rate, start) = (Rate::unlimited(), Instant::now());
        assert_eq!(rate.take(client(1), start + Duration::from_millis(1)), Ok(()));
        assert_eq!(rate.take(client(1), start), Ok(()));
    }

    #[test]
    fn clients_that_have_gone_are_forgotten() {
        let (rate, start) = (Rate::new(3, 2), Instant::now());
        for number in 0..10_000 {
            rate.take(client(number), start + Duration::from_secs(number.into())).unwrap();
        }
        assert!(lock(&rate.debts).len() < 100);
    }
}
