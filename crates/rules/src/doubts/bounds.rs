//! Where tiles could ever be and what could ever change. Blockers and digits are ignored, so these can only be too large.

use super::Obstacle;
use crate::{
    Cells, Group, Position, Rules, Seat, Seats, Tiles,
    vocabulary::{Action, Aspects, Condition, DealtFacing, Effect, Fate, MoveRule, Relation, Verb, Whose},
};

/// Cells for each colour.
type ByColour = [Cells; 4];

#[derive(Clone, Default, PartialEq)]
pub(super) struct Reach {
    pub face_up: ByColour,
    pub face_down: ByColour,
    pub held: Tiles,
    pub hands: Tiles,
    pub changes: Aspects,
    /// For each kind of move, the seats that could make it.
    pub movers: Vec<Seats>,
    /// For each kind of move and each seat, where it could land.
    pub landings: Vec<[Cells; Seat::MAX]>,
}

pub(super) struct Bounds<'r> {
    pub rules: &'r Rules,
    /// Sample deals, for the fewest seats and for the most.
    pub starts: Vec<Position>,
    /// Every tile that a deal could have, and those that a stock could still have once the hands are dealt.
    pub in_play: Tiles,
    pub stocked: Tiles,
    pub reach: Reach,
}

fn has_colour(tiles: Tiles, group: Group) -> bool {
    tiles.intersects(group.into())
}

pub(super) fn anywhere(cells: ByColour) -> Cells {
    cells.into_iter().fold(Cells::EMPTY, |all, cells| all | cells)
}

fn spread(onto: &mut ByColour, tiles: Tiles, cells: Cells) {
    Group::ALL.into_iter().filter(|&group| has_colour(tiles, group)).for_each(|group| onto[group.index()] |= cells);
}

impl<'r> Bounds<'r> {
    pub fn of(rules: &'r Rules) -> Self {
        let deals = [(rules.fewest_seats(), 0), (rules.fewest_seats(), 1), (rules.most_seats(), 2)];
        let starts: Vec<Position> = deals.map(|(seats, seed)| Position::start(rules, seats, &rules.deal(seed))).into();
        let piled = rules.stock_layers().iter().flatten().fold(Tiles::EMPTY, |all, &layer| all | layer);
        let has_stock = (0..rules.stocks()).any(|stock| starts[0].stock_size(stock) > 0);
        let mut reach = Reach {
            hands: if rules.starting_hand() > 0 { piled } else { Tiles::EMPTY },
            changes: Aspects::TIME,
            movers: vec![Seats::EMPTY; rules.moves().len()],
            landings: vec![Default::default(); rules.moves().len()],
            ..Reach::default()
        };
        let mut in_play = piled;
        for dealt in rules.spreads().iter().filter(|dealt| !dealt.cells.is_empty()) {
            let side = if dealt.facing == DealtFacing::FaceDown { &mut reach.face_down } else { &mut reach.face_up };
            spread(side, dealt.tiles, dealt.cells.iter().copied().collect());
            in_play |= dealt.tiles;
        }
        if rules.refills_hands() {
            reach.changes |= Aspects::STOCK | Aspects::HANDS;
        }
        if rules.endings().iter().any(|ending| matches!(ending.result, Fate::Finishes | Fate::PutOut)) {
            reach.changes |= Aspects::RESULT | Aspects::HANDS;
        }
        let mut bounds = Self { rules, starts, in_play, stocked: if has_stock { piled } else { Tiles::EMPTY }, reach };
        loop {
            let before = bounds.reach.clone();
            (0..rules.moves().len())
                .for_each(|index| bounds.seats().into_iter().for_each(|seat| bounds.allow(index, seat)));
            if bounds.reach == before {
                return bounds;
            }
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::up_to(self.rules.most_seats())
    }

    /// The tiles that `seat` could ever call `whose`.
    pub fn tiles(&self, seat: Seat, whose: Whose) -> Tiles {
        let (whose, _) = whose.split();
        let can_change = self.rules.underlying(whose.reads()).intersects(Aspects::ARROWS | Aspects::MARKS);
        self.in_play & if can_change { Tiles::ALL } else { self.rules.tiles(seat, whose) }
    }

    fn among(cells: ByColour, tiles: Tiles) -> Cells {
        anywhere(Group::ALL.map(|group| if has_colour(tiles, group) { cells[group.index()] } else { Cells::EMPTY }))
    }

    /// Where such tiles could ever stand face-up.
    pub fn standing(&self, seat: Seat, whose: Whose) -> Cells {
        Self::among(self.reach.face_up, self.tiles(seat, whose))
    }

    /// The moves that could ever be made.
    pub fn live_moves(&self) -> impl Iterator<Item = &'r MoveRule> {
        self.rules.moves().iter().zip(&self.reach.movers).filter(|(_, movers)| !movers.is_empty()).map(|(rule, _)| rule)
    }

    /// The tiles with which `seat` could make a move, and where they could land.
    pub fn scope_of(&self, index: usize, seat: Seat) -> Result<(Tiles, Cells), Obstacle> {
        let rule = &self.rules.moves()[index];
        let reach = &self.reach;
        let require = |is_so: bool, obstacle| if is_so { Ok(()) } else { Err(obstacle) };
        require(!rule.is_made_holding() || !reach.held.is_empty(), Obstacle::NothingHeld)?;
        // No opponent has "just moved" once the turn has passed.
        let is_rivals_turn = |condition: &Condition| *condition == Condition::AfterReply;
        let unmet = rule.when.iter().position(is_rivals_turn).or_else(|| self.unmet(&rule.when, seat));
        unmet.map_or(Ok(()), |condition| Err(Obstacle::Condition(condition)))?;
        self.shadow_of(index).map_or(Ok(()), |first| Err(Obstacle::Move(first)))?;
        let wanted = self.tiles(seat, rule.tiles);
        let side = if rule.action.is_for_face_down() { reach.face_down } else { reach.face_up };
        let sources = Self::among(side, wanted) & rule.from.of(seat);
        let tiles = match rule.action {
            Action::Pass | Action::Swap => return Ok(Default::default()),
            Action::Draw | Action::LayFromStock => {
                require(!self.stocked.is_empty(), Obstacle::NoStock).map(|()| self.stocked)?
            }
            Action::LayFromHand => require(!reach.hands.is_empty(), Obstacle::NoHand).map(|()| reach.hands & wanted)?,
            Action::Lay | Action::Keep | Action::Drop => reach.held & wanted,
            _ => {
                let is_there = |group: &Group| side[group.index()].intersects(sources);
                Group::ALL.into_iter().filter(is_there).fold(Tiles::EMPTY, |all, group| all | group.into()) & wanted
            }
        };
        require(!tiles.is_empty(), Obstacle::NoTile)?;
        if !rule.action.lands() {
            return Ok((tiles, if rule.action.has_this_tile() { sources } else { Cells::EMPTY }));
        }
        let cells = rule.to.of(seat)
            & match rule.action {
                Action::Turn => sources,
                action if action.travels() => {
                    sources.into_iter().fold(Cells::EMPTY, |all, from| all | rule.reach(seat, from))
                }
                _ => Cells::ALL,
            };
        let prey = rule.prey.filter(|prey| prey.is_required).map(|prey| self.standing(seat, prey.whose));
        let cells = cells & prey.unwrap_or(Cells::ALL);
        require(!cells.is_empty(), Obstacle::NoLanding)?;
        let joined = rule.landing.anchor().map_or(cells, |whose| cells & self.standing(seat, whose).neighbours());
        require(!joined.is_empty(), Obstacle::NothingToJoin).map(|()| (tiles, joined))
    }

    /// The earlier move that is always there in place of this one, if any.
    fn shadow_of(&self, index: usize) -> Option<usize> {
        let all = self.rules.moves();
        let rule = &self.rules.moves()[index];
        // In a step, a move waits only for the others of that step.
        let are_always_together = |first| self.rules.steps().all(|step| step.allows(first) || !step.allows(index));
        (0..index).filter(|&first| are_always_together(first)).find(|&first| {
            let other = &all[first];
            let is_awaited = rule.paths.yields_to >> first & 1 != 0;
            let is_ever_there = matches!(other.action, Action::Pass | Action::Keep | Action::Drop)
                && (other.when.is_empty() && other.provided.is_empty() && other.tiles == Whose::Any)
                && other.is_made_holding() == rule.is_made_holding();
            (is_awaited && is_ever_there) || (other.includes(rule) && (is_awaited || other.unless.is_empty()))
        })
    }

    /// Adds what could come of a move by a seat.
    fn allow(&mut self, index: usize, seat: Seat) {
        let Ok((tiles, cells)) = self.scope_of(index, seat) else { return };
        let rules = self.rules;
        let rule = &self.rules.moves()[index];
        self.reach.movers[index] |= seat.into();
        self.reach.landings[index][seat.index()] |= cells;
        self.reach.changes |= rule.action.changes() | rule.prey.map_or(Aspects::empty(), |_| Verb::Capture.changes());
        spread(&mut self.reach.face_up, tiles, cells);
        match rule.action {
            Action::Draw | Action::Open => self.reach.held |= tiles,
            Action::Keep => self.reach.hands |= tiles,
            _ => {}
        }
        for (at, consequence) in rule.consequences.iter().enumerate() {
            if self.hindrance(index, at, seat).is_some() {
                continue;
            }
            let effect = consequence.effect;
            self.reach.changes |= effect.changes();
            if effect.changes().contains(Aspects::HANDS) {
                self.reach.hands |= self.in_play;
            }
            match effect {
                Effect::Apply(Verb::TurnDown, this) if this.relation == Relation::This => {
                    spread(&mut self.reach.face_down, tiles, cells);
                }
                Effect::Apply(Verb::TurnDown, _) => {
                    (0..4).for_each(|c| self.reach.face_down[c] |= self.reach.face_up[c])
                }
                _ => {}
            }
        }
        if rules.skips_seats_without_tiles()
            && self.reach.changes.intersects(Aspects::TILES | Aspects::ARROWS | Aspects::OWNERS)
        {
            self.reach.changes |= Aspects::RESULT;
        }
    }
}
