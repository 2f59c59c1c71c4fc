//! What happens at a table without anyone asking: the computer moves, and flags fall.

use std::{ops::Range, time::Duration};

use quadradomino_bots::{Bot, Level, MOST_PATIENCE_MOVES, seed_from};
use quadradomino_rules::{Game, Move, Seat, Signal};

use crate::{
    Event, Moment, Table, chair::Chair, command::STAND_IN, dealer::Dealer, ending::Departure, event::Change,
    offers::Proposal, stopping::StopQuestion,
};

/// A level's nodes decide its move. This only keeps a slow or busy machine from holding up a game.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);

/// A move or an answer that the computer owes. It is apart from its table, so that the thinking can be done on another thread.
#[derive(Clone, Debug)]
pub struct BotTurn {
    game: Game,
    level: Level,
    time: Duration,
    is_awaited: bool,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Move,
    /// Offer to stop if there is nothing left to play for, and otherwise move.
    OfferOrMove(StopQuestion),
    Answer(StopQuestion),
    /// Go on with a match at which nobody is left to ask.
    Deal(Dealer),
}

impl BotTurn {
    /// Whether a person is playing at the table, or is still expected.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// The same turn with no more than this time to think, for a host that has many to take.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: time.min(self.time), ..self }
    }

    /// Thinks, and gives the event, dated by `now` afterwards. It holds only while the table is at the same version.
    /// `entropy` must be unguessable, since the next deal of a match may come from it. It gives nothing if `signal` stops it.
    pub fn think(&self, entropy: [u8; 32], signal: Signal, now: impl FnOnce() -> Moment<'static>) -> Option<Event> {
        let seed = seed_from(entropy);
        let rules = self.game.rules();
        let position = self.game.position();
        let bot = |level| Bot::new(level).time(self.time).seed(seed).heeding(signal);
        let is_content = |question: StopQuestion| question.is_content(bot(Level::TOP), rules, position);
        let change = match self.task {
            Task::Answer(question) if is_content(question) => Change::Stopped,
            Task::Answer(_) => Change::Declined,
            Task::OfferOrMove(question) if is_content(question) => {
                Change::Offered { by: question.seats, proposal: Proposal::Stop }
            }
            Task::Deal(ref dealer) => Change::Dealt(dealer.deal(entropy, signal).ok()?),
            _ => Change::Moved { written: self.choose(bot(self.level))? },
        };
        signal.check().ok().map(|()| change.at(now()))
    }

    fn choose(&self, bot: Bot) -> Option<Move> {
        let rules = self.game.rules();
        // An answer that came at once would show that there was no choice.
        if rules.has_secret_hands() && self.game.position().count_moves(rules) == 1 {
            std::hint::black_box(bot.chances(rules, self.game.position()));
        }
        Some(bot.choose_in(&self.game)?.written())
    }
}

impl Table {
    /// The computer's turn, if the seat to move is the computer's or has been left to it, or an offer waits for it.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let rules = self.game.rules();
        let position = *self.game.position();
        let left = self.exits.of(position.seat()).map(|_| STAND_IN);
        let (level, task) = match self.stop_asked() {
            _ if self.is_between_deals() => {
                let is_unattended = self.people().is_empty() && !self.chairs.iter().any(Chair::is_open);
                is_unattended.then(|| (STAND_IN, Task::Deal(self.dealer())))?
            }
            Some(question) => (STAND_IN, Task::Answer(question)),
            None => (
                self.chairs[position.seat().index()].bot.or(left)?,
                self.stop_due().map_or(Task::Move, Task::OfferOrMove),
            ),
        };
        let own_run = || self.played.iter().rev().take_while(|played| !played.by_person && played.version > 0).count();
        let is_lost = rules.is_patience() && own_run() >= MOST_PATIENCE_MOVES && !self.is_deal_over();
        let is_spent = self.version >= Game::MOST_MOVES || is_lost;
        let is_awaited = !(self.seats_where(|chair| chair.bot.is_none()) - self.exits.seats()).is_empty();
        (!self.is_over() && !is_spent && !self.is_paused()).then(|| BotTurn {
            game: self.game.clone(),
            level,
            time: LONGEST_THOUGHT,
            is_awaited,
            task,
        })
    }

    /// When the running clock will reach zero, in milliseconds since 1970 began.
    pub fn deadline(&self) -> Option<u64> {
        self.clocks.as_ref()?.deadline().map(|(_, time)| time)
    }

    /// The event by which a seat loses on time, if the deadline has passed.
    pub fn flag(&self, now: Moment) -> Option<Event> {
        self.out_of_time(now).map(|seat| Change::Left { seat, how: Departure::OutOfTime }.at(now))
    }

    /// The event that gives the running clock back what it has lost while no move could be made, if it has lost any.
    /// It must come before any other, since each event starts the reckoning afresh.
    pub fn refund(&self, outages: &[Range<u64>], now: Moment) -> Option<Event> {
        let time = self.clocks.as_ref()?.owed_for(outages, now.time);
        (time > 0).then(|| Change::Refunded { time }.at(now))
    }

    pub(crate) fn out_of_time(&self, now: Moment) -> Option<Seat> {
        self.clocks.as_ref()?.deadline().filter(|&(_, time)| now.time >= time).map(|(seat, _)| seat)
    }
}
