use std::io::Write;

use serde_json::json;

use super::Outcome;
use crate::core::ai::Rank;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    if arguments.json {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&Rank::ALL.map(entry))?)?);
    }
    for rank in Rank::ALL {
        let habit =
            habit(rank).map_or("all-rounder".into(), |(statistic, direction)| format!("{direction} {statistic}"));
        writeln!(out, "{:>2}  {:<8}  {:>4}  {habit}", rank.number(), rank.name(), rank.rating())?;
    }
    Ok(())
}

/// The statistic that shows a rival's habit, and which way.
fn habit(rank: Rank) -> Option<(String, &'static str)> {
    let habit = rank.habit()?;
    Some((format!("{:?}", habit.statistic()).to_lowercase(), if habit.is_for_more() { "more" } else { "less" }))
}

fn entry(rank: Rank) -> serde_json::Value {
    let (habit, direction) = habit(rank).unzip();
    json!({ "name": rank.name(), "rank": rank.number(), "rating": rank.rating(), "habit": habit, "direction": direction })
}
