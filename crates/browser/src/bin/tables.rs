//! The module that every game needs: the referee, the table and the bots.

use wasm_bindgen::prelude::wasm_bindgen;

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    quadradomino_browser::answer_for_tables(request)
}

fn main() {}
