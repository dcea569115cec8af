//! The opening book in Replay and in Play.

use crate::driver::{DESKTOP, PHONE, World};

#[test]
fn replay_says_where_a_game_left_the_book_and_shows_what_it_has() {
    for size in [DESKTOP, PHONE] {
        let mut app = World::new().start(size);
        app.paste("n13-m12 d5-e6 p13-l11 e6-d5");
        app.wait_for_review();
        app.press("Blue left the opening book in round 2");
        assert_eq!(app.viewer().ply, 4);
        app.press("This move leaves the book, which has b5-f7");
        app.wait_for("f7, Blue peg");
        app.press("Back one move");
        app.expect("A book move");
        assert!(!app.shows("leaves the book") && app.viewed().side_lines.is_empty());
    }
}
