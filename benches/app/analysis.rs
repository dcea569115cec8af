//! How quickly live analysis begins and ends, and what it does to the memory.

use std::time::{Duration, Instant};

use egui::Key;
use pegstar::platform::native::Threads;

use crate::driver::{DESKTOP, Driver, World};
use crate::{resident_megabytes, run_until};

const MOVES: u32 = 20;
const MINUTES: u64 = 10;

fn has_scores(app: &mut Driver) -> bool {
    let position = *app.viewer().position();
    app.app().services.person.store.evaluations.analysis(&position).is_some()
}

pub fn live_engine() {
    // The driver's own thinker cuts live analysis short.
    let mut app =
        World::new().start_with(DESKTOP, |platform| platform.thinker = Box::new(Threads::new(Default::default())));
    app.settings().engine.rests = false;
    app.paste(include_str!("../hundred-moves.txt"));
    app.wait_for_review();
    app.press_all(&["Go to the start", "Analysis"]);
    let mut waits = Vec::new();
    for _ in 0..MOVES {
        let began = Instant::now();
        (0..3).for_each(|_| app.key(Key::ArrowRight));
        run_until(&mut app, has_scores);
        waits.push(began.elapsed());
    }
    let (mean, worst) = (waits.iter().sum::<Duration>() / MOVES, waits.iter().max().unwrap());
    println!("first scores after a move: {mean:.2?} on average, {worst:.2?} at worst");
    app.press("Go to the start");
    let began = Instant::now();
    for minute in 1..=MINUTES {
        run_until(&mut app, |_| began.elapsed().as_secs() >= 60 * minute);
        println!("memory after {minute} min of thinking: {}", resident_megabytes());
    }
}
