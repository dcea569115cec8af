//! The lessons, in order. A test checks each figure that their words give.

use super::Rings::{self, Peg, PegAndHole};
use super::{Lesson, Stage};
use crate::core::coach::{Door, Flaw, Theme};
use crate::core::rules::Rules;
use crate::puzzles::{Kind, Puzzle};

/// The person finds the move alone.
const FIND: Rings = Rings::None;

const fn stage(
    name: &'static str,
    pegs: &'static [(u8, &'static str)],
    moves: &'static str,
    rings: &'static [Rings],
) -> Stage {
    Stage { name, option: None, pegs, moves, rings, threat: None }
}

const fn with_threat(threat: &'static str, stage: Stage) -> Stage {
    Stage { threat: Some(threat), ..stage }
}

const fn with_long_hops(stage: Stage) -> Stage {
    Stage { option: Some(("hops", "long")), ..stage }
}

const SHARED_LADDER: &[(u8, &str)] = &[(1, "o12 n11 l10 k10 h8 h10"), (4, "f7 e6")];
const LAST_LADDER: &[(u8, &str)] = &[(1, "n12 m11 k10 i9 g8 a5 b5 b6 c5 c7")];

pub const LESSONS: [Lesson; 10] = [
    Lesson {
        name: "first",
        stages: &[
            stage("step", &[(1, "k10 n11 n12")], "k10-j9", &[PegAndHole]),
            stage("hop", &[(1, "k10 j9 n11")], "k10-i8", &[PegAndHole]),
            stage("chain", &[(1, "m11 l10 j9 h8")], "m11-g7", &[PegAndHole]),
            stage("ladder", &[(1, "o12 n11 l10 j8 h8 f7")], "j8-j9 o12-e6", &[PegAndHole, PegAndHole]),
        ],
        suits: |_| false,
    },
    Lesson {
        name: "chains",
        stages: &[
            stage("bend", &[(1, "m11 l11 k10"), (4, "j8 h7 d6")], "m11-g7", &[Peg]),
            stage("backwards", &[(1, "k7 l8 m10 l11"), (4, "j11 h10 f8")], "k7-e7", &[FIND]),
        ],
        suits: |puzzle| is_duel_on(Theme::MissedChains, puzzle),
    },
    Lesson {
        name: "ladders",
        stages: &[
            stage("rung", &[(1, "p12 o12 m11 l11 i9 g8")], "l11-k10 p12-f8", &[FIND, FIND]),
            stage("stop-short", &[(1, "o12 n11 l10 l9 k9 i9 h7 f6")], "l9-j9 o12-e6", &[Peg, FIND]),
        ],
        suits: |puzzle| is_duel_on(Theme::Ladders, puzzle),
    },
    Lesson {
        name: "sharing",
        stages: &[
            stage("borrow", &[(1, "m11 n13 o13"), (4, "l10 j9 h8 f7 d5")], "m11-e7", &[FIND]),
            stage("gift", SHARED_LADDER, "k10-j9 e6-m10", &[PegAndHole]),
            stage("private", SHARED_LADDER, "k10-j10 e6-i8 o12-g10", &[Peg, FIND]),
        ],
        suits: |puzzle| matches!(duel_flaw(puzzle), Some(Flaw::OpenedChain { door, .. }) if door != Door::Unblocked),
    },
    Lesson {
        name: "roads",
        stages: &[
            with_threat("c5-m11", stage("stand", &[(1, "h7 l10 n13"), (4, "c5 d6 f7 h8 j9")], "h7-g7", &[FIND])),
            with_threat("d7-l11", stage("remove", &[(1, "g8 m9 n13"), (4, "d7 e7 i9 k10")], "g8-f8", &[PegAndHole])),
        ],
        suits: |puzzle| matches!(duel_flaw(puzzle), Some(Flaw::OpenedChain { door: Door::Unblocked, .. })),
    },
    Lesson {
        name: "centre",
        stages: &[
            stage("fork", &[(1, "m11 l10 l11 j8 j10 h6 h9")], "m11-g9", &[Peg]),
            stage("edge", &[(1, "k14 k13 k11 j9 h8")], "k14-g8", &[FIND]),
        ],
        suits: |puzzle| is_duel_on(Theme::Wandering, puzzle),
    },
    Lesson {
        name: "last-peg",
        stages: &[
            stage("stranded", LAST_LADDER, "m11-l10", &[PegAndHole]),
            stage("last-first", LAST_LADDER, "n12-f8", &[FIND]),
            stage("leapfrog", &[(1, "m12 l11 a5 b5 b6 c5 c6 c7 d5 d8")], "m12-k10 l11-j9 k10-i8", &[Peg, FIND, FIND]),
        ],
        suits: |puzzle| is_duel_on(Theme::LeftBehind, puzzle),
    },
    Lesson {
        name: "packing",
        stages: &[
            stage("deep", &[(1, "b5 b6 c6 c7 d5 d6 d7 d8 e7 e5")], "e7-a5 e5-c5", &[Peg, FIND]),
            stage("door", &[(1, "a5 b6 c5 c6 c7 d5 d6 d8 e7 f7")], "f7-b5 e7-d7", &[FIND, FIND]),
        ],
        suits: |puzzle| puzzle.kind == Kind::Home,
    },
    Lesson {
        name: "crossroads",
        stages: &[
            stage(
                "crowd",
                &[
                    (1, "m11 o13 p12"),
                    (2, "l10 m5 l5"),
                    (3, "j9 e1 e2"),
                    (4, "i10 a5 b5"),
                    (5, "h11 e12 e13"),
                    (6, "f10 m16 m17"),
                ],
                "m11-e9",
                &[FIND],
            ),
            stage(
                "fleeting",
                &[
                    (1, "m9 o13 n13 l12 j11"),
                    (2, "l8 m5 l5"),
                    (3, "h7 e1 e2"),
                    (4, "j7 a5 b5"),
                    (5, "f11 e12 e13"),
                    (6, "j14 m16 m17"),
                ],
                "m9-g7 l8-k8 h7-i8 j7-k7 f11-g11 j14-i13 o13-i11",
                &[FIND, FIND],
            ),
        ],
        suits: |puzzle| puzzle.position.seats().len() == 6,
    },
    Lesson {
        name: "long-hops",
        stages: &[
            with_long_hops(stage("far", &[(1, "n10 k10 p13")], "n10-h10", &[PegAndHole])),
            with_long_hops(stage("far-chain", &[(1, "o11 l11 n13"), (4, "g9 d6")], "o11-c5", &[FIND])),
            with_threat(
                "d5-l13",
                with_long_hops(stage("far-block", &[(1, "h9 k11 o11"), (4, "d5 b6")], "k11-j11", &[Peg])),
            ),
        ],
        suits: |puzzle| puzzle.position.rules() != Rules::default(),
    },
];

fn is_duel_on(theme: Theme, puzzle: &Puzzle) -> bool {
    puzzle.theme == theme && puzzle.position.seats().len() == 2 && puzzle.position.rules() == Rules::default()
}

/// What is wrong with the natural move, if it leaves a road open in an ordinary game of two.
fn duel_flaw(puzzle: &Puzzle) -> Option<Flaw> {
    if !is_duel_on(Theme::OpenRoads, puzzle) {
        return None;
    }
    puzzle.comparison(&puzzle.lines[0]).reasons.first().map(|reason| reason.fact)
}
