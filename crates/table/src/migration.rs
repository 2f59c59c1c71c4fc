//! Reads the setups that earlier releases stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Value, json};

use crate::Setup;

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = Value::deserialize(deserializer)?;
        if stored["format"] == 1 {
            upgrade_from_1(&mut stored);
        }
        Self::deserialize(stored).map_err(D::Error::custom)
    }
}

/// Format 1 had two flags in place of `dealing`, and did not say which release refereed its moves.
fn upgrade_from_1(setup: &mut Value) {
    let is_given = setup["origin"] == "arranged" || setup["origin"] == "imported";
    setup["dealing"] = json!(match (setup["chosen_deal"] == true, setup["even"] == true) {
        (true, _) if is_given => "given",
        (true, _) => "seeded",
        (false, true) => "even",
        (false, false) => "shuffled",
    });
    setup["maybe_from_first_release"] = json!(true);
    setup["format"] = json!(2);
}
