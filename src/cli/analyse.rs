use std::io::Write;

use serde_json::{Value, json};

use super::progress::Progress;
use super::{Outcome, by_seat, line_text, rounded};
use crate::core::ai::{Analysis, Limit, Line, Master, Query};
use crate::core::coach::Figures;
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
    /// Threads to search two-player positions with. More search more nodes, with no measured gain in strength
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let position = &arguments.position;
    let limit = arguments.nodes.map_or(Limit::millis(arguments.ms), Limit::Nodes);
    let query = Query { lines: arguments.lines.into(), ..Query::new(limit) };
    let mut master = Master::default().with_threads(arguments.threads.into());
    let progress = Progress::new();
    let analysis = master.analyse(position, &query, &|| false, &mut |so_far| {
        progress.show(format_args!("depth {}", so_far.depth));
    });
    drop(progress);
    if arguments.json { Ok(writeln!(out, "{}", report(position, &analysis))?) } else { print(position, &analysis, out) }
}

fn report(position: &Position, analysis: &Analysis) -> Value {
    let line_json = |line: &Line| json!({ "moves": line_text(position, &line.moves), "lead": rounded(line.lead) });
    json!({
        "to_go": by_seat(position, analysis.forecast.to_go),
        "win": by_seat(position, analysis.forecast.win),
        "practical": by_seat(position, analysis.forecast.practical(position)),
        "no_way_home": position.seats().iter().filter(|&seat| !position.has_way_home(seat)).collect::<Vec<_>>(),
        "lines": analysis.lines.iter().map(line_json).collect::<Value>(),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
    })
}

fn print(position: &Position, analysis: &Analysis, out: &mut impl Write) -> Outcome {
    let figures = Figures::new(position, &analysis.forecast);
    for seat in position.seats().iter() {
        if !position.has_way_home(seat) {
            writeln!(out, "seat {seat}: no way home")?;
            continue;
        }
        let to_go = figures.to_go[seat.index()];
        let win = 100.0 * figures.best_play[seat.index()];
        let practical = 100.0 * figures.practical[seat.index()];
        write!(out, "seat {seat}: {to_go:.1} moves to go, {win:.0}% to win with best play, ")?;
        writeln!(out, "{practical:.0}% between ordinary players")?;
    }
    for line in &analysis.lines {
        writeln!(out, "{:+.2}  {}", line.lead, line_text(position, &line.moves).join(" "))?;
    }
    Ok(writeln!(out, "depth {}, {} nodes", analysis.depth, analysis.nodes)?)
}
