//! The rules and the engine from a terminal.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    pegstar::cli::main()
}

/// A browser has no terminal.
#[cfg(target_arch = "wasm32")]
fn main() {}
