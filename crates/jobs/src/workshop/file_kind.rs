//! Whether a file that is opened in the workshop can be a ruleset at all.

use quadradomino_rules::Mistake;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

/// Refuses a file of another kind, such as a word processor's, before anyone tries to read it as text.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct FileKindJob {
    /// The file's first bytes.
    start: Vec<u8>,
}

impl Job for FileKindJob {
    type Output = ();
    const HEAVY: bool = false;

    fn run(self, _: &Context) -> Result<(), JobError> {
        Mistake::of_other_kind(&self.start).map_or(Ok(()), |mistake| Err(mistake.into()))
    }
}
