//! What follows from a move, as clauses that tell the player what to do.

use quadradomino_rules::vocabulary::{Action, Condition, Consequence, Effect, MoveRule, Relation, Selector, Whose};

use crate::{
    nouns::{Amount, Noun, Role},
    selections::is_one_tile,
    teller::{Teller, Term, kebab, say},
};

pub fn is_one_extra_turn(consequence: &Consequence) -> bool {
    consequence.effect == Effect::PlayAgain && consequence.when.contains(&Condition::NO_EXTRA_TURN)
}

/// Whether it selects the one tile that a jump goes over, whatever that is.
pub fn is_the_jumped_tile(rule: &MoveRule, selector: Selector) -> bool {
    let takes_any = [Some(Whose::Any), rule.over].contains(&Some(selector.whose));
    rule.action == Action::Jump && selector.relation == Relation::Jumped && selector.is_usual() && takes_any
}

impl Teller<'_> {
    /// Effects that have the same conditions, with those conditions, and whether there are any.
    pub fn consequences(self, rule: &MoveRule, alike: &[Consequence]) -> (String, bool) {
        let consequence = &alike[0];
        let effect = self.in_order(alike.iter().map(|it| (self.effect(rule, it), false)));
        let when = consequence
            .when
            .iter()
            .filter(|&when| !is_one_extra_turn(consequence) || *when != Condition::NO_EXTRA_TURN);
        let on_goal = consequence.on_goal.then(|| say!(self, "if-on-goal", lands = rule.action.lands()));
        let conditions: Vec<String> = on_goal.into_iter().chain(self.clauses(when)).collect();
        if conditions.is_empty() {
            return (effect, false);
        }
        (say!(self, "effect-if", effect, conditions = self.list(conditions, "and")), true)
    }

    fn effect(self, rule: &MoveRule, consequence: &Consequence) -> String {
        let who = consequence.target.map(kebab);
        let message = |key: &str| if who.is_some() { format!("imposed.{key}") } else { format!("effect-{key}") };
        let by_number = |key: &str, number: u16, name: String| {
            let count = consequence.each.as_ref();
            let each = count.and_then(|count| self.each(count));
            let how = match (count, &each) {
                (None, _) => "fixed",
                (_, Some(_)) => "each",
                (_, None) => "count",
            };
            let count = count.map(|count| say!(self, "times", number, count = self.quantity(count)));
            let tiles = self.counted(Amount::Just(number), Noun::Tile(Whose::Any));
            say!(self, message(key), who, how, number, each, count, name, tiles, is_own = self.rules.stocks() > 1)
        };
        match consequence.effect {
            Effect::Apply(verb, selector) if is_the_jumped_tile(rule, selector) && consequence.on.is_none() => {
                say!(self, format!("verb.{}", kebab(verb)), tiles = self.word("the-jumped-tile"), is_one = true)
            }
            Effect::Apply(verb, selector) => {
                let tiles = self.selected_on(selector, consequence.on.as_ref(), Role::All);
                say!(self, format!("verb.{}", kebab(verb)), tiles, is_one = is_one_tile(selector))
            }
            Effect::TakeRuns(length) if rule.lanes.is_empty() => {
                say!(self, "effect-take-runs", length, along = self.word("along-any-line"))
            }
            Effect::TakeRuns(length) => {
                let lanes = rule.lanes.iter().map(|lane| self.word(&format!("lane.{}", kebab(lane))));
                say!(self, "effect-take-runs", length, along = say!(self, "along-lanes", each = self.by_seat(lanes)))
            }
            Effect::Score(points) => by_number("score", points, String::new()),
            Effect::Lose(points) => by_number("lose", points, String::new()),
            Effect::Draw(tiles) => by_number("draw", tiles, self.stock("from")),
            Effect::Add(counter, amount) => by_number("add", amount, self.counter(counter.into())),
            Effect::Subtract(counter, amount) => by_number("subtract", amount, self.counter(counter.into())),
            Effect::Set(counter, number) => {
                let count = consequence.each.as_ref().map(|count| self.quantity(count));
                say!(self, message("set"), who, number, count, name = self.counter(counter.into()))
            }
            Effect::ScoreDigits => {
                self.uses(Term::Matching);
                self.word("effect-score-digits")
            }
            Effect::PlayAgain => say!(self, "effect-play-again", is_once = is_one_extra_turn(consequence)),
            Effect::Win => self.word(&format!("effect-win-{}", self.kind())),
            Effect::LoseGame => {
                say!(self, "effect-lose-game", has_rivals = self.rules.has_rivals(), is_duel = self.seats().len() == 2)
            }
            Effect::PutOut => say!(self, message("put-out"), who),
            plain @ (Effect::ClearLines | Effect::Keep | Effect::SkipNext | Effect::ReverseOrder | Effect::EndTurn) => {
                self.word(&format!("effect-{}", kebab(plain)))
            }
        }
    }
}
