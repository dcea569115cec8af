//! The opening book.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::core::rules::{Board, Game, Hole, HoleSet, Move, Position, Rules, Seat};

/// The mover's pegs and the rival's, with the mover's camp turned to the bottom.
type Key = (HoleSet, HoleSet);

/// The sound moves early in a game between two facing players on the standard board.
///
/// It goes by the pegs alone, so it knows a position in any order of moves, in a mirror, and from any pair of camps.
///
/// ```
/// use pegstar::core::coach::Book;
/// use pegstar::core::rules::Position;
///
/// let start: Position = "start".parse()?;
/// assert!(Book::standard().has(&start, start.read_route("n10-m10")?.ends()));
/// assert!(!Book::standard().has(&start, start.read_route("n10-m9")?.ends()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Book {
    moves: HashMap<Key, Vec<Move>>,
}

/// Where a game parts from the book, after its last book move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// How many moves had been played.
    pub ply: usize,
    /// What the book has there, the best first. It is empty if the book had run out.
    pub book_moves: Vec<Move>,
}

impl Book {
    /// The length of a line: six moves for each player.
    pub const PLIES: usize = 12;
    /// How many replies to each first move have a line of their own.
    pub const REPLIES: usize = 3;

    /// The book that comes with Pegstar.
    pub fn standard() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::read(include_str!("../../../assets/openings.txt")).expect("the book's moves are legal")
        });
        &BOOK
    }

    /// Where every line begins.
    pub fn start() -> Position {
        Position::start(2, Rules::default()).expect("two can play")
    }

    /// Each row has the moves that lead to a position, a colon, and the sound moves there.
    fn read(text: &str) -> Option<Self> {
        let mut book = Self::default();
        for row in text.lines().filter(|row| !row.starts_with('#')) {
            let (path, sound) = row.split_once(':')?;
            let mut game = Game::new(Self::start());
            path.split_whitespace().try_for_each(|word| game.play_text(word)).ok()?;
            let read_move = |word| Some(game.position().read_route(word).ok()?.ends());
            book.add(game.position(), &sound.split_whitespace().map(read_move).collect::<Option<Vec<_>>>()?);
        }
        Some(book)
    }

    /// Notes a position's sound moves, the best first.
    #[doc(hidden)]
    pub fn add(&mut self, position: &Position, moves: &[Move]) {
        let Some((own, rival)) = key(position) else { return };
        let flip = |pegs: HoleSet| pegs.iter().map(Hole::mirrored).collect();
        for &sound in moves {
            let upright = turned(sound, Seat::ALL.len() - position.to_move().index());
            for (key, sound) in [((own, rival), upright), ((flip(own), flip(rival)), mirrored(upright))] {
                let known = self.moves.entry(key).or_default();
                if !known.contains(&sound) {
                    known.push(sound);
                }
            }
        }
    }

    /// The sound moves, the best first; none if the position is not in the book.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let upright = key(position).and_then(|key| self.moves.get(&key)).into_iter().flatten();
        let moves = upright.map(|&sound| turned(sound, position.to_move().index()));
        // An option such as closed points may forbid one.
        moves.filter(|&sound| position.allows(sound)).collect()
    }

    /// Whether a move is in the book.
    pub fn has(&self, position: &Position, played: Move) -> bool {
        self.moves(position).contains(&played)
    }

    /// Where a game parts from the book for good. There is none if it was never in the book, or still is.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let routes = game.routes();
        let last = (0..routes.len()).rfind(|&ply| self.has(game.position_at(ply), routes[ply].ends()));
        let ply = last.map_or(0, |last| last + 1);
        let book_moves = self.moves(game.position_at(ply));
        let was_in_the_book = last.is_some() || !book_moves.is_empty();
        (was_in_the_book && ply < routes.len()).then_some(Departure { ply, book_moves })
    }

    /// The main lines, without their mirror images: each first move, its best replies, and then the best moves.
    pub fn lines(&self) -> Vec<Game> {
        let start = Self::start();
        let firsts = self.moves(&start);
        let mut lines = Vec::new();
        for (index, &first) in firsts.iter().enumerate() {
            if firsts[..index].contains(&mirrored(first)) {
                continue;
            }
            let replies = self.moves(&start.play_unchecked(first));
            lines.extend(replies.into_iter().take(Self::REPLIES).filter_map(|reply| self.line(first, reply)));
        }
        lines
    }

    /// The book's best moves from a position, for as long as it has any.
    pub fn best_line(&self, position: &Position) -> Vec<Move> {
        let mut position = *position;
        let next = || {
            let best = *self.moves(&position).first()?;
            position = position.play_unchecked(best);
            Some(best)
        };
        std::iter::from_fn(next).take(Self::PLIES).collect()
    }

    fn line(&self, first: Move, reply: Move) -> Option<Game> {
        let mut game = Game::new(Self::start());
        game.play(first).ok()?;
        game.play(reply).ok()?;
        for best in self.best_line(game.position()).into_iter().take(Self::PLIES - 2) {
            game.play(best).ok()?;
        }
        Some(game)
    }
}

/// Gives `None` at a table that the book is not for. The options that it lets pass matter only later in a game.
fn key(position: &Position) -> Option<Key> {
    let rules = position.rules();
    let mover = position.to_move();
    let is_duel = position.seats().len() == 2 && position.seats().contains(mover.opposite());
    let upright = |seat| position.pegs(seat).iter().map(|peg| peg.rotated(Seat::ALL.len() - mover.index())).collect();
    let applies = is_duel && rules.board == Board::Standard && !rules.wide && !rules.long_hops;
    applies.then(|| (upright(mover), upright(mover.opposite())))
}

fn turned(Move { from, to }: Move, sixths: usize) -> Move {
    Move { from: from.rotated(sixths), to: to.rotated(sixths) }
}

fn mirrored(Move { from, to }: Move) -> Move {
    Move { from: from.mirrored(), to: to.mirrored() }
}
