//! What leaves a table. Everyone gets the same view, so it can be made once and sent to all.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Duty, LegalMove, Move, Position, Rules, Seat,
    vocabulary::{Action, Landing},
};
use serde::Serialize;

use crate::{
    Moment, Scene, Table,
    clock::ClockView,
    ending::{Departure, EndCause},
    offers::Offer,
    scene::Aftermath,
};

/// A table as everyone sees it. It has nowhere to put a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// The present position. Its result takes in resignations, clocks and agreements.
    #[serde(flatten)]
    pub scene: Scene,
    /// The moves played.
    pub moves: Vec<Move>,
    /// The seat that made each move.
    movers: Vec<Seat>,
    /// Grows with every change, so that of two views the later can be told.
    version: usize,
    /// The built-in name, or none for house rules.
    game: Option<String>,
    cause: Option<EndCause>,
    seats: Vec<Sitter>,
    #[serde(flatten)]
    guide: Guide,
    clock: Option<ClockView>,
    offer: Option<Offer>,
    takebacks: usize,
    /// One device plays every person's seat.
    local: bool,
    /// Somebody chose the deal, and so may know its secrets.
    chosen_deal: bool,
    /// Advice was taken, or an undo put back a tile that had been seen.
    helped: bool,
    /// The table at which the same company plays again.
    rematch: Option<String>,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sitter {
    name: String,
    /// A person owns the seat. If it has a `bot` too, the computer is standing in.
    person: bool,
    /// The computer's level.
    bot: Option<u8>,
    connected: bool,
    left: Option<Departure>,
    may_undo: bool,
}

/// What the seat to move should know, so that a page can say it without holding a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Guide {
    /// The kinds of move that are legal now.
    options: Vec<MoveKind>,
    /// The duties that now rule out other moves.
    duties: Vec<Duty>,
    /// What each legal move would do besides placing its tile, for those that would do anything.
    previews: BTreeMap<Move, Aftermath>,
    /// The seat has made a move in this turn, and has another to make.
    mid_turn: bool,
    /// How many more turns without progress would stall the game.
    turns_to_stall: Option<u16>,
    /// How many more passes in a row would.
    passes_to_stall: Option<usize>,
}

/// A kind of move, and what its tile must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveKind {
    action: Action,
    landing: Landing,
}

impl Guide {
    fn of(position: &Position, rules: &Rules) -> Self {
        let (mut options, mut previews) = (Vec::new(), Vec::new());
        position.for_each_group(rules, |group| {
            let rule = group.rule(rules);
            let kind = MoveKind { action: group.action(), landing: rule.map_or(Landing::Any, |rule| rule.landing) };
            if !options.contains(&kind) {
                options.push(kind);
            }
            if rule.is_some_and(|rule| rule.effects().next().is_some()) {
                let preview =
                    |legal: LegalMove| Aftermath::between(position, legal.written(), &position.after(rules, legal));
                let all = group.moves().map(|legal| (legal.written(), preview(legal)));
                previews.extend(all.filter(|(_, aftermath)| *aftermath != Aftermath::default()));
            }
        });
        Self {
            options,
            duties: position.duties(rules),
            previews: previews.into_iter().collect(),
            mid_turn: position.is_mid_turn(),
            turns_to_stall: position.turns_to_stall(),
            passes_to_stall: position.passes_to_stall(),
        }
    }
}

impl Table {
    /// The table as everyone sees it at this moment.
    pub fn view(&self, now: Moment) -> View {
        let (rules, position, ending) = (self.game.rules(), self.game.position(), self.ending());
        let mut scene = Scene::of(position, rules, self.played.len());
        scene.last = self.last;
        if let Some(ending) = &ending {
            scene.state.seat = None;
            scene.state.legal.clear();
            scene.state.result = Some(ending.result.clone());
        }
        let sitter = |seat: Seat| {
            let chair = &self.chairs[seat.index()];
            Sitter {
                name: chair.name.clone(),
                person: chair.key.is_some(),
                bot: chair.bot.map(u8::from),
                connected: now.present.contains(seat),
                left: self.exits.of(seat),
                may_undo: self.may_undo(seat),
            }
        };
        View {
            scene,
            moves: self.game.moves().iter().map(|legal| legal.written()).collect(),
            movers: self.played.iter().map(|played| played.seat).collect(),
            version: self.version,
            game: self.setup.game.clone(),
            seats: position.seats().into_iter().map(sitter).collect(),
            guide: if ending.is_some() { Guide::default() } else { Guide::of(position, rules) },
            cause: ending.map(|ending| ending.cause),
            clock: self.clocks.as_ref().map(|clocks| clocks.view(now.time)),
            offer: self.offer,
            takebacks: self.takebacks,
            local: self.setup.local,
            chosen_deal: self.setup.chosen_deal,
            helped: self.helped,
            rematch: self.rematch.clone(),
        }
    }
}
