//! The module with the coach, the solver, the workshop and the lab.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f32);
}

/// JSON in, JSON out.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    quadradomino_browser::answer_for_jobs(request, report_progress)
}

fn main() {}
