//! Compiles the `ends` and the `score` of a file.

use super::{
    file::{EndEntry, Entries, File},
    mistake::{Checked, Mistake},
    scope::{MOST_CONDITIONS, Scope},
};
use crate::{
    Cause, Cells,
    vocabulary::{Condition, Count, Ending, Scoring},
};

const MOST_ENDINGS: usize = 16;

pub(super) fn compile(entries: &Entries<EndEntry>, scope: &Scope) -> Checked<Vec<Ending>> {
    if let Some((_, extra)) = entries.get_index(MOST_ENDINGS) {
        return Err(Mistake::WrongLength { key: "ends", least: 0, most: MOST_ENDINGS }.at(extra));
    }
    entries.iter().map(|(name, end)| ending(name, end.get_ref(), scope)).collect()
}

pub(super) fn scoring(file: &File, scope: &Scope) -> Checked<Option<Scoring>> {
    let Some(written) = &file.score else { return Ok(None) };
    let score = written.get_ref();
    if score.count == Count::Tiles && !scope.has_owners {
        return Err(Mistake::Needs { word: "count = \"tiles\"".into(), key: "owners" }.at(written));
    }
    if let Some(on) = score.on.as_ref().filter(|_| score.count != Count::Tiles) {
        return Err(Mistake::Needs { word: "on".into(), key: "count = \"tiles\"" }.at(on));
    }
    let on = scope.area(&score.on)?.unwrap_or(Cells::ALL.into());
    Ok(Some(Scoring { count: score.count, on, best: score.best, progress: score.progress }))
}

fn ending(name: &str, end: &EndEntry, scope: &Scope) -> Checked<Ending> {
    use Condition::*;
    let when = scope.conditions(end.when.get_ref())?;
    let Some(first) = when.first() else {
        return Err(Mistake::WrongLength { key: "when", least: 1, most: MOST_CONDITIONS }.at(&end.when));
    };
    let needs_progress = when.iter().all(|condition| match condition {
        StockEmpty | NothingToOpen | HandEmpty | GoalsTaken | OneSideLeft => true,
        NoTile(_, area) => area.is_whole_board(),
        _ => false,
    });
    let cause = if scope.is_patience() { Cause::of_patience(end.result) } else { Cause::of(first, end.result) };
    Ok(Ending { name: name.to_owned(), cause, when, result: end.result, needs_progress })
}
