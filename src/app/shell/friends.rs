//! Links from friends on their way in: a turn of a game by link, or an invitation to a live table.

use super::{App, Dialog, Tab};
use crate::app::services::Request;
use crate::core::record::Turn;
use crate::online::{Arrival, Invitation, LinkGame, LiveGame, ServerAddress, Stage};
use crate::text::tr;

impl App {
    /// The first site that the native app hears of is where its own links will point.
    fn learn_site(&mut self, site: Option<ServerAddress>) {
        if let Some(site) = site.filter(|_| self.services.device.site().is_none()) {
            self.services.person.settings.site = site.to_string();
        }
    }

    pub(super) fn take_in_invitation(&mut self, text: &str) {
        // A page is given only the fragment of its own address.
        let whole = || Invitation::find(&(self.services.device.link_prefix() + text.trim_start()));
        let Some(place) = Invitation::find(text).or_else(whole) else {
            self.dialog = Some(Dialog::Refusal { reason: tr!("invitation-damaged"), salvaged: None });
            return;
        };
        // While a table waits, a second person of this device may want a seat at it.
        let is_playing = |game: &LiveGame| game.state.as_ref().is_some_and(|state| state.stage != Stage::Waiting);
        if !self.services.person.store.seats.all().contains_key(&place.id) {
            self.hand_to_owner(|store| store.seats.all().get(&place.id).is_some_and(is_playing));
        }
        self.learn_site(Some(place.server.clone()));
        let known = self.services.person.store.seats.all().get(&place.id).map(|game| game.place.server.clone());
        self.carry_out(Request::Visit(place.clone()));
        if let Some(old) = known.filter(|old| *old != place.server) {
            self.dialog = Some(Dialog::Moved { old, place });
        }
    }

    pub(super) fn take_in_turn(&mut self, turn: Turn, text: &str) {
        self.hand_to_owner(|store| store.link_games.all().contains_key(&turn.game));
        self.learn_site(ServerAddress::before("#turn=", text));
        let Some(mut game) = self.services.person.store.link_games.latest(turn.game) else {
            return self.take_in_first_turn(turn);
        };
        let arrival = game.compare(&turn.record);
        if arrival == Arrival::News {
            game.follow(&turn.record);
            game.removed = false;
            self.services.person.store.save_link_game(game);
            return self.carry_out(Request::OpenTurn(turn.game));
        }
        if game.removed && arrival != Arrival::Unrelated {
            self.services.person.store.save_link_game(LinkGame { removed: false, ..game.clone() });
        }
        self.play.continue_by_link(turn.game, &self.services);
        self.tab = Tab::Play;
        match arrival {
            Arrival::Same if turn.sender == game.seats => self.services.device.say(tr!("link-own")),
            Arrival::Same => self.services.device.say(tr!("link-again")),
            Arrival::Old { .. } if game.unsent && turn.record.game.routes().len() == game.shared_plies => {
                self.services.device.say(tr!("link-answered"));
            }
            Arrival::Old { moves } => self.services.device.say(tr!("link-old", moves = moves)),
            Arrival::Unrelated => self.dialog = Some(Dialog::Refusal { reason: tr!("link-unrelated"), salvaged: None }),
            Arrival::News | Arrival::PlaysForYou | Arrival::Differs { .. } => {
                self.dialog = Some(Dialog::OtherHistory { turn: Box::new(turn), arrival });
            }
        }
    }

    /// A link cannot tell who has opened it, unless it begins the rematch of a game that is known here.
    fn take_in_first_turn(&mut self, turn: Turn) {
        let person = &mut self.services.person;
        let earlier = person.store.link_games.all().values().find(|game| game.has_rematch(&turn));
        if let Some(seats) = earlier.map(|game| game.seats) {
            let number = turn.game;
            person.store.save_link_game(LinkGame::received(turn, seats));
            self.carry_out(Request::OpenTurn(number));
        } else if turn.record.persons().len() < 2 {
            self.carry_out(Request::Study(Box::new(turn.record)));
        } else {
            self.dialog = Some(Dialog::WhoAreYou { turn: Box::new(turn), name: self.services.name_for_friends() });
        }
    }
}
