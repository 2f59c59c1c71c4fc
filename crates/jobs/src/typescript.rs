//! Writes the page's types from Rust's, so that the two cannot drift apart.

use std::collections::BTreeMap;

use quadradomino_rules::{Move, Refusal, Tiles};
use quadradomino_table::{Command, Order, Outline, Scene, Summary, View};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

/// A move of each form. The page's test reads them, and must find the parts that the referee does.
const SAMPLE_MOVES: &str = "draw keep drop pass swap ?C4 @D5e R1312@A0w B2-H9s B2-D4 A4-off xB2 xB2C2";

/// The text of the page's `wire.ts`, while it is being put together.
pub struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    /// The lines of each type that lists calls by name.
    lists: BTreeMap<&'static str, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path; `Vec` and its like are written in place.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if let Some(earlier) = self.types.insert(T::ident(&self.config), declaration.clone()) {
                assert_eq!(earlier, declaration, "two types have one name");
                return;
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    pub(crate) fn of_tables() -> Self {
        let mut all =
            Self { config: Config::new().with_large_int("number"), types: BTreeMap::new(), lists: BTreeMap::new() };
        all.visit::<(Command, Order, Outline, Refusal, Scene, Summary, View, crate::WorkerRequest)>();
        all
    }

    pub(crate) fn with_job<Input: TS + 'static, Output: TS + 'static>(mut self, name: &str) -> Self {
        let fields = [self.field::<Input>("input"), self.field::<Output>("output")];
        self.list("Jobs", name, &fields);
        self
    }

    /// Declares `T`, and writes a field of that type.
    pub fn field<T: TS + 'static>(&mut self, name: &str) -> String {
        self.visit::<T>();
        format!("{name}: {}", T::name(&self.config))
    }

    /// Adds a call to the type named `list`.
    pub fn list(&mut self, list: &'static str, call: &str, fields: &[String]) {
        *self.lists.entry(list).or_default() += &format!("  \"{call}\": {{ {} }},\n", fields.join(", "));
    }

    /// The whole file.
    pub fn finish(self) -> String {
        let header = "// Generated from the Rust types by `UPDATE=1 cargo test --workspace --test wire`.\n".to_owned();
        let tiles = format!("export const TILES = {} as const;\n", json!(Tiles::ALL));
        let lists = self.lists.iter().map(|(name, calls)| format!("export type {name} = {{\n{calls}}};\n"));
        let parts: Vec<String> =
            [header, tiles, sample_moves()].into_iter().chain(self.types.into_values()).chain(lists).collect();
        // ts-rs would have a map hold every cell.
        parts.join("\n").replace("[key in Cell]:", "[key in Cell]?:")
    }
}

fn sample_moves() -> String {
    let line = |text: &str| {
        let sample: Move = text.parse().expect("the samples are moves");
        let parts =
            json!({"move": sample, "from": sample.source(), "to": sample.destination(), "facing": sample.facing()});
        format!("  {parts},\n")
    };
    format!("export const SAMPLE_MOVES = [\n{}] as const;\n", SAMPLE_MOVES.split(' ').map(line).collect::<String>())
}
