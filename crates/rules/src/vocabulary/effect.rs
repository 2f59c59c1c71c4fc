use super::{
    Aspects, Condition, Names, Need, Phrase, PhraseKind, Quantity, Relation, Selector, Verb, Whose,
    condition::{self, LARGEST_NUMBER, LONGEST_ROW},
    grammar::{Form, Slots, form},
    quantity,
};
use crate::{Mistake, Tile};

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Such tiles that the landing matches are taken.
    Capture(Whose),
    /// Enemy tiles that show the landing tile a lower digit than it shows them are taken.
    CaptureLower,
    /// The tiles that the landing matches are turned face-down.
    TurnMatchesDown,
    /// The landing tile is turned face-down.
    TurnDown,
    /// Face-down tiles in runs of this length or more are taken, in the seat's lane if the move has lanes.
    TakeRuns(u8),
    /// Each rank and file of the move's area that is full and points one way is taken.
    ClearLines,
    /// The tile just taken goes to the mover's hand.
    Keep,
    /// The mover gets points.
    Score(u16),
    /// The mover gets a point for each notch that the landing tile matches.
    ScoreDigits,
    /// The mover's side wins at once.
    Win,
    /// The mover is put out.
    PutOut,
    /// Something is done to tiles that stand so to the landing tile.
    Apply(Verb, Selector),
    /// The mover loses points, down to 0 at the least.
    Lose(u16),
    /// So many tiles go from the stock to the mover's hand.
    Draw(u8),
    /// The mover gets another turn.
    PlayAgain,
    /// The next seat misses its turn.
    SkipNext,
    /// From now on turns go round the other way.
    ReverseOrder,
}

impl Effect {
    /// What it does to which tiles, if it acts on some by how they stand to the landing tile.
    pub const fn selection(self) -> Option<(Verb, Selector)> {
        let (verb, relation, whose) = match self {
            Self::Capture(whose) => (Verb::Capture, Relation::Matched, whose),
            Self::CaptureLower => (Verb::Capture, Relation::Lower, Whose::Enemy),
            Self::TurnMatchesDown => (Verb::TurnDown, Relation::Matched, Whose::Any),
            Self::Apply(verb, selector) => return Some((verb, selector)),
            Self::TurnDown | Self::TakeRuns(_) | Self::ClearLines | Self::Keep | Self::Draw(_) => return None,
            Self::Score(_) | Self::ScoreDigits | Self::Lose(_) | Self::Win | Self::PutOut => return None,
            Self::PlayAgain | Self::SkipNext | Self::ReverseOrder => return None,
        };
        Some((verb, Selector { relation, whose }))
    }

    /// Whether it takes tiles for how they stand to the landing tile.
    pub const fn captures(self) -> bool {
        matches!(self.selection(), Some((Verb::Capture | Verb::Keep, _)))
    }

    /// Whether it takes tiles off the board in any way. Whatever does can add to a score of tiles taken.
    pub fn takes(self) -> bool {
        self.changes().contains(Aspects::TILES | Aspects::SCORE)
    }

    /// Whether it gives points.
    pub const fn scores(self) -> bool {
        matches!(self, Self::Score(_) | Self::ScoreDigits)
    }

    /// What its result depends on.
    pub fn reads(self) -> Aspects {
        match self {
            Self::Capture(_) | Self::CaptureLower | Self::TurnMatchesDown | Self::Apply(..) => {
                self.selection().map_or(Aspects::empty(), |(_, selector)| selector.reads())
            }
            Self::TakeRuns(_) => Aspects::TILES | Aspects::PLACES,
            Self::ClearLines => Aspects::TILES | Aspects::PLACES | Aspects::ARROWS,
            Self::ScoreDigits => Aspects::CONTACTS,
            Self::Draw(_) => Aspects::STOCK,
            Self::TurnDown | Self::Keep | Self::Score(_) | Self::Lose(_) | Self::Win | Self::PutOut => Aspects::empty(),
            Self::PlayAgain | Self::SkipNext | Self::ReverseOrder => Aspects::empty(),
        }
    }

    /// What it can change.
    pub fn changes(self) -> Aspects {
        let taking = Aspects::TILES | Aspects::SCORE;
        match self {
            Self::Capture(_) | Self::CaptureLower | Self::Apply(Verb::Capture, _) => taking,
            Self::TakeRuns(_) | Self::ClearLines => taking,
            Self::Apply(Verb::Keep, _) => taking | Aspects::HANDS,
            Self::TurnMatchesDown | Self::TurnDown | Self::Apply(Verb::TurnDown, _) => Aspects::TILES,
            Self::Apply(Verb::TurnForward, _) => Aspects::TURNING,
            Self::Keep => Aspects::HANDS,
            Self::Draw(_) => Aspects::STOCK | Aspects::HANDS,
            Self::Score(_) | Self::ScoreDigits | Self::Lose(_) => Aspects::SCORE,
            Self::Win | Self::PutOut => Aspects::RESULT,
            Self::PlayAgain | Self::SkipNext | Self::ReverseOrder => Aspects::TURN,
        }
    }

    /// Whether the turn counts as progress whenever this changes anything.
    pub(crate) fn is_progress(self) -> bool {
        self.changes().intersects(Aspects::TILES | Aspects::HANDS | Aspects::RESULT)
    }

    /// Whether the referee can carry it out with no history of the game, and then pass the turn on as usual.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(self, Self::Apply(..)) && !self.changes().contains(Aspects::TURN)
    }

    fn needs(self) -> Vec<Need> {
        match self {
            Self::Capture(_) | Self::CaptureLower | Self::TurnMatchesDown | Self::Apply(..) => {
                let by_selector = |(_, selector): (Verb, Selector)| {
                    let landing = if selector.relation == Relation::Jumped { Need::Jumping } else { Need::Landing };
                    [vec![landing], selector.needs()].concat()
                };
                self.selection().map(by_selector).unwrap_or_default()
            }
            Self::TurnDown => vec![Need::Landing],
            Self::ScoreDigits => vec![Need::Landing, Need::Points],
            Self::Keep => vec![Need::Taking],
            Self::Score(_) | Self::Lose(_) => vec![Need::Points],
            Self::Draw(_) => vec![Need::Stock],
            Self::PutOut | Self::PlayAgain | Self::SkipNext | Self::ReverseOrder => vec![Need::Company],
            Self::TakeRuns(_) | Self::ClearLines | Self::Win => Vec::new(),
        }
    }
}

/// An effect as a move has it: perhaps repeated, and perhaps only under conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequence {
    /// What happens.
    pub effect: Effect,
    /// The count by which its points are multiplied.
    pub each: Option<Quantity>,
    /// What must all be so for the mover when its time comes.
    pub when: Vec<Condition>,
    /// It is one of `on-goal`.
    pub on_goal: bool,
}

fn always(effect: Effect) -> Result<Consequence, Mistake> {
    Ok(Consequence { effect, each: None, when: Vec::new(), on_goal: false })
}

fn applied(slots: &mut Slots, verb: Verb) -> Result<Consequence, Mistake> {
    always(Effect::Apply(verb, Selector { relation: slots.relation()?, whose: slots.whose() }))
}

fn points(slots: &mut Slots, effect: fn(u16) -> Effect) -> Result<Consequence, Mistake> {
    always(effect(slots.number("score", 1, LARGEST_NUMBER)?))
}

fn repeated(slots: &mut Slots, effect: fn(u16) -> Effect) -> Result<Consequence, Mistake> {
    let once = points(slots, effect)?;
    Ok(Consequence { each: Some(slots.phrase(quantity::FORMS)?), ..once })
}

fn conditional(slots: &mut Slots, conditions: usize) -> Result<Consequence, Mistake> {
    let plain = slots.phrase(FORMS)?;
    let when = (0..conditions).map(|_| slots.phrase(condition::FORMS)).collect::<Result<_, _>>()?;
    Ok(Consequence { when, ..plain })
}

pub(super) static FORMS: &[Form<Consequence>] = &[
    form("{effect} if {condition} and {condition}", "win if ahead and no free cells", |slots| conditional(slots, 2)),
    form("{effect} if {condition}", "score 2 if 2 or more matches", |slots| conditional(slots, 1)),
    form("capture", "", |_| always(Effect::Capture(Whose::Enemy))),
    form("capture lower", "", |_| always(Effect::CaptureLower)),
    form("capture {whose}", "capture any", |slots| always(Effect::Capture(slots.whose()))),
    form("capture {which} {tiles} tiles", "capture touched enemy tiles", |slots| applied(slots, Verb::Capture)),
    form("keep {which} {tiles} tiles", "keep matched enemy tiles", |slots| applied(slots, Verb::Keep)),
    form("turn matches face-down", "", |_| always(Effect::TurnMatchesDown)),
    form("turn face-down", "", |_| always(Effect::TurnDown)),
    form("turn {which} {tiles} tiles face-down", "turn clashing tiles face-down", |slots| {
        applied(slots, Verb::TurnDown)
    }),
    form("turn {which} {tiles} tiles forward", "turn flanked enemy tiles forward", |slots| {
        applied(slots, Verb::TurnForward)
    }),
    form("take runs of {n}", "take runs of 5", |slots| {
        always(Effect::TakeRuns(slots.number("runs", 2, LONGEST_ROW)?))
    }),
    form("clear lines", "", |_| always(Effect::ClearLines)),
    form("keep", "", |_| always(Effect::Keep)),
    form("draw {n}", "draw 1", |slots| always(Effect::Draw(slots.number("draw", 1, Tile::COUNT)?))),
    form("score {n}", "score 1", |slots| points(slots, Effect::Score)),
    form("score digits", "", |_| always(Effect::ScoreDigits)),
    form("score {n} for each {count}", "score 1 for each match", |slots| repeated(slots, Effect::Score)),
    form("lose {n}", "lose 1", |slots| points(slots, Effect::Lose)),
    form("lose {n} for each {count}", "lose 1 for each clashing tile", |slots| repeated(slots, Effect::Lose)),
    form("play again", "", |_| always(Effect::PlayAgain)),
    form("skip next", "", |_| always(Effect::SkipNext)),
    form("reverse order", "", |_| always(Effect::ReverseOrder)),
    form("win", "", |_| always(Effect::Win)),
    form("put out", "", |_| always(Effect::PutOut)),
];

impl Consequence {
    /// `None` if the text is no effect at all.
    pub(crate) fn read(text: &str, file: &dyn Names) -> Option<Result<Self, Mistake>> {
        Phrase::read(PhraseKind::Effect, text).map(|phrase| phrase.build(FORMS, file))
    }

    /// Its effect, if that follows once and whatever the position.
    pub fn plain(&self) -> Option<Effect> {
        (self.each.is_none() && self.when.is_empty()).then_some(self.effect)
    }

    pub(crate) fn reads(&self) -> Aspects {
        let counts = self.each.iter().map(Quantity::reads);
        self.when.iter().map(Condition::reads).chain(counts).chain([self.effect.reads()]).collect()
    }

    pub(crate) fn needs(&self) -> Vec<Need> {
        let counts = self.each.iter().flat_map(Quantity::needs);
        self.effect.needs().into_iter().chain(counts).chain(self.when.iter().flat_map(Condition::needs)).collect()
    }
}
