//! What a move does with a tile, without its conditions and effects.

use quadradomino_rules::{
    Cells,
    vocabulary::{
        Action, Bearing, Directions, Distance, Effect, Landing, MoveRule, Pairing, Pick, Place, Quantity, Way, Whose,
    },
};

use crate::{
    nouns::{Amount, Noun, Role},
    teller::{Moment, Teller, Term, distinct, joined, kebab, say},
};

/// How a step goes: `cell` for one cell, `knight`, or `either`.
pub fn gait(rule: &MoveRule) -> &'static str {
    match rule.directions {
        Directions::KNIGHT => "knight",
        directions if directions.contains(Directions::KNIGHT) => "either",
        _ => "cell",
    }
}

/// The directions without a knight's moves.
pub fn lines_of(directions: Directions) -> Directions {
    directions.ways().into_iter().filter(|&way| Directions::of(way) != Directions::KNIGHT).collect()
}

impl Teller<'_> {
    /// A phrase that can follow "you may" or "you cannot".
    pub fn deed(self, rule: &MoveRule) -> String {
        let mut parts = vec![self.action(rule)];
        if rule.action.lands() {
            parts.extend(self.destination(rule));
            parts.extend(self.facing(rule));
            parts.extend(self.landing(rule));
            parts.extend(rule.rim.map(|digit| say!(self, "rim", digit)));
        }
        let uses_area = matches!(rule.action, Action::Slide | Action::Jump)
            || rule.rim.is_some()
            || rule.place == Some(Place::LowestFree)
            || (rule.place.is_some() && rule.range.is_some())
            || rule.effects().any(|effect| effect == Effect::ClearLines);
        if uses_area && !self.is_playing_area(|seat| rule.area.of(seat)) {
            parts.push(say!(self, "own-area", area = self.area(|seat| rule.area.of(seat), "name")));
        }
        joined(parts)
    }

    fn action(self, rule: &MoveRule) -> String {
        let tile = self.moved_tile(rule);
        let key = format!("do.{}", kebab(rule.action));
        let ways = self.ways(lines_of(rule.directions));
        match rule.action {
            Action::Draw | Action::LayFromStock => say!(self, key, stock = self.stock("of")),
            Action::Slide => {
                let over = rule.over.map(|over| self.noun(self.standing_noun(over), Role::Of));
                let is_counted = rule.distance.as_ref().is_some_and(|it| !matches!(it.cells, Quantity::Number(_)));
                say!(self, key, tile, ways, over, is_counted, far = self.how_far(rule))
            }
            Action::Step => say!(self, key, tile, ways, gait = gait(rule)),
            Action::Jump => {
                let over = self.noun(self.standing_noun(rule.over.unwrap_or(Whose::Own)), Role::Each);
                say!(self, key, tile, ways, over, range = rule.range.unwrap_or(0))
            }
            Action::TakePair => {
                self.uses_if(rule.pair == Pairing::Touching, Term::Matching);
                say!(self, format!("pair.{}", kebab(rule.pair)), tiles = tile)
            }
            Action::Open | Action::Reveal | Action::Choose | Action::Take | Action::Exit => say!(self, key, tile),
            Action::Lay | Action::Keep | Action::Drop | Action::LayFromHand => say!(self, key, tile),
            Action::Transfer | Action::Turn | Action::Carry => say!(self, key, tile),
            Action::Pass | Action::Swap => self.word(&key),
        }
    }

    fn moved_tile(self, rule: &MoveRule) -> String {
        let is_pair = rule.action == Action::TakePair;
        let which = match (rule.action, rule.tiles) {
            (action, Whose::Any) if action.uses_held() => self.word("held"),
            (action, whose) if action.uses_held() => say!(self, "held-if", tile = self.whose(whose, Role::One)),
            (action, Whose::Any) if action.is_for_face_down() => self.noun(Noun::FaceDownTile, Role::One),
            (action, whose) if action.is_for_face_down() => {
                say!(self, "lying-face-down", tile = self.whose(whose, Role::One))
            }
            (Action::TakePair, whose) => self.counted(Amount::Just(2), Noun::Tile(whose)),
            (_, whose) => self.whose(whose, Role::One),
        };
        let is_anywhere = self.is_everywhere(&rule.from);
        let from = (!is_anywhere).then(|| say!(self, "from", is_pair, on = self.standing_on(&rule.from)));
        self.uses_if(rule.pick == Some(Pick::MatchingOwn), Term::Matching);
        let pick = rule.pick.map(|pick| say!(self, format!("pick.{}", kebab(pick)), is_pair));
        joined([which].into_iter().chain(from).chain(pick))
    }

    /// How far a slide goes.
    pub fn how_far(self, rule: &MoveRule) -> String {
        let teller = self.at(Moment::ChoosingTile);
        let cells = |number: u16, is_exact: bool| say!(self, "far.cells", number, is_exact);
        match (&rule.distance, rule.range) {
            (&Some(Distance { cells: Quantity::Number(number), is_exact }), _) => cells(number, is_exact),
            (&Some(Distance { cells: Quantity::InLineOfTravel(whose), is_exact }), _) => {
                let tiles = self.whose(whose, Role::After(Amount::None));
                say!(self, "far.as-line", is_exact, tiles)
            }
            (Some(Distance { cells, is_exact }), _) => {
                say!(teller, "far.count", is_exact, count = teller.quantity(cells))
            }
            (None, Some(range)) => cells(range.into(), false),
            (None, None) if rule.place == Some(Place::Farthest) => self.word("far.farthest"),
            (None, None) => self.word("far.any"),
        }
    }

    fn destination(self, rule: &MoveRule) -> Vec<String> {
        let to = |seat| rule.to.of(seat);
        let is_anywhere = self.is_playing_area(to);
        let is_cell_named = rule.prey.is_some() || rule.place == Some(Place::LowestFree);
        // Within the playing area, the colour of the cells may say it all.
        let is_of = |colour: &Cells| self.seats().into_iter().all(|seat| to(seat) == self.rules.area(seat) & *colour);
        let colour = [Cells::DARK, !Cells::DARK].into_iter().find(is_of);
        let to = |seat| colour.unwrap_or(to(seat));
        let area = match (rule.action, is_anywhere) {
            (Action::Turn | Action::Jump, false) => Some(say!(self, "ending-up", on = self.area(to, "on"))),
            (_, false) => Some(self.area(to, "onto")),
            (Action::Turn, true) => None,
            (action, true) if action.travels() || is_cell_named => None,
            (action, true) => Some(say!(self, "on-free-cell", is_other = action.has_source())),
        };
        let prey = rule.prey.map(|prey| {
            let tile = self.noun(self.standing_noun(prey.whose), Role::One);
            say!(
                self,
                "prey",
                tile,
                is_required = prey.is_required,
                follows_area = !is_anywhere,
                travels = rule.action.travels()
            )
        });
        let place = rule.place.and_then(|place| self.place(rule, place));
        [area, prey, place].into_iter().flatten().collect()
    }

    fn place(self, rule: &MoveRule, place: Place) -> Option<String> {
        let range = rule.range.unwrap_or(1);
        let key = format!("place-{}", kebab(place));
        Some(match place {
            Place::Farthest if rule.range.is_none() && rule.distance.is_none() => return None,
            Place::Farthest | Place::LowestFree => self.word(&key),
            Place::BesideLast | Place::BesideOwn | Place::Apart if !rule.has_own_reach() => self.word(&key),
            Place::BesideLast | Place::BesideOwn | Place::Apart if rule.directions.has_arrow() => {
                let way =
                    |way| if way == Way::Arrow { self.word("by-that-arrow") } else { self.ways(Directions::of(way)) };
                let ways = self.list(rule.directions.ways().into_iter().map(way), "or");
                say!(self, format!("{key}.by-arrow"), reach = say!(self, "reach", range, ways = ""), ways)
            }
            Place::BesideLast | Place::BesideOwn | Place::Apart => {
                let reach = say!(self, "reach", range, ways = self.ways(rule.directions));
                say!(self, format!("{key}.wider"), reach)
            }
        })
    }

    fn facing(self, rule: &MoveRule) -> Option<String> {
        let bearings = distinct(rule.facings.iter().copied());
        let is_blind = rule.action == Action::LayFromStock;
        let is_alike = |other: &MoveRule| other.action != rule.action || other.facings == rule.facings;
        let is_only_way = self.rules.moves().iter().all(is_alike);
        let ways = match bearings[..] {
            [Bearing::Forward] if is_blind && is_only_way && !self.does_direction_matter() => return None,
            [_, _, _, _] if is_blind => self.word("bearing.any"),
            [_, _, _, _] => return None,
            _ => self.list(bearings.iter().map(|bearing| self.word(&format!("bearing.{}", kebab(bearing)))), "or"),
        };
        Some(say!(self, "facing", ways))
    }

    /// That digits do not matter is worth saying only beside a move for which they do.
    fn landing(self, rule: &MoveRule) -> Option<String> {
        self.rules.moves().iter().any(|other| other.landing != Landing::Any).then(|| {
            self.uses(Term::Matching);
            let words = self.word(&format!("landing.{}", kebab(rule.landing)));
            let is_repeated = rule.action == Action::Jump && rule.range != Some(1) && rule.landing != Landing::Any;
            say!(self, "landing", words, is_repeated, landing = kebab(rule.landing))
        })
    }
}
