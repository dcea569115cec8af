//! Holds each rival to the strength of its rank, and to its habit.

use pegstar::core::ai::{Rank, Statistic, Style};

use crate::games::{Opponent, Played, Schedule};

/// The styles with no habit that the ratings were measured for: sight, noise, care and nodes.
const DUEL_YARDSTICKS: [(u32, i32, u32, u64); 16] = [
    (36, 175, 0, 0),
    (45, 147, 0, 0),
    (54, 118, 0, 0),
    (62, 95, 0, 0),
    (70, 72, 0, 0),
    (82, 48, 0, 0),
    (91, 27, 8, 500),
    (94, 22, 30, 600),
    (97, 15, 54, 700),
    (98, 10, 73, 1_000),
    (99, 10, 86, 1_300),
    (99, 10, 95, 1_800),
    (100, 0, 100, 3_000),
    (100, 0, 100, 7_500),
    (100, 0, 100, 22_000),
    (100, 0, 100, 80_000),
];
const CROWD_YARDSTICKS: [(u32, i32, u32, u64); 16] = [
    (36, 175, 0, 0),
    (42, 155, 0, 0),
    (48, 137, 0, 0),
    (54, 118, 0, 0),
    (60, 100, 0, 0),
    (66, 84, 0, 0),
    (72, 68, 0, 0),
    (79, 54, 0, 0),
    (85, 42, 0, 0),
    (90, 30, 0, 0),
    (94, 20, 10, 500),
    (97, 15, 30, 500),
    (98, 10, 55, 1_000),
    (99, 10, 80, 2_000),
    (100, 0, 100, 15_000),
    (100, 0, 100, 80_000),
];
/// A habit is measured in these rounds.
const ROUNDS: std::ops::RangeInclusive<u32> = 5..=25;
const HABIT_GAMES: u64 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// Those to measure, or else all
    rivals: Vec<Rank>,
    /// A style to try in place of the rival's own
    #[arg(long)]
    style: Option<Opponent>,
    #[command(flatten)]
    schedule: Schedule,
}

pub fn yardstick(rank: Rank, schedule: &Schedule) -> Opponent {
    let styles = if schedule.position.seats().len() == 2 { DUEL_YARDSTICKS } else { CROWD_YARDSTICKS };
    let (sight, noise, care, nodes) = styles[usize::from(rank.number() - 1)];
    Opponent::Style(Style { sight, noise, care, nodes, taste: None })
}

pub fn run(Arguments { rivals, style, schedule }: &Arguments) {
    for &rank in if rivals.is_empty() { &Rank::ALL[..] } else { rivals } {
        let (rival, plain) = (style.unwrap_or(Opponent::Rank(rank)), yardstick(rank, schedule));
        let games = schedule.games(rival, plain);
        print!("{} scores {:.1}% of {}", rank.name(), 100.0 * Played::mean_score(&games), games.len());
        let habit = match rival {
            Opponent::Style(style) => style.taste.map(|taste| taste.habit),
            _ => rank.habit(),
        };
        if let Some(habit) = habit {
            let plain_games = Schedule { games: HABIT_GAMES, ..*schedule }.games(plain, plain);
            let (own, _) = mean_and_deviation(&games, habit.statistic());
            let (usual, deviation) = mean_and_deviation(&plain_games, habit.statistic());
            let shift = (own - usual) / deviation;
            print!("; {:?} {own:.2} against {usual:.2} ± {deviation:.2}: {shift:+.2} deviations", habit.statistic());
        }
        println!();
    }
}

/// Of each game's mean over the measured player's moves.
fn mean_and_deviation(games: &[Played], statistic: Statistic) -> (f64, f64) {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let of_game = |Played { game, side }: &Played| {
        let moves = game.routes().iter().enumerate().map(|(ply, route)| (game.position_at(ply), route.ends()));
        let own = moves.filter(|(position, _)| side.contains(position.to_move()) && ROUNDS.contains(&position.round()));
        mean(&own.map(|(position, played)| statistic.of(position, played).into()).collect::<Vec<_>>())
    };
    let means: Vec<f64> = games.iter().map(of_game).collect();
    let middle = mean(&means);
    (middle, mean(&means.iter().map(|value| (value - middle).powi(2)).collect::<Vec<_>>()).sqrt())
}
