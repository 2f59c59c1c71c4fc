//! Writes the JavaScript that loads each module: `bind FOLDER MODULE.wasm…`.
//!
//! This is wasm-bindgen's own library, which the lock file keeps at the version that the modules were built with.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: bind FOLDER MODULE.wasm…")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
