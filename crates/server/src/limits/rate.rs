use std::{num::NonZero, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use super::Client;

/// How often each client may do something: so many at once, and then so many a second.
pub(crate) struct Rate(Option<DefaultKeyedRateLimiter<Client>>);

impl Rate {
    pub(super) fn new(at_once: u32, a_second: u32) -> Self {
        let quota = NonZero::new(a_second).map(Quota::per_second).zip(NonZero::new(at_once));
        Self(quota.map(|(quota, at_once)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(at_once))))
    }

    pub(super) fn unlimited() -> Self {
        Self(None)
    }

    /// Counts one more against the present payer, or says how long to wait. The server's own work is free.
    pub(crate) fn take(&self) -> Result<(), Duration> {
        self.take_many(1)
    }

    pub(super) fn take_many(&self, count: usize) -> Result<(), Duration> {
        let (Some(limiter), Some(client), Some(count)) = (&self.0, Client::payer(), NonZero::new(count as u32)) else {
            return Ok(());
        };
        let taken = limiter.check_key_n(&client, count).map_err(|_| Duration::from_secs(3600))?;
        taken.map_err(|refusal| refusal.wait_time_from(limiter.clock().now()))
    }

    pub(super) fn forget_idle_clients(&self) {
        self.0.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
    }
}
