//! How a file that the page has opened was saved.

use quadradomino_rules::encoding_of;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

/// Gives a label for `TextDecoder`.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct EncodingJob {
    /// The file, or the start of a long one.
    bytes: Vec<u8>,
    /// The user's language, which tells the code page of a file that is not Unicode.
    language: String,
}

impl Job for EncodingJob {
    type Output = String;
    const HEAVY: bool = false;

    fn run(self, _: &Context) -> Result<String, JobError> {
        Ok(encoding_of(&self.bytes, &self.language).to_owned())
    }
}
