//! Turns words into lines of placed glyphs.

use std::{borrow::Cow, cell::RefCell, collections::HashMap, ops::Range, sync::Arc};

use parley::{
    FontContext, FontFamily, FontFamilyName, LayoutContext, OverflowWrap, StyleProperty,
    fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, FontWeight},
};
use skrifa::{FontRef, MetadataProvider};

use super::Colour;

const MM_PER_POINT: f64 = 25.4 / 72.0;
const NO_BREAK_SPACE: char = '\u{a0}';
const WORD_JOINER: &str = "\u{2060}";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Sans,
    Bold,
    Serif,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Sans, Self::Bold, Self::Serif];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Sans => include_bytes!("../../fonts/NotoSans-Regular.ttf"),
            Self::Bold => include_bytes!("../../fonts/NotoSans-Bold.ttf"),
            Self::Serif => include_bytes!("../../fonts/NotoSerif-Bold.ttf"),
        }
    }

    pub fn font(self) -> FontRef<'static> {
        FontRef::new(self.file()).expect("the bundled fonts are valid")
    }

    fn family(self) -> &'static str {
        ["sans", "bold", "serif"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    /// The height of an em in millimetres.
    pub size: f64,
    pub colour: Colour,
}

impl Style {
    pub const fn new(face: Face, points: f64, colour: Colour) -> Self {
        Self { face, size: points * MM_PER_POINT, colour }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// From one baseline to the next.
    pub fn leading(self) -> f64 {
        self.size * if self.face == Face::Serif { 1.22 } else { 1.4 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    /// In ems.
    pub advance: f32,
    /// The part of its run's text that it shows.
    pub text: Range<usize>,
}

/// Glyphs of one style on one line.
#[derive(Clone, Debug)]
pub struct Run {
    pub style: Style,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| f64::from(glyph.advance)).sum::<f64>() * self.style.size
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line(pub Vec<Run>);

impl Line {
    pub fn width(&self) -> f64 {
        self.0.iter().map(Run::width).sum()
    }

    pub fn leading(&self) -> f64 {
        self.0.iter().map(|run| run.style.leading()).fold(0.0, f64::max)
    }

    pub fn size(&self) -> f64 {
        self.0.iter().map(|run| run.style.size).fold(0.0, f64::max)
    }
}

pub struct Typesetter {
    engine: RefCell<(FontContext, LayoutContext<usize>)>,
    /// The same few letters and numbers label every diagram.
    labels: RefCell<HashMap<(Face, String), Line>>,
}

impl Typesetter {
    pub fn new() -> Self {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        for face in Face::ALL {
            let name = Some(face.family());
            let known_as =
                FontInfoOverride { family_name: name, weight: Some(FontWeight::NORMAL), ..Default::default() };
            collection.register_fonts(Blob::new(Arc::new(face.file())), Some(known_as));
        }
        let fonts = FontContext { collection, source_cache: Default::default() };
        Self { engine: RefCell::new((fonts, LayoutContext::new())), labels: RefCell::default() }
    }

    /// One line, however long.
    pub fn label(&self, text: &str, style: Style) -> Line {
        let mut labels = self.labels.borrow_mut();
        let set = || self.lines(&[(text, style)], f64::from(f32::MAX)).pop().unwrap_or_default();
        let mut line = labels.entry((style.face, text.to_owned())).or_insert_with(set).clone();
        line.0.iter_mut().for_each(|run| run.style = style);
        line
    }

    /// One paragraph, in lines no longer than `width`.
    pub fn lines(&self, spans: &[(&str, Style)], width: f64) -> Vec<Line> {
        let texts: Vec<String> = spans.iter().map(|&(text, style)| printable(text, style.face)).collect();
        let text = texts.concat();
        let (fonts, context) = &mut *self.engine.borrow_mut();
        let mut builder = context.ranged_builder(fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        let mut start = 0;
        for (index, (_, style)) in spans.iter().enumerate() {
            let range = start..start + texts[index].len();
            let family = FontFamily::Single(FontFamilyName::Named(Cow::Borrowed(style.face.family())));
            builder.push(StyleProperty::FontFamily(family), range.clone());
            builder.push(StyleProperty::FontSize(style.size as f32), range.clone());
            builder.push(StyleProperty::Brush(index), range.clone());
            start = range.end;
        }
        let mut layout = builder.build(&text);
        layout.break_all_lines(Some(width as f32));

        let read_line = |line: parley::Line<usize>| {
            let end = line.text_range().start + text.get(line.text_range()).unwrap_or_default().trim_end().len();
            let mut runs: Vec<Run> = Vec::new();
            for shaped in line.runs() {
                for cluster in shaped.clusters().filter(|cluster| cluster.text_range().start < end) {
                    let is_seen = &text[cluster.text_range()] != WORD_JOINER;
                    let Some(glyph) = cluster.glyphs().next().filter(|_| is_seen) else { continue };
                    let style = spans[layout.styles()[glyph.style_index()].brush].1;
                    if runs.last().is_none_or(|run| run.style != style) {
                        runs.push(Run { style, text: String::new(), glyphs: Vec::new() });
                    }
                    let Some(run) = runs.last_mut() else { continue };
                    let from = run.text.len();
                    // A reader searches for plain spaces.
                    run.text
                        .extend(text[cluster.text_range()].chars().map(|c| if c == NO_BREAK_SPACE { ' ' } else { c }));
                    let advance = glyph.advance / shaped.font_size();
                    run.glyphs.push(Glyph { id: glyph.id, advance, text: from..run.text.len() });
                }
            }
            Line(runs)
        };
        layout.lines().map(read_line).filter(|line| !line.0.is_empty()).collect()
    }
}

/// Replaces what the font lacks, and ties dashes, numbers and one-letter Russian words to their neighbours.
fn printable(text: &str, face: Face) -> String {
    let glyphs = face.font().charmap();
    let mut printed: Vec<char> = text
        .chars()
        .map(|c| match c {
            NO_BREAK_SPACE => c,
            _ if c.is_whitespace() || c.is_control() => ' ',
            _ if glyphs.map(c).is_none() => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect();
    for at in 1..printed.len() {
        let ends_short_word =
            "вксоуиаВКСОУИА".contains(printed[at - 1]) && (at == 1 || printed[at - 2].is_whitespace());
        let leans_back = |next: &char| *next == '—' || (next.is_ascii_digit() && printed[at - 1].is_alphabetic());
        if printed[at] == ' ' && (ends_short_word || printed.get(at + 1).is_some_and(leans_back)) {
            printed[at] = NO_BREAK_SPACE;
        }
    }
    // An en dash joins the two ends of a range, such as A1–H3.
    String::from_iter(printed).replace('–', &format!("–{WORD_JOINER}"))
}
