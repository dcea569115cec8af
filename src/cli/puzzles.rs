use std::io::Write;

use serde_json::json;

use super::{Outcome, line_text};
use crate::puzzles::{self, Puzzle};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print them as JSON, with their answers
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let entries: Vec<_> = puzzles::all().iter().map(entry).collect();
    if arguments.json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&entries)?)?);
    }
    for (index, entry) in entries.iter().enumerate() {
        let [kind, theme, position] = ["kind", "theme", "position"].map(|key| entry[key].as_str().unwrap_or_default());
        writeln!(out, "{:>3}  {kind}  {:>4}  {theme:<13}  {position}", index + 1, entry["rating"].to_string())?;
    }
    Ok(())
}

fn entry(puzzle: &Puzzle) -> serde_json::Value {
    let position = &puzzle.position;
    json!({
        "position": puzzle.key(),
        "kind": puzzle.kind,
        "theme": puzzle.theme,
        "rating": puzzle.rating,
        "answers": puzzle.answers().flat_map(|answer| line_text(position, &[answer])).collect::<Vec<_>>(),
        "solution": line_text(position, &puzzle.lines[0]),
        "natural": line_text(position, &puzzle.natural).first(),
    })
}
