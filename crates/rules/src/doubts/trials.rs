//! The flaws that show only in play. Something rare looks like something impossible here, so the signs must be strong.

use super::{Doubt, Flaw, Obstacle, surprises::can_be_repeated};
use crate::{
    LegalMove, Position, Rng, Rules, Seats,
    referee::Blockers,
    vocabulary::{Action, Aspects, Condition, Effect, Ending, Fate, MoveRule, Quantity},
};

const RANDOM_GAMES: u64 = 24;
/// For each ending that chance did not bring about, so many more games are played toward it.
const AIMED_GAMES: u64 = 4;
const LONGEST_GAME: usize = 240;
/// How many moves are compared when aiming.
const LOOKS: usize = 12;
/// The work allowed for each of the two kinds of game, in moves of a plain ruleset.
const MOST_WORK: usize = 30_000;
/// An effect is called idle only if its move was made this often.
const OFTEN: usize = 150;
/// So many extra turns in a row, by moves that use nothing up, do not come by chance.
const LONG_STREAK: usize = 40;

/// What the games have shown so far.
struct Trials<'r> {
    rules: &'r Rules,
    rng: Rng,
    work: usize,
    games: usize,
    /// The kinds of move that were ever legal, and those whose conditions ever held; one bit each.
    legal: u32,
    in_force: u32,
    /// For each kind of move, how often it was made and which of its effects acted.
    made: Vec<(usize, u32)>,
    /// For each kind of move, what its conditions showed until it was first legal.
    blockers: Vec<Blockers>,
    endings: Vec<Sightings>,
    /// The extra turns that the seat to move has earned in a row, and the first effect that earned too many.
    streak: usize,
    endless: Option<Flaw>,
    has_first_move: bool,
    longest_in_turns: usize,
}

#[derive(Clone, Copy, Default)]
struct Sightings {
    met: usize,
    met_by_all: usize,
    /// It was met by a seat that had just earned an extra turn, and had no move in it.
    met_in_extra_turn: usize,
    /// The largest and the smallest shortfall that it had.
    farthest: u32,
    nearest: Option<u32>,
}

pub(super) fn doubts(rules: &Rules) -> Vec<Doubt> {
    let mut trials = Trials {
        rules,
        rng: Rng::new(0),
        work: 0,
        games: 0,
        legal: rules
            .moves()
            .iter()
            .zip(0..)
            .fold(0, |all, (rule, at)| all | u32::from(rule.action == Action::Swap) << at),
        in_force: 0,
        made: vec![(0, 0); rules.moves().len()],
        blockers: vec![Blockers::default(); rules.moves().len()],
        endings: vec![Sightings::default(); rules.endings().len()],
        streak: 0,
        endless: None,
        has_first_move: false,
        longest_in_turns: 0,
    };
    (0..RANDOM_GAMES).for_each(|seed| trials.play(seed, None));
    let is_enough = trials.games > 1;
    trials.work = 0;
    for seed in RANDOM_GAMES..RANDOM_GAMES + AIMED_GAMES {
        for (index, ending) in rules.endings().iter().enumerate() {
            if trials.endings[index].met == 0 {
                trials.play(seed, Some(ending));
            }
        }
    }
    let flaws = if is_enough { trials.flaws() } else { Vec::new() };
    flaws.into_iter().map(|flaw| Doubt { flaw, trial_games: Some(trials.games) }).collect()
}

/// Whether the base game has the very rule that is in doubt, and trial games doubt it there too.
pub(super) fn is_inherited(flaw: Flaw, rules: &Rules, base: &Rules) -> bool {
    let subject = |flaw: Flaw, rules: &Rules| match flaw {
        Flaw::MoveNeverLegal { rule, .. } => format!("{:?}", (&rules.moves()[rule].name, &rules.moves()[rule].when)),
        Flaw::EffectNeverActs { rule, consequence, .. } => {
            format!("{:?}", rules.moves()[rule].consequences[consequence])
        }
        Flaw::EndingNeverMet { ending, .. } => format!("{:?}", rules.endings()[ending].when),
        other => format!("{other:?}"),
    };
    doubts(base).iter().any(|doubt| subject(doubt.flaw, base) == subject(flaw, rules))
}

impl Trials<'_> {
    fn play(&mut self, seed: u64, aim: Option<&Ending>) {
        if self.work > MOST_WORK {
            return;
        }
        let players = if seed.is_multiple_of(2) { self.rules.fewest_seats() } else { self.rules.most_seats() };
        let rules = self.rules;
        let mut turns = 0;
        self.streak = 0;
        // A swap changes nothing that could happen.
        let mut position = Position::start(rules, players, &rules.deal(seed)).without_swap();
        self.has_first_move |= position.legal_rules(rules) != 0;
        // A game for several seats is played out, since it must end. Its later moves are not looked into.
        for played in 0..if rules.is_patience() || aim.is_some() { LONGEST_GAME } else { usize::MAX } {
            self.note_endings(&position, false);
            let Some(legal) = self.choose(&position, aim).filter(|_| self.work <= 2 * MOST_WORK) else { break };
            if played < LONGEST_GAME {
                self.note_move(&position, legal);
            }
            let before = position;
            position.play(rules, legal);
            turns += usize::from(!position.is_mid_turn() && !position.has_ended());
            if position.seat() != before.seat() {
                self.streak = 0;
            }
            if position.playing() != before.playing() {
                self.note_leavers(&position, before.playing() - position.playing());
            }
        }
        self.note_endings(&position, true);
        (self.games, self.longest_in_turns) = (self.games + 1, self.longest_in_turns.max(turns));
    }

    fn choose(&mut self, position: &Position, aim: Option<&Ending>) -> Option<LegalMove> {
        let rules = self.rules;
        let looks = if aim.is_some() { LOOKS } else { 1 };
        let weight = |rule: &MoveRule| if rule.provided.is_empty() { 1 } else { 200 };
        self.work += looks * rules.moves().iter().map(weight).sum::<usize>().div_ceil(3);
        let moves: Vec<LegalMove> = (0..looks).filter_map(|_| position.random_move(rules, &mut self.rng)).collect();
        let Some(ending) = aim else { return moves.first().copied() };
        moves.into_iter().min_by_key(|&legal| {
            let after = position.after(rules, legal);
            let is_cut_short = after.has_ended() && shortfall(rules, &after, ending) > 0;
            (is_cut_short, shortfall(rules, &after, ending))
        })
    }

    fn note_move(&mut self, position: &Position, legal: LegalMove) {
        let rules = self.rules;
        if self.legal.count_ones() as usize != rules.moves().len() {
            self.legal |= position.legal_rules(rules);
            for (index, rule) in rules.moves().iter().enumerate() {
                let holds = rule.when.iter().all(|condition| position.holds(rules, condition, position.seat()));
                self.in_force |= u32::from(holds && rule.is_made_holding() == position.held().is_some()) << index;
                if self.legal >> index & 1 == 0 {
                    self.blockers[index].note(position, rules, index);
                }
            }
        }
        if let Some((times, acted)) = self.made.get_mut(usize::from(legal.rule)) {
            let acting = position.effects_that_act(rules, legal);
            (*times, *acted) = (*times + 1, *acted | acting);
            let index = usize::from(legal.rule);
            let rule = &rules.moves()[index];
            let mut effects = rule.effects().enumerate();
            let again = effects.position(|(at, effect)| effect == Effect::PlayAgain && acting >> at & 1 != 0);
            if let Some(consequence) = again.filter(|_| can_be_repeated(rule)) {
                self.streak += 1;
                let flaw = Flaw::EndlessExtraTurns { rule: index, consequence };
                self.endless = self.endless.or((self.streak >= LONG_STREAK).then_some(flaw));
            }
        }
    }

    fn note_endings(&mut self, position: &Position, is_last: bool) {
        let outcome = position.has_ended().then(|| position.standings(self.rules)).filter(|_| is_last);
        for (index, (ending, seen)) in self.rules.endings().iter().zip(&mut self.endings).enumerate() {
            if seen.met == 0 {
                let shortfall = shortfall(self.rules, position, ending);
                (seen.farthest, seen.nearest) =
                    (seen.farthest.max(shortfall), Some(shortfall.min(seen.nearest.unwrap_or(u32::MAX))));
            }
            if let Some(outcome) = outcome.filter(|outcome| outcome.ending() == Some(index)) {
                seen.met += 1;
                seen.met_by_all += usize::from(outcome.firsts() == position.seats());
                let is_mover_stuck = position.holds(self.rules, &Condition::NoMove, position.seat());
                seen.met_in_extra_turn += usize::from(ending.when.contains(&Condition::NoMove) && is_mover_stuck);
            }
        }
    }

    /// A seat that finishes or is put out does not say by which ending, so each that could do it is given the credit.
    fn note_leavers(&mut self, position: &Position, leavers: Seats) {
        for (ending, seen) in self.rules.endings().iter().zip(&mut self.endings) {
            if matches!(ending.result, Fate::Finishes | Fate::PutOut) {
                seen.met += 1;
                seen.met_by_all += usize::from(leavers == position.seats());
            }
        }
    }

    /// The condition at which every try at a move failed.
    fn obstacle(&self, index: usize) -> Obstacle {
        let rule = &self.rules.moves()[index];
        let Blockers { when, having, provided } = self.blockers[index];
        let within = |at: usize, conditions: &[Condition]| at.min(conditions.len() - 1);
        (when.blocker().map(|at| Obstacle::Condition(within(at, &rule.when))))
            .or(having.blocker().map(|at| Obstacle::Having(within(at, &rule.having))))
            .or(provided.blocker().map(|at| Obstacle::Provided(within(at, &rule.provided))))
            .unwrap_or(Obstacle::Unknown)
    }

    /// Whether some move is not allowed in an extra turn, or after the move that earns one.
    fn has_narrow_extra_turns(&self) -> bool {
        let asks = |condition: &Condition| {
            condition
                .atoms()
                .iter()
                .any(|it| matches!(it, Condition::Count(Quantity::ExtraTurns, _) | Condition::LastMoveWas(_)))
        };
        self.rules.moves().iter().any(|rule| rule.when.iter().any(asks))
    }

    fn flaws(&self) -> Vec<Flaw> {
        let rules = self.rules;
        let obstacle = Obstacle::Unknown;
        let mut flaws = Vec::new();
        if !self.has_first_move {
            let blocked = (0..rules.moves().len()).filter(|index| self.legal >> index & 1 == 0);
            let named = blocked.map(|rule| (rule, self.obstacle(rule))).find(|&(_, it)| it != Obstacle::Unknown);
            return vec![named.map_or(Flaw::NoFirstMove, |(rule, obstacle)| Flaw::MoveNeverLegal { rule, obstacle })];
        }
        if let Some(flaw) = self.endless {
            return vec![flaw];
        }
        let is_cut_short = |seen: &Sightings| seen.met_in_extra_turn > 0 && self.has_narrow_extra_turns();
        if let Some(ending) = self.endings.iter().position(is_cut_short) {
            return vec![Flaw::StuckInExtraTurn { ending }];
        }
        if self.longest_in_turns == 0 {
            return vec![Flaw::OverAtOnce];
        }
        for (index, (rule, &(times, acted))) in rules.moves().iter().zip(&self.made).enumerate() {
            // A move for when nothing else can be done is a safeguard, and a patience seldom gets far by chance.
            let is_safeguard = !rule.unless.is_empty()
                && (rule.action.uses_held() || matches!(rule.action, Action::Pass | Action::Draw));
            let had_its_chance = self.in_force >> index & 1 != 0 || !(rules.is_patience() || rule.is_made_holding());
            if self.legal >> index & 1 == 0 && !is_safeguard && had_its_chance {
                flaws.push(Flaw::MoveNeverLegal { rule: index, obstacle: self.obstacle(index) });
            }
            // Chance does not line arrows up.
            let idle = rule.consequences.iter().enumerate().filter(|&(at, consequence)| {
                times >= OFTEN && acted >> at & 1 == 0 && !consequence.effect.reads().contains(Aspects::ARROWS)
            });
            flaws.extend(idle.map(|(consequence, _)| Flaw::EffectNeverActs { rule: index, consequence, obstacle }));
        }
        for (ending, (rule, seen)) in rules.endings().iter().zip(&self.endings).enumerate() {
            // What a player must work for is out of reach only if aiming at it hardly helps.
            let needs_a_plan = rules.effects().any(|effect| effect.reads().contains(Aspects::ARROWS));
            let is_far = !needs_a_plan && seen.nearest.is_some_and(|nearest| 3 * nearest > 2 * seen.farthest);
            let tells_apart = rules.has_rivals() && rule.result != Fate::Ends;
            if seen.met == 0 && is_far {
                flaws.push(Flaw::EndingNeverMet { ending, obstacle });
            } else if tells_apart && seen.met >= 8 && seen.met_by_all == seen.met {
                flaws.push(Flaw::EndingMetByAll { ending });
            }
        }
        flaws
    }
}

/// How far the seat that is nearest to an ending is from it.
fn shortfall(rules: &Rules, position: &Position, ending: &Ending) -> u32 {
    let of_seat = |seat| ending.when.iter().map(|condition| position.shortfall(rules, condition, seat)).sum();
    position.seats().into_iter().map(of_seat).min().unwrap_or(0)
}
