use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::progress::Progress;
use super::{Outcome, by_seat, line_text, read_record, rounded};
use crate::core::ai::{Limit, Mark, Master};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record in RON or move text, or - for standard input
    file: PathBuf,
    /// Milliseconds to think about each move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let (game, mut master, progress) = (read_record(&arguments.file)?.game, Master::default(), Progress::new());
    let mut rows = Vec::new();
    for (ply, route) in game.routes().iter().enumerate() {
        progress.show(format_args!("move {} of {}", ply + 1, game.routes().len()));
        let position = game.position_at(ply);
        let evaluation = master.review(position, Some(route.ends()), Limit::millis(arguments.ms), &|| false);
        let (seat, round, lost) = (position.to_move(), position.round(), evaluation.lost.unwrap_or(0.0));
        let (played, lead) = (route.text(position.rules().board), evaluation.forecast.lead(position, seat) - lost);
        let better = line_text(position, evaluation.best.filter(|_| lost > 0.0).as_slice()).pop();
        progress.show("");
        if arguments.json {
            rows.push(json!({
                "round": round, "seat": seat, "move": played, "lead": rounded(lead), "lost": rounded(lost),
                "mark": evaluation.mark(), "better": better,
                "to_go": by_seat(position, evaluation.forecast.to_go), "win": by_seat(position, evaluation.forecast.win),
            }));
        } else {
            let marked = played + evaluation.mark().map_or("", Mark::symbol);
            let advice = better.map_or(String::new(), |better| format!("  better {better}"));
            writeln!(out, "{round:3}. seat {seat}  {marked:28} lead {lead:+5.1}  lost {lost:.1}{advice}")?;
        }
    }
    if arguments.json {
        writeln!(out, "{}", json!({ "moves": rows }))?;
    }
    Ok(())
}
