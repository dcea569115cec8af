//! The rated game: against the rank that the person's rating makes an even match.

use egui::Ui;

use super::new_game::Choice;
use crate::app::widgets::{chart, controls};
use crate::core::ai::Rank;
use crate::core::rating::Rating;
use crate::core::record::{Player, Record};
use crate::core::rules::{Position, Rules, Seat, SeatSet, Setup};
use crate::store::{GameId, Origin, Store};
use crate::text::tr;

/// The person's rating, as of one revision of the store.
#[derive(Default)]
pub struct Standing {
    revision: Option<u64>,
    rating: Rating,
}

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

impl Standing {
    pub fn ui(&mut self, ui: &mut Ui, store: &Store) -> Option<Choice> {
        if self.revision.replace(store.revision()) != Some(store.revision()) {
            self.rating = store.results.progress().rating_history().last().map(|step| step.rating).unwrap_or_default();
        }
        let next = self.rating.even_rank();
        controls::heading(ui, tr!("ranked-game"));
        let (rank, count) = (next.number(), Rank::ALL.len());
        let note = match self.rating.games_to_settle() {
            0 => tr!("ranked-next", rating = format!("{:.0}", self.rating.value()), rank = rank, count = count),
            left if self.rating == Rating::default() => tr!("ranked-first", left = left),
            left => tr!("ranked-placing", left = left, rank = rank, count = count),
        };
        controls::note(ui, note);
        chart::stair_ui(ui, next);
        let label = if unfinished(store).is_some() { tr!("ranked-continue") } else { tr!("ranked-play") };
        controls::button(ui, &label).then_some(Choice::Rated)
    }
}
