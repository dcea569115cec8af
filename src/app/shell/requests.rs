//! What the tabs ask of each other.

use super::dialogs::save_backup;
use super::{App, Dialog, Tab};
use crate::app::services::Request;
use crate::app::tabs::play::{FromPosition, Session};
use crate::core::record::Record;
use crate::store::{GameId, OpenGame, Origin};

impl App {
    pub(super) fn carry_out(&mut self, request: Request) {
        let (from, leads_home) =
            (self.tab, matches!(request, Request::Home | Request::NewGame | Request::Challenge(..)));
        self.follow(request);
        if leads_home {
            self.came_from.clear();
        } else if self.tab != from {
            // Only the latest visit to a tab can be returned to, since it shows one thing.
            self.came_from.retain(|&tab| tab != from && tab != self.tab);
            self.came_from.push(from);
        }
    }

    fn follow(&mut self, request: Request) {
        let services = &mut self.services;
        self.dialog = None;
        match request {
            Request::Review(id) => self.review(id),
            Request::Study(record) => self.study(*record),
            Request::Analyse(record, origin) => {
                let game = OpenGame::unsaved(GameId::new(origin, services.device.now()), *record);
                self.replay.open(Some(game), services);
                self.tab = Tab::Replay;
            }
            Request::KeepLine(moves) => {
                if let Some(viewer) = &mut self.replay.viewer {
                    viewer.keep_line(moves, services);
                }
            }
            Request::Resume(id) => {
                self.play.resume(&id, services);
                self.tab = Tab::Play;
            }
            Request::OpenTurn(number) => {
                self.play.continue_by_link(number, services);
                self.play.session.iter_mut().for_each(Session::replay_the_latest_moves);
                self.tab = Tab::Play;
            }
            Request::PlayFrom(start) => {
                self.dialog = Some(Dialog::PlayFrom(FromPosition::new(start, &services.person)))
            }
            Request::Start(record, origin) => {
                self.play.start(*record, origin, services);
                self.tab = Tab::Play;
            }
            Request::RemoveGame => self.dialog = Some(Dialog::Remove),
            Request::AbortGame => self.dialog = Some(Dialog::Abort),
            Request::ClaimGame => self.dialog = Some(Dialog::Claim),
            Request::Visit(place) => {
                self.play.visit(place, services);
                self.tab = Tab::Play;
            }
            Request::NewGame => {
                self.play.offer_new_game();
                self.show_tab(Tab::Play);
            }
            Request::Challenge(rival, board) => {
                self.play.challenge(rival, board, services);
                self.tab = Tab::Play;
            }
            Request::BackUp => save_backup(None, services),
            Request::ShowLearn => self.show_tab(Tab::Learn),
            Request::Home => {
                self.play.go_home();
                self.tab = Tab::Play;
            }
            Request::ShowProgress => {
                self.learn.show_progress();
                self.tab = Tab::Learn;
            }
            Request::Edit(diagram) => {
                self.show_tab(Tab::Editor);
                self.editor.open(*diagram);
            }
            Request::ShowLesson => {
                self.learn.begin_lesson(services);
                self.tab = Tab::Learn;
            }
            Request::ShowDailyPuzzle => {
                self.learn.show_daily_puzzle(services);
                self.tab = Tab::Learn;
            }
            Request::ShowHelp => self.dialog = Some(Dialog::help()),
            Request::ShowOpen => self.dialog = Some(Dialog::Open { typed: String::new() }),
            Request::Share(shared) => self.dialog = Some(Dialog::Share { shared, path: String::new(), film: None }),
        }
    }

    /// Reading the engine's view of a game that is still going is as good as a hint, so that asks first.
    fn review(&mut self, id: GameId) {
        match self.services.person.store.games.get(&id) {
            Some(game) if game.is_unaided() => self.dialog = Some(Dialog::Peek { id }),
            game => {
                self.replay.open(game, &mut self.services);
                self.tab = Tab::Replay;
            }
        }
    }

    fn study(&mut self, record: Record) {
        let opening = record.opens_at.map(|node| record.tree().moves_to(node));
        let id = self.add_to_library(record);
        self.review(id.clone());
        if let Some(viewer) = self.replay.viewer.as_mut().filter(|viewer| *viewer.document.id() == id) {
            viewer.greet_reader(opening.as_deref());
        }
    }

    /// Gives its id there, which is an earlier copy's if that holds all of it.
    pub(super) fn add_to_library(&mut self, mut record: Record) -> GameId {
        let games = &mut self.services.person.store.games;
        (record.seating_guessed, record.opens_at) = (false, None);
        games
            .find(&record)
            .unwrap_or_else(|| games.add(GameId::new(Origin::Study, self.services.device.now()), record).id)
    }
}
