use std::io::Write;

use serde_json::json;

use super::progress::Progress;
use super::{Outcome, by_seat, line_text, rounded};
use crate::core::ai::{Limit, Master, Query};
use crate::core::rules::Position;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position line, or start, start:3 and so on
    position: Position,
    /// Milliseconds to think
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// Stop after so many nodes instead, which gives the same answer every time
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    /// How many of the best moves to show
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Threads to search two-player positions with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let (position, progress) = (&arguments.position, Progress::new());
    let limit = arguments.nodes.map_or(Limit::millis(arguments.ms), Limit::Nodes);
    let query = Query { lines: arguments.lines.into(), ..Query::new(limit) };
    let analysis =
        Master::default().with_threads(arguments.threads.into()).analyse(position, &query, &|| false, &mut |so_far| {
            progress.show(format_args!("depth {}", so_far.depth));
        });
    drop(progress);
    let forecast = analysis.forecast;
    if arguments.json {
        let lines = analysis
            .lines
            .iter()
            .map(|line| json!({"moves": line_text(position, &line.moves), "lead": rounded(line.lead)}));
        let report = json!({
            "to_go": by_seat(position, forecast.to_go),
            "win": by_seat(position, forecast.win),
            "lines": lines.collect::<Vec<_>>(),
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    for seat in position.seats().iter() {
        let (to_go, win) = (forecast.to_go[seat.index()], 100.0 * forecast.win[seat.index()]);
        writeln!(out, "seat {seat}: {to_go:.1} moves to go, {win:.0}% to win")?;
    }
    for line in &analysis.lines {
        writeln!(out, "{:+.2}  {}", line.lead, line_text(position, &line.moves).join(" "))?;
    }
    Ok(writeln!(out, "depth {}, {} nodes", analysis.depth, analysis.nodes)?)
}
