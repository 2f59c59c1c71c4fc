//! A sheet as one HTML file that needs nothing else.

use super::{
    Column, Sheet,
    evidence::{Exhibit, Usage},
    rows::{Figure, Row},
};

impl Sheet {
    /// The sheet as a web page with plots.
    pub fn html(&self) -> String {
        let heading = |name: &str| escape(&self.language.text(&format!("lab-heading.{name}")));
        let each = |part: &dyn Fn(&Column) -> String| {
            let title = |column: &Column| if self.is_comparison() { tag("h3", &column.title) } else { String::new() };
            let parts = join(&self.columns, |column| format!("<div>{}{}</div>", title(column), part(column)));
            format!("<div class=\"columns\">{parts}</div>")
        };
        let save = self.language.text("lab-sample.save");
        let mut sections = vec![
            ("verdict", each(&verdict)),
            ("figures", self.html_table()),
            ("lengths", each(&|column| histogram(column, &heading("lengths")))),
            ("heat", each(&|column| heat_map(column, &heading("heat")))),
            ("moves", each(&|column| uses(&column.evidence.moves))),
            ("endings", each(&|column| uses(&column.evidence.endings))),
            ("samples", each(&|column| join(&column.evidence.games, |game| exhibit(game, &save)))),
        ];
        if self.is_comparison() {
            sections.insert(1, ("comparison", format!("<ul>{}</ul>", join(&self.comparison, |text| tag("li", text)))));
        }
        let titles: Vec<&str> = self.columns.iter().map(|column| column.title.as_str()).collect();
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{title}\n<style>\n{style}</style>\n\
             <main>\n<p>{report}</p>\n<h1>{names}</h1>\n{method}\n{sections}</main>\n</html>\n",
            language = self.language,
            title = tag("title", &titles.join(" / ")),
            style = include_str!("report.css"),
            report = heading("report"),
            names = join(&titles, |title| tag("span", title)),
            method = tag("p", &self.method),
            sections = join(sections, |(name, body)| format!("<section><h2>{}</h2>{body}</section>\n", heading(name))),
        )
    }

    fn html_table(&self) -> String {
        let letters = join(&self.columns, |column| format!("<th scope=\"col\">{}</th>", column.letter));
        let head = if self.is_comparison() { format!("<tr><td></td>{letters}</tr>") } else { String::new() };
        let row = |Row { label, figures }: &Row| {
            let cells = join(figures, |cell| format!("<td>{}</td>", cell.as_ref().map_or_else(|| "–".into(), figure)));
            format!("<tr><th scope=\"row\">{}</th>{cells}</tr>", escape(label))
        };
        format!("<table>{head}{}</table>", join(&self.rows, row))
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escape(text))
}

fn join<T>(items: impl IntoIterator<Item = T>, html: impl FnMut(T) -> String) -> String {
    items.into_iter().map(html).collect()
}

fn verdict(column: &Column) -> String {
    let emphasis = |is_flaw| if is_flaw { "strong" } else { "span" };
    let items = join(&column.verdict, |remark| format!("<li>{}</li>", tag(emphasis(remark.is_flaw), &remark.text)));
    format!("<ul>{items}</ul>")
}

fn uses(uses: &[Usage]) -> String {
    let row = |Usage { label, figure, is_unused }: &Usage| {
        let figure = tag(if *is_unused { "strong" } else { "span" }, figure);
        format!("<tr><th scope=\"row\">{}</th><td>{figure}</td></tr>", escape(label))
    };
    format!("<table>{}</table>", join(uses, row))
}

fn exhibit(Exhibit { kind, label, record, moves }: &Exhibit, save: &str) -> String {
    let encoded = join(record.bytes(), |byte| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-,:".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!(
        "<details>{}{}<p><a download=\"{kind}.json\" href=\"data:application/json,{encoded}\">{}</a></p></details>",
        tag("summary", label),
        tag("p", &moves.join(" ")),
        escape(save),
    )
}

fn figure(Figure { value, interval, bar }: &Figure) -> String {
    let bar = bar.map(|[low, mean, high]| {
        format!(
            "<svg class=\"share\" aria-hidden=\"true\"><rect width=\"{mean}%\" height=\"100%\"/>\
             <line x1=\"{low}%\" x2=\"{high}%\" y1=\"50%\" y2=\"50%\"/></svg>"
        )
    });
    format!("{} {}{}", tag("b", value), tag("small", interval), bar.unwrap_or_default())
}

fn histogram(column: &Column, name: &str) -> String {
    let width = 240.0 / column.lengths.len() as f32;
    let bars = join(column.lengths.iter().enumerate(), |(index, bar)| {
        let x = 15.0 + width * index as f32;
        let height = bar.height;
        let title = tag("title", &bar.label);
        let tick = format!("<text x=\"{:.1}\" y=\"113\">{}</text>", x + width, bar.to);
        let has_tick = (index + 1).is_multiple_of(column.lengths.len().div_ceil(6));
        let y = 100 - height;
        let width = width - 1.0;
        let tick = if has_tick { tick.as_str() } else { "" };
        format!("<rect x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" height=\"{height}\">{title}</rect>{tick}")
    });
    format!(
        "<svg class=\"lengths\" viewBox=\"0 0 270 118\" role=\"img\" aria-label=\"{name}\">\
         {bars}<path d=\"M15 100.5h240\"/><text x=\"15\" y=\"113\">0</text></svg>"
    )
}

fn heat_map(column: &Column, name: &str) -> String {
    let ranks = join(column.heat.iter().zip(0..), |(cells, row)| {
        let cells = join(cells.iter().zip(1..), |(cell, file)| {
            let x = 20 * file;
            let y = 20 * row + 1;
            let heat = cell.heat;
            let title = tag("title", &cell.label);
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"20\" height=\"20\" fill-opacity=\"{heat}%\">{title}</rect>")
        });
        format!("<text x=\"10\" y=\"{}\">{}</text>{cells}", 20 * row + 15, 9 - row)
    });
    let files =
        join(('A'..='H').zip(1..), |(file, at)| format!("<text x=\"{}\" y=\"214\">{file}</text>", 20 * at + 10));
    format!("<svg class=\"heat\" viewBox=\"0 0 182 218\" role=\"img\" aria-label=\"{name}\">{ranks}{files}</svg>")
}
