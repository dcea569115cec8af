use super::{Board, Hole, HoleSet, Rules, Seat, SeatSet};

/// Anything that an editor can show, playable or not. [`Position`](super::Position) is the checked form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board and options.
    pub rules: Rules,
    /// Whose turn it is.
    pub to_move: Seat,
    /// The round, counted from 1.
    pub round: u32,
    /// The pegs that have left their own camp and come back to it.
    pub returned: HoleSet,
    /// When playing for places, the seats that have finished, first to last.
    pub placed: Vec<Seat>,
    /// The seats whose pegs got home after their players had given up. They have no place, and no more turns.
    pub retired: SeatSet,
    pub(super) pegs: [HoleSet; 6],
}

/// One reason why a set-up cannot be played. Holes are given by name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fault {
    #[error("a game has 1 to 6 players, not {0}")]
    PlayerCount(usize),
    #[error("there are no pegs on the board")]
    NoPegs,
    #[error("seat {seat} has {count} pegs, and a camp holds {limit}")]
    TooManyPegs { seat: Seat, count: usize, limit: usize },
    #[error("seat {0} is to move but has no pegs")]
    MoverAbsent(Seat),
    #[error("wide camps are for up to three players, no two of them in neighbouring seats")]
    WideTable,
    #[error("pairs need both partners of two or three pairs")]
    PairsTable,
    #[error("{0} is marked as returned, but holds no peg in its own camp")]
    NotReturned(String),
    #[error("the round must be from 1 to {}", Setup::MAX_ROUND)]
    Round,
    #[error("placed and retired seats must be whole sides in play, each named once, and placed needs places=on")]
    Placed,
    #[error("some pegs lie off this board")]
    OffBoard,
}

/// Every reason why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
pub struct Faults(pub Vec<Fault>);

impl Setup {
    /// The highest round that a game may start in.
    pub const MAX_ROUND: u32 = 1_000_000;

    /// A board with no pegs.
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            to_move: Seat::BOTTOM,
            round: 1,
            returned: HoleSet::EMPTY,
            placed: Vec::new(),
            retired: SeatSet::EMPTY,
            pegs: [HoleSet::EMPTY; 6],
        }
    }

    /// Full camps for these seats, with the lowest to move.
    pub fn start(seats: SeatSet, rules: Rules) -> Self {
        let mut setup = Self { to_move: seats.first().unwrap_or(Seat::BOTTOM), ..Self::empty(rules) };
        for seat in seats.iter() {
            rules.camp(seat).iter().for_each(|hole| setup.set(hole, Some(seat)));
        }
        setup
    }

    /// A seat's pegs.
    pub fn pegs(&self, seat: Seat) -> HoleSet {
        self.pegs[seat.index()]
    }

    /// The seats that have pegs.
    pub fn seats(&self) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| !self.pegs(seat).is_empty()).collect()
    }

    /// Whose peg is in a hole.
    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.pegs(seat).contains(hole))
    }

    /// Puts a peg in a hole or empties it, clearing its returned mark. A retired seat whose pegs change races again.
    pub fn set(&mut self, hole: Hole, owner: Option<Seat>) {
        self.retired = self.retired - self.owner(hole).into_iter().chain(owner).collect();
        self.pegs = self.pegs.map(|pegs| pegs.without(hole));
        self.returned = self.returned.without(hole);
        if let Some(seat) = owner {
            self.pegs[seat.index()] = self.pegs(seat).with(hole);
        }
    }

    /// Changes the board, dropping the pegs that it has no holes for.
    pub fn set_board(&mut self, board: Board) {
        self.rules.board = board;
        (Board::Standard.holes() - board.holes()).iter().for_each(|hole| self.set(hole, None));
    }

    /// The same set-up turned clockwise, each player moving round with their pegs.
    pub fn rotated(&self, sixths: usize) -> Self {
        self.transformed(|hole| hole.rotated(sixths), |seat| seat.rotated(sixths))
    }

    /// The same set-up with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        self.transformed(Hole::mirrored, Seat::mirrored)
    }

    fn transformed(&self, hole: impl Fn(Hole) -> Hole, seat: impl Fn(Seat) -> Seat) -> Self {
        let mut pegs = [HoleSet::EMPTY; 6];
        for old in Seat::ALL {
            pegs[seat(old).index()] = self.pegs(old).iter().map(&hole).collect();
        }
        let (returned, placed) = (self.returned.iter().map(&hole).collect(), self.placed.iter().copied().map(&seat));
        let retired = self.retired.iter().map(&seat).collect();
        Self { pegs, returned, placed: placed.collect(), retired, to_move: seat(self.to_move), ..*self }
    }

    /// Everything that keeps this from being a position.
    pub fn faults(&self) -> Vec<Fault> {
        let seats = self.seats();
        let rules = self.rules;
        // The wide camps of neighbours would share a hole.
        let has_neighbours = seats.iter().any(|seat| seats.contains(seat.rotated(1)));
        let facing = seats.iter().all(|seat| seats.contains(seat.opposite()));
        let placed: SeatSet = self.placed.iter().copied().collect();
        let whole_sides = placed.iter().all(|seat| seats.contains(seat) && (rules.side(seat) - placed).is_empty());
        let placed_fit = placed.is_empty() || rules.places && whole_sides && placed.len() == self.placed.len();
        let retired_fit = (self.retired - (seats - placed)).is_empty();
        let checks = [
            (seats.is_empty(), Fault::NoPegs),
            (!seats.is_empty() && !seats.contains(self.to_move), Fault::MoverAbsent(self.to_move)),
            (rules.wide && has_neighbours, Fault::WideTable),
            (rules.pairs && !(facing && seats.len() >= 4), Fault::PairsTable),
            (!(1..=Self::MAX_ROUND).contains(&self.round), Fault::Round),
            (!(placed_fit && retired_fit), Fault::Placed),
            (self.pegs.iter().any(|&pegs| !(pegs - rules.board.holes()).is_empty()), Fault::OffBoard),
        ];
        let crowded = seats.iter().filter_map(|seat| {
            let (count, limit) = (self.pegs(seat).len(), rules.camp(seat).len());
            (count > limit).then_some(Fault::TooManyPegs { seat, count, limit })
        });
        let strays = seats.iter().fold(self.returned, |rest, seat| rest - (self.pegs(seat) & rules.camp(seat)));
        let strays = strays.in_reading_order().into_iter().map(|hole| Fault::NotReturned(rules.board.name(hole)));
        checks.into_iter().filter_map(|(found, fault)| found.then_some(fault)).chain(crowded).chain(strays).collect()
    }
}
