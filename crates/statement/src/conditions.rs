//! Conditions, as clauses that can follow "when" or "if". Each has its own words for when it is denied.

use std::cmp::Ordering;

use quadradomino_rules::{
    Seat,
    vocabulary::{Area, Comparison, Condition, Quantity, Relation, Selector, Shape, Whose},
};

use crate::{
    nouns::{Amount, Noun, Role},
    selections::{is_one_tile, noun_of},
    teller::{Teller, Term, distinct, joined, kebab, say},
};

/// The message for a condition that holds, or that does not.
fn key(name: &str, holds: bool) -> String {
    format!("if-{name}{}", if holds { "" } else { ".not" })
}

fn alternatives(condition: &Condition) -> Vec<&Condition> {
    if let Condition::Either(both) = condition { both.iter().flat_map(alternatives).collect() } else { vec![condition] }
}

/// The seat that the conditions name, if they name just one, and the rest of them.
pub fn without_seat(conditions: &[Condition]) -> (Option<Seat>, Vec<&Condition>) {
    let named = |condition: &Condition| if let Condition::Seat(seat) = *condition { Some(seat) } else { None };
    match distinct(conditions.iter().filter_map(named))[..] {
        [seat] => (Some(seat), conditions.iter().filter(|it| named(it).is_none()).collect()),
        _ => (None, conditions.iter().collect()),
    }
}

impl Teller<'_> {
    pub fn conditions<'c>(self, conditions: impl IntoIterator<Item = &'c Condition>) -> String {
        self.list(self.clauses(conditions), "and")
    }

    pub fn clauses<'c>(self, conditions: impl IntoIterator<Item = &'c Condition>) -> Vec<String> {
        distinct(conditions.into_iter().map(|condition| self.condition(condition)))
    }

    pub fn condition(self, condition: &Condition) -> String {
        self.clause(condition, true)
    }

    fn clause(self, condition: &Condition, holds: bool) -> String {
        let plain = |name: &str| self.word(&key(name, holds));
        let tiles = |whose, area: &Area, least| {
            self.comparison(&Quantity::Tiles(whose, area.clone()), Comparison::AtLeast(1), least == holds)
        };
        match *condition {
            Condition::Not(ref other) => self.clause(other, !holds),
            Condition::Either(_) => {
                let clauses = alternatives(condition).into_iter().map(|one| self.clause(one, holds));
                let either = |first, last| say!(self, "either-or", first, last);
                if holds { say!(self, "either", all = clauses.reduce(either)) } else { self.list(clauses, "and") }
            }
            Condition::Count(ref quantity, comparison) => self.comparison(quantity, comparison, holds),
            Condition::Compare(ref one, ordering, ref other) => self.two_counts(one, ordering, other, holds),
            Condition::NoTile(whose, ref area) => tiles(whose, area, false),
            Condition::SomeTile(whose, ref area) => tiles(whose, area, true),
            Condition::EveryTile(whose, ref area, needs_one) => {
                let tiles = self.noun(self.standing_noun(whose), Role::All);
                let none = match (needs_one, self.can_lose_tiles()) {
                    (_, false) => "impossible",
                    (true, true) => "fails",
                    (false, true) => "passes",
                };
                say!(self, key("every-tile", holds), tiles, none, on = self.standing_on(area))
            }
            Condition::Shape(whose, ref shape) => self.shape(Noun::alike(whose), shape, holds),
            Condition::Holding(whose) => say!(self, key("holding", holds), tile = self.whose(whose, Role::One)),
            Condition::Seat(seat) => say!(self, key("seat", holds), seat),
            Condition::StockEmpty => say!(self, key("stock-empty", holds), stocks = self.rules.stocks()),
            Condition::CanMove(index) => say!(self, key("can", holds), deeds = self.deeds_named(&[index])),
            Condition::LandedOn(ref area) => {
                self.speaks_of_last_move();
                say!(self, key("landed-on", holds), on = self.standing_on(area))
            }
            Condition::LastMoveWas(index) => {
                self.speaks_of_last_move();
                say!(self, key("last-move-was", holds), name = self.moves_named(&[index], "name"))
            }
            Condition::FirstMove => say!(self, key("first-move", holds), has_draws = self.has_picking_up()),
            Condition::NothingToOpen => plain("nothing-to-open"),
            Condition::Ahead => plain("ahead"),
            Condition::GoalsTaken => plain("goals-taken"),
            Condition::OneSideLeft => say!(self, key("one-side-left", holds), has_teams = self.has_teams()),
            Condition::AfterReply => plain("after-reply"),
            Condition::JustMoved => plain("just-moved"),
            Condition::TurnOver => plain("turn-over"),
            Condition::NoMove => say!(self, key("no-move", holds), has_pass = self.has_chosen_pass()),
        }
    }

    fn shape(self, noun: Noun, shape: &Shape, holds: bool) -> String {
        let tiles = self.noun(noun, Role::Of);
        match *shape {
            Shape::Row(length, directions) => {
                let [many, of_many] = [Amount::Just, Amount::Of].map(|form| self.counted(form(length.into()), noun));
                say!(self, key("row", holds), many, of_many, along = self.along(directions))
            }
            Shape::Square => say!(self, key("square", holds), tiles, many = self.counted(Amount::Just(4), noun)),
            Shape::Cluster(joining, size) => {
                let (kind, aside) = self.joining(joining);
                let of_many = self.counted(Amount::Of(size.into()), noun);
                say!(self, key("cluster", holds), kind, of_many, aside = aside.unwrap_or_default())
            }
            Shape::Link(joining, ref from, ref to) => {
                let (kind, aside) = self.joining(joining);
                let [from, to] = [from, to].map(|area| self.area(|seat| area.of(seat), "of"));
                say!(self, key("link", holds), kind, tiles, from, to, aside = aside.unwrap_or_default())
            }
        }
    }

    fn comparison(self, quantity: &Quantity, comparison: Comparison, holds: bool) -> String {
        let amount = Amount::of(comparison, holds);
        let short = amount.and_then(|amount| self.idiom(quantity, amount).or_else(|| self.there_are(quantity, amount)));
        short.unwrap_or_else(|| {
            let is_equation = matches!(
                (comparison, amount),
                (_, Some(Amount::None | Amount::Exactly(_))) | (Comparison::Exactly(_), None)
            );
            say!(self, "if-count", count = self.quantity(quantity), bound = self.bound(comparison, holds), is_equation)
        })
    }

    /// The familiar way to say it, where there is one.
    fn idiom(self, quantity: &Quantity, amount: Amount) -> Option<String> {
        let (bound, _) = amount.parts();
        let is_none = amount == Amount::None;
        let is_all_or_nothing = is_none || amount == Amount::Some;
        Some(match (quantity, amount) {
            (Quantity::Turns, _) if is_all_or_nothing => self.word(&key("first-turn", is_none)),
            (Quantity::Rounds, _) if is_all_or_nothing => self.word(&key("first-round", is_none)),
            (Quantity::ExtraTurns, _) if is_all_or_nothing => self.word(&key("extra-turn", !is_none)),
            (Quantity::Hand, _) if is_all_or_nothing => self.word(&key("hand-empty", is_none)),
            (Quantity::Turns | Quantity::Rounds, Amount::AtLeast(number)) => {
                self.uses_counting(quantity);
                say!(self, format!("if-{}-played", kebab(quantity)), number)
            }
            (&Quantity::Tiles(whose, ref area), _) if whose.split().0 == Whose::Own => {
                let noun = match whose.split().1 {
                    Some(true) => Noun::Tile(Whose::Crowned),
                    Some(false) => Noun::Tile(Whose::Uncrowned),
                    None => self.standing_noun(Whose::Any),
                };
                say!(self, "if-you-have", bound, things = self.counted(amount, noun), place = self.standing_on(area))
            }
            (&Quantity::Selected(one, ref area), _) if is_one_tile(one) && is_all_or_nothing => {
                self.speaks_of_last_move();
                self.one_tile_is(one, area, !is_none)
            }
            (Quantity::Selected(_, area), _) if !self.is_everywhere(area) => return None,
            (&Quantity::Selected(near, _), _)
                if near.length.is_none()
                    && near.directions == near.relation.usual_directions()
                    && matches!(near.relation, Relation::Touched | Relation::Matched) =>
            {
                self.speaks_of_last_move();
                self.uses_if(near.relation == Relation::Matched, Term::Matching);
                say!(self, format!("if-{}", kebab(near.relation)), bound, things = self.counted(amount, noun_of(near)))
            }
            (&Quantity::Selected(line, _), Amount::AtLeast(length) | Amount::Exactly(length))
                if line.relation == Relation::Line && line.length.is_none() =>
            {
                self.speaks_of_last_move();
                let of_many = self.counted(Amount::Of(length), noun_of(line));
                say!(self, "if-in-line", bound, of_many, along = self.along(line.directions))
            }
            (&Quantity::Counter(index), _) => {
                let (_, number) = amount.parts();
                say!(
                    self,
                    "if-counter",
                    name = self.counter(index),
                    bound = say!(self, format!("bound.{bound}"), number)
                )
            }
            (&Quantity::Clusters(Some(whose), joining), Amount::Exactly(1)) => {
                let (kind, aside) = self.joining(joining);
                let tiles = self.whose(whose, Role::All);
                say!(self, "if-one-cluster", kind, tiles, aside = aside.unwrap_or_default())
            }
            _ => return None,
        })
    }

    fn one_tile_is(self, one: Selector, area: &Area, holds: bool) -> String {
        let subject = self.one_tile(one.relation, "");
        let on = if self.is_everywhere(area) { None } else { Some(self.standing_on(area)) };
        if noun_of(one) == Noun::Tile(Whose::Any) {
            return say!(self, key("stands", holds), subject, on = on.unwrap_or_else(|| self.word("on-the-board")));
        }
        let tile = joined([self.noun(noun_of(one), Role::One)].into_iter().chain(on));
        say!(self, key("this-is", holds), subject, tile)
    }

    fn two_counts(self, one: &Quantity, ordering: Ordering, other: &Quantity, holds: bool) -> String {
        let count = self.quantity(one);
        match other {
            Quantity::Rival(same) if **same == *one => {
                say!(self, key(&format!("{}-than-rivals", kebab(ordering)), holds), count)
            }
            _ => say!(self, key(&kebab(ordering), holds), count, other = self.quantity(other)),
        }
    }
}
