//! Ctrl+C asks a long command to finish with what it has. A second one ends it at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use quadradomino_words::Language;

use crate::{failure::Done, program};

/// What a shell reports for a program that Ctrl+C has ended.
const STATUS: i32 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn listen(language: Language) -> Done {
    listen_for(language.text("interrupted"))
}

pub fn listen_for(notice: String) -> Done {
    Ok(ctrlc::set_handler(move || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            program::kill_all_and_exit(STATUS);
        }
        eprintln!("\n{notice}");
    })?)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
