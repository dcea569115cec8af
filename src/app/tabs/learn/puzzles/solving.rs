//! One puzzle, from the first look to the explanation.

use jiff::civil::Date;

use super::choice::{self, Series};
use super::showing::{Showing, telling_line};
use super::words::Speaker;
use crate::app::services::Services;
use crate::app::tabs::learn::course::LESSONS;
use crate::app::widgets::board::Picker;
use crate::app::widgets::colours::solver_in_red;
use crate::core::ai::{Limit, Mark};
use crate::core::coach::{DEFAULT_LIMIT, Flaw, Reason, Study};
use crate::core::record::Colour;
use crate::core::rules::{Game, Move, Position, Route};
use crate::platform::{Answer, Job, Lane, Sound};
use crate::puzzles::{Kind, Puzzle};
use crate::store::Store;
use crate::text::coach::Saying;

/// Enough to find the rest of a finish of a few moves.
const FINISH_LIMIT: Limit = Limit::Nodes(300_000);

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Series(Series),
    Lesson {
        lesson: usize,
        step: usize,
    },
    /// With the day of its game.
    Mistake(Date),
}

pub(super) enum State {
    Asking,
    /// The engine is looking at the last move of the game.
    Judging,
    Wrong {
        showing: Showing,
        fault: Fault,
        loss: f32,
    },
    Over(Ending),
}

/// What is wrong with a try.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// With the length of the shortest finish found after it.
    LongerWay(Option<usize>),
    WorseMove(Option<Flaw>),
}

pub(super) struct Ending {
    /// Whether the person found it.
    pub solved: bool,
    /// Whether they played it after it had lately been shown to them.
    pub is_copied: bool,
    /// The answer and what follows it.
    pub line: Vec<Move>,
    /// Why the natural move is worse.
    pub reason: Option<Reason>,
    pub showing: Showing,
    pub shows_natural: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Hint {
    None,
    Idea,
    Peg,
}

pub struct Solving {
    pub puzzle: Puzzle,
    pub(super) source: Source,
    pub(super) colours: [Colour; 6],
    /// The person's moves. All but the last are right.
    pub(super) game: Game,
    pub(super) state: State,
    pub(super) hint: Hint,
    /// Whether the store has been told how the first try went.
    is_scored: bool,
    /// Whether that took no wrong move and no help.
    pub(super) is_clean: bool,
    /// What that did to the puzzle rating, if anything.
    pub(super) rating_change: Option<f64>,
    pub(super) picker: Picker,
}

impl Solving {
    fn new(puzzle: Puzzle, source: Source, colours: [Colour; 6]) -> Self {
        Self {
            game: Game::new(puzzle.position),
            puzzle,
            source,
            colours,
            state: State::Asking,
            hint: Hint::None,
            is_scored: false,
            is_clean: false,
            rating_change: None,
            picker: Picker::default(),
        }
    }

    /// A built-in puzzle, after which come those that suit the person.
    pub fn rated(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.clone(), Source::Series(Series::Rated), solver_in_red(&puzzle.position))
    }

    pub(in crate::app::tabs::learn) fn in_lesson(lesson: usize, step: usize, store: &mut Store) -> Option<Self> {
        let puzzle = LESSONS[lesson].puzzles().get(step.checked_sub(LESSONS[lesson].stages.len())?)?;
        store.learning.note_met_in_lesson(puzzle.key());
        Some(Self { source: Source::Lesson { lesson, step }, ..Self::rated(puzzle) })
    }

    pub(in crate::app::tabs::learn) fn next_of(
        series: Series,
        last: Option<&Puzzle>,
        services: &Services,
    ) -> Option<Self> {
        let store = &services.person.store;
        let today = services.device.today();
        let puzzle = match series {
            Series::Rated => choice::suited(None, last, store, services.device.now())?,
            Series::Theme(theme) => choice::suited(Some(theme), last, store, services.device.now())?,
            Series::Daily => services.daily_puzzle(),
            Series::Mistakes => {
                let mistake = *store.mistakes.due(today).first()?;
                return Some(Self::new(
                    mistake.puzzle.clone(),
                    Source::Mistake(services.device.time_zone().to_datetime(mistake.played).date()),
                    mistake.colours,
                ));
            }
        };
        Some(Self { source: Source::Series(series), ..Self::rated(puzzle) })
    }

    pub(super) fn is_own_mistake(&self) -> bool {
        matches!(self.source, Source::Mistake(_))
    }

    pub(super) fn speaker(&self) -> Speaker<'_> {
        Speaker { puzzle: &self.puzzle, colours: self.colours, is_own_mistake: self.is_own_mistake() }
    }

    fn played(&self) -> Vec<Move> {
        self.game.routes().iter().map(Route::ends).collect()
    }

    /// The moves still to be shown or found, if those played are right.
    pub(super) fn way_on(&self) -> Option<Vec<Move>> {
        let played = self.played();
        match self.puzzle.kind {
            Kind::Home => self.puzzle.way_after(&played),
            Kind::Move => self.puzzle.lines.iter().find_map(|line| line.strip_prefix(&played[..])).map(Vec::from),
        }
    }

    pub(super) fn play(&mut self, chosen: Move, services: &mut Services) {
        let Ok(route) = self.game.position().route(chosen) else { return };
        if self.game.play_route(&route).is_err() {
            return;
        }
        self.picker.animate(&services.device.ctx, &route, services.device.board_style());
        match self.way_on() {
            Some(rest) if self.puzzle.kind == Kind::Home && !rest.is_empty() => {
                self.hint = Hint::None;
                services.device.announce(self.card(services).saying.text);
            }
            Some(rest) => self.end(true, [self.played(), rest].concat(), services),
            None => {
                self.state = State::Judging;
                // Only the engine can say whether a move is as good as the coach's in one's own game.
                if !self.is_own_mistake() {
                    self.score(false, services);
                }
            }
        }
    }

    /// Takes back a wrong move, and no other.
    pub(super) fn try_again(&mut self) {
        if matches!(self.state, State::Wrong { .. }) {
            self.game.truncate(self.game.routes().len() - 1);
            self.picker.widget.land();
            self.state = State::Asking;
        }
    }

    pub(super) fn give_hint(&mut self, services: &mut Services) {
        self.try_again();
        self.score(false, services);
        self.hint = if self.hint == Hint::None && self.puzzle.kind == Kind::Move { Hint::Idea } else { Hint::Peg };
        services.device.announce(self.card(services).saying.text);
    }

    pub(super) fn give_up(&mut self, services: &mut Services) {
        self.try_again();
        self.end(false, [self.played(), self.way_on().unwrap_or_default()].concat(), services);
    }

    /// Plays the answer out again, or the natural move.
    pub(super) fn show_line(&mut self, natural: bool, services: &mut Services) {
        let State::Over(ending) = &mut self.state else { return };
        let line = if natural { &self.puzzle.natural } else { &ending.line };
        ending.showing = Showing::new(
            self.puzzle.position,
            &part_to_show(&self.puzzle, line, ending.reason.as_ref()),
            0,
            &services.device,
        );
        ending.shows_natural = natural;
        self.picker.widget.land();
        services.device.announce(self.card(services).saying.text);
    }

    fn end(&mut self, found: bool, line: Vec<Move>, services: &mut Services) {
        let (key, now, today) = (self.puzzle.key(), services.device.now(), services.device.today());
        let is_copied = found && services.person.store.learning.is_given_away(&key, now);
        let solved = found && !is_copied;
        self.score(solved, services);
        if solved {
            services.device.sound(Sound::Win);
        }
        let is_daily = self.puzzle == *services.daily_puzzle();
        let learning = &mut services.person.store.learning;
        if solved && is_daily {
            learning.note_daily_solved(today);
        }
        match (found, solved) {
            // One's own mistakes have a schedule of their own.
            _ if self.is_own_mistake() => {}
            (false, _) => learning.note_revealed(key, now),
            (true, true) => learning.mark_solved([key]),
            (true, false) => {}
        }
        // A step is done by playing it, and a lesson goes no further than its first step that is not done.
        if let Source::Lesson { lesson, step } = self.source
            && found
            && learning.lesson_steps(LESSONS[lesson].name) >= step
        {
            learning.note_lesson_steps(LESSONS[lesson].name, step + 1);
        }
        let reason = self.puzzle.comparison(&line).reasons.into_iter().next();
        let shown = part_to_show(&self.puzzle, &line, reason.as_ref());
        let showing = Showing::new(self.puzzle.position, &shown, self.game.routes().len(), &services.device);
        self.state = State::Over(Ending { solved, is_copied, line, reason, showing, shows_natural: false });
        self.announce(services);
    }

    fn announce(&self, services: &mut Services) {
        let Saying { headline, text } = self.card(services).saying;
        services.device.announce(headline);
        services.device.announce(text);
    }

    /// The first wrong move, hint or solution settles it.
    fn score(&mut self, clean: bool, services: &mut Services) {
        if std::mem::replace(&mut self.is_scored, true) {
            return;
        }
        self.is_clean = clean;
        if self.is_own_mistake() {
            return services.person.store.mistakes.note_try(&self.puzzle.key(), services.device.today(), clean);
        }
        let before = services.person.store.learning.puzzle_rating().round();
        if services.person.store.learning.note_try(self.puzzle.key(), self.puzzle.rating, clean, services.device.now())
        {
            self.rating_change =
                Some(services.person.store.learning.puzzle_rating().round() - before).filter(|&change| change != 0.0);
        }
    }

    pub(in crate::app::tabs::learn) fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        match &mut self.state {
            State::Asking => {}
            State::Judging if self.puzzle.kind == Kind::Home => self.judge_finish(services),
            State::Judging => self.judge_move(services),
            State::Wrong { showing, .. } | State::Over(Ending { showing, .. }) => {
                showing.tick(&mut self.picker, &services.device)
            }
        }
    }

    /// Shows the shortest way that the wrong move leaves.
    fn judge_finish(&mut self, services: &mut Services) {
        let job = Job::Solve { position: *self.game.position(), limit: FINISH_LIMIT };
        let Some(Answer::Finish(finish)) = services.device.jobs.want(Lane::Analysis, job) else { return };
        let rest = finish.clone().map(|finish| finish.moves).unwrap_or_default();
        let played = self.played();
        let line = [&played[played.len() - 1..], &rest].concat();
        let total = played.len() + rest.len();
        let loss = total.saturating_sub(self.puzzle.lines[0].len()).max(1) as f32;
        let fault = Fault::LongerWay(finish.as_ref().map(|_| total));
        self.refuse(*self.game.position_at(played.len() - 1), &line, fault, loss, services);
    }

    fn judge_move(&mut self, services: &mut Services) {
        let position = self.puzzle.position;
        let tried = self.played().pop();
        let job = Job::Review { turns: vec![(position, tried)], limit: DEFAULT_LIMIT };
        let Some(Answer::Review(studies)) = services.device.jobs.want(Lane::Analysis, job) else { return };
        let Some(Study { evaluation, played_line, .. }) = studies.first().cloned() else { return };
        let is_natural = tried == self.puzzle.natural.first().copied();
        let mut loss = evaluation.lost.unwrap_or(0.0);
        if self.is_own_mistake() && !is_natural && Mark::for_loss(loss).is_none() {
            return self.end(true, played_line, services);
        }
        if is_natural || !self.is_own_mistake() {
            // The search that made the puzzle was the longer one.
            loss = loss.max(self.puzzle.gap);
        }
        let line = if is_natural { self.puzzle.natural.clone() } else { played_line };
        let beside_answer = Puzzle { natural: line.clone(), ..self.puzzle.clone() }.comparison(&self.puzzle.lines[0]);
        let reason = beside_answer.reasons.first();
        let mut line = telling_line(&line, reason, position.seats().len());
        // The solver's next move is often an answer, which is still to be found.
        if let Some(ply) = line.iter().position(|&each| self.puzzle.answers().any(|answer| answer == each)) {
            line.truncate(ply);
        }
        let fault = Fault::WorseMove(reason.map(|reason| reason.fact));
        self.refuse(position, &line, fault, loss, services);
    }

    fn refuse(&mut self, before: Position, line: &[Move], fault: Fault, loss: f32, services: &mut Services) {
        self.score(false, services);
        self.state = State::Wrong { showing: Showing::new(before, line, 1, &services.device), fault, loss };
        services.device.sound(Sound::Refusal);
        self.announce(services);
    }
}

fn part_to_show(puzzle: &Puzzle, line: &[Move], reason: Option<&Reason>) -> Vec<Move> {
    match puzzle.kind {
        Kind::Home => line.to_vec(),
        Kind::Move => telling_line(line, reason, puzzle.position.seats().len() + 1),
    }
}
