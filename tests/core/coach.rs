//! Reviews of whole games: their figures, marks, moments and habits, and the command that prints them.

use pegstar::core::ai::{Level, Limit, Mark, Master, Query};
use pegstar::core::coach::{Door, Figures, Flaw, Review, Study, Theme, VERSION, Virtue, study};
use pegstar::core::record::Record;
use pegstar::core::rules::{Game, Move, Position, Seat};
use pegstar::text::Language;
use pegstar::text::coach::{Pointing, Voice};
use serde_json::Value;

use crate::support::{TABLES, output, placed, play_out, position, random_game};

/// Red can stop on f8, where Blue's chain from d6 would land.
const OPEN_ROAD: &str = "1/../..1/444./........1..../.......4..../.....4...../.....4..../.....4.../....1...../\
                         .....1...../.....1....../....4.4....../11.1/1../../4 1 14";

fn studies(game: &Game, nodes: u64) -> Vec<Study> {
    let played = |ply: usize| game.routes().get(ply).map(|route| route.ends());
    let study_of = |ply| study(game.position_at(ply), played(ply), Limit::Nodes(nodes), &|| false);
    (0..=game.routes().len()).map(study_of).collect()
}

fn review(game: &Game, nodes: u64) -> Review {
    Review::new(game, &studies(game, nodes))
}

fn game_in(file: &str) -> Game {
    Record::read(&std::fs::read(file).unwrap()).unwrap().game
}

fn ends(position: &Position, text: &str) -> Move {
    position.read_route(text).unwrap().ends()
}

fn study_of(position: &Position, played: &str) -> Study {
    study(position, Some(ends(position, played)), Limit::Nodes(200_000), &|| false)
}

#[test]
fn a_chain_opened_for_a_rival_is_named_in_both_languages() {
    let start = position(OPEN_ROAD);
    let study = study_of(&start, "l10-b6");
    let reason = &study.reasons[0];
    assert_eq!(reason.fact, Flaw::OpenedChain { rival: Seat::TOP, rows: 10, otherwise: 2, door: Door::Unblocked });
    assert_eq!(reason.routes(&start)[0].0, Seat::TOP);
    assert_eq!(reason.stage(&start), start.play(ends(&start, "l10-b6")).unwrap());

    let voice = Voice { players: &[], you: Some(Seat::BOTTOM), pointing: Pointing::Drawn };
    let saying = voice.reason(&start, reason);
    assert_eq!(saying.headline, "You left a road open");
    assert!(saying.text.starts_with("Blue can now gain 10 rows in one move. A peg on the green hole"), "{saying:?}");
    pegstar::text::select(Language::French);
    let saying = Voice { you: Some(Seat::TOP), ..voice }.reason(&start, reason);
    assert_eq!(saying.headline, "Rouge a laissé une route ouverte");
    assert!(saying.text.starts_with("Vous pouvez maintenant gagner 10 rangées"), "{saying:?}");
}

#[test]
fn the_move_that_shuts_that_road_is_the_hint() {
    let start = position(OPEN_ROAD);
    let study = study_of(&start, "l10-f8");
    assert!(study.reasons.is_empty() && study.praise.is_some(), "{study:?}");
    assert_eq!(study.hint.unwrap().better_hole, ends(&start, "l10-f8").to);
}

#[test]
fn a_hop_too_far_is_named() {
    let start = position(OPEN_ROAD);
    let reply = start.play(ends(&start, "l10-b6")).unwrap();
    let study = study_of(&reply, "d6-n12");
    assert!(study.reasons.iter().any(|reason| matches!(reason.fact, Flaw::HoppedTooFar { rows: 2, .. })), "{study:?}");
}

#[test]
fn a_longer_finish_is_counted() {
    let start = placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 d7 e8"), (4, "q13 p12 p13 o11 o12 o13 n10 k9 k11 l12")], "1 40");
    let study = study_of(&start, "e8-e7");
    assert_eq!(study.reasons[0].fact, Flaw::LongerFinish { best: 1, now: 3, proven: true });
    assert_eq!(study.hint.unwrap().fact, Virtue::Finishes { moves: 1 });
}

#[test]
fn a_peg_kept_on_the_back_row_is_a_habit() {
    let game = game_in("tests/fixtures/release-1/data/games/sample-1.ron");
    let review = review(&game, 100_000);
    let habit = review.habits.iter().find(|habit| habit.peg.is_some()).unwrap();
    assert_eq!((habit.seat, habit.theme), (Seat::BOTTOM, Theme::LeftBehind));
    for &ply in &habit.plies {
        assert_eq!(review.moves[ply].better.map(|better| better.from), habit.peg);
    }
    let cost: f32 = habit.plies.iter().map(|&ply| review.moves[ply].loss).sum();
    assert!((cost - habit.cost).abs() < 0.01);
    assert!(review.accuracy(Seat::TOP) > review.accuracy(Seat::BOTTOM));

    let voice = Voice { players: &[], you: Some(Seat::BOTTOM), pointing: Pointing::Drawn };
    assert!(voice.habit(&game, habit).text.starts_with("The ringed peg waited at the back. From round "));
    let mut any_habit = habit.clone();
    any_habit.peg = None;
    for language in Language::ALL {
        pegstar::text::select(language);
        for &theme in Theme::ALL {
            any_habit.theme = theme;
            assert!(voice.habit(&game, &any_habit).text.starts_with(&habit.plies.len().to_string()), "{theme:?}");
            assert!(pegstar::text::coach::theme(theme).starts_with(char::is_uppercase), "{theme:?}");
        }
    }
}

#[test]
fn the_best_known_solitaires_carry_no_marks() {
    for name in ["solitaire", "solitaire-wide", "solitaire-small", "solitaire-small-wide"] {
        let game = game_in(&format!("assets/games/{name}.txt"));
        let review = review(&game, 30_000);
        for (ply, verdict) in review.moves.iter().enumerate() {
            assert!(verdict.mark.is_none() && verdict.reasons.is_empty(), "{name}, move {}: {verdict:?}", ply + 1);
            assert_eq!(review.positions[ply].to_go[0], (game.routes().len() - ply) as f32, "{name}");
        }
    }
}

fn check_figures(position: &Position, figures: &Figures) {
    let tenths = |moves: f32| (10.0 * moves).round() as i32;
    let racing: Vec<_> = position.sides().filter(|&side| (side - position.racing()).is_empty()).collect();
    let leader = figures.leader.first().unwrap().index();
    let rivals = racing.iter().filter(|&&side| side != figures.leader);
    if let Some(nearest) = rivals.map(|&side| tenths(figures.side_to_go(side))).min() {
        let lead = nearest - tenths(figures.side_to_go(figures.leader));
        assert!(lead >= 0 && lead == tenths(figures.lead[leader]), "{position}: {figures:?}");
    }
    for chances in [figures.practical, figures.best_play] {
        let total: f32 = position.sides().map(|side| chances[side.first().unwrap().index()]).sum();
        let is_favourite = chances.iter().all(|&chance| chance <= chances[leader] + 1e-4);
        assert!((total - 1.0).abs() < 1e-3, "{position}: {figures:?}");
        assert!(is_favourite || !position.winners().is_empty(), "{position}: {figures:?}");
    }
    let sides = position.sides().count() as f32;
    let places: f32 = position.sides().map(|side| figures.place[side.first().unwrap().index()]).sum();
    assert!((places - sides * (sides + 1.0) / 2.0).abs() < 1e-2, "{position}: {figures:?}");
}

#[test]
fn the_figures_of_a_review_agree_with_each_other_and_with_the_game() {
    for table in TABLES {
        let game = play_out(Game::new(position(table)), 5, 0, |seat| Level::ALL[1 + seat.index() % 3]);
        let studies = studies(&game, 3000);
        let review = Review::new(&game, &studies);
        let plies = game.routes().len();
        for (ply, verdict) in review.moves.iter().enumerate() {
            let position = game.position_at(ply);
            check_figures(position, &review.positions[ply]);
            check_figures(position, &Figures::new(position, &studies[ply].evaluation.forecast));
            for seat in (position.seats() - game.position().racing()).iter() {
                let still_made = (ply..plies).filter(|&later| game.mover(later) == seat).count();
                assert!(review.positions[ply].to_go[seat.index()] <= still_made as f32, "{table}, ply {ply}");
            }
            let shown: f32 = format!("{:.1}", verdict.loss).parse().unwrap();
            assert_eq!(verdict.mark, Mark::ALL.into_iter().rfind(|mark| shown >= mark.threshold()));
            assert_eq!(verdict.better.is_some(), shown > 0.0);
        }
        assert!((3..=5).contains(&review.moments.len()) && review.moments.is_sorted(), "{table}");
        for seat in game.start().seats().iter() {
            assert!((3..=5).contains(&review.moments_of(seat).len()), "{table}");
            assert!(review.moments_of(seat).iter().all(|&ply| game.mover(ply) == seat));
            assert!((0.0..=100.0).contains(&review.accuracy(seat).unwrap()));
        }
        let has_runner_up = game.start().seats().len() > 1 && !game.position().winners().is_empty();
        assert_eq!(review.margin.is_some(), has_runner_up, "{table}");
    }
}

#[test]
fn a_loss_that_reads_as_two_moves_is_a_blunder() {
    assert_eq!(
        [0.44, 0.46, 1.94, 1.96].map(Mark::for_loss),
        [None, Some(Mark::Inaccuracy), Some(Mark::Mistake), Some(Mark::Blunder)]
    );
}

#[test]
fn live_analysis_is_never_further_from_home_than_a_known_finish() {
    let start = position("start:1 board=small");
    let forecast = Master::default().analyse(&start, &Query::new(Limit::Nodes(1)), &|| false, &mut |_| {}).forecast;
    let mut finish = Master::default().solve(&start, Limit::Nodes(1), &|| false).unwrap();
    finish.moves = game_in("assets/games/solitaire-small.txt").routes().iter().map(|route| route.ends()).collect();
    assert!(forecast.to_go[0] > finish.moves.len() as f32);
    assert_eq!(Figures::knowing(&start, &forecast, &finish).to_go[0], finish.moves.len() as f32);
}

#[test]
fn a_small_slip_in_a_close_game_matters_more_than_a_large_one_in_a_lost_game() {
    let game =
        play_out(Game::new(position("start")), 3, 0, |seat| if seat == Seat::TOP { Level::Crazy } else { Level::Easy });
    let review = review(&game, 10_000);
    let moments = review.moments_of(Seat::BOTTOM);
    let least = moments.iter().filter(|&&ply| review.moves[ply].mark.is_some()).map(|&ply| review.moves[ply].loss);
    let least = least.fold(f32::INFINITY, f32::min);
    let mut left_out = review.moves.iter().enumerate().filter(|(ply, _)| !moments.contains(ply));
    assert!(
        left_out.any(|(_, verdict)| verdict.seat == Seat::BOTTOM && verdict.loss > least && verdict.chance_lost < 0.05)
    );
}

#[test]
fn saved_evaluations_and_half_a_review_give_figures() {
    let game = random_game("start", 20, 1);
    let evaluate = |ply: usize| {
        let played = Some(game.routes()[ply].ends());
        Study::from(study(game.position_at(ply), played, Limit::Nodes(2000), &|| false).evaluation)
    };
    let review = Review::new(&game, &(0..10).map(evaluate).collect::<Vec<_>>());
    assert_eq!([review.positions.len(), review.moves.len()], [10, 10]);
    let last = review.positions[9];
    let leader = last.leader.first().unwrap().index();
    assert!(0.5 < last.practical[leader] && last.practical[leader] < last.best_play[leader], "{last:?}");
    assert!(Review::new(&game, &[]).moments.is_empty());
}

#[test]
fn the_version_changes_with_the_studies() {
    let mut checksum: u32 = 0;
    for table in
        ["start", "start:3", "start:6", "start:4 teams=pairs", "start board=small", "start camp=wide", "start:1"]
    {
        let studies = studies(&play_out(Game::new(position(table)), 1, 0, |_| Level::Normal), 4000);
        let json = serde_json::to_string(&studies).unwrap();
        assert_eq!(serde_json::from_str::<Vec<Study>>(&json).unwrap(), studies);
        checksum = json.bytes().fold(checksum, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    }
    assert_eq!(VERSION, checksum, "studies have changed: set coach::VERSION to {checksum}");
}

#[test]
fn the_command_gives_the_same_reasons_every_time() {
    let text = format!("position {OPEN_ROAD}\nl10-b6 d6-n12");
    let printed = output(&["review", "-", "--json"], &text);
    assert_eq!(printed, output(&["review", "-", "--json"], &text));
    let report: Value = serde_json::from_str(&printed).unwrap();
    let reason = &report["moves"][0]["reasons"][0];
    assert!(reason["kind"] == "opened-chain" && reason["rows"] == 10, "{reason}");
    assert!(reason["line"][1].as_str().unwrap().starts_with("d6-") && reason["text"].as_str().unwrap().contains("f8"));
    assert!(report["moves"][0]["practical"]["4"].is_number() && report["moments"][0] == 0, "{report}");
    assert!(report["accuracy"]["1"].as_f64() < report["accuracy"]["4"].as_f64());
    assert!(output(&["review", "-", "--nodes", "200000"], &text).contains("Seat 4 can now gain 10 rows"));

    let analysis: Value =
        serde_json::from_str(&output(&["analyse", "start:3", "--nodes", "2000", "--json"], "")).unwrap();
    assert!((0.2..0.5).contains(&analysis["practical"]["3"].as_f64().unwrap()), "{analysis}");
}

#[test]
fn a_stranded_peg_is_said_to_have_no_way_home() {
    let line = placed(&[(1, "e13 i9")], "1 1 foreign=pass").to_string();
    assert!(output(&["analyse", &line, "--nodes", "2000"], "").starts_with("seat 1: no way home\n"));
    let report: Value = serde_json::from_str(&output(&["analyse", &line, "--nodes", "2000", "--json"], "")).unwrap();
    assert!(report["no_way_home"][0] == 1 && report["practical"]["1"] == 0.0, "{report}");
}

#[test]
fn a_road_that_is_shut_on_several_turns_running_is_praised_once() {
    let road = position(OPEN_ROAD);
    let shutting = study_of(&road, "l10-f8").praise.unwrap();
    assert!(matches!(shutting.fact, Virtue::ShutsRoad { .. }));
    let game = play_out(Game::new(road), 1, 0, |_| Level::Normal);
    let mut studies = studies(&game, 500);
    for (ply, study) in studies.iter_mut().enumerate() {
        study.praise = [0, 1, 2, 4, 8].contains(&ply).then(|| shutting.clone());
    }
    let review = Review::new(&game, &studies);
    let praised: Vec<_> = (0..review.moves.len()).filter(|&ply| review.moves[ply].praise.is_some()).collect();
    assert_eq!(praised, [0, 1, 8]);
}

#[test]
fn a_stand_ins_mistake_is_no_puzzle_for_the_person_who_left() {
    let own_puzzles = |tags: &str| {
        let text = format!("position start:3\n{tags}o11-m11 e3-e5 e11-e9 m11-o11");
        let record = Record::read(text.as_bytes()).unwrap();
        let studies = studies(&record.game, 20_000);
        pegstar::puzzles::from_mistakes(&record, Seat::BOTTOM, &Review::new(&record.game, &studies), &studies).len()
    };
    assert_eq!([own_puzzles(""), own_puzzles("#: left 1 after 3\n")], [1, 0]);
}
