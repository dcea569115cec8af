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
