use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::rules::{Rules, Seat, SeatSet};

/// The colour of a player's pegs. It is only looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Blue,
    Purple,
    Pink,
    Green,
    Black,
    White,
}

impl Colour {
    /// The colours that seats 1 to 6 have unless others are chosen.
    pub const ALL: [Self; 6] = [Self::Red, Self::Orange, Self::Yellow, Self::Blue, Self::Purple, Self::Pink];
    /// Those, and the others that a player can have.
    pub const EVERY: [Self; 9] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Green,
        Self::Black,
        Self::White,
    ];
}

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Mover {
    Person,
    Computer(Level),
    Ranked(Rank),
}

impl Mover {
    /// From the two fields in which the formats write it. A rank goes before a level.
    pub fn from_fields(computer: Option<Level>, rank: Option<Rank>) -> Self {
        rank.map(Self::Ranked).or(computer.map(Self::Computer)).unwrap_or(Self::Person)
    }

    /// A computer's level, which for a rank is the nearest one.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
            Self::Ranked(rank) => Some(rank.level()),
        }
    }

    /// A computer's rank, if it plays at one.
    pub fn rank(self) -> Option<Rank> {
        if let Self::Ranked(rank) = self { Some(rank) } else { None }
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPlayer", into = "StoredPlayer")]
#[non_exhaustive]
pub struct Player {
    /// Where.
    pub seat: Seat,
    /// May be empty.
    pub name: String,
    /// A person, or which computer.
    pub mover: Mover,
    /// The colour of their pegs.
    pub colour: Colour,
    /// Whether one person has this seat and the one opposite, in a game of pairs. It is set on both.
    pub same_as_partner: bool,
}

impl Player {
    /// The seats of each person at a table, lowest first, whether or not they have since left.
    ///
    /// ```
    /// use pegstar::core::record::{Player, Record};
    ///
    /// let mut record = Record::read(b"start:4 teams=pairs")?;
    /// record.players[0].same_as_partner = true;
    /// record.players[2].same_as_partner = true;
    /// let persons = Player::persons(&record.players, record.game.start().rules());
    /// assert_eq!(persons.iter().map(ToString::to_string).collect::<Vec<_>>(), ["1 4", "2", "5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn persons(players: &[Self], rules: Rules) -> Vec<SeatSet> {
        let mut persons = Vec::new();
        for seat in Self::people(players).iter() {
            let seats = Self::seats_with(players, rules, seat);
            if !persons.contains(&seats) {
                persons.push(seats);
            }
        }
        persons
    }

    /// The first seat of the only person at a table.
    pub fn lone_person(players: &[Self]) -> Option<Seat> {
        // Only a game of pairs has partners to be the same as.
        match Self::persons(players, Rules { pairs: true, ..Rules::default() })[..] {
            [seats] => seats.first(),
            _ => None,
        }
    }

    fn people(players: &[Self]) -> SeatSet {
        players.iter().filter(|player| player.is_person()).map(|player| player.seat).collect()
    }

    /// A seat, with its partner if the same player has both.
    pub(super) fn seats_with(players: &[Self], rules: Rules, seat: Seat) -> SeatSet {
        let shared = players.iter().filter(|player| player.same_as_partner).map(|player| player.seat).collect();
        if (rules.side(seat) - shared).is_empty() { rules.side(seat) } else { seat.into() }
    }

    /// Sets `same_as_partner` as it is read from data that does not say: partners of one name are one person.
    pub(crate) fn join_partners_of_one_name(players: &mut [Self], rules: Rules) {
        let name = |seat| {
            let player = players.iter().find(|player| player.seat == seat && player.is_person())?;
            Some(&player.name).filter(|name| !name.is_empty())
        };
        let is_shared = |&seat: &Seat| rules.pairs && name(seat).is_some() && name(seat) == name(seat.opposite());
        let shared: SeatSet = Seat::ALL.into_iter().filter(is_shared).collect();
        for player in players {
            player.same_as_partner |= shared.contains(player.seat);
        }
    }

    /// A player with no name, in the seat's usual colour.
    pub fn new(seat: Seat, computer: Option<Level>) -> Self {
        let mover = Mover::from_fields(computer, None);
        Self { seat, name: String::new(), mover, colour: Colour::ALL[seat.index()], same_as_partner: false }
    }

    /// A computer of this rank, with no name, in the seat's usual colour.
    pub fn ranked(seat: Seat, rank: Rank) -> Self {
        Self { mover: Mover::Ranked(rank), ..Self::new(seat, None) }
    }

    /// Whether a person took this seat, even if they have since left it.
    pub fn is_person(&self) -> bool {
        self.mover == Mover::Person
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Player", deny_unknown_fields)]
struct StoredPlayer {
    seat: Seat,
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<Rank>,
    colour: Colour,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    same_as_partner: bool,
}

impl From<StoredPlayer> for Player {
    fn from(StoredPlayer { seat, name, computer, rank, colour, same_as_partner }: StoredPlayer) -> Self {
        Self { seat, name, mover: Mover::from_fields(computer, rank), colour, same_as_partner }
    }
}

impl From<Player> for StoredPlayer {
    fn from(Player { seat, name, mover, colour, same_as_partner }: Player) -> Self {
        Self { seat, name, computer: mover.level(), rank: mover.rank(), colour, same_as_partner }
    }
}
