//! Backups, and news about the person's data.

use super::{Dialog, Next, path_ui, show, typed};
use crate::app::services::Services;
use crate::app::widgets::controls;
use crate::store::{Damage, FormatError, Notice};
use crate::text::{refusals, tr};

/// A whole damaged folder would give thousands.
const MOST_NOTICES: usize = 20;

impl Dialog {
    /// Whatever the person has yet to be told about their data. What can wait is told only on the home screen.
    pub fn about_data(services: &mut Services, is_at_home: bool) -> Option<Self> {
        let dialog = if !services.store.notices.is_empty() {
            Self::Notices(std::mem::take(&mut services.store.notices))
        } else if is_at_home
            && services.store.may_be_cleared()
            && !services.settings.warned_of_clearing
            && has_results(services)
        {
            services.settings.warned_of_clearing = true;
            Self::Clearing
        } else {
            return None;
        };
        services.ctx.request_repaint();
        Some(dialog)
    }

    pub fn unreadable_backup(error: FormatError) -> Self {
        let reason = match error {
            FormatError::LaterVersion(version) => tr!("read-version", version = version),
            FormatError::Syntax(detail) => tr!("read-syntax", detail = detail),
        };
        Self::Refusal { reason, salvaged: None }
    }
}

/// The warning waits until there is something to lose.
fn has_results(services: &Services) -> bool {
    services.store.games().iter().any(|(id, game)| id.is_own() && game.over)
}

pub fn save_backup(path: Option<&str>, services: &mut Services) {
    services.store.sync_settings(&mut services.settings);
    let name = format!("pegstar-backup-{}.ron", services.host.now().date());
    services.files.save(path, &name, services.store.backup());
}

pub fn restore_ui(ctx: &egui::Context, path: &mut String, services: &mut Services) -> Next {
    show(ctx, &tr!("restore-title"), 420.0, |ui| {
        ui.label(tr!("restore-note"));
        if controls::primary(ui, &tr!("restore-choose")) {
            services.files.open(typed(path));
        }
        path_ui(ui, path, &tr!("restore-path"), services);
        None
    })
}

pub fn clearing_ui(ctx: &egui::Context, services: &mut Services) -> Next {
    show(ctx, &tr!("notices"), 420.0, |ui| {
        ui.label(tr!("data-may-be-cleared"));
        if controls::primary(ui, &tr!("back-up")) {
            save_backup(None, services);
            return Some(Next::Close);
        }
        controls::button(ui, &tr!("not-now")).then_some(Next::Close)
    })
}

pub fn notices_ui(ctx: &egui::Context, notices: &[Notice]) -> Next {
    show(ctx, &tr!("notices"), 460.0, |ui| {
        for notice in notices.iter().take(MOST_NOTICES) {
            ui.label(sentence(notice));
        }
        controls::primary(ui, &tr!("done")).then_some(Next::Close)
    })
}

fn sentence(notice: &Notice) -> String {
    match notice {
        Notice::Unreadable { key, cause } => tr!("data-unreadable", file = key, cause = cause),
        Notice::LaterVersion { key, version } => {
            tr!("data-unreadable", file = key, cause = tr!("read-version", version = *version))
        }
        Notice::SetAside { key, place, damage } => {
            let cause = match damage {
                Damage::Bytes => tr!("data-bytes-lost"),
                Damage::Syntax(detail) => detail.clone(),
                Damage::Record(error) => refusals::read_error(error),
                Damage::Unmerged => return tr!("data-unmerged", file = key, place = place),
            };
            tr!("data-set-aside", file = key, place = place, cause = cause)
        }
        Notice::Forked => tr!("data-forked"),
    }
}
