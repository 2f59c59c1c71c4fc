//! What the static site's worker does in place of a server.
//!
//! Nothing is kept between calls. The page stores each table's setup and events and sends them with every request, so
//! any worker in any tab can answer, and a worker can be stopped at any moment.

#![cfg(feature = "modules")]

use quadradomino_jobs::{Context, JobError};
use quadradomino_table::{Command, Event, Moment, Order, SavedGame, Setup, Table};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Every table in a browser is its owner's, so a key proves nothing here.
const KEY: &str = "this browser";

type Answer<T = Value> = Result<T, JobError>;
/// [`quadradomino_jobs::run`] or [`quadradomino_jobs::run_basic`].
type JobRunner = fn(&str, Value, &Context) -> Answer;

#[derive(Deserialize)]
struct Request {
    now: u64,
    entropy: [u8; 32],
    table: Option<Stored>,
    ask: String,
    #[serde(default)]
    facts: Value,
}

#[derive(Deserialize)]
struct Stored {
    setup: Setup,
    events: Vec<Event>,
}

/// Answers a request about a table, or for a basic job.
pub fn answer_for_tables(request: &str) -> String {
    reply(request, |request, table| match (request.ask.as_str(), table) {
        ("job", table) => job(request, table.as_ref(), quadradomino_jobs::run_basic, &|_| true),
        (_, Some(table)) => at_table(request, table),
        (_, None) => {
            let setup = fact::<Order>(request, "order")?.into_setup(request.entropy, Moment::at(request.now))?;
            Ok(json!(Table::new(setup)?.setup()))
        }
    })
}

/// Answers a request for any job, or about a backup. A job is cancelled by stopping its worker.
pub fn answer_for_jobs(request: &str, progress: fn(f32)) -> String {
    let report = |done| {
        progress(done);
        true
    };
    reply(request, |request, table| match (request.ask.as_str(), table) {
        ("restore", _) => {
            let table = fact::<SavedGame>(request, "game")?.restore(KEY, Moment::at(request.now))?;
            Ok(json!(table.setup()))
        }
        ("save", Some(table)) => Ok(json!(table.save(table.seats_of(own_key(&table)), request.seed()))),
        ("tally", Some(table)) => tally(&table, fact(request, "depth")?),
        (_, table) => job(request, table.as_ref(), quadradomino_jobs::run, &report),
    })
}

fn reply(text: &str, answer: impl Fn(&Request, Option<Table>) -> Answer) -> String {
    // Everything else is read from a `Value`, and a second copy of each reader would be downloaded too.
    let request = serde_json::from_str::<Value>(text).and_then(|request| Request::deserialize(&request));
    let answered = request.map_err(JobError::bad_input).and_then(|mut request: Request| {
        let table = request.table.take().map(Stored::open).transpose()?;
        answer(&request, table)
    });
    answered.map_or_else(|refusal| json!(refusal), |result| json!({"result": result})).to_string()
}

fn fact<T: DeserializeOwned>(request: &Request, name: &str) -> Answer<T> {
    T::deserialize(&request.facts[name]).map_err(JobError::bad_input)
}

impl Request {
    fn seed(&self) -> u64 {
        self.entropy.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
    }
}

impl Stored {
    fn open(self) -> Answer<Table> {
        let mut table = Table::new(self.setup)?;
        self.events.iter().try_for_each(|event| table.apply(event))?;
        Ok(table)
    }
}

fn job(request: &Request, table: Option<&Table>, run: JobRunner, progress: &(dyn Fn(f32) -> bool + Sync)) -> Answer {
    let mut context = Context::default();
    (context.table, context.progress) = (table, progress);
    context.seats = table.map(|table| table.seats_of(own_key(table))).unwrap_or_default();
    run(&fact::<String>(request, "name")?, fact(request, "input")?, &context)
}

fn own_key(table: &Table) -> &str {
    table.owners().next().map_or(KEY, |(key, _)| key)
}

fn at_table(request: &Request, mut table: Table) -> Answer {
    let (now, text) = (Moment::at(request.now).with_entropy(request.entropy), |name| fact::<String>(request, name));
    let key = own_key(&table).to_owned();
    let mut next = None;
    let event = match request.ask.as_str() {
        "outline" => return Ok(json!(table.outline())),
        "scenes" => {
            return Ok(json!(table.scenes_for(table.seats_of(&key), fact(request, "from")?, fact(request, "to")?)));
        }
        "record" => return Ok(json!(json!(table.record()?).to_string())),
        "join" => Some(table.join(fact(request, "seat")?, &text("name")?, &key, now)?),
        "act" => Some(table.decide(&key, fact::<Command>(request, "command")?, now)?),
        "rematch" => {
            let entropy = (!fact::<bool>(request, "sameDeal")?).then_some(request.entropy);
            let (setup, event) = table.rematch(&key, &text("id")?, entropy, now)?;
            next = Some(setup);
            Some(event)
        }
        "advance" => table.flag(now).or_else(|| table.bot_turn()?.think_in_company(request.seed(), || now)),
        _ => None,
    };
    event.iter().try_for_each(|event| table.apply(event))?;
    Ok(json!({
        "event": event,
        "next": next,
        "view": table.view_for(table.seats_of(&key), now),
        "seats": table.seats_of(&key),
        "due": table.bot_turn().map(|_| request.now).or(table.deadline()),
    }))
}

/// The number of legal moves before each move, and perft from the deal, for checking this build against others.
fn tally(table: &Table, depth: u32) -> Answer {
    let game = table.game_for_advice()?;
    let (rules, positions) = (game.rules(), game.positions().collect::<Vec<_>>());
    let counts: Vec<usize> =
        positions[..game.moves().len()].iter().map(|position| position.count_moves(rules)).collect();
    let perft: Vec<u64> = (1..=depth).map(|depth| positions[0].perft(rules, depth)).collect();
    Ok(json!({"counts": counts, "perft": perft}))
}
