//! The real program in a real window. These need an X display and xdotool: `.ci/run` gives them both.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use egui::Pos2;
use pegstar::core::record::Record;

use crate::driver::World;

/// The size that the window opens at.
const WINDOW: egui::Vec2 = egui::vec2(1240.0, 800.0);

struct Window {
    program: Child,
    id: String,
}

fn xdotool(arguments: &str) -> String {
    let output = Command::new("xdotool").args(arguments.split(' ')).output().expect("xdotool is installed");
    String::from_utf8_lossy(&output.stdout).trim().into()
}

impl Window {
    fn open(world: &World) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegstar"));
        command
            .current_dir(world.path(""))
            .env("PEGSTAR_DATA_DIR", world.path("data"))
            .env("LANGUAGE", "en")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        let program = command.spawn().unwrap();
        let id = xdotool(&format!("search --sync --onlyvisible --all --pid {} --name Pegstar", program.id()));
        Self { program, id }
    }

    /// Clicks the places in turn, and again until the saved game has so many moves.
    fn click_until(&self, places: &[Pos2], world: &World, moves: usize) {
        let began = Instant::now();
        while saved_moves(world) < Some(moves) {
            assert!(began.elapsed() < Duration::from_secs(120), "the game has {:?} moves", saved_moves(world));
            for place in places {
                xdotool(&format!(
                    "mousemove --window {} {:.0} {:.0} sleep 0.5 click 1 sleep 0.5",
                    self.id, place.x, place.y
                ));
            }
            std::thread::sleep(Duration::from_secs(1));
        }
    }
}

/// Kills it, with no chance to save.
impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

fn saved_moves(world: &World) -> Option<usize> {
    let mut files = std::fs::read_dir(world.path("data/games")).ok()?.flatten();
    let game = files.find(|file| file.file_name().to_string_lossy().starts_with("game-"))?;
    Some(Record::read(&std::fs::read(game.path()).ok()?).unwrap().game.routes().len())
}

/// A machine for tests has no sound device, so this also shows that play goes on without one.
#[test]
#[ignore = "needs a display"]
fn killed_in_mid_game_the_app_resumes_with_continue() {
    // A rehearsal with no window finds where the controls are.
    let rehearsal = World::new();
    let mut app = rehearsal.start(WINDOW);
    let play = app.find("PLAY").rect().center();
    app.press("PLAY");
    let [first, second] = [["o11", "m11"], ["n13", "m13"]].map(|holes| holes.map(|hole| app.hole(hole)));
    app.take_turn();
    drop(app);
    let resume = rehearsal.start(WINDOW).find("CONTINUE").rect().center();

    let world = World::new();
    let window = Window::open(&world);
    window.click_until(&[play], &world, 0);
    window.click_until(&first, &world, 2);
    drop(window);
    Window::open(&world).click_until(&[resume, second[0], second[1]], &world, 4);
    assert_eq!(saved_moves(&world), Some(4));
}
