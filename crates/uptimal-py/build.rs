//! On macOS, leaves Python's symbols for the interpreter to give, so that a plain `cargo build` links too.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
