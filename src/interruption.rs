//! Ctrl+C asks a long command to finish with what it has. A second one ends it at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use quadradomino_words::Language;

use crate::failure::Done;

/// What a shell reports for a program that Ctrl+C has ended.
const STATUS: i32 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn listen(language: Language) -> Done {
    let notice = language.text("interrupted");
    Ok(ctrlc::set_handler(move || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(STATUS);
        }
        eprintln!("\n{notice}");
    })?)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
