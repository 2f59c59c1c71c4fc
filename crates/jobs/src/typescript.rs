//! Writes the page's types from Rust's, so that the two cannot drift apart.

use std::collections::BTreeMap;

use quadradomino_rules::Refusal;
use quadradomino_table::{Command, Order, Outline, Scene, Summary, View};
use ts_rs::{Config, TS, TypeVisitor};

pub(crate) struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    jobs: String,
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
    pub fn of_tables() -> Self {
        let mut all =
            Self { config: Config::new().with_large_int("number"), types: BTreeMap::new(), jobs: String::new() };
        all.visit::<(Command, Order, Outline, Refusal, Scene, Summary, View, crate::WorkerRequest)>();
        all
    }

    pub fn with_job<Input: TS + 'static, Output: TS + 'static>(mut self, name: &str) -> Self {
        self.visit::<(Input, Output)>();
        let input = Input::name(&self.config);
        let output = Output::name(&self.config);
        self.jobs += &format!("  \"{name}\": {{ input: {input}, output: {output} }},\n");
        self
    }

    pub fn finish(self) -> String {
        let types: Vec<String> = self.types.into_values().collect();
        let header = "// Generated from the Rust types by `UPDATE=1 cargo test --workspace --test wire`.";
        format!("{header}\n\n{}\nexport type Jobs = {{\n{}}};\n", types.join("\n"), self.jobs)
    }
}
