//! The one job of the `wasm-bindgen` command that tripop needs. Built from the lock file, it is
//! always the version that the wasm was compiled with, and nothing has to be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: tripop-bindgen WASM FOLDER".into());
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
    Ok(())
}
