//! Checked options, and the type and artwork with which every page is drawn.

use kurbo::Vec2;
use quadradomino_rules::Rules;
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde_json::Value;

use crate::{
    Duplex, Format, Options, Paper, Part, Problem,
    draw::{Art, Typesetter},
    fit, millimetres,
};

pub struct PrintJob {
    pub language: Language,
    pub paper: Paper,
    /// In order, each once.
    pub parts: Vec<Part>,
    pub duplex: Duplex,
    pub back_offset: Vec2,
    pub ink_saver: bool,
    pub tile: f64,
    /// The ruleset that gets a sheet of its own.
    pub rules: Option<Rules>,
    /// The title of that ruleset, which the file is named after.
    pub game_title: Option<String>,
    pub typesetter: Typesetter,
    pub art: Art,
}

impl PrintJob {
    pub fn new(options: &Options) -> Result<Self, Problem> {
        let rules = rules(options)?;
        let parts = parts(options, rules.is_some())?;
        let back_offset = back_offset(options)?;
        Ok(Self {
            language: options.lang,
            paper: options.paper,
            duplex: options.duplex,
            ink_saver: options.ink_saver,
            tile: tile(options, &parts, back_offset)?,
            back_offset,
            parts,
            game_title: rules.as_ref().map(|rules| Statement::of(rules, options.lang).title),
            rules,
            typesetter: Typesetter::new(),
            art: Art::new(options.ink_saver, options.face),
        })
    }

    pub fn text(&self, key: &str) -> String {
        self.language.text(key)
    }

    pub fn text_with(&self, key: &str, facts: Value) -> String {
        self.language.text_with(key, &facts)
    }

    /// A message that holds one paragraph a line, and may be missing.
    pub fn paragraphs(&self, key: &str) -> Vec<String> {
        self.language.find(key, &()).iter().flat_map(|text| text.lines()).map(str::to_owned).collect()
    }

    pub fn number(&self, number: f64) -> String {
        millimetres::written(number, self.language)
    }
}

fn rules(options: &Options) -> Result<Option<Rules>, Problem> {
    match (&options.game, &options.rules) {
        (None, None) => Ok(None),
        (Some(name), None) => Rules::named(name).map(Some).map_err(|cause| Problem::KitGame { cause }),
        (None, Some(text)) => Rules::parse(text).map(Some).map_err(|cause| Problem::KitRules {
            line: cause.line,
            variant: cause.variant.clone(),
            cause: Box::new(cause),
        }),
        (Some(_), Some(_)) => Err(Problem::TwoRulesets),
    }
}

fn parts(options: &Options, has_rules_sheet: bool) -> Result<Vec<Part>, Problem> {
    if options.format == Format::Svg {
        return if has_rules_sheet { Err(Problem::RulesAsSvg) } else { Ok(vec![Part::Tiles]) };
    }
    if options.set.is_some() {
        return Err(Problem::BadSet);
    }
    let mut parts = options.parts.clone().unwrap_or_else(|| if has_rules_sheet { vec![] } else { Part::KIT.to_vec() });
    parts.sort();
    parts.dedup();
    if parts.is_empty() && !has_rules_sheet { Err(Problem::NoParts) } else { Ok(parts) }
}

fn back_offset(options: &Options) -> Result<Vec2, Problem> {
    let offset = options.back_offset.as_deref().map_or(Ok(Vec2::ZERO), millimetres::offset)?;
    if offset.x.abs().max(offset.y.abs()) > fit::LARGEST_OFFSET {
        Err(Problem::OffsetTooLarge { limit: fit::LARGEST_OFFSET })
    } else if options.duplex == Duplex::Fold && offset != Vec2::ZERO {
        Err(Problem::OffsetWithFold)
    } else {
        Ok(offset)
    }
}

fn tile(options: &Options, parts: &[Part], back_offset: Vec2) -> Result<f64, Problem> {
    let tile = match &options.tile_mm {
        Some(text) => {
            millimetres::length(text).ok_or_else(|| Problem::BadTileSize { text: millimetres::excerpt(text) })?
        }
        None => fit::default_tile(),
    };
    let largest =
        options.paper.largest_tile(parts, if parts.contains(&Part::Tiles) { back_offset } else { Vec2::ZERO });
    if tile < fit::SMALLEST_TILE {
        Err(Problem::TileTooSmall { smallest: fit::SMALLEST_TILE })
    } else if tile > largest {
        Err(Problem::TileTooLarge { paper: options.paper.name().to_owned(), largest })
    } else {
        Ok(tile)
    }
}
