//! What the scripts have brought about. Whatever they never do has gone untested.

use std::{collections::BTreeMap, sync::Mutex};

use crate::script::{ACTIONS, DEVICE_DEEDS, REMATCHES};

static COUNTS: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());

pub fn note(kind: impl Into<String>) {
    *COUNTS.lock().unwrap().entry(kind.into()).or_default() += 1;
}

pub fn check_that_everything_happened() {
    let counts = COUNTS.lock().unwrap();
    println!("{counts:#?}");
    let causes = ["out-of-time", "agreed", "declined", "withdrawn", "hand-empty"].map(|cause| format!("cause {cause}"));
    let rematches = REMATCHES.map(|asked| format!("rematch {asked}"));
    let deeds = DEVICE_DEEDS.map(|deed| format!("{deed:?}"));
    let others = ACTIONS
        .into_iter()
        .chain(["import", "token", "redeal", "newcomer's seat", "signed out at a table"])
        .map(str::to_owned);
    let missing: Vec<String> =
        others.chain(causes).chain(rematches).chain(deeds).filter(|kind| !counts.contains_key(kind)).collect();
    assert!(missing.is_empty(), "the scripts no longer reach {missing:?}");
}
