//! Files, links and pasted text on their way in.

use super::{App, Dialog};
use crate::app::services::Request;
use crate::core::record::text::{decode, is_guesswork};
use crate::core::record::{Cause, MAX_BYTES, PositionError, Record, Turn};
use crate::core::rules::Setup;
use crate::online::Invitation;
use crate::platform::{ClipboardEvent, FileEvent};
use crate::store::is_backup;
use crate::text::tr;

impl App {
    pub(super) fn take_in_files(&mut self) {
        while let Some(event) = self.services.files.poll() {
            match event {
                FileEvent::Opened(data) => self.take_in(&data),
                FileEvent::Saved(place) => self.services.say(tr!("saved", place = place)),
                FileEvent::NothingChosen if self.services.files.takes_paths() => {
                    self.services.say(tr!("nothing-chosen"))
                }
                FileEvent::NothingChosen => {}
                FileEvent::Failed(cause) => self.services.say(tr!("file-failed", cause = cause)),
            }
        }
    }

    pub(super) fn take_in_clipboard(&mut self) {
        while let Some(event) = self.services.clipboard.poll() {
            match event {
                ClipboardEvent::Copied => self.services.say(tr!("copied")),
                ClipboardEvent::LinkCopied => self.services.say(tr!("link-copied")),
                ClipboardEvent::NotShared => {
                    if let Some(session) = &mut self.play.session {
                        session.take_back_sending(&mut self.services);
                    }
                }
                ClipboardEvent::Pasted(text) => self.take_in(text.as_bytes()),
            }
        }
    }

    pub(super) fn take_in_drops_and_pastes(&mut self, ui: &egui::Ui) {
        for file in ui.input(|input| input.raw.dropped_files.clone()) {
            self.services.files.open_dropped(file);
        }
        let pasted = |event: &egui::Event| match event {
            egui::Event::Paste(text) => Some(text.clone()),
            _ => None,
        };
        if let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
            && !ui.ctx().text_edit_focused()
        {
            self.take_in(text.as_bytes());
        }
    }

    /// Opens whatever the bytes hold, or says why not.
    pub(super) fn take_in(&mut self, data: &[u8]) {
        self.dialog = None;
        if is_backup(data) {
            return self.restore(data);
        }
        let text = decode(&data[..data.len().min(MAX_BYTES)]);
        let request = match Record::read(data) {
            // A link in a game's comment is only a comment.
            Ok(record)
                if let Some(Ok(turn)) = Turn::find(&text)
                    && turn.record == record =>
            {
                return self.take_in_turn(turn, &text);
            }
            Err(error) if error.salvaged.is_none() && Invitation::is_in(&text) => {
                return self.take_in_invitation(&text);
            }
            Ok(record) if let Some(diagram) = record.bare_diagram() => Request::Edit(Box::new(diagram)),
            Ok(record) => {
                if record.seating_guessed {
                    self.services.say(tr!("seating-guessed", players = record.players.len()));
                }
                if is_guesswork(data) {
                    self.services.say(tr!("encoding-guessed"));
                }
                Request::Study(Box::new(record))
            }
            Err(error) => {
                // A readable line that cannot be played goes to the editor, for repair.
                let unplayable = matches!(error.cause, Cause::Position(PositionError::Unplayable(_)));
                match Setup::read(&text) {
                    Ok(setup) if unplayable => Request::Edit(Box::new(setup.into())),
                    _ => {
                        self.dialog = Some(Dialog::refusal(error));
                        return;
                    }
                }
            }
        };
        self.services.requests.push(request);
    }

    fn restore(&mut self, backup: &[u8]) {
        match self.services.store.restore(backup, &mut self.services.settings) {
            Ok(restored) => {
                self.sync_settings();
                self.services.reload_live_games();
                self.reload_tab();
                self.services.say(tr!("restored", games = restored.new_games, updated = restored.updated_games));
            }
            Err(error) => self.dialog = Some(Dialog::unreadable_backup(error)),
        }
    }
}
