//! Reviews the person's recent games for Progress, whenever nothing else wants the review's lane.

use crate::app::services::{Reviewer, Services};
use crate::platform::Lane;
use crate::store::OpenGame;

#[derive(Default)]
pub struct BackgroundReview {
    in_hand: Option<(OpenGame, Reviewer)>,
    /// The store's revision when it was last asked for a game.
    asked_at: Option<u64>,
}

impl BackgroundReview {
    pub fn tick(&mut self, services: &mut Services) {
        if !services.device.jobs.is_free(Lane::Review) {
            return;
        }
        if self.asked_at != Some(services.person.store.revision()) {
            let wanted = services.person.store.undigested_game();
            if wanted.as_ref() != self.in_hand.as_ref().map(|(game, _)| &game.id) {
                self.in_hand = wanted.and_then(|id| services.person.store.games.get(&id)).map(|game| {
                    let reviewer = Reviewer::new(&game.record, &mut services.person.store);
                    (game, reviewer)
                });
            }
            self.asked_at = Some(services.person.store.revision());
        }
        if let Some((game, reviewer)) = &mut self.in_hand {
            // The game is not saved, since it may be open elsewhere: Progress needs only the digest.
            reviewer.tick(game, false, services);
            if reviewer.progress().is_none() {
                self.in_hand = None;
                services.device.ctx.request_repaint();
            }
        }
    }
}
