//! What a player may do.

use std::collections::BTreeSet;

use quadradomino_rules::{
    Cells,
    vocabulary::{Action, Consequence, Directions, Effect, MoveRule, Pairing, Place, Relation, Verb, Whose},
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
        let of = if action == Action::TakePair { "pair" } else { "one" };
        let pick = rule.pick.map(|pick| say!(self, format!("pick-{}", kebab(pick)), of)).unwrap_or_default();
        let which = match action {
            _ if action.uses_held() && rule.tiles == Whose::Any => self.word("held"),
            _ if action.uses_held() => say!(self, "held-if", tile = self.whose(rule.tiles, "one")),
            Action::TakePair => self.whose(rule.tiles, "of"),
            _ => self.whose(rule.tiles, "one"),
        };
        let tile = which + &from + &pick;
        let way = self.word(&format!("way-{}", kebab(rule.directions.ways()[0])));
        let kind = match action {
            _ if rule.directions == Directions::KNIGHT => "knight".into(),
            Action::Slide if rule.range.is_some() => "slide-within".into(),
            Action::TakePair if rule.pair != Pairing::Touching => format!("take-{}", kebab(rule.pair)),
            _ => kebab(action),
        };
        let over = self.word(&format!("over-{}", kebab(rule.over.unwrap_or(Whose::Own))));
        let range = rule.range.unwrap_or(0);
        let mut words = say!(self, format!("do-{kind}"), tile, way, over, range);

        if action.lands() {
            let to = |seat| rule.to.of(seat);
            words += &match (differs(&to, &|seat| self.rules.area(seat)), action) {
                (true, Action::Turn) => say!(self, "turn-on", on = self.area(to, "on")),
                (true, _) => format!(" {}", self.area(to, "onto")),
                (false, Action::Transfer | Action::Carry) => self.word("elsewhere"),
                (false, _) => String::new(),
            };
            words.extend(rule.place.map(|place| self.word(&format!("place-{}", kebab(place)))));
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
        sentences.extend(self.limits(rule));
        sentences.extend(self.duties(rule));
        sentences.extend(self.consequences(rule));
        // A move for a held tile cannot be added, since none is held by then.
        let next = rule
            .next
            .first()
            .and_then(|step| (0..self.rules.moves().len()).find(|&index| step.allows(index)))
            .map(|next| &self.rules.moves()[next])
            .filter(|next| !next.is_made_holding());
        if let Some(next) = next {
            sentences.push(say!(self, "followed-by", action = self.deed(next)));
            let terms = [self.limits(next), self.consequences(next)].concat();
            sentences.extend((!terms.is_empty()).then(|| say!(self, "added-move", rules = terms.join(" "))));
        }
        sentences.join(" ")
    }

    fn limits(self, rule: &MoveRule) -> Vec<String> {
        let mut sentences = Vec::new();
        let own_area = self.seats().into_iter().any(|seat| rule.area.of(seat) != self.rules.area(seat));
        let uses_area = matches!(rule.action, Action::Slide | Action::Jump)
            || rule.rim.is_some()
            || matches!(rule.place, Some(Place::LowestFree))
            || rule.effects().any(|effect| effect == Effect::ClearLines);
        if own_area && uses_area {
            sentences.push(say!(self, "own-area", area = self.area(|seat| rule.area.of(seat), "name")));
        }
        sentences.extend(rule.rim.map(|digit| say!(self, "rim", digit)));
        for (key, conditions) in [("only-when", &rule.when), ("provided", &rule.provided)] {
            if !conditions.is_empty() {
                sentences.push(say!(self, key, conditions = self.conditions(conditions)));
            }
        }
        sentences
    }

    fn consequences(self, rule: &MoveRule) -> Vec<String> {
        let mut sentences = Vec::new();
        for (key, on_goal) in [("then", false), ("on-goal", true)] {
            let those = rule.consequences.iter().filter(|consequence| consequence.on_goal == on_goal);
            let effects: Vec<String> = those.map(|consequence| self.consequence(consequence)).collect();
            if !effects.is_empty() {
                sentences.push(say!(self, key, effects = effects.join("; ")));
            }
        }
        if !rule.lanes.is_empty() {
            let lanes = rule.lanes.iter().map(|lane| self.word(&format!("lane-{}", kebab(lane))));
            sentences.push(say!(self, "lanes", each = self.by_seat(lanes)));
        }
        sentences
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
            |(index, first): &(usize, &&MoveRule)| firsts[index + 1..].iter().any(|wider| wider.includes(first));
        let deed = |(_, first): (usize, &&MoveRule)| {
            let deed = match &first.when[..] {
                [] => self.deed(first),
                when => say!(self, "deed-when", action = self.deed(first), conditions = self.conditions(when)),
            };
            let rim = first.rim.map(|digit| say!(self, "deed-rim", digit));
            let provided = Some(&first.provided).filter(|provided| !provided.is_empty());
            let provided = provided.map(|provided| say!(self, "deed-provided", conditions = self.conditions(provided)));
            deed + &rim.unwrap_or_default() + &provided.unwrap_or_default()
        };
        let deeds: Vec<String> = firsts.iter().enumerate().filter(|first| !is_implied(first)).map(deed).collect();
        Some(say!(self, "unless", count = deeds.len(), actions = deeds.join(&self.word("nor"))))
    }

    pub fn consequence(self, consequence: &Consequence) -> String {
        let effect = match (consequence.effect, &consequence.each) {
            (Effect::Score(points), Some(each)) => say!(self, "effect-score-each", points, count = self.quantity(each)),
            (Effect::Lose(points), Some(each)) => say!(self, "effect-lose-each", points, count = self.quantity(each)),
            (effect, _) => self.effect(effect),
        };
        match &consequence.when[..] {
            [] => effect,
            when => say!(self, "effect-if", effect, conditions = self.conditions(when)),
        }
    }

    fn effect(self, effect: Effect) -> String {
        if let Some((verb, selector)) = effect.selection() {
            if (verb, selector.relation) == (Verb::TurnDown, Relation::This) {
                return self.word("effect-turn-down");
            }
            return say!(self, format!("effect-{}-tiles", kebab(verb)), tiles = self.selected(selector, "all"));
        }
        match effect {
            Effect::TakeRuns(length) => say!(self, "effect-take-runs", length),
            Effect::Score(points) => say!(self, "effect-score", points),
            Effect::Lose(points) => say!(self, "effect-lose", points),
            Effect::Draw(count) => say!(self, "effect-draw", count),
            Effect::Win => self.word(&format!("effect-win-{}", self.kind())),
            plain => self.word(&format!("effect-{}", kebab(plain))),
        }
    }
}
