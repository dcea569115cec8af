use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{output, placed, position, run};

fn best_moves(input: &str) -> Vec<String> {
    output(&["engine"], input).lines().filter_map(|line| line.strip_prefix("bestmove ")).map(str::to_owned).collect()
}

#[test]
fn the_engine_greets_and_survives_unknown_lines() {
    let answer = output(&["engine"], "\u{feff}CCP\r\nxyzzy\n\nisready\nquit\nisready\n");
    let expected = format!(
        "id name Pegstar {}\nccpok\ninfo string unknown command \"xyzzy\"\nreadyok\n",
        env!("CARGO_PKG_VERSION")
    );
    assert_eq!(answer, expected);
    assert!(run(&["engine"], b"\xff\xfe\x00\ngo nodes -1\nposition cells\n").status.success());
}

#[test]
fn every_limit_gives_a_legal_move() {
    let moves = best_moves(
        "position line start:3\ngo movetime 5\ngo nodes 0\ngo depth 2\ngo wtime 100 btime 100\ngo infinite\nstop\n",
    );
    assert_eq!(moves.len(), 5);
    assert!(moves.iter().all(|text| position("start:3").read_route(text).is_ok()), "{moves:?}");
    let report = output(&["engine"], "position line start\ngo depth 3\n");
    assert!(
        report.lines().any(|line| line.starts_with("info depth 3 nodes ")
            && line.contains(" score cp ")
            && line.contains(" pv "))
    );
}

#[test]
fn numbered_cells_are_answered_with_numbered_routes() {
    let first = best_moves("position startpos\ngo depth 2\n").remove(0);
    let cells: Vec<usize> = first.split('-').map(|cell| cell.parse().unwrap()).collect();
    assert!(cells[0] < 10 && (10..23).contains(&cells[cells.len() - 1]), "{first}");
    // Player 1's last peg has one winning move: a hop over player 0 into the last hole.
    let mut board = ['.'; 121];
    [0, 1, 2, 3, 4, 5, 7, 8, 9, 28].into_iter().for_each(|cell| board[cell] = '1');
    board[15] = '0';
    assert_eq!(
        best_moves(&format!("position cells {} player 1 ply 81\ngo depth 2\n", String::from_iter(board))),
        ["28-6"]
    );
}

#[test]
fn a_finished_or_faulty_position_has_no_move() {
    let over = placed(&[(1, "a5"), (4, "i9")], "4 1");
    assert_eq!(
        best_moves(&format!("go\nposition line {over}\ngo\nposition line start\nposition line start:9\ngo\n")),
        ["none"; 3]
    );
}

#[test]
fn every_go_is_answered_with_a_move() {
    let limits = [
        "wtime -20 btime 100",
        "wtime 100 btime 100 movestogo 5",
        "wtime 100.5 btime 0 winc -1 movestogo 0",
        "ponder depth 1",
        "depth many nodes 10",
        "movetime -1",
        "nodes 10 depth",
    ];
    for limit in limits {
        let moves = best_moves(&format!("position line start\ngo {limit}\n"));
        assert!(moves.len() == 1 && position("start").read_route(&moves[0]).is_ok(), "{limit}: {moves:?}");
    }
    assert!(output(&["engine"], "position startpos\ngo ponder depth 1\n").contains("info string ignoring \"ponder\""));
}

#[test]
fn isready_is_answered_once_during_a_long_search() {
    /// Only so that a silent engine fails the test instead of hanging it.
    const PATIENCE: Duration = Duration::from_secs(60);
    for limit in ["infinite", "movetime 3600000"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegstar-cli"));
        let mut engine = command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = engine.stdin.take().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            lines.filter(|line| !line.starts_with("info")).all(|line| sender.send(line).is_ok())
        });
        writeln!(input, "position line start\ngo {limit}\nisready").unwrap();
        let first = answers.recv_timeout(PATIENCE);
        writeln!(input, "stop\nquit").unwrap();
        engine.wait().unwrap();
        assert_eq!(first.as_deref(), Ok("readyok"), "{limit}");
        let rest: Vec<_> = answers.iter().collect();
        assert!(rest.len() == 1 && rest[0].starts_with("bestmove "), "{rest:?}");
    }
}

#[test]
fn protocol_greets_and_threads_can_be_set() {
    assert_eq!(output(&["engine"], "protocol\n"), output(&["engine"], "ccp\n"));
    let answer = output(&["engine"], "position startpos\nsetoption name Threads value 2\ngo depth 2\n");
    assert!(!answer.contains("info string") && answer.contains("bestmove ") && !answer.contains("none"), "{answer}");
    let refused = output(&["engine"], "setoption name Threads value 0\n");
    assert_eq!(refused, "info string Threads is from 1 to 64, not \"0\"\n");
}

/// The number, score and first move of each `info` line at a depth, or at any.
fn reported(answer: &str, depth: Option<u32>) -> Vec<(String, i32, String)> {
    let start = depth.map_or("info depth ".into(), |depth| format!("info depth {depth} "));
    let fields = |line: &str| {
        let after = |name| line.split(' ').skip_while(|&word| word != name).nth(1).unwrap_or_default().to_owned();
        (after("multipv"), after("cp").parse().unwrap(), after("pv"))
    };
    answer.lines().filter(|line| line.starts_with(&start)).map(fields).collect()
}

#[test]
fn multipv_numbers_the_best_lines() {
    for table in ["line start", "line start:3", "startpos"] {
        let answer = output(&["engine"], &format!("setoption name MultiPV value 3\nposition {table}\ngo depth 4\n"));
        let lines = reported(&answer, Some(4));
        assert_eq!(lines.iter().map(|line| &line.0).collect::<Vec<_>>(), ["1", "2", "3"], "{answer}");
        assert!(lines.is_sorted_by(|a, b| a.1 >= b.1 && a.2 != b.2), "{answer}");
        assert!(answer.ends_with(&format!("bestmove {}\n", lines[0].2)), "{answer}");
    }
    assert!(!output(&["engine"], "position line start\ngo depth 2\n").contains("multipv"));
    for value in ["0", "-1", "many", "1001"] {
        let refused = output(&["engine"], &format!("setoption name MultiPV value {value}\n"));
        assert_eq!(refused, format!("info string MultiPV is from 1 to 1000, not \"{value}\"\n"));
    }
}

#[test]
fn searchmoves_searches_those_moves_alone() {
    let race = format!("line {}", placed(&[(1, "a5 b5 g7"), (4, "q13 l12")], "1 40"));
    let cases = [
        ("line start", ["n10-m9", "n13-m13"]),
        ("line start:3", ["n10-m9", "n13-m13"]),
        ("startpos", ["6-14", "9-18"]),
        (&race, ["g7-h7", "b5-c5"]),
    ];
    for (table, moves) in cases {
        let go = format!("position {table}\ngo depth 3 searchmoves {}\n", moves.join(" "));
        let answer = output(&["engine"], &format!("setoption name MultiPV value 5\n{go}"));
        let firsts: Vec<String> = reported(&answer, None).into_iter().map(|line| line.2).collect();
        assert!(firsts.iter().all(|first| moves.contains(&first.as_str())), "{answer}");
        assert!(moves.iter().all(|text| firsts.iter().any(|first| first == text)), "{answer}");
        for player in [["--level", "master"], ["--level", "easy"], ["--rank", "3"]] {
            let answer = output(&["engine", player[0], player[1]], &go);
            assert!(moves.iter().any(|text| answer.ends_with(&format!("bestmove {text}\n"))), "{answer}");
        }
    }
    let lone = output(&["engine"], "position line start\ngo depth 7 searchmoves n10-m9\n");
    assert_eq!(reported(&lone, Some(7)).len(), 1, "{lone}");
}

#[test]
fn searchmoves_names_the_moves_that_it_cannot_search() {
    let answer = |moves: &str| output(&["engine"], &format!("position line start\ngo depth 2 searchmoves {moves}\n"));
    let partly = answer("o11-i9 n10-m9");
    assert!(
        partly.starts_with("info string not searching \"o11-i9\": no step") && partly.ends_with("bestmove n10-m9\n")
    );
    assert!(answer("xyzzy").ends_with("such as o11-m11\nbestmove none\n"));
    let empty = answer("");
    assert!(empty.starts_with("info string ignoring \"searchmoves\"") && !empty.contains("none"), "{empty}");
}
