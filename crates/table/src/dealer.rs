//! The deals that a table makes after its first.

use std::sync::Arc;

use quadradomino_bots::{Dealing, FreshDeal};
use quadradomino_rules::{Deal, Game, Rules, Signal, Stopped};

use crate::{Moment, Table, TableError, clock::Clocks};

/// What it takes to make a table's next deal. It is apart from the table, so that another thread can search for one.
#[derive(Clone)]
pub(crate) enum Dealer {
    Fresh {
        dealing: Dealing,
        rules: Arc<Rules>,
        players: usize,
    },
    /// The second game of a pair has the deal of the first.
    Repeat(Deal),
}

impl Dealer {
    pub fn deal(&self, entropy: [u8; 32], signal: Signal) -> Result<FreshDeal, Stopped> {
        let fresh = match self {
            Self::Fresh { dealing, rules, players } => dealing.deal(rules, *players, entropy, signal),
            Self::Repeat(deal) => deal.clone().into(),
        };
        signal.check().map(|()| fresh)
    }

    pub fn deal_at(&self, now: Moment) -> Result<FreshDeal, TableError> {
        Ok(self.deal(now.entropy.ok_or(TableError::NoEntropy)?, now.signal)?)
    }
}

/// Shows no secret, so that logging a turn is safe.
impl std::fmt::Debug for Dealer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Dealer")
    }
}

impl Table {
    /// The dealer of the match's next deal.
    pub(crate) fn dealer(&self) -> Dealer {
        if self.is_pair() { Dealer::Repeat(self.game.deal().clone()) } else { self.fresh_dealer() }
    }

    pub(crate) fn fresh_dealer(&self) -> Dealer {
        Dealer::Fresh { dealing: self.fresh_dealing(), rules: self.game.rules().clone(), players: self.chairs.len() }
    }

    pub(crate) fn fresh_dealing(&self) -> Dealing {
        self.setup.dealing.of_fresh_deals(self.game.rules(), self.chairs.len())
    }

    /// Whether a command may now start a search for a deal, which takes far longer than any other.
    pub fn may_search_for_deal(&self) -> bool {
        self.is_between_deals() && self.fresh_dealing() != Dealing::Shuffled
    }

    /// Starts play afresh on another deal, and gives the game that was on the table.
    pub(crate) fn replace_game(&mut self, deal: &Deal) -> Result<Game, TableError> {
        let game = Game::new(self.game.rules().clone(), self.chairs.len(), deal.clone())?;
        self.clocks = self.setup.clock.map(|control| Clocks::new(control, self.chairs.len()));
        self.exits.stopped = false;
        self.last = None;
        self.offer = None;
        self.last_stop_offer = 0;
        self.played.clear();
        // The plies start again, and a late copy of a move must not be taken for one of this deal.
        self.takebacks += 1;
        Ok(std::mem::replace(&mut self.game, game))
    }
}
