//! The Quadradomino kit and rulebook as PDF.
//!
//! [`make`] is the one way in. It is pure: it reads no file and no clock, so the same options give the same bytes.
//!
//! ```
//! use quadradomino_print::{Options, make};
//!
//! let options: Options = serde_json::from_str(r#"{"lang": "ru", "paper": "letter", "parts": ["tiles"]}"#)?;
//! let kit = make(&options)?;
//! assert!(kit.bytes.starts_with(b"%PDF"));
//! assert_eq!(kit.file_name, "quadradomino-ru-letter.pdf");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod booklet;
mod draw;
mod error;
mod fit;
mod layout;
mod millimetres;
mod options;
mod output;
mod plan;
mod print_job;

mod sheets;

use serde_json::json;

pub use error::PrintError;
use error::Problem;
pub use options::{Duplex, Face, Format, Options, Paper, Part, UnknownChoice};
use plan::Plan;
use print_job::PrintJob;

/// A finished file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// A name to save it under. A rules sheet's has the letters and digits of its game's title, in any script.
    pub file_name: String,
    /// How many pages the kit has.
    pub pages: usize,
}

/// Makes the file that `options` describe, or says in their language why it cannot be made.
pub fn make(options: &Options) -> Result<Document, PrintError> {
    print(options).map_err(|problem| PrintError::new(problem, options.lang))
}

fn print(options: &Options) -> Result<Document, Problem> {
    let job = PrintJob::new(options)?;
    let plan = Plan::new(&job);
    let (bytes, pages, media_type, extension) = match options.format {
        Format::Pdf => (output::pdf(&job, plan.pages(&job))?, plan.len(), "application/pdf", "pdf"),
        Format::Svg => {
            let page = sheets::for_cutter(&job, options.set)?;
            (output::svg_for_cutter(&job, &page).into_bytes(), 1, "image/svg+xml", "svg")
        }
        Format::Preview => (preview(&job, &plan, options.page).into_bytes(), plan.len(), "application/json", "json"),
    };
    let game = job.game_title.as_deref().map(name_part).unwrap_or_default();
    let set = options.set.map(|set| format!("-set-{set}")).unwrap_or_default();
    let file_name = format!("quadradomino{game}-{}-{}{set}.{extension}", options.lang, options.paper);
    Ok(Document { bytes, media_type, file_name, pages })
}

/// `-race-to-the-dot`, short enough for any file system.
fn name_part(title: &str) -> String {
    const LONGEST: usize = 50;
    let title: String = title.to_lowercase().chars().filter(|c| !['\'', '’'].contains(c)).take(LONGEST).collect();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "-rules".to_owned() } else { format!("-{}", words.join("-")) }
}

fn preview(job: &PrintJob, plan: &Plan, page: Option<usize>) -> String {
    let number = page.unwrap_or(1).clamp(1, plan.len());
    let page = plan.page(job, number - 1);
    json!({
        "titles": plan.titles(job),
        "page": number,
        "width": page.size.width,
        "height": page.size.height,

        "svg": output::svg(job, &page),
    })
    .to_string()
}
