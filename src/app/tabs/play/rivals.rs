//! The sixteen rivals: the next one on the home screen, and all of them with their stars.

use egui::{Sense, Ui, vec2};

use super::new_game::{Choice, NewGame};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::portrait::{self, Face};
use crate::core::ai::Rank;
use crate::core::record::{Player, Record};
use crate::core::rules::{Position, Rules, Seat};
use crate::store::{MOST_STARS, Origin, Stars};
use crate::text::{tr, words};

const PLAY_WIDTH: f32 = 170.0;

/// The person starts.
pub fn game(rival: Rank, rules: Rules) -> Choice {
    let mut record = Record::from(Position::start(2, rules).expect("two can play by any rules for a rival"));
    record.players[1] = Player::ranked(Seat::TOP, rival);
    Choice::Start(Box::new(record), Origin::Counted)
}

fn play_ui(ui: &mut Ui, rival: Rank, tone: Tone) -> Option<Choice> {
    let label = tr!("play-rival", name = words::rank(rival));
    controls::sized_button(ui, ui.available_width(), &label, tone).clicked().then(|| game(rival, Rules::default()))
}

fn introduction_ui(ui: &mut Ui, rival: Rank, stars: Stars, size: f32) {
    let (number, rating) = (rival.number(), format!("{:.0}", rival.rating()));
    portrait::beside_ui(ui, Face::Rival(rival), size, |ui| {
        let key = if rival == stars.next_rival() { "rival-next" } else { "rival-place" };
        controls::note(ui, tr!(key, number = number, count = Rank::ALL.len(), rating = rating));
        controls::paragraph(ui, controls::bold(words::rank(rival)).size(1.4 * controls::body_font(ui).size));
        controls::note(ui, tr!(format!("rival-{}-line", rival.name())));
    });
}

/// Where there is room for only one.
pub fn next_ui(ui: &mut Ui, stars: Stars, tone: Tone) -> Option<Choice> {
    let rival = stars.next_rival();
    introduction_ui(ui, rival, stars, 72.0);
    ui.columns_const(|[first, second]| {
        let all = controls::button(first, &tr!("all-rivals")).then_some(Choice::Show(NewGame::Rivals(rival, stars)));
        play_ui(second, rival, tone).or(all)
    })
}

/// All of them, under the one that is picked.
pub fn gallery_ui(ui: &mut Ui, stars: Stars, picked: &mut Option<Rank>, tone: Tone) -> Option<Choice> {
    let rival = picked.unwrap_or(stars.next_rival());
    let header = |ui: &mut Ui| {
        let layout = egui::Layout::top_down(egui::Align::Min);
        let width = ui.available_width() - PLAY_WIDTH - GAP;
        ui.allocate_ui_with_layout(vec2(width, CONTROL), layout, |ui| {
            ui.set_width(width);
            introduction_ui(ui, rival, stars, 84.0);
        });
        let column = |ui: &mut Ui| {
            let choice = play_ui(ui, rival, tone);
            controls::note(ui, tr!("star-wanted", number = stars.of(rival) + 1));
            choice
        };
        ui.vertical(column).inner
    };
    let choice = ui.horizontal_top(header).inner;
    *picked = portrait::rivals_ui(ui, rival, Some(stars)).or(*picked);
    choice
}

/// All of them, over what the stars of the one that is picked are for.
pub fn popup_ui(ui: &mut Ui, picked: &mut Rank, stars: Stars) -> Option<Choice> {
    *picked = portrait::rivals_ui(ui, *picked, Some(stars)).unwrap_or(*picked);
    let choice = play_ui(ui, *picked, Tone::Primary);
    ui.spacing_mut().item_spacing.y = 2.0;
    controls::paragraph(ui, tr!(format!("rival-{}-line", picked.name())));
    for number in 1..=MOST_STARS {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(2.0 * GAP, 2.0 * GAP), Sense::hover());
            portrait::paint_star(ui, rect.center(), rect.height(), number <= stars.of(*picked));
            controls::note(ui, tr!("star-for", number = number));
        });
    }
    choice
}
