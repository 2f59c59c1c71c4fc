use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use quadradomino_print::{Document, Duplex, Face, Format, Options, Paper, Part, make};
use quadradomino_words::Language;
use serde_json::json;

use crate::{
    failure::{Done, Failure},
    input,
    machine::Lang,
    output::{Kind, Output},
};

/// Write the tiles, the board and the rulebook as a PDF to print
#[derive(Args)]
#[command(after_help = "Examples:
  quadradomino kit --lang en --paper letter --out kit.pdf
  quadradomino kit --parts calibration --out test.pdf      measure how far your printer shifts the back
  quadradomino kit --parts tiles --back-offset 2,-1.5      and correct it
  quadradomino kit --duplex fold --ink-saver               for a one-sided printer that is short of ink
  quadradomino kit --tile-mm 38 --set 1 --out set-1.svg    for a cutting machine
  quadradomino kit --rules my.toml --out my-game.pdf       the rules sheet of a house game")]
pub struct Kit {
    /// The file to write: FILE.pdf, FILE.svg for a cutting machine, or - for standard output
    /// [default: quadradomino-LANG-PAPER.pdf; with --rules, quadradomino-TITLE-LANG-PAPER.pdf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    lang: Lang,
    /// a4 or letter (the board in quarters), a3 (in halves) or a2 (whole)
    #[arg(long, default_value_t)]
    paper: Paper,
    /// Any of instructions, calibration, tiles, board, rulebook, puzzles [default: all but calibration and puzzles;
    /// with --rules, none]
    #[arg(long, value_delimiter = ',', num_args = 1..)]
    parts: Option<Vec<Part>>,
    /// How backs get behind faces: long-edge, short-edge, or fold, which needs no two-sided printing
    #[arg(long, default_value_t)]
    duplex: Duplex,
    /// Move the backs right and down by so many millimetres, as read from the calibration sheet
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    back_offset: Option<String>,
    /// manual (notches alone), coloured (each side has its digit's colour) or solid (the whole tile has its group's)
    #[arg(long, default_value_t)]
    face: Face,
    /// Draw outlines only
    #[arg(long)]
    ink_saver: bool,
    /// The side of a tile in millimetres [default: 42, the largest that fits both A4 and Letter]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    tile_mm: Option<String>,
    /// Print the rules sheet of a game such as 14+king, or of a ruleset file
    #[arg(long, value_name = "GAME|FILE")]
    rules: Option<String>,
    /// Write faces and cut lines as SVG, whatever the file is called
    #[arg(long)]
    svg: bool,
    /// In an SVG file, only this set: 1 or 2
    #[arg(long)]
    set: Option<u8>,
}

impl Kit {
    pub fn run(self) -> Done {
        let options = self.options()?;
        let document = make(&options)?;
        match self.out.as_deref().unwrap_or(Path::new(&document.file_name)) {
            path if path != "-" => {
                let kind = if options.format == Format::Pdf { Kind::Pdf } else { Kind::Svg };
                Output::new(path, kind, &Vec::from_iter(&self.rules), options.lang)?.write(&document.bytes)?;
                announce(&document, path, options.lang)
            }
            _ if options.format == Format::Pdf && io::stdout().is_terminal() => {
                Err(Failure::new(options.lang.text("kit-not-to-terminal")))
            }
            _ => Ok(io::stdout().write_all(&document.bytes).and_then(|()| io::stdout().flush())?),
        }
    }

    fn options(&self) -> Done<Options> {
        let mut options = Options::default();
        options.lang = self.lang.chosen();
        options.paper = self.paper;
        options.parts.clone_from(&self.parts);
        options.duplex = self.duplex;
        options.back_offset.clone_from(&self.back_offset);
        options.face = self.face;
        options.ink_saver = self.ink_saver;
        options.tile_mm.clone_from(&self.tile_mm);
        options.set = self.set;
        let extension = self.out.as_deref().and_then(Path::extension);
        if self.svg || extension.is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            options.format = Format::Svg;
        }
        if let Some(source) = &self.rules {
            let rules = input::read_rules(source, options.lang)?;
            options.game = rules.name().map(str::to_owned);
            options.rules = options.game.is_none().then(|| rules.text().to_owned());
        }
        Ok(options)
    }
}

fn announce(document: &Document, path: &Path, language: Language) -> Done {
    let file = path.display().to_string();
    let facts = json!({"file": file, "pages": document.pages, "kilobytes": document.bytes.len().div_ceil(1000)});
    Ok(writeln!(io::stderr(), "{} {}", language.text_with("kit-written", &facts), language.text("kit-actual-size"))?)
}
