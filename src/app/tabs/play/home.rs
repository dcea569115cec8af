//! The first screen: the games to continue, and every way to begin one.

use egui::{Ui, vec2};

use super::custom::Draft;
use super::friends::form::FriendsForm;
use super::friends::list;
use super::new_game::{Choice, NewGame};
use super::quick;
use super::rated::Standing;
use crate::app::services::{Request, Services};
use crate::app::theme::GAP;
use crate::app::widgets::board::Scene;
use crate::app::widgets::captions::game_name;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::stage::{is_low, region};
use crate::app::widgets::tile::{Tile, paint_summary};
use crate::core::record::Colour;
use crate::core::rules::{Rules, SeatSet, Setup};
use crate::store::{GameId, Summary};
use crate::text::{tr, words};

/// The rest are folded away.
const MOST_UNFINISHED: usize = 4;
const COLUMN_WIDTH: f32 = 400.0;
const TWO_COLUMNS_FROM: f32 = 600.0;
/// The least room that is worth a picture of the board.
const LEAST_BOARD: f32 = 260.0;

pub fn ui(ui: &mut Ui, standing: &mut Standing, services: &mut Services) -> Option<Choice> {
    let page = ui.available_rect_before_wrap().shrink(GAP);
    let columns = if page.width() >= TWO_COLUMNS_FROM { 2 } else { 1 };
    let width = page.width().min(COLUMN_WIDTH * columns as f32 + if columns == 1 { 2.0 * COLUMN_WIDTH } else { GAP });
    let mut cards = page.shrink2(vec2((page.width() - width) / 2.0, 0.0));
    if page.width() - width > LEAST_BOARD {
        let board = vec2(page.width() - width - 4.0 * GAP, page.height()).min(vec2(560.0, 560.0));
        let margin = vec2((page.width() - width - board.x - 3.0 * GAP) / 2.0, ((page.height() - 560.0) / 2.5).max(0.0));
        let board = egui::Rect::from_min_size(page.min + margin, board);
        let everybody = Setup::start(SeatSet::for_players(6).unwrap_or_default(), Rules::default());
        Scene::new(everybody, Colour::ALL).paint(ui, board, services.device.board_style());
        cards = page
            .with_min_x(board.right() + 3.0 * GAP)
            .with_max_x(board.right() + 3.0 * GAP + width)
            .with_min_y(board.top());
    }
    region(ui, "home", cards, |ui| {
        controls::scrolling(ui, "home", |ui| {
            ui.columns(columns, |uis| {
                let first = first_ui(&mut uis[0], services);
                let second = others_ui(&mut uis[columns - 1], standing, services);
                first.or(second)
            })
        })
    })
}

/// What most people came for: games with friends, CONTINUE or the lesson, and the quick start.
fn first_ui(ui: &mut Ui, services: &mut Services) -> Option<Choice> {
    let with_friends = list::entries(services);
    let is_awaited = with_friends.iter().any(|entry| entry.needs_you);
    let mut choice = list::ui(ui, with_friends);
    let games = quick::unfinished_games(&services.person);
    let can_continue = is_awaited || !games.is_empty();
    if let Some(&(id, game)) = games.first() {
        let tone = if is_awaited { Tone::Card } else { Tone::Primary };
        let about = game_name(id, &game.title, &game.players, game.rules);
        choice = unfinished_ui(ui, id, game, (&tr!("continue-button"), &about), tone).or(choice);
    }
    if !can_continue && !services.person.settings.introduced && !is_low(ui.ctx()) {
        lesson_ui(ui, &tr!("first-time"), &mut services.requests);
    }
    controls::card(ui, |ui| {
        if !is_low(ui.ctx()) {
            controls::heading(ui, tr!("play-computer"));
        }
        let tone = if can_continue { Tone::Plain } else { Tone::Primary };
        choice = quick::ui(ui, &mut services.person.settings, tone).or(choice.take());
    });
    let (games, zone) = (quick::unfinished_games(&services.person), services.device.time_zone());
    let mut others_ui = |ui: &mut Ui, games: &[(&GameId, &Summary)]| {
        for &(id, game) in games {
            let title = tr!("continue-other", name = game_name(id, &game.title, &game.players, game.rules));
            let date = words::date(&game.date, &zone);
            choice =
                ui.push_id(id, |ui| unfinished_ui(ui, id, game, (&title, &date), Tone::Card)).inner.or(choice.take());
        }
    };
    let (shown, folded) = games.split_at(games.len().min(MOST_UNFINISHED));
    others_ui(ui, shown.get(1..).unwrap_or_default());
    if !folded.is_empty() {
        controls::disclosure(ui, &tr!("more-unfinished", count = folded.len()), |ui| others_ui(ui, folded));
    }
    choice
}

fn unfinished_ui(ui: &mut Ui, id: &GameId, game: &Summary, (title, about): (&str, &str), tone: Tone) -> Option<Choice> {
    let line = format!("{about} · {}", tr!("move-count", moves = game.moves_each));
    let pressed = Tile { title, line: &line, tone }.with_picture_ui(ui, |ui, rect| paint_summary(ui, rect, game));
    pressed.then(|| Choice::Continue(id.clone()))
}

fn lesson_ui(ui: &mut Ui, line: &str, requests: &mut Vec<Request>) {
    if (Tile { title: &tr!("take-lesson"), line, tone: Tone::Card }).ui(ui) {
        requests.push(Request::ShowLesson);
    }
}

fn others_ui(ui: &mut Ui, standing: &mut Standing, services: &mut Services) -> Option<Choice> {
    let mut choice = controls::card(ui, |ui| standing.ui(ui, &services.person.store));
    let tile =
        |ui: &mut Ui, key: &str| Tile { title: &tr!(key), line: &tr!(format!("{key}-note")), tone: Tone::Card }.ui(ui);
    if tile(ui, "play-elsewhere") {
        choice = Some(Choice::Show(NewGame::Friends(Box::new(FriendsForm::new(&services.person)))));
    }
    if tile(ui, "with-friends") {
        choice = Some(Choice::Show(NewGame::People(Box::new(Draft::for_people(&services.person.settings)))));
    }
    if tile(ui, "custom-game") {
        choice = Some(Choice::Show(NewGame::Presets));
    }
    if tile(ui, "home-puzzle") {
        services.requests.push(Request::ShowDailyPuzzle);
    }
    if tile(ui, "progress") {
        services.requests.push(Request::ShowProgress);
    }
    if services.person.settings.introduced || is_low(ui.ctx()) || !quick::unfinished_games(&services.person).is_empty()
    {
        lesson_ui(ui, &tr!("lesson-note"), &mut services.requests);
    }
    if controls::link(ui, &tr!("how-to-play")) {
        services.requests.push(Request::ShowHelp);
    }
    choice
}
