//! A device's side of all its live games. One poll to each server keeps every game there up to date.

use std::collections::BTreeMap;
use std::time::Duration;

use web_time::Instant;

use super::api::{Bulletin, ErrorCode, MOST_WATCHED, POLL_WAIT, Watch, Watched};
use super::backoff::Backoff;
use super::following::Following;
use super::http::{Call, Failure, Http, Pending};
use super::invitation::{ServerAddress, TableId};
use super::live_game::LiveGame;

/// While a clock runs the server must answer this often, and an answer is given up for lost soon after.
const CLOCKED_WAIT: Duration = Duration::from_millis(2500);
const CLOCKED_DEADLINE: Duration = Duration::from_millis(4250);
/// No server that works answers polls at once without end, but something in between might.
const QUICKEST_POLLS: Duration = Duration::from_millis(50);

/// It does no I/O of its own and needs no screen: [`tick`](Self::tick) is to be called whenever an answer comes.
#[derive(Default)]
pub struct Follower {
    games: BTreeMap<TableId, Following>,
    lines: BTreeMap<ServerAddress, Line>,
}

/// The connection to one server.
#[derive(Default)]
struct Line {
    poll: Option<Poll>,
    backoff: Backoff,
}

struct Poll {
    watch: Watch,
    /// For each game, how many states had been taken in when the poll left.
    states_seen: Vec<u64>,
    left_at: Instant,
    answer: Pending<Bulletin>,
}

impl Follower {
    pub fn follow(&mut self, game: LiveGame) -> &Following {
        self.games.entry(game.place.id.clone()).insert_entry(Following::new(game)).into_mut()
    }

    pub fn forget(&mut self, id: &TableId) {
        self.games.remove(id);
    }

    pub fn get(&self, id: &TableId) -> Option<&Following> {
        self.games.get(id)
    }

    pub fn get_mut(&mut self, id: &TableId) -> Option<&mut Following> {
        self.games.get_mut(id)
    }

    pub fn games(&self) -> impl Iterator<Item = &Following> {
        self.games.values()
    }

    /// Asks for everything afresh, as after a sleep or when the network is back.
    pub fn wake(&mut self) {
        self.games.values_mut().for_each(Following::wake);
        self.lines.clear();
    }

    /// Reads the answers that have come, and sends what is due. Says when to call again, if no answer comes first.
    /// In the game that is in view, the others see that the person is there.
    pub fn tick(&mut self, http: &dyn Http, in_view: Option<&TableId>) -> Option<Duration> {
        for line in self.lines.values_mut() {
            line.hear(&mut self.games);
        }
        let mut delays: Vec<_> = self.games.values_mut().filter_map(|game| game.send_orders(http)).collect();
        let mut by_server: BTreeMap<&ServerAddress, Vec<&Following>> = BTreeMap::new();
        for (id, game) in &self.games {
            if game.may_have_news(in_view == Some(id)) {
                by_server.entry(&game.game().place.server).or_default().push(game);
            }
        }
        self.lines.retain(|server, _| by_server.contains_key(server));
        for (server, mut games) in by_server {
            games.sort_by_key(|game| (in_view != Some(&game.game().place.id), game.is_over()));
            games.truncate(MOST_WATCHED);
            delays.push(self.lines.entry(server.clone()).or_default().ask(http, server, &games, in_view));
        }
        delays.into_iter().min()
    }
}

impl Line {
    /// Keeps a poll open for just these games as they now stand. Says when to look at it again.
    fn ask(
        &mut self,
        http: &dyn Http,
        server: &ServerAddress,
        games: &[&Following],
        in_view: Option<&TableId>,
    ) -> Duration {
        let watched: Vec<_> = games.iter().map(|game| game.watched(in_view == Some(&game.game().place.id))).collect();
        let is_clocked = games.iter().any(|game| game.is_on_the_clock());
        let wait = if is_clocked { CLOCKED_WAIT } else { POLL_WAIT };
        let watch = Watch { games: watched, wait_ms: Some(wait.as_millis() as u64) };
        self.poll.take_if(|poll| poll.watch != watch);
        if let Some(rest) = self.backoff.rest() {
            return rest;
        }
        let launch = || {
            let mut call = Call { is_watch: true, ..Call::post(server.api("watch"), &watch) };
            // What is answered at once gets the usual patience, so that a slow network still gets somewhere.
            if !is_answered_at_once(&watch.games) {
                call.timeout = if is_clocked { CLOCKED_DEADLINE } else { call.timeout + wait };
            }
            let states_seen = games.iter().map(|game| game.states_seen()).collect();
            Poll { watch, states_seen, left_at: Instant::now(), answer: Pending::send(http, call) }
        };
        self.poll.get_or_insert_with(launch).answer.time_left()
    }

    fn hear(&mut self, games: &mut BTreeMap<TableId, Following>) {
        let Some(answer) = self.poll.as_ref().and_then(|poll| poll.answer.take()) else { return };
        let Some(Poll { watch, states_seen, left_at, .. }) = self.poll.take() else { return };
        let whole = |bulletin: Bulletin| Some(bulletin.games).filter(|news| news.len() == watch.games.len());
        match answer.and_then(|bulletin| whole(bulletin).ok_or(Failure::Stranger)) {
            Ok(news) => {
                // A server that is too busy to hold a poll may still answer the other kind.
                if !is_answered_at_once(&watch.games) {
                    self.backoff = Backoff::default();
                }
                let mut has_advanced = false;
                for ((asked, news), states_seen) in watch.games.iter().zip(news).zip(states_seen) {
                    has_advanced |= games.get_mut(&asked.id).is_some_and(|game| game.hear(asked, news, states_seen));
                }
                if !has_advanced && left_at.elapsed() < QUICKEST_POLLS {
                    self.backoff.rest_for(QUICKEST_POLLS);
                }
            }
            Err(failure) => {
                self.backoff.fail();
                // A poll names no one game, so this is a server from before there were such polls.
                let is_unknown = matches!(&failure, Failure::Refused(refusal) if refusal.error == ErrorCode::NotFound);
                let failure = if is_unknown { Failure::Stranger } else { failure };
                for asked in &watch.games {
                    games.get_mut(&asked.id).into_iter().for_each(|game| game.lose_touch(failure.clone()));
                }
            }
        }
    }
}

fn is_answered_at_once(games: &[Watched]) -> bool {
    games.iter().any(|game| game.version.is_none())
}
