//! Lengths as people type them, with a decimal point or a decimal comma.

use kurbo::Vec2;
use quadradomino_words::Language;

use crate::Problem;

/// Far longer than any real length, and short enough to quote back.
const LONGEST: usize = 40;

pub fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub fn written(length: f64, language: Language) -> String {
    // Adding zero turns minus zero into zero.
    ((length * 100.0).round() / 100.0 + 0.0).to_string().replace('.', &language.text("print-decimal-mark"))
}

pub fn length(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase().replace(['−', '–'], "-").replace(',', ".");
    let number = text.strip_suffix("mm").or_else(|| text.strip_suffix("мм")).unwrap_or(&text).trim_end();
    let digits = number.strip_prefix(['+', '-']).unwrap_or(number);
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if is_plain && number.len() <= LONGEST { number.parse().ok() } else { None }
}

/// Reads `X,Y`. Every way to part the text is tried, and exactly one must give two numbers.
pub fn offset(text: &str) -> Result<Vec2, Problem> {
    let unreadable = || Problem::BadOffset { text: excerpt(text) };
    if text.len() > 2 * LONGEST {
        return Err(unreadable());
    }
    let mut readings = text.match_indices([',', ';', ' ']).filter_map(|(at, mark)| {
        let parts = [text[..at].trim(), text[at + 1..].trim()];
        // Only a semicolon leaves no doubt that a comma beside it is a decimal one, and not the comma of "1 ,2".
        let is_doubtful = mark != ";" && parts.iter().any(|part| part.starts_with(',') || part.ends_with(','));
        Some(Vec2::new(length(parts[0])?, length(parts[1])?)).filter(|_| !is_doubtful)
    });
    let first = readings.next().ok_or_else(unreadable)?;
    if readings.all(|other| other == first) { Ok(first) } else { Err(Problem::AmbiguousOffset { text: excerpt(text) }) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_may_have_decimal_commas_where_they_leave_no_doubt() {
        for text in ["1.5,-2", "1,5,-2", "1,5;-2", "1,5 -2", " 1,5 ; −2,0 ", "1,5, -2", "1,5,-2,0", "+1.5mm, -2 мм"]
        {
            assert_eq!(offset(text), Ok(Vec2::new(1.5, -2.0)), "{text}");
        }
        assert_eq!(offset("1,5"), Ok(Vec2::new(1.0, 5.0)));
        assert_eq!(offset("1,5,2,5"), Ok(Vec2::new(1.5, 2.5)));
        assert!(matches!(offset("1,5,2"), Err(Problem::AmbiguousOffset { .. })));
    }

    #[test]
    fn a_length_needs_no_digit_on_one_side_of_its_point() {
        for text in [".5,-2", ".5 -2.", "+.5, -2", ",5;-2,", ".5mm;-2"] {
            assert_eq!(offset(text), Ok(Vec2::new(0.5, -2.0)), "{text}");
        }
        assert_eq!(offset("0,-.5"), Ok(Vec2::new(0.0, -0.5)));
        assert_eq!(offset("1 ,2"), Ok(Vec2::new(1.0, 2.0)));
        assert_eq!([length("38."), length("."), length("-")], [Some(38.0), None, None]);
    }

    #[test]
    fn what_is_not_two_plain_numbers_is_refused() {
        for text in ["", "3", "3,", ",", "NaN,0", "inf,0", "1e3,0", "1.2.3,0", "1;2;3", "--1,0", "ё,ё"] {
            assert!(matches!(offset(text), Err(Problem::BadOffset { .. })), "{text}");
        }
    }
}
