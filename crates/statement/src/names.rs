//! How one rule refers to moves: by their titles, by what they do, or failing that by their numbers.

use quadradomino_rules::vocabulary::{Action, MoveRule, Whose};

use crate::{
    deeds::gait,
    nouns::{Amount, Role},
    teller::{Teller, Term, distinct, kebab, say},
};

/// The attribute that names this kind of move in a message about all kinds.
pub fn kind_of(rule: &MoveRule) -> String {
    if rule.action == Action::Step && gait(rule) == "knight" { "knight".into() } else { kebab(rule.action) }
}

impl Teller<'_> {
    /// "jump or lay a tile from your hand", which can follow "you may" or "you cannot".
    pub fn deeds_named(self, indexes: &[usize]) -> String {
        self.named(indexes, "deed")
    }

    /// "a jump or move 3". `form` is `name`, or `after` for the form that follows that word.
    pub fn moves_named(self, indexes: &[usize], form: &str) -> String {
        if let Some(is_crowned) = self.crown_of(indexes) {
            let kind = if is_crowned { Whose::Crowned } else { Whose::Uncrowned };
            let [tile, of_tile] = [Role::One, Role::After(Amount::Of(1))].map(|role| self.whose(kind, role));
            let has_jump = indexes.iter().any(|&index| self.rules.moves()[index].action == Action::Jump);
            return say!(self, format!("move-of-tile.{form}"), tile, of_tile, has_jump);
        }
        self.named(indexes, form)
    }

    pub fn needs_numbers(self, indexes: &[usize]) -> bool {
        indexes.iter().any(|&index| self.rules.moves()[index].title.is_none() && !self.has_whole_kind(indexes, index))
    }

    /// Whether `indexes` has every move of the same kind as the one with this index.
    fn has_whole_kind(self, indexes: &[usize], index: usize) -> bool {
        let moves = self.rules.moves();
        (0..moves.len()).all(|other| indexes.contains(&other) || kind_of(&moves[other]) != kind_of(&moves[index]))
    }

    /// Whether their name mentions a tile, which a later "it" can then stand for.
    pub fn names_a_tile(self, indexes: &[usize]) -> bool {
        let is_untitled = indexes.iter().all(|&index| self.rules.moves()[index].title.is_none());
        self.crown_of(indexes).is_some() || (is_untitled && !self.needs_numbers(indexes))
    }

    /// Whether the tiles have crowns, if that is the only thing that tells these moves from the others.
    fn crown_of(self, indexes: &[usize]) -> Option<bool> {
        let moves = self.rules.moves();
        let tiles = moves[indexes[0]].tiles;
        let is_all_of_tiles = (0..moves.len()).all(|index| indexes.contains(&index) == (moves[index].tiles == tiles));
        tiles.split().1.filter(|_| is_all_of_tiles && self.needs_numbers(indexes))
    }

    fn named(self, indexes: &[usize], form: &str) -> String {
        if self.needs_numbers(indexes) {
            self.uses(Term::MoveNumbers);
            let numbers = self.list(indexes.iter().map(|index| (index + 1).to_string()), "or");
            return say!(self, format!("move-numbered.{form}"), numbers);
        }
        let name = |&index: &usize| match &self.rules.moves()[index] {
            MoveRule { title: Some(title), .. } => say!(self, format!("move-titled.{form}"), title),
            rule => self.word(&format!("move-{}.{form}", kind_of(rule))),
        };
        self.list(distinct(indexes.iter().map(name)), "or")
    }
}
