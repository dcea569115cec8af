//! Times reading and writing large records against ones a tenth the size. A ratio near 10 means that cost is linear.

use std::hint::black_box;
use std::time::{Duration, Instant};

use pegstar::core::record::{MAX_SIDE_LINES, ReadError, Record};

const RUNS: usize = 7;
const MOVES_IN_A_LINE: usize = 38;
const COMMENTS: usize = 100_000;
const COMMENTS_ON_A_MOVE: usize = 5;
const THERE_AND_BACK: &str = " n10-m10 m10-n10";

/// Each side line leaves the one before it, at its last move.
fn nested_side_lines(count: usize) -> String {
    let line = format!(" ({} n10-m10", THERE_AND_BACK.repeat(MOVES_IN_A_LINE / 2));
    format!("start:1\nn10-m10{}{}", line.repeat(count), ")".repeat(count))
}

fn comments(count: usize) -> String {
    let remarks = "# A remark\n".repeat(COMMENTS_ON_A_MOVE);
    format!("start:1\n{}", format!("n10-m10\n{remarks}m10-n10\n{remarks}").repeat(count / COMMENTS_ON_A_MOVE / 2))
}

/// The least time that writing a record in a form and reading it again takes.
fn round_trip(record: &Record, write: fn(&Record) -> String) -> Result<Duration, ReadError> {
    let mut least = Duration::MAX;
    for _ in 0..RUNS {
        let began = Instant::now();
        black_box(Record::read(write(record).as_bytes())?);
        least = least.min(began.elapsed());
    }
    Ok(least)
}

fn compare(name: &str, count: usize, text: fn(usize) -> String) -> Result<(), ReadError> {
    let large = Record::read(text(count).as_bytes())?;
    let small = Record::read(text(count / 10).as_bytes())?;
    let ron: fn(&Record) -> String = Record::to_ron;
    let mut forms = vec![("RON", ron), ("link", Record::to_link_fragment)];
    if large.side_lines.is_empty() {
        forms.push(("move text", Record::to_move_text));
    }
    for (form, write) in forms {
        let time = round_trip(&large, write)?;
        let ratio = time.div_duration_f64(round_trip(&small, write)?);
        println!("{count} {name} as {form}: {time:.1?}, {ratio:.1} times a tenth as many");
    }
    Ok(())
}

fn main() -> Result<(), ReadError> {
    compare("nested side lines", MAX_SIDE_LINES, nested_side_lines)?;
    compare("comments", COMMENTS, comments)
}
