use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::Outcome;
use crate::core::record::Diagram;
use crate::picture::{Fit, Photo, PictureError, Reading};

#[derive(clap::Args)]
pub struct Arguments {
    /// A JPEG, PNG or WebP file
    file: PathBuf,
    /// Print the reading as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, json }: &Arguments, out: &mut impl Write) -> Outcome {
    let named = |error: &dyn std::error::Error| format!("{}: {error}", file.display());
    let photo = Photo::decode(&std::fs::read(file).map_err(|error| named(&error))?).map_err(|error| named(&error))?;
    let fit = Fit::find(&photo).ok_or(named(&PictureError::NoBoard))?;
    let reading = Reading::new(&photo, &fit);
    let diagram = Diagram::of_armies(fit.board, &reading.armies);
    let line = diagram.setup.to_string();
    let colours = diagram
        .players()
        .into_iter()
        .map(|player| (player.seat.to_string(), format!("{:?}", player.colour).to_lowercase()));
    let doubtful: Vec<_> = reading.doubtful.in_reading_order().into_iter().map(|hole| fit.board.name(hole)).collect();
    if *json {
        let tips = fit.tips.map(|tip| tip.map(|value| (value * photo.scale).round() as i32));
        let colours: serde_json::Value = colours.collect();
        let entry = json!({ "rows": line.split(' ').next(), "colours": colours, "doubtful": doubtful, "tips": tips });
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&entry)?)?);
    }
    writeln!(out, "{line}")?;
    for (seat, colour) in colours {
        writeln!(out, "seat {seat} is {colour}")?;
    }
    if !doubtful.is_empty() {
        writeln!(out, "check these holes: {}", doubtful.join(" "))?;
    }
    if !reading.armies.is_empty() {
        writeln!(out, "who is to move, and which way each colour heads, are guesses")?;
    }
    Ok(())
}
