//! Reading and writing games. Each is a row of `games`, a row of `records`, and its rows of `moves`.

use rusqlite::{Connection, OptionalExtension, Row, ToSql, params};

use super::{Database, Error, write_time};
use crate::online::TableId;
use crate::server::game::{Changes, Game, StoredMove};
use crate::server::uptime::Millis;

pub struct GameCounts {
    pub by_creator: u32,
    pub in_all: u32,
}

fn write(connection: &Connection, changes: &Changes) -> rusqlite::Result<()> {
    let id = changes.id.as_str();
    let execute = |sql, values: &[&dyn ToSql]| connection.prepare_cached(sql)?.execute(values);
    execute(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT (id) DO UPDATE SET changed_at = ?3, busy = ?4, game = ?5",
        params![id, changes.creator, changes.changed_at as i64, changes.is_busy, changes.json],
    )?;
    if let Some(ron) = &changes.ron {
        execute("INSERT INTO records VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET ron = ?2", params![id, ron])?;
    }
    execute("DELETE FROM moves WHERE id = ? AND ply >= ?", params![id, changes.plies_kept as i64])?;
    for StoredMove { ply, route, clock_before } in &changes.new_moves {
        let clock_before = clock_before.map(|before| before as i64);
        execute("INSERT INTO moves VALUES (?, ?, ?, ?)", params![id, *ply as i64, route, clock_before])?;
    }
    Ok(())
}

fn read_move(row: &Row) -> rusqlite::Result<StoredMove> {
    Ok(StoredMove {
        ply: row.get::<_, u32>("ply")? as usize,
        route: row.get("route")?,
        clock_before: row.get::<_, Option<i64>>("clock_before")?.map(i64::unsigned_abs),
    })
}

impl Database {
    /// Writes the time too, so that none of a game's times lies in the future after a restart.
    pub async fn save(&self, games: Vec<Changes>, now: Millis) -> Result<(), Error> {
        self.run(move |connection| {
            games.iter().try_for_each(|changes| write(connection, changes))?;
            write_time(connection, now)
        })
        .await
    }

    pub async fn load(&self, id: &TableId) -> Result<Option<Game>, Error> {
        let id = id.to_string();
        let read = move |connection: &Connection| {
            let mut game = connection.prepare_cached(
                "SELECT json_set(game, '$.creator', creator, '$.record', ron)
                 FROM games JOIN records USING (id) WHERE id = ?",
            )?;
            let mut moves = connection.prepare_cached("SELECT * FROM moves WHERE id = ? ORDER BY ply")?;
            let moves = moves.query_map([&id], read_move)?.collect::<Result<_, _>>()?;
            Ok((game.query_one([&id], |row| row.get::<_, String>(0)).optional()?, moves))
        };
        let (Some(json), moves) = self.run(read).await? else { return Ok(None) };
        Ok(Some(serde_json::from_str::<Game>(&json)?.catch_up(moves)?))
    }

    pub async fn busy_games(&self) -> Result<Vec<TableId>, Error> {
        let read = |connection: &Connection| {
            let mut select = connection.prepare("SELECT id FROM games WHERE busy")?;
            select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()
        };
        Ok(self.run(read).await?.into_iter().filter_map(|id| id.try_into().ok()).collect())
    }

    pub async fn count_games(&self, creator: &str) -> Result<GameCounts, Error> {
        let creator = creator.to_owned();
        self.run(move |connection| {
            let mut select = connection.prepare_cached(
                "SELECT (SELECT count(*) FROM games WHERE creator = ?), (SELECT count(*) FROM games)",
            )?;
            select.query_one([creator], |row| Ok(GameCounts { by_creator: row.get(0)?, in_all: row.get(1)? }))
        })
        .await
    }

    /// Says how many went.
    pub async fn remove_games_unchanged_since(&self, time: Millis) -> Result<usize, Error> {
        self.run(move |connection| connection.execute("DELETE FROM games WHERE changed_at < ?", params![time as i64]))
            .await
    }
}
