//! A paragraph for each move, and then, said once, whatever follows several of them.

use std::collections::{BTreeSet, VecDeque};

use quadradomino_rules::vocabulary::{Action, Condition, Consequence, MoveRule, Quantity, Step};

use crate::{
    conditions::without_seat,
    teller::{Line, Moment, Teller, Term, joined, say, sentence},
};

/// The paragraphs about moves, by section.
pub struct MoveLines {
    pub opening: Vec<Line>,
    pub holding: Vec<Line>,
    pub shared: Vec<Line>,
}

/// One thing that follows a move.
#[derive(Clone)]
struct Sequel {
    /// The clause for the move's own paragraph, by which sequels are also compared.
    own: String,
    /// The clause for a paragraph about several moves.
    shared: String,
    /// The clause with its tile named in full.
    named: String,
    has_conditions: bool,
}

/// Whether it speaks of the move itself, and so needs no "afterwards".
fn is_about_move(condition: &Condition) -> bool {
    use Quantity::{CellsMoved, Matches, Taken, TakenDigit, Turned};
    let is_of_move = |count: &Quantity| matches!(count, Taken | Turned | Matches | CellsMoved | TakenDigit(_));
    match condition.affirmed() {
        Condition::Either(both) => both.iter().all(is_about_move),
        Condition::Count(count, _) => is_of_move(count),
        Condition::Compare(one, _, other) => is_of_move(one) || is_of_move(other),
        other => matches!(other, Condition::LandedOn(_) | Condition::LastMoveWas(_)),
    }
}

/// Takes from the front of the queues in turn, so that each move keeps its order. Gives each sequel with its moves.
fn merge(mut queues: Vec<VecDeque<Sequel>>) -> Vec<(Vec<usize>, Vec<Sequel>)> {
    let mut merged: Vec<(Vec<usize>, Vec<Sequel>)> = Vec::new();
    loop {
        let fronts = || queues.iter().filter_map(VecDeque::front);
        let is_due = |front: &&Sequel| !queues.iter().flat_map(|it| it.iter().skip(1)).any(|it| it.own == front.own);
        let Some(next) = fronts().find(is_due).or(fronts().next()).cloned() else { return merged };
        let mut moves = Vec::new();
        for (index, queue) in queues.iter_mut().enumerate() {
            if queue.front().is_some_and(|front| front.own == next.own) {
                queue.pop_front();
                moves.push(index);
            }
        }
        match merged.last_mut().filter(|(last, _)| *last == moves) {
            Some((_, sequels)) => sequels.push(next),
            None => merged.push((moves, vec![next])),
        }
    }
}

impl Teller<'_> {
    pub fn moves(self) -> MoveLines {
        let rules = self.rules.moves();
        let mut own: Vec<Vec<Sequel>> = (0..rules.len()).map(|index| self.sequels(index)).collect();
        let all = own.clone();
        let is_shared =
            |sequel: &Sequel| all.iter().filter(|other| other.iter().any(|it| it.own == sequel.own)).count() > 1;
        // What comes after a shared sequel is told after it too.
        let queues =
            own.iter_mut().map(|own| own.split_off(own.iter().position(is_shared).unwrap_or(own.len())).into());
        let shared = merge(queues.collect()).into_iter().enumerate();
        let shared =
            shared.map(|(at, (moves, sequels))| (format!("after.{at}"), self.shared_sequels(&moves, &sequels)));
        let shared = shared.collect();

        let mut heads: Vec<String> = (0..rules.len()).map(|index| self.head(index)).collect();
        for index in (0..rules.len()).rev() {
            if let Some(first) = heads[..index].iter().position(|head| *head == heads[index]) {
                self.uses(Term::MoveNumbers);
                heads[index] = say!(self, "same-as-move", number = first + 1);
            }
        }
        let line = |index: usize| {
            let rule = &rules[index];
            let number = self.has_used(Term::MoveNumbers).then_some(index + 1);
            let head = say!(
                self,
                "labelled",
                number,
                has_title = rule.title.is_some(),
                title = rule.title,
                words = heads[index]
            );
            let sentences = [sentence(&head)].into_iter().chain(self.own_sequels(rule, &own[index]));
            (format!("moves.{}", rule.name), joined(sentences))
        };
        let lines = |holding| (0..rules.len()).filter(|&it| rules[it].is_made_holding() == holding).map(line).collect();
        MoveLines { opening: lines(false), holding: lines(true), shared }
    }

    /// What the move does, and when it is allowed.
    fn head(self, index: usize) -> String {
        let rule = &self.rules.moves()[index];
        let (seat, when) = without_seat(&rule.when);
        let when = self.at(Moment::BeforeMove).clauses(when);
        let having = Some(self.having(rule)).filter(|_| !rule.having.is_empty());
        let provided = Some(self.provided(rule)).filter(|_| !rule.provided.is_empty());
        let limits: Vec<String> = when.into_iter().chain(having).chain(self.duty(index)).chain(provided).collect();
        let deed = self.deed(rule);
        let words = match limits.is_empty() {
            true => deed,
            false => say!(self, "only-if", deed, conditions = self.list(limits, "and")),
        };
        say!(self, "for-one-seat", seat, words)
    }

    pub fn having(self, rule: &MoveRule) -> String {
        let conditions = self.at(Moment::ChoosingTile).conditions(&rule.having);
        say!(self, "having", conditions, is_pair = rule.action == Action::TakePair, lands = rule.action.lands())
    }

    pub fn provided(self, rule: &MoveRule) -> String {
        let teller = self.at(Moment::ThisMove);
        let (of_move, of_result): (Vec<_>, Vec<_>) = rule.provided.iter().partition(|it| is_about_move(it));
        let has_effects = !rule.consequences.is_empty();
        let afterwards = Some(of_result).filter(|conditions| !conditions.is_empty());
        let afterwards = afterwards.map(|it| say!(self, "afterwards", has_effects, conditions = teller.conditions(it)));
        self.list(teller.clauses(of_move).into_iter().chain(afterwards), "and")
    }

    /// The moves that rule this one out, directly or through others.
    pub fn comes_after(self, index: usize) -> Vec<usize> {
        let all = self.rules.moves();
        let mut firsts: BTreeSet<usize> = all[index].unless.iter().copied().collect();
        // A move's `unless` names only earlier ones, so one pass from the last finds them all.
        for earlier in (0..index).rev() {
            if firsts.contains(&earlier) {
                firsts.extend(&all[earlier].unless);
            }
        }
        firsts.into_iter().filter(|&first| all[first].is_made_holding() == all[index].is_made_holding()).collect()
    }

    fn duty(self, index: usize) -> Option<String> {
        let all = self.rules.moves();
        let firsts = Some(self.comes_after(index)).filter(|firsts| !firsts.is_empty())?;
        let above = (0..index).filter(|&other| all[other].is_made_holding() == all[index].is_made_holding()).count();
        let are_lays = firsts.iter().all(|&first| all[first].action == Action::Lay);
        Some(match (self.needs_numbers(&firsts), firsts.len() == above) {
            (true, true) => say!(self, "unless-above", count = above),
            (false, _) if are_lays && all[index].action.uses_held() && all[index].action != Action::Lay => {
                self.word("unless-laid")
            }
            _ => say!(self, "if-can.not", deeds = self.deeds_named(&firsts)),
        })
    }

    fn sequels(self, index: usize) -> Vec<Sequel> {
        let rule = &self.rules.moves()[index];
        let sequel = |tell: &dyn Fn(Teller) -> (String, bool)| {
            let (own, has_conditions) = tell(self.at(Moment::ThisMove));
            let [shared, named] = [Moment::SomeMove, Moment::ThisMoveNamed].map(|moment| tell(self.at(moment)).0);
            Sequel { own, shared, named, has_conditions }
        };
        let effect = |alike: &[Consequence]| sequel(&|teller| teller.consequences(rule, alike));
        let step = |step: &Step| sequel(&|teller| (teller.step(step, Some(index)), !step.when.is_empty()));
        // Other conditions are asked anew for each effect, and an earlier one may have changed the answer.
        let is_for_goal = |it: &Consequence| it.on_goal && it.when.is_empty();
        let runs = rule.consequences.chunk_by(|one, next| is_for_goal(one) && is_for_goal(next));
        let effects = runs.filter(|run| run.first() != self.second_move()).map(effect);
        let steps = rule.next.iter().filter(|step| !self.moves_of(step).is_empty()).map(step);
        effects.chain(steps).collect()
    }

    /// Clauses without conditions run on in one sentence, and each of the others has its own.
    fn own_sequels(self, rule: &MoveRule, sequels: &[Sequel]) -> Vec<String> {
        // The last tile that such a move's sentence mentions is the captured one.
        let clause =
            |it: &Sequel| (if rule.prey.is_some() { it.named.clone() } else { it.own.clone() }, it.has_conditions);
        let runs = sequels.chunk_by(|one, next| !(one.has_conditions || next.has_conditions) || one.own == next.own);
        let told = |run: &[Sequel]| {
            let words = self.in_order(run.iter().map(clause));
            sentence(&if run[0].has_conditions { words } else { say!(self, "then", words) })
        };
        runs.map(told).collect()
    }

    /// "a, and then b". Each clause comes with whether it has conditions, which must not seem to cover the next.
    pub fn in_order(self, clauses: impl Iterator<Item = (String, bool)>) -> String {
        let link = |(first, is_closed): (String, bool), (then, has_conditions): (String, bool)| {
            (say!(self, "and-then", first, then, is_closed, has_conditions), true)
        };
        clauses.reduce(link).unwrap_or_default().0
    }

    fn shared_sequels(self, moves: &[usize], sequels: &[Sequel]) -> String {
        let rules = self.rules.moves();
        let mut last_moves = (0..rules.len()).filter(|&index| rules[index].action.keys().contains(&"then"));
        let (names, names_a_tile) = match last_moves.all(|index| moves.contains(&index)) {
            true => {
                let moves_tile =
                    moves.iter().all(|&index| rules[index].action.lands() && rules[index].action.has_source());
                if let [only] = sequels
                    && moves_tile
                    && only.has_conditions
                    && only.named != only.own
                {
                    return sentence(&only.named);
                }
                (say!(self, "after-any-move", moves_tile), moves_tile)
            }
            false => (self.moves_named(moves, "after"), self.names_a_tile(moves)),
        };
        let clause = |it: &Sequel| (if names_a_tile { it.own.clone() } else { it.shared.clone() }, it.has_conditions);
        let words = self.in_order(sequels.iter().map(clause));
        sentence(&say!(self, "after-moves", names, words, has_conditions = sequels[0].has_conditions))
    }
}
