//! The servers' last sign of life, and the gaps between such signs.

use std::ops::Range;

use super::{Store, Stored, Write, read, signed};
use crate::time::Millis;

impl Store {
    /// Notes that moves can be stored now, and an outage if the last such note is more than `gap` old.
    pub(crate) async fn beat(&self, now: Millis, gap: Millis) -> Stored<()> {
        const OUTAGE: &str = "INSERT INTO outages SELECT alive, $1 FROM uptime WHERE alive < $2 ON CONFLICT DO NOTHING";
        let outage = Write::new(OUTAGE).number(now).number(now.saturating_sub(gap));
        self.write([outage, Write::new("UPDATE uptime SET alive = $1 WHERE alive < $1").number(now)]).await.map(drop)
    }

    /// In order, from this time on.
    pub(crate) async fn outages(&self, from: Millis) -> Stored<Vec<Range<Millis>>> {
        const SQL: &str = "SELECT began, ended FROM outages WHERE began >= $1 ORDER BY began";
        let rows = read!(self, sqlx::query_as::<_, (i64, i64)>(SQL).bind(signed(from)))?;
        Ok(rows.into_iter().map(|(began, ended)| began as Millis..ended as Millis).collect())
    }

    pub(crate) async fn has_alarms(&self) -> Stored<bool> {
        Ok(!read!(self, sqlx::query_scalar::<_, i64>("SELECT due FROM alarms LIMIT 1"))?.is_empty())
    }
}
