//! One record on the analysis board. It draws nothing.

use super::compare::Comparison;
use super::document::Document;
use super::line::Line;
use super::move_list::MoveList;
use super::moving::Playback;
use super::pen::Pen;
use super::replies::Replies;
use super::retry::Retry;
use super::tour::Tour;
use crate::app::analysis::Analyst;
use crate::app::services::{Preview, Reviewer, Services};
use crate::app::widgets::board::Picker;
use crate::app::widgets::evaluation::Viewpoint;
use crate::app::widgets::explanation::{Angle, Explanation};
use crate::core::coach::{Figures, Review};
use crate::core::record::{NodeId, Record};
use crate::core::rules::{Game, Move, Position, Seat};
use crate::platform::Lane;
use crate::store::{Effort, Evaluations, OpenGame, Origin, Store, turn_of};
use crate::text::coach::{Pointing, Voice};

/// What the board and the coach show.
pub enum Mode {
    /// The game as a whole, beside its final position.
    Story,
    /// The move that led to the place shown.
    Move(Angle),
    /// By its index in the review.
    Habit(usize),
    Retry(Retry),
    Compare(Comparison),
}

/// What shows beside the board. A wide screen has a column of its own for the moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Coach,
    Moves,
    Analysis,
}

/// A box over the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Game,
    /// The note on the move shown, and its edits.
    Move,
    Keys,
}

/// How the person has chosen to look at this record.
pub struct View {
    /// Whose lead the scores are, and whose camp is at the bottom.
    pub seat: Seat,
    /// Whether the list and the steps pass over the other players' moves.
    pub only_mine: bool,
    pub seconds_a_move: f64,
    pub page: Page,
    pub sheet: Option<Sheet>,
    pub is_closed: bool,
}

pub struct Viewer {
    pub document: Document,
    pub line: Line,
    pub view: View,
    pub analyst: Analyst,
    pub reviewer: Reviewer,
    pub(super) mode: Mode,
    /// While there is one, it has the board.
    pub(super) preview: Option<Preview>,
    pub(super) playback: Option<Playback>,
    pub(super) tour: Tour,
    pub(super) replies: Replies,
    pub(super) pen: Pen,
    pub(super) picker: Picker,
    pub(super) move_list: MoveList,
}

impl Viewer {
    pub fn new(game: OpenGame, store: &mut Store) -> Self {
        let record = &game.record;
        let you = game.id.own_seat(&record.players);
        let person = record.players.iter().find(|player| player.is_person()).or(record.players.first());
        let has_moves = !record.game.routes().is_empty();
        // A set-up position is looked at by whoever is to move in it.
        let seat = you.or(person.map(|player| player.seat)).filter(|_| has_moves);
        let mut viewer = Self {
            line: if has_moves { Line::to(record, record.played()) } else { Line::through(record, NodeId::ROOT) },
            view: View {
                seat: seat.unwrap_or(record.game.start().to_move()),
                only_mine: record.players.len() > 2 && you.is_some(),
                seconds_a_move: 1.0,
                page: if has_moves { Page::Coach } else { Page::Analysis },
                sheet: None,
                is_closed: false,
            },
            analyst: Analyst::default(),
            reviewer: Reviewer::new(record, store),
            mode: if has_moves { Mode::Story } else { Mode::Move(Angle::Played) },
            preview: None,
            playback: None,
            tour: Tour::default(),
            replies: Replies::default(),
            pen: Pen::default(),
            picker: Picker::default(),
            move_list: MoveList::default(),
            document: Document::new(game),
        };
        if viewer.document.id().origin == Origin::Crossing {
            (viewer.line.ply, viewer.mode) = (0, Mode::Move(Angle::Played));
            viewer.playback = Some(Playback::default());
        }
        viewer
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, store: &mut Store) -> bool {
        let before = self.record().game.clone();
        let is_there = self.document.reload(store);
        self.follow_record(&before, store);
        self.reviewer.plan(self.document.record(), &store.evaluations);
        is_there
    }

    pub fn save(&mut self, services: &mut Services) {
        let before = self.record().game.clone();
        self.document.save(services);
        self.follow_record(&before, &mut services.person.store);
    }

    /// Stays as near as can be to the same place, in a record that another window may have changed.
    fn follow_record(&mut self, before: &Game, store: &mut Store) {
        let record = self.record();
        if record.game != *before {
            *self = Self::new(self.document.game_mut().clone(), store);
        } else if !record.tree().contains(self.line.end()) {
            let nodes = (0..=self.line.ply).filter_map(|ply| self.line.node(ply));
            let nearest = nodes.take_while(|&node| record.tree().contains(node)).last();
            self.line = Line::through(record, nearest.unwrap_or(NodeId::ROOT));
            (self.mode, self.playback) = (Mode::Move(Angle::Played), None);
            self.replies.stop();
        }
    }

    pub fn record(&self) -> &Record {
        self.document.record()
    }

    pub fn position(&self) -> &Position {
        self.line.position()
    }

    pub fn you(&self) -> Option<Seat> {
        self.document.id().own_seat(&self.record().players)
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { players: &self.record().players, you: self.you(), pointing: Pointing::Drawn }
    }

    pub fn viewpoint(&self) -> Viewpoint<'_> {
        Viewpoint { players: &self.record().players, seat: self.view.seat }
    }

    /// The moves that the record has in the position shown.
    pub fn known_moves(&self) -> Vec<Move> {
        let tree = self.record().tree();
        tree.children(self.line.at()).iter().filter_map(|&child| Some(tree.route(child)?.ends())).collect()
    }

    /// The review of the line shown.
    pub fn review(&self) -> &Review {
        self.line.review().filter(|_| self.line.end() != self.record().played()).unwrap_or(&self.reviewer.review)
    }

    pub fn figures_at(&self, ply: usize, evaluations: &Evaluations) -> Option<Figures> {
        Some(Figures::of_game(&self.line.game, ply, &evaluations.forecast(self.line.game.position_at(ply))?))
    }

    /// What the coach says of the move after `ply` moves of the line shown.
    pub fn explanation(&self, ply: usize, evaluations: &Evaluations) -> Option<Explanation> {
        explain(&self.line.game, self.review(), ply, evaluations)
    }

    /// The same for the move that led here.
    pub fn last_explanation(&self, evaluations: &Evaluations) -> Option<Explanation> {
        self.explanation(self.line.ply.checked_sub(1)?, evaluations)
    }

    /// Puts away whatever is on top of the plain board, and says whether there was anything.
    pub fn put_tools_away(&mut self) -> bool {
        let is_comparing = matches!(self.mode, Mode::Compare(_));
        if is_comparing {
            self.mode = Mode::Move(Angle::Played);
        }
        std::mem::take(&mut self.pen.is_down) || is_comparing || self.analyst.drop_choice()
    }

    /// Whether the screen has a use for live analysis.
    fn wants_analysis(&self) -> bool {
        let is_shown = self.view.page == Page::Analysis || self.picker.lifted(self.position()).is_some();
        is_shown && matches!(self.mode, Mode::Move(_)) && !self.line.has_ended()
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        let wants_analysis = self.wants_analysis();
        if self.reviewer.tick(self.document.game_mut(), !wants_analysis, services) && self.document.is_saved() {
            self.save(services);
        }
        self.preview.take_if(|preview| preview.tick(&mut self.picker, &services.device));
        self.find_replies(services);
        if matches!(self.mode, Mode::Retry(_)) {
            self.judge_attempt(services);
        }
        if wants_analysis {
            self.analyst.tick(*self.position(), &self.known_moves(), services);
        }
        // The move shown does not wait its turn in a long review.
        if let Some(last) = self.line.ply.checked_sub(1).filter(|_| matches!(self.mode, Mode::Move(_)))
            && self.playback.is_none()
            && services.device.jobs.is_free(Lane::Aside)
        {
            services.study(turn_of(&self.line.game, last), Effort::USUAL, Lane::Aside);
        }
        self.play_by_itself(&mut services.device);
        if self.line.end() != self.record().played() {
            self.line.update_review(&services.person.store.evaluations);
        }
    }
}

/// What the coach says of a game's move after `ply` moves. A rough look is not enough to say anything.
pub fn explain(game: &Game, review: &Review, ply: usize, evaluations: &Evaluations) -> Option<Explanation> {
    let study = evaluations.study(&turn_of(game, ply), Effort::SAVED)?;
    let explanation = Explanation::new(game.position_at(ply), game.routes().get(ply)?, study);
    Some(match review.moves.get(ply) {
        Some(verdict) => explanation.with_verdict(verdict),
        None => explanation,
    })
}
