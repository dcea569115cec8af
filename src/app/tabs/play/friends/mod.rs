//! Games with people who are elsewhere. The game itself lies in the store or on a server: a session sends its actions
//! there, and shows whatever comes of them.

pub mod buttons;
mod by_link;
pub mod form;
pub mod list;
pub mod lobby;
pub mod notes;

use super::Session;
use crate::app::services::{Device, Person, Services};
use crate::core::play::{Action, Event};
use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::online::{Following, Stage, TableId, api};
use crate::store::{GameId, OpenGame, Origin};
use crate::text::online;

/// The most moves that are played out on arriving: one for each of the others at a full table.
const MOST_ANIMATED: usize = 5;

#[derive(Clone, PartialEq)]
pub enum Way {
    Link(u64),
    Live(TableId),
}

pub struct Company {
    pub way: Way,
    /// The seats that are played here. A watcher has none.
    pub seats: SeatSet,
    /// Whether the board shows the game's latest move.
    pub is_caught_up: bool,
    /// Whether the game is in the library.
    pub is_filed: bool,
    /// Whether it has ended with no result.
    pub is_called_off: bool,
    /// Whether the person has asked for or agreed to a rematch, and so is taken to it.
    pub wants_rematch: bool,
    /// The moves that the others knew before the latest link, if that had news for them.
    pub shared_before_sending: Option<usize>,
    /// What stands in place of whose turn it is.
    pub status: Option<String>,
}

impl Session {
    fn in_company(id: GameId, record: Record, way: Way, seats: SeatSet, services: &Services) -> Self {
        let mut session = Self::new(OpenGame::unsaved(id, record), &services.device);
        session.bottom = seats.first().unwrap_or(Seat::BOTTOM);
        session.company = Some(Company {
            way,
            seats,
            is_caught_up: true,
            is_filed: false,
            is_called_off: false,
            wants_rematch: false,
            shared_before_sending: None,
            status: None,
        });
        session.refresh_status(services);
        session
    }

    pub fn live(following: &Following, services: &Services) -> Option<Self> {
        let table = following.game().place.id.clone();
        let id = GameId::named(Origin::Friends(following.seat()), table.as_str());
        Some(Self::in_company(id, following.record()?.clone(), Way::Live(table), following.seats(), services))
    }

    /// Steps back to the person's own last move, so that the others' moves since are played out.
    pub fn replay_the_latest_moves(&mut self) {
        let (own, game) = (self.own_seats(), &self.record().game);
        let plies = game.routes().len();
        let others = (0..plies).rev().take(MOST_ANIMATED).take_while(|&ply| !own.contains(game.mover(ply))).count();
        self.game.record.resigned = None;
        self.game.record.truncate(plies - others);
        self.game.record.leavers.retain(|leaver| leaver.ply < plies - others);
        if let Some(company) = &mut self.company {
            company.is_caught_up = false;
        }
    }

    pub fn table(&self) -> Option<&TableId> {
        match &self.company.as_ref()?.way {
            Way::Live(id) => Some(id),
            Way::Link(_) => None,
        }
    }

    pub fn following<'a>(&self, person: &'a Person) -> Option<&'a Following> {
        person.live.follower.get(self.table()?)
    }

    /// Whether the person here may claim the game.
    pub fn is_abandoned(&self, person: &Person) -> bool {
        notes::absentee(self, person).is_some()
    }

    pub fn may_abort(&self, person: &Person) -> bool {
        self.following(person).is_some_and(Following::may_abort)
    }

    pub fn is_called_off(&self) -> bool {
        self.company.as_ref().is_some_and(|company| company.is_called_off)
    }

    pub fn order(&self, action: api::Action, person: &mut Person) {
        if let Some(following) = self.table().and_then(|id| person.live.follower.get_mut(id)) {
            following.act(action);
        }
    }

    pub fn act_in_company(&mut self, action: Action, services: &mut Services) {
        match (self.table(), action) {
            (Some(id), Action::Move(chosen)) => {
                if let (Some(following), Ok(route)) =
                    (services.person.live.follower.get_mut(id), self.position().route(chosen))
                {
                    following.play(&route);
                }
            }
            (Some(_), Action::Resign(_)) => self.order(api::Action::Resign, &mut services.person),
            (None, Action::Move(_) | Action::Resign(_)) => {
                self.change_link_game(&mut services.person.store, |game| _ = game.apply(action))
            }
            // Help of any kind is off.
            _ => {}
        }
        self.keep_company(services);
    }

    /// Brings the board a move nearer to the game as it stands, and files a game that has ended.
    pub fn keep_company(&mut self, services: &mut Services) {
        let Some(is_filed) = self.company.as_ref().map(|company| company.is_filed) else { return };
        let following = self.following(&services.person);
        let latest =
            following.and_then(Following::record).or(self.link_game(&services.person.store).map(|game| &game.record));
        let is_same = |latest: &Record| *latest == *self.record();
        if let Some(latest) = latest.filter(|latest| !is_filed && !is_same(latest)).cloned() {
            let is_hurried = following.and_then(Following::state).is_some_and(|state| state.clock.is_some());
            self.step_towards(latest, is_hurried, services);
        } else if let Some(company) = &mut self.company {
            company.is_caught_up = true;
        }
        self.file_if_over(services);
        self.refresh_status(services);
    }

    fn refresh_status(&mut self, services: &Services) {
        let status = notes::status(self, &services.person);
        let state = self.following(&services.person).and_then(Following::state);
        if let Some(company) = &mut self.company {
            company.is_called_off = state.is_some_and(|state| state.called_off.is_some());
            if company.status != status {
                services.device.ctx.request_repaint();
            }
            company.status = status;
        }
    }

    /// Under a clock, only the last of several moves is animated.
    fn step_towards(&mut self, latest: Record, is_hurried: bool, services: &mut Services) {
        let (shown, routes) = (self.record().game.routes().len(), latest.game.routes());
        let shared = self.record().game.shared_plies(&latest.game);
        let next = shared.max(routes.len().saturating_sub(if is_hurried { 1 } else { MOST_ANIMATED }));
        let is_caught_up = next + 1 >= routes.len();
        let is_own_move = shared < routes.len() && self.own_seats().contains(latest.game.mover(next));
        let must_wait = shared == shown && shared < routes.len() && self.picker.widget.is_flying() && !is_own_move;
        if let Some(company) = &mut self.company {
            company.is_caught_up = is_caught_up && !must_wait;
        }
        if must_wait {
            return;
        }
        let mut events = Vec::from_iter((shared < shown).then_some(Event::TookBack));
        if let Some(route) = routes.get(next) {
            let mut before = Record::from(*latest.game.position_at(next));
            events.push(Event::Moved(latest.game.mover(next), route.clone()));
            let later = before.apply(Action::Move(route.ends())).unwrap_or_default();
            events.extend(later.into_iter().filter(|event| matches!(event, Event::Skipped(_))));
        }
        if is_caught_up {
            self.tell_of_leavers(&latest, &mut services.device);
            self.game.record = latest;
        } else {
            self.game.record.game = latest.game;
            self.game.record.game.truncate(next + 1);
            services.device.ctx.request_repaint();
        }
        // The status that is spoken after the move must be the new one.
        self.refresh_status(services);
        self.show_events(&events, &mut services.device);
    }

    fn tell_of_leavers(&self, latest: &Record, device: &mut Device) {
        for leaver in latest.leavers.iter().skip(self.record().leavers.len()) {
            device.say(online::departure(leaver.seat, latest, self.you()));
        }
    }

    fn file_if_over(&mut self, services: &mut Services) {
        let Some(company) = self.company.as_ref().filter(|company| company.is_caught_up && !company.is_filed) else {
            return;
        };
        let filed = match &company.way {
            Way::Link(_) if self.record().is_over() => {
                Some(services.person.store.games.add(self.game.id.clone(), self.record().clone()))
            }
            // The person's own last move ends a live game only once the server has it.
            Way::Live(id) if self.following(&services.person).and_then(Following::stage) == Some(Stage::Over) => {
                services.person.put_away_live_game(id, services.device.now())
            }
            Way::Link(_) | Way::Live(_) => None,
        };
        if let (Some(game), Some(company)) = (filed, &mut self.company) {
            self.game = game;
            company.is_filed = true;
        }
    }
}
