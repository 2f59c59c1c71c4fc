//! Finds the actual reason why a move is not legal.

use std::collections::BTreeSet;

use super::{
    LegalMove,
    generate::{Generator, indexes},
    landing::Landings,
    steps,
};
use crate::{
    Cell, Cells, Duty, Facing, Move, Phase, Piece, Refusal, Tile,
    kit::{Offset, between},
    vocabulary::{Action, Condition, Directions, Landing, MoveRule, Pairing, Pick, StepTile, Whose},
};

/// How far a move got through one rule's tests. Of several rules, the one that got furthest gives the reason.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Turn,
    Phase,
    Rank,
    Tile,
    Place,
    Path,
    Landing,
    Duty,
}

type Tested<T = ()> = Result<T, (Stage, Refusal)>;

fn require(passes: bool, stage: Stage, refusal: Refusal) -> Tested {
    if passes { Ok(()) } else { Err((stage, refusal)) }
}

/// The action that a written move names, with `Slide` standing for all that keep a tile's direction.
fn action_of(written: Move) -> Action {
    match written {
        Move::Draw => Action::Draw,
        Move::Open(_) => Action::Open,
        Move::Lay { .. } => Action::Lay,
        Move::Keep => Action::Keep,
        Move::Drop => Action::Drop,
        Move::LayFromHand { .. } => Action::LayFromHand,
        Move::Transfer { from, to, .. } if from == to => Action::Turn,
        Move::Transfer { .. } => Action::Transfer,
        Move::Shift { .. } => Action::Slide,
        Move::Exit(_) => Action::Exit,
        Move::Take(_) => Action::Take,
        Move::TakePair(..) => Action::TakePair,
        Move::Pass => Action::Pass,
        Move::Swap => Action::Swap,
    }
}

fn phase_of(condition: &Condition) -> Phase {
    match condition {
        Condition::FirstMove => Phase::FirstMove,
        Condition::Not(other) if **other == Condition::FirstMove => Phase::AfterFirstMove,
        Condition::Not(other) if **other == Condition::StockEmpty => Phase::StockLeft,
        Condition::StockEmpty => Phase::StockEmpty,
        Condition::Not(other) if **other == Condition::NothingToOpen => Phase::TilesToOpen,
        Condition::NothingToOpen => Phase::NothingToOpen,
        Condition::Holding(_) => Phase::Holding,
        Condition::Ahead => Phase::Ahead,
        other if matches!(other.affirmed(), Condition::Seat(_)) => Phase::OtherSeat,
        _ => Phase::Other,
    }
}

fn no_jump(rule: &MoveRule, from: Cell, cell: Cell) -> Refusal {
    let is_usual = rule.over == Some(Whose::Own) && rule.range.is_none() && rule.landing == Landing::Clean;
    if is_usual { Refusal::NoJump { from, cell } } else { Refusal::NoSuchJump { from, cell } }
}

/// What `first` demands that `later` does not.
fn duty_between(first: &MoveRule, later: &MoveRule) -> Duty {
    let alike = first.action == later.action;
    match (first.action, first.landing) {
        (_, Landing::JoinsEnemy) if later.landing != first.landing && first.captures() => Duty::Capture,
        (Action::Jump, _) if first.captures() && !later.captures() => Duty::Capture,
        _ if first.prey.is_some_and(|prey| prey.is_required) && later.prey != first.prey => Duty::Capture,
        (_, Landing::Joined | Landing::JoinsOwn | Landing::JoinsEnemy) if alike && later.landing != first.landing => {
            Duty::Match
        }
        _ if alike && first.to != later.to => Duty::Goal,
        _ if first.pick == Some(Pick::BesideFaceUp) && alike => Duty::OpenBeside,
        (action, _) if action.lays() && !alike => Duty::Lay,
        (Action::Take | Action::TakePair, _) if !alike => Duty::Take,
        _ => Duty::Move,
    }
}

/// Puts a move through the generator's tests one by one, to find the first that it fails.
pub(super) struct Explainer<'a> {
    pub generator: Generator<'a>,
}

impl Explainer<'_> {
    /// The duties that now rule out moves which would otherwise be legal.
    pub fn duties(&self) -> Vec<Duty> {
        let Generator { position, rules, .. } = self.generator;
        let mut legal = BTreeSet::new();
        legal.extend(position.legal_moves(rules).iter().map(|legal| legal.written));
        let mut duties = Vec::new();
        for index in indexes(if legal.is_empty() { 0 } else { self.generator.rules_in_question() }) {
            let rule = &rules.moves()[index];
            let Some((duty, _)) = self.duty_before(rule) else { continue };
            let mut bites = false;
            if self.generator.ask().all_hold(&rule.when) {
                self.generator.groups_of(index, |group| {
                    bites = bites || self.generator.sifted(group).moves().any(|m| !legal.contains(&m.written));
                });
            }
            if bites && !duties.contains(&duty) {
                duties.push(duty);
            }
        }
        duties
    }

    fn duty_before(&self, rule: &MoveRule) -> Option<(Duty, Move)> {
        let Generator { rules, .. } = self.generator;
        indexes(rule.paths.yields_to & self.generator.rules_in_question()).find_map(|first| {
            let example = self.generator.first_move_of(first)?;
            Some((duty_between(&rules.moves()[first], rule), example.written))
        })
    }

    pub fn refuse(&self, written: Move) -> Refusal {
        let Generator { position, rules, .. } = self.generator;
        let Some(example) = position.legal_moves(rules).first().map(|legal| legal.written) else {
            return Refusal::GameOver;
        };
        let action = action_of(written);
        let is_for = |rule: &MoveRule| rule.action.written_as() == action;
        let tested = rules.moves().iter().enumerate().filter(|(_, rule)| is_for(rule));
        let failures: Vec<_> = tested.filter_map(|(index, _)| self.test(index, written, example).err()).collect();
        let may_step = failures.iter().any(|(_, refusal)| matches!(refusal, Refusal::NotAStep { .. }));
        let may_leap = failures.iter().any(|(_, refusal)| matches!(refusal, Refusal::NotAKnightsMove { .. }));
        let furthest = failures.into_iter().max_by_key(|&(stage, _)| stage);
        let has = |test: fn(Action) -> bool| rules.moves().iter().any(|rule| test(rule.action));
        match (furthest, written) {
            (Some((_, Refusal::NotAStep { from, cell } | Refusal::NotAKnightsMove { from, cell, .. })), _)
                if may_step && may_leap =>
            {
                Refusal::NotAKnightsMove { from, cell, or_step: true }
            }
            (Some((_, refusal)), _) => refusal,
            (None, Move::Pass) => Refusal::MustMove { example },
            (None, Move::Transfer { from, to, .. }) if from != to && has(Action::keeps_facing) => {
                Refusal::FacingKept { plain: Move::Shift { from, to } }
            }
            (None, Move::Shift { .. }) if has(|action| action == Action::Transfer) => Refusal::FacingNeeded,
            (None, _) => Refusal::NoSuchMove { action },
        }
    }

    fn test(&self, index: usize, written: Move, example: Move) -> Tested {
        let Generator { position, rules, board, .. } = self.generator;
        let rule = &rules.moves()[index];
        let action = rule.action;
        if self.generator.rules_in_question() >> index & 1 == 0 {
            let refusal = match (position.held, position.step(rules)) {
                (Some(tile), _) => Refusal::StillHolding { tile },
                (None, Some(step)) if step.is_optional && position.turn.begun => Refusal::MidTurn { example },
                (None, Some(_)) if !action.uses_held() => Refusal::WrongStep { example },
                (None, None) if !rule.is_made_holding() => Refusal::WrongStep { example },
                (None, _) if action.uses_held() => Refusal::NothingHeld,
                (None, _) => Refusal::NotNow { action, phase: Phase::Holding, rule: None },
            };
            return Err((Stage::Turn, refusal));
        }
        if let Some(unmet) = rule.when.iter().find(|condition| !self.generator.ask().holds(condition)) {
            let phase = phase_of(unmet);
            return Err((
                Stage::Phase,
                Refusal::NotNow { action, phase, rule: (phase == Phase::Other).then_some(index) },
            ));
        }
        let tile = self.test_tile(index, written)?;
        if let Some((tile, to)) = tile.zip(written.destination()) {
            let facing = written.facing().or(written.source().map(|from| board.stored(from).facing()));
            let piece = Piece::new(tile, facing.unwrap_or(Facing::North));
            self.test_place(rule, written, piece, to)?;
            self.test_path(rule, written.source(), to)?;
            if let Some(place) = rule.place.filter(|_| !self.generator.places(rule, written.source()).contains(to)) {
                let refusal = match rule.has_own_reach() {
                    true => Refusal::WrongReach { cell: to, place },
                    false => Refusal::WrongPlace { cell: to, place },
                };
                return Err((Stage::Path, refusal));
            }
            self.test_landing(rule, written.source(), piece, to)?;
        }
        let legal = LegalMove { written, rule: index as u8 };
        require(
            rule.provided.is_empty() || self.generator.provides(rule, legal),
            Stage::Landing,
            Refusal::NotProvided { rule: index },
        )?;
        self.duty_before(rule).map_or(Ok(()), |(duty, example)| Err((Stage::Duty, Refusal::Duty { duty, example })))
    }

    /// Tests the choice of tile, and gives it.
    fn test_tile(&self, index: usize, written: Move) -> Tested<Option<Tile>> {
        let rule = &self.generator.rules.moves()[index];
        let Generator { position, rules, board, seat } = self.generator;
        let off_board = match written {
            Move::Swap => {
                let refusal = Refusal::NotNow { action: rule.action, phase: Phase::SecondTurn, rule: None };
                return require(position.can_swap(), Stage::Phase, refusal).map(|()| None);
            }
            Move::Draw => {
                let has_stock = position.stock_size(rules.stock_of(seat)) > 0;
                return require(has_stock, Stage::Tile, Refusal::NoStock).map(|()| None);
            }
            // Its digits decide nothing, so any tile can stand for the secret one.
            Move::Lay { .. } if rule.action == Action::LayFromStock => {
                let has_stock = position.stock_size(rules.stock_of(seat)) > 0;
                return require(has_stock, Stage::Tile, Refusal::NoStock).map(|()| Some(Tile::FIRST));
            }
            Move::LayFromHand { tile, .. } => {
                require(position.hand(seat).contains(tile), Stage::Tile, Refusal::NotInHand { tile })?;
                Some(tile)
            }
            _ => position.held.filter(|_| rule.action.uses_held()),
        };
        if let Some(tile) = off_board {
            let suits = rules.tiles(seat, rule.tiles).contains(tile);
            return require(suits, Stage::Tile, Refusal::WrongTile { tile, whose: rule.tiles }).map(|()| Some(tile));
        }
        let Some(cell) = written.source() else { return Ok(None) };
        self.test_source(index, cell)?;
        if let Move::TakePair(_, neighbour) = written {
            self.test_source(index, neighbour)?;
            if rule.pair != Pairing::Touching {
                let is_pair = self.generator.partners(rule.pair, cell, neighbour.into()).contains(neighbour);
                let refusal = Refusal::NotAlike { cell, neighbour, pair: rule.pair };
                return require(is_pair, Stage::Landing, refusal).map(|()| None);
            }
            let side = [Facing::North, Facing::East].into_iter().find(|&side| cell.neighbour(side) == Some(neighbour));
            let side = side.ok_or((Stage::Path, Refusal::NotAPair { cell, neighbour }))?;
            let digit = board.stored(cell).shows(side);
            let against = board.stored(neighbour).shows(side.opposite());
            require(digit == against, Stage::Landing, Refusal::PairClashes { cell, digit, neighbour, against })?;
        }
        Ok(board.piece(cell).map(Piece::tile))
    }

    fn test_source(&self, index: usize, cell: Cell) -> Tested {
        let rule = &self.generator.rules.moves()[index];
        let Generator { position, rules, board, seat } = self.generator;
        let action = rule.action;
        require(board.occupied().contains(cell), Stage::Tile, Refusal::EmptyCell { cell })?;
        match action {
            Action::Open | Action::Reveal => {
                require(board.face_down().contains(cell), Stage::Tile, Refusal::FaceUp { cell })?
            }
            _ => require(board.face_up().contains(cell), Stage::Tile, Refusal::FaceDown { cell })?,
        }
        for whose in [rule.tiles.split().0, rule.tiles] {
            let suits = board.select(rules.selection(seat, whose)).contains(cell);
            // A move for the other rank has less to say about this tile than any other move has.
            let stage = if whose.split().1.is_some() { Stage::Rank } else { Stage::Tile };
            require(suits, stage, Refusal::WrongOwner { cell, whose })?;
        }
        require(rule.from.of(seat).contains(cell), Stage::Tile, Refusal::WrongSource { cell, action })?;
        let of_step = match position.step(rules).and_then(|step| step.with) {
            Some(StepTile::Another) => Refusal::AlreadyMoved { cell },
            _ => Refusal::WrongPick { cell, pick: Pick::LastLanded },
        };
        require(steps::movable(position, rules).contains(cell), Stage::Tile, of_step)?;
        require(
            rule.having.is_empty() || self.generator.is_fit(rule, cell),
            Stage::Tile,
            Refusal::UnfitTile { cell, rule: index },
        )?;
        let sources = self.generator.sources(rule);
        let refusal = match rule.pick {
            None => return Ok(()),
            Some(Pick::LowestRank) => Refusal::NotLowest { cell, rank: sources.first().map_or(0, Cell::rank) },
            Some(Pick::BesideFaceUp) => Refusal::NotBesideFaceUp { cell },
            Some(Pick::MatchingOwn) => Refusal::NotMatchingOwn { cell },
            Some(pick @ (Pick::FreeSide | Pick::LastLanded | Pick::NotLastLanded)) => Refusal::WrongPick { cell, pick },
        };
        require(sources.contains(cell), Stage::Tile, refusal)
    }

    fn test_place(&self, rule: &MoveRule, written: Move, piece: Piece, cell: Cell) -> Tested {
        let Generator { rules, board, seat, .. } = self.generator;
        let is_prey = rule.prey.is_some_and(|prey| rules.tiles_on(board, seat, prey.whose).contains(cell));
        if written.source() == Some(cell) {
            require(board.stored(cell) != piece, Stage::Place, Refusal::NoChange { cell })?;
        } else {
            require(is_prey || !board.occupied().contains(cell), Stage::Place, Refusal::Occupied { cell })?;
        }
        require(rule.to.of(seat).contains(cell), Stage::Place, Refusal::OutsideArea { cell })?;
        if let Some(prey) = rule.prey.filter(|prey| prey.is_required) {
            require(is_prey, Stage::Place, Refusal::NothingToTake { cell, whose: prey.whose })?;
        }
        let allowed = written.facing().is_none() || rule.paths.allows(seat, piece.facing());
        require(allowed, Stage::Place, Refusal::WrongFacing { facing: piece.facing() })
    }

    fn test_path(&self, rule: &MoveRule, from: Option<Cell>, cell: Cell) -> Tested {
        let Generator { board, seat, .. } = self.generator;
        let is_onward = steps::onward(self.generator.position, self.generator.rules).contains(cell);
        require(is_onward, Stage::Place, Refusal::NotOnward { cell })?;
        let Some(from) = from else { return Ok(()) };
        let distance = from.distance(cell);
        if !rule.paths.reach(seat, from).contains(cell) {
            let is_occupied = |by| board.occupied().contains(by);
            return Err(match rule.action {
                Action::Jump if distance == 2 && between(from, cell).into_iter().flatten().any(is_occupied) => {
                    (Stage::Path, Refusal::WrongDirection { from, cell })
                }
                // A tile that could not jump there on any board was more likely meant to step.
                Action::Jump => (Stage::Tile, no_jump(rule, from, cell)),
                Action::Slide if between(from, cell).is_none() => (Stage::Place, Refusal::NotInLine { from, cell }),
                Action::Slide if let Some(range) = rule.range.filter(|&range| distance > range) => {
                    (Stage::Place, Refusal::TooFar { from, cell, range })
                }
                Action::Step if rule.directions.contains(Directions::KNIGHT) => {
                    let or_step = rule.directions != Directions::KNIGHT;
                    (Stage::Place, Refusal::NotAKnightsMove { from, cell, or_step })
                }
                Action::Step if distance != 1 => (Stage::Place, Refusal::NotAStep { from, cell }),
                _ => (Stage::Place, Refusal::WrongDirection { from, cell }),
            });
        }
        let is_ahead = !rule.follows_arrow() || self.generator.ahead_of(rule, from).contains(cell);
        require(is_ahead, Stage::Place, Refusal::WrongDirection { from, cell })?;
        if let Some((wanted, heading)) = rule.distance.as_ref().zip(Offset::from_to(from, cell)) {
            let most = self.generator.distance(wanted, from, heading);
            if wanted.is_exact {
                require(
                    most == u32::from(distance),
                    Stage::Path,
                    Refusal::WrongDistance { from, cell, distance: most },
                )?;
            }
            require(most >= u32::from(distance), Stage::Path, Refusal::TooFar { from, cell, range: most as u8 })?;
        }
        let blockers = board.occupied() - self.generator.passable(rule);
        for by in between(from, cell).filter(|_| rule.action == Action::Slide).into_iter().flatten() {
            require(!blockers.contains(by), Stage::Path, Refusal::Blocked { from, cell, by })?;
            require(rule.area.of(seat).contains(by), Stage::Path, Refusal::LeavesArea { from, cell, by })?;
        }
        Ok(())
    }

    fn test_landing(&self, rule: &MoveRule, from: Option<Cell>, piece: Piece, cell: Cell) -> Tested {
        let Generator { board, seat, .. } = self.generator;
        let contacts = Facing::ALL.into_iter().filter_map(|side| {
            let neighbour = cell.neighbour(side).filter(|&neighbour| Some(neighbour) != from)?;
            Some((side, neighbour, board.piece(neighbour)?.shows(side.opposite())))
        });
        let (matches, clashes): (Vec<_>, Vec<_>) =
            contacts.partition(|&(side, _, against)| piece.shows(side) == against);
        match (rule.landing, matches.first(), clashes.first()) {
            (Landing::Unlike, Some(&(_, neighbour, _)), _) => Err(Refusal::Alike { cell, neighbour }),
            (Landing::Any | Landing::Unlike, ..) | (.., None) => Ok(()),
            (.., Some(&(side, neighbour, against))) => {
                let sides = clashes.iter().map(|clash| clash.0).collect();
                Err(Refusal::Clash { piece, cell, side, digit: piece.shows(side), neighbour, against, sides })
            }
        }
        .map_err(|refusal| (Stage::Landing, refusal))?;

        let landings = Landings::new(&self.generator, rule);
        let whose = rule.landing.anchor().unwrap_or(Whose::Any);
        require(landings.anchored(from).contains(cell), Stage::Landing, Refusal::NoMatch { cell, whose })?;
        for (side, digit) in rule.rim.into_iter().flat_map(|digit| Facing::ALL.map(|side| (side, digit))) {
            let faces_in = rule.area.of(seat).intersects(Cells::from(cell).toward(side));
            require(faces_in || piece.shows(side) == digit, Stage::Landing, Refusal::Rim { cell, side, digit })?;
        }
        match from.filter(|_| rule.action == Action::Jump) {
            Some(from) => require(
                !self.generator.shifts(rule, &landings, from, cell.into()).is_empty(),
                Stage::Path,
                no_jump(rule, from, cell),
            ),
            None => Ok(()),
        }
    }
}
