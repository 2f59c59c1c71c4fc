//! The module for playing: tables, bots and all jobs but the workshop's.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f32);
}

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    quadradomino_browser::answer(request, report_progress)
}

fn main() {}
