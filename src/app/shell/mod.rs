//! The shell: the top bar, the tabs, the dialogs, and the requests that pass between them.

mod background;
mod dialogs;
mod friends;
mod intake;
mod requests;
mod top_bar;
mod voice;

use background::BackgroundReview;
use dialogs::{Dialog, Next, Picture};
use voice::Voice;

use crate::app::services::{Jobs, LiveGames, Services};
use crate::app::tabs::editor::EditorTab;
use crate::app::tabs::learn::LearnTab;
use crate::app::tabs::play::PlayTab;
use crate::app::tabs::replay::ReplayTab;
use crate::app::theme::{Palette, install_fonts, install_style};
use crate::app::widgets::keys;
use crate::platform::{Application, Platform};
use crate::store::{Appearance, Settings, Store};
use crate::text::Language;
use crate::text::{self, tr};

const TITLE: &str = "Pegstar";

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
    voice: Voice,
    background: BackgroundReview,
    /// The settings as they were last saved and put into effect.
    applied: Settings,
    system_language: Language,
    /// The window's or the tab's.
    pub title: String,
}

impl App {
    pub fn new(ctx: &egui::Context, platform: Platform) -> Self {
        install_fonts(ctx);
        let mut services = Services {
            ctx: ctx.clone(),
            settings: Settings::default(),
            store: Store::open(platform.storage),
            jobs: Jobs::new(platform.thinker),
            files: platform.files,
            clipboard: platform.clipboard,
            host: platform.host,
            speaker: platform.speaker,
            http: platform.http,
            live: LiveGames::default(),
            requests: Vec::new(),
            toast: None,
            unspoken: Vec::new(),
        };
        let mut app = Self {
            tab: Tab::Play,
            play: PlayTab::default(),
            editor: EditorTab::new(&mut services),
            replay: ReplayTab::default(),
            learn: LearnTab::default(),
            dialog: None,
            picture: None,
            voice: Voice::default(),
            background: BackgroundReview::default(),
            applied: Settings::default(),
            system_language: Language::from_tag(services.host.language().as_deref()),
            title: TITLE.into(),
            services,
        };
        app.sync_settings();
        app.services.reload_live_games();
        if let Some(place) = app.services.live.game_on_the_clock() {
            app.play.visit(place, &mut app.services);
        }
        app
    }

    pub fn boxed(ctx: &egui::Context, platform: Platform) -> Box<dyn Application> {
        Box::new(Self::new(ctx, platform))
    }

    /// Saves the settings, takes in any other window's changes to them, and puts them into effect.
    fn sync_settings(&mut self) {
        self.services.store.sync_settings(&mut self.services.settings);
        let Services { ctx, settings, .. } = &self.services;
        self.applied = settings.clone();
        text::select(settings.language.unwrap_or(self.system_language));
        install_style(ctx, f32::from(settings.text_percent.clamp(80, 150)) / 100.0);
        let still = self.services.board_style().still;
        ctx.all_styles_mut(|style| style.animation_time = if still { 0.0 } else { 0.1 });
        ctx.set_theme(match settings.appearance {
            None => egui::ThemePreference::System,
            Some(Appearance::Dark) => egui::ThemePreference::Dark,
            Some(Appearance::Light) => egui::ThemePreference::Light,
        });
        ctx.request_repaint();
    }

    /// Takes in whatever another window has stored.
    fn catch_up(&mut self) {
        self.services.store.refresh();
        self.services.reload_live_games();
        self.sync_settings();
        self.reload_tab();
    }

    /// Has the tab in view read its data again. The others do when they are next shown.
    fn reload_tab(&mut self) {
        match self.tab {
            Tab::Play => self.play.reload(&mut self.services),
            Tab::Editor => self.editor.reload(&mut self.services),
            Tab::Replay => self.replay.reload(&mut self.services),
            Tab::Learn => {}
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.reload_tab();
    }

    fn can_go_back(&self) -> bool {
        self.dialog.is_some() || self.tab != Tab::Play || self.play.can_go_back()
    }

    /// Leaves whatever is on top, as a browser's Back button should.
    fn go_back(&mut self) {
        match self.tab {
            _ if self.dialog.is_some() => self.dialog = None,
            Tab::Play => self.play.go_back(),
            Tab::Replay if self.replay.viewer.is_some() => self.replay.viewer = None,
            Tab::Learn if self.learn.exercise.is_some() => self.learn.exercise = None,
            Tab::Editor if self.editor.go_back() => {}
            Tab::Editor | Tab::Replay | Tab::Learn => self.show_tab(Tab::Play),
        }
        self.services.ctx.request_repaint();
    }

    /// Everything that goes on whether or not anything is drawn.
    pub fn tick(&mut self) {
        if self.services.store.take_outside_change() {
            self.catch_up();
        }
        if self.services.host.take_back_press() {
            self.go_back();
        }
        self.take_in_files();
        self.take_in_clipboard();
        for request in std::mem::take(&mut self.services.requests) {
            self.carry_out(request);
            self.services.ctx.request_repaint();
        }
        self.tick_live_games();
        self.tick_tab();
        if self.dialog.is_none() {
            self.dialog = Dialog::about_data(&mut self.services, self.tab == Tab::Play && !self.play.can_go_back());
        }
        if self.services.settings != self.applied {
            self.sync_settings();
        }
        self.services.host.offer_back(self.can_go_back());
    }

    fn tick_live_games(&mut self) {
        let services = &mut self.services;
        if services.host.take_waking() {
            services.live.wake();
        }
        services.tick_live_games(self.play.table());
        let title = if services.live.has_own_turn() { tr!("title-your-move") } else { TITLE.into() };
        if title != self.title {
            services.host.set_title(&title);
            if !services.is_on_a_site() {
                services.ctx.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            }
            self.title = title;
        }
    }

    fn tick_tab(&mut self) {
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
        self.background.tick(services);
        services.jobs.end_tick();
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        // A folder sends no word when another window writes to it, but that can only be while this one is left.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.catch_up();
        }
        self.take_in_drops_and_pastes(ui);
        if keys::shortcut(ui, egui::Key::F1) {
            self.dialog = Some(Dialog::help());
        } else if keys::shortcut(ui, egui::Key::M) {
            self.dialog = Some(Dialog::Menu);
        }
        self.picture.take_if(|picture| picture.tick(&mut self.services));
        match top_bar::ui(ui, self.tab, &mut self.services) {
            Some(top_bar::Pressed::Menu) => self.dialog = Some(Dialog::Menu),
            // A second press on a tab goes to its first page.
            Some(top_bar::Pressed::Tab(Tab::Play)) if self.tab == Tab::Play => self.play.go_home(),
            Some(top_bar::Pressed::Tab(Tab::Replay)) if self.tab == Tab::Replay => self.replay.viewer = None,
            Some(top_bar::Pressed::Tab(Tab::Learn)) if self.tab == Tab::Learn => self.learn.exercise = None,
            Some(top_bar::Pressed::Tab(tab)) => self.show_tab(tab),
            None => {}
        }
        self.tab_ui(ui);
        self.dialog_ui(ui.ctx());
        top_bar::toast_ui(ui.ctx(), &mut self.services);
        // What the person has just done takes effect now, without waiting for another frame.
        self.tick();
        self.voice.ui(ui, &mut self.services);
    }

    fn tab_ui(&mut self, ui: &mut egui::Ui) {
        let services = &mut self.services;
        egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(Palette::of(ui).page)).show(ui, |ui| {
            ui.push_id(self.tab as u8, |ui| match self.tab {
                Tab::Play => {
                    self.play.ui(ui, services);
                    if self.dialog.is_none() {
                        self.play.dialogs_ui(ui.ctx(), services);
                    }
                }
                Tab::Editor => self.editor.ui(ui, services),
                Tab::Replay => self.replay.ui(ui, services),
                Tab::Learn => self.learn.ui(ui, services),
            });
        });
    }

    fn dialog_ui(&mut self, ctx: &egui::Context) {
        let Some(dialog) = &mut self.dialog else { return };
        let session = self.play.session.as_mut().filter(|_| self.tab == Tab::Play);
        match dialog.ui(ctx, session, &mut self.services) {
            Next::Stay => {}
            Next::Close => self.dialog = None,
            Next::Switch(dialog) => self.dialog = Some(dialog),
            Next::TakeIn(text) => self.take_in(text.as_bytes()),
            Next::Photograph(picture) => {
                self.picture = Some(picture);
                self.dialog = None;
                self.services.toast = None;
            }
        }
    }
}

impl Application for App {
    fn tick(&mut self) {
        App::tick(self);
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.tick();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.extend(self.services.host.take_input());
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        self.services.host.observe(output);
    }
}
