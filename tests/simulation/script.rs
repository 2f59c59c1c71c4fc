//! What the people do. A step picks its table by kind or age, so that it still means something when others are cut out.

use proptest::{prelude::*, sample::select};
use proptest_state_machine::ReferenceStateMachine;
use quadradomino_rules::{Rules, builtin_names};
use serde_json::{Value, json};

use crate::{
    generator::generated_rules,
    people::{PEOPLE, PROGRAM},
};

const SECRET_HANDS: [&str; 3] = [
    include_str!("../../examples/rules/draw-dominoes.toml"),
    include_str!("../../examples/rules/block-dominoes.toml"),
    include_str!("../../examples/rules/all-fives.toml"),
];
const SELDOM_WINNABLE: &str = include_str!("../../crates/rules/tests/data/faults/winnable-once.toml");

#[derive(Clone, Debug)]
pub struct Start {
    /// Behind every shuffle, id and token.
    pub seed: u64,
    /// What is played whenever a step needs an unfinished game and there is none.
    pub first: Order,
}

#[derive(Clone, Debug)]
pub enum Ruleset {
    BuiltIn(String),
    /// An example with secret hands, made small so that deals end.
    Dominoes(usize),
    SeldomWinnable,
    Generated(u64),
}

#[derive(Clone, Debug)]
pub struct Order {
    pub ruleset: Ruleset,
    pub extra_seats: usize,
    /// One bit for each seat after the first.
    pub computers: u8,
    pub is_local: bool,
    /// Everyone sits down at once.
    pub is_filled: bool,
    pub clock: bool,
    pub plan: Option<&'static str>,
    pub dealing: Option<&'static str>,
}

/// A person, and which of their devices they use.
#[derive(Clone, Copy, Debug)]
pub struct Who(pub usize, pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Once,
    /// The answer was lost, or the button tapped twice.
    Twice,
    TwiceAcrossRestart,
}

#[derive(Clone, Debug)]
pub enum Step {
    Open(Who, Order),
    At(Pick, Deed),
    /// Two people play until a flag falls. One asks for a rematch, and this one of them calls it off.
    DuelOnTheClock(Who),
    StopWatching(Who),
    Device(Who, DeviceDeed, Delivery),
    /// Lets the clocks run.
    Wait {
        seconds: u64,
    },
    /// Longer than a live table waits for anybody.
    LongPause,
    Restart,
}

/// Which table: the newest of a kind, or the one that has so many newer.
#[derive(Clone, Copy, Debug)]
pub enum Pick {
    Unfinished,
    Finished,
    Any(usize),
}

#[derive(Clone, Debug)]
pub enum Deed {
    /// Makes a table from this one's record.
    Import(Who),
    Join(Who, Delivery),
    /// Whoever is to move does so, up to `moves` times.
    Play {
        moves: usize,
        choice: u64,
        delivery: Delivery,
    },
    /// Any action, whether or not it makes sense.
    Act {
        who: Who,
        action: &'static str,
        seat: usize,
        delivery: Delivery,
    },
    ActAsOffered {
        choice: usize,
        device: usize,
        delivery: Delivery,
    },
    /// Everyone at the table, one after another.
    AllAct(&'static str),
    Rematch {
        who: Who,
        asked: &'static str,
        delivery: Delivery,
    },
    ChangeToken(Delivery),
    Watch(Who),
    /// Asks for all that a table can tell.
    Pry(Who),
}

/// What befalls one of a player's browsers.
#[derive(Clone, Copy, Debug)]
pub enum DeviceDeed {
    ClearStorage,
    ClearCookies,
    ComeWithNeither,
    /// It is lost and signed out, and another is added by this kind of code.
    Replace(&'static str),
    LeakRevokedFile,
    ChangeItem,
}

pub const DEVICE_DEEDS: [DeviceDeed; 8] = [
    DeviceDeed::ClearStorage,
    DeviceDeed::ClearCookies,
    DeviceDeed::ComeWithNeither,
    DeviceDeed::Replace("link"),
    DeviceDeed::Replace("recovery"),
    DeviceDeed::Replace("file"),
    DeviceDeed::LeakRevokedFile,
    DeviceDeed::ChangeItem,
];
pub const ACTIONS: [&str; 10] =
    ["resign", "undo", "stop", "accept", "decline", "hand-over", "free", "reclaim", "next", "helped"];
pub const REMATCHES: [&str; 3] = ["new_deal", "same_deal", "undo"];

impl Ruleset {
    fn rules(&self) -> Rules {
        match self {
            Self::BuiltIn(name) => Rules::named(name).unwrap(),
            Self::Dominoes(index) => {
                let shorten = |line| if str::starts_with(line, "hand = ") { "hand = 3" } else { line };
                Rules::parse(&SECRET_HANDS[*index].lines().map(shorten).collect::<Vec<_>>().join("\n")).unwrap()
            }
            Self::SeldomWinnable => Rules::parse(SELDOM_WINNABLE).unwrap(),
            Self::Generated(seed) => generated_rules(*seed),
        }
    }
}

impl Order {
    pub fn json(&self) -> Value {
        let rules = self.ruleset.rules();
        let count = (rules.fewest_seats() + self.extra_seats).min(rules.most_seats());
        let is_computer = |seat: usize| seat >= PEOPLE || (seat > 0 && self.computers >> (seat - 1) & 1 == 1);
        let seats: Vec<_> = (0..count).map(|seat| if is_computer(seat) { "bot:1" } else { "open" }).collect();
        let mut order = json!({"seats": seats, "local": self.is_local});
        match rules.name() {
            Some(name) => order["game"] = json!(name),
            None => order["rules"] = json!(rules.text()),
        }
        if self.clock {
            order["clock"] = json!({"seconds": 6, "increment": 1});
        }
        order["match"] = self.plan.map_or(Value::Null, |plan| serde_json::from_str(plan).unwrap());
        match self.dealing {
            Some("seed") => order["seed"] = json!(7),
            Some("deal") => order["deal"] = json!(rules.deal(8)),
            Some(flag) => order[flag] = json!(true),
            None => {}
        }
        order
    }
}

fn order() -> impl Strategy<Value = Order> {
    let ruleset = prop_oneof![
        4 => (0..SECRET_HANDS.len()).prop_map(Ruleset::Dominoes),
        1 => select(&["14", "7"][..]).prop_map(|name| Ruleset::BuiltIn(name.into())),
        3 => select(Vec::from_iter(builtin_names())).prop_map(Ruleset::BuiltIn),
        2 => Just(Ruleset::SeldomWinnable),
        2 => (0..100_000_u64).prop_map(Ruleset::Generated),
    ];
    let plan = prop::option::of(select(&[r#"{"deals":1}"#, r#"{"deals":3}"#, r#"{"total":20}"#, r#""pair""#][..]));
    let dealing = prop::option::weighted(0.4, select(&["seed", "deal", "winnable", "even", "gentle"][..]));
    let computers = prop_oneof![2 => Just(0), 1 => any::<u8>()];
    let flags = (prop::bool::weighted(0.4), prop::bool::weighted(0.7), prop::bool::weighted(0.3));
    (ruleset, 0..3_usize, computers, flags, plan, dealing).prop_map(
        |(ruleset, extra_seats, computers, (is_local, is_filled, clock), plan, dealing)| Order {
            ruleset,
            extra_seats,
            computers,
            is_local,
            is_filled,
            clock,
            plan,
            dealing,
        },
    )
}

pub struct Script;

impl ReferenceStateMachine for Script {
    type State = Start;
    type Transition = Step;

    fn init_state() -> BoxedStrategy<Start> {
        (any::<u64>().no_shrink(), order()).prop_map(|(seed, first)| Start { seed, first }).boxed()
    }

    fn transitions(_: &Start) -> BoxedStrategy<Step> {
        let who =
            || (prop_oneof![Just(0), 0..PEOPLE, 0..2_usize], 0..2_usize).prop_map(|(one, device)| Who(one, device));
        let delivery = || prop_oneof![24 => Just(Delivery::Once), 7 => Just(Delivery::Twice), 1 => Just(Delivery::TwiceAcrossRestart)];
        let in_play = prop_oneof![
            4 => (who(), delivery()).prop_map(|(who, delivery)| Deed::Join(who, delivery)),
            8 => (prop_oneof![1..3_usize, 1..20_usize], 0..100_u64, delivery())
                .prop_map(|(moves, choice, delivery)| Deed::Play { moves, choice, delivery }),
            12 => (0..100_usize, 0..2_usize, delivery())
                .prop_map(|(choice, device, delivery)| Deed::ActAsOffered { choice, device, delivery }),
            3 => select(&["next", "stop", "accept"][..]).prop_map(Deed::AllAct),
            1 => who().prop_map(|who| Deed::Act { who, action: "resign", seat: 1, delivery: Delivery::Once }),
            2 => who().prop_map(Deed::Watch),
            1 => who().prop_map(Deed::Pry),
        ];
        let rematch = || {
            let asked = prop_oneof![Just("new_deal"), select(&REMATCHES[..])];
            (who(), asked, delivery()).prop_map(|(who, asked, delivery)| Deed::Rematch { who, asked, delivery })
        };
        let at_any_time = prop_oneof![
            8 => (who(), select(&ACTIONS[..]), 1..=3_usize, delivery())
                .prop_map(|(who, action, seat, delivery)| Deed::Act { who, action, seat, delivery }),
            3 => rematch(),
            2 => delivery().prop_map(Deed::ChangeToken),
            1 => who().prop_map(Deed::Import),
            1 => (who(), delivery()).prop_map(|(who, delivery)| Deed::Join(who, delivery)),
            1 => who().prop_map(Deed::Pry),
        ];
        prop_oneof![
            28 => in_play.prop_map(|deed| Step::At(Pick::Unfinished, deed)),
            2 => who().prop_map(|who| Step::At(Pick::Finished, Deed::Act { who, action: "undo", seat: 1, delivery: Delivery::Once })),
            2 => who().prop_map(|who| Step::At(Pick::Unfinished, Deed::Rematch { who, asked: "same_deal", delivery: Delivery::Once })),
            // Chance alone seldom brings these two about.
            1 => (0..2_usize).prop_map(|person| Step::DuelOnTheClock(Who(person, 0))),
            1 => who().prop_map(|who| Step::At(Pick::Finished, Deed::Rematch { who, asked: "undo", delivery: Delivery::Once })),
            4 => rematch().prop_map(|deed| Step::At(Pick::Finished, deed)),
            12 => (prop_oneof![Just(0), 0..4_usize], at_any_time).prop_map(|(age, deed)| Step::At(Pick::Any(age), deed)),
            2 => (who(), order()).prop_map(|(who, order)| Step::Open(who, order)),
            1 => who().prop_map(Step::StopWatching),
            3 => (who(), select(&DEVICE_DEEDS[..]), delivery()).prop_map(|(Who(person, device), deed, delivery)| {
                Step::Device(Who(if person == PROGRAM { 0 } else { person }, device), deed, delivery)
            }),
            3 => (1..12_u64).prop_map(|seconds| Step::Wait { seconds }),
            1 => Just(Step::LongPause),
            1 => Just(Step::Restart),
        ]
        .boxed()
    }

    /// What a step does depends on the shuffles, so the model that checks it lives in the `World`.
    fn apply(start: Start, _: &Step) -> Start {
        start
    }
}
