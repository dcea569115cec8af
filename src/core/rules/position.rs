use super::{
    Blocking, Fault, Faults, Hole, HoleSet, IllegalMove, Move, MoveGenerator, NO_BLOCKING_ROUND, Route, Rules, Seat,
    SeatSet, Setup,
};

/// A valid moment of a game. Unless the game is over, the seat to move has a move.
///
/// ```
/// use pegstar::core::rules::Position;
///
/// let start: Position = "start".parse()?;
/// assert_eq!(start.moves().len(), 14);
/// let after = start.play(start.read_route("o11-m11")?.ends())?;
/// assert_eq!(after.to_move().number(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: [HoleSet; 6],
    occupied: HoleSet,
    returned: HoleSet,
    round: u32,
    rules: Rules,
    seats: SeatSet,
    to_move: Seat,
    /// The seats that have no place yet, and have not retired.
    racing: SeatSet,
    /// The sides that have finished, first to last, then empty sets.
    podium: [SeatSet; 6],
    over: bool,
}

impl TryFrom<&Setup> for Position {
    type Error = Faults;

    fn try_from(setup: &Setup) -> Result<Self, Faults> {
        let faults = setup.faults();
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        let mut position = Self {
            pegs: setup.pegs,
            occupied: setup.pegs.into_iter().fold(HoleSet::EMPTY, |all, pegs| all | pegs),
            returned: setup.returned,
            round: setup.round,
            rules: setup.rules,
            seats: setup.seats(),
            to_move: setup.to_move,
            racing: setup.seats(),
            podium: [SeatSet::EMPTY; 6],
            over: false,
        };
        for side in position.sides() {
            if position.can_retire(side, setup.retired) {
                position.racing = position.racing - side;
            }
        }
        for &seat in &setup.placed {
            if position.racing.contains(seat) {
                position.award_place(setup.rules.side(seat));
            }
        }
        let racing = position.racing;
        position.settle(SeatSet::EMPTY);
        // Where nobody can move, the turn has gone once round the table for nothing.
        if position.over && position.racing == racing {
            position.round = setup.round;
        }
        Ok(position)
    }
}

impl Position {
    /// The start of a game for one to six players.
    pub fn start(players: usize, rules: Rules) -> Result<Self, Faults> {
        let seats = SeatSet::for_players(players).ok_or_else(|| Faults(vec![Fault::PlayerCount(players)]))?;
        Self::try_from(&Setup::start(seats, rules))
    }

    /// The editable form.
    pub fn setup(&self) -> Setup {
        let placed = self.podium().filter(|_| self.rules.places).flat_map(SeatSet::iter).collect();
        let Self { pegs, returned, round, rules, to_move, .. } = *self;
        Setup { rules, to_move, round, returned, placed, retired: self.retired(), pegs }
    }

    /// The board and options.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats in play.
    #[inline(always)]
    pub fn seats(&self) -> SeatSet {
        self.seats
    }

    /// The seats whose side has not finished.
    #[inline(always)]
    pub fn racing(&self) -> SeatSet {
        self.racing
    }

    /// The seats that finished after their players had given up, and so have no place.
    pub fn retired(&self) -> SeatSet {
        self.podium().fold(self.seats - self.racing, |rest, side| rest - side)
    }

    /// Every player or pair, lowest seat first.
    pub fn sides(&self) -> impl Iterator<Item = SeatSet> + Clone + use<> {
        let rules = self.rules;
        self.seats.iter().filter(move |seat| !rules.pairs || seat.number() <= 3).map(move |seat| rules.side(seat))
    }

    /// The sides that still race or, once the game is over, all but the retired.
    pub(crate) fn contending_sides(&self) -> impl Iterator<Item = SeatSet> + Clone + use<> {
        let contending = if self.over { self.seats - self.retired() } else { self.racing };
        self.sides().filter(move |&side| (side - contending).is_empty())
    }

    /// Whose turn it is.
    #[inline(always)]
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// A seat's pegs.
    #[inline(always)]
    pub fn pegs(&self, seat: Seat) -> HoleSet {
        self.pegs[seat.index()]
    }

    /// Everybody's pegs.
    #[inline(always)]
    pub fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// Whose peg is in a hole.
    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        self.seats.iter().find(|&seat| self.pegs(seat).contains(hole))
    }

    /// A seat's pegs that are in its target.
    #[inline(always)]
    pub fn home(&self, seat: Seat) -> HoleSet {
        self.pegs(seat) & self.rules.target(seat)
    }

    /// Whether every peg of a seat is in its target.
    #[inline(always)]
    pub fn all_home(&self, seat: Seat) -> bool {
        (self.pegs(seat) - self.rules.target(seat)).is_empty()
    }

    /// The other players' pegs in a seat's target that the blocking option counts as filled holes in `round`.
    #[inline(always)]
    pub fn excused(&self, seat: Seat, round: u32) -> HoleSet {
        let excused = match self.rules.blocking {
            _ if self.rules.pairs => HoleSet::EMPTY,
            Blocking::Any => self.occupied - self.pegs(seat),
            Blocking::Stayers if round >= NO_BLOCKING_ROUND => self.pegs(seat.opposite()) - self.returned,
            Blocking::Stayers | Blocking::Off => HoleSet::EMPTY,
        };
        excused & self.rules.target(seat)
    }

    /// Whether `seat` would have finished in `round` with its pegs on `pegs` and the others where they are.
    #[inline(always)]
    pub(crate) fn is_finish(&self, seat: Seat, pegs: HoleSet, round: u32) -> bool {
        let target = self.rules.target(seat);
        let full = || (target - pegs - self.excused(seat, round)).is_empty();
        !(pegs & target).is_empty() && ((pegs - target).is_empty() || full())
    }

    /// Whether a seat has finished, with every peg home or by the blocking option.
    #[inline(always)]
    pub fn has_finished(&self, seat: Seat) -> bool {
        self.is_finish(seat, self.pegs(seat), self.round)
    }

    /// The sides that have finished, first to last. There is at most one unless the game is played for places.
    pub fn podium(&self) -> impl Iterator<Item = SeatSet> + use<> {
        self.podium.into_iter().take_while(|side| !side.is_empty())
    }

    /// The side that finished first; empty until one has.
    #[inline(always)]
    pub fn winners(&self) -> SeatSet {
        self.podium[0]
    }

    /// Whether a finish has ended the game, or nobody can move.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The steps that a side's pegs would need to reach their target on an empty board.
    pub fn distance(&self, side: SeatSet) -> u32 {
        let steps = |seat: Seat| {
            let target = self.rules.target(seat);
            let nearest = move |peg: Hole| target.iter().map(|hole| peg.distance(hole)).min().unwrap_or(0);
            (self.pegs(seat) - target).iter().map(nearest)
        };
        side.iter().flat_map(steps).sum::<i32>() as u32
    }

    /// The most rows that a seat could gain with one move if it were its turn, or 0.
    pub(crate) fn longest_gain(&self, seat: Seat) -> i32 {
        let generator = self.generator(seat);
        let gains = |from| generator.destinations(from).iter().map(move |to| super::gain(seat, Move { from, to }));
        self.pegs(seat).iter().flat_map(gains).fold(0, i32::max)
    }

    #[inline(always)]
    pub(crate) fn generator(&self, seat: Seat) -> MoveGenerator {
        MoveGenerator::new(self.rules, seat, self.occupied)
    }

    /// Whether a move is legal, for inner loops.
    #[inline(always)]
    pub(crate) fn allows(&self, Move { from, to }: Move) -> bool {
        let is_possible = !self.over && self.pegs(self.to_move).contains(from) && !self.occupied.contains(to);
        is_possible && self.generator(self.to_move).destinations(from).contains(to)
    }

    /// Where the peg on `from` can go, if it is the mover's and the game goes on.
    pub fn destinations(&self, from: Hole) -> HoleSet {
        let movable = !self.over && self.pegs(self.to_move).contains(from);
        if movable { self.generator(self.to_move).destinations(from) } else { HoleSet::EMPTY }
    }

    /// Calls `visit` with each peg of the seat to move and its destinations.
    #[inline(always)]
    pub(crate) fn for_each_peg(&self, visit: impl FnMut(Hole, HoleSet)) {
        if !self.over {
            self.generator(self.to_move).for_each_peg(self.pegs(self.to_move), visit);
        }
    }

    /// Every legal move; none if the game is over.
    pub fn moves(&self) -> Vec<Move> {
        legal_moves(self)
    }

    /// A shortest route for a move, or why the move is illegal.
    pub fn route(&self, chosen: Move) -> Result<Route, IllegalMove> {
        let (Move { from, to }, to_move) = (chosen, self.to_move);
        let name = |hole| self.rules.board.name(hole);
        match self.owner(from) {
            _ if self.over => Err(IllegalMove::GameOver),
            None => Err(IllegalMove::NoPeg(name(from))),
            Some(owner) if owner != to_move => Err(IllegalMove::WrongTurn { hole: name(from), owner, to_move }),
            _ if from == to => Err(IllegalMove::GoesNowhere),
            _ if self.occupied.contains(to) => Err(IllegalMove::Occupied(name(to))),
            _ => (self.generator(to_move).route(chosen))
                .ok_or_else(|| IllegalMove::OutOfReach { from: name(from), to: name(to) }),
        }
    }

    /// Shortest routes for a line of play from here, as far as it is legal.
    pub fn routes(&self, line: &[Move]) -> Vec<Route> {
        let play = |position: &mut Self, &played: &Move| {
            position.route(played).ok().inspect(|_| *position = position.play_unchecked(played))
        };
        line.iter().scan(*self, play).collect()
    }

    /// Checks a route given hole by hole. Two holes alone stand for a shortest route between them.
    pub fn route_through(&self, holes: &[Hole]) -> Result<Route, IllegalMove> {
        let &[from, .., to] = holes else { return Err(IllegalMove::NotAMove) };
        let shortest = self.route(Move { from, to });
        if holes.len() == 2 || !matches!(shortest, Ok(_) | Err(IllegalMove::OutOfReach { .. })) {
            return shortest;
        }
        let generator = MoveGenerator::new(self.rules, self.to_move, self.occupied.without(from));
        let name = |hole| self.rules.board.name(hole);
        match holes.windows(2).find(|hop| !generator.hops(from, hop[0].into()).contains(hop[1])) {
            Some(hop) => Err(IllegalMove::NotAHop { from: name(hop[0]), to: name(hop[1]) }),
            None => shortest.map(|_| Route(holes.to_vec())),
        }
    }

    /// The position after a move, or why the move is illegal.
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.route(chosen).map(|_| self.play_unchecked(chosen))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn play_unchecked(&self, legal: Move) -> Self {
        self.play_unchecked_inline(legal)
    }

    /// The same for inner loops, compiled with their vector instructions.
    #[inline(always)]
    pub(crate) fn play_unchecked_inline(&self, legal: Move) -> Self {
        self.play_with_withdrawn(legal, SeatSet::EMPTY)
    }

    /// The same where the `withdrawn` sides have given up, so that a finish of theirs only retires them.
    #[inline(always)]
    pub(super) fn play_with_withdrawn(&self, Move { from, to }: Move, withdrawn: SeatSet) -> Self {
        let (mut next, seat, ends) = (*self, self.to_move, HoleSet::from(from) | to.into());
        next.pegs[seat.index()] = self.pegs(seat) ^ ends;
        next.occupied = self.occupied ^ ends;
        let camp = self.rules.camp(seat);
        // Branches here would be mispredicted.
        let stayer = !((camp - self.returned) & from.into()).is_empty();
        next.returned = self.returned.without(from) | (camp & to.into()).map_words(|word| word * u64::from(!stayer));
        next.pass_turn();
        next.settle(withdrawn);
        next
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        let next = self.seats.after(self.to_move);
        self.round += u32::from(next <= self.to_move);
        self.to_move = next;
    }

    /// Notes any finish and passes the turn on until somebody can move.
    #[inline(always)]
    fn settle(&mut self, withdrawn: SeatSet) {
        for skipped in 0..=self.seats.len() {
            for seat in self.racing.iter() {
                if self.has_finished(seat) {
                    self.award_places(withdrawn);
                }
            }
            if self.over || self.can_move(self.to_move) {
                return;
            }
            if skipped < self.seats.len() {
                self.pass_turn();
            }
        }
        self.over = true;
    }

    #[inline(always)]
    fn can_move(&self, seat: Seat) -> bool {
        self.racing.contains(seat)
            && !self.all_home(seat)
            && MoveGenerator::can_move(self.rules, seat, self.pegs(seat), self.occupied)
    }

    /// The one statement of who has won: every peg home comes first, then the lowest seat.
    #[cold]
    fn award_places(&mut self, withdrawn: SeatSet) {
        for done in [Self::all_home, Self::has_finished] {
            for side in self.sides() {
                if self.over || !side.iter().all(|seat| self.racing.contains(seat) && done(self, seat)) {
                    continue;
                }
                if self.can_retire(side, withdrawn) {
                    self.racing = self.racing - side;
                } else {
                    self.award_place(side);
                }
            }
        }
    }

    /// Whether a side has withdrawn, and two others would be left to race.
    fn can_retire(&self, side: SeatSet, withdrawn: SeatSet) -> bool {
        (side - withdrawn).is_empty() && self.racing.len() > 2 * side.len()
    }

    fn award_place(&mut self, side: SeatSet) {
        self.podium[self.podium().count()] = side;
        self.racing = self.racing - side;
        self.over = !self.rules.places || self.racing.len() <= side.len();
    }
}

vectorised! {
    fn legal_moves(position: &Position) -> Vec<Move> {
        /// Enough for nearly every position, so that the list seldom has to grow.
        const USUAL_MOST_MOVES: usize = 128;
        let mut moves = Vec::with_capacity(USUAL_MOST_MOVES);
        position.for_each_peg(#[inline(always)] |from, destinations| {
            for to in destinations.iter() {
                moves.push(Move { from, to });
            }
        });
        moves
    }
}
