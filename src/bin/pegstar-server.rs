//! Serves the web app, and games between people who are elsewhere.

fn main() -> std::process::ExitCode {
    pegstar::server::main()
}
