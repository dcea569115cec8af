//! A made-up set, and a position on it.

use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::record::Colour;
use pegstar::core::rules::{Board, Hole, Position, Rules};
use pegstar::picture::patches::Rgb;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Wood,
    Tin,
    Plastic,
    /// Another app's screen, seen squarely and in no light but its own.
    Screen,
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pit {
    Dark,
    Pale,
    /// A hollow in the board's own colour.
    Dimple,
    /// Only printed.
    Ring,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Marble,
    /// Clear, with a twist of colour.
    Glass,
    Pawn,
    Counter,
    Cone,
}

pub struct Set {
    pub board: Board,
    pub pegs: Vec<(Hole, Colour)>,
    pub material: Material,
    pub pit: Pit,
    pub piece: Piece,
    /// Lengths are in hole spacings.
    pub pit_radius: f32,
    pub peg_radius: f32,
    /// Of the middle of a peg's top.
    pub peg_height: f32,
    pub ground: Rgb,
    pub pit_colour: Rgb,
    /// By the place of a colour in `Colour::EVERY`.
    pub paints: [Rgb; 9],
    /// The paint of each point, and how strong it is.
    pub camps: Option<([Rgb; 6], f32)>,
    /// The width and the colour of the lines between holes.
    pub lines: Option<(f32, Rgb)>,
    /// How many sides the board has. With none it is round.
    pub sides: u8,
    pub has_ornament: bool,
}

pub fn any_colour(rng: &mut impl Rng) -> Rgb {
    let grey = rng.random_range(0.08..0.95);
    Rgb::repeat(grey).lerp(&Rgb::from_fn(|_, _| rng.random()), rng.random())
}

pub fn wood(rng: &mut impl Rng) -> Rgb {
    Rgb::new(1.0, rng.random_range(0.68..0.88), rng.random_range(0.4..0.68)) * rng.random_range(0.36..0.95)
}

fn paint(colour: Colour, rng: &mut impl Rng) -> Rgb {
    let usual = match colour {
        Colour::Red => [0.8, 0.13, 0.15],
        Colour::Orange => [0.96, 0.53, 0.12],
        Colour::Yellow => [0.94, 0.84, 0.18],
        Colour::Blue => [0.13, 0.36, 0.78],
        Colour::Purple => [0.48, 0.22, 0.66],
        Colour::Pink => [0.95, 0.52, 0.7],
        Colour::Green => [0.15, 0.6, 0.27],
        Colour::Black => [0.11, 0.11, 0.12],
        Colour::White => [0.93, 0.93, 0.9],
    };
    let spread = if matches!(colour, Colour::Black | Colour::White) { 0.02 } else { 0.06 };
    Rgb::from(usual).map(|level| (level + rng.random_range(-spread..spread)).clamp(0.02, 1.0))
        * rng.random_range(0.85..1.03)
}

/// Some way into a game, from its very start to its end.
fn position(board: Board, rng: &mut impl Rng) -> Position {
    let players = *[2, 2, 2, 3, 3, 4, 6, 6].choose(rng).unwrap();
    let mut rules = Rules::default();
    (rules.board, rules.wide) = (board, players <= 3 && rng.random_ratio(1, 5));
    let mut position = Position::start(players, rules).unwrap();
    let mut computer = Computer::new(rng.random());
    for _ in 0..players * rng.random_range(0..48_usize).saturating_sub(6) {
        let Some(chosen) = computer.choose(&position, Level::Normal, Limit::default(), &|| false) else { break };
        position = position.play(chosen).unwrap();
    }
    position
}

impl Set {
    /// Stone boards and cones are kept out of training and tuning, and come only if `any_kind` is asked for.
    pub fn new(any_kind: bool, rng: &mut impl Rng) -> Self {
        use {Material::*, Piece::*};
        let kept_out = usize::from(!any_kind);
        let material = *[Stone, Wood, Wood, Wood, Tin, Tin, Plastic, Plastic, Screen][kept_out..].choose(rng).unwrap();
        let piece = *[Cone, Marble, Marble, Marble, Glass, Pawn, Pawn, Counter][kept_out..].choose(rng).unwrap();
        let piece = if material == Screen { *[Marble, Counter].choose(rng).unwrap() } else { piece };
        let pit = *[Pit::Dark, Pit::Dark, Pit::Dark, Pit::Pale, Pit::Pale, Pit::Dimple, Pit::Ring].choose(rng).unwrap();
        let board = if rng.random_ratio(1, 5) { Board::Small } else { Board::Standard };
        let (position, mut colours) = (position(board, rng), Colour::EVERY);
        colours.shuffle(rng);
        let mut pegs: Vec<_> =
            board.holes().iter().filter_map(|hole| Some((hole, colours[position.owner(hole)?.index()]))).collect();
        pegs.shuffle(rng);
        pegs.truncate(if rng.random_ratio(1, 25) { 0 } else { pegs.len() - usize::from(rng.random_ratio(1, 6)) });
        let paints = Colour::EVERY.map(|colour| paint(colour, rng));
        let ground = match material {
            Wood => wood(rng),
            Stone => Rgb::repeat(rng.random_range(0.3..0.85)) + 0.08 * any_colour(rng),
            _ => any_colour(rng),
        };
        let peg_radius =
            if matches!(piece, Pawn | Cone) { rng.random_range(0.24..0.36) } else { rng.random_range(0.3..0.46) };
        let pit_radius = match pit {
            Pit::Dimple | Pit::Ring => peg_radius * rng.random_range(0.6..1.0),
            _ => peg_radius * rng.random_range(0.42..0.9),
        };
        let contrary = Rgb::repeat(if ground.mean() > 0.45 { 0.1 } else { 0.9 });
        let pit_colour = match pit {
            Pit::Dark if ground.mean() > 0.25 => {
                ground.lerp(&Rgb::repeat(ground.mean()), rng.random()) * rng.random_range(0.08..0.5)
            }
            Pit::Pale if ground.mean() < 0.75 => ground.lerp(&Rgb::new(0.92, 0.9, 0.86), rng.random_range(0.6..1.0)),
            _ => ground.lerp(&contrary, rng.random_range(0.6..1.0)),
        };
        let turn = 3 * rng.random_range(0..2_usize);
        let camps = std::array::from_fn(|seat| paints[colours[(seat + turn) % 6] as usize].lerp(&ground, 0.08));
        Self {
            board,
            pegs,
            material,
            pit,
            piece,
            pit_radius,
            peg_radius,
            peg_height: match piece {
                _ if material == Screen => 0.0,
                Marble | Glass => peg_radius * rng.random_range(0.4..0.95),
                Pawn | Cone => rng.random_range(0.45..0.95),
                Counter => 0.1,
            },
            ground,
            pit_colour,
            paints,
            camps: rng.random_bool(0.5).then(|| (camps, rng.random_range(0.3..1.0))),
            lines: rng
                .random_bool(0.5)
                .then(|| (rng.random_range(0.012..0.04), ground.lerp(&contrary, rng.random_range(0.3..1.0)))),
            sides: *[0, 0, 4, 6].choose(rng).unwrap(),
            has_ornament: rng.random_bool(0.4),
        }
    }
}
