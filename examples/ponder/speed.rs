//! How soon the engine answers and stops, and how much memory it holds.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pegstar::core::ai::{Ponderer, threats};
use pegstar::core::rules::Position;

use crate::{mean, query, sample};

const POSITIONS: usize = 10;
const BEFORE_STOP: Duration = Duration::from_millis(300);
/// How often the memory is read.
const READINGS: u32 = 6;

#[derive(clap::Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    /// How long to ponder one position while the memory is watched
    #[arg(long, default_value_t = 600)]
    seconds: u64,
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn time_to_stop(ponderer: &mut Ponderer, position: &Position) -> Duration {
    let stopped = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let thinker =
            scope.spawn(|| ponderer.analyse(position, &query(u64::MAX), &|| stopped.load(Relaxed), &mut |_| {}));
        std::thread::sleep(BEFORE_STOP);
        stopped.store(true, Relaxed);
        timed(|| thinker.join())
    })
}

fn print_times(name: &str, times: &[Duration]) {
    let milliseconds = || times.iter().map(|time| 1000.0 * time.as_secs_f32());
    println!("{name}: {:.1} ms on average, {:.1} at most", mean(milliseconds()), milliseconds().fold(0.0, f32::max));
}

/// As Linux tells it.
fn resident_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmRSS:")?.trim().to_owned()))
}

pub fn run(arguments: &Arguments) {
    let positions: Vec<_> = (0..POSITIONS).map(|number| sample(&arguments.table, number, POSITIONS, 1)).collect();
    let (mut ponderer, endless) = (Ponderer::default(), query(u64::MAX));
    let [mut first_answers, mut stops, mut all_threats, mut slices]: [Vec<Duration>; 4] = Default::default();
    for position in &positions {
        first_answers.push(timed(|| ponderer.think(position, &endless, &|| false)));
        stops.push(time_to_stop(&mut ponderer, position));
        all_threats.push(timed(|| threats(position, &|| false)));
    }
    print_times("first answer", &first_answers);
    print_times("stop", &stops);
    print_times("threats", &all_threats);

    let (began, position) = (Instant::now(), &positions[POSITIONS / 3]);
    for reading in 1..=READINGS {
        let until = Duration::from_secs(arguments.seconds) * reading / READINGS;
        let mut slice_began = Instant::now();
        let analysis = ponderer.analyse(position, &endless, &|| began.elapsed() >= until, &mut |_| {
            slices.push(std::mem::replace(&mut slice_began, Instant::now()).elapsed());
        });
        let memory = resident_memory().unwrap_or_else(|| "unknown memory".into());
        println!("after {until:.0?}: depth {}, {} nodes, {memory}", analysis.depth, analysis.nodes);
    }
    print_times("slice", &slices);
}
