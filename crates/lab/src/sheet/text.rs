//! A sheet for the terminal.

use super::{Column, Sheet, evidence::Usage, rows::Figure};

const SHADES: [&str; 5] = [" · ", "░░░", "▒▒▒", "▓▓▓", "███"];
const FIGURE_WIDTH: usize = 22;
const BOARD_WIDTH: usize = 32;
/// The moves of a sample game that are written out.
const MOVES_SHOWN: usize = 12;

impl Sheet {
    /// The sheet as plain text, ending with the verdict.
    pub fn text(&self) -> String {
        let titles = self.columns.iter().map(|column| column.title.clone());
        let mut parts = vec![titles.chain([self.method.clone()]).collect(), self.table(), self.heat_maps()];
        parts.extend(self.columns.iter().flat_map(|column| self.evidence(column)));
        let verdict = |column| section(self.heading("verdict", column), column.verdict.iter().map(|it| &it.text));
        parts.extend(self.columns.iter().map(verdict));
        if self.is_comparison() {
            parts.push(section(self.language.text("lab-heading.comparison"), &self.comparison));
        }
        let lines = parts.join(&String::new());
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    pub(super) fn is_comparison(&self) -> bool {
        self.columns.len() > 1
    }

    fn heading(&self, name: &str, column: &Column) -> String {
        let heading = self.language.text(&format!("lab-heading.{name}"));
        if self.is_comparison() { format!("{heading} · {}", column.title) } else { heading }
    }

    fn evidence(&self, column: &Column) -> [Vec<String>; 3] {
        let evidence = &column.evidence;
        let lines = |uses: &[Usage]| uses.iter().map(|it| format!("{}: {}", it.label, it.figure)).collect::<Vec<_>>();
        let games = evidence.games.iter().flat_map(|game| {
            let shown = game.moves.iter().take(MOVES_SHOWN).map(String::as_str);
            let shown: Vec<&str> = shown.chain((game.moves.len() > MOVES_SHOWN).then_some("…")).collect();
            [game.label.clone(), format!("  {}", shown.join(" "))]
        });
        [("moves", lines(&evidence.moves)), ("endings", lines(&evidence.endings)), ("samples", games.collect())]
            .map(|(name, lines)| section(self.heading(name, column), &lines))
    }

    /// The rulesets' letters over their columns, if there are two.
    fn letters(&self, margin: usize, width: usize) -> Option<String> {
        let letters = self.columns.iter().map(|column| format!("{:width$}", column.letter));
        self.is_comparison().then(|| " ".repeat(margin) + &letters.collect::<String>())
    }

    fn table(&self) -> Vec<String> {
        let width = self.rows.iter().map(|row| row.label.chars().count()).max().unwrap_or_default();
        let figure = |figure: &Option<Figure>| {
            let text = figure.as_ref().map_or_else(
                || format!("{:>6}", "–"),
                |Figure { value, interval, .. }| format!("{value:>6}  ({interval})"),
            );
            format!("{text:FIGURE_WIDTH$}")
        };
        let rows = self.rows.iter();
        let rows =
            rows.map(|row| format!("{:width$} {}", row.label, row.figures.iter().map(figure).collect::<String>()));
        self.letters(width + 6, FIGURE_WIDTH).into_iter().chain(rows).collect()
    }

    fn heat_maps(&self) -> Vec<String> {
        let boards: Vec<Vec<String>> = self.columns.iter().map(heat_map).collect();
        let line = |index: usize| boards.iter().map(|board| format!("{:BOARD_WIDTH$}", board[index])).collect();
        let lines = (0..boards.first().map_or(0, Vec::len)).map(line);
        let heading = self.language.text("lab-heading.heat");
        std::iter::once(heading).chain(self.letters(2, BOARD_WIDTH)).chain(lines).collect()
    }
}

fn section<'a>(heading: String, sentences: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    std::iter::once(heading).chain(sentences.into_iter().map(|sentence| format!("  {sentence}"))).collect()
}

fn heat_map(column: &Column) -> Vec<String> {
    let ranks = column.heat.iter().zip(('0'..='9').rev()).map(|(cells, rank)| {
        format!("  {rank} {}", cells.iter().map(|cell| SHADES[cell.heat.div_ceil(25)]).collect::<String>())
    });
    ranks.chain([format!("    {}", ('A'..='H').map(|file| format!(" {file} ")).collect::<String>())]).collect()
}
