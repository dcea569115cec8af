//! One person of a game with friends: their own data folder, and what they have sent.

use std::cell::RefCell;
use std::rc::Rc;

use egui::Vec2;
use pegstar::platform::{Clipboard, ClipboardEvent, Platform};

use crate::driver::{Driver, World, good_move};

#[derive(Clone, Default)]
struct Outbox(Rc<RefCell<Vec<String>>>);

impl Clipboard for Outbox {
    fn copy(&mut self, text: String, _: &str) {
        self.0.borrow_mut().push(text);
    }

    fn share(&mut self, link: String, _: &str) {
        self.0.borrow_mut().push(link);
    }

    fn paste(&mut self, _: &str) {}

    fn poll(&mut self) -> Option<ClipboardEvent> {
        None
    }
}

pub struct Friend {
    pub world: World,
    pub app: Driver,
    outbox: Outbox,
}

impl Friend {
    pub fn new(size: Vec2) -> Self {
        Self::in_world(World::new(), size, |_| {})
    }

    pub fn in_world(world: World, size: Vec2, replace: impl Fn(&mut Platform) + 'static) -> Self {
        let outbox = Outbox::default();
        let clipboard = outbox.clone();
        let app = world.start_with(size, move |platform| {
            platform.clipboard = Box::new(clipboard.clone());
            replace(platform);
        });
        Self { world, app, outbox }
    }

    pub fn quit(self) -> World {
        drop(self.app);
        self.world
    }

    /// Presses a button, and gives the link that it sent.
    #[track_caller]
    pub fn send(&mut self, button: &str) -> String {
        self.app.press(button);
        self.outbox.0.borrow_mut().pop().expect("a link was sent")
    }

    /// Opens a link to a game that this device does not know, as its likeliest reader.
    #[track_caller]
    pub fn open_first_link(&mut self, link: &str) {
        self.app.paste(link);
        let readers = self.app.labels().into_iter().filter(|label| label.starts_with("I am "));
        self.app.press(&readers.collect::<Vec<_>>()[0]);
    }

    /// How many links have been sent and not yet collected.
    pub fn links_waiting(&self) -> usize {
        self.outbox.0.borrow().len()
    }

    pub fn plies(&mut self) -> usize {
        self.app.game().game.routes().len()
    }

    #[track_caller]
    pub fn make_a_move(&mut self) {
        self.app.wait_for_turn();
        self.app.wait_for("Your move");
        let (position, plies) = (*self.app.game().game.position(), self.plies());
        self.app.tap_move(good_move(&position), position.rules().board);
        assert!(self.plies() > plies, "the move was not played");
        self.app.settle();
    }

    /// The passing message that was last shown.
    pub fn told(&mut self) -> String {
        self.app.app().services.device.toast.take().map(|(sentence, _)| sentence).unwrap_or_default()
    }

    /// Sets a seat's row in the form of a new game to a computer.
    pub fn seat_computer(&mut self, seat: u8) {
        self.app.press(&format!("Seat {seat}: "));
        self.app.press("Easy ·");
    }
}
