//! The ranked game: against the rank that the person's rating makes an even match.

use egui::Ui;

use super::new_game::Choice;
use crate::app::services::Services;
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
    /// `None` until a game has been rated.
    rating: Option<Rating>,
}

/// A ranked game that was left must be finished or given up before the next.
fn unfinished(store: &Store) -> Option<GameId> {
    store.unfinished_games().into_iter().map(|(id, _)| id.clone()).find(|id| id.origin() == Origin::Ranked)
}

pub fn next_game(services: &Services) -> Choice {
    if let Some(id) = unfinished(&services.store) {
        return Choice::Continue(id);
    }
    let history = services.store.rating_history();
    let rank = history.last().map(|step| step.rating).unwrap_or_default().even_rank();
    let mut setup = Setup::start(SeatSet::from(Seat::BOTTOM).with(Seat::TOP), Rules::default());
    if history.len() % 2 == 1 {
        setup.to_move = Seat::TOP;
    }
    let mut record = Record::from(Position::try_from(&setup).expect("the usual start is a position"));
    record.players[1] = Player::ranked(Seat::TOP, rank);
    Choice::Start(Box::new(record), Origin::Ranked)
}

impl Standing {
    pub fn ui(&mut self, ui: &mut Ui, store: &Store) -> Option<Choice> {
        if self.revision.replace(store.revision) != Some(store.revision) {
            self.rating = store.rating_history().last().map(|step| step.rating);
        }
        let next = self.rating.unwrap_or_default().even_rank();
        controls::heading(ui, tr!("ranked-game"));
        controls::note(
            ui,
            match self.rating {
                Some(rating) => tr!(
                    "ranked-next",
                    rating = format!("{:.0}", rating.value()),
                    rank = next.number(),
                    count = Rank::ALL.len()
                ),
                None => tr!("ranked-first"),
            },
        );
        chart::stair_ui(ui, next);
        let label = if unfinished(store).is_some() { tr!("ranked-continue") } else { tr!("ranked-play") };
        controls::button(ui, &label).then_some(Choice::Ranked)
    }
}
