//! The results screen.

use egui::Ui;

use super::score::{leading_rival, pegs_home};
use super::session::{Results, Session};
use crate::app::services::{Request, Services};
use crate::app::theme::{Palette, RADIUS};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::controls;
use crate::app::widgets::dialog;
use crate::core::record::Record;
use crate::core::rules::{Outcome, SeatSet};
use crate::crossings::best_known_crossing;
use crate::store::Table;
use crate::text::tr;
use crate::text::words;

/// Why the game ended, unless it was simply that somebody got every peg home.
fn explanations(record: &Record) -> Vec<String> {
    let names = |side| words::names(&record.players, side);
    let mut sentences: Vec<_> =
        record.quitters().into_iter().map(|seat| tr!("ended-resigned", name = names(seat.into()))).collect();
    match record.game.outcome() {
        Some(Outcome::Finished(side)) if side.iter().all(|seat| !record.winners().contains(seat)) => {
            sentences.push(tr!("ended-stand-in", name = names(side)));
        }
        Some(Outcome::Finished(side)) if side.iter().any(|seat| !record.game.position().all_home(seat)) => {
            sentences.push(tr!("ended-no-blocking", name = names(side)));
        }
        Some(Outcome::Stalled(side)) => sentences.push(tr!("ended-stalled", name = names(side))),
        Some(Outcome::Draw) if record.players.len() > 1 => sentences.push(tr!("ended-draw")),
        _ => {}
    }
    sentences
}

fn tiles_ui(ui: &mut Ui, tiles: &[(String, String)]) {
    let palette = Palette::of(ui);
    egui::Frame::new().fill(palette.well).corner_radius(RADIUS).inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
        ui.columns(tiles.len(), |columns| {
            for (ui, (figure, caption)) in columns.iter_mut().zip(tiles) {
                controls::headline(ui, &[(figure.clone(), palette.text, true)], 1.5);
                controls::headline(ui, &[(caption.clone(), palette.dim, false)], 0.85);
            }
        });
    });
}

fn standings_ui(ui: &mut Ui, record: &Record, services: &Services) {
    for (side, place) in record.standings().into_iter().zip(1..) {
        ui.horizontal(|ui| {
            ui.label(controls::bold(format!("{place}.")));
            for player in record.players.iter().filter(|player| side.contains(player.seat)) {
                let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(22.0), egui::Sense::hover());
                paint_peg(ui.painter(), rect.center(), 11.0, player.colour, services.settings.skin);
            }
            let (home, moves) = side.first().map_or((0, 0), |seat| {
                (side.iter().map(|seat| record.game.position().home(seat).len()).sum(), record.game.moves_by(seat))
            });
            ui.add(
                egui::Label::new(tr!(
                    "standing",
                    name = words::names(&record.players, side),
                    home = home,
                    moves = moves
                ))
                .wrap(),
            );
        });
    }
}

fn statistics_ui(ui: &mut Ui, record: &Record, services: &Services) {
    let table = Table::of(record);
    let statistics = services.store.statistics(&table);
    let mut levels = table.opponents();
    levels.dedup();
    let opponents = (!levels.is_empty()).then(|| {
        tr!(
            "statistics-opponents",
            count = table.opponents().len(),
            levels = levels.into_iter().map(words::level).collect::<Vec<_>>().join(", ")
        )
    });
    let partner = table.partner.map(|level| tr!("statistics-partner", level = words::level(level)));
    let assisted = table.assisted.then(|| tr!("statistics-assisted"));
    let facts = [tr!("statistics")]
        .into_iter()
        .chain(opponents)
        .chain(partner)
        .chain(words::options(table.rules))
        .chain(assisted);
    controls::note(ui, facts.collect::<Vec<_>>().join(" · "));
    let played = (statistics.played.to_string(), tr!("statistics-played"));
    let fewest = (statistics.fewest_moves.map_or("–".into(), |moves| moves.to_string()), tr!("statistics-fewest"));
    if record.players.len() == 1 {
        let known = best_known_crossing(record.game.start())
            .map(|best| (best.game.routes().len().to_string(), tr!("statistics-best-known")));
        let own = services.store.best_solitaire(table.rules).map_or("–".into(), |moves| moves.to_string());
        tiles_ui(ui, &Vec::from_iter([played, (own, tr!("statistics-your-best"))].into_iter().chain(known)));
    } else if table.people == 1 {
        tiles_ui(
            ui,
            &[
                played,
                (statistics.won.to_string(), tr!("statistics-won")),
                (statistics.streak.to_string(), tr!("statistics-streak")),
                fewest,
            ],
        );
    } else {
        tiles_ui(ui, &[played, fewest]);
        for person in record.players.iter().filter(|player| player.computer.is_none()) {
            ui.label(tr!("statistics-wins", wins = services.store.wins_of(person, &table), name = words::name(person)));
        }
    }
}

pub fn dialog_ui(ctx: &egui::Context, session: &mut Session, services: &mut Services) {
    if session.results != Results::Open {
        return;
    }
    let (record, mut request) = (session.record(), None);
    let dismissed = dialog::show(ctx, &words::verdict(record, session.you()), 400.0, |ui| {
        for sentence in explanations(record) {
            ui.label(sentence);
        }
        let person = words::lone_person(&record.players);
        if let Some((seat, rival)) = person.and_then(|seat| Some((seat, leading_rival(record, seat)?))) {
            let opponents: SeatSet = record.game.position().seats() - record.game.position().rules().side(seat);
            let (yours, theirs) = if record.game.position().rules().pairs {
                (tr!("results-your-team"), tr!("results-their-team", count = opponents.len() / 2))
            } else {
                (tr!("results-yours"), tr!("results-theirs", count = opponents.len()))
            };
            tiles_ui(
                ui,
                &[(pegs_home(record, seat).to_string(), yours), (pegs_home(record, rival).to_string(), theirs)],
            );
            ui.label(tr!("results-moves", moves = record.game.moves_by(seat), opponents = opponents.len()));
        }
        if person.is_none() || record.game.start().rules().places {
            standings_ui(ui, record, services);
        }
        if !session.game.id.counts() {
            controls::note(ui, tr!("not-counted"));
        } else if !session.record().people().is_empty() {
            statistics_ui(ui, record, services);
        }
        if let Some(best) = best_known_crossing(record.game.start())
            && controls::button(ui, &tr!("watch-best"))
        {
            request = Some(Request::WatchCrossing(Box::new(best)));
        }
        ui.columns_const(|[first, second]| {
            if controls::button(first, &tr!("review")) {
                request = Some(Request::Review(session.game.id.clone()));
            }
            if controls::primary(second, &tr!("new-game")) {
                request = Some(Request::NewGame);
            }
        });
    });
    if dismissed || request.is_some() {
        session.results = Results::Closed;
    }
    services.requests.extend(request);
}
