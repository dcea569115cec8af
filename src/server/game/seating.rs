//! Setting a table, and who sits at it.

use std::collections::BTreeMap;

use super::{Game, Place};
use crate::core::ai::Level;
use crate::core::record::{Mover, Player, Record};
use crate::core::rules::{Position, Seat, SeatSet};
use crate::online::api::{Clock, ErrorCode, LONGEST_NAME, NewGame, Refusal, SeatPlan};
use crate::online::{Stage, TableId};
use crate::server::secrets::TokenHash;
use crate::server::uptime::Millis;

/// Who takes a seat that nobody came for, or that its player abandoned.
const SUBSTITUTE: Level = Level::Normal;
const FORMER_TOKENS_KEPT: usize = 12;
const LONGEST_CLOCK_SECONDS: u64 = 24 * 60 * 60;

fn malformed(message: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::Malformed, message)
}

/// Spaces, Unicode's default ignorable characters, and the blank Braille pattern.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = if name.chars().all(is_invisible) { "" } else { name.trim() };
    if name.chars().count() > LONGEST_NAME {
        return Err(malformed(format!("a name has at most {LONGEST_NAME} characters")));
    }
    if name.contains(char::is_control) {
        return Err(malformed("a name has no line ends or other control characters"));
    }
    Ok(name.into())
}

fn planned_record(position: &str, plans: &[SeatPlan]) -> Result<Record, Refusal> {
    let start: Position = position.parse().map_err(|error| Refusal::new(ErrorCode::IllegalPosition, error))?;
    let mut record = Record::from(start);
    if record.is_over() {
        return Err(Refusal::new(ErrorCode::IllegalPosition, "the game is already over in this position"));
    }
    for plan in plans {
        let player = record.players.iter_mut().find(|player| player.seat == plan.seat);
        let player = player.ok_or_else(|| malformed(format!("seat {} is not in play", plan.seat)))?;
        player.mover = Mover::from_fields(plan.computer, plan.rank);
        player.colour = plan.colour.unwrap_or(player.colour);
    }
    let shares_colour = |one: &Player| record.players.iter().any(|other| other.colour == one.colour && other != one);
    if record.players.iter().any(shares_colour) {
        return Err(malformed("two seats have the same colour"));
    }
    if record.people().is_empty() {
        return Err(malformed("at least one seat must be a person's"));
    }
    Ok(record)
}

impl Game {
    /// A table with nobody at it yet.
    pub fn new(id: TableId, creator: String, plan: &NewGame, now: Millis) -> Result<Self, Refusal> {
        let mut record = planned_record(&plan.position, &plan.seats)?;
        if let Some(Clock { seconds, increment }) = plan.clock
            && (seconds == 0 || seconds.max(increment) > LONGEST_CLOCK_SECONDS)
        {
            return Err(malformed(format!(
                "a clock has 1 to {LONGEST_CLOCK_SECONDS} seconds, and no larger increment"
            )));
        }
        let rules = record.game.start().rules();
        let is_whole = |seat: Seat| record.people().contains(seat) == record.people().contains(seat.opposite());
        if plan.two_colours_each && !(rules.pairs && record.game.start().seats().iter().all(is_whole)) {
            return Err(malformed("two colours each needs pairs, each of people or of computers"));
        }
        for player in &mut record.players {
            player.same_as_partner = plan.two_colours_each && player.is_person();
        }
        let owner = |seat: Seat| if plan.two_colours_each { seat.min(seat.opposite()) } else { seat };
        Ok(Self::unseated(id, creator, record, plan.clock, owner, now))
    }

    fn unseated(
        id: TableId,
        creator: String,
        record: Record,
        clock: Option<Clock>,
        owner: impl Fn(Seat) -> Seat,
        now: Millis,
    ) -> Self {
        let clock_ms = clock.map_or(0, |clock| 1000 * clock.seconds);
        let place = |seat| Place { seat, owner: owner(seat), token: None, clock_ms };
        Self {
            id,
            version: 0,
            creator,
            changed_at: now,
            rematch: None,
            places: record.players.iter().map(|player| place(player.seat)).collect(),
            record,
            former_tokens: Vec::new(),
            clock,
            clocks_before: BTreeMap::new(),
            keeps_clocks_running: false,
            turn_began: now,
            offer: None,
            offer_version: 0,
            rewound_version: 0,
            is_aborted: false,
            left_out: Vec::new(),
        }
    }

    /// The same table and people again. The next seat starts, if the position allows it. The seat of somebody who is
    /// left out stays free if they are still `connected`, and is otherwise a computer's.
    pub fn played_again(&self, id: TableId, connected: SeatSet, now: Millis) -> Self {
        let start = *self.record.game.start();
        let mut setup = start.setup();
        setup.to_move = start.seats().after(start.to_move());
        let next_start = Position::try_from(&setup).ok().filter(|next| !next.is_over()).unwrap_or(start);
        let record = self.record.same_players_at(next_start);
        let owner = |seat| self.place(seat).owner;
        let mut again = Self::unseated(id, self.creator.clone(), record, self.clock, owner, now);
        let is_left_out = |seat: &Seat| self.left_out.contains(&owner(*seat));
        again.give_to_computer(
            start.seats().iter().filter(is_left_out).filter(|&seat| !connected.contains(seat)).collect(),
        );
        for (place, player) in again.places.iter_mut().zip(&mut again.record.players) {
            if player.is_person() && !is_left_out(&place.seat) {
                place.token.clone_from(&self.place(place.seat).token);
            } else {
                player.name.clear();
            }
        }
        again
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.places.iter().find(|place| place.token.as_ref() == Some(token)).map(|place| place.owner)
    }

    pub(super) fn is_free(&self, seat: Seat) -> bool {
        self.place(seat).token.is_none() && self.record.player(seat).is_some_and(|player| player.is_person())
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        self.places.iter().map(|place| place.seat).find(|&seat| self.is_free(seat))
    }

    fn players_in(&mut self, seats: SeatSet) -> impl Iterator<Item = &mut Player> {
        self.record.players.iter_mut().filter(move |player| seats.contains(player.seat))
    }

    /// Gives a token the next free seat, unless it has one.
    pub fn join(&mut self, token: &TokenHash, name: &str, now: Millis) -> Result<Seat, Refusal> {
        let name = checked_name(name)?;
        if let Some(seat) = self.seat_of(token) {
            return Ok(seat);
        }
        if self.former_tokens.contains(token) {
            return Err(Refusal::new(ErrorCode::NotNow, "this key has left the table; join with a new one"));
        }
        let owner = self.free_seat().ok_or_else(|| Refusal::new(ErrorCode::NoFreeSeat, "every seat is taken"))?;
        self.places_of(owner).for_each(|place| place.token = Some(token.clone()));
        self.players_in(self.seats_of(owner)).for_each(|player| player.name.clone_from(&name));
        self.turn_began = now;
        Ok(owner)
    }

    pub(super) fn free_seats_of(&mut self, owner: Seat) -> Result<(), Refusal> {
        if self.stage() != Stage::Waiting {
            return Err(Refusal::new(ErrorCode::NotNow, "the game has begun"));
        }
        self.former_tokens.splice(..0, self.place(owner).token.clone());
        self.former_tokens.truncate(FORMER_TOKENS_KEPT);
        self.places_of(owner).for_each(|place| place.token = None);
        self.players_in(self.seats_of(owner)).for_each(|player| player.name.clear());
        Ok(())
    }

    pub(super) fn start_with_computers(&mut self, owner: Seat, now: Millis) -> Result<(), Refusal> {
        if self.stage() != Stage::Waiting {
            return Ok(());
        }
        if self.places.iter().find(|place| place.token.is_some()).is_some_and(|host| host.owner != owner) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "only the person in the first seat may start the game"));
        }
        let free = self.places.iter().map(|place| place.seat).filter(|&seat| self.is_free(seat)).collect();
        self.give_to_computer(free);
        self.turn_began = now;
        Ok(())
    }

    pub(super) fn give_to_computer(&mut self, seats: SeatSet) {
        for player in self.players_in(seats) {
            player.mover = Mover::Computer(SUBSTITUTE);
            player.same_as_partner = false;
        }
    }
}
