//! Other people's text, made fit to stand in a message.

/// Enough of someone's input to recognise it in a message, without the control characters that steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = shown.by_ref().take(LONGEST).collect();
    if shown.next().is_some() { start + "…" } else { start }
}

/// The one of `known` that `typed` was most likely meant to be.
pub(crate) fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    let scored = known.into_iter().map(|word| (strsim::normalized_damerau_levenshtein(&typed, word), word));
    scored.filter(|&(likeness, _)| likeness >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}

/// A parser's message without the middle of whatever huge value it quotes, and without control characters.
pub(crate) fn shortened(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let mut shown: Vec<char> = message.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    if shown.len() > 2 * KEPT_AT_EACH_END {
        shown.splice(KEPT_AT_EACH_END..shown.len() - KEPT_AT_EACH_END, ['…']);
    }
    shown.into_iter().collect()
}
