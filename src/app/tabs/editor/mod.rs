//! The Editor tab. This file holds its state, and `screen` says where its parts go.

mod brush;
mod finish;
mod history;
mod menu;
mod outlook;
mod picture;
mod players;
mod rules;
mod saved;
mod scene;
mod screen;
mod tools;

use brush::Brush;
use finish::FinishSearch;
use history::History;
use picture::Picture;

use crate::app::analysis::Analyst;
use crate::app::services::Services;
use crate::app::widgets::board::BoardWidget;
use crate::core::record::{Colour, Diagram};
use crate::core::rules::{Position, Rules, Seat, SeatSet, Setup};
use crate::platform::PictureSource;
use crate::store::Store;

/// What a touch on the board does. Each has its own controls under the board, so none is ever on unseen.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Painting,
    /// It marks a peg in its own camp as having left it and come back.
    Marking,
    /// The board shows so many moves of the shortest finish.
    Stepping(usize),
}

/// A box over the page.
#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Players,
    Rules,
    Menu,
}

pub struct EditorTab {
    pub diagram: Diagram,
    history: History,
    /// The boards that have made way, and have yet to be kept among the saved positions.
    replaced: Vec<Diagram>,
    mode: Mode,
    brush: Brush,
    /// The colours whose camps were chosen, so that no first peg seats them elsewhere.
    camp_chosen_for: Vec<Colour>,
    /// Whether the colours are seated by their pegs, until the person has said which way they head.
    guesses_seats: bool,
    /// Whether the board is a picture's, and so complete even if a set has lost a peg.
    is_from_picture: bool,
    /// While there is one, it has the page.
    picture: Option<Picture>,
    /// The seat whose row of colours is open.
    recolouring: Option<Seat>,
    /// Whether the drag in hand carries a peg, rather than painting.
    carrying: Option<bool>,
    bottom: Seat,
    sheet: Option<Sheet>,
    /// Whether a phone shows the analysis in place of the tools.
    analysing: bool,
    show_best: bool,
    line: menu::LineBox,
    saved: saved::SavedPositions,
    /// How many pegs the smaller board had no holes for, and the set-up that was left.
    dropped_pegs: Option<(usize, Setup)>,
    widget: BoardWidget,
    pub analyst: Analyst,
    finish: Option<FinishSearch>,
}

impl EditorTab {
    pub fn new(store: &mut Store) -> Self {
        let start = || Setup::start(SeatSet::for_players(2).unwrap_or_default(), Rules::default()).into();
        let diagram = store.positions.draft().unwrap_or_else(start);
        Self {
            history: History::new(&diagram),
            replaced: Vec::new(),
            mode: Mode::Painting,
            brush: Brush::Peg(diagram.colour(diagram.setup.to_move)),
            camp_chosen_for: Vec::new(),
            guesses_seats: false,
            is_from_picture: false,
            picture: None,
            recolouring: None,
            carrying: None,
            bottom: Seat::BOTTOM,
            sheet: None,
            analysing: false,
            show_best: true,
            line: menu::LineBox::default(),
            saved: saved::SavedPositions::default(),
            dropped_pegs: None,
            widget: BoardWidget::default(),
            analyst: Analyst::default(),
            finish: None,
            diagram,
        }
    }

    /// Puts another diagram on the board, with a brush of one of its colours. The one that was here is kept.
    pub fn open(&mut self, diagram: Diagram) {
        self.make_way();
        self.show(diagram);
    }

    pub fn open_picture(&mut self, source: PictureSource) {
        self.picture = Some(Picture::Searching(source));
        self.sheet = None;
    }

    /// To be called before the board is replaced whole. Undo would bring it back, but not after a reload.
    fn make_way(&mut self) {
        (self.guesses_seats, self.is_from_picture, self.picture) = (false, false, None);
        let setup = &self.diagram.setup;
        if !self.pegs().is_empty() && *setup != Setup::start(setup.seats(), setup.rules) {
            self.replaced.push(self.diagram.clone());
        }
    }

    fn show(&mut self, diagram: Diagram) {
        self.brush = Brush::Peg(diagram.colour(diagram.setup.to_move));
        self.diagram = diagram;
        self.camp_chosen_for.clear();
        self.mode = Mode::Painting;
        self.sheet = None;
    }

    /// Takes in the board that a backup or another window has stored.
    pub fn reload(&mut self, store: &mut Store) {
        if let Some(draft) = store.positions.draft().filter(|draft| draft != self.history.present()) {
            self.show(draft);
            // The tab may be out of sight, and get another diagram before its next tick.
            self.history.note(&self.diagram);
        }
    }

    pub fn position(&self) -> Option<Position> {
        Position::try_from(&self.diagram.setup).ok()
    }

    /// Leaves whatever is on top of the plain page, and says whether there was anything.
    pub fn go_back(&mut self) -> bool {
        if self.picture.take().is_some() || self.sheet.take().is_some() || self.analyst.drop_choice() {
            return true;
        }
        let was_painting = self.mode == Mode::Painting && !self.analysing;
        self.back_to_painting();
        !was_painting
    }

    fn back_to_painting(&mut self) {
        self.widget.land();
        self.analyst.drop_choice();
        self.mode = Mode::Painting;
        self.analysing = false;
    }

    pub fn tick(&mut self, services: &mut Services) {
        for diagram in self.replaced.drain(..).filter(|diagram| *diagram != self.diagram) {
            services.person.store.positions.keep_unnamed(&diagram);
        }
        // A drag is one step to undo, however many holes it paints.
        if self.carrying.is_none() && self.history.note(&self.diagram) {
            services.person.store.positions.save_draft(&self.diagram);
        }
        if let Some(picture) = &mut self.picture {
            return picture.tick(&mut services.device);
        }
        services.device.tick_board(&mut self.widget);
        self.dropped_pegs.take_if(|(_, left)| *left != self.diagram.setup);
        let is_solving = self.tick_finish(&mut services.device);
        if let Some(position) = self.position().filter(|_| !is_solving) {
            self.analyst.tick(position, &[], services);
        }
    }

    fn undo(&mut self, services: &mut Services) {
        self.history.undo();
        self.follow_history(services);
    }

    fn redo(&mut self, services: &mut Services) {
        self.history.redo();
        self.follow_history(services);
    }

    fn follow_history(&mut self, services: &mut Services) {
        self.diagram = self.history.present().clone();
        self.widget.land();
        services.person.store.positions.save_draft(&self.diagram);
        services.device.ctx.request_repaint();
    }
}
