//! A game that nobody sits at: for showing a deal, checking an arranged one, or trying moves in a lesson.

use quadradomino_rules::Deal;
use quadradomino_table::{Command, Moment, Order, Outline, Table, View};
use serde::{Deserialize, Serialize};

use crate::{Context, JobError, job::Job, study::check_length};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PreviewJob {
    /// As for a real table. With neither a seed nor a deal, the deal is always the same sample.
    order: Order,
    /// Moves to play. An illegal one is refused as at a real table.
    moves: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
    outline: Outline,
    view: View,
    /// The whole deal. It is no secret, since the asker chose it.
    deal: Deal,
    /// Who had each seat of a record, if it tells.
    #[cfg_attr(feature = "typescript", ts(type = "Array<Occupant>"))]
    seats: Vec<String>,
}

impl Job for PreviewJob {
    type Output = Preview;
    const HEAVY: bool = false;

    fn run(self, context: &Context) -> Result<Preview, JobError> {
        let now = Moment::at(0).heeding(context.signal);
        let key = "preview";
        let moves = self.moves.unwrap_or_default();
        check_length(moves.len())?;
        let seats = self.order.seats_in_record();
        let mut table = Table::new(self.order.for_preview().into_setup([1; 32], now)?, context.signal)?;
        table.apply(&table.join(1, "", key, now)?)?;
        for written in moves {
            context.signal.check()?;
            let ply = table.ply();
            table.apply(&table.decide(key, Command::Move { ply, written, takebacks: None }, now)?)?;
        }
        Ok(Preview {
            outline: table.outline(),
            view: table.view(table.seats_of(key), now),
            deal: table.setup().deal().clone(),
            seats,
        })
    }
}
