use image::{DynamicImage, ImageEncoder, ImageFormat};
use pegstar::core::record::{Colour, Diagram, Record};
use pegstar::core::rules::{Board, HoleSet, Seat, SeatSet};
use pegstar::picture::{Fit, Photo, PictureError, Reading, is_picture};

use crate::draw::{Drawing, Subject};
use crate::support::{output, position, random_game, run};

/// Made by `cargo run --example picture -- draw 700787`.
const THREE_PLAYERS: &str = "tests/fixtures/three-players.jpg";

fn wrong_holes(drawing: &Drawing, photo: &Photo) -> Option<usize> {
    let fit = Fit::find(photo)?;
    Some(drawing.wrong_holes(&fit, &Reading::new(photo, &fit))?.len())
}

#[test]
fn most_drawn_boards_are_read_exactly() {
    let wrong = |seed| {
        let drawing = Drawing::new(seed, Subject::AnyBoard, 700);
        wrong_holes(&drawing, &Photo::decode(&drawing.jpeg(85)).unwrap())
    };
    let counts: Vec<_> = (600_000..600_012).map(wrong).collect();
    assert!(counts.iter().filter(|&&count| count == Some(0)).count() >= 9, "{counts:?}");
}

#[test]
fn a_picture_with_no_board_gives_no_position() {
    for seed in 600_000..600_006 {
        assert_eq!(Fit::find(&Photo::new(Drawing::new(seed, Subject::NoBoard, 500).pixels)), None, "seed {seed}");
    }
    for (width, height) in [(1, 1), (3000, 2), (17, 400), (300, 300)] {
        assert_eq!(Fit::find(&Photo::new(image::RgbImage::new(width, height))), None);
    }
}

fn picture_command(file: &[u8]) -> Result<serde_json::Value, String> {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, file).unwrap();
    let outcome = run(&["picture", path.to_str().unwrap(), "--json"], b"");
    serde_json::from_slice(&outcome.stdout).map_err(|_| String::from_utf8_lossy(&outcome.stderr).into_owned())
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn the_command_reads_every_format_alike_and_heeds_the_rotation_tag() {
    let file = std::fs::read(THREE_PLAYERS).unwrap();
    let (picture, plain) = (image::load_from_memory(&file).unwrap(), picture_command(&file).unwrap());
    let line = output(&["picture", THREE_PLAYERS], "");
    let read = position(line.lines().next().unwrap());
    assert!(line.starts_with(plain["rows"].as_str().unwrap()));
    assert_eq!(read.seats().iter().map(|seat| read.pegs(seat).len()).collect::<Vec<_>>(), [10; 3]);
    assert_eq!(plain["colours"].as_object().unwrap().len(), 3);

    // A phone held upright stores the picture on its side, with a tag that says "turn it clockwise".
    let mut sideways = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut sideways, 95);
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into()).unwrap();
    encoder.encode_image(&picture.rotate270().into_rgb8()).unwrap();
    let with_alpha = DynamicImage::from(picture.to_rgba8());
    for other in [sideways, encoded(&with_alpha, ImageFormat::Png), encoded(&picture, ImageFormat::WebP)] {
        let read = picture_command(&other).unwrap();
        assert!(is_picture(&other));
        assert_eq!((&read["rows"], &read["colours"]), (&plain["rows"], &plain["colours"]));
        assert!((read["tips"][0][0].as_i64().unwrap() - plain["tips"][0][0].as_i64().unwrap()).abs() <= 3);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let blank = DynamicImage::new_rgb8(64, 64);
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    let png = encoded(&blank, ImageFormat::Png);
    assert!(is_picture(heic) && !is_picture(b"BM - P1\no11-m11"));
    for (file, cause) in
        [(&png[..], "no board"), (heic, "not a JPEG, PNG or WebP"), (b"", "not a JPEG"), (&png[..60], "damaged")]
    {
        let message = picture_command(file).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    // Only the header says that it is large, so it cannot have been decoded.
    let mut huge = encoded(&blank, ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|mark| mark == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x1f, 0x40, 0x1f, 0x40]);
    assert_eq!(Photo::decode(&huge), Err(PictureError::TooLarge(64)));
}

#[test]
fn colours_get_the_usual_seats_that_their_pegs_fit() {
    const COLOURS: [Colour; 6] = [Colour::White, Colour::Green, Colour::Black, Colour::Red, Colour::Pink, Colour::Blue];
    for players in 1..=6 {
        for turn in 0..6 {
            let setup =
                random_game(&format!("start:{players}"), 5 * players, turn as u64).position().setup().rotated(turn);
            let truth = Diagram::new(setup.clone(), COLOURS);
            let mut armies: Vec<(Colour, HoleSet)> =
                setup.seats().iter().map(|seat| (truth.colour(seat), setup.pegs(seat))).collect();
            armies.reverse();
            let seated = Diagram::of_armies(Board::Standard, &armies);
            assert_eq!(seated.players(), truth.players(), "{setup}");
            assert_eq!(seated.seated_by_pegs(), seated);
            let turned = seated.turned_round();
            assert_eq!(turned.setup.seats(), setup.seats().iter().map(Seat::opposite).collect::<SeatSet>());
            assert!(setup.seats().iter().all(|seat| turned.colour(seat.opposite()) == truth.colour(seat)
                && turned.setup.pegs(seat.opposite()) == setup.pegs(seat)));
        }
    }
}

#[test]
fn green_black_and_white_pass_through_every_form() {
    let record = Record::read(
        b"start:3\n#: player 1 green person Ann\n#: player 3 black easy\n#: player 5 white person\no11-m11",
    )
    .unwrap();
    let seated = [1, 3, 5].map(|number| record.colours()[number - 1]);
    assert_eq!(seated, [Colour::Green, Colour::Black, Colour::White]);
    for text in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
        assert_eq!(Record::read(text.as_bytes()).unwrap(), record, "{text}");
    }
}
