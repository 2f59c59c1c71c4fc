//! Running text in two columns. A heading stays with what follows it, and a short paragraph or list stays whole.

use std::ops::Range;

use kurbo::Rect;

use super::{
    Align, Canvas, Face, Line, Pen, Style, Typesetter,
    colours::{ACCENT, INK, RULE, SOFT_INK},
};

pub const BODY: Style = Style::new(Face::Sans, 9.8, INK);
pub const STRONG: Style = Style::new(Face::Bold, 9.8, INK);
pub const SMALL: Style = Style::new(Face::Sans, 8.6, SOFT_INK);
pub const KICKER: Style = Style::new(Face::Bold, 8.0, ACCENT);
pub const GUTTER: f64 = 8.0;
/// A paragraph with more lines than this may be parted, leaving at least two on each side.
const LONGEST_WHOLE: usize = 12;

struct Row {
    line: Line,
    space_above: f64,
    indent: f64,
    bullet: Option<Line>,
    ruled: bool,
    keep_with_next: bool,
}

pub struct Flow<'a> {
    typesetter: &'a Typesetter,
    width: f64,
    rows: Vec<Row>,
}

impl<'a> Flow<'a> {
    /// Text for a single column of this width.
    pub fn new(typesetter: &'a Typesetter, width: f64) -> Self {
        Self { typesetter, width, rows: Vec::new() }
    }

    /// Text for two columns that share this width.
    pub fn in_columns(typesetter: &'a Typesetter, width: f64) -> Self {
        Self::new(typesetter, (width - GUTTER) / 2.0)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a paragraph and gives its rows.
    fn add(&mut self, spans: &[(&str, Style)], space: f64, indent: f64) -> &mut [Row] {
        let first = self.rows.len();
        let lines = self.typesetter.lines(spans, self.width - indent);
        let count = lines.len();
        self.rows.extend(lines.into_iter().enumerate().map(|(index, line)| Row {
            line,
            space_above: if index == 0 { space } else { 0.0 },
            indent,
            bullet: None,
            ruled: false,
            keep_with_next: index + 1 < count && (count <= LONGEST_WHOLE || index == 0 || index + 2 == count),
        }));
        &mut self.rows[first..]
    }

    pub fn heading(&mut self, text: &str) {
        for row in self.add(&[(&text.to_uppercase(), KICKER)], 4.0, 0.0) {
            (row.keep_with_next, row.ruled) = (true, true);
        }
    }

    /// A minor heading.
    pub fn lead_in(&mut self, text: &str) {
        for row in self.add(&[(text, Style { face: Face::Bold, ..SMALL })], 2.5, 0.0) {
            row.keep_with_next = true;
        }
    }

    pub fn paragraph(&mut self, spans: &[(&str, Style)]) {
        self.add(spans, 1.6, 0.0);
    }

    pub fn paragraphs(&mut self, texts: &[String]) {
        texts.iter().for_each(|text| self.paragraph(&[(text, BODY)]));
    }

    /// A remark on the paragraph before it, which it stays with.
    pub fn note(&mut self, spans: &[(&str, Style)]) {
        if let Some(row) = self.rows.last_mut() {
            row.keep_with_next = true;
        }
        self.add(spans, 0.5, 0.0);
    }

    pub fn bullets(&mut self, texts: &[String], style: Style) {
        let first = self.rows.len();
        texts.iter().for_each(|text| self.bullet(&[(text, style)]));
        if let Some((_, rows)) = self.rows[first..].split_last_mut().filter(|(_, rows)| rows.len() < LONGEST_WHOLE) {
            rows.iter_mut().for_each(|row| row.keep_with_next = true);
        }
    }

    pub fn bullet(&mut self, spans: &[(&str, Style)]) {
        let bullet = spans.first().map(|(_, style)| self.typesetter.label("•", style.coloured(ACCENT)));
        if let Some(row) = self.add(spans, 1.0, 3.2).first_mut() {
            row.bullet = bullet;
        }
    }

    fn height_of(&self, rows: Range<usize>) -> f64 {
        let rows = &self.rows[rows];
        let spaces: f64 = rows.iter().skip(1).map(|row| row.space_above).sum();
        spaces + rows.iter().map(|row| row.line.leading()).sum::<f64>()
    }

    /// The places where a column that starts at `from` may end.
    fn breaks(&self, from: usize) -> impl Iterator<Item = usize> {
        (from + 1..=self.rows.len()).filter(|&end| end == self.rows.len() || !self.rows[end - 1].keep_with_next)
    }

    /// Where to part all the rows into two even columns, and the taller one's height.
    fn balance(&self) -> (usize, f64) {
        let count = self.rows.len();
        let parted = self.breaks(0).map(|at| (at, self.height_of(0..at).max(self.height_of(at..count))));
        // A new column reads best from a heading, and that is worth a few lines of unevenness.
        let cost = |&(at, height): &(usize, f64)| {
            height - if self.rows.get(at).is_some_and(|row| row.ruled) { 8.0 } else { 0.0 }
        };
        parted.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or((0, 0.0))
    }

    /// The height of the whole text in two columns.
    pub fn balanced_height(&self) -> f64 {
        self.balance().1
    }

    /// Draws in two columns as much as fits `area`, keeps the rest, and gives the height at which the text ends.
    pub fn pour(&mut self, canvas: &mut Canvas, area: Rect) -> f64 {
        let fill = |from: usize| {
            let fits = |end: &usize| self.height_of(from..*end) <= area.height();
            let anywhere = || (from + 1..=self.rows.len()).take_while(fits).last();
            self.breaks(from).take_while(fits).last().or_else(anywhere).unwrap_or(from)
        };
        let (middle, end) = match self.balance() {
            (middle, height) if height <= area.height() + 0.01 => (middle, self.rows.len()),
            _ => (fill(0), fill(fill(0))),
        };
        let left = self.draw_rows(canvas, 0..middle, area.x0, area.y0);
        let right = self.draw_rows(canvas, middle..end, area.x1 - self.width, area.y0);
        self.rows.drain(..end);
        left.max(right)
    }

    /// Draws everything in one column, and gives the height at which it ends.
    pub fn draw(self, canvas: &mut Canvas, x: f64, y: f64) -> f64 {
        self.draw_rows(canvas, 0..self.rows.len(), x, y)
    }

    fn draw_rows(&self, canvas: &mut Canvas, rows: Range<usize>, x: f64, mut y: f64) -> f64 {
        for (index, row) in self.rows[rows].iter().enumerate() {
            y += if index == 0 { 0.0 } else { row.space_above };
            let baseline = y + row.line.size();

            if let Some(bullet) = &row.bullet {
                canvas.text_line(bullet, (x + 0.4, baseline), Align::Left);
            }
            canvas.text_line(&row.line, (x + row.indent, baseline), Align::Left);
            if row.ruled && row.line.width() + 2.0 < self.width {
                canvas.line(
                    (x + row.line.width() + 2.0, baseline - 1.0),
                    (x + self.width, baseline - 1.0),
                    Pen::new(RULE, 0.25),
                );
            }
            y += row.line.leading();
        }
        y
    }
}
