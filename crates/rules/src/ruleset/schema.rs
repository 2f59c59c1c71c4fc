//! Writes the JSON Schema from the types that read a file, so that the two cannot drift apart.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

use super::{Rules, file::File, spanned::Spanned};
use crate::vocabulary::PhraseKind::{Condition, Effect, Step};

impl<T: JsonSchema> JsonSchema for Spanned<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("Spanned<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// TOML has no null, so a key that may be left out need not also be allowed to be one.
fn forbid_null(schema: &mut Value) {
    let Some(keys) = schema.as_object_mut() else { return };
    if let Some(Value::Array(types)) = keys.get("type") {
        keys.insert("type".into(), types[0].clone());
    }
    if let Some(Value::Array(choices)) = keys.get("anyOf").filter(|choices| choices[1]["type"] == "null") {
        keys.insert("allOf".into(), json!([choices[0]]));
        keys.remove("anyOf");
    }
    keys.values_mut().for_each(forbid_null);
}

#[doc(hidden)]
impl Rules {
    /// What [`Rules::SCHEMA`] should be.
    pub fn generate_schema() -> String {
        let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<File>().to_value();
        forbid_null(&mut schema);
        let types = &mut schema["definitions"];
        let phrases = [
            ("MoveEntry", "when", Condition),
            ("MoveEntry", "provided", Condition),
            ("MoveEntry", "having", Condition),
            ("MoveEntry", "next", Step),
            ("EndEntry", "when", Condition),
            ("MoveEntry", "then", Effect),
            ("MoveEntry", "on-goal", Effect),
        ];
        for (entry, key, kind) in phrases {
            let examples: Vec<String> = kind.samples().iter().map(ToString::to_string).collect();
            types[entry]["properties"][key]["items"]["examples"] = json!(examples);
        }
        // A schema leaves out serde's aliases.
        if let Some(fates) = types["Fate"]["oneOf"].as_array_mut() {
            fates.push(json!({"const": "solved", "description": "A patience is solved.", "type": "string"}));
        }
        schema.sort_all_objects();
        format!("{schema:#}\n")
    }
}
