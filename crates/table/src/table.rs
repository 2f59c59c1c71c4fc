use std::sync::{Arc, Mutex, PoisonError};

use quadradomino_rules::{Deal, Game, MatchRecord, Move, MoveError, Rules, Seat, Seats, Signal};

use crate::{
    Again, Event, Setup, TableError,
    chair::Chair,
    clock::{Clocks, TimeControl},
    counting::Origin,
    ending::Exits,
    event::Change,
    match_play::Series,
    offers::{Offer, Proposal},
    participant,
    scene::LastMove,
};

/// A game and everyone at it.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) setup: Setup,
    /// In a match, its present deal.
    pub(crate) game: Game,
    pub(crate) series: Option<Series>,
    /// One for each move of the game.
    pub(crate) played: Vec<Played>,
    pub(crate) last: Option<LastMove>,
    pub(crate) chairs: Vec<Chair>,
    pub(crate) clocks: Option<Clocks>,
    pub(crate) exits: Exits,
    pub(crate) offer: Option<Offer>,
    /// The ply at which stopping was last offered.
    pub(crate) last_stop_offer: usize,
    pub(crate) takebacks: usize,
    pub(crate) helped: bool,
    /// The people for whom the computer has chosen a move.
    pub(crate) stood_in: Seats,
    pub(crate) origin: Origin,
    /// The present deal should be one that can be won, but none was found.
    pub(crate) unproven: bool,
    /// How often the tiles were dealt again because somebody left who had seen a hand.
    pub(crate) redeals: usize,
    /// The id of the next table, and what was asked for.
    pub(crate) rematch: Option<(String, Again)>,
    /// When the present position came about.
    pub(crate) waiting_since: u64,
    pub(crate) version: usize,
}

/// What a takeback needs to know of a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub seat: Seat,
    pub was_choice: bool,
    pub revealed: bool,
    pub by_person: bool,
    /// Who was still in the game.
    pub playing: Seats,
    /// The mover's milliseconds, before any increment.
    pub clock: u64,
    /// The first version of the table that had this move.
    pub version: usize,
}

impl Table {
    /// The table before any event.
    pub fn new(setup: Setup, signal: Signal) -> Result<Self, TableError> {
        if setup.format != Setup::FORMAT {
            return Err(TableError::UnknownTableFormat { format: setup.format });
        }
        setup.clock.map_or(Ok(()), TimeControl::check)?;
        let game = Game::new(rules_of(&setup)?, setup.chairs.len(), setup.deal.clone())?;
        let game = if setup.maybe_from_first_release { game.maybe_from_first_release() } else { game };
        let series =
            setup.match_record.as_ref().map(|record| Series::new(record, game.rules(), game.players(), signal));
        let series = series.transpose()?;
        let mut chairs = setup.chairs.clone();
        let seats = game.position().seats();
        participant::number(
            &mut chairs,
            series.as_ref().map_or_else(|| seats.into_iter().collect(), Series::first_seats),
        );
        let mut table = Self {
            origin: setup.origin(game.rules()),
            game,
            series,
            played: Vec::new(),
            last: None,
            chairs,
            clocks: setup.clock.map(|control| Clocks::new(control, setup.chairs.len())),
            exits: setup.exits.clone(),
            offer: None,
            last_stop_offer: 0,
            takebacks: 0,
            helped: setup.helped,
            stood_in: Seats::EMPTY,
            unproven: setup.unproven,
            redeals: 0,
            rematch: None,
            waiting_since: setup.created,
            version: 0,
            setup,
        };
        for written in table.setup.moves.clone() {
            signal.check()?;
            table.play(written, table.setup.created, 0)?;
        }
        table.appoint_host();
        Ok(table)
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether it plays by a ruleset file, whose moves may cost far more than those of a built-in game.
    pub fn has_house_rules(&self) -> bool {
        self.setup.rules.is_some()
    }

    /// How many moves and events it has had, those of a match's earlier deals included.
    pub fn length(&self) -> usize {
        self.setup.moves.len() + self.setup.match_record.as_ref().map_or(0, MatchRecord::length) + self.version
    }

    /// How many events have been applied.
    pub fn version(&self) -> usize {
        self.version
    }

    /// How many moves have been played; in a match, in its present deal.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// **Secret:** the game, for a coach or a solver. It is refused while people are playing each other online, and
    /// while hands are hidden.
    pub fn game_for_advice(&self) -> Result<&Game, TableError> {
        self.game_for_hint(Seats::EMPTY)
    }

    /// **Secret:** as [`Table::game_for_advice`], for advice that uses only what the seat to move knows. Hidden hands
    /// are no bar if the asker owns that seat.
    pub fn game_for_hint(&self, asker: Seats) -> Result<&Game, TableError> {
        match () {
            () if !self.is_for_one_player() && !self.is_over() => Err(TableError::NoHelp),
            () if self.hides_hands() && !asker.contains(self.game.position().seat()) => Err(TableError::HandsAreSecret),
            () => Ok(&self.game),
        }
    }

    /// The seats that `key` owns.
    pub fn seats_of(&self, key: &str) -> Seats {
        self.seats_where(|chair| chair.key.as_deref() == Some(key))
    }

    pub(crate) fn seats_where(&self, test: impl Fn(&Chair) -> bool) -> Seats {
        Seats::up_to(self.chairs.len()).such_that(|seat| test(&self.chairs[seat.index()]))
    }

    /// The seats that people are playing now.
    pub(crate) fn people(&self) -> Seats {
        self.seats_where(|chair| chair.key.is_some() && chair.bot.is_none()) - self.exits.seats()
    }

    /// Makes the change. It fails, changing nothing, only for a move that this table did not decide on.
    pub fn apply(&mut self, event: &Event) -> Result<(), TableError> {
        match &event.change {
            Change::Joined { seats, name, key } => self.change_chairs(*seats, |chair| {
                chair.key = Some(key.clone());
                if chair.name.is_empty() || (seats.len() == 1 && !name.is_empty()) {
                    chair.name.clone_from(name);
                }
            }),
            Change::Rekeyed { seats, key } => self.change_chairs(*seats, |chair| chair.key = Some(key.clone())),
            Change::HandedOver { seat, level, forced } => {
                self.change_chairs((*seat).into(), |chair| (chair.bot, chair.is_forced_out) = (Some(*level), *forced));
                self.accept_invitation((*seat).into());
            }
            Change::Reclaimed { seats } => self.change_chairs(*seats, |chair| chair.bot = None),
            Change::Moved { written } => self.play(*written, event.at, self.version + 1)?,
            Change::TakenBack { to } => self.take_back(*to, event.at),
            Change::Left { seat, how } => self.exits.left.push((*seat, *how)),
            Change::Stopped => self.exits.stopped = true,
            Change::Cancelled { declined } => (self.exits.cancelled, self.exits.declined) = (true, *declined),
            Change::InvitationAccepted { seats } => self.accept_invitation(*seats),
            Change::Freed { seat, deal } => self.free(*seat, deal.as_ref())?,
            Change::Offered { by, proposal } => {
                self.offer = Some(Offer::new(*by, *proposal));
                if *proposal == Proposal::Stop {
                    self.last_stop_offer = self.played.len();
                }
            }
            Change::Accepted { by } => self.offer.iter_mut().for_each(|offer| offer.accept(*by)),
            Change::Declined => self.offer = None,
            Change::Helped => self.helped = true,
            Change::Rematched { table, asked } => self.rematch = Some((table.clone(), *asked)),
            Change::Ready { seats } => self.series.iter_mut().for_each(|series| series.ready |= *seats),
            Change::Dealt(fresh) => self.start_next_deal(fresh)?,
            Change::Refunded { time } => {
                self.clocks.iter_mut().for_each(|clocks| clocks.refund(*time));
                self.waiting_since = self.waiting_since.saturating_add(*time).min(event.at);
            }
        }
        if matches!(
            event.change,
            Change::Moved { .. }
                | Change::TakenBack { .. }
                | Change::Joined { .. }
                | Change::Reclaimed { .. }
                | Change::Stopped
                | Change::InvitationAccepted { .. }
                | Change::Dealt(_)
        ) {
            self.waiting_since = event.at;
        }
        self.appoint_host();
        let is_new_company =
            matches!(event.change, Change::Left { .. } | Change::HandedOver { .. } | Change::Freed { .. });
        if self.offer.is_some_and(|offer| self.is_deal_over() || is_new_company || self.awaited_by(&offer).is_empty()) {
            self.offer = None;
        }
        let timed = self.clocks.as_ref().and_then(|_| self.seat_on_the_clock());
        self.clocks.iter_mut().for_each(|clocks| clocks.switch(timed, event.at));
        self.version += 1;
        Ok(())
    }

    fn change_chairs(&mut self, seats: Seats, change: impl Fn(&mut Chair)) {
        (seats & Seats::up_to(self.chairs.len())).into_iter().for_each(|seat| change(&mut self.chairs[seat.index()]));
    }

    /// Playing in a rematch accepts it too, so a program need only send its moves.
    fn accept_invitation(&mut self, seats: Seats) {
        self.change_chairs(seats, |chair| chair.invited = false);
    }

    fn free(&mut self, seat: Seat, new_deal: Option<&Deal>) -> Result<(), TableError> {
        if let Some(deal) = new_deal {
            self.replace_game(deal)?;
            self.origin = Origin::Dealt;
            self.redeals += 1;
        }
        self.change_chairs(seat.into(), |chair| *chair = Chair { participant: chair.participant, ..Chair::default() });
        self.stood_in -= seat.into();
        self.clocks.iter_mut().filter(|_| seat.index() < self.chairs.len()).for_each(|clocks| clocks.reset(seat));
        Ok(())
    }

    fn play(&mut self, written: Move, time: u64, version: usize) -> Result<(), MoveError> {
        let before = *self.game.position();
        self.game.play_stored(written)?;
        let seat = before.seat();
        let after = self.game.position();
        // Every move tells something of a secret hand, and whether it was forced must not show.
        let is_veiled = self.game.rules().has_secret_hands();
        let revealed = is_veiled || after.seen() != before.seen();
        let was_choice = is_veiled || before.count_moves(self.game.rules()) > 1;
        let by_person = self.people().contains(seat);
        let clock = self.clocks.as_ref().map_or(0, |clocks| clocks.left(seat, time));
        let played = Played { seat, was_choice, revealed, by_person, playing: before.playing(), clock, version };
        self.played.push(played);
        let chair = &self.chairs[seat.index()];
        if was_choice && chair.key.is_some() && chair.bot.is_some() {
            self.stood_in |= seat.into();
        }
        self.last = Some(LastMove::between(self.game.rules(), &before, written, after));
        if let Some(clocks) = self.clocks.as_mut().filter(|_| !after.is_mid_turn()) {
            clocks.end_turn(seat);
        }
        self.accept_invitation(seat.into());
        let people = self.people();
        self.offer.take_if(|offer| offer.lapses(played, people));
        Ok(())
    }

    fn take_back(&mut self, to: usize, time: u64) {
        // Earlier releases reopened finished games, and but for a patience counted that as help.
        let has_hindsight = self.is_deal_over() && !self.game.rules().is_patience();
        // At a shared device the page draws for the next person at once, before a slip can be put right.
        let is_drawn_for_another =
            |last: &Played| !last.was_choice && self.played.get(to).is_some_and(|first| first.seat != last.seat);
        let seen = self.played.len()
            - usize::from(self.played.last().is_some_and(|last| last.by_person && is_drawn_for_another(last)));
        self.helped |= has_hindsight || self.played[..seen].iter().skip(to).any(|played| played.revealed);
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.setup.strict_clocks) {
            clocks.switch(None, time);
            self.played.iter().skip(to).for_each(|played| clocks.cut_to(played.seat, played.clock));
        }
        self.game.truncate(to);
        self.played.truncate(to);
        let scene = self.scenes(Seats::EMPTY, to, to).next();
        self.last = scene.and_then(|scene| scene.last);
        self.offer = None;
        self.series.iter_mut().for_each(|series| series.ready = Seats::EMPTY);
        self.takebacks += 1;
    }

    /// Clocks wait until everyone has come and somebody has chosen a move. The computer has none.
    fn seat_on_the_clock(&self) -> Option<Seat> {
        let seat = self.game.position().seat();
        let mut choices =
            self.played.iter().filter(|played| !self.setup.strict_clocks || (played.was_choice && played.by_person));
        // Whoever asked for a rematch may have gone by the time it is accepted, so there each starts with a first move.
        let has_begun = choices.any(|played| played.seat == seat || self.setup.chairs[seat.index()].key.is_none());
        let is_full = !self.chairs.iter().any(|chair| chair.is_open() || chair.invited);
        (has_begun && is_full && self.people().contains(seat) && !self.is_deal_over()).then_some(seat)
    }
}

/// One copy of a built-in ruleset serves all its tables, which spares a server's memory.
fn rules_of(setup: &Setup) -> Result<Arc<Rules>, TableError> {
    static BUILT_IN: Mutex<Vec<Arc<Rules>>> = Mutex::new(Vec::new());
    let built_in = || BUILT_IN.lock().unwrap_or_else(PoisonError::into_inner);
    let name = setup.game.as_deref();
    let text = setup.rules.as_deref();
    if let Some(known) = built_in().iter().find(|known| text.is_none() && known.name() == name) {
        return Ok(known.clone());
    }
    let rules = Arc::new(Rules::named_or_written(name, text)?);
    let mut built_in = built_in();
    if rules.name().is_some() && built_in.iter().all(|known| known.name() != rules.name()) {
        built_in.push(rules.clone());
    }
    Ok(rules)
}
