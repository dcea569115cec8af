use super::{Colour, Player, PositionError, Record};
use crate::core::rules::{HoleSet, Position, Seat, Setup};

/// A set-up as it looks on a table: each seat has a colour of its own, which is not always its usual one.
///
/// ```
/// use pegstar::core::record::{Colour, Diagram};
/// use pegstar::core::rules::Seat;
///
/// let mut diagram = Diagram::read("start")?;
/// diagram.set_colour(Seat::TOP, Colour::Yellow);
/// assert_eq!(diagram.rotated(3).colour(Seat::BOTTOM), Colour::Yellow);
/// let link = diagram.record().unwrap().to_link_fragment();
/// assert_eq!(Diagram::read(&link)?, diagram);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The pegs and the rules.
    pub setup: Setup,
    /// By seat, each colour once.
    colours: [Colour; 6],
}

/// In the usual colours.
impl From<Setup> for Diagram {
    fn from(setup: Setup) -> Self {
        Self { setup, colours: Colour::ALL }
    }
}

impl Diagram {
    /// A set-up in these colours, by seat. A colour that is given twice stays with the later seat.
    pub fn new(setup: Setup, colours: [Colour; 6]) -> Self {
        let mut diagram = Self::from(setup);
        for (seat, colour) in Seat::ALL.into_iter().zip(colours) {
            diagram.set_colour(seat, colour);
        }
        diagram
    }

    /// Reads what [`Setup::read`] does. A game, or a link to one, brings its players' colours.
    ///
    /// # Errors
    /// Those of [`Setup::read`].
    pub fn read(text: &str) -> Result<Self, PositionError> {
        let setup = Setup::read(text)?;
        Ok(Self::new(setup, Record::read(text.as_bytes()).map_or(Colour::ALL, |record| record.colours())))
    }

    /// Every seat's colour.
    pub fn colours(&self) -> [Colour; 6] {
        self.colours
    }

    /// One seat's colour.
    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours[seat.index()]
    }

    /// The seat that has a colour, whether or not it has pegs. There are more colours than seats.
    pub fn seat_of(&self, colour: Colour) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.colour(seat) == colour)
    }

    /// Recolours a seat's pegs. Any seat that had the colour gets this one's.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) {
        let holder = self.seat_of(colour).unwrap_or(seat);
        self.colours.swap(seat.index(), holder.index());
        self.colours[seat.index()] = colour;
    }

    /// Gives each of two players the other's camp, and so the other's target. Either seat may be empty.
    ///
    /// Pegs keep their colour and their holes, except that a full camp moves over if there is room for it.
    pub fn exchange_camps(&mut self, first: Seat, second: Seat) {
        if first == second {
            return;
        }
        let exchanges = [(first, second), (second, first)];
        let exchanged = |seat| exchanges.into_iter().find(|&(old, _)| old == seat).map_or(seat, |(_, new)| new);
        let before = self.setup.clone();
        let is_leaving = |seat| exchanged(seat) != seat && before.pegs(seat) == before.rules.camp(seat);
        let staying = Seat::ALL.into_iter().filter(|&seat| !is_leaving(seat));
        let obstacles = staying.fold(HoleSet::EMPTY, |all, seat| all | before.pegs(seat));
        for hole in (before.pegs(first) | before.pegs(second)).iter() {
            self.setup.set(hole, None);
        }
        for (old, new) in exchanges {
            let camp = before.rules.camp(new);
            let pegs = if is_leaving(old) && (camp & obstacles).is_empty() { camp } else { before.pegs(old) };
            pegs.iter().for_each(|hole| self.setup.set(hole, Some(new)));
        }
        self.setup.to_move = exchanged(before.to_move);
        self.setup.placed = before.placed.iter().copied().map(exchanged).collect();
        self.colours.swap(first.index(), second.index());
    }

    /// The same diagram turned clockwise. Every peg keeps its colour.
    #[must_use]
    pub fn rotated(&self, sixths: usize) -> Self {
        let mut colours = self.colours;
        colours.rotate_right(sixths % Seat::ALL.len());
        Self { setup: self.setup.rotated(sixths), colours }
    }

    /// The same diagram with left and right exchanged. Every peg keeps its colour.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self { setup: self.setup.mirrored(), colours: Seat::ALL.map(|seat| self.colour(seat.mirrored())) }
    }

    /// A person with no name for each seat that has pegs.
    pub fn players(&self) -> Vec<Player> {
        self.setup.seats().iter().map(|seat| Player { colour: self.colour(seat), ..Player::new(seat, None) }).collect()
    }

    /// A record that starts here and has no moves, if the set-up can be played.
    pub fn record(&self) -> Option<Record> {
        Some(Record { players: self.players(), ..Position::try_from(&self.setup).ok()?.into() })
    }
}

impl Record {
    /// The diagram of the start, if the record holds nothing else.
    pub fn bare_diagram(&self) -> Option<Diagram> {
        let diagram = Diagram::new(self.game.start().setup(), self.colours());
        self.same_content(&Self { players: diagram.players(), ..Self::from(*self.game.start()) }).then_some(diagram)
    }
}
