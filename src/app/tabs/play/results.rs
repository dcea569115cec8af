//! The results, beside the final position.

use egui::{RichText, Ui};

use super::Session;
use super::friends;
use super::new_game::Choice;
use super::score::{leading_rival, pegs_home};
use crate::app::services::{Person, Request, Reviewer, Services};
use crate::app::theme::{GAP, Palette};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::captions::lineup_name;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::graph::Graph;
use crate::core::record::Record;
use crate::core::rules::{Outcome, Seat};
use crate::platform::Sound;
use crate::puzzles::best_known_crossing;
use crate::store::{Lineup, Origin, RatingStep, Statistics, Store};
use crate::text::{online, tr, words};

/// What is worked out once, when a game has ended.
pub struct Ending {
    pub reviewer: Reviewer,
    /// When the celebration began, if a person has won.
    pub won_at: Option<f64>,
    rating: Option<RatingStep>,
    statistics: Statistics,
}

impl Ending {
    pub fn begin(session: &Session, services: &mut Services) -> Self {
        let (game, record) = (&session.game, session.record());
        let people = session.own_seats();
        let won = record.winners().iter().any(|seat| people.contains(seat));
        services.device.sound(if won || people.is_empty() { Sound::Win } else { Sound::Loss });
        if session.company.is_some() {
            // Such a game may end with no move, or while the status says that one is being sent.
            services.device.announce(words::verdict(record, session.you()));
        }
        services.device.ctx.request_repaint();
        let reviewer = Reviewer::new(record, &mut services.person.store);
        let results = &services.person.store.results;
        let counted_at = results.counted_at(&game.id, record).filter(|_| game.is_rated());
        Self {
            reviewer,
            won_at: won.then(|| services.device.time()),
            rating: results.progress().rating_history().into_iter().rfind(|step| Some(step.ended) == counted_at),
            statistics: services.person.store.results.progress().statistics(&Lineup::of(record)),
        }
    }
}

/// The verdict with its margin in moves or, for a lone person who did not win among many, their place.
fn headline(session: &Session, ending: &Ending) -> String {
    let record = session.record();
    let verdict = words::verdict(record, session.you());
    let standings = record.standings();
    let place = session.you().and_then(|you| standings.iter().position(|side| side.contains(you)));
    let finished_first = record.winners() == record.game.position().winners();
    match (place, ending.reviewer.review.margin) {
        (Some(place @ 1..), _) if standings.len() > 2 && !record.winners().is_empty() => {
            tr!("results-place", place = place + 1, count = standings.len())
        }
        (_, Some(moves @ 1..)) if finished_first => {
            tr!("story-by", won = verdict.trim_end_matches(['!', '\u{a0}']), moves = moves)
        }
        _ => verdict,
    }
}

/// Why the game ended, unless it was simply that somebody got every peg home.
fn explanations(session: &Session) -> Vec<String> {
    let record = session.record();
    let names = |side| words::names(&record.players, side);
    let departure = |seat| online::departure(seat, record, session.you());
    let mut sentences: Vec<_> = record.quitters().into_iter().map(departure).collect();
    // One person may have had two seats.
    sentences.dedup();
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

pub fn ui(ui: &mut Ui, session: &mut Session, compact: bool, services: &mut Services) {
    let Some(ending) = &session.ending else { return };
    let record = session.record();
    ui.spacing_mut().item_spacing.y = if compact { GAP / 2.0 } else { 1.5 * GAP };
    title_ui(ui, headline(session, ending), ending.rating);
    if let Some(step) = ending.rating.filter(|step| step.change.is_none()) {
        let (left, rating) = (step.rating.games_to_settle(), format!("{:.0}", step.rating.value()));
        controls::paragraph(
            ui,
            if left > 0 { tr!("rating-placing", left = left) } else { tr!("rating-first", rating = rating) },
        );
    }
    for sentence in explanations(session) {
        controls::note(ui, sentence);
    }
    if let Some((you, rival)) = session.you().and_then(|you| Some((you, leading_rival(record, you)?))) {
        controls::note(ui, score(record, you, rival));
    }
    if session.company.is_some() {
        friends::buttons::results_ui(ui, session, services);
    }
    let Some(ending) = &session.ending else { return };
    let record = session.record();
    let seat = session.own_seats().first().unwrap_or(session.bottom);
    let ply = session.looking_at.unwrap_or(usize::MAX);
    let graph =
        Graph { game: &record.game, colours: record.colours(), review: &ending.reviewer.review, seat, ply, fork: None };
    let picked = graph.ui(ui, if compact { 36.0 } else { 110.0 });
    if session.game.id.counts() && (!record.people().is_empty() || session.you().is_some()) {
        statistics_ui(ui, session, ending, &services.person.store);
    } else if !session.game.id.counts() && session.company.is_none() {
        controls::note(ui, tr!("not-counted"));
    }
    if session.you().is_none() || record.players.len() > 2 {
        standings_ui(ui, record, &services.person);
    }
    if let Some(best) = best_known_crossing(record.game.start())
        && controls::button(ui, &tr!("watch-best"))
    {
        services.requests.push(Request::Analyse(Box::new(best), Origin::Crossing));
    }
    if let Some(ply) = picked {
        session.look_at(ply);
    }
}

fn title_ui(ui: &mut Ui, headline: String, rating: Option<RatingStep>) {
    let size = controls::body_font(ui).size;
    let headline = |ui: &mut Ui| ui.add(egui::Label::new(controls::bold(headline).size(1.3 * size)).wrap());
    let rating = |ui: &mut Ui| {
        let Some((step, change)) = rating.and_then(|step| Some((step, step.change?))) else { return };
        let ink = if change > 0.0 { Palette::of(ui).good } else { Palette::of(ui).dim };
        let change = format!("{change:+.0}").replace('-', "−");
        let value = format!("{:.0}", step.rating.value());
        let label = tr!("rating-change", rating = value.as_str(), change = change.as_str());
        ui.label(RichText::new(change).small().color(ink));
        ui.label(controls::bold(value)).widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &label));
    };
    egui::Sides::new().shrink_left().spacing(GAP / 2.0).show(ui, headline, rating);
}

/// "Pegs home: 10 to 9. You made 40 moves against one opponent."
fn score(record: &Record, you: Seat, rival: Seat) -> String {
    let position = record.game.position();
    let key = if position.rules().pairs { "results-team-pegs" } else { "results-pegs" };
    let opponents = (position.seats() - position.rules().side(you)).len();
    let pegs = tr!(key, home = pegs_home(record, you), best = pegs_home(record, rival));
    format!("{pegs} {}", tr!("results-moves", moves = record.game.moves_by(you), opponents = opponents))
}

fn tiles_ui(ui: &mut Ui, tiles: &[(Option<String>, String)]) {
    let palette = Palette::of(ui);
    let size = controls::body_font(ui).size;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(2.0, 0.0);
        ui.columns(tiles.len(), |columns| {
            for (ui, (figure, caption)) in columns.iter_mut().zip(tiles) {
                controls::headline(ui, &[(figure.clone().unwrap_or("–".into()), palette.text, true)], 1.15);
                controls::one_line(ui, caption.clone(), egui::FontId::proportional(0.82 * size), palette.dim);
            }
        });
    });
}

fn statistics_ui(ui: &mut Ui, session: &Session, ending: &Ending, store: &Store) {
    let record = session.record();
    let lineup = Lineup::of(record);
    let count = |count: usize| Some(count.to_string());
    let Statistics { played, won, streak, fewest_moves } = ending.statistics;
    let mut tiles = vec![(count(played), tr!("statistics-played"))];
    if record.players.len() == 1 {
        tiles
            .push((store.results.progress().best_solitaire(lineup.rules).and_then(count), tr!("statistics-your-best")));
        let known = best_known_crossing(record.game.start());
        tiles.extend(known.map(|best| (count(best.game.routes().len()), tr!("statistics-best-known"))));
    } else {
        if lineup.people == 1 {
            tiles.extend([(count(won), tr!("statistics-won")), (count(streak), tr!("statistics-streak"))]);
        }
        tiles.push((fewest_moves.and_then(count), tr!("statistics-fewest")));
    }
    if let Some(you) = session.you().filter(|_| record.players.len() > 1) {
        let accuracy = ending.reviewer.accuracy(record, you);
        tiles.push((accuracy.map(|accuracy| tr!("percent", percent = accuracy.round())), tr!("statistics-accuracy")));
    }
    tiles_ui(ui, &tiles);
    controls::note(ui, format!("{} · {}", tr!("statistics"), lineup_name(&lineup)));
    for seats in record.persons().into_iter().filter(|_| lineup.people > 1) {
        let Some(person) = seats.first().and_then(|seat| record.player(seat)) else { continue };
        let wins = store.results.progress().wins_of(person, &lineup);
        ui.label(tr!("statistics-wins", wins = wins, name = words::names(&record.players, seats)));
    }
}

fn standings_ui(ui: &mut Ui, record: &Record, person: &Person) {
    for (side, place) in record.standings().into_iter().zip(1..) {
        ui.horizontal(|ui| {
            ui.label(controls::bold(format!("{place}.")));
            for player in record.players.iter().filter(|player| side.contains(player.seat)) {
                let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(22.0), egui::Sense::hover());
                paint_peg(ui.painter(), rect.center(), 11.0, player.colour, person.settings.skin);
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

pub fn buttons_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) -> Option<Choice> {
    let origin = session.game.id.origin;
    let mut choice = None;
    ui.columns_const(|[first, second]| {
        if session.company.is_some() {
            choice = friends::buttons::after_ui(first, session, services);
        } else if origin == Origin::Rated {
            choice = controls::button(first, &tr!("ranked-again")).then_some(Choice::Rated);
        } else if controls::button(first, &tr!("rematch")) {
            let record = session.record().same_players_at(*session.record().game.start());
            choice = Some(Choice::Start(
                Box::new(record),
                if origin == Origin::Counted { origin } else { Origin::Practice },
            ));
        }
        let tone = if friends::buttons::is_asked(session, &services.person) { Tone::Plain } else { Tone::Primary };
        if controls::sized_button(second, second.available_width(), &tr!("review"), tone).clicked() {
            services.requests.push(Request::Review(session.game.id.clone()));
        }
    });
    choice
}
