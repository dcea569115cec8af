//! What every tab may use, and how a tab asks the shell for something in another tab.

mod analyst;
mod jobs;
mod live;
mod preview;
mod reviewer;

pub use analyst::Analyst;
pub use jobs::Jobs;
pub use live::LiveGames;
pub use preview::Preview;
pub use reviewer::Reviewer;

use crate::app::widgets::board::{BoardWidget, Cue, Style};
use crate::core::record::{Diagram, Record};
use crate::core::rules::Seat;
use crate::online::{Http, Invitation, ServerAddress};
use crate::platform::{Clipboard, Files, Host, Sound, Speaker};
use crate::store::{GameId, Origin, Pace, Settings, Store};
use crate::text::tr;

pub enum Request {
    /// Open a game of the library in Replay.
    Review(GameId),
    /// Put a game in the library and open it in Replay.
    Study(Box<Record>),
    /// The same for a best known solitaire.
    WatchCrossing(Box<Record>),
    Resume(GameId),
    /// Show a game by link, whose latest link has just been taken in.
    OpenTurn(u64),
    /// Choose players, and play a game from this record's start that does not count.
    PlayFrom(Box<Record>),
    Edit(Box<Diagram>),
    /// Begin a game that counts.
    Start(Box<Record>, Origin),
    /// Ask whether to take the open game with friends off the home screen.
    RemoveGame,
    /// Ask what is to become of the open live game, which somebody has abandoned.
    ClaimGame,
    /// Go to a live table.
    Visit(Invitation),
    NewGame,
    Home,
    ShowProgress,
    ShowLesson,
    ShowDailyPuzzle,
    ShowHelp,
    ShowOpen,
    Share(Box<Shared>),
}

/// A game or position to export, and how the screen shows it.
pub struct Shared {
    pub record: Record,
    pub board: egui::Rect,
    pub bottom: Seat,
}

pub struct Services {
    pub ctx: egui::Context,
    pub settings: Settings,
    pub store: Store,
    pub jobs: Jobs,
    pub files: Box<dyn Files>,
    pub clipboard: Box<dyn Clipboard>,
    pub host: Box<dyn Host>,
    pub speaker: Box<dyn Speaker>,
    pub http: Box<dyn Http>,
    pub live: LiveGames,
    pub requests: Vec<Request>,
    /// A passing message, and when it was made.
    pub toast: Option<(String, f64)>,
    /// What screen readers have yet to be given.
    pub unspoken: Vec<String>,
}

impl Services {
    /// Seconds since the app started.
    pub fn time(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    pub fn date(&self) -> String {
        self.host.now().strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }

    /// Moves a board's animation on, and lets its sounds and speech be heard.
    pub fn tick_board(&mut self, board: &mut BoardWidget) {
        for cue in board.tick(self.time()) {
            match cue {
                Cue::Sound(sound) => self.sound(sound),
                Cue::Speech(sentence) => self.announce(sentence),
            }
        }
    }

    /// Says something to screen readers alone.
    pub fn announce(&mut self, sentence: String) {
        self.unspoken.push(sentence);
        self.ctx.request_repaint();
    }

    /// The shell says that it was copied once it truly was.
    pub fn copy(&mut self, text: String) {
        self.clipboard.copy(text, &tr!("copy-by-hand"));
    }

    /// Offers a link to the share sheet, or else copies it.
    pub fn share(&mut self, link: String) {
        self.clipboard.share(link, &tr!("copy-by-hand"));
    }

    pub fn is_on_a_site(&self) -> bool {
        self.host.address().starts_with("http")
    }

    /// Where the web app is, and perhaps a server: the page's own place, or natively the one in the settings.
    pub fn site(&self) -> Option<ServerAddress> {
        ServerAddress::read(&if self.is_on_a_site() { self.host.address() } else { self.settings.site.clone() })
    }

    /// What stands before the `#` in a link.
    pub fn link_prefix(&self) -> String {
        self.site().filter(|_| !self.is_on_a_site()).map_or_else(|| self.host.address(), |site| site.to_string())
    }

    /// Says something to everybody, for a few seconds.
    pub fn say(&mut self, sentence: String) {
        self.announce(sentence.clone());
        // Of two things that are said in one frame, neither may hide the other.
        let now = self.time();
        let earlier = self.toast.take().filter(|(said, made)| *made == now && !said.contains(&sentence));
        self.toast = Some((earlier.map(|(said, _)| said + " ").unwrap_or_default() + &sentence, now));
    }

    pub fn board_style(&self) -> Style {
        let still = self.settings.reduced_motion.unwrap_or_else(|| self.host.prefers_reduced_motion());
        let hop_seconds = match self.settings.pace {
            Pace::Slow => 0.4,
            Pace::Normal => 0.22,
            Pace::Fast => 0.1,
            Pace::Instant => 0.0,
        };
        Style {
            skin: self.settings.skin,
            hole_names: self.settings.hole_names,
            still,
            hop_seconds,
            confirm_moves: self.settings.confirm_moves,
        }
    }
}
