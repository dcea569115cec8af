use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;

/// Serves Pegstar's web app and its live games
#[derive(Parser)]
#[command(name = "pegstar-server", version)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// Where the games are kept
    #[arg(long, value_name = "FOLDER", default_value = "pegstar-server-data")]
    pub data: PathBuf,
    /// The web app, as `scripts/web build` leaves it in dist/
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,
    /// Copy the games to a file, which is replaced if it exists, and exit. This is safe while a server is running on them
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// error, warn, info, or debug for a line about each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: tracing::Level,

    /// How many computers' moves are worked out at once, for the quick computers and again for the slow ones
    #[arg(long, value_name = "N", default_value = "1", help_heading = "Games")]
    pub computer_threads: NonZeroUsize,
    /// Master's time for a move
    #[arg(long, value_name = "TIME", default_value = "500ms", value_parser = humantime::parse_duration, help_heading = "Games")]
    pub master_time: Duration,
    /// How long a person may take over a move, with no clock, before the others may claim the game
    #[arg(long, value_name = "TIME", default_value = "3days", value_parser = humantime::parse_duration, help_heading = "Games")]
    pub abandon_after: Duration,
    /// How long a game is kept after its last change
    #[arg(long, value_name = "TIME", default_value = "60days", value_parser = humantime::parse_duration, help_heading = "Games")]
    pub expire_after: Duration,

    /// The largest request body, in bytes. A watch has a limit of its own
    #[arg(long, value_name = "BYTES", default_value_t = 16_384, help_heading = "Limits")]
    pub max_body: usize,
    /// Requests a second from one address. Ten seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "100", help_heading = "Limits")]
    pub max_rate: NonZeroU32,
    /// Polls held open for one address
    #[arg(long, value_name = "N", default_value_t = 200, help_heading = "Limits")]
    pub max_polls: usize,
    /// Polls held open in all
    #[arg(long, value_name = "N", default_value_t = 10_000, help_heading = "Limits")]
    pub max_total_polls: usize,
    /// Connections open from one address. Behind a proxy, only the limit in all applies
    #[arg(long, value_name = "N", default_value_t = 500, help_heading = "Limits")]
    pub max_connections: usize,
    /// Connections open in all
    #[arg(long, value_name = "N", default_value_t = 25_000, help_heading = "Limits")]
    pub max_total_connections: usize,
    /// How long a connection is kept while no request comes on it, or while its answer is not read
    #[arg(long, value_name = "TIME", default_value = "2min", value_parser = humantime::parse_duration, help_heading = "Limits")]
    pub max_idle: Duration,
    /// Games made from one address that have not expired
    #[arg(long, value_name = "N", default_value_t = 1_000, help_heading = "Limits")]
    pub max_games: u32,
    /// Games kept in all
    #[arg(long, value_name = "N", default_value_t = 100_000, help_heading = "Limits")]
    pub max_total_games: u32,
}
