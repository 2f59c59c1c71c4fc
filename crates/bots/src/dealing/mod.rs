//! Where every deal that somebody plays comes from: at a table, in the engine, in Python and in the lab.
//!
//! Clippy refuses a bare shuffle in those crates (see `clippy.toml`), so that none can forget what a ruleset asks for.

#![allow(clippy::disallowed_methods, reason = "this is where the shuffling is done")]

mod even;
mod gentle;

use std::sync::Arc;

use quadradomino_rules::{Deal, Rules, Signal};
use quadradomino_solver::winnable_seed;
use serde::{Deserialize, Serialize};

/// How the tiles are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Dealing {
    /// At random.
    Shuffled,
    /// For a patience, at random among the deals that the solver can win.
    Winnable,
    /// For two sides, so that the top bot judges neither to be ahead.
    Even,
    /// For a patience, a small deal in which most of the work is done.
    Gentle,
    /// The first deal is the one that a seed names. Later ones are dealt in the usual way, which is the fairest for the rules.
    Seeded,
    /// The first deal was given tile by tile. Later ones are dealt in the usual way.
    Given,
}

/// A new deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreshDeal {
    /// Where the tiles are.
    pub deal: Deal,
    /// A deal that can be won was wanted, but the solver found none, so this is any deal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unproven: bool,
}

impl From<Deal> for FreshDeal {
    fn from(deal: Deal) -> Self {
        Self { deal, unproven: false }
    }
}

impl Dealing {
    /// The fairest dealing for these rules.
    fn usual(rules: &Rules, players: usize) -> Self {
        if rules.is_patience() { Self::Winnable } else { Self::Even.suited_to(rules, players) }
    }

    /// This dealing if the rules can have it, and otherwise the plainest one that they allow.
    #[must_use]
    #[doc(hidden)]
    pub fn suited_to(self, rules: &Rules, players: usize) -> Self {
        match self {
            Self::Seeded | Self::Given => self,
            Self::Winnable | Self::Gentle if rules.is_patience() => self,
            Self::Even if rules.has_even_deals(players) => self,
            _ if rules.wants_winnable_deals() => Self::Winnable,
            _ => Self::Shuffled,
        }
    }

    /// Whether somebody chose the first deal, and so may know its secrets.
    #[doc(hidden)]
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Seeded | Self::Given)
    }

    /// The dealing of every deal but a chosen first one.
    #[must_use]
    #[doc(hidden)]
    pub fn of_fresh_deals(self, rules: &Rules, players: usize) -> Self {
        if self.is_chosen() { Self::usual(rules, players) } else { self.suited_to(rules, players) }
    }

    /// A new deal, which nobody can foresee without knowing `entropy`. All but a plain shuffle take a search.
    /// If `signal` stops that, the deal may be any, and its host should drop it.
    ///
    /// ```
    /// use quadradomino_bots::Dealing;
    /// use quadradomino_rules::{Rules, Signal};
    ///
    /// let patience = Rules::named("8")?.into();
    /// assert!(!Dealing::Winnable.deal(&patience, 1, [7; 32], Signal::NONE).unproven);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deal(self, rules: &Arc<Rules>, players: usize, entropy: [u8; 32], signal: Signal) -> FreshDeal {
        // A seed is enough for the searches, since their games keep no secret from a rival.
        let seed = seed_from(entropy);
        let shuffled = || rules.deal_from_entropy(entropy);
        match self.of_fresh_deals(rules, players) {
            Self::Winnable => winnable_deal(rules, seed, signal),
            Self::Gentle => gentle::gentle_deal(rules, seed, signal)
                .map_or_else(|| winnable_deal(rules, seed, signal), FreshDeal::from),
            Self::Even => even::even_deal(rules, players, seed, signal).unwrap_or_else(shuffled).into(),
            Self::Shuffled | Self::Seeded | Self::Given => shuffled().into(),
        }
    }
}

/// The deal that `seed` names, the same in every part of the program: its shuffle, or under rules that want only
/// winnable deals, the first such that follows from it.
pub fn seeded_deal(rules: &Rules, seed: u64, signal: Signal) -> FreshDeal {
    if rules.wants_winnable_deals() { winnable_deal(rules, seed, signal) } else { rules.deal(seed).into() }
}

/// A seed for a search, from the bytes that a host gives for dealing.
pub fn seed_from(entropy: [u8; 32]) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|index| entropy[index]))
}

fn winnable_deal(rules: &Rules, seed: u64, signal: Signal) -> FreshDeal {
    let winnable = winnable_seed(rules, seed, signal);
    FreshDeal { deal: rules.deal(winnable.unwrap_or(seed)), unproven: winnable.is_none() }
}
