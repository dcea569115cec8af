//! What a rival may remark on. Each is about the move just played, so none gives a move away.

use std::mem::discriminant;

use super::geometry::{gain, stones};
use crate::core::rules::{Game, Seat, SeatSet};

const LONG_CHAIN_HOPS: usize = 4;
/// The rows that make a move, or a road, worth a word.
const GOOD_ROWS: i32 = 6;
/// The most rows that are left of a road that has been shut.
const SHUT_ROWS: i32 = 2;
/// Hopping over one peg of another's is chance.
const BORROWED_PEGS: usize = 2;
const MOST_IN_A_GAME: usize = 4;
const QUIET_ROUNDS: u32 = 5;

/// What has happened, from the side of the rival who speaks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// The listener has gained six rows or more with a chain of so many hops, four at least.
    YourChain(usize),
    /// The speaker has.
    MyChain(usize),
    /// The listener has gained six rows or more, over two or more of the speaker's pegs.
    YouUsedMyPegs,
    /// The other way round.
    IUsedYourPegs,
    /// The speaker could have gained six rows or more, and after the listener's move two at most.
    YouShutMyRoad,
    /// The listener has their first peg home, before anybody else.
    YouAreFirstHome,
}

/// Something that a rival says once a move has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The move, counted from 0.
    pub ply: usize,
    /// Who says it.
    pub speaker: Seat,
    /// What about.
    pub occasion: Occasion,
}

/// All that `speakers` have said to `listeners` in a game: four things at most, each of another kind, five rounds apart.
pub fn remarks(game: &Game, speakers: SeatSet, listeners: SeatSet) -> Vec<Remark> {
    let mut said: Vec<Remark> = Vec::new();
    let round = |ply| game.position_at(ply).round();
    for ply in 0..game.routes().len() {
        if said.len() == MOST_IN_A_GAME || game.position_at(ply + 1).is_over() {
            break;
        }
        if said.last().is_some_and(|last| round(ply) < round(last.ply) + QUIET_ROUNDS) {
            continue;
        }
        let all = speakers.iter().flat_map(|speaker| {
            occasions(game, ply, speaker, listeners).into_iter().map(move |occasion| Remark { ply, speaker, occasion })
        });
        let is_new = |new: &Remark| said.iter().all(|old| discriminant(&old.occasion) != discriminant(&new.occasion));
        said.extend(all.into_iter().find(is_new));
    }
    said
}

fn occasions(game: &Game, ply: usize, speaker: Seat, listeners: SeatSet) -> Vec<Occasion> {
    let (before, after) = (game.position_at(ply), game.position_at(ply + 1));
    let (mover, route) = (game.mover(ply), &game.routes()[ply]);
    let is_good = gain(mover, route.ends()) >= GOOD_ROWS;
    let is_long = is_good && route.hops() >= LONG_CHAIN_HOPS;
    let has_borrowed = |owner: Seat| is_good && (stones(route) & before.pegs(owner)).len() >= BORROWED_PEGS;
    let facts = if mover == speaker {
        vec![(listeners.iter().any(has_borrowed), Occasion::IUsedYourPegs), (is_long, Occasion::MyChain(route.hops()))]
    } else if listeners.contains(mover) {
        let has_shut = before.longest_gain(speaker) >= GOOD_ROWS && after.longest_gain(speaker) <= SHUT_ROWS;
        let nobody_was_home = before.seats().iter().all(|seat| before.home(seat).is_empty());
        vec![
            (has_shut, Occasion::YouShutMyRoad),
            (is_long, Occasion::YourChain(route.hops())),
            (has_borrowed(speaker), Occasion::YouUsedMyPegs),
            (nobody_was_home && !after.home(mover).is_empty(), Occasion::YouAreFirstHome),
        ]
    } else {
        Vec::new()
    };
    facts.into_iter().filter(|&(is_true, _)| is_true).map(|(_, occasion)| occasion).collect()
}
