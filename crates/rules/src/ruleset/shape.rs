//! Fills the types of a ruleset file from parsed TOML, and says where a value has the wrong shape.
//!
//! The parser's own deserializer is a dozen types, and the code that reads a file is compiled again for each. This is
//! one type, which takes a tenth off what the static site downloads first.

use std::{fmt, ops::Range, vec};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, Expected, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor},
    forward_to_deserialize_any,
};
use toml_edit::{Array, Document, Item, Key, TableLike, Value};

use super::mistake::{Checked, Mistake, Slip, misspelt};
use crate::quoting::{excerpt, shortened};

/// The name under which [`Spanned`](super::spanned::Spanned) asks for a value's start, its end and then the value.
pub(super) const WITH_SPAN: &str = "with span";

pub(super) fn read<'a, T: Deserialize<'a>>(document: &Document<&str>) -> Checked<T> {
    let root = Node { part: Part::Table(document.as_table()), span: 0..0 };
    T::deserialize(root).map_err(|Misfit(fault)| {
        let span = fault.span.unwrap_or_default();
        let found = document.raw().get(span.clone()).unwrap_or_default();
        Slip(span, fault.mistake.unwrap_or_else(|expected| wrong_type(found, &expected)))
    })
}

/// `expected` is what the type calls itself.
fn wrong_type(found: &str, expected: &str) -> Mistake {
    let (expected, meant) = match expected {
        "a sequence" => ("list", found.starts_with(['"', '\'']).then(|| format!("[{}]", excerpt(found)))),
        "a boolean" => ("boolean", None),
        "usize" | "u8" => ("number", found.trim_matches('"').parse::<u8>().ok().map(|number| number.to_string())),
        _ if expected == "a map" || expected.starts_with("struct") => ("table", None),
        "seats" => ("seats", None),
        "texts" => ("texts", None),
        "partners" => ("partners", None),
        _ => {
            let lone = found.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|one| !one.contains(','));
            ("text", lone.map(excerpt))
        }
    };
    Mistake::WrongType { expected, meant }
}

/// Boxed, since every reader returns one.
#[derive(Debug)]
struct Misfit(Box<Fault>);

#[derive(Debug)]
struct Fault {
    /// Or else the type that was expected, since that mistake needs the value's text too.
    mistake: Result<Mistake, String>,
    /// The place of the innermost value that the fault passed through.
    span: Option<Range<usize>>,
}

impl Misfit {
    fn new(mistake: Result<Mistake, String>) -> Self {
        Self(Box::new(Fault { mistake, span: None }))
    }

    fn within(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Err(message.to_string()))
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(expected)
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::custom(expected)
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        let (word, meant) = misspelt(field, known.iter().copied());
        Self::new(Ok(Mistake::UnknownKey { word, meant }))
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        let (word, meant) = misspelt(variant, known.iter().copied());
        Self::new(Ok(Mistake::UnknownValue { word, meant, choices: shortened(&known.join(", ")) }))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(Ok(Mistake::MissingKey { key: field.to_owned() }))
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value has the wrong shape")
    }
}

impl std::error::Error for Misfit {}

struct Node<'a> {
    part: Part<'a>,
    span: Range<usize>,
}

enum Part<'a> {
    Text(&'a str),
    Integer(i64),
    Boolean(bool),
    List(Vec<Node<'a>>),
    Table(&'a dyn TableLike),
    /// No key takes one of these.
    Other(&'static str),
}

impl<'a> Node<'a> {
    fn of_item(item: &'a Item, key: &Key) -> Self {
        let table = |table: &'a toml_edit::Table| Self { part: Part::Table(table), span: table.span().unwrap_or(0..0) };
        let part = match item {
            Item::Value(value) => Self::of_value(value).part,
            Item::Table(table) => Part::Table(table),
            Item::ArrayOfTables(tables) => Part::List(tables.iter().map(table).collect()),
            Item::None => Part::Other(item.type_name()),
        };
        Self { part, span: item.span().or(key.span()).unwrap_or(0..0) }
    }

    fn of_value(value: &'a Value) -> Self {
        let part = match value {
            Value::String(text) => Part::Text(text.value()),
            Value::Integer(number) => Part::Integer(*number.value()),
            Value::Boolean(flag) => Part::Boolean(*flag.value()),
            Value::Array(values) => Part::List(values.iter().map(Self::of_value).collect()),
            Value::InlineTable(table) => Part::Table(table),
            Value::Float(_) | Value::Datetime(_) => Part::Other(value.type_name()),
        };
        Self { part, span: value.span().unwrap_or(0..0) }
    }

    fn with_span(self) -> Nodes<'a> {
        let bound = |offset: usize| Self { part: Part::Integer(offset as i64), span: 0..0 };
        Nodes(vec![bound(self.span.start), bound(self.span.end), self].into_iter())
    }
}

/// The values of a list, or a table's keys and values by turns.
struct Nodes<'a>(vec::IntoIter<Node<'a>>);

impl<'a> Nodes<'a> {
    fn of_table(table: &'a dyn TableLike) -> Self {
        let mut nodes = Vec::new();
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            nodes.push(Node { part: Part::Text(key.get()), span: key.span().unwrap_or(0..0) });
            nodes.push(Node::of_item(item, key));
        }
        Self(nodes.into_iter())
    }
}

impl<'de> SeqAccess<'de> for Nodes<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Misfit> {
        let Some(node) = self.0.next() else { return Ok(None) };
        let span = node.span.clone();
        seed.deserialize(node).map(Some).map_err(|misfit| misfit.within(span))
    }
}

impl<'de> MapAccess<'de> for Nodes<'_> {
    type Error = Misfit;

    fn next_key_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Misfit> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Misfit> {
        self.next_element_seed(seed)?.ok_or_else(|| de::Error::custom("key with no value"))
    }
}

/// Format 1 also reads `{ slide = {} }` and `{ slide = [] }` as `"slide"`.
fn lone_word(table: &dyn TableLike) -> Option<&str> {
    let (word, item) = table.iter().next().filter(|_| table.len() == 1)?;
    let is_empty =
        item.as_table_like().is_some_and(TableLike::is_empty) || item.as_array().is_some_and(Array::is_empty);
    is_empty.then_some(word)
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.part {
            Part::Text(text) => visitor.visit_str(text),
            Part::Integer(number) => visitor.visit_i64(number),
            Part::Boolean(flag) => visitor.visit_bool(flag),
            Part::List(nodes) => visitor.visit_seq(Nodes(nodes.into_iter())),
            Part::Table(table) => visitor.visit_map(Nodes::of_table(table)),
            Part::Other(kind) => Err(de::Error::invalid_type(Unexpected::Other(kind), &visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_some(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Misfit> {
        if name == WITH_SPAN { visitor.visit_seq(self.with_span()) } else { visitor.visit_newtype_struct(self) }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Misfit> {
        let word = match self.part {
            Part::Text(word) => Some(word),
            Part::Table(table) => lone_word(table),
            _ => None,
        };
        visitor.visit_enum(word.ok_or_else(|| de::Error::custom("a word"))?.into_deserializer())
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map struct identifier
    }
}
