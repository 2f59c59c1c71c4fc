//! Conditions and counts, as clauses that can follow "when" or "if".

use quadradomino_rules::{
    Cells,
    vocabulary::{Area, Comparison, Condition, Quantity, Selector, Shape, Whose},
};

use crate::teller::{Teller, kebab, say};

impl Teller<'_> {
    pub fn conditions(self, conditions: &[Condition]) -> String {
        self.list(conditions.iter().map(|condition| self.condition(condition)), "and")
    }

    pub fn standing_on(self, area: &Area) -> String {
        match self.seats().into_iter().all(|seat| area.of(seat) == Cells::ALL) {
            true => self.word("on-the-board"),
            false => self.area(|seat| area.of(seat), "on"),
        }
    }

    pub fn condition(self, condition: &Condition) -> String {
        let placed = |key: &str, whose, area, form| {
            say!(self, key, tiles = self.whose(whose, form), on = self.standing_on(area))
        };
        match *condition {
            Condition::Holding(whose) => say!(self, "if-holding", tile = self.whose(whose, "one")),
            Condition::Count(Quantity::Points, Comparison::AtLeast(score)) => say!(self, "if-score", score),
            Condition::NO_CLASH => self.word("if-no-clash"),
            Condition::NO_SCORE => self.word("if-no-score"),
            Condition::HAND_EMPTY => self.word("if-hand-empty"),
            Condition::NoTile(Whose::Any, ref area) => placed("if-empty", Whose::Any, area, "of"),
            Condition::NoTile(whose, ref area) => placed("if-no-tile", whose, area, "of"),
            Condition::SomeTile(whose, ref area) => placed("if-some-tile", whose, area, "of"),
            Condition::EveryTile(whose, ref area, _) => placed("if-every-tile", whose, area, "all"),
            Condition::Shape(Some(Whose::PointingForward), Shape::Row(length, _)) => say!(self, "if-arrows", length),
            Condition::Shape(whose, ref shape) => self.shape(whose, shape),
            Condition::Count(ref quantity, comparison) => self.comparison(quantity, comparison),
            Condition::Seat(seat) => say!(self, "if-seat", seat),
            Condition::LandedOn(ref area) => say!(self, "if-landed-on", on = self.standing_on(area)),
            Condition::LastMoveWas(index) => {
                say!(self, "if-last-move-was", action = self.deed(&self.rules.moves()[index]))
            }
            Condition::Not(ref other) => match **other {
                Condition::Seat(seat) => say!(self, "if-not-seat", seat),
                Condition::FirstMove => self.word("if-after-first-move"),
                Condition::StockEmpty => self.word("if-stock-left"),
                Condition::NothingToOpen => self.word("if-tiles-to-open"),
                Condition::NoTile(whose, ref area) => self.condition(&Condition::SomeTile(whose, area.clone())),
                Condition::SomeTile(whose, ref area) => self.condition(&Condition::NoTile(whose, area.clone())),
                ref other => say!(self, "if-not", condition = self.condition(other)),
            },
            ref plain => self.word(&format!("if-{}", kebab(plain))),
        }
    }

    fn shape(self, whose: Option<Whose>, shape: &Shape) -> String {
        let tiles = whose.map_or_else(|| self.word("tiles-same-colour.of"), |whose| self.whose(whose, "of"));
        match *shape {
            Shape::Row(length, _) => say!(self, "if-row", length, tiles),
            Shape::Cluster(_, size) => say!(self, "if-chain", size, tiles),
            Shape::Link(_, ref from, ref to) => {
                let [from, to] = [from, to].map(|area| self.area(|seat| area.of(seat), "of"));
                say!(self, "if-link", tiles, from, to)
            }
            ref plain => say!(self, format!("if-{}", kebab(plain)), tiles),
        }
    }

    fn comparison(self, quantity: &Quantity, comparison: Comparison) -> String {
        let (bound, number) = match comparison {
            Comparison::AtLeast(number) => ("at-least", number),
            Comparison::AtMost(number) => ("at-most", number),
            Comparison::MultipleOf(number) => ("multiple", number),
            other => ("exactly", other.number()),
        };
        match (quantity, comparison) {
            (Quantity::Turns, Comparison::Exactly(0)) => self.word("if-first-turn"),
            (Quantity::Rounds, Comparison::Exactly(0)) => self.word("if-first-round"),
            (Quantity::Turns, Comparison::AtLeast(_)) => say!(self, "if-turns-played", number),
            _ => say!(self, format!("if-{bound}"), count = self.quantity(quantity), number),
        }
    }

    /// "the number of …"
    pub fn quantity(self, quantity: &Quantity) -> String {
        match *quantity {
            Quantity::Tiles(whose, ref area) => {
                say!(self, "count-tiles", tiles = self.whose(whose, "of"), on = self.standing_on(area))
            }
            Quantity::FaceDown(ref area) => say!(self, "count-face-down", on = self.standing_on(area)),
            Quantity::FreeCells(ref area) => {
                say!(self, "count-free-cells", on = self.area(|seat| area.of(seat) & self.rules.area(seat), "on"))
            }
            Quantity::Selected(selector) => say!(self, "count-selected", tiles = self.selected(selector, "of")),
            ref plain => self.word(&format!("count-{}", kebab(plain))),
        }
    }

    /// "the enemy tiles that it matches". `form` is `all` or `of`.
    pub fn selected(self, selector: Selector, form: &str) -> String {
        say!(self, format!("which-{}", kebab(selector.relation)), tiles = self.whose(selector.whose, form))
    }
}
