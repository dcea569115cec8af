use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::record::{Mover, Player, Record};
use crate::core::rules::Rules;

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
        Self { rules, people: persons.len(), computers, ranks, partner, assisted: record.assisted }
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
