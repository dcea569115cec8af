//! A session's side of a game by link, which lies in the store.

use super::{Session, Way};
use crate::app::services::Services;
use crate::online::LinkGame;
use crate::store::{GameId, Store};

impl Session {
    pub fn by_link(game: &LinkGame, services: &Services) -> Self {
        Self::in_company(GameId::of_link_game(game), game.record.clone(), Way::Link(game.number), game.seats, services)
    }

    pub fn link_game<'a>(&self, store: &'a Store) -> Option<&'a LinkGame> {
        match self.company.as_ref()?.way {
            Way::Link(number) => store.link_games.all().get(&number),
            Way::Live(_) => None,
        }
    }

    /// Changes the stored game, unless another window has taken it past what the board shows.
    pub fn change_link_game(&mut self, store: &mut Store, change: impl FnOnce(&mut LinkGame)) {
        let Some(number) = self.link_game(store).map(|game| game.number) else { return };
        if let Some(mut game) = store.link_games.latest(number).filter(|game| game.record.game == self.record().game) {
            change(&mut game);
            store.save_link_game(game);
        }
    }

    pub fn send_link(&mut self, services: &mut Services) {
        let Some(game) = self.link_game(&services.person.store) else { return };
        let Some(fragment) = game.turn().to_link_fragment() else { return };
        if let Some(company) = &mut self.company {
            company.shared_before_sending = game.unsent.then_some(game.shared_plies);
        }
        services.device.share(services.device.link_prefix() + &fragment);
        self.change_link_game(&mut services.person.store, LinkGame::mark_sent);
    }

    /// The link never left, and both sides would otherwise wait for the other.
    pub fn take_back_sending(&mut self, store: &mut Store) {
        if let Some(plies) = self.company.as_mut().and_then(|company| company.shared_before_sending.take()) {
            self.change_link_game(store, |game| (game.unsent, game.shared_plies) = (true, plies));
        }
    }
}
