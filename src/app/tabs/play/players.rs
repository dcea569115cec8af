//! Each player, with their pegs home.

use egui::{Rect, Sense, Ui, vec2};

use super::Session;
use super::friends::notes;
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP, Palette, RADIUS, peg_colour};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::controls;
use crate::app::widgets::stage::region;
use crate::core::record::Player;
use crate::text::{tr, words};

pub fn list_ui(ui: &mut Ui, session: &Session, services: &Services) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for player in &session.record().players {
            player_ui(ui, session, player, services);
        }
    });
}

fn player_ui(ui: &mut Ui, session: &Session, player: &Player, services: &Services) {
    let (palette, position, seat) = (Palette::of(ui), session.position(), player.seat);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 3.6 * controls::body_font(ui).size), Sense::hover());
    let (home, pegs) = (position.home(seat).len(), position.pegs(seat).len());
    let alone = session.you() == Some(seat) && player.name.is_empty();
    let name = if alone { tr!("you") } else { words::name(player) };
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Label,
            true,
            tr!("player-home", name = name.as_str(), home = home, pegs = pegs),
        )
    });
    let outline = if session.player_to_move() == Some(player) {
        egui::Stroke::new(1.5, palette.ink(player.colour))
    } else {
        egui::Stroke::NONE
    };
    ui.painter().rect(rect, 12, palette.card, outline, egui::StrokeKind::Inside);
    paint_peg(ui.painter(), rect.left_center() + vec2(28.0, 0.0), 15.0, player.colour, services.person.settings.skin);
    let spacing = if pegs > 10 { 8.0 } else { 11.0 };
    let mut pips_end = rect.right_center() - vec2(18.0, 0.0);
    if let Some(clock) = notes::clock(session, seat, services) {
        let place = Rect::from_min_max(rect.center_top(), pips_end + vec2(4.0, 0.1 * rect.height()));
        let corner = egui::Layout::bottom_up(egui::Align::Max);
        let mut clock_ui = ui.new_child(egui::UiBuilder::new().id_salt(("clock", seat)).max_rect(place).layout(corner));
        clock_ui.label(controls::bold(clock).size(1.2 * controls::body_font(ui).size));
        pips_end.y += 0.25 * rect.height();
    }
    for pip in 0..pegs {
        let centre = pips_end - vec2(spacing * (pegs - 1 - pip) as f32, 0.0);
        ui.painter().circle_filled(
            centre,
            0.38 * spacing,
            if pip < home { peg_colour(player.colour) } else { palette.control },
        );
    }
    let mut facts = vec![if !player.is_person() {
        words::kind(player.mover)
    } else {
        tr!("playing-colour", colour = words::colour(player.colour))
    }];
    facts.extend(notes::presence(session, seat, &services.person));
    facts.extend(session.record().quitters().contains(&seat).then(|| tr!("has-resigned")));
    facts.extend(position.podium().position(|side| side.contains(seat)).map(|place| tr!("place", place = place + 1)));
    if session.has_partner(seat) {
        facts.push(tr!("partner", name = words::names(&session.record().players, seat.opposite().into())));
    }
    let words = Rect::from_x_y_ranges(
        rect.left() + 54.0..=rect.right() - 24.0 - spacing * pegs as f32,
        rect.shrink(0.12 * rect.height()).y_range(),
    );
    region(ui, &format!("player {seat}"), words, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(controls::bold(name.clone())).truncate());
        ui.add(egui::Label::new(egui::RichText::new(facts.join(" · ")).small().weak()).truncate());
    });
}

/// Every player's pegs home, or their clock, in one row for small screens.
pub fn strip_ui(ui: &mut Ui, session: &Session, services: &Services) {
    let (palette, players) = (Palette::of(ui), &session.record().players);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL - GAP), Sense::hover());
    let clocks: Vec<_> = players.iter().map(|player| notes::clock(session, player.seat, services)).collect();
    let widest = if clocks.iter().any(Option::is_some) { 88.0 } else { 72.0 };
    let width = (rect.width() / players.len() as f32).min(widest);
    for ((player, clock), index) in players.iter().zip(clocks).zip(0..) {
        let centre = rect.center() + vec2(width * (index as f32 - (players.len() - 1) as f32 / 2.0), 0.0);
        if session.player_to_move() == Some(player) {
            ui.painter().rect_filled(
                Rect::from_center_size(centre, vec2(width - 2.0, rect.height())),
                RADIUS,
                palette.card,
            );
        }
        if let Some(clock) = clock {
            let place = Rect::from_center_size(centre, vec2(width - 6.0, rect.height()));
            let radius = 0.1 * width;
            paint_peg(
                ui.painter(),
                place.left_center() + vec2(radius + 3.0, 0.0),
                radius,
                player.colour,
                services.person.settings.skin,
            );
            let figures = place.with_min_x(place.left() + 2.0 * radius + 4.0);
            controls::fitted_text(ui, figures, &clock, controls::body_font(ui), palette.text);
            continue;
        }
        paint_peg(ui.painter(), centre - vec2(11.0, 0.0), 10.0, player.colour, services.person.settings.skin);
        ui.painter().text(
            centre + vec2(4.0, 0.0),
            egui::Align2::LEFT_CENTER,
            session.position().home(player.seat).len(),
            controls::body_font(ui),
            palette.text,
        );
    }
}
