//! The page's types are those of the Rust code.

use std::{env, fs};

#[test]
fn the_pages_types_are_current() {
    let path = "web/src/api/wire.ts";
    let expected = quadradomino_server::typescript();
    if env::var_os("UPDATE").is_some() {
        fs::write(path, &expected).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == expected, "run `UPDATE=1 cargo test --workspace --test wire`");
}
