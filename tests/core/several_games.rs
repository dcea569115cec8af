//! Files that hold more than one game.

use pegstar::core::record::{Cause, MAX_FILE_MOVES, MAX_GAMES, MAX_MOVES, PositionError, Record};
use pegstar::core::rules::Setup;

use crate::records::{annotated, read};

fn read_all(text: &str) -> Vec<Record> {
    Record::read_all(text.as_bytes()).into_iter().map(|game| game.expect(text)).collect()
}

fn causes(text: &str) -> Vec<Option<Cause>> {
    Record::read_all(text.as_bytes()).into_iter().map(|game| game.err().map(|error| error.cause)).collect()
}

#[test]
fn exports_that_are_joined_in_one_file_are_read_apart() {
    let records = [annotated("start", 1), annotated("start:3", 2), annotated("start:4 teams=pairs", 3)];
    let link = |record: &Record| format!("https://example.org/{}\n", record.to_link_fragment());
    for write in [Record::to_ron, Record::to_move_text, link] {
        let texts = records.each_ref().map(write);
        for gap in ["", "\r\n\r\n"] {
            let file = texts.join(gap);
            assert_eq!(read_all(&file), texts.each_ref().map(|text| read(text)));
            assert_eq!(Record::read(file.as_bytes()).unwrap_err().cause, Cause::SeveralGames(3));
            assert_eq!(Setup::read(&file), Err(PositionError::Game(Box::new(Cause::SeveralGames(3)))));
        }
    }
}

#[test]
fn typed_games_are_not_joined_even_where_their_moves_would_fit() {
    for games in [
        ["[Event \"One\"]\n1. o11-m11 c5-e5\n\n", "[Event \"Two\"]\n1. n13-m13 d8-e9"],
        ["[White \"Ana\"]\no11-m11 c5-e5 {Good}\n", "[Black \"Ana\"]\nn13-m13 d8-e9"],
        ["[Site \"https://example.org/#position=start\"]\no11-m11 c5-e5\n", "[Site \"Home\"]\nn13-m13"],
        ["1. o11-m11 c5-e5 1-0\n", "1. n13-m13 d8-e9 0-1"],
        ["1. o11-m11 c5-e5 *\n", "1. n13-m13 d8-e9"],
        ["Monday\n1. o11-m11 c5-e5\n\n", "Tuesday\n1. n13-m13 d8-e9"],
        ["1) o11-m11 c5-e5\n2) n10-m10 d6-e6\n", "1) n13-m13 d8-e9"],
        ["Game 1:\no11-m11 c5-e5\n", "Game 2:\nn13-m13 d8-e9"],
        ["start\n", "start:3 lock=on"],
        ["<https://example.org/#position=start>\n", "<https://example.org/#position=start:3>"],
    ] {
        assert_eq!(read_all(&games.concat()), games.map(read), "{games:?}");
    }
}

#[test]
fn one_game_stays_one() {
    let link = format!("https://example.org/{}", read("o11-m11 c5-e5 n13-m13").to_link_fragment());
    for text in [
        "1. o11-m11\n# Game 2\n1. c5-e5\n\n2. n13-m13",
        "1. o11-m11\n\n1... c5-e5\n\n2. n13-m13",
        "1. o11-m11\n1. c5-e5\n1. n13-m13",
        "1. o11-m11 (\n\n1. n10-m10) c5-e5 {\n[Event \"Two\"]\n\n1. n10-m10} 2. n13-m13",
        "(version: 3, title: \"\n(version: 3\", position: \"start\", moves: [\"o11-m11\", \"c5-e5\", \"n13-m13\"])",
        &format!("[{link}]({link})"),
    ] {
        assert_eq!(read(text).game.routes().len(), 3, "{text}");
    }
}

#[test]
fn a_fault_costs_one_game_and_is_named_by_its_line_in_the_file() {
    let good = read("start\no11-m11 c5-e5 n13-m13");
    for text in [good.to_ron(), good.to_move_text()] {
        let file = [&*text, &text.replace("n13-m13", "n13-a5"), &text].concat();
        let games = Record::read_all(file.as_bytes());
        assert_eq!([games[0].as_ref(), games[2].as_ref()], [Ok(&good); 2]);
        assert_eq!(
            games[1].as_ref().unwrap_err().line,
            file.lines().position(|line| line.contains("n13-a5")).map(|at| at + 1)
        );
    }
    let ron = good.to_ron();
    assert_eq!(causes(&format!("{}\n{ron}", &ron[..ron.find("c5-e5").unwrap()])), [Some(Cause::Truncated), None]);
    assert_eq!(causes(""), [Some(Cause::Empty)]);
}

#[test]
fn a_file_has_limits_on_its_games_and_their_moves() {
    for game in ["start\no11-m11\n".into(), read("start").to_ron()] {
        assert_eq!(read_all(&game.repeat(MAX_GAMES)).len(), MAX_GAMES);
        assert_eq!(causes(&game.repeat(MAX_GAMES + 1)), [Some(Cause::TooManyGames)]);
    }
    assert_eq!(causes(&"#position=start\n#position=start:3\n".repeat(MAX_GAMES)), [Some(Cause::TooManyGames)]);
    let longest = format!("start:1\n{}\n", "n10-m10 m10-n10 ".repeat(MAX_MOVES / 2));
    assert_eq!(causes(&longest.repeat(MAX_FILE_MOVES / MAX_MOVES + 1)), [Some(Cause::TooManyGames)]);
}
