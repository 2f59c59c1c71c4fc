//! Finds why a text is not TOML, as facts, so that any language can name the cause and the likely fix.
//!
//! Most causes show in the line where the parser stopped. Four do not, and the parser tells them only in its message.

use std::ops::Range;

use super::mistake::{Mistake, SpannedMistake};
use crate::quoting::{excerpt, shortened};

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];
const ODD_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}'];

/// The rest of the line from `at`, without its comment.
fn rest_of_line(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or_default().split(['\n', '#']).next().unwrap_or_default().trim_end()
}

/// `2..4` for `2-4`, `2 to 4` and their like.
pub(super) fn meant_range(text: &str) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (fewest, rest) = text.trim().split_once(|c| !is_digit(c))?;
    let most = rest.trim_start_matches(|c| !is_digit(c));
    [fewest, most].iter().all(|n| n.parse::<u8>().is_ok()).then(|| format!("{fewest}..{most}"))
}

/// Where the key or heading of a line has a part that TOML takes only in quotes.
fn unquotable_name(line: &str) -> Option<Range<usize>> {
    let key = match line.trim_start().starts_with('[') {
        true => line.strip_suffix(']')?,
        false => line.split_once('=')?.0,
    };
    let is_odd = |c: char| c == ' ' || (c.is_alphabetic() && !c.is_ascii());
    let names = key.split(['.', '[']).skip(1).map(str::trim).filter(|_| !key.contains(['"', '\'']));
    let name = names.into_iter().find(|name| name.contains(is_odd))?;
    key.rfind(name).map(|at| at..at + name.len())
}

impl SpannedMistake {
    /// A text that is not TOML.
    pub fn of_syntax(text: &str, span: Option<Range<usize>>, message: &str) -> Self {
        let span = span.unwrap_or_default();
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = rest_of_line(text, start);
        let found = text.get(span.clone()).unwrap_or_default();
        let first_of = |characters: &[char]| {
            let outside_quotes = |&(index, _): &(usize, &str)| line[..index].matches('"').count().is_multiple_of(2);
            line.match_indices(characters).find(outside_quotes).map(|(index, c)| start + index..start + index + c.len())
        };
        if let Some(quote) = first_of(&CURLY_QUOTES) {
            return Self(quote, Mistake::CurlyQuotes);
        }
        if let Some(space) = first_of(&ODD_SPACES) {
            return Self(space, Mistake::OddSpace);
        }
        if let Some(name) = unquotable_name(line) {
            let meant = format!("\"{}\"", excerpt(&line[name.clone()]));
            return Self(start + name.start..start + name.end, Mistake::UnquotedName { meant });
        }
        let whole_line = start..start + line.len();
        let value = line.split_once('=').map(|(_, value)| value.trim()).unwrap_or_default();
        let unclosed = |open: char, close: char| line.matches(open).count() > line.matches(close).count();
        match message {
            _ if message.contains("duplicate key") => Self(span, Mistake::DuplicateKey { word: excerpt(found) }),
            _ if line.matches('"').count() % 2 == 1 => Self(whole_line, Mistake::Unclosed { mark: '"' }),
            _ if value
                .strip_suffix([',', ';'])
                .is_some_and(|value| value.trim().parse::<toml_edit::Value>().is_ok()) =>
            {
                Self(whole_line.end - 1..whole_line.end, Mistake::StrayComma { meant: "" })
            }
            _ if !value.is_empty() && !value.contains(['"', '\'', '[', '{', '=']) && value.parse::<f64>().is_err() => {
                let end = whole_line.end;
                let text = meant_range(value).unwrap_or_else(|| excerpt(value.trim_end_matches(',')));
                Self(end - value.len()..end, Mistake::Unquoted { meant: format!("\"{text}\"") })
            }
            _ if message.contains("must be quoted") => {
                Self(span, Mistake::Unquoted { meant: format!("\"{}\"", excerpt(found)) })
            }
            _ if message.contains("missing comma") => Self::after_open_bracket(text, span),
            _ if unclosed('[', ']') => Self(whole_line, Mistake::Unclosed { mark: ']' }),
            _ if unclosed('{', '}') => Self(whole_line, Mistake::Unclosed { mark: '}' }),
            _ if message.contains("key with no value") => Self(whole_line, Mistake::NotKeyAndValue),
            _ => Self(span, Mistake::Syntax { detail: shortened(message) }),
        }
    }

    /// The parser asks for a comma when it meets the next line's key inside a list that was never closed.
    fn after_open_bracket(text: &str, span: Range<usize>) -> Self {
        let before = &text[..text.floor_char_boundary(span.start)];
        let next_is_entry = rest_of_line(text, before.len()).contains('=') || text[before.len()..].starts_with('[');
        match before.rfind(['[', '{']).filter(|&open| next_is_entry && before[open..].contains('\n')) {
            Some(open) => {
                let mark = if before[open..].starts_with('[') { ']' } else { '}' };
                Self(open..open + 1, Mistake::Unclosed { mark })
            }
            None => Self(span, Mistake::MissingComma),
        }
    }
}
