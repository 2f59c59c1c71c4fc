//! Another game for the same company: a rematch, to which the others are invited, or a copy to go back in.

use serde::{Deserialize, Serialize};

/// What the next table is to be. By default it has a new deal, and everyone moves one seat on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Again {
    /// The same deal and the same seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) same_deal: Option<bool>,
    /// A copy of this finished game on one device, with the last choice taken back. It counts as played with help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) undo: Option<bool>,
    /// With `undo`, the ply to go back to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) to: Option<usize>,
}
