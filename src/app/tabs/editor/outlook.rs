//! What there is to say about the board: its faults, or else who leads and the best moves.

use egui::{RichText, Ui};

use super::{EditorTab, Mode, finish, rules};
use crate::app::analysis::{Analyst, Subject, Wish};
use crate::app::services::{Request, Services};
use crate::app::theme::{GAP, Palette};
use crate::app::widgets::controls;
use crate::app::widgets::evaluation::Outlook;
use crate::core::ai::is_counted;
use crate::core::ai::net::NetworkKind;
use crate::core::coach::Figures;
use crate::core::record::Player;
use crate::core::rules::{Position, Seat};
use crate::store::{Evaluations, Origin};
use crate::text::coach::{Pointing, Voice};
use crate::text::{refusals, tr, words};

impl EditorTab {
    pub(super) fn has_unequal_counts(&self) -> bool {
        let setup = &self.diagram.setup;
        let counts = || setup.seats().iter().map(|seat| setup.pegs(seat).len());
        counts().min() != counts().max()
    }

    /// The position, if a game can go on from it.
    fn playable(&self) -> Option<Position> {
        self.position().filter(|position| !position.is_over())
    }

    fn figures(&self, position: &Position, evaluations: &Evaluations) -> Option<Figures> {
        let forecast = &evaluations.forecast(position)?;
        Some(match self.finish.as_ref().and_then(|search| search.finish.as_ref()) {
            Some(finish) => Figures::knowing(position, forecast, finish),
            None => Figures::new(position, forecast),
        })
    }

    /// Where no network knows the table with pegs missing, the estimate that stands in is a poor one.
    fn has_rough_figures(&self) -> bool {
        let Some(position) = self.playable() else { return false };
        let is_short = |seat| position.pegs(seat).len() < position.rules().camp(seat).len();
        position.seats().iter().any(is_short) && NetworkKind::of(&position).is_none() && !is_counted(&position)
    }

    /// Why the board cannot be played, or not to its end.
    fn faults(&self) -> Vec<String> {
        let Some(position) = self.position() else {
            let faults = self.diagram.setup.faults();
            return faults.iter().map(|fault| refusals::fault(fault, self.diagram.colours())).collect();
        };
        if position.is_over() {
            let name = words::names(&self.diagram.players(), position.winners());
            return vec![if name.is_empty() { tr!("fault-stuck") } else { tr!("fault-over", name = name) }];
        }
        let stranded = position.racing().iter().filter(|&seat| !position.has_way_home(seat));
        stranded.map(|seat: Seat| tr!("fault-no-way-home", name = words::colour(self.diagram.colour(seat)))).collect()
    }
}

/// The headline, and anything that is wrong or odd. `with_chances` adds each player's figures.
pub fn verdict_ui(ui: &mut Ui, editor: &mut EditorTab, with_chances: bool, services: &mut Services) {
    rules::dropped_pegs_ui(ui, editor, services);
    if editor.pegs().is_empty() {
        controls::heading(ui, tr!("fault-no-pegs"));
        controls::note(ui, tr!("empty-board-note"));
        return;
    }
    if let Some(position) = editor.playable() {
        let figures = editor.figures(&position, &services.person.store.evaluations);
        let outlook = Outlook { players: &editor.diagram.players(), position: &position, figures: figures.as_ref() };
        outlook.headline_ui(ui);
        if with_chances {
            outlook.chances_ui(ui, services.person.settings.skin);
        }
    } else if with_chances {
        controls::heading(ui, tr!("unplayable"));
    }
    for fault in editor.faults() {
        controls::warning(ui, fault);
    }
    if editor.has_unequal_counts() {
        controls::paragraph(ui, RichText::new(tr!("unequal-counts")).small().color(Palette::of(ui).accent_ink));
    } else if with_chances && editor.has_rough_figures() {
        controls::note(ui, tr!("few-pegs"));
    }
}

/// The screen's one main button.
pub fn play_ui(ui: &mut Ui, editor: &EditorTab, requests: &mut Vec<Request>) {
    if ui.add_enabled_ui(editor.playable().is_some(), |ui| controls::primary(ui, &tr!("play-from-here"))).inner {
        requests.extend(editor.diagram.record().map(|record| Request::PlayFrom(Box::new(record))));
    }
}

/// The scores are those of the player to move.
pub fn subject(position: Position, players: &[Player]) -> Subject<'_> {
    let voice = Voice { players, you: None, pointing: Pointing::Drawn };
    Subject { position, voice, seat: position.to_move(), known_moves: &[] }
}

pub fn finish_ui(ui: &mut Ui, editor: &mut EditorTab) {
    if let Some(position) = editor.playable() {
        finish::ui(ui, editor, &position);
    }
}

/// The engine's lines. `with_headline` is for a screen that says who leads only further down.
pub fn moves_ui(ui: &mut Ui, editor: &mut EditorTab, with_headline: bool, services: &mut Services) {
    let Some(position) = editor.playable() else { return };
    // They are for the board that is edited, and not for one that is some moves on.
    if matches!(editor.mode, Mode::Stepping(_)) {
        return;
    }
    let players = editor.diagram.players();
    let subject = subject(position, &players);
    let figures = editor.figures(&position, &services.person.store.evaluations);
    let outlook = Outlook { players: &players, position: &position, figures: figures.as_ref() };
    let analyst = &mut editor.analyst;
    let wish = controls::card(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
        analyst.status_ui(ui, &subject, with_headline.then(|| outlook.headline()), &services.person);
        ui.columns_const(|[first, second]| {
            analyst.all_moves_toggle_ui(first);
            analyst.threats_toggle_ui(second, &subject);
        });
        let wish = analyst.list_ui(ui, &subject, true, &services.person);
        Analyst::options_ui(ui, &mut services.person.settings.engine);
        wish
    });
    match wish {
        Some(Wish::Play(chosen)) => {
            let Some((route, next)) = position.route(chosen).ok().zip(position.play(chosen).ok()) else { return };
            editor.diagram.setup = next.setup();
            editor.widget.fly(&route, services.device.time(), services.device.board_style());
            ui.ctx().request_repaint();
        }
        Some(Wish::Keep(moves)) => {
            editor.analyst.drop_choice();
            let record = editor.diagram.record().map(Box::new);
            services.requests.extend(record.map(|record| Request::Analyse(record, Origin::Analysis)));
            services.requests.push(Request::KeepLine(moves));
        }
        None => {}
    }
}
