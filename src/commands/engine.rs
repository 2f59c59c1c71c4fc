use std::io;

use clap::Args;

use crate::{engine, failure::Done};

/// Referee games for another program: one JSON request a line in, one reply a line out
#[derive(Args)]
#[command(after_help = r#"Example:
  echo '{"op":"new","game":"14+king","seed":7}' | quadradomino engine"#)]
pub struct Engine {}

impl Engine {
    pub fn run(self) -> Done {
        Ok(engine::serve(io::stdin().lock(), io::stdout().lock())?)
    }
}
