//! Two copies of one game.

use super::edited::join_texts;
use super::{MAX_MOVES, Record};
use crate::core::rules::Route;

impl Record {
    /// Two copies of one game as one record: the game that has gone further, with the lines and notes of both. An edit
    /// replaces those that it followed, and edits made apart are both kept. It is `None` if the games have gone
    /// different ways, so that neither can stand for the other, or if one record cannot hold so many moves.
    ///
    /// Which copy comes first matters in two things only. This one's node ids hold in the result, and so do its
    /// evaluations if the games are the same.
    ///
    /// ```
    /// use pegstar::core::record::Record;
    ///
    /// let mut early = Record::read(b"position start\no11-m11")?;
    /// early.set_comment(0, 1, "A quiet start");
    /// let later = Record::read(b"position start\no11-m11 c5-e5")?;
    /// let both = early.merged(&later).unwrap();
    /// assert_eq!((both.game.routes().len(), both.comment(0, 1)), (2, "A quiet start"));
    /// assert!(both.merged(&Record::read(b"position start\nn13-m13")?).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let (ahead, behind) = match (self.holds_game_of(other), other.holds_game_of(self)) {
            (true, true) if other.progress() > self.progress() => (other, self),
            (true, _) => (self, other),
            (false, true) => (other, self),
            (false, false) => return None,
        };
        let mut merged = ahead.clone();
        merged.tree = self.current_tree().merged(&other.current_tree(), &ahead.game);
        merged.title_edits = self.current_title();
        merged.title_edits.merge(&other.current_title(), |titles| join_texts(titles, " / "));
        merged.title.clone_from(merged.title_edits.value());
        merged.opens_at = None;
        merged.assisted |= behind.assisted;
        merged.seating_guessed &= behind.seating_guessed;
        for (&seat, &why) in &behind.reasons {
            merged.reasons.entry(seat).or_insert(why);
        }
        let shared = ahead.game.shared_plies(&behind.game);
        // An evaluation judges the move played too, so the last shared position's holds only if both games end there.
        let same_end = ahead.game.routes().len() == shared && behind.game.routes().len() == shared;
        for (&ply, evaluation) in behind.evaluations.range(..shared + usize::from(same_end)) {
            merged.evaluations.entry(ply).or_insert(*evaluation);
        }
        Some(merged).filter(|merged| merged.tree.move_count() <= MAX_MOVES)
    }

    /// Whether merging would show nothing new. So it is with a link that was once made of this record.
    ///
    /// A game with a date is the same under any title. Without one, a title that it never had marks another study.
    pub fn holds_all_of(&self, other: &Self) -> bool {
        let merged = self.merged(other);
        let retitled =
            |merged: Self| if self.date.is_empty() { merged } else { Self { title: self.title.clone(), ..merged } };
        merged.is_some_and(|merged| retitled(merged).same_content(self))
    }

    /// How far the game has gone. The later items only settle a tie, the same way in either copy.
    fn progress(&self) -> impl Ord {
        let routes: Vec<_> = self.game.routes().iter().map(Route::holes).collect();
        (self.is_over(), routes.len(), self.leavers.len(), routes, &self.date, &self.reasons)
    }

    /// Whether everything that happened in `other`'s game is in this record too, if only as a side line.
    fn holds_game_of(&self, other: &Self) -> bool {
        let same_ending = self.game.position() == other.game.position()
            && self.game.routes().len() == other.game.routes().len()
            && self.resigned == other.resigned;
        let moves: Vec<_> = other.game.routes().iter().map(Route::ends).collect();
        self.game.start() == other.game.start()
            && self.players == other.players
            && self.leavers.starts_with(&other.leavers)
            && (same_ending || !other.is_over())
            && self.current_tree().find(&moves).is_some()
    }
}
