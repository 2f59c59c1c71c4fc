//! The text of a ruleset file with some of its own variants applied.

use quadradomino_rules::Rules;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct VariantsJob {
    rules: String,
    variants: Vec<String>,
}

impl Job for VariantsJob {
    type Output = String;
    const HEAVY: bool = false;

    fn run(self, _: &Context) -> Result<String, JobError> {
        let names: Vec<&str> = self.variants.iter().map(String::as_str).collect();
        Ok(Rules::parse(&self.rules)?.with_variants(&names)?.text().to_owned())
    }
}
