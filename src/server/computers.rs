//! The computers' moves, worked out on a bounded pool. Games take turns at it, a move at a time.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use rand::TryRng;
use tokio::sync::Semaphore;

use super::game::{Game, Now};
use super::hall::Hall;
use super::options::Options;
use super::room::Room;
use crate::core::ai::{Computer, Limit};
use crate::core::play::Mover;
use crate::core::rules::{Move, Position};

pub struct Computers {
    threads: Semaphore,
    /// Engines keep large tables, so they are made only when first needed, and then used again.
    idle: Mutex<Vec<Computer>>,
    master_limit: Limit,
}

impl Computers {
    pub fn new(options: &Options) -> Self {
        Self {
            threads: Semaphore::new(options.computer_threads.get().min(Semaphore::MAX_PERMITS)),
            idle: Mutex::default(),
            master_limit: Limit::Time(options.master_time),
        }
    }

    async fn choose(&self, position: Position, mover: Mover) -> Option<Move> {
        let _thread = self.threads.acquire().await.ok()?;
        let seed = rand::rngs::SysRng.try_next_u64().ok()?;
        let mut computer = self.idle.lock().ok()?.pop().unwrap_or_else(|| Computer::new(seed));
        let limit = self.master_limit;
        let think = move || {
            let chosen = match mover {
                Mover::Computer(level) => computer.choose(&position, level, limit, &|| false),
                Mover::Ranked(rank) => rank.choose(&position, seed, &|| false),
                Mover::Person => None,
            };
            (chosen, computer)
        };
        let (chosen, computer) = tokio::task::spawn_blocking(think).await.ok()?;
        self.idle.lock().ok()?.push(computer);
        chosen
    }
}

impl Hall {
    /// Has a computer make the next move, if that is a computer's and none is at it. Housekeeping calls this too, so a
    /// move that could not be saved is tried again.
    pub fn wake_computer(self: &Arc<Self>, room: &Arc<Room>) {
        if !room.game().awaits_computer() || room.has_computer_at_work.swap(true, Ordering::AcqRel) {
            return;
        }
        let (hall, room) = (Arc::clone(self), Arc::clone(room));
        tokio::spawn(async move {
            while hall.move_computer(&room).await.is_some() {}
            room.has_computer_at_work.store(false, Ordering::Release);
        });
    }

    async fn move_computer(self: &Arc<Self>, room: &Arc<Room>) -> Option<()> {
        let seen = room.game();
        let mover = seen.next_mover().filter(|&mover| mover != Mover::Person)?;
        let position = *seen.record().game.position();
        let chosen = self.computers.choose(position, mover).await?;
        let play = move |game: &mut Game, now: Now| {
            // Somebody may have resigned, or a move been taken back, while it thought.
            let is_wanted = game.awaits_computer() && *game.record().game.position() == position;
            if is_wanted { game.play_for_computer(chosen, now.time) } else { Ok(()) }
        };
        self.change(room, play).await.ok()
    }
}
