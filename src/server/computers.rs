//! The computers' moves, worked out on two bounded pools, so that quick players do not wait for slow ones. Games take
//! turns at each, a move at a time.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use rand::TryRng;
use tokio::sync::Semaphore;

use super::game::{Game, Now};
use super::hall::Hall;
use super::options::Options;
use super::room::Room;
use crate::core::ai::{Computer, Level, Limit};
use crate::core::play::Mover;
use crate::core::rules::{Move, Position};

/// From here on a rank looks at 15,000 positions or more for a move.
const FIRST_SLOW_RANK: u8 = 15;

pub struct Computers {
    quick: Pool,
    slow: Pool,
}

struct Pool {
    threads: Semaphore,
    /// Engines keep large tables, so they are made only when first needed, and then used again.
    idle: Mutex<Vec<Computer>>,
}

impl Computers {
    pub fn new(options: &Options) -> Self {
        let threads = options.computer_threads.get().min(Semaphore::MAX_PERMITS);
        let pool = || Pool { threads: Semaphore::new(threads), idle: Mutex::default() };
        Self { quick: pool(), slow: pool() }
    }

    fn pool_for(&self, mover: Mover) -> &Pool {
        match mover {
            Mover::Computer(Level::Master) => &self.slow,
            Mover::Ranked(rank) if rank.number() >= FIRST_SLOW_RANK => &self.slow,
            _ => &self.quick,
        }
    }
}

impl Hall {
    async fn choose(self: &Arc<Self>, position: Position, mover: Mover) -> Option<Move> {
        let pool = self.computers.pool_for(mover);
        let _thread = pool.threads.acquire().await.ok()?;
        let seed = rand::rngs::SysRng.try_next_u64().ok()?;
        let mut computer = pool.idle.lock().ok()?.pop().unwrap_or_else(|| Computer::new(seed));
        let (hall, limit) = (Arc::clone(self), Limit::Time(self.options.master_time));
        let think = move || {
            let stop = || hall.is_stopping();
            let chosen = match mover {
                Mover::Computer(level) => computer.choose(&position, level, limit, &stop),
                Mover::Ranked(rank) => rank.choose(&position, seed, &stop),
                Mover::Person => None,
            };
            (chosen, computer)
        };
        let (chosen, computer) = tokio::task::spawn_blocking(think).await.ok()?;
        pool.idle.lock().ok()?.push(computer);
        // A move that was cut short is thought out again after the restart.
        chosen.filter(|_| !self.is_stopping())
    }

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
        let chosen = self.choose(position, mover).await?;
        let play = move |game: &mut Game, now: Now| {
            // Somebody may have resigned, or a move been taken back, while it thought.
            let is_wanted = game.awaits_computer() && *game.record().game.position() == position;
            if is_wanted { game.play_for_computer(chosen, now.time) } else { Ok(()) }
        };
        self.change(room, play).await.ok()
    }
}
