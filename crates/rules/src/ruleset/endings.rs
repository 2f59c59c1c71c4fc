//! Compiles the `ends` and the `score` of a file.

use super::{
    file::{EndEntry, Entries, File},
    mistake::{Checked, Mistake},
    scope::{MOST_CONDITIONS, Scope},
};
use crate::{
    Cause, Cells, Seat,
    vocabulary::{Ending, Fate, Need, Scoring},
};

const MOST_ENDINGS: usize = 16;
const LARGEST_START: usize = 1000;

pub(super) fn compile(entries: &Entries<EndEntry>, scope: &Scope) -> Checked<Vec<Ending>> {
    if let Some((_, extra)) = entries.get_index(MOST_ENDINGS) {
        return Err(Mistake::WrongLength { key: "ends", least: 0, most: MOST_ENDINGS }.at(extra));
    }
    let mut endings = Vec::new();
    for (name, written) in entries {
        let EndEntry { when: phrases, result } = written.get_ref();
        let when = scope.conditions(phrases.get_ref(), None)?;
        if when.is_empty() {
            return Err(Mistake::WrongLength { key: "when", least: 1, most: MOST_CONDITIONS }.at(phrases));
        }
        if *result == Fate::PutOut {
            scope.require("put-out", &[Need::Company], None).map_err(|mistake| mistake.at(written))?;
        }
        let cause = match () {
            () if scope.is_patience() && result.is_success() => Cause::Solved,
            () if scope.is_patience() || scope.is_cooperative => Cause::Rule,
            () => Cause::of(&when, *result, &endings, scope.goal.as_ref()),
        };
        endings.push(Ending { name: name.clone(), cause, when, result: *result });
    }
    Ok(endings)
}

pub(super) fn scoring(file: &File, scope: &Scope) -> Checked<Option<Scoring>> {
    let Some(written) = &file.score else { return Ok(None) };
    let score = written.get_ref();
    if score.count.is_on_board() && !scope.has_owners {
        let word = format!("count = {}", serde_json::json!(score.count));
        return Err(Mistake::Needs { word, key: "owners" }.at(written));
    }
    if let Some(on) = score.on.as_ref().filter(|_| !score.count.is_on_board()) {
        return Err(Mistake::Needs { word: "on".into(), key: "count = \"tiles\"" }.at(on));
    }
    let mut start = [0; Seat::MAX];
    if let Some(written) = &score.start {
        let scores = written.get_ref();
        let seats = *scope.seats.end();
        if scores.len() > seats {
            return Err(Mistake::NotOneEach { found: scores.len(), seats }.at(written));
        }
        if scores.iter().any(|&score| score > LARGEST_START) {
            return Err(Mistake::OutOfRange { key: "start", least: 0, most: LARGEST_START }.at(written));
        }
        let each = scope.by_seat((0..seats).map(|seat| scores.get(seat).map_or(0, |&score| score as u16)).collect());
        start[..seats].copy_from_slice(&each);
    }
    let on = scope.area(&score.on)?.unwrap_or(Cells::ALL.into());
    Ok(Some(Scoring { count: score.count, on, best: score.best, progress: score.progress, start }))
}
