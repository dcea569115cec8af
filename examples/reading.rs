//! Times reading and writing large records against ones a tenth the size. A ratio near 10 means that cost is linear.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use pegstar::core::record::{Edit, NodeId, ReadError, Record};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

const RUNS: usize = 7;
const SIDE_LINES: usize = 500;
const STUDIED_MOVES: usize = 5_000;
const MOVES_IN_A_LINE: usize = 38;
const COMMENTS: usize = 100_000;
const COMMENTS_ON_A_MOVE: usize = 5;
const THERE_AND_BACK: &str = " n10-m10 m10-n10";

/// Each side line leaves the one before it, at its last move.
fn nested_side_lines(count: usize) -> String {
    let line = format!(" ({} n11-m11", THERE_AND_BACK.repeat(MOVES_IN_A_LINE / 2));
    format!("start:1\nn11-m11{}{}", line.repeat(count), ")".repeat(count))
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
    for (form, write) in [("RON", ron), ("link", Record::to_link_fragment), ("move text", Record::to_move_text)] {
        let time = round_trip(&large, write)?;
        let ratio = time.div_duration_f64(round_trip(&small, write)?);
        println!("{count} {name} as {form}: {time:.1?}, {ratio:.1} times a tenth as many");
    }
    Ok(())
}

/// The app saves a study after every edit, so this is what an edit costs at most.
fn time_saving() -> Result<(), Box<dyn Error>> {
    let (mut record, mut rng) = (Record::read(b"start")?, Xoshiro256PlusPlus::seed_from_u64(1));
    let mut from = NodeId::ROOT;
    while record.tree().move_count() < STUDIED_MOVES {
        let moves = Vec::from_iter(record.tree().position(from).moves().choose(&mut rng).copied());
        from = record.edit(Edit::Line { from, moves }, Timestamp::now())?;
        if rng.random_ratio(1, 5) || record.tree().is_over(from) {
            record.edit(Edit::Text(from, "A remark".into()), Timestamp::now())?;
            from = record.tree().nodes().filter(|&id| !record.tree().is_over(id)).choose(&mut rng).unwrap_or(from);
        }
    }
    let time_once = |_| {
        let began = Instant::now();
        let bytes = black_box(record.to_ron()).len();
        (began.elapsed(), bytes)
    };
    let (time, bytes) = (0..RUNS).map(time_once).min().unwrap_or_default();
    println!("a study of {STUDIED_MOVES} moves, a fifth of them with a note, is saved in {time:.1?} as {bytes} bytes");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    time_saving()?;
    compare("nested side lines", SIDE_LINES, nested_side_lines)?;
    Ok(compare("comments", COMMENTS, comments)?)
}
