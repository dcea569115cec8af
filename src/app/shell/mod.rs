//! The shell: the top bar, the tabs, the dialogs, and the requests that pass between them.

mod dialogs;
mod top_bar;

use dialogs::{Dialog, Next, Picture};

use crate::app::services::{Jobs, Request, Services};
use crate::app::tabs::editor::EditorTab;
use crate::app::tabs::learn::LearnTab;
use crate::app::tabs::play::PlayTab;
use crate::app::tabs::replay::ReplayTab;
use crate::app::theme::{Palette, install_fonts, install_style};
use crate::app::widgets::keys;
use crate::language::Language;
use crate::store::{Appearance, GameId, Settings, Store};
use crate::text::{self, tr};

use crate::platform::{FileEvent, Platform};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Play,
    Editor,
    Replay,
    Learn,
}

pub struct App {
    pub services: Services,
    pub tab: Tab,
    pub play: PlayTab,
    pub editor: EditorTab,
    pub replay: ReplayTab,
    pub learn: LearnTab,
    dialog: Option<Dialog>,
    picture: Option<Picture>,
    /// The settings as they were last saved and put into effect.
    applied: Settings,
    system_language: Language,
}

impl App {
    pub fn new(ctx: &egui::Context, platform: Platform) -> Self {
        let Platform { storage, thinker, speaker, files, clipboard, host } = platform;
        let system_language = Language::from_tag(host.language().as_deref());
        text::select(system_language);
        install_fonts(ctx);
        let mut store = Store::open(storage);
        let settings: Settings = store.load(Settings::KEY).unwrap_or_default();
        let applied = settings.clone();
        let mut services = Services {
            ctx: ctx.clone(),
            settings,
            store,
            jobs: Jobs::new(thinker),
            files,
            clipboard,
            host,
            speaker,
            requests: Vec::new(),
            toast: None,
        };
        let editor = EditorTab::new(&mut services);
        let (play, replay, learn, dialog, picture) = Default::default();
        let app =
            Self { services, tab: Tab::Play, play, editor, replay, learn, dialog, picture, applied, system_language };
        app.apply_settings();
        app
    }

    pub fn boxed(ctx: &egui::Context, platform: Platform) -> Box<dyn eframe::App> {
        Box::new(Self::new(ctx, platform))
    }

    fn apply_settings(&self) {
        let Services { ctx, settings, .. } = &self.services;
        text::select(settings.language.unwrap_or(self.system_language));
        install_style(ctx, f32::from(settings.text_percent.clamp(80, 150)) / 100.0);
        let still = self.services.board_style().still;
        ctx.all_styles_mut(|style| style.animation_time = if still { 0.0 } else { 0.1 });
        ctx.set_theme(match settings.appearance {
            None => egui::ThemePreference::System,
            Some(Appearance::Dark) => egui::ThemePreference::Dark,
            Some(Appearance::Light) => egui::ThemePreference::Light,
        });
    }

    fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        match tab {
            Tab::Play => self.play.shown(&mut self.services),
            Tab::Replay => self.replay.shown(&mut self.services),
            Tab::Editor | Tab::Learn => {}
        }
    }

    fn carry_out(&mut self, request: Request) {
        let services = &mut self.services;
        self.dialog = None;
        match request {
            Request::Review(id) => {
                self.replay.open(id, services);
                self.tab = Tab::Replay;
            }
            Request::Study(mut record) => {
                let id = services.store.find_game(&record).unwrap_or_else(|| {
                    let mut id = GameId::new(false, services.host.now());
                    record.seating_guessed = false;
                    services.store.save_game(&mut id, &record);
                    id
                });
                self.carry_out(Request::Review(id));
            }
            Request::Resume(id) => {
                self.play.resume(id, services);
                self.tab = Tab::Play;
            }
            Request::PlayFrom(start) => {
                self.play.offer_game_from(*start, services);
                self.show_tab(Tab::Play);
            }
            Request::Start(record) => {
                self.play.start(*record, true, services);
                self.tab = Tab::Play;
            }
            Request::NewGame => {
                self.play.offer_new_game();
                self.show_tab(Tab::Play);
            }
            Request::Edit(setup) => (self.editor.setup, self.tab) = (*setup, Tab::Editor),
            Request::ShowLesson => {
                self.learn.begin_lesson();
                self.tab = Tab::Learn;
            }
            Request::ShowHelp => self.dialog = Some(Dialog::help()),
            Request::ShowOpen => self.dialog = Some(Dialog::Open(String::new())),
            Request::Share(record, board) => self.dialog = Some(Dialog::Share { record, board, path: String::new() }),
        }
    }

    fn take_in_files(&mut self) {
        while let Some(event) = self.services.files.poll() {
            match event {
                FileEvent::Opened(data) => self.dialog = dialogs::take_in(&data, &mut self.services),
                FileEvent::Saved(place) => self.services.say(tr!("saved", place = place)),
                FileEvent::NothingChosen if self.services.files.takes_paths() => {
                    self.services.say(tr!("nothing-chosen"))
                }
                FileEvent::NothingChosen => {}
                FileEvent::Failed(cause) => self.services.say(tr!("file-failed", cause = cause)),
            }
        }
    }

    /// Everything that goes on whether or not anything is drawn.
    pub fn tick(&mut self) {
        self.take_in_files();
        for request in std::mem::take(&mut self.services.requests) {
            self.carry_out(request);
            self.services.ctx.request_repaint();
        }
        let services = &mut self.services;
        if services.jobs.begin_tick() {
            services.say(tr!("thinker-failed"));
        }
        match self.tab {
            _ if self.dialog.is_some() => {}
            Tab::Play => self.play.tick(services),
            Tab::Editor => self.editor.tick(services),
            Tab::Replay => self.replay.tick(services),
            Tab::Learn => self.learn.tick(services),
        }
        services.jobs.end_tick();
        if self.dialog.is_none() && !services.store.notices.is_empty() {
            self.dialog = Some(Dialog::Notices(std::mem::take(&mut services.store.notices)));
            services.ctx.request_repaint();
        }
        if services.settings != self.applied {
            self.applied = services.settings.clone();
            services.store.save(Settings::KEY, &self.applied);
            services.ctx.request_repaint();
            self.apply_settings();
        }
    }

    fn take_in_input(&mut self, ui: &egui::Ui) {
        for file in ui.input(|input| input.raw.dropped_files.clone()) {
            self.services.files.open_dropped(file);
        }
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) =
            ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ui.ctx().text_edit_focused())
        {
            self.dialog = dialogs::take_in(text.as_bytes(), &mut self.services);
        }
        if keys::shortcut(ui, egui::Key::F1) {
            self.dialog = Some(Dialog::help());
        } else if keys::shortcut(ui, egui::Key::M) {
            self.dialog = Some(Dialog::Menu(false));
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        self.take_in_input(ui);
        self.picture.take_if(|picture| picture.tick(&mut self.services));
        match top_bar::ui(ui, self.tab, &mut self.services) {
            Some(top_bar::Pressed::Menu) => self.dialog = Some(Dialog::Menu(false)),
            Some(top_bar::Pressed::Tab(tab)) => self.show_tab(tab),
            None => {}
        }
        let services = &mut self.services;
        egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(Palette::of(ui).page)).show(ui, |ui| {
            ui.push_id(self.tab as u8, |ui| match self.tab {
                Tab::Play => self.play.ui(ui, services, self.dialog.is_some()),
                Tab::Editor => self.editor.ui(ui, services),
                Tab::Replay => self.replay.ui(ui, services),
                Tab::Learn => self.learn.ui(ui, services),
            });
        });
        let session = self.play.session.as_mut().filter(|_| self.tab == Tab::Play);
        match self.dialog.as_mut().map_or(Next::Stay, |dialog| dialog.ui(ui.ctx(), session, services)) {
            Next::Stay => {}
            Next::Close => self.dialog = None,
            Next::Switch(dialog) => self.dialog = Some(dialog),
            Next::Photograph(picture) => (self.dialog, self.picture, services.toast) = (None, Some(picture), None),
        }
        top_bar::toast_ui(ui.ctx(), services);
        // What the person has just done takes effect now, without waiting for another frame.
        self.tick();
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.tick();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        self.services.host.observe(output);
    }
}
