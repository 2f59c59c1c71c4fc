//! The engine protocol: one JSON request a line, and one reply a line.

mod best;
mod counting;
mod request;
mod session;
mod solve;

use std::io::{self, BufRead, Read, Write};

use quadradomino_rules::Game;
use serde_json::{Value, json};

use request::{Refused, Request};
use session::Session;

/// The longest request, in bytes. A ruleset file and a full deal take a tenth of this.
const LONGEST_LINE: usize = 1024 * 1024;

/// Answers every line of `input` until it ends.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::default();
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let answer = if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Refused::new(format!("the line is longer than {LONGEST_LINE} bytes")))
        } else {
            Request::parse(&line).and_then(|request| session.answer(request))
        };
        output.write_all(format!("{}\n", reply(answer)).as_bytes())?;
        output.flush()?;
        line.clear();
    }
    Ok(())
}

/// What the engine would reply to `state`.
pub fn state_reply(game: &Game) -> Value {
    reply(Ok(session::state(game)))
}

fn reply(answer: Result<Value, Refused>) -> Value {
    let is_ok = answer.is_ok();
    let mut fields = answer.unwrap_or_else(|refused| json!(refused));
    fields["ok"] = is_ok.into();
    fields
}
