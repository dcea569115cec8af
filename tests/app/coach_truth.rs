//! What the coach says of a move, held against the board that it is said beside.

use pegstar::app::widgets::board::{Marker, Scene, Trail};
use pegstar::app::widgets::explanation::{Angle, Explanation};
use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::coach::{Flaw, Study, study};
use pegstar::core::record::Record;
use pegstar::core::rules::{Game, HoleSet, Move, Position, Seat};
use pegstar::text::coach::{Pointing, Voice};

const VOICE: Voice<'_> = Voice { players: &[], you: None, pointing: Pointing::Drawn };

fn played_out(table: &str, seed: u64) -> Record {
    let mut game = Game::new(table.parse().unwrap());
    let mut computer = Computer::new(seed);
    while game.outcome().is_none() {
        let level = Level::ALL[(seed as usize + game.position().to_move().index()) % 3];
        game.play(computer.choose(game.position(), level, Limit::default(), &|| false).unwrap()).unwrap();
    }
    Record::new(game)
}

fn study_at(game: &Game, ply: usize) -> Study {
    study(game.position_at(ply), Some(game.routes()[ply].ends()), Limit::Nodes(4000), &|| false)
}

fn faint_trails(scene: &Scene, before: &Position, line: &[Move]) -> usize {
    let routes = before.routes(line);
    let faint = routes.iter().flat_map(|route| scene.colours.map(|colour| Trail::supposed(route, colour)));
    let faint: Vec<Trail> = faint.collect();
    scene.trails.iter().filter(|trail| faint.contains(trail)).count()
}

/// Says whether the board supposes any move.
fn check(explanation: &Explanation, angle: Angle, scene: &Scene, study: &Study) -> bool {
    let text = explanation.saying_at(&VOICE, angle).text.to_lowercase();
    let (before, line) = explanation.line(angle);
    let context = format!("{before}, {angle:?}: {text}");
    let ringed = scene.pointed.iter().next();
    if text.contains("ringed peg") {
        let ringed = ringed.expect(&context);
        assert_eq!(scene.setup.owner(ringed), Some(before.to_move()), "{context}");
        assert_eq!(Some(ringed), study.reasons[0].ringed, "{context}");
    }
    if text.contains("ringed hole") {
        assert_eq!(Some(ringed.expect(&context)), study.reasons[0].ringed, "{context}");
    }
    if text.contains("green hole") {
        assert!(scene.markers.contains(&Marker::Better(study.better_line[0].to)), "{context}");
    }
    if text.contains("can now") || text.contains("is now") {
        assert!(explanation.shows_played(angle), "{context}");
    }
    let drawn: HoleSet = scene.trails.iter().flat_map(|trail| trail.holes.iter().copied()).collect();
    for seat in Seat::ALL {
        let changed = scene.setup.pegs(seat) ^ before.pegs(seat);
        assert!((changed - drawn).is_empty(), "a peg has moved with no path: {context}");
    }
    let supposes = faint_trails(scene, &before, line) > 0;
    assert_eq!(text.contains("this supposes"), supposes, "{context}");
    supposes
}

#[test]
fn each_board_has_a_sentence_that_is_true_of_it() {
    let (mut strays, mut supposing) = (0, 0);
    for (seed, table) in (0..).zip(["start", "start", "start", "start:3", "start:3", "start:6", "start:4 teams=pairs"])
    {
        let record = played_out(table, seed);
        for (ply, route) in record.game.routes().iter().enumerate() {
            let study = study_at(&record.game, ply);
            let explanation = Explanation::new(record.game.position_at(ply), route, &study);
            if !explanation.finds_fault() {
                continue;
            }
            assert_eq!(explanation.saying(&VOICE), explanation.saying_at(&VOICE, explanation.telling_angle()));
            strays += study.reasons.iter().take(1).filter(|reason| matches!(reason.fact, Flaw::Strayed { .. })).count();
            for (angle, _) in explanation.angles(false) {
                let scene = explanation.scene(angle, record.colours());
                supposing += usize::from(check(&explanation, angle, &scene, &study));
            }
        }
    }
    assert!(strays > 0 && supposing > 0);
}

#[test]
fn a_saved_evaluation_is_still_being_thought_about() {
    let game = Record::read(b"o11-m11 c5-e5 m11-o11").unwrap().game;
    let saved = Study::from(study_at(&game, 2).evaluation);
    let explanation = Explanation::new(game.position_at(2), &game.routes()[2], &saved);
    assert!(explanation.mark.is_some());
    for angle in [Angle::Played, Angle::Better] {
        assert_eq!(explanation.saying_at(&VOICE, angle).headline, "Thinking…");
    }
}
