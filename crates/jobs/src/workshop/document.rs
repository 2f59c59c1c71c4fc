//! Changes to a file's text that leave its comments and layout alone.

use quadradomino_rules::RulesError;
use quadradomino_statement::Fix;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{Document, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value};

use super::lists;

/// Gives a key a new value.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FileChange"))]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// Such as `["moves", "advance", "landing"]`.
    pub path: Vec<String>,
    /// Null removes the key.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub value: Json,
    /// The key takes the place of the one beside it with this name, and keeps its comments.
    #[serde(skip)]
    pub former_key: Option<String>,
}

impl Change {
    pub fn new(path: &[&str], value: impl Into<Json>) -> Self {
        Self { path: path.iter().map(|&key| key.to_owned()).collect(), value: value.into(), former_key: None }
    }

    /// What `fix` comes to in a file with these contents.
    pub fn fixing(fix: &Fix, file: &Json) -> Vec<Self> {
        let mut file = file.clone();
        fix.changes()
            .map(|fix| Self { path: fix.path.clone(), value: fix.make(&mut file).clone(), former_key: None })
            .collect()
    }

    /// What a file with these contents has at this change's key.
    pub fn value_in<'a>(&self, file: &'a Json) -> &'a Json {
        self.path.iter().fold(file, |value, key| &value[key])
    }

    pub fn make(&self, document: &mut DocumentMut) {
        if let Some((former, (key, parents))) = self.former_key.as_ref().zip(self.path.split_last()) {
            let parent = parents.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key));
            if let Some(table) = parent.and_then(Item::as_table_like_mut) {
                rename(table, former, key);
            }
        }
        set(document.as_table_mut(), &self.path, &self.value, false);
    }
}

/// The file's keys and values, without its variants.
pub fn contents(text: &str) -> Json {
    let mut contents: serde_json::Map<_, _> = toml_edit::de::from_str(text).unwrap_or_default();
    contents.remove("variants");
    contents.into()
}

fn to_toml(value: &Json) -> Value {
    match value {
        Json::Bool(yes) => (*yes).into(),
        Json::Number(number) => number.as_i64().unwrap_or(-1).into(),
        Json::Array(items) => items.iter().map(to_toml).collect(),
        Json::Object(keys) => keys.iter().map(|(key, value)| (key, to_toml(value))).collect::<InlineTable>().into(),
        Json::String(_) | Json::Null => value.as_str().unwrap_or_default().into(),
    }
}

/// Every key is put in again, to keep their order.
fn rename(table: &mut dyn TableLike, from: &str, to: &str) {
    let keys: Vec<Key> = table.iter().filter_map(|(name, _)| table.key(name).cloned()).collect();
    for old in keys {
        let Some(item) = table.remove(&old) else { continue };
        let key = if old == from { Key::new(to).with_leaf_decor(old.leaf_decor().clone()) } else { old };
        table.entry_format(&key).or_insert(item);
    }
}

fn set(table: &mut dyn TableLike, path: &[String], value: &Json, inline: bool) {
    let Some((key, rest)) = path.split_first() else { return };
    if !rest.is_empty() {
        if table.get(key).is_none() && !value.is_null() {
            let mut section = Table::new();
            section.set_implicit(true);
            table.insert(key, if inline { Item::Value(InlineTable::new().into()) } else { Item::Table(section) });
        }
        let Some(item) = table.get_mut(key) else { return };
        // The built-in files give each entry of a deal one line.
        let inline = item.is_inline_table() || key == "deal";
        if let Some(inner) = item.as_table_like_mut() {
            set(inner, rest, value, inline);
        }
        return item
            .as_inline_table_mut()
            .filter(|table| !table.to_string().contains('\n'))
            .map_or((), InlineTable::fmt);
    }
    if value.is_null() {
        table.remove(key);
        return;
    }
    // Replacing the value alone keeps the comments above its key and after it.
    let item = table.entry(key).or_insert(Item::None);
    let mut value = to_toml(value);
    if let Some(old) = item.as_value() {
        if let Some((old, new)) = old.as_array().zip(value.as_array()) {
            value = lists::laid_out_like(new, old).into();
        }
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// The keys that lead to a mistake, and its index if it is one item of a list.
pub fn locate(text: &str, mistake: &RulesError) -> Option<(Vec<String>, Option<usize>)> {
    let line_start: usize = text.split_inclusive('\n').take(mistake.line - 1).map(str::len).sum();
    let offset = line_start + text[line_start..].chars().take(mistake.column - 1).map(char::len_utf8).sum::<usize>();
    find(Document::parse(text).ok()?.as_table(), offset)
}

fn find(table: &dyn TableLike, offset: usize) -> Option<(Vec<String>, Option<usize>)> {
    let covers = |span: Option<std::ops::Range<usize>>| span.is_some_and(|span| span.contains(&offset));
    table.iter().find_map(|(key, item)| {
        let index = item.as_array().and_then(|items| items.iter().position(|item| covers(item.span())));
        let within = item.as_table_like().and_then(|inner| find(inner, offset));
        let (mut path, index) = within.or(covers(item.span()).then_some((Vec::new(), index)))?;
        path.insert(0, key.to_owned());
        Some((path, index))
    })
}
