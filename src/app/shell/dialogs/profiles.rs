//! Who is playing: switching between the people of a device, and adding, changing and deleting them.

use egui::{Ui, vec2};

use super::{Dialog, Next, show};
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::dialog::{self, Reply};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::portrait::{Face, PICTURES};
use crate::app::widgets::tile::Tile;
use crate::store::{KEEPING_DAYS, LONGEST_NAME, Profiles, Slot};
use crate::text::{tr, words};

pub struct Form {
    /// With none, it is for somebody new.
    slot: Option<Slot>,
    name: String,
    picture: usize,
    /// Whoever has been alone so far needs a name too, once there is a second person.
    own_name: Option<String>,
}

impl Form {
    fn for_newcomer(profiles: &Profiles) -> Self {
        let is_free = |&picture: &usize| profiles.present().all(|(_, profile)| profile.picture != picture);
        let own_name = profiles.get(profiles.current()).name.is_empty().then(String::new);
        Self { slot: None, name: String::new(), picture: (0..PICTURES.len()).find(is_free).unwrap_or(0), own_name }
    }

    fn of(slot: &Slot, profiles: &Profiles) -> Self {
        let profile = profiles.get(slot);
        Self { slot: Some(slot.clone()), name: profile.name, picture: profile.picture, own_name: None }
    }

    fn has_taken_name(&self, profiles: &Profiles) -> bool {
        let is_taken = |own: &String| {
            let is_newcomers = !own.trim().is_empty() && own.trim().to_lowercase() == self.name.trim().to_lowercase();
            is_newcomers || !profiles.is_name_free(own, None)
        };
        !profiles.is_name_free(&self.name, self.slot.as_ref()) || self.own_name.as_ref().is_some_and(is_taken)
    }

    fn save(&self, services: &mut Services) -> Next {
        let (profiles, now) = (&mut services.profiles, services.device.now());
        if let Some(slot) = &self.slot {
            profiles.rename(slot, &self.name, self.picture, now);
            return Next::Switch(Dialog::Profiles);
        }
        if let Some(name) = &self.own_name {
            let own = profiles.current().clone();
            profiles.rename(&own, name, profiles.get(&own).picture, now);
        }
        let slot = profiles.add(&self.name, self.picture, &services.person.settings, now);
        profiles.choose(&slot);
        Next::Close
    }

    pub fn ui(&mut self, ctx: &egui::Context, services: &mut Services) -> Next {
        let title = if self.slot.is_some() { tr!("profile-title") } else { tr!("profile-add") };
        show(ctx, &title, 380.0, |ui| {
            pictures_ui(ui, &mut self.picture);
            let hint = if self.slot.is_some() { tr!("name") } else { tr!("profile-their-name") };
            controls::text_box(ui, &mut self.name, &hint, 1, LONGEST_NAME);
            if let Some(name) = &mut self.own_name {
                controls::note(ui, tr!("profile-own-note"));
                controls::text_box(ui, name, &tr!("profile-own-name"), 1, LONGEST_NAME);
            }
            let is_taken = self.has_taken_name(&services.profiles);
            if is_taken {
                controls::warning(ui, tr!("profile-name-taken"));
            }
            let is_filled = self.own_name.iter().chain([&self.name]).all(|name| !name.trim().is_empty());
            if ui.add_enabled_ui(is_filled && !is_taken, |ui| controls::primary(ui, &tr!("save"))).inner {
                return Some(self.save(services));
            }
            let slot = self.slot.clone().filter(|_| services.profiles.present().count() > 1)?;
            if controls::button(ui, &tr!("profile-back-up")) {
                services.person.sync_settings();
                let name = format!("pegstar-profile-{}.ron", services.device.today());
                services.device.files.save(None, &name, services.profiles.store(&slot).backup());
            }
            controls::button(ui, &tr!("profile-delete")).then_some(Next::Switch(Dialog::DeleteProfile(slot)))
        })
    }
}

fn pictures_ui(ui: &mut Ui, chosen: &mut usize) {
    const COLUMNS: usize = 5;
    let width = ui.available_width() / COLUMNS as f32;
    let pictures: Vec<_> = PICTURES.iter().enumerate().collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for row in pictures.chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for &(picture, (_, key)) in row {
                    let (name, tone) = (tr!(format!("picture-{key}")), Tone::Choice(picture == *chosen));
                    let (response, _) = controls::surface(ui, vec2(width, width), &name, tone);
                    Face::Person(picture).paint(ui, response.rect.shrink(0.75 * GAP));
                    *chosen = if response.clicked() { picture } else { *chosen };
                }
            });
        }
    });
}

pub fn list_ui(ctx: &egui::Context, profiles: &mut Profiles) -> Next {
    show(ctx, &tr!("profiles"), 380.0, |ui| {
        let mut next = None;
        for slot in profiles.present().map(|(slot, _)| slot.clone()).collect::<Vec<_>>() {
            next = ui.push_id(&slot, |ui| person_ui(ui, &slot, profiles)).inner.or(next);
        }
        if profiles.present().count() == 1 {
            controls::note(ui, tr!("profiles-note"));
        }
        if controls::button(ui, &tr!("profile-add")) {
            next = Some(Next::Switch(Dialog::Profile(Form::for_newcomer(profiles))));
        }
        for slot in profiles.deleted().map(|(slot, _)| slot.clone()).collect::<Vec<_>>() {
            if controls::link(ui, &tr!("bring-back", name = words::profile(&profiles.get(&slot).name))) {
                profiles.bring_back(&slot);
            }
        }
        next
    })
}

fn person_ui(ui: &mut Ui, slot: &Slot, profiles: &mut Profiles) -> Option<Next> {
    let (profile, is_current) = (profiles.get(slot), slot == profiles.current());
    let name = words::profile(&profile.name);
    let line = if is_current { tr!("profile-current") } else { tr!("profile-switch") };
    let row = |ui: &mut Ui| {
        let tile = Tile { title: &name, line: &line, tone: Tone::Choice(is_current) };
        let paint = |ui: &Ui, rect| Face::Person(profile.picture).paint(ui, rect);
        let size = vec2(ui.available_width() - CONTROL - GAP, CONTROL);
        if ui.allocate_ui(size, |ui| tile.with_picture_ui(ui, paint)).inner {
            profiles.choose(slot);
            return Some(Next::Close);
        }
        let label = tr!("profile-change", name = name.as_str());
        let is_pressed = controls::icon_button(ui, CONTROL, Icon::Pencil, &label, Tone::Quiet);
        is_pressed.then(|| Next::Switch(Dialog::Profile(Form::of(slot, profiles))))
    };
    ui.horizontal(row).inner
}

pub fn delete_ui(ctx: &egui::Context, slot: &Slot, services: &mut Services) -> Next {
    let name = words::profile(&services.profiles.get(slot).name);
    let detail = tr!("profile-delete-detail", days = KEEPING_DAYS);
    match dialog::ask(ctx, &tr!("profile-delete-title", name = name), &detail, &[((), tr!("delete"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(())) => services.profiles.delete(slot, services.device.now()),
    }
    Next::Switch(Dialog::Profiles)
}
