//! Counts: as a name ("the number of …"), after "for each", and as a clause that says how many there are.

use quadradomino_rules::vocabulary::{Aspects, Digit, Effect, Quantity, Relation, Verb, Whose};

use crate::{
    nouns::{Amount, Noun, Role},
    selections::{is_one_tile, noun_of},
    teller::{Moment, Teller, Term, kebab, say, shown},
};

/// How a count is told.
enum Telling {
    /// It is a number with a name of its own, such as a score.
    Measure(String),
    /// It counts such nouns, which the message with this key says more about.
    Things(Noun, &'static str),
}

impl Teller<'_> {
    /// "the number of tiles in your hand"
    pub fn quantity(self, quantity: &Quantity) -> String {
        match self.telling(quantity) {
            Telling::Measure(name) => name,
            Telling::Things(noun, key) => say!(self, "number-of", things = self.things(quantity, noun, key, Role::Of)),
        }
    }

    /// "each tile in your hand", if it counts things.
    pub fn each(self, quantity: &Quantity) -> Option<String> {
        let Telling::Things(noun, key) = self.telling(quantity) else { return None };
        Some(say!(self, "each", things = self.things(quantity, noun, key, Role::Each), gender = self.gender(noun)))
    }

    /// "you have at least 3 tiles in your hand", if it counts things.
    pub fn there_are(self, quantity: &Quantity, amount: Amount) -> Option<String> {
        let Telling::Things(noun, key) = self.telling(quantity) else { return None };
        let things = self.amount(amount, noun, &self.bare_things(quantity, noun, Role::After(amount)));
        let (bound, number) = amount.parts();
        let how = self.turning();
        let place = self.place_of(quantity);
        Some(say!(
            self,
            format!("count-{key}.clause"),
            things,
            bound,
            number,
            how,
            has_place = !place.is_empty(),
            place
        ))
    }

    fn things(self, quantity: &Quantity, noun: Noun, key: &str, role: Role) -> String {
        let things = self.bare_things(quantity, noun, role);
        let form = self.form(role);
        say!(self, format!("count-{key}"), things, form, how = self.turning(), place = self.place_of(quantity))
    }

    fn bare_things(self, quantity: &Quantity, noun: Noun, role: Role) -> String {
        match *quantity {
            Quantity::Selected(selector, ref area) => self.selected_on(selector, Some(area), role),
            _ => self.noun(noun, role),
        }
    }

    fn place_of(self, quantity: &Quantity) -> String {
        match *quantity {
            Quantity::Tiles(_, ref area) | Quantity::FaceDown(ref area) => self.standing_on(area),
            Quantity::FreeCells(ref area) if !self.is_playing_area(|seat| area.of(seat) & self.rules.area(seat)) => {
                self.area(|seat| area.of(seat) & self.rules.area(seat), "on")
            }
            Quantity::FreeBeside(selector) if selector.relation == Relation::This => self.word("beside-it"),
            Quantity::FreeBeside(selector) => say!(self, "beside-any-of", tiles = self.selected(selector, Role::Of)),
            Quantity::Stock => self.stock("in"),
            _ => String::new(),
        }
    }

    /// `form` is `in`, `of` or `from`.
    pub fn stock(self, form: &str) -> String {
        say!(self, format!("the-stock.{form}"), is_own = self.rules.stocks() > 1)
    }

    /// What `tiles turned` can count in this game: `turn`, `claim` or `both`.
    fn turning(self) -> &'static str {
        use Verb::{Claim, TurnDown, TurnForward, TurnLeft, TurnRight, TurnRound};
        let verbs = || self.rules.effects().filter_map(Effect::selection).map(|(verb, _)| verb);
        let turns = verbs().any(|verb| matches!(verb, TurnDown | TurnForward | TurnLeft | TurnRight | TurnRound));
        match (verbs().any(|verb| verb == Claim), turns) {
            (true, true) => "both",
            (true, false) => "claim",
            (false, _) => "turn",
        }
    }

    /// Where tiles can lie face-down, "a tile" would be taken to include those.
    pub fn standing_noun(self, whose: Whose) -> Noun {
        if whose == Whose::Any && self.has_face_down_tiles() { Noun::FaceUpTile } else { Noun::Tile(whose) }
    }

    pub fn uses_counting(self, quantity: &Quantity) {
        self.uses(if *quantity == Quantity::Rounds { Term::Rounds } else { Term::Turns });
    }

    pub fn speaks_of_last_move(self) {
        self.uses_if(matches!(self.moment, Moment::BeforeMove | Moment::AfterAnyMove), Term::LastMove);
    }

    fn telling(self, quantity: &Quantity) -> Telling {
        use Telling::{Measure, Things};
        if quantity.reads().contains(Aspects::LAST_MOVE) {
            self.speaks_of_last_move();
        }
        let named = |key: &str| Measure(self.word(&format!("measure.{key}")));
        let alike = |whose| self.noun(Noun::alike(whose), Role::Of);
        let clusters = |key: &str, whose, joining| {
            let (kind, aside) = self.joining(joining);
            Measure(say!(self, format!("measure.{key}"), kind, aside = aside.unwrap_or_default(), tiles = alike(whose)))
        };
        match *quantity {
            Quantity::Number(number) => Measure(number.to_string()),
            Quantity::Tiles(whose, _) => Things(self.standing_noun(whose), "placed"),
            Quantity::FaceDown(_) => Things(Noun::FaceDownTile, "placed"),
            Quantity::FreeCells(_) | Quantity::FreeBeside(_) => Things(Noun::FreeCell, "placed"),
            Quantity::Stock => Things(Noun::Tile(Whose::Any), "placed"),
            Quantity::Hand => Things(Noun::Tile(Whose::Any), "hand"),
            Quantity::Taken => Things(Noun::Tile(Whose::Any), "taken"),
            Quantity::Turned => Things(Noun::Tile(Whose::Any), "turned"),
            Quantity::InLineOfTravel(whose) => Things(Noun::Tile(whose), "in-line"),
            Quantity::Clashes => {
                self.uses(Term::Matching);
                Things(Noun::Clash, "clashes")
            }
            Quantity::Matches => {
                self.uses(Term::Matching);
                Things(Noun::Match, "matches")
            }
            Quantity::Selected(line, ref area)
                if line.relation == Relation::Line && line.length.is_none() && self.is_everywhere(area) =>
            {
                let tiles = self.noun(noun_of(line), Role::Of);
                Measure(say!(self, "measure.line", tiles, along = self.along(line.directions)))
            }
            Quantity::Selected(selector, _) => Things(noun_of(selector), "selected"),
            Quantity::SelectedDigit(digit, one, _) if is_one_tile(one) => {
                Measure(say!(self, "measure.digit-of", digit = self.digit(digit), tile = self.one_selected(one, ".of")))
            }
            Quantity::SelectedDigit(digit, selector, ref area) => {
                self.uses_side(digit);
                let tiles = self.selected_on(selector, Some(area), Role::Of);
                Measure(say!(self, "measure.digits-of", digit = kebab(digit), tiles))
            }
            Quantity::FullestLine(whose, directions) => {
                Measure(say!(self, "measure.fullest-line", tiles = alike(whose), along = self.along(directions)))
            }
            Quantity::LongestRow(whose, directions) => {
                Measure(say!(self, "measure.longest-row", tiles = alike(whose), along = self.along(directions)))
            }
            Quantity::Largest(whose, joining) => clusters("largest", whose, joining),
            Quantity::Clusters(whose, joining) => clusters("clusters", whose, joining),
            Quantity::Counter(index) => Measure(say!(self, "measure.counter", name = self.counter(index))),
            Quantity::Rival(ref other) => Measure(self.of_rival(other)),
            Quantity::Digit(Digit::Total) => named("total-digit"),
            Quantity::Digit(digit) => Measure(say!(self, "measure.digit", digit = self.digit(digit))),
            Quantity::TakenDigit(digit) => Measure(say!(self, "measure.taken-digit", digit = self.digit(digit))),
            Quantity::Turns | Quantity::Rounds => {
                self.uses_counting(quantity);
                named(&kebab(quantity))
            }
            Quantity::OpenNotches | Quantity::Points | Quantity::Lead | Quantity::ExtraTurns | Quantity::CellsMoved => {
                named(&kebab(quantity))
            }
        }
    }

    pub fn counter(self, index: usize) -> String {
        shown(&self.rules.counters()[index].name)
    }

    fn uses_side(self, digit: Digit) {
        self.uses_if(matches!(digit, Digit::Front | Digit::Right | Digit::Back | Digit::Left), Term::Sides);
    }

    fn digit(self, digit: Digit) -> String {
        self.uses_side(digit);
        self.word(&format!("digit.{}", kebab(digit)))
    }

    fn of_rival(self, quantity: &Quantity) -> String {
        match *quantity {
            Quantity::Points => self.word("rival.points"),
            Quantity::Hand => self.word("rival.hand"),
            Quantity::Counter(index) => say!(self, "rival.counter", name = self.counter(index)),
            ref other => say!(self, "rival.other", count = self.quantity(other)),
        }
    }
}
