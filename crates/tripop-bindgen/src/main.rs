//! Writes the JavaScript bindings of the wasm, the TypeScript types of what it takes and gives, and
//! the schema of level files.
//! Built from the lock file, this is always the `wasm-bindgen` that the wasm was compiled with.

mod typescript;

use std::error::Error;
use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder, schema] = arguments.as_slice() else {
        return Err("usage: tripop-bindgen WASM FOLDER SCHEMA".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        // The package carries the module's bytes, so bundlers must not look for a file.
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    for (puzzle, options, results) in tripop_api::package::schemas() {
        fs::write(
            Path::new(folder).join(format!("{puzzle}.ts")),
            typescript::module(&options, &results),
        )?;
    }
    fs::write(schema, format!("{:#}\n", tripop_api::package::level_schema()))?;
    Ok(())
}
