//! What leaves a table. Unless hands are hidden everyone gets the same view, so it can be made once and sent to all.

use quadradomino_bots::Dealing;
use quadradomino_rules::{Cells, Move, Seat, Seats};
use serde::Serialize;

use crate::{
    Moment, Scene, Table,
    clock::ClockView,
    counting::{SeatResult, Uncounted},
    ending::{Departure, EndCause},
    guide::Guide,
    match_play::MatchView,
    offers::Offer,
    pace::Pace,
    participant::Participant,
};

/// A table as one seat, or a spectator, sees it. It has nowhere to put what is a secret from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// The present position. Its result takes in resignations, clocks and agreements.
    #[serde(flatten)]
    scene: Scene,
    /// The moves played.
    moves: Vec<Move>,
    /// The seat that made each move.
    movers: Vec<Seat>,
    /// For someone who asked only for what is new, how many earlier moves `moves` and `movers` leave out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    moves_from: Option<usize>,
    /// Grows with every change, so that of two views the later can be told.
    version: usize,
    /// The built-in name, or none for house rules.
    game: Option<String>,
    cause: Option<EndCause>,
    /// The index of the ruleset's ending that ended the game, if one did.
    ending: Option<usize>,
    seats: Vec<Sitter>,
    #[serde(flatten)]
    guide: Guide,
    clock: Option<ClockView>,
    offer: Option<Offer>,
    /// Those whose answer the offer waits for.
    awaited: Seats,
    /// For a beginner, their tiles that the computer could take next.
    threatened: Cells,
    pace: Pace,
    /// The seat that the others may now hand to the computer.
    overdue: Option<Seat>,
    /// Every person has stepped away, and the computers wait.
    paused: bool,
    /// Why the game is left out of statistics, if it is.
    uncounted: Option<Uncounted>,
    takebacks: usize,
    /// One device plays every person's seat.
    local: bool,
    dealing: Dealing,
    /// The deal should be one that can be won, but none was found.
    unproven: bool,
    /// How often the tiles were dealt again because somebody left who had seen a hand.
    redeals: usize,
    /// The number of moves after which the game should have ended, if the first release let it go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    overlooked_ending: Option<usize>,
    /// Somebody chose the deal, and so may know its secrets.
    chosen_deal: bool,
    /// Advice was taken, an undo put back a tile that had been seen, or this is a copy of a finished game.
    helped: bool,
    /// The table at which the same company plays again.
    rematch: Option<String>,
    /// While hands are hidden, the seat whose hand is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    viewer: Option<Seat>,
    /// In a match, the result is the deal's until the match is over.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    score_sheet: Option<MatchView>,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sitter {
    participant: Participant,
    name: String,
    /// A person owns the seat. If it has a `bot` too, the computer is standing in.
    person: bool,
    /// The computer's level.
    bot: Option<u8>,
    /// Its person has been asked to this rematch, and has not accepted.
    invited: bool,
    connected: bool,
    left: Option<Departure>,
    /// A move can be taken back; once the game is over, in a copy.
    may_undo: bool,
    may_stop: bool,
    host: bool,
    /// The host may open the seat again.
    may_be_freed: bool,
    /// What the result means to this seat.
    verdict: Option<SeatResult>,
    /// A win would not be this seat's own work.
    helped: bool,
}

impl Table {
    /// The table as anyone may see it at this moment.
    pub fn view(&self, now: Moment) -> View {
        self.view_for(Seats::EMPTY, now)
    }

    /// The table as the owner of `seats` sees it: with one secret hand at most.
    pub fn view_for(&self, seats: Seats, now: Moment) -> View {
        self.with_moves(self.view_without_moves(seats, now), None)
    }

    /// How many of the present moves the view of an earlier version already had.
    pub fn moves_known_at(&self, version: usize) -> usize {
        // A later version is from before a backup was restored.
        if version > self.version { 0 } else { self.played.partition_point(|played| played.version <= version) }
    }

    /// Completes a view of this table with all the moves, or with those after the first so many.
    pub fn with_moves(&self, view: View, moves_from: Option<usize>) -> View {
        let known = moves_from.unwrap_or(0).min(self.played.len());
        View {
            moves: self.game.moves()[known..].iter().map(|legal| legal.written()).collect(),
            movers: self.played[known..].iter().map(|played| played.seat).collect(),
            moves_from,
            ..view
        }
    }

    /// The part of a view that does not grow with the game, for [`Table::with_moves`].
    pub fn view_without_moves(&self, seats: Seats, now: Moment) -> View {
        let audience = self.audience(seats);
        let is_over = self.is_over();
        let rules = self.game.rules();
        let position = self.game.position();
        let ending = self.ending();
        let mut scene = Scene::of(position, rules, self.played.len(), audience);
        scene.last = self.last;
        if let Some(ending) = &ending {
            scene.sight = scene.sight.ended(ending.result.clone());
        }
        let sitter = |seat: Seat| {
            let chair = &self.chairs[seat.index()];
            Sitter {
                participant: chair.participant,
                invited: chair.invited,
                name: chair.name.clone(),
                person: chair.key.is_some(),
                bot: chair.bot.map(u8::from),
                connected: now.present.contains(seat),
                left: self.exits.of(seat),
                may_undo: self.may_undo(seat),
                may_stop: ending.is_none() && self.may_stop(seat.into()),
                host: chair.host,
                may_be_freed: self.may_be_freed(seat),
                verdict: ending.as_ref().filter(|_| is_over).and_then(|ending| self.verdict(&ending.result, seat)),
                helped: self.is_helped(seat),
            }
        };
        View {
            scene,
            moves: Vec::new(),
            movers: Vec::new(),
            moves_from: None,
            version: self.version,
            game: self.setup.game.clone(),
            seats: position.seats().into_iter().map(sitter).collect(),
            guide: if ending.is_some() { Guide::default() } else { Guide::of(position, rules, audience) },
            ending: position.has_ended().then(|| position.standings(rules).ending()).flatten(),
            cause: ending.map(|ending| ending.cause),
            clock: self.clocks.as_ref().map(|clocks| clocks.view(now.time)),
            offer: self.offer,
            awaited: self.offer.map_or(Seats::EMPTY, |offer| self.awaited_by(&offer)),
            threatened: self.threatened(),
            pace: self.pace(),
            overdue: self.overdue(now),
            paused: self.is_paused(),
            uncounted: self.uncounted(),
            takebacks: self.takebacks,
            local: self.setup.local,
            dealing: self.setup.dealing,
            unproven: self.unproven,
            redeals: self.redeals,
            overlooked_ending: self.game.overlooked_ending(),
            chosen_deal: self.setup.dealing.is_chosen() && self.redeals == 0,
            helped: self.helped,
            rematch: self.rematch_made().map(str::to_owned),
            viewer: audience.seat(),
            score_sheet: self.match_view(),
        }
    }
}
