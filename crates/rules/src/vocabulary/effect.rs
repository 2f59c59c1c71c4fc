use super::{
    Area, Aspects, Condition, Need, Quantity, Relation, Selector, Verb, Whose,
    condition::{self, LARGEST_NUMBER, LONGEST_ROW},
    grammar::{Form, Slots, form},
    quantity, selector,
};
use crate::{Mistake, Tile};

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Something is done to the selected tiles.
    Apply(Verb, Selector),
    /// Face-down tiles in runs of this length or more are taken, in the seat's lane if the move has lanes.
    TakeRuns(u8),
    /// Each rank and file of the move's area that is full and points one way is taken.
    ClearLines,
    /// The tile just taken goes to the mover's hand.
    Keep,
    /// So many tiles go from the stock to the mover's hand.
    Draw(u16),
    /// The mover gets points.
    Score(u16),
    /// The mover gets a point for each notch that this tile matches.
    ScoreDigits,
    /// The mover loses points, down to 0 at the least.
    Lose(u16),
    /// So much is added to the mover's counter with this index.
    Add(u8, u16),
    /// So much is subtracted from it, down to 0 at the least.
    Subtract(u8, u16),
    /// It is set to so much.
    Set(u8, u16),
    /// The mover gets another turn.
    PlayAgain,
    /// The next seat misses its turn.
    SkipNext,
    /// From now on turns go round the other way.
    ReverseOrder,
    /// The mover's side wins at once.
    Win,
    /// The mover is put out.
    PutOut,
    /// The mover's side loses at once.
    LoseGame,
    /// The steps that are left of the turn are not made.
    EndTurn,
}

/// The seats to which an effect happens in place of the mover. Only those that are playing count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The one after the mover in the order of turns.
    NextSeat,
    /// Those of the other sides.
    EachRival,
    /// All of them, the mover too.
    EverySeat,
}

impl Effect {
    /// What it does to which tiles, if it acts on selected ones.
    pub const fn selection(self) -> Option<(Verb, Selector)> {
        if let Self::Apply(verb, selector) = self { Some((verb, selector)) } else { None }
    }

    /// Whether it takes tiles for how they stand to this tile.
    pub fn captures(self) -> bool {
        matches!(self, Self::Apply(Verb::Capture | Verb::Keep, selector) if selector.relation != Relation::This)
    }

    /// The same effect with its number multiplied, if it has one.
    pub(crate) fn times(self, times: u16) -> Self {
        match self {
            Self::Draw(tiles) => Self::Draw(tiles.saturating_mul(times)),
            Self::Score(points) => Self::Score(points.saturating_mul(times)),
            Self::Lose(points) => Self::Lose(points.saturating_mul(times)),
            Self::Add(counter, amount) => Self::Add(counter, amount.saturating_mul(times)),
            Self::Subtract(counter, amount) => Self::Subtract(counter, amount.saturating_mul(times)),
            Self::Set(counter, amount) => Self::Set(counter, amount.saturating_mul(times)),
            other => other,
        }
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
            Self::Apply(_, selector) => selector.reads(),
            Self::TakeRuns(_) => Aspects::TILES | Aspects::PLACES,
            Self::ClearLines => Aspects::TILES | Aspects::PLACES | Aspects::ARROWS,
            Self::ScoreDigits => Aspects::CONTACTS,
            Self::Draw(_) => Aspects::STOCK,
            Self::Keep | Self::Score(_) | Self::Lose(_) | Self::Win | Self::PutOut => Aspects::empty(),
            Self::Add(..) | Self::Subtract(..) | Self::Set(..) => Aspects::empty(),
            Self::PlayAgain | Self::SkipNext | Self::ReverseOrder | Self::EndTurn | Self::LoseGame => Aspects::empty(),
        }
    }

    /// What it can change.
    pub fn changes(self) -> Aspects {
        match self {
            Self::Apply(verb, _) => verb.changes(),
            Self::TakeRuns(_) | Self::ClearLines => Verb::Capture.changes(),
            Self::Keep => Aspects::HANDS,
            Self::Draw(_) => Aspects::STOCK | Aspects::HANDS,
            Self::Score(_) | Self::ScoreDigits | Self::Lose(_) => Aspects::SCORE,
            Self::Add(..) | Self::Subtract(..) | Self::Set(..) => Aspects::COUNTERS,
            Self::Win | Self::PutOut | Self::LoseGame => Aspects::RESULT,
            Self::PlayAgain | Self::SkipNext | Self::ReverseOrder | Self::EndTurn => Aspects::TURN,
        }
    }

    /// Whether the turn counts as progress whenever this changes anything.
    pub(crate) fn is_progress(self) -> bool {
        self.changes().intersects(Aspects::TILES | Aspects::HANDS | Aspects::RESULT)
    }

    /// Whether the referee can carry it out with no history of the game, and then pass the turn on as usual.
    pub(crate) fn is_plain(self) -> bool {
        !self.changes().intersects(Aspects::TURN | Aspects::MARKS | Aspects::COUNTERS)
    }

    fn needs(self) -> Vec<Need> {
        match self {
            Self::Apply(verb, selector) => {
                let of_relation = match selector.relation {
                    Relation::Anywhere => None,
                    Relation::Jumped => Some(Need::Jumping),
                    _ => Some(Need::ThisTile),
                };
                let of_verb: &[Need] = if verb == Verb::Claim { &[Need::Owners, Need::Coins] } else { &[] };
                [of_relation.as_slice(), &selector.needs(), of_verb].concat()
            }
            Self::ScoreDigits => vec![Need::ThisTile, Need::Points],
            Self::Keep => vec![Need::Taking],
            Self::Score(_) | Self::Lose(_) => vec![Need::Points],
            Self::Draw(_) => vec![Need::Stock],
            Self::PutOut | Self::LoseGame | Self::PlayAgain | Self::SkipNext | Self::ReverseOrder => {
                vec![Need::Company]
            }
            Self::TakeRuns(_) | Self::ClearLines | Self::Win | Self::EndTurn => Vec::new(),
            Self::Add(..) | Self::Subtract(..) | Self::Set(..) => Vec::new(),
        }
    }
}

/// An effect as a move has it: perhaps repeated, and perhaps only under conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consequence {
    /// What happens.
    pub effect: Effect,
    /// The count by which its number is multiplied.
    pub each: Option<Quantity>,
    /// Where the tiles that it selects must stand, if that is not the whole board.
    pub on: Option<Area>,
    /// The seats to which it happens, if that is not the mover. Its count is still the mover's.
    pub target: Option<Target>,
    /// What must all be so for the mover when its time comes.
    pub when: Vec<Condition>,
    /// It is one of `on-goal`.
    pub on_goal: bool,
}

fn always(effect: Effect) -> Result<Consequence, Mistake> {
    Ok(Consequence { effect, each: None, on: None, target: None, when: Vec::new(), on_goal: false })
}

fn applied(slots: &mut Slots, verb: Verb) -> Result<Consequence, Mistake> {
    let (selector, on) = slots.phrase(selector::FORMS)?;
    Ok(Consequence { on, ..always(Effect::Apply(verb, selector))? })
}

/// An effect that the built-in games write in a word or two.
fn short_for(verb: Verb, relation: Relation, whose: Whose) -> Result<Consequence, Mistake> {
    always(Effect::Apply(verb, Selector { outlasts_tile: true, ..Selector::new(relation, whose) }))
}

fn points(slots: &mut Slots, effect: fn(u16) -> Effect) -> Result<Consequence, Mistake> {
    always(effect(slots.number("score", 1, LARGEST_NUMBER)?))
}

fn repeated(slots: &mut Slots, effect: fn(u16) -> Effect) -> Result<Consequence, Mistake> {
    let once = points(slots, effect)?;
    Ok(Consequence { each: Some(slots.phrase(quantity::FORMS)?), ..once })
}

/// `effect` with the number 1, as often as the count says.
fn by_count(effect: Effect, count: Quantity) -> Result<Consequence, Mistake> {
    match count {
        Quantity::Number(number) => always(effect.times(number)),
        count => Ok(Consequence { each: Some(count), ..always(effect)? }),
    }
}

fn counted(slots: &mut Slots, effect: fn(u8, u16) -> Effect) -> Result<Consequence, Mistake> {
    let count = slots.phrase(quantity::FORMS)?;
    by_count(effect(slots.counter()?, 1), count)
}

fn imposed(slots: &mut Slots, target: Target) -> Result<Consequence, Mistake> {
    use Effect::*;
    let own = slots.phrase(FORMS)?;
    let is_personal = matches!(own.effect, Draw(_) | Score(_) | Lose(_) | Add(..) | Subtract(..) | Set(..) | PutOut);
    if !is_personal || own.target.is_some() {
        return Err(Mistake::NotForOtherSeats);
    }
    Ok(Consequence { target: Some(target), ..own })
}

fn conditional(slots: &mut Slots, conditions: usize) -> Result<Consequence, Mistake> {
    let mut consequence = slots.phrase(FORMS)?;
    for _ in 0..conditions {
        consequence.when.push(slots.phrase(condition::FORMS)?);
    }
    Ok(consequence)
}

pub(super) static FORMS: &[Form<Consequence>] = &[
    form("{effect} if {condition} and {condition}", "win if ahead and no free cells", |slots| conditional(slots, 2)),
    form("{effect} if {condition}", "score 2 if 2 or more matches", |slots| conditional(slots, 1)),
    form("make next seat {effect}", "make next seat draw 2", |slots| imposed(slots, Target::NextSeat)),
    form("make each rival {effect}", "make each rival lose 1", |slots| imposed(slots, Target::EachRival)),
    form("make every seat {effect}", "make every seat add 1 to lives counter", |slots| {
        imposed(slots, Target::EverySeat)
    }),
    form("capture", "", |_| short_for(Verb::Capture, Relation::Matched, Whose::Enemy)),
    form("capture lower", "", |_| short_for(Verb::Capture, Relation::Lower, Whose::Enemy)),
    form("capture {whose}", "capture any", |slots| short_for(Verb::Capture, Relation::Matched, slots.whose())),
    form("capture {selection}", "capture touched enemy tiles", |slots| applied(slots, Verb::Capture)),
    form("keep {selection}", "keep matched enemy tiles", |slots| applied(slots, Verb::Keep)),
    form("remove {selection}", "remove this tile", |slots| applied(slots, Verb::Remove)),
    form("claim {selection}", "claim lower enemy tiles", |slots| applied(slots, Verb::Claim)),
    form("crown {selection}", "crown this tile", |slots| applied(slots, Verb::Crown)),
    form("uncrown {selection}", "uncrown this tile", |slots| applied(slots, Verb::Uncrown)),
    form("turn matches face-down", "", |_| short_for(Verb::TurnDown, Relation::Matched, Whose::Any)),
    form("turn face-down", "", |_| always(Effect::Apply(Verb::TurnDown, Selector::new(Relation::This, Whose::Any)))),
    form("turn {selection} face-down", "turn clashing tiles face-down", |slots| applied(slots, Verb::TurnDown)),
    form("turn {selection} forward", "turn flanked enemy tiles forward", |slots| applied(slots, Verb::TurnForward)),
    form("turn {selection} right", "turn this tile right", |slots| applied(slots, Verb::TurnRight)),
    form("turn {selection} left", "turn this tile left", |slots| applied(slots, Verb::TurnLeft)),
    form("turn {selection} round", "turn this tile round", |slots| applied(slots, Verb::TurnRound)),
    form("take runs of {n}", "take runs of 5", |slots| {
        always(Effect::TakeRuns(slots.number("runs", 2, LONGEST_ROW)?))
    }),
    form("clear lines", "", |_| always(Effect::ClearLines)),
    form("keep", "", |_| always(Effect::Keep)),
    form("draw {n}", "draw 1", |slots| always(Effect::Draw(slots.number("draw", 1, Tile::COUNT)?))),
    form("draw {n} for each {count}", "draw 1 for each match", |slots| repeated(slots, Effect::Draw)),
    form("draw {count}", "draw front digit", |slots| by_count(Effect::Draw(1), slots.phrase(quantity::FORMS)?)),
    form("score {n}", "score 1", |slots| points(slots, Effect::Score)),
    form("score digits", "", |_| always(Effect::ScoreDigits)),
    form("score {n} for each {count}", "score 1 for each match", |slots| repeated(slots, Effect::Score)),
    form("score {count}", "score front digit", |slots| by_count(Effect::Score(1), slots.phrase(quantity::FORMS)?)),
    form("lose the game", "", |_| always(Effect::LoseGame)),
    form("lose {n}", "lose 1", |slots| points(slots, Effect::Lose)),
    form("lose {n} for each {count}", "lose 1 for each clashing tile", |slots| repeated(slots, Effect::Lose)),
    form("lose {count}", "lose front digit", |slots| by_count(Effect::Lose(1), slots.phrase(quantity::FORMS)?)),
    form("add {count} to {counter} counter", "add 1 to lives counter", |slots| counted(slots, Effect::Add)),
    form("subtract {count} from {counter} counter", "subtract 1 from lives counter", |slots| {
        counted(slots, Effect::Subtract)
    }),
    form("set {counter} counter to {count}", "set lives counter to 0", |slots| {
        let effect = Effect::Set(slots.counter()?, 1);
        by_count(effect, slots.phrase(quantity::FORMS)?)
    }),
    form("play again once", "", |_| {
        Ok(Consequence { when: vec![Condition::NO_EXTRA_TURN], ..always(Effect::PlayAgain)? })
    }),
    form("play again", "", |_| always(Effect::PlayAgain)),
    form("skip next", "", |_| always(Effect::SkipNext)),
    form("reverse order", "", |_| always(Effect::ReverseOrder)),
    form("end turn", "", |_| always(Effect::EndTurn)),
    form("win", "", |_| always(Effect::Win)),
    form("put out", "", |_| always(Effect::PutOut)),
];

impl Consequence {
    /// Its effect, if that follows once, everywhere and whatever the position.
    pub fn plain(&self) -> Option<Effect> {
        (self.each.is_none() && self.on.is_none() && self.target.is_none() && self.when.is_empty())
            .then_some(self.effect)
    }

    pub(crate) fn reads(&self) -> Aspects {
        let counts = self.each.iter().map(Quantity::reads).chain(self.on.iter().map(Area::reads));
        self.when.iter().map(Condition::reads).chain(counts).chain([self.effect.reads()]).collect()
    }

    pub(crate) fn needs(&self) -> Vec<Need> {
        let counts = self.each.iter().flat_map(Quantity::needs);
        let others = self.target.map(|target| if target == Target::EachRival { Need::Rivals } else { Need::Company });
        self.effect
            .needs()
            .into_iter()
            .chain(counts)
            .chain(others)
            .chain(self.when.iter().flat_map(Condition::needs))
            .collect()
    }
}
