//! What a player may do.

use std::collections::BTreeSet;

use quadradomino_rules::{
    Cells,
    vocabulary::{Action, Directions, Effect, Landing, MoveRule, Whose},
};

use crate::teller::{Line, Teller, kebab, say, sentence};

impl<'a> Teller<'a> {
    pub fn moves(self, holding: bool) -> Vec<Line> {
        let rules = self.rules.moves().iter().filter(|rule| rule.is_made_holding() == holding);
        rules.map(|rule| (format!("moves.{}", rule.name), self.rule(rule))).collect()
    }

    /// The move without its conditions and effects, as a phrase that can follow "you may" or "you cannot".
    pub fn deed(self, rule: &MoveRule) -> String {
        let action = rule.action;
        let differs = |a: &dyn Fn(_) -> Cells, b: &dyn Fn(_) -> Cells| self.seats().into_iter().any(|s| a(s) != b(s));
        let optional = |wanted: bool, words: &dyn Fn() -> String| if wanted { words() } else { String::new() };

        let from = optional(differs(&|seat| rule.from.of(seat), &|_| Cells::ALL), &|| {
            say!(self, "from", on = self.area(|seat| rule.from.of(seat), "on"))
        });
        let pick = rule.pick.map(|pick| self.word(&format!("pick-{}", kebab(pick)))).unwrap_or_default();
        let which = match action {
            _ if action.uses_held() && rule.tiles == Whose::Any => self.word("held"),
            _ if action.uses_held() => say!(self, "held-if", tile = self.whose(rule.tiles, "one")),
            Action::TakePair => self.whose(rule.tiles, "of"),
            _ => self.whose(rule.tiles, "one"),
        };
        let tile = which + &from + &pick;
        let way = self.word(&format!("way-{}", kebab(rule.directions)));
        let kind = if rule.directions == Directions::Knight { "knight".into() } else { kebab(action) };
        let mut words = say!(self, format!("do-{kind}"), tile, way);

        if action.lands() {
            let to = |seat| rule.to.of(seat);
            words += &match (differs(&to, &|seat| self.rules.area(seat)), action) {
                (true, Action::Turn) => say!(self, "turn-on", on = self.area(to, "on")),
                (true, _) => format!(" {}", self.area(to, "onto")),
                (false, Action::Transfer | Action::Carry) => self.word("elsewhere"),
                (false, _) => String::new(),
            };
            let bearings: BTreeSet<usize> = rule.facings.iter().map(|&bearing| bearing as usize).collect();
            words += &optional(bearings.len() < 4, &|| {
                let ways = rule.facings.iter().map(|bearing| self.word(&format!("bearing-{}", kebab(bearing))));
                say!(self, "facing", ways = self.list(ways, "or"))
            });
            words += &self.word(&format!("landing-{}", kebab(rule.landing)));
        }
        words
    }

    fn rule(self, rule: &MoveRule) -> String {
        let mut sentences = vec![sentence(&self.deed(rule))];
        let own_area = self.seats().into_iter().any(|seat| rule.area.of(seat) != self.rules.area(seat));
        if own_area
            && (rule.action == Action::Slide || rule.rim.is_some() || rule.effects().any(|e| e == Effect::ClearLines))
        {
            sentences.push(say!(self, "own-area", area = self.area(|seat| rule.area.of(seat), "name")));
        }
        sentences.extend(rule.rim.map(|digit| say!(self, "rim", digit)));
        if !rule.when.is_empty() {
            sentences.push(say!(self, "only-when", conditions = self.conditions(&rule.when)));
        }
        sentences.extend(self.duties(rule));
        for (key, effects) in [("then", &rule.then), ("on-goal", &rule.on_goal)] {
            if !effects.is_empty() {
                let effects: Vec<String> = effects.iter().map(|&effect| self.effect(effect)).collect();
                sentences.push(say!(self, key, effects = effects.join("; ")));
            }
        }
        if !rule.lanes.is_empty() {
            let lanes = rule.lanes.iter().map(|lane| self.word(&format!("lane-{}", kebab(lane))));
            sentences.push(say!(self, "lanes", each = self.by_seat(lanes)));
        }
        let next = rule.followed_by.map(|next| &self.rules.moves()[next]);
        sentences.extend(next.map(|next| say!(self, "followed-by", action = self.deed(next))));
        sentences.join(" ")
    }

    /// The moves that rule this one out, directly or through others.
    fn comes_after(self, rule: &MoveRule) -> Vec<&'a MoveRule> {
        let all = self.rules.moves();
        let mut firsts: BTreeSet<usize> = rule.unless.iter().copied().collect();
        // A move's `unless` names only earlier ones, so one pass from the last finds them all.
        for index in (0..all.len()).rev() {
            if firsts.contains(&index) {
                firsts.extend(&all[index].unless);
            }
        }
        firsts
            .into_iter()
            .map(|index| &all[index])
            .filter(|first| first.is_made_holding() == rule.is_made_holding())
            .collect()
    }

    fn duties(self, rule: &MoveRule) -> Option<String> {
        let firsts = self.comes_after(rule);
        let lays = self.rules.moves().iter().filter(|other| other.action == Action::Lay).count();
        if firsts.is_empty() {
            return None;
        }
        if firsts.len() == lays
            && firsts.iter().all(|first| first.action == Action::Lay)
            && rule.action.uses_held()
            && rule.action != Action::Lay
        {
            return Some(self.word("unless-laid"));
        }
        let is_implied =
            |(index, first): &(usize, &&MoveRule)| firsts[index + 1..].iter().any(|wider| self.includes(wider, first));
        let deed = |(_, first): (usize, &&MoveRule)| match &first.when[..] {
            [] => self.deed(first),
            when => say!(self, "deed-when", action = self.deed(first), conditions = self.conditions(when)),
        };
        let deeds: Vec<String> = firsts.iter().enumerate().filter(|first| !is_implied(first)).map(deed).collect();
        Some(say!(self, "unless", count = deeds.len(), actions = deeds.join(&self.word("nor"))))
    }

    /// Whether `wider` is possible whenever `rule` is, so that naming it is enough.
    fn includes(self, wider: &MoveRule, rule: &MoveRule) -> bool {
        let shape = |rule: &MoveRule| (rule.action, rule.tiles, rule.pick, rule.directions, rule.rim);
        let landing =
            wider.landing == rule.landing || (wider.landing, rule.landing) == (Landing::Clean, Landing::Joined);
        shape(wider) == shape(rule)
            && (&wider.from, &wider.area, &wider.facings) == (&rule.from, &rule.area, &rule.facings)
            && landing
            && wider.when.is_empty()
            && self.seats().into_iter().all(|seat| (rule.to.of(seat) - wider.to.of(seat)).is_empty())
    }

    fn effect(self, effect: Effect) -> String {
        match effect {
            Effect::Capture(whose) => say!(self, "effect-capture", tiles = self.whose(whose, "all")),
            Effect::TakeRuns(length) => say!(self, "effect-take-runs", length),
            Effect::Score(points) => say!(self, "effect-score", points),
            Effect::Win if self.rules.is_patience() => self.word("effect-solved"),
            plain => self.word(&format!("effect-{}", kebab(plain))),
        }
    }
}
