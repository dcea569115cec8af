use std::collections::BTreeSet;
use std::process::Command;

use pegstar::core::ai::{Limit, Master};
use pegstar::core::coach::Theme;
use pegstar::core::rules::{Game, Position};
use pegstar::puzzles::{self, Kind, Puzzle, moves_of_every_way};

fn count(wanted: impl Fn(&Puzzle) -> bool) -> usize {
    puzzles::all().iter().filter(|puzzle| wanted(puzzle)).count()
}

#[test]
fn there_are_300_different_puzzles_of_every_theme_phase_and_table() {
    let all = puzzles::all();
    assert!(all.len() >= 300 && all.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!(all.iter().map(Puzzle::key).collect::<BTreeSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(Puzzle::gist).collect::<BTreeSet<_>>().len(), all.len());
    for &theme in Theme::ALL {
        assert!(count(|puzzle| puzzle.theme == theme) >= 15, "{theme:?}");
    }
    for players in [1, 2, 3, 6] {
        assert!(count(|puzzle| puzzle.position.seats().len() == players) >= 15, "{players}");
    }
    for rounds in [1..=10, 11..=24, 25..=60] {
        assert!(
            count(|puzzle| puzzle.kind == Kind::Move && rounds.contains(&puzzle.position.round())) >= 40,
            "{rounds:?}"
        );
    }
}

#[test]
fn every_line_is_legal_and_the_theme_is_the_coachs() {
    for puzzle in puzzles::all() {
        for line in puzzle.lines.iter().chain([&puzzle.natural]) {
            assert_eq!(puzzle.position.routes(line).len(), line.len(), "{}", puzzle.position);
        }
        assert!(puzzle.answers().all(|answer| answer != puzzle.natural[0]), "{}", puzzle.position);
        if puzzle.kind == Kind::Move {
            assert_eq!(
                puzzle.comparison(&puzzle.lines[0]).reasons[0].fact.theme(),
                puzzle.theme,
                "{}",
                puzzle.position
            );
        }
    }
}

#[test]
fn each_way_home_is_as_short_as_the_solver_proves_and_none_is_refused() {
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.kind == Kind::Home) {
        let position = &puzzle.position;
        let finish = Master::default().solve(position, Limit::Nodes(2_000_000), &|| false).unwrap();
        assert!(finish.proven && puzzle.way_after(&finish.moves) == Some(Vec::new()), "{position}");
        for line in &puzzle.lines {
            let end = line.iter().fold(*position, |now, &each| now.play(each).unwrap());
            assert!(end.is_over() && line.len() == finish.moves.len(), "{position}");
        }
        assert_eq!(moves_of_every_way(position, finish.moves.len()), puzzle.useful, "{position}");
        let accepted = position.moves().into_iter().filter(|&first| puzzle.way_after(&[first]).is_some());
        assert!(accepted.eq(puzzle.answers()), "{position}");
    }
}

#[test]
fn the_command_lists_them_with_their_answers() {
    let output = Command::new(env!("CARGO_BIN_EXE_pegstar-cli")).args(["puzzles", "--json"]).output().unwrap();
    let listed: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(listed.len(), puzzles::all().len());
    for (entry, puzzle) in listed.iter().zip(puzzles::all()) {
        let position: Position = entry["position"].as_str().unwrap().parse().unwrap();
        let answers = entry["answers"].as_array().unwrap().iter().map(|text| {
            let mut game = Game::new(position);
            game.play_text(text.as_str().unwrap()).unwrap();
            game.routes()[0].ends()
        });
        assert!(position == puzzle.position && answers.eq(puzzle.answers()), "{entry}");
        assert_eq!(entry["kind"], if puzzle.kind == Kind::Home { "home" } else { "move" });
        assert!(entry["rating"] == puzzle.rating && entry["theme"].is_string(), "{entry}");
    }
}
