//! All the games: finding one, making one, and the one way in which any of them changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::watch;

use super::computers::Computers;
use super::database::{self, Database};
use super::game::{Changes, Game, Now};
use super::limits::Client;
use super::options::Options;
use super::room::Room;
use super::secrets::{Key, TokenHash};
use super::uptime::{Millis, Uptime, millis};
use crate::online::api::{ErrorCode, NewGame, Refusal, Ticket};
use crate::online::{State, TableId};

/// More than a change to a game writes, so that a disk with a little room left does not pass for mended.
const BALLAST_BYTES: u32 = 128 * 1024;

pub struct Hall {
    pub options: Options,
    pub database: Database,
    pub computers: Computers,
    pub uptime: Uptime,
    /// The games in use. The others are only on disk.
    rooms: Mutex<HashMap<TableId, Arc<Room>>>,
    /// Held while a game is made, so that two requests cannot both take the last place or the same id.
    creating: tokio::sync::Mutex<()>,
    stop: watch::Sender<bool>,
}

pub fn no_such_game() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "there is no such game, or it has expired")
}

impl From<database::Error> for Refusal {
    fn from(error: database::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::new(ErrorCode::Unavailable, "the server cannot reach its data; nothing has changed")
    }
}

/// Runs a task to its end even if the client hangs up, or a game could change on disk and not in memory.
async fn uninterrupted<T: Send + 'static>(
    task: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(task).await.unwrap_or_else(|_| Err(Refusal::new(ErrorCode::Unavailable, "the request was cut short")))
}

impl Hall {
    pub async fn open(options: Options) -> Result<Arc<Self>, database::Error> {
        let database = Database::open(&options.data)?;
        let hall = Arc::new(Self {
            uptime: Uptime::resume(database.uptime().await?),
            computers: Computers::new(&options),
            options,
            database,
            rooms: Mutex::default(),
            creating: tokio::sync::Mutex::default(),
            stop: watch::Sender::new(false),
        });
        for id in hall.database.busy_games().await? {
            // One that cannot be read has been logged, and must not keep the others from being played.
            let _ = hall.room(&id).await;
        }
        Ok(hall)
    }

    pub fn now(&self) -> Now {
        Now { time: self.uptime.now(), abandon_after: millis(self.options.abandon_after) }
    }

    pub fn rooms(&self) -> MutexGuard<'_, HashMap<TableId, Arc<Room>>> {
        self.rooms.lock().expect("nothing panics while it holds this lock")
    }

    pub fn has_expired(&self, game: &Game) -> bool {
        self.uptime.now().saturating_sub(game.changed_at) > millis(self.options.expire_after)
    }

    pub fn state(&self, room: &Room) -> State {
        room.game().state(room.connected(), self.now())
    }

    pub async fn room(self: &Arc<Self>, id: &TableId) -> Result<Arc<Room>, Refusal> {
        let in_memory = self.rooms().get(id).cloned();
        let room = match in_memory {
            Some(room) => room,
            None => self.admit(self.database.load(id).await?.ok_or_else(no_such_game)?),
        };
        room.touch();
        if self.has_expired(&room.game()) { Err(no_such_game()) } else { Ok(room) }
    }

    fn admit(self: &Arc<Self>, game: Game) -> Arc<Room> {
        let room = Arc::clone(self.rooms().entry(game.id.clone()).or_insert_with(|| Arc::new(Room::new(game))));
        self.wake_computer(&room);
        room
    }

    async fn require_room_for_game(&self, creator: &str) -> Result<(), Refusal> {
        let counts = self.database.count_games(creator).await?;
        let Options { max_games, max_total_games, .. } = self.options;
        if counts.by_creator >= max_games {
            return Err(Refusal::new(ErrorCode::TooManyGames, format!("one address may have {max_games} games here")));
        }
        if counts.in_all >= max_total_games {
            return Err(Refusal::new(ErrorCode::TooManyGames, "the server has no room for another game"));
        }
        Ok(())
    }

    pub async fn create(self: &Arc<Self>, client: Client, plan: NewGame) -> Result<Ticket, Refusal> {
        let key = Key::or_random(plan.key.clone())?;
        let id = key.game_id();
        let token = key.token(&id);
        let now = self.uptime.now();
        let creator = self.database.salt.hash(&client.0.to_string());
        let mut game = Game::new(id.clone(), creator, &plan, now)?;
        let seat = game.join(&TokenHash::of(&token), &plan.name, now)?;
        let hall = Arc::clone(self);
        uninterrupted(async move {
            let _creating = hall.creating.lock().await;
            if hall.database.load(&id).await?.is_none() {
                hall.require_room_for_game(&game.creator).await?;
                hall.save(vec![game.changes_since(None)], now).await?;
                tracing::info!(seats = game.record().players.len(), "game made");
                hall.admit(game);
            }
            Ok(Ticket { id, seat, token })
        })
        .await
    }

    /// Edits a copy of the game. If that succeeds and changes it, the copy goes to disk and then to whoever waits.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        room: &Arc<Room>,
        edit: impl FnOnce(&mut Game, Now) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (hall, room) = (Arc::clone(self), Arc::clone(room));
        uninterrupted(async move {
            let _changing = room.changing.lock().await;
            let (before, now) = (room.game(), hall.now());
            if hall.has_expired(&before) {
                return Err(no_such_game());
            }
            let mut game = Game::clone(&before);
            let answer = edit(&mut game, now)?;
            if game == *before {
                return Ok(answer);
            }
            game.version += 1;
            game.changed_at = now.time;
            let changes = game.changes_since(Some(&before));
            match game.rematch.clone().filter(|_| before.rematch.is_none()) {
                None => hall.save(vec![changes], now.time).await?,
                Some(id) => {
                    let rematch = game.played_again(id, room.connected(), now.time);
                    hall.require_room_for_game(&rematch.creator).await?;
                    hall.save(vec![changes, rematch.changes_since(None)], now.time).await?;
                    hall.admit(rematch);
                }
            }
            room.game.send_replace(Arc::new(game));
            hall.wake_computer(&room);
            Ok(answer)
        })
        .await
    }

    async fn save(&self, changes: Vec<Changes>, now: Millis) -> Result<(), Refusal> {
        self.after_writing(now, self.database.save(changes, now).await)
    }

    /// Writes down how long the server has run. A crash gives the players back whatever has passed since.
    pub async fn note_the_time(&self) -> Result<(), Refusal> {
        let (was_halted, now) = (self.uptime.is_halted(), self.uptime.now());
        self.after_writing(now, self.database.save_time(now, if was_halted { BALLAST_BYTES } else { 1 }).await)?;
        if was_halted && self.uptime.go_on() {
            tracing::info!("the disk takes writes again, and the clocks run");
        }
        Ok(())
    }

    fn after_writing(&self, time: Millis, outcome: Result<(), database::Error>) -> Result<(), Refusal> {
        let Err(error) = outcome else {
            self.uptime.note_written(time);
            return Ok(());
        };
        if self.uptime.halt() {
            tracing::error!(%error, "the disk refuses writes, and the clocks stand still until it takes them");
        }
        Err(Refusal::new(ErrorCode::Unavailable, "the server cannot write to its disk; nothing has changed"))
    }

    pub fn stop(&self) {
        self.stop.send_replace(true);
    }

    pub fn is_stopping(&self) -> bool {
        *self.stop.borrow()
    }

    pub async fn stopping(&self) {
        let _ = self.stop.subscribe().wait_for(|&stop| stop).await;
    }
}
