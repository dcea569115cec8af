//! How Learn looks. `pictures.rs` says how to accept a change.

use egui::vec2;
use pegstar::store::Appearance;
use pegstar::text::Language;

use crate::driver::{DESKTOP, PHONE};
use crate::learn::Calendar;
use crate::learn_puzzles::road_puzzle;
use crate::screens::Camera;

fn photograph(mut camera: Camera) {
    Calendar::install(&mut camera.app);
    camera.app.open_puzzle(road_puzzle());
    camera.app.make(road_puzzle().natural[0]);
    camera.app.wait_for(&pegstar::text::translate("retry-bad", None));
    camera.snap("puzzle-wrong");
    camera.press("try-again");
    camera.app.solve_puzzle();
    camera.snap("puzzle-solved");
    camera.press("back-to-learn");
    camera.snap("puzzles");
    camera.press("course");
    camera.snap("course");
    camera.press("course-roads");
    camera.snap("lesson");
}

#[test]
fn learn_on_a_desktop() {
    photograph(Camera::new("wide", DESKTOP, Appearance::Light));
}

#[test]
fn learn_on_a_phone() {
    let mut camera = Camera::new("phone", vec2(375.0, 667.0), Appearance::Dark);
    camera.restore();
    photograph(camera);
}

#[test]
fn learn_on_a_small_phone_in_large_french() {
    let mut camera = Camera::new("french", PHONE, Appearance::Light);
    camera.app.settings().language = Some(Language::French);
    camera.app.settings().text_percent = 130;
    camera.app.settle();
    photograph(camera);
}
