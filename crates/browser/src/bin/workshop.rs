//! The module for changing and testing games.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f32);
}

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    quadradomino_browser::answer_for_workshop(request, report_progress)
}

/// The names of the jobs that this module does, which the site's build writes into the page.
#[wasm_bindgen]
pub fn jobs() -> Vec<String> {
    quadradomino_jobs::WORKSHOP_JOBS.iter().map(ToString::to_string).collect()
}

fn main() {}
