use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use super::{Outcome, read_record};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// The saved form, which keeps everything
    Ron,
    /// The players, the moves, the side lines and the notes, as people type them
    Text,
    /// The part of a link from # on
    Link,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A record in any form, or - for standard input
    file: PathBuf,
    /// Which game of a file that holds several, from 1
    #[arg(long)]
    game: Option<NonZero<usize>>,
    /// The form to print
    #[arg(long, ignore_case = true)]
    to: Form,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let record = read_record(&arguments.file, arguments.game)?;
    let text = match arguments.to {
        Form::Ron => record.to_ron(),
        Form::Text => record.to_move_text(),
        Form::Link => record.to_link_fragment() + "\n",
    };
    Ok(out.write_all(text.as_bytes())?)
}
