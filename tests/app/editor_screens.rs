//! How the Editor looks.

use egui::{Vec2, vec2};
use pegstar::store::Appearance;
use pegstar::text::Language;

use crate::driver::{DESKTOP, PHONE, WIDE};
use crate::screens::Camera;

/// Red against yellow, with a few moves left each.
const ENDING: &str = "position 1/11/1.1/1.1./.....1.1...../......1...../.........../........../........./........../\
    .....4...../.....4.4..../......4....../4..4/44./44/. 1 24\n#: player 4 yellow person";

fn camera(screen: &'static str, size: Vec2, appearance: Appearance) -> Camera {
    let mut camera = Camera::new(screen, size, appearance);
    camera.app.paste(ENDING);
    camera
}

#[test]
fn on_a_desktop() {
    let mut camera = camera("wide", DESKTOP, Appearance::Light);
    camera.app.type_into("Name", "Sunday’s game");
    camera.press("save");
    camera.snap("editor");
}

#[test]
fn on_a_laptop() {
    let mut camera = camera("laptop", WIDE, Appearance::Dark);
    camera.snap("editor");
}

#[test]
fn on_a_phone() {
    let mut camera = camera("phone", vec2(375.0, 667.0), Appearance::Dark);
    camera.snap("editor");
    camera.press("page-analysis");
    camera.snap("editor-analysis");
    camera.press("shortest-finish");
    camera.app.wait_for("Red finishes in");
    camera.press("next-move");
    camera.snap("editor-finish");
}

#[test]
fn on_a_small_phone_in_large_french() {
    let mut camera = camera("french", PHONE, Appearance::Light);
    camera.app.settings().language = Some(Language::French);
    camera.app.settings().text_percent = 130;
    camera.app.settle();
    camera.snap("editor");
    camera.press("players");
    camera.app.press("Jaune");
    camera.snap("editor-players");
    camera.press("close position-options");
    camera.snap("editor-menu");
}
