//! From the text of a file to [`Rules`].

use super::{
    Footprint, Rules, Setup, builtin, endings,
    file::{File, Text, WithoutTiles},
    match_play,
    mistake::{Checked, Mistake, RulesError, Slip},
    move_rules,
    scope::Scope,
    shape, sides,
};
use crate::{
    Cells,
    quoting::excerpt,
    vocabulary::{Action, Need},
};

const LONGEST_TITLE: usize = 80;

pub(super) fn compile(text: &str) -> Result<Rules, RulesError> {
    let both_ways = |file: File| {
        let mut rules = build(&file, text, false)?;
        if rules.moves.iter().any(|rule| rule.action == Action::Swap) {
            rules.swapped = Some(Box::new(build(&file, text, true)?));
        }
        Ok(rules)
    };
    read(text).and_then(both_ways).map_err(|slip: Slip| slip.locate(text))
}

pub(super) fn parse_document(text: &str) -> Checked<toml_edit::Document<&str>> {
    if text.len() > Rules::MAX_TEXT {
        return Err(Slip(0..0, Mistake::FileTooLong { limit: Rules::MAX_TEXT }));
    }
    toml_edit::Document::parse(text).map_err(|error| Slip::of_syntax(text, error.span(), error.message()))
}

fn read(text: &str) -> Checked<File> {
    let document = parse_document(text)?;
    // The format comes first, since a later format's keys would be reported as mistakes.
    if let Some(format) = document.get("format").filter(|format| format.as_integer() != Some(1)) {
        let span = format.span().unwrap_or_default();
        let mistake = match format.as_integer() {
            Some(later) => Mistake::UnknownFormat { format: later.to_string() },
            None => Mistake::WrongType { expected: "number", meant: Some("1".into()) },
        };
        return Err(Slip(span, mistake));
    }
    shape::read(document)
}

fn build(file: &File, text: &str, is_swapped: bool) -> Checked<Rules> {
    let scope = Scope::new(file, is_swapped)?;
    let moves = move_rules::compile(&file.moves, &scope)?;
    if let Some(title) = file.title.as_ref().filter(|title| title.get_ref().chars().count() > LONGEST_TITLE) {
        return Err(Mistake::TooLong { limit: LONGEST_TITLE }.at(title));
    }
    if let Some(ranking) = &file.ranking {
        scope.require("ranking", &[Need::Rivals], None).map_err(|mistake| mistake.at(ranking))?;
    }
    let mut rules = Rules {
        name: None,
        title: file.title.as_ref().map(|title| one_line(title.get_ref())).filter(|title| !title.is_empty()),
        based_on: file.based_on.as_ref().map(base_name).transpose()?,
        text: text.to_owned(),
        sides: sides::compile(file, &scope)?,
        setup: Setup::compile(file, &scope)?,
        endings: endings::compile(&file.ends, &scope)?,
        scoring: endings::scoring(file, &scope)?,
        needs_tiles: scope.has_owners && !scope.is_patience() && file.without_tiles == WithoutTiles::Stops,
        while_holding: move_rules::while_holding(&moves),
        guessable: move_rules::guessable(&moves),
        has_secret_hands: match_play::has_secret_hands(file, &scope, &moves)?,
        match_play: match_play::compile(file, &scope)?,
        moves,
        goal: scope.goal.unwrap_or(Cells::EMPTY.into()),
        area: scope.area,
        seats: scope.seats,
        ranking: file.ranking.as_ref().map(|ranking| *ranking.get_ref()).unwrap_or_default(),
        is_cooperative: scope.is_cooperative,
        is_swapped,
        swapped: None,
        footprint: Footprint::default(),
    };
    rules.trace_footprint();
    Ok(rules)
}

/// A title goes to terminals and headings, where a control character would do harm.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

fn base_name(written: &Text) -> Checked<String> {
    let unknown = |_| Mistake::UnknownBase { word: excerpt(written.get_ref()) }.at(written);
    builtin::look_up(written.get_ref()).map(|(name, ..)| name).map_err(unknown)
}
