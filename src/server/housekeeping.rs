//! What happens with no request: flags fall, idle games leave memory, and old ones expire.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::game::{Game, Now};
use super::hall::Hall;
use super::room::Room;
use super::uptime::millis;

const ROUND: Duration = Duration::from_millis(500);
/// How often the time is written down while no clock runs, and expired games are removed.
const SWEEP: Duration = Duration::from_secs(60);
const IDLE_IN_MEMORY: Duration = Duration::from_secs(120);

pub async fn run(hall: Arc<Hall>) {
    let mut last_sweep = Instant::now();
    loop {
        tokio::time::sleep(ROUND).await;
        hall.uptime.tick();
        let busy: Vec<_> = hall.rooms().values().filter(|room| room.game().is_busy()).cloned().collect();
        for room in &busy {
            hall.wake_computer(room);
            if room.game().is_out_of_time(hall.now().time) {
                let fall = |game: &mut Game, now: Now| game.lose_on_time(now.time);
                // A failure has been logged, and the next round tries again.
                let _ = hall.change(room, fall).await;
            }
        }
        let is_sweep = last_sweep.elapsed() >= SWEEP.min(hall.options.expire_after);
        if is_sweep || !busy.is_empty() || hall.uptime.is_halted() {
            let _ = hall.note_the_time().await;
        }
        if is_sweep {
            last_sweep = Instant::now();
            sweep(&hall).await;
        }
    }
}

async fn sweep(hall: &Hall) {
    let is_wanted = |room: &Arc<Room>| {
        let is_in_use = Arc::strong_count(room) > 1 || room.idle_for() < IDLE_IN_MEMORY || room.game().is_busy();
        is_in_use && !hall.has_expired(&room.game())
    };
    hall.rooms().retain(|_, room| is_wanted(room));
    let oldest_kept = hall.now().time.saturating_sub(millis(hall.options.expire_after));
    match hall.database.remove_games_unchanged_since(oldest_kept).await {
        Ok(0) => {}
        Ok(games) => tracing::info!(games, "expired"),
        Err(error) => tracing::error!(%error, "the database failed"),
    }
}
