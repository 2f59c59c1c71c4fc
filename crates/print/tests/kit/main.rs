//! Makes kits and reads the PDF back, as a printer would.

mod board;
mod book;
mod booklet;
mod options;
mod reader;
mod svg;
mod tiles;

use quadradomino_print::{Document, PrintError, make};
use serde_json::Value;

fn try_make(options: Value) -> Result<Document, PrintError> {
    make(&serde_json::from_value(options).unwrap())
}

fn pages(options: Value) -> Vec<reader::Page> {
    reader::read(&try_make(options).unwrap().bytes)
}

#[track_caller]
fn assert_near(measured: f64, wanted: f64) {
    assert!((measured - wanted).abs() < 0.05, "{measured} mm is not {wanted} mm");
}
