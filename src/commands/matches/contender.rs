//! A bot as it is named on the command line.

use std::{
    fmt,
    ops::RangeInclusive,
    str::FromStr,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use quadradomino_bots::{Bot, Level};

use crate::{
    limits::{MOST_MILLISECONDS, MOST_NODES},
    program::CommandLine,
};

pub const MILLISECONDS: RangeInclusive<u64> = 1..=MOST_MILLISECONDS;
pub const NODES: RangeInclusive<u64> = 1..=MOST_NODES;

/// `3`, `best`, `uct`, or one of these with limits: `best:ms=20:threads=2`; or `cmd:PROGRAM ARGS`.
#[derive(Clone, Debug)]
pub struct Contender {
    name: String,
    bot: Bot<'static>,
    has_limit: bool,
    pub threads: usize,
    /// If there is one, it plays in place of `bot`.
    pub program: Option<CommandLine>,
    /// Whether the program has named a move yet, in any process.
    pub has_answered: Arc<AtomicBool>,
}

impl Contender {
    /// The bot, with the limit that `shared` sets unless it has one of its own.
    pub fn bot(&self, shared: impl Fn(Bot<'static>) -> Bot<'static>) -> Bot<'static> {
        if self.has_limit { self.bot } else { shared(self.bot) }.threads(self.threads)
    }
}

fn number(key: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let refusal = || format!("`{key}` must be a whole number from {} to {}", range.start(), range.end());
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(line) = text.strip_prefix("cmd:") {
            return Ok(Self {
                name: text.into(),
                bot: Bot::strongest(),
                has_limit: false,
                threads: 1,
                program: Some(line.parse()?),
                has_answered: Arc::default(),
            });
        }
        let mut parts = text.split(':');
        let (mut bot, mut has_limit) = match parts.next().unwrap_or_default() {
            "best" => (Bot::strongest(), false),
            "uct" => (Bot::baseline(), false),
            level => (
                Bot::new(
                    level
                        .parse::<Level>()
                        .or(Err("a bot is a level from 1 to 5, `best`, `uct` or `cmd:PROGRAM ARGS`"))?,
                ),
                true,
            ),
        };
        let mut threads = 1;
        for part in parts {
            match part.split_once('=') {
                Some((key @ "ms", ms)) => bot = bot.time(Duration::from_millis(number(key, ms, MILLISECONDS)?)),
                Some((key @ "nodes", nodes)) => bot = bot.nodes(number(key, nodes, NODES)?),
                Some((key @ "threads", count)) => threads = number(key, count, 1..=Bot::MAX_THREADS as u64)? as usize,
                _ => return Err("after a colon comes ms=N, nodes=N or threads=N".into()),
            }
            has_limit |= !part.starts_with("threads");
        }
        Ok(Self { name: text.into(), bot, has_limit, threads, program: None, has_answered: Arc::default() })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
