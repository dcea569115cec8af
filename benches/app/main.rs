//! How smooth the app is: `cargo bench --bench app`. The harness draws nothing, so times are the processor's part.

mod analysis;
#[path = "../../tests/app/driver/mod.rs"]
#[allow(dead_code)]
mod driver;

use std::time::{Duration, Instant};

use driver::{DESKTOP, Driver, WIDE, World};
use jiff::Timestamp;
use pegstar::core::ai::Level;
use pegstar::core::record::{Edit, Mover, Record};
use pegstar::store::{GameId, Origin, Skin};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// Of the names given on the command line, or else all, each part is run.
const PARTS: [(&str, fn()); 7] = [
    ("games", many_games),
    ("six", six_players),
    ("review", review),
    ("record", long_record),
    ("tree", large_tree),
    ("library", large_library),
    ("engine", analysis::live_engine),
];

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// The mean and the slowest of 300 frames, each built and cut into triangles, with the wheel turning or not.
fn frames(app: &mut Driver, wheel: f32) -> String {
    let frame = |_| {
        app.turn_wheel(-wheel);
        let building = timed(|| app.harness.step());
        let shapes = app.harness.output().shapes.clone();
        building + timed(|| drop(app.harness.ctx.tessellate(shapes, 1.0)))
    };
    let times: Vec<_> = (0..300).map(frame).collect();
    format!("{:.2?} a frame, {:.2?} at worst", times.iter().sum::<Duration>() / 300, times.iter().max().unwrap())
}

fn resident_megabytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim().trim_end_matches(" kB").parse::<f64>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}

fn many_games() {
    let world = World::new();
    let mut app = world.start(WIDE);
    app.settings().custom.players[0].mover = Mover::Computer(Level::Hard);
    for game in 1..=200 {
        ["Custom game", "PLAY"].into_iter().for_each(|name| app.press(name));
        app.wait_for("Review");
        app.press("Play");
        // The harness's own log would count as growth.
        drop((world.sounds.take(), world.spoken.take()));
        if game % 50 == 0 {
            println!("memory after {game} games: {}", resident_megabytes());
        }
    }
}

fn six_players() {
    let mut app = World::new().start(WIDE);
    app.settings().master_ms = 60_000;
    ["Master", "5 computers", "PLAY"].into_iter().for_each(|name| app.press(name));
    app.drag("o11", "m11");
    for skin in [Skin::Wood, Skin::Card] {
        app.settings().skin = skin;
        app.wait_for("is thinking");
        println!("six players while Master thinks, {skin:?}: {}", frames(&mut app, 0.0));
    }
}

fn review() {
    let mut app = World::new().start(WIDE);
    let began = Instant::now();
    app.paste(include_str!("../hundred-moves.txt"));
    run_until(&mut app, |app| app.viewer().reviewer.review.positions.len() > 100);
    let rough = began.elapsed();
    run_until(&mut app, |app| app.viewer().reviewer.progress().is_none());
    println!("review of 100 moves: the whole graph after {rough:.2?}, complete after {:.2?}", began.elapsed());
}

/// Frames at a screen's rate, or the harness would take a core from the engine.
fn run_until(app: &mut Driver, mut is_done: impl FnMut(&mut Driver) -> bool) {
    while !is_done(app) {
        std::thread::sleep(Duration::from_millis(16));
        app.harness.step();
    }
}

/// A game of 100 moves, with side lines of up to ten moves that leave it and each other. Every fifth has a note.
fn large_tree() {
    let mut record = Record::read(include_bytes!("../hundred-moves.txt")).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for line in 0.. {
        let nodes: Vec<_> = record.tree().nodes().collect();
        if nodes.len() > 5000 {
            break;
        }
        let mut node = *nodes.choose(&mut random).unwrap();
        for _ in 0..10 {
            let moves = Vec::from_iter(record.tree().position(node).moves().choose(&mut random).copied());
            node = record.edit(Edit::Line { from: node, moves }, Timestamp::UNIX_EPOCH).unwrap_or(node);
        }
        if line % 5 == 0 {
            record.edit(Edit::Text(node, "A note of a few words.".into()), Timestamp::UNIX_EPOCH).unwrap();
        }
    }
    let mut app = World::new().start(DESKTOP);
    let opening = timed(|| app.paste(&record.to_ron()));
    app.press("Go to the start");
    app.harness.hover_at(egui::pos2(150.0, DESKTOP.y / 2.0));
    let scrolling = frames(&mut app, 60.0);
    app.harness.hover_at(app.hole("i9"));
    println!(
        "a tree of 5,000 moves: opens in {opening:.2?}, scrolls at {scrolling}, steps at {}",
        frames(&mut app, 15.0)
    );
}

fn long_record() {
    let (mut app, moves) = (World::new().start(WIDE), "n10-m10 m10-n10\n".repeat(2500));
    let ron = Record::read(moves.as_bytes()).unwrap().to_ron();
    let opening = timed(|| app.paste(&ron));
    app.press("Moves");
    app.harness.hover_at(app.find("4999. ").rect().center());
    println!(
        "a record of {} moves: opens in {opening:.2?}, scrolls at {}",
        app.viewed().game.routes().len(),
        frames(&mut app, 300.0)
    );
}

fn large_library() {
    let world = World::new();
    let mut record = Record::read(include_bytes!("../../assets/games/master-v-master.ron")).unwrap();
    record.players[0].mover = Mover::Person;
    let mut app = world.start(WIDE);
    let services = &mut app.app().services;
    for _ in 0..2000 {
        let game = services.person.store.games.add(GameId::new(Origin::Counted, services.device.now()), record.clone());
        services.person.store.results.count(&game.id, &record, Timestamp::UNIX_EPOCH);
    }
    drop(app);
    for index in ["rebuilt", "kept"] {
        let began = Instant::now();
        let mut app = world.start(WIDE);
        app.press("Replay");
        let opening = began.elapsed();
        let progress = timed(|| ["Learn", "Progress"].into_iter().for_each(|name| app.press(name)));
        println!("2,000 games: Progress opens in {progress:.2?}");
        app.press("Replay");
        app.harness.hover_at((WIDE / 2.0).to_pos2());
        println!(
            "2,000 games, index {index}: from start to library in {opening:.2?}, scrolls at {}",
            frames(&mut app, 300.0)
        );
    }
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    PARTS
        .iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|word| word == name))
        .for_each(|(_, run)| run());
}
