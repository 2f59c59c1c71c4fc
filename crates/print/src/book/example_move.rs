//! One legal move, and all that it does.

use quadradomino_rules::{
    Cell, Cells, Facing, LegalMove, Line, Move, Piece, Position, Rules, Seat, Spot,
    vocabulary::{
        Action, Condition, Count, Directions, Distance, Effect, Fate, Joining, Landing, MoveRule, Pairing, Quantity,
        Relation, Selector, Shape, Verb, Whose,
    },
};

#[derive(Clone, Copy)]
pub struct ExampleMove<'r> {
    pub rules: &'r Rules,
    pub rule: &'r MoveRule,
    pub before: Position,
    pub after: Position,
    pub played: Move,
}

impl<'r> ExampleMove<'r> {
    /// `None` for a move that does not touch the board.
    pub fn of(rules: &'r Rules, before: &Position, legal: LegalMove, after: &Position) -> Option<Self> {
        let rules = rules.in_force(before);
        let rule = legal.rule(rules).filter(|rule| rule.action.has_this_tile() || rule.action.removes())?;
        let played = legal.written();
        (played != Move::Drop).then_some(Self { rules, rule, before: *before, after: *after, played })
    }

    pub fn seat(&self) -> Seat {
        self.before.seat()
    }

    /// Where the tile comes down, is turned up or is chosen, and how it then lies.
    pub fn landing(&self) -> Option<(Cell, Piece)> {
        let lifted = self.played.source().and_then(|from| self.before.board().piece(from));
        let tile = match self.played {
            Move::Open(cell) => {
                let revealed = || Some(Piece::new(self.before.face_down_tile(cell)?, self.rules.forward(self.seat())));
                return Some((cell, lifted.or_else(revealed)?));
            }
            Move::LayFromHand { tile, .. } => tile,
            Move::Lay { .. } => {
                self.before.held().or_else(|| self.before.stock(self.rules.stock_of(self.seat())).first().copied())?
            }
            _ => lifted?.tile(),
        };
        let facing = self.played.facing().or(lifted.map(|piece| piece.facing()))?;
        Some((self.played.destination()?, Piece::new(tile, facing)))
    }

    fn landed_on(&self) -> Cells {
        self.landing().map(|(cell, _)| cell).into_iter().collect()
    }

    /// The cell that the moving tile leaves.
    pub fn vacated(&self) -> Cells {
        self.played.source().into_iter().filter(|_| self.rule.action.lands()).collect()
    }

    /// The cells between the two ends of a move along a line.
    pub fn way(&self) -> Cells {
        let ends = self.played.source().zip(self.played.destination()).filter(|_| self.rule.action.travels());
        ends.map_or(Cells::EMPTY, |(from, to)| {
            line_through(from, to) & (Cells::rectangle(from, to) - from.into() - to.into())
        })
    }

    /// The landing's neighbours, each with the digit that the tile shows it and the one that it shows back.
    fn neighbours(&self) -> impl Iterator<Item = (Cell, u8, u8)> {
        Facing::ALL.into_iter().filter_map(|side| {
            let (to, piece) = self.landing()?;
            let cell = to.neighbour(side).filter(|&cell| !self.vacated().contains(cell))?;
            Some((cell, piece.shows(side), self.before.board().piece(cell)?.shows(side.opposite())))
        })
    }

    fn neighbours_where(&self, test: fn(&u8, &u8) -> bool) -> Cells {
        self.neighbours().filter(|(_, own, other)| test(own, other)).map(|(cell, ..)| cell).collect()
    }

    /// The landing's neighbours that match it and those that clash, if the rules care.
    pub fn contacts(&self) -> Option<(Cells, Cells)> {
        let matters = self.rule.action.has_this_tile() && minds_matches(self.rules, self.rule);
        matters.then(|| (self.neighbours_where(u8::eq), self.neighbours_where(u8::ne)))
    }

    fn selects(&self, relation: Relation) -> bool {
        self.rule.effects().filter_map(Effect::selection).any(|(_, selector)| selector.relation == relation)
    }

    /// The neighbours that it acts on for showing a lower digit, and for showing a higher one.
    pub fn compared(&self) -> [Cells; 2] {
        let acted_on = |relation, cells| if self.selects(relation) { self.affected() & cells } else { Cells::EMPTY };
        [
            acted_on(Relation::Lower, self.neighbours_where(u8::gt)),
            acted_on(Relation::Higher, self.neighbours_where(u8::lt)),
        ]
    }

    /// The mover's tiles at the far ends of the lines that it flanks.
    pub fn flanking(&self) -> Cells {
        let Some((to, _)) = self.landing().filter(|_| self.selects(Relation::Flanked)) else { return Cells::EMPTY };
        let flanked = self.affected();
        let own = self.rules.tiles_on(self.before.board(), self.seat(), Whose::Own) - self.vacated();
        let closes_a_line = |&end: &Cell| {
            let between = line_through(to, end) & (Cells::rectangle(to, end) - to.into() - end.into());
            !between.is_empty() && (between - flanked).is_empty()
        };
        own.into_iter().filter(closes_a_line).collect()
    }

    /// The tiles on its line, if their number is how far it goes.
    pub fn counted_on_line(&self) -> Option<Cells> {
        let by_line = Distance { cells: Quantity::InLineOfTravel(Whose::Any), is_exact: true };
        let line = line_through(self.played.source()?, self.played.destination()?);
        (self.rule.distance == Some(by_line)).then(|| line & self.before.board().face_up())
    }

    /// The tile that it takes by landing on it.
    pub fn victim(&self) -> Cells {
        Cells::from_iter(self.played.destination()) & (self.before.board().occupied() - self.vacated())
    }

    pub fn removed(&self) -> Cells {
        let walked_off = self.played.source().filter(|_| self.rule.action == Action::Exit);
        let gone = self.before.taken_by(self.played, &self.after) - (self.victim() & self.after.board().occupied());
        gone | Cells::from_iter(walked_off)
    }

    /// Includes a match that is turned face-down and then taken in a run.
    pub fn turned_down(&self) -> Cells {
        let turns_matches_down = matches!(self.rule.then.first(), Some(Effect::Apply(Verb::TurnDown, it)) if it.relation == Relation::Matched);
        let matches = if turns_matches_down { self.neighbours_where(u8::eq) } else { Cells::EMPTY };
        (self.after.board().face_down() - (self.before.board().face_down() - self.landed_on())) | matches
    }

    /// What lay on `cell` once the tile had landed, before any effect.
    pub fn spot_at_landing(&self, cell: Cell) -> Option<Spot> {
        let landed = self.landing().filter(|&(to, _)| to == cell).map(|(_, piece)| Spot::Face(piece));
        landed.or(self.before.board().spot(cell).filter(|_| !self.vacated().contains(cell)))
    }

    /// The tiles that its effects give another direction.
    pub fn turned(&self) -> Cells {
        let board = self.after.board();
        board.face_up().into_iter().filter(|&cell| board.spot(cell) != self.spot_at_landing(cell)).collect()
    }

    /// The other tiles that become the mover's.
    pub fn won_over(&self) -> Cells {
        let own = |position: &Position| self.rules.tiles_on(position.board(), self.seat(), Whose::Own);
        own(&self.after)
            - own(&self.before)
            - Cells::from_iter(self.played.destination())
            - self.before.board().face_down()
    }

    /// The tiles that get a crown, and those that lose one.
    pub fn crownings(&self) -> [Cells; 2] {
        let had = self.before.board().marks().crowned();
        let carried = if had.intersects(self.vacated()) { self.landed_on() } else { Cells::EMPTY };
        let had = (had - self.vacated() - self.victim()) | carried;
        let has = self.after.board().marks().crowned();
        [has - had, (had - has) & self.after.board().face_up()]
    }

    /// The tiles to which it does anything but move them.
    pub fn affected(&self) -> Cells {
        let [crowned, uncrowned] = self.crownings();
        self.victim() | self.removed() | self.turned_down() | self.turned() | self.won_over() | crowned | uncrowned
    }

    /// The points that its effects give.
    pub fn points(&self) -> u16 {
        let score = |position: &Position| position.score(self.rules, self.seat());
        let counts_points = self.rules.scoring().is_some_and(|scoring| scoring.count == Count::Points);
        if counts_points { score(&self.after).saturating_sub(score(&self.before)) } else { 0 }
    }

    /// The name and the new value of each counter that it changes.
    pub fn counters(&self) -> impl Iterator<Item = (&str, u8)> {
        self.rules.counters().iter().enumerate().filter_map(|(index, counter)| {
            let value = self.after.counter(self.seat(), index);
            (value != self.before.counter(self.seat(), index)).then_some((counter.name.as_str(), value))
        })
    }

    /// Whether the mover has a further step of the turn to make, and not merely one move that it may add.
    pub fn goes_on(&self) -> bool {
        let step = self.after.step(self.rules).filter(|_| self.after.is_mid_turn());
        step.is_some_and(|step| !step.is_optional || step.times != Some(1) || !self.rules.turn().is_empty())
    }

    /// Whether the mover wins, if the move decides the game outright.
    pub fn verdict(&self) -> Option<bool> {
        let outcome = self.after.has_ended().then(|| self.after.standings(self.rules))?;
        let is_outright = match outcome.ending() {
            Some(ending) => matches!(self.rules.endings()[ending].result, Fate::Wins | Fate::Loses),
            None => self.rule.effects().any(|effect| effect == Effect::Win),
        };
        let is_drawn = self.rules.has_rivals() && outcome.firsts() == self.after.seats();
        (is_outright && !is_drawn).then(|| outcome.firsts().contains(self.seat()))
    }

    /// The row through the landing with which it ends the game.
    pub fn row(&self) -> Cells {
        let ending = self.verdict().and_then(|_| self.after.standings(self.rules).ending());
        let rows =
            ending.into_iter().flat_map(|ending| &self.rules.endings()[ending].when).filter_map(|it| match *it {
                Condition::Shape(Some(whose), Shape::Row(length, Directions::ALL)) => {
                    Some((self.rules.tiles_on(self.after.board(), self.seat(), whose), length))
                }
                _ => None,
            });
        let runs = rows.flat_map(|(tiles, length)| Line::ALL.map(|line| line.runs(tiles, length)));
        runs.filter(|run| run.intersects(self.landed_on())).fold(Cells::EMPTY, |all, run| all | run)
    }

    /// Every cell that a picture of it must show.
    pub fn cells(&self) -> Cells {
        let (matches, clashes) = self.contacts().unwrap_or_default();
        let ends: Cells = self.played.source().into_iter().chain(self.played.destination()).collect();
        let is_won_by_the_board =
            self.verdict().is_some() && self.affected().is_empty() && self.rule.on_goal.is_empty();
        let ending = match self.row() {
            Cells::EMPTY if is_won_by_the_board => self.after.board().occupied(),
            row => row,
        };
        ends | matches
            | clashes
            | self.affected()
            | self.flanking()
            | self.counted_on_line().unwrap_or_default()
            | ending
    }
}

/// The whole rank, file or diagonal that has both cells, if one does.
fn line_through(one: Cell, other: Cell) -> Cells {
    let lines: [fn(Cell) -> u8; 4] =
        [Cell::file, Cell::rank, |cell| cell.file() + cell.rank(), |cell| cell.file() + Cell::RANKS - cell.rank()];
    let line = lines.into_iter().find(|line| line(one) == line(other));
    Cells::ALL.into_iter().filter(|&cell| line.is_some_and(|line| line(cell) == line(one))).collect()
}

/// Whether it makes any difference what a tile matches after this move.
fn minds_matches(rules: &Rules, rule: &MoveRule) -> bool {
    let in_selector = |selector: &Selector| {
        matches!(selector.relation, Relation::Matched | Relation::Clashing | Relation::Chained | Relation::Chain)
    };
    let in_count = |count: &Quantity| match count {
        Quantity::Selected(selector, _) | Quantity::SelectedDigit(_, selector, _) => in_selector(selector),
        Quantity::Largest(_, joining) | Quantity::Clusters(_, joining) => *joining == Joining::Matching,
        other => matches!(other, Quantity::Matches | Quantity::Clashes),
    };
    let in_condition = |condition: &Condition| match condition {
        Condition::Count(count, _) => in_count(count),
        Condition::Compare(one, _, other) => in_count(one) || in_count(other),
        Condition::Shape(_, Shape::Cluster(joining, _) | Shape::Link(joining, ..)) => *joining == Joining::Matching,
        _ => false,
    };
    let in_effect =
        |effect: Effect| effect == Effect::ScoreDigits || effect.selection().is_some_and(|(_, it)| in_selector(&it));
    let conditions = rule.consequences.iter().flat_map(|consequence| &consequence.when).chain(&rule.provided);
    rule.landing != Landing::Any
        || rule.effects().any(in_effect)
        || rule.consequences.iter().flat_map(|consequence| &consequence.each).any(in_count)
        || conditions
            .chain(rules.endings().iter().flat_map(|ending| &ending.when))
            .flat_map(Condition::atoms)
            .any(in_condition)
        || rules.scoring().is_some_and(|scoring| scoring.count == Count::Chain || scoring.plus.iter().any(in_count))
        || rules.moves().iter().any(|rule| rule.action == Action::TakePair && rule.pair == Pairing::Touching)
}
