//! Games and positions on their way in and out.

use std::sync::mpsc;

use egui::{ColorImage, Rect, Ui};

use super::{Dialog, Next, show};
use crate::app::services::{Request, Services};
use crate::app::widgets::controls;
use crate::core::record::text::decode;
use crate::core::record::{Cause, MAX_BYTES, PositionError, Record};
use crate::core::rules::Setup;
use crate::store::{Settings, is_backup};
use crate::text::refusals;
use crate::text::tr;

/// Opens whatever a file, a link or pasted text holds. Returns the dialog that explains a refusal.
pub fn take_in(data: &[u8], services: &mut Services) -> Option<Dialog> {
    if is_backup(data) {
        let current = services.settings.current.clone();
        match services.store.restore(data) {
            Ok(games) => {
                services.settings = services.store.load(Settings::KEY).unwrap_or_else(|| services.settings.clone());
                services.settings.current = current.or(services.settings.current.take());
                services.say(tr!("restored", games = games));
            }
            Err(cause) => return Some(Dialog::Refusal(tr!("read-syntax", detail = cause), None)),
        }
        return None;
    }
    let request = match Record::read(data) {
        Ok(record) if record == Record::from(*record.game.start()) => {
            Request::Edit(Box::new(record.game.start().setup()))
        }
        Ok(record) => {
            if record.seating_guessed {
                services.say(tr!("seating-guessed", players = record.players.len()));
            }
            Request::Study(Box::new(record))
        }
        Err(error) => {
            // A readable line that cannot be played goes to the editor, for repair.
            let unplayable = matches!(error.cause, Cause::Position(PositionError::Unplayable(_)));
            match decode(data).trim().trim_start_matches("position").parse::<Setup>().ok().filter(|_| unplayable) {
                Some(setup) => Request::Edit(Box::new(setup)),
                None => return Some(Dialog::Refusal(refusals::read_error(&error), error.salvaged)),
            }
        }
    };
    services.requests.push(request);
    None
}

pub fn refusal_ui(
    ctx: &egui::Context,
    reason: &str,
    salvaged: &mut Option<Box<Record>>,
    services: &mut Services,
) -> Next {
    show(ctx, &tr!("refusal"), 440.0, |ui| {
        ui.label(reason);
        let wanted =
            salvaged.take_if(|record| controls::primary(ui, &tr!("open-salvaged", moves = record.game.routes().len())));
        services.requests.extend(wanted.map(Request::Study));
        None
    })
}

pub fn open_ui(ctx: &egui::Context, text: &mut String, services: &mut Services) -> Next {
    show(ctx, &tr!("open-title"), 460.0, |ui| {
        if controls::primary(ui, &tr!("choose-file")) {
            services.files.open(None);
        }
        controls::note(ui, if services.files.takes_paths() { tr!("open-note-paths") } else { tr!("open-note") });
        let entry = |ui: &mut Ui| controls::text_box(ui, text, &tr!("paste-here"), 4, MAX_BYTES);
        egui::ScrollArea::vertical().max_height(160.0).show(ui, entry);
        if !controls::button_if(ui, !text.trim().is_empty(), &tr!("open-text")) {
            return None;
        }
        let like_path =
            !text.trim().contains(['\n', '#']) && text.contains(['/', '\\', '.']) && text.parse::<Setup>().is_err();
        let unreadable = |text: &str| {
            Record::read(text.as_bytes())
                .is_err_and(|error| error.salvaged.is_none() && !matches!(error.cause, Cause::Position(_)))
        };
        if services.files.takes_paths()
            && like_path
            && (unreadable(text) || std::path::Path::new(text.trim()).is_file())
        {
            services.files.open(Some(text.trim()));
            return None;
        }
        Some(take_in(text.as_bytes(), services).map_or(Next::Close, Next::Switch))
    })
}

pub fn typed(path: &str) -> Option<&str> {
    Some(path.trim()).filter(|path| !path.is_empty())
}

/// Some systems have no file dialog, so a path can always be typed.
pub fn path_ui(ui: &mut Ui, path: &mut String, services: &Services) {
    if services.files.takes_paths() {
        controls::text_box(ui, path, &tr!("save-path"), 1, 1000);
    }
}

pub fn save_backup(path: Option<&str>, services: &mut Services) {
    services.store.save(Settings::KEY, &services.settings);
    let name = format!("pegstar-backup-{}.ron", services.host.now().date());
    services.files.save(path, &name, services.store.backup());
}

fn file_name(record: &Record, ending: &str) -> String {
    let label = if record.title.is_empty() { &record.date } else { &record.title };
    let words: Vec<_> = ["pegstar"]
        .into_iter()
        .chain(label.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()))
        .collect();
    format!("{}.{ending}", words.join("-").to_lowercase().chars().take(60).collect::<String>())
}

pub fn share_ui(ctx: &egui::Context, record: &Record, board: Rect, path: &mut String, services: &mut Services) -> Next {
    show(ctx, &tr!("share-title"), 420.0, |ui| {
        ui.columns_const(|[first, second]| {
            let link = controls::primary(first, &tr!("copy-link"))
                .then(|| services.host.address() + &record.to_link_fragment());
            if let Some(text) = link.or(controls::button(second, &tr!("copy-moves")).then(|| record.to_move_text())) {
                ctx.copy_text(text);
                services.say(tr!("copied"));
            }
        });
        if controls::button(ui, &tr!("save-ron")) {
            services.files.save(typed(path), &file_name(record, "ron"), record.to_ron().into());
        }
        if controls::button(ui, &tr!("save-text")) {
            services.files.save(typed(path), &file_name(record, "txt"), record.to_move_text().into());
        }
        let photograph = controls::button(ui, &tr!("save-picture"));
        path_ui(ui, path, services);
        photograph.then(|| {
            Next::Photograph(Picture { board, name: file_name(record, "png"), path: path.clone(), shot: None })
        })
    })
}

/// A picture of the board on its way to a file. It is taken a frame after the dialog has gone.
pub struct Picture {
    board: Rect,
    name: String,
    path: String,
    shot: Option<mpsc::Receiver<ColorImage>>,
}

fn encode_png(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut data = Vec::new();
    let mut encoder = png::Encoder::new(&mut data, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<_> = image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(data)
}

impl Picture {
    /// Says whether the picture has been dealt with.
    pub fn tick(&mut self, services: &mut Services) -> bool {
        let ctx = services.ctx.clone();
        ctx.request_repaint();
        let square = Rect::from_center_size(self.board.center(), egui::Vec2::splat(self.board.height()))
            .intersect(self.board)
            .intersect(ctx.content_rect());
        let shot = self.shot.get_or_insert_with(|| {
            let ((sender, shot), scale) = (mpsc::channel(), ctx.pixels_per_point());
            ctx.request_screenshot(move |screen| drop(sender.send(screen.region(&square, Some(scale)))));
            shot
        });
        match shot.try_recv().map(|image| encode_png(&image)) {
            Err(mpsc::TryRecvError::Empty) => return false,
            Ok(Ok(data)) => services.files.save(typed(&self.path), &self.name, data),
            _ => services.say(tr!("picture-failed")),
        }
        true
    }
}
