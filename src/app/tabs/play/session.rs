//! A game being played: turns, undo, hints and saving. It draws nothing.

use crate::app::services::Services;
use crate::app::widgets::board::Picker;
use crate::core::ai::{Level, Limit};
use crate::core::record::{MAX_MOVES, Player, Record};
use crate::core::rules::{Move, Position, Route, Seat};
use crate::platform::{Answer, Job, Lane, Sound};
use crate::store::GameId;
use crate::text::tr;
use crate::text::words;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    Given(Move),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Computers {
    #[default]
    Running,
    Paused,
    /// One move, then paused.
    Stepping,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Results {
    NotYet,
    Open,
    Closed,
}

pub struct Session {
    pub id: GameId,
    pub record: Record,
    pub picker: Picker,
    pub hint: Hint,
    pub computers: Computers,
    pub results: Results,
    /// The seat whose camp is at the bottom of the screen.
    pub bottom: Seat,
    /// When the board last stood still or was touched.
    pub calm_since: f64,
    /// The moves taken back, the next one last.
    undone: Vec<Route>,
}

impl Session {
    pub fn new(id: GameId, record: Record, services: &Services) -> Self {
        let first_person = record.players.iter().find(|player| player.computer.is_none());
        let bottom = first_person.map_or(Seat::BOTTOM, |player| player.seat);
        let (picker, hint, computers, undone) = Default::default();
        Self {
            id,
            record,
            picker,
            hint,
            computers,
            results: Results::NotYet,
            bottom,
            calm_since: services.time(),
            undone,
        }
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, services: &mut Services) -> bool {
        let Some(record) = services.store.game(&self.id) else { return false };
        if record.game != self.record.game {
            (self.hint, self.undone) = Default::default();
        }
        self.record = record;
        true
    }

    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    /// Whose turn it is, while the game goes on.
    pub fn mover(&self) -> Option<&Player> {
        self.record.player(self.position().to_move()).filter(|_| !self.record.is_over())
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mover().is_some_and(|player| player.computer.is_none())
    }

    pub fn has_people(&self) -> bool {
        self.record.players.iter().any(|player| player.computer.is_none())
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.record.player(seat).is_some_and(|player| player.computer.is_none())
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.tick_board(&mut self.picker.widget);
        let (now, flying) = (services.time(), self.picker.widget.is_flying());
        if flying {
            self.calm_since = now;
        } else if self.record.is_over() && self.results == Results::NotYet {
            self.results = Results::Open;
            let won = !self.has_people() || words::winners(&self.record).iter().any(|seat| self.is_person(seat));
            services.sound(if won { Sound::Win } else { Sound::Loss });
        } else if self.is_persons_turn() && services.settings.turn_board {
            self.bottom = self.position().to_move();
        }
        let Some(computer) = self.mover().map(|player| player.computer) else { return };
        let choose = |level, limit| Job::Choose {
            position: *self.position(),
            level,
            limit,
            seed: self.id.seed() ^ self.record.game.routes().len() as u64,
        };
        let job = match computer {
            Some(level) if self.computers != Computers::Paused => {
                choose(level, Limit::millis(services.settings.master_ms))
            }
            None if self.hint == Hint::Wanted => {
                choose(Level::Master, Limit::millis(services.settings.master_ms.min(500)))
            }
            _ => return,
        };
        let Some(&Answer::Move(Some(chosen))) = services.jobs.want(Lane::Play, job) else { return };
        // A breath between moves lets the eye follow them.
        let breath = services.board_style().hop_seconds - (now - self.calm_since);
        if computer.is_none() {
            self.give_hint(chosen, services);
        } else if !flying && breath <= 0.0 {
            self.play(chosen, services);
            self.computers = if self.computers == Computers::Stepping { Computers::Paused } else { self.computers };
        } else {
            services.ctx.request_repaint_after_secs(breath.max(0.0) as f32);
        }
    }

    fn give_hint(&mut self, best: Move, services: &mut Services) {
        (self.hint, self.record.assisted) = (Hint::Given(best), true);
        if let Ok(route) = self.position().route(best) {
            services.host.announce(&words::spoken_move(&tr!("hint"), &route, self.position().rules().board));
        }
        self.save(services);
    }

    pub fn play(&mut self, chosen: Move, services: &mut Services) {
        let Ok(route) = self.position().route(chosen) else { return };
        let (before, name) = (*self.position(), self.mover().map(words::name).unwrap_or_default());
        if self.record.game.routes().len() >= MAX_MOVES {
            return services.say(tr!("read-too-many", moves = MAX_MOVES));
        }
        if self.record.is_over() || self.record.game.play_route(&route).is_err() {
            return;
        }
        (self.hint, self.undone, self.calm_since) = (Hint::None, Vec::new(), services.time());
        self.picker.animate(&services.ctx, &route, services.board_style());
        services.host.announce(&words::spoken_move(&name, &route, before.rules().board));
        self.mention_skips(&before, services);
        self.save(services);
    }

    fn mention_skips(&self, before: &Position, services: &mut Services) {
        let now = self.position();
        let after = |&seat: &Seat| Some(now.seats().after(seat));
        let passed = std::iter::successors(after(&before.to_move()), after).take_while(|&seat| seat != now.to_move());
        let stuck = passed.filter(|&seat| now.racing().contains(seat) && !now.all_home(seat)).collect();
        if !now.is_over() && stuck != Default::default() {
            services.say(tr!("skipped", name = words::names(&self.record.players, stuck)));
        }
    }

    fn save(&mut self, services: &mut Services) {
        let was_current = services.settings.current.as_ref() == Some(&self.id);
        services.store.save_game(&mut self.id, &self.record);
        if was_current {
            services.settings.current = Some(self.id.clone()).filter(|_| !self.record.is_over());
        }
        if self.record.is_over() {
            let ended = services.host.now().strftime("%Y-%m-%d %H:%M:%S%.3f").to_string();
            services.store.count_game(&self.id, &self.record, &ended);
        }
    }

    /// The number of the latest move that a person made, while the game goes on.
    pub fn undo_point(&self) -> Option<usize> {
        let game = &self.record.game;
        (0..game.routes().len()).rfind(|&ply| self.is_person(game.mover(ply))).filter(|_| !self.record.is_over())
    }

    pub fn undo(&mut self, services: &mut Services) {
        let Some(ply) = self.undo_point() else { return };
        self.undone.extend(self.record.truncate(ply).into_iter().rev());
        (self.hint, self.record.assisted) = (Hint::None, true);
        self.picker.widget.land();
        self.save(services);
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.record.is_over()
    }

    /// Plays the person's move again, and the computers' answers to it.
    pub fn redo(&mut self, services: &mut Services) {
        while self.can_redo()
            && self.undone.pop().is_some_and(|route| self.record.game.play_route(&route).is_ok())
            && !self.is_persons_turn()
        {}
        self.hint = Hint::None;
        self.save(services);
    }

    /// Who would give up: the person to move, or else the one who moved last.
    pub fn resigner(&self) -> Option<Seat> {
        let latest = self.undo_point().map(|ply| self.record.game.mover(ply));
        let mut seats = [self.position().to_move()].into_iter().chain(latest).chain(self.position().seats().iter());
        seats.find(|&seat| self.is_person(seat) && !self.record.is_over())
    }

    pub fn resign(&mut self, services: &mut Services) {
        self.record.resigned = self.resigner().or(self.record.resigned);
        self.save(services);
    }
}
