use std::io::Write;
use std::time::Instant;

use super::Outcome;
use super::progress::Progress;
use crate::core::ai::{Limit, Master};
use crate::core::rules::Position;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position line, or start:1 for the solitaire crossing
    position: Position,
    /// Milliseconds to search at most
    #[arg(long, default_value_t = 4000)]
    ms: u64,
}

pub fn run(Arguments { position, ms }: &Arguments, out: &mut impl Write) -> Outcome {
    let (began, progress, shown) = (Instant::now(), Progress::new(), std::sync::atomic::AtomicU64::new(0));
    let show_time = || {
        let seconds = began.elapsed().as_secs();
        if shown.swap(seconds, std::sync::atomic::Ordering::Relaxed) != seconds {
            progress.show(format_args!("{seconds} of {} s", ms / 1000));
        }
        false
    };
    let finish = Master::default().solve(position, Limit::millis(*ms), &show_time);
    drop(progress);
    let finish = finish.ok_or("no finish was found while the other pegs stay where they are")?;
    writeln!(out, "{} {}", finish.moves.len(), if finish.proven { "proven" } else { "found" })?;
    let routes: Vec<_> = finish.routes(position).iter().map(|route| route.text(position.rules().board)).collect();
    Ok(writeln!(out, "{}", routes.join(" "))?)
}
