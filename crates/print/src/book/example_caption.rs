//! An example in words.

use quadradomino_rules::{Cells, vocabulary::Action};
use serde_json::json;

use super::{example::Example, example_move::ExampleMove};
use crate::print_job::PrintJob;

impl Example<'_> {
    pub fn caption(&self, job: &PrintJob) -> String {
        self.moves.iter().flat_map(|one| sentences(job, one)).collect::<Vec<_>>().join(" ")
    }
}

fn listed(job: &PrintJob, cells: Cells) -> String {
    let mut names: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        last
    } else {
        job.text_with("example-list", json!({"first": names.join(", "), "last": last}))
    }
}

fn sentences(job: &PrintJob, one: &ExampleMove) -> Vec<String> {
    let kind = match one.rule.action {
        Action::Lay | Action::LayFromStock => "lay",
        Action::LayFromHand => "lay-from-hand",
        Action::Turn => "turn",
        Action::Carry => "carry",
        Action::Slide => "slide",
        Action::Step => "step",
        Action::Jump => "jump",
        Action::Transfer => "transfer",
        Action::Exit => "exit",
        Action::Reveal => "reveal",
        Action::Choose => "choose",
        _ => "take",
    };
    let player = if one.before.seats().len() == 1 { 0 } else { one.seat().number() };
    let say = |key: &str, cells: Cells, count: usize| {
        let ends = (one.played.source(), one.played.destination());
        let facts =
            json!({"player": player, "from": ends.0, "to": ends.1, "cells": listed(job, cells), "count": count});
        job.text_with(&format!("example-{key}"), facts)
    };
    let plainly = |key: &str, count: usize| say(key, Cells::EMPTY, count);
    let mut sentences = vec![say(kind, one.removed(), 0)];
    match (one.counted_on_line(), &one.rule.distance) {
        (Some(counted), _) => sentences.push(plainly("line-of-travel", counted.len())),
        (None, Some(distance)) if distance.is_exact => sentences.push(plainly("distance", one.way().len() + 1)),
        _ => {}
    }
    if one.contacts() == Some(Default::default()) {
        sentences.push(plainly("touches-nothing", 0));
    }
    let (matches, clashes) = one.contacts().unwrap_or_default();
    let [lower, higher] = one.compared();
    let [crowned, uncrowned] = one.crownings();
    let outcomes = [
        ("lands-on", one.victim()),
        ("matches", matches),
        ("clashes", clashes),
        ("outranks", lower),
        ("is-outranked", higher),
        ("flanks", one.flanking()),
        ("turned-down", one.turned_down()),
        ("turned", one.turned() - one.won_over()),
        ("turned-to-own", one.turned() & one.won_over()),
        ("claimed", one.won_over() - one.turned()),
        ("crowned", crowned),
        ("uncrowned", uncrowned),
        ("removed", if one.landing().is_some() { one.removed() } else { Cells::EMPTY }),
        ("row", one.row()),
    ];
    let happened = outcomes.into_iter().filter(|(_, cells)| !cells.is_empty());
    sentences.extend(happened.map(|(key, cells)| say(key, cells, cells.len())));
    sentences.extend((one.points() > 0).then(|| plainly("scores", one.points().into())));
    let counter = |(name, value)| job.text_with("example-counter", json!({"name": name, "value": value}));
    sentences.extend(one.counters().map(counter));
    sentences.extend(one.verdict().map(|wins| plainly(if wins { "wins" } else { "loses" }, 0)));
    sentences.extend(one.goes_on().then(|| plainly("goes-on", 0)));
    sentences
}
