//! Who somebody is at a table, whichever seat they are in.

use quadradomino_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::chair::Chair;

/// The number, from 1, that a person or a computer keeps through every deal of a match and through rematches.
/// Names, colours and winners follow it, while seats only say who moves when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Participant(pub(crate) usize);

/// Numbers the chairs by where their occupants first sat, unless each has a number of its own already.
pub(crate) fn number(chairs: &mut [Chair], first_seats: impl IntoIterator<Item = Seat>) {
    let is_taken = |number| chairs.iter().any(|chair| chair.participant == Participant(number));
    if !(1..=chairs.len()).all(is_taken) {
        chairs.iter_mut().zip(first_seats).for_each(|(chair, seat)| chair.participant = Participant(seat.number()));
    }
}
