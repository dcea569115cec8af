//! Games as animated GIFs, checked by playing them back.

use egui::{Color32, ColorImage};
use pegstar::app::widgets::film::{Film, Progress, TooLong};
use pegstar::core::record::Record;
use pegstar::core::rules::{Game, Move, Position, Rules, Seat, SeatSet, Setup};
use pegstar::store::Skin;

use crate::pictures::{assert_picture, distance};

/// A game of six, in which each player takes the move that gains most rows.
fn game_of(moves: usize) -> Record {
    let start = Setup::start(SeatSet::for_players(6).unwrap(), Rules::default());
    let mut game = Game::new(Position::try_from(&start).unwrap());
    for _ in 0..moves {
        let position = *game.position();
        let target = position.to_move().opposite();
        let pegs = position.pegs(position.to_move()).iter();
        let choices = pegs.flat_map(|from| position.destinations(from).iter().map(move |to| Move { from, to }));
        let gain = |choice: &Move| choice.to.rows_towards(target) - choice.from.rows_towards(target);
        game.play(choices.max_by_key(gain).unwrap()).unwrap();
    }
    Record::new(game)
}

fn file_of(record: &Record, skin: Skin) -> Vec<u8> {
    let mut film = Film::new(record, Seat::BOTTOM, skin).unwrap();
    let mut done = 0.0;
    loop {
        match film.advance() {
            Progress::Working(share) => {
                assert!((done..=1.0).contains(&share), "progress went from {done} to {share}");
                done = share;
            }
            Progress::Done(file) => return file,
        }
    }
}

/// What a viewer shows once the file has played, and how long each picture stayed.
fn play(file: &[u8]) -> (ColorImage, Vec<u16>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let mut shown = ColorImage::filled([decoder.width().into(), decoder.height().into()], Color32::TRANSPARENT);
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (index, rgba) in frame.buffer.chunks_exact(4).enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            if rgba[3] != 0 {
                shown[(x, y)] = Color32::from_rgb(rgba[0], rgba[1], rgba[2]);
            }
        }
        delays.push(frame.delay);
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    (shown, delays)
}

#[test]
fn a_hundred_moves_make_a_small_file_that_ends_on_the_last_position() {
    let record = game_of(100);
    for skin in [Skin::Wood, Skin::Card] {
        let file = file_of(&record, skin);
        assert!(file.len() < 600_000, "{} bytes", file.len());
        let (ending, delays) = play(&file);
        assert_eq!(delays.len(), 101);
        assert!(delays[100] >= 4 * delays[99], "the last picture was not held");

        // A film of the last move alone has had no earlier moves to leave traces.
        let mut last_move = Record::new(Game::new(*record.game.position_at(99)));
        last_move.game.play_route(&record.game.routes()[99]).unwrap();
        let (clean, _) = play(&file_of(&last_move, skin));
        let pairs = ending.pixels().iter().zip(clean.pixels());
        let traces = pairs.filter(|(first, second)| distance(**first, **second) > 64).count();
        assert!(traces < 20, "{traces} pixels were left over from earlier moves");
    }
}

#[test]
fn a_move_is_shown_with_its_path() {
    assert_picture(&play(&file_of(&game_of(15), Skin::Wood)).0, "film");
}

#[test]
fn a_game_with_no_moves_is_one_picture() {
    let record = game_of(0);
    let (start, delays) = play(&file_of(&record, Skin::Wood));
    assert_eq!(delays.len(), 1);
    assert!(start.pixels().iter().all(Color32::is_opaque));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let mut record = Record::read("n10-m10 m10-n10\n".repeat(501).as_bytes()).unwrap();
    assert_eq!(Film::new(&record, Seat::BOTTOM, Skin::Wood).err(), Some(TooLong { moves: 1002, limit: 1000 }));
    record.truncate(1000);
    assert!(Film::new(&record, Seat::BOTTOM, Skin::Wood).is_ok());
}
