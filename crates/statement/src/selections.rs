//! Tiles that are picked out by how they stand to this tile.

use quadradomino_rules::vocabulary::{Area, Directions, Joining, Relation, Selector, Whose};

use crate::{
    nouns::{Noun, Role},
    teller::{Teller, Term, joined, kebab, say},
};

pub fn noun_of(selector: Selector) -> Noun {
    if selector.is_same_colour { Noun::TileOfItsColour } else { Noun::Tile(selector.whose) }
}

pub fn is_one_tile(selector: Selector) -> bool {
    matches!(selector.relation, Relation::This | Relation::Previous)
}

impl Teller<'_> {
    /// This tile or the previous one. `form` is empty for a subject, or else `.object` or `.of`.
    pub fn one_tile(self, relation: Relation, form: &str) -> String {
        self.uses_if(relation == Relation::Previous, Term::PreviousTile);
        self.word(&format!("{}{form}", if relation == Relation::Previous { "previous-tile" } else { "it" }))
    }

    /// The same, with what it must be to be selected.
    pub fn one_selected(self, selector: Selector, form: &str) -> String {
        let noun = Some(noun_of(selector)).filter(|&noun| noun != Noun::Tile(Whose::Any));
        let aside = noun.map(|noun| say!(self, "if-it-is", tile = self.noun(noun, Role::One)));
        joined([self.one_tile(selector.relation, form)].into_iter().chain(aside))
    }

    /// "the enemy tiles that it matches (only on the corners)"
    pub fn selected_on(self, selector: Selector, area: Option<&Area>, role: Role) -> String {
        let tiles = self.selected(selector, role);
        let on = area.filter(|area| !self.is_everywhere(area)).map(|area| self.standing_on(area));
        match on {
            _ if selector.relation == Relation::Anywhere => {
                joined([tiles, on.unwrap_or_else(|| self.word("on-the-board"))])
            }
            Some(on) => {
                let open = tiles.trim_end_matches(',');
                joined([open, &say!(self, "only-on", on), &tiles[open.len()..]])
            }
            None => tiles,
        }
    }

    /// "the enemy tiles that it matches"
    pub fn selected(self, selector: Selector, role: Role) -> String {
        let directions = selector.directions;
        let tiles = self.noun(noun_of(selector), role);
        let form = self.form(role);
        let length = selector.length.map(|length| self.bound(length, true));
        let key = format!("which.{}", kebab(selector.relation));
        let looking = |is_usual: bool| (!is_usual).then(|| say!(self, "looking", ways = self.ways(directions)));
        let aside = match selector.relation {
            Relation::This | Relation::Previous if role == Role::All => return self.one_selected(selector, ".object"),
            Relation::Previous => {
                self.uses(Term::PreviousTile);
                None
            }
            Relation::This | Relation::Anywhere => None,
            Relation::Flanked | Relation::Visible | Relation::Line => {
                self.uses_if(selector.relation == Relation::Line, Term::OwnPart);
                return say!(self, key, tiles, form, length, along = self.along(directions));
            }
            Relation::Touched if directions != Directions::STRAIGHT => {
                let near = say!(self, "which.near", tiles, ways = self.ways(directions));
                return joined([near].into_iter().chain(self.if_so_many(length)));
            }
            Relation::Touched | Relation::Surrounded => looking(directions == Directions::STRAIGHT),
            Relation::Lower | Relation::Higher => looking(directions.contains(Directions::STRAIGHT)),
            Relation::Matched | Relation::Clashing => {
                self.uses(Term::Matching);
                looking(directions.contains(Directions::STRAIGHT))
            }
            Relation::Enclosed => {
                self.uses(Term::Group);
                looking(directions == Directions::STRAIGHT)
            }
            Relation::Jumped => looking(directions.contains(Directions::ALL)),
            Relation::Chained | Relation::Chain => {
                self.uses_if(selector.relation == Relation::Chain, Term::OwnPart);
                self.joining(Joining::Matching).1
            }
            Relation::Group => {
                self.uses(Term::OwnPart);
                self.joining(Joining::Touching(directions)).1
            }
        };
        joined([say!(self, key, tiles, form)].into_iter().chain(aside).chain(self.if_so_many(length)))
    }

    fn if_so_many(self, bound: Option<String>) -> Option<String> {
        bound.map(|bound| say!(self, "if-so-many", bound))
    }

    /// `chain` or `group`, and a remark on what joins a group if that is not the usual thing.
    pub fn joining(self, joining: Joining) -> (&'static str, Option<String>) {
        match joining {
            Joining::Matching => {
                self.uses(Term::Matching);
                self.uses(Term::Chain);
                ("chain", None)
            }
            Joining::Touching(Directions::STRAIGHT) => {
                self.uses(Term::Group);
                ("group", None)
            }
            Joining::Touching(Directions::ALL) => ("group", Some(self.word("joined-by-corners"))),
            Joining::Touching(directions) => ("group", Some(say!(self, "joined-so", ways = self.ways(directions)))),
        }
    }
}
