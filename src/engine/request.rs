//! Reads a request's fields one at a time, so that an error names the field.

use std::{fmt::Display, ops::RangeInclusive};

use quadradomino_rules::decode_text;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// Why a request was refused: in English, and where the rules give them, as facts.
#[derive(Debug, Serialize)]
pub struct Refused {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Value>,
}

impl Refused {
    pub fn new(message: impl Display) -> Self {
        // A message may quote a value, and a value may be a megabyte long.
        const LONGEST: usize = 400;
        let mut error = message.to_string();
        if error.len() > LONGEST {
            error.replace_range(
                error.floor_char_boundary(LONGEST / 2)..error.floor_char_boundary(error.len() - LONGEST / 2),
                "…",
            );
        }
        Self { error, why: None }
    }
}

impl<E: std::error::Error + Serialize> From<E> for Refused {
    fn from(error: E) -> Self {
        Self { why: serde_json::to_value(&error).ok(), ..Self::new(error) }
    }
}

pub type EngineResult<T = Value> = Result<T, Refused>;

pub struct Request(Map<String, Value>);

impl Request {
    pub fn parse(line: &[u8]) -> EngineResult<Self> {
        let text = decode_text(line).map_err(|_| Refused::new("the line is not JSON: it is not UTF-8"))?;
        let line = text.trim_ascii();
        match serde_json::from_str(line) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => Err(Refused::new(r#"a request is a JSON object, such as {"op":"games"}"#)),
            Err(_) if line.is_empty() => {
                Err(Refused::new(r#"the line is empty: send a request such as {"op":"games"}"#))
            }
            Err(error) => Err(Refused::new(format!("the line is not JSON: {error}"))),
        }
    }

    /// Refuses a field that looks like a typo for one of `known`, since ignoring it would quietly change the answer.
    /// Other fields are let through, so that a record can serve as a request.
    pub fn expect_fields(&self, known: &[&str]) -> EngineResult<()> {
        for given in self.0.keys().filter(|given| given.len() < 16 && !known.contains(&given.as_str())) {
            let is_typo =
                |name: &&&str| strsim::damerau_levenshtein(&given.to_lowercase(), name) <= usize::from(name.len() > 2);
            if let Some(meant) = known.iter().filter(|name| !self.0.contains_key(**name)).find(is_typo) {
                return Err(Refused::new(format!("unknown field `{given}`; did you mean `{meant}`?")));
            }
        }
        Ok(())
    }

    /// A field that may be missing or `null`.
    pub fn optional<T: DeserializeOwned>(&self, name: &str) -> EngineResult<Option<T>> {
        let given = self.0.get(name).filter(|value| !value.is_null());
        given.map(T::deserialize).transpose().map_err(|error| Refused::new(format!("`{name}`: {error}")))
    }

    pub fn required<T: DeserializeOwned>(&self, name: &str) -> EngineResult<T> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> EngineResult<Option<u64>> {
        let Some(given) = self.optional::<Value>(name)? else { return Ok(None) };
        let least = range.start();
        let most = range.end();
        let refused = || Refused::new(format!("`{name}` must be a whole number from {least} to {most}, not {given}"));
        given.as_u64().filter(|number| range.contains(number)).map(Some).ok_or_else(refused)
    }

    pub fn required_number(&self, name: &str, range: RangeInclusive<u64>) -> EngineResult<u64> {
        self.number(name, range)?.ok_or_else(|| missing(name))
    }

    /// The `seed` given, or else a random one.
    pub fn seed(&self) -> EngineResult<u64> {
        self.number("seed", 0..=u64::MAX)?.map_or_else(|| getrandom::u64().map_err(Refused::new), Ok)
    }
}

fn missing(name: &str) -> Refused {
    Refused::new(format!("the request needs `{name}`"))
}
