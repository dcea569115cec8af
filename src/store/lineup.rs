use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::head_start;
use crate::core::record::{Mover, Player, Record};
use crate::core::rules::{Rules, SeatSet};

/// Who played and by which rules. Games of one lineup are counted together.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lineup {
    pub rules: Rules,
    pub people: usize,
    /// Weakest first, a partner included.
    pub computers: Vec<Level>,
    /// The ranks of those computers that have one, weakest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranks: Vec<Rank>,
    /// With pairs, the level of a lone person's partner.
    pub partner: Option<Level>,
    pub assisted: bool,
    /// The most pegs that a person was let off. It is negative if only a computer was.
    #[serde(default)]
    pub head_start: i32,
}

impl Lineup {
    pub fn of(record: &Record) -> Self {
        let rules = record.game.start().rules();
        let mut computers: Vec<_> = record.players.iter().filter_map(|player| player.mover.level()).collect();
        computers.sort_unstable();
        let mut ranks: Vec<_> = record.players.iter().filter_map(|player| player.mover.rank()).collect();
        ranks.sort_unstable();
        let persons = record.persons();
        let lone = Player::lone_person(&record.players).filter(|_| rules.pairs);
        let partner = lone.and_then(|seat| record.player(seat.opposite())?.mover.level());
        let most_let_off = |seats: SeatSet| seats.iter().map(|seat| head_start::of(record.game.start(), seat)).max();
        let people = persons.iter().flat_map(|seats| seats.iter()).collect();
        let head_start = most_let_off(people).unwrap_or(0) as i32
            - most_let_off(record.game.start().seats() - people).unwrap_or(0) as i32;
        Self { rules, people: persons.len(), computers, ranks, partner, assisted: record.assisted, head_start }
    }

    /// The rival in a game of one against one, where stars are won.
    pub fn rival(&self) -> Option<Rank> {
        self.ranks.first().copied().filter(|_| self.people == 1 && self.computers.len() == 1)
    }

    pub fn is_solitaire(&self) -> bool {
        self.people == 1 && self.computers.is_empty()
    }

    /// The computers without a partner.
    pub fn opponents(&self) -> Vec<Mover> {
        let mut movers: Vec<_> = self.computers.iter().copied().map(Mover::Computer).collect();
        for &rank in &self.ranks {
            if let Some(nearest) = movers.iter_mut().find(|mover| **mover == Mover::Computer(rank.level())) {
                *nearest = Mover::Ranked(rank);
            }
        }
        if let Some(index) = movers.iter().position(|mover| mover.level() == self.partner) {
            movers.remove(index);
        }
        movers
    }
}
