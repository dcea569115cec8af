//! The rated game: against the rival that the person's rating makes an even match.

use egui::Ui;

use super::new_game::Choice;
use crate::app::theme::GAP;
use crate::app::widgets::controls::Tone;
use crate::app::widgets::portrait::Face;
use crate::app::widgets::tile::Tile;
use crate::core::rating::Rating;
use crate::core::record::{Player, Record};
use crate::core::rules::{Position, Rules, Seat, SeatSet, Setup};
use crate::store::{GameId, Origin, Store};
use crate::text::{tr, words};

/// A rated game that was left must be finished or given up before the next.
fn unfinished(store: &Store) -> Option<GameId> {
    store.games.unfinished().into_iter().map(|(id, _)| id.clone()).find(|id| id.origin == Origin::Rated)
}

pub fn next_game(store: &Store) -> Choice {
    if let Some(id) = unfinished(store) {
        return Choice::Continue(id);
    }
    let history = store.results.progress().rating_history();
    let rank = history.last().map(|step| step.rating).unwrap_or_default().even_rank();
    let mut setup = Setup::start(SeatSet::from(Seat::BOTTOM).with(Seat::TOP), Rules::default());
    if history.len() % 2 == 1 {
        setup.to_move = Seat::TOP;
    }
    let mut record = Record::from(Position::try_from(&setup).expect("the usual start is a position"));
    record.players[1] = Player::ranked(Seat::TOP, rank);
    Choice::Start(Box::new(record), Origin::Rated)
}

pub fn ui(ui: &mut Ui, rating: Rating, store: &Store) -> Option<Choice> {
    let rival = rating.even_rank();
    let name = words::rank(rival);
    let line = match rating.games_to_settle() {
        0 => tr!("ranked-next", rating = format!("{:.0}", rating.value()), name = name),
        left if rating == Rating::default() => tr!("ranked-first", left = left),
        left => tr!("ranked-placing", left = left, name = name),
    };
    let title = if unfinished(store).is_some() { tr!("ranked-continue") } else { tr!("ranked-play") };
    let tile = Tile { title: &title, line: &line, tone: Tone::Card };
    tile.with_picture_ui(ui, |ui, rect| Face::Rival(rival).paint(ui, rect.shrink(GAP / 2.0))).then_some(Choice::Rated)
}
