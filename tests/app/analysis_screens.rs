//! How the analysis board looks.

use egui::{Vec2, vec2};
use pegstar::store::Appearance;
use pegstar::text::{Language, translate};

use crate::driver::{DESKTOP, PHONE};
use crate::screens::Camera;

const STUDY: &str = "# Sunday’s game\nposition start\n1. o11-m11 c7-e7 2. q13-o11-m9 a5-c7-e9 3. n11-l11 c6-e8 \
    4. o12-m12-k10 c5-e5 5. n12-l10-j10 d8-f8 6. m11-k11-i9 d7-f7 7. n13-m13 {This leaves the ladder to Blue.} \
    (7. l11-j9-h9! {Shuts the road.} e8-g8-i10 (7... d5-f5 8. o13-m13) 8. j10-h8) (7. n10-m10 d5-f5) \
    d5-f5 8. n10-m10 e7-g9";

fn analysis_board(screen: &'static str, size: Vec2, appearance: Appearance, language: Language) {
    let mut camera = Camera::new(screen, size, appearance);
    camera.app.settings().language = Some(language);
    camera.app.settings().text_percent = if language == Language::French { 130 } else { 100 };
    camera.app.paste(STUDY);
    camera.app.wait_for_engine();
    let is_wide = size == DESKTOP;
    camera.app.press(if language == Language::French { "Lire les 2" } else { "Read the 2" });
    camera.press("draw");
    camera.app.drag("l11", "h9");
    camera.app.tap("i10");
    camera.snap("drawing");
    camera.press("done");
    if !is_wide {
        camera.press("page-moves");
        camera.snap("moves");
        camera.press("move-options");
        camera.snap("note");
    }
    camera.press("compare-lines");
    camera.snap("compare");
    camera.press("compare-done previous-move page-analysis");
    camera.snap("lines");
    camera.press("all-moves");
    camera.snap("all-moves");
    camera.press("all-moves");
    let played = camera.app.labels().into_iter().rfind(|label| label.contains(": n13-m13, ")).unwrap();
    camera.app.press_all(&[&played, &translate("why-not", None)]);
    camera.snap("why-not");
}

#[test]
fn on_a_desktop() {
    analysis_board("wide", DESKTOP, Appearance::Dark, Language::English);
}

#[test]
fn on_a_phone() {
    analysis_board("phone", vec2(375.0, 667.0), Appearance::Light, Language::English);
}

#[test]
fn on_a_small_phone_in_large_french() {
    analysis_board("french", PHONE, Appearance::Dark, Language::French);
}

#[test]
fn a_race_of_three() {
    let mut camera = Camera::new("wide", DESKTOP, Appearance::Light);
    camera.app.paste(include_str!("../../assets/games/three-players.ron"));
    camera.snap("race");
    camera.app.viewer().line.ply = 37;
    camera.press("previous-move page-analysis threats");
    camera.snap("threats");
}
