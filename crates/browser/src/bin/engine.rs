//! The module for playing: tables, bots and all jobs but the workshop's.

use wasm_bindgen::prelude::wasm_bindgen;

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    quadradomino_browser::answer(request)
}

fn main() {}
