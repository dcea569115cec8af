//! Take-backs and rematches, which the other people must agree to.

use super::Game;
use crate::core::rules::Seat;
use crate::online::api::{ErrorCode, Refusal};
use crate::online::{Departure, Offer, Proposal, Stage};
use crate::server::secrets::Key;
use crate::server::uptime::Millis;

fn not_now(message: &str) -> Refusal {
    Refusal::new(ErrorCode::NotNow, message)
}

impl Game {
    fn take_back_point(&self, owner: Seat) -> Option<usize> {
        self.record.take_back_point(self.seats_held_by(owner.into()))
    }

    /// One seat for each person who has a say in a proposal.
    fn voters(&self, kind: Proposal) -> Vec<Seat> {
        let is_person = |seat| self.record.player(seat).is_some_and(|player| player.is_person());
        let owners = self.places.iter().filter(|place| place.seat == place.owner && is_person(place.seat));
        owners.filter(|place| kind == Proposal::Rematch || !self.has_left(place.seat)).map(|place| place.seat).collect()
    }

    pub(super) fn offer_take_back(&mut self, owner: Seat, now: Millis) -> Result<(), Refusal> {
        self.require_playing()?;
        match &self.offer {
            Some(offer) if offer.by == owner => Ok(()),
            Some(_) => Err(not_now("somebody else has asked to take back a move")),
            None if self.take_back_point(owner).is_none() => Err(not_now("you have no move to take back")),
            None => self.propose(Proposal::TakeBack, owner, now),
        }
    }

    pub(super) fn offer_rematch(&mut self, owner: Seat, now: Millis) -> Result<(), Refusal> {
        match self.stage() {
            Stage::Over if self.rematch.is_some() => Ok(()),
            Stage::Over if self.offer.is_some() => self.agree(owner, now),
            Stage::Over => self.propose(Proposal::Rematch, owner, now),
            Stage::Waiting | Stage::Playing => Err(not_now("the game is not over")),
        }
    }

    fn propose(&mut self, kind: Proposal, by: Seat, now: Millis) -> Result<(), Refusal> {
        let waiting_for = self.voters(kind);
        if !waiting_for.contains(&by) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you have left the game"));
        }
        self.offer = Some(Offer { kind, by, waiting_for });
        self.offer_version = self.next_version();
        self.agree(by, now)
    }

    pub(super) fn agree(&mut self, owner: Seat, now: Millis) -> Result<(), Refusal> {
        let offer = self.offer.as_mut().ok_or_else(|| not_now("there is no offer"))?;
        offer.waiting_for.retain(|&seat| seat != owner);
        let Offer { kind, by, waiting_for } = offer.clone();
        match kind {
            Proposal::TakeBack if waiting_for.is_empty() => self.take_back(by, now),
            Proposal::Rematch if self.can_play_again_without(&waiting_for) => {
                self.rematch = Some(Key::random().game_id());
                self.left_out = waiting_for;
            }
            Proposal::TakeBack | Proposal::Rematch => return Ok(()),
        }
        self.close_offer();
        Ok(())
    }

    /// Two people who want a rematch do not wait for those who have gone. One alone does, or it would be no rematch.
    fn can_play_again_without(&self, silent: &[Seat]) -> bool {
        let willing = self.voters(Proposal::Rematch).len() - silent.len();
        silent.is_empty() || (willing >= 2 && silent.iter().all(|&seat| self.has_gone(seat)))
    }

    /// Whether they stopped playing without a word, or left the others to play on.
    fn has_gone(&self, seat: Seat) -> bool {
        match self.record.departure(seat) {
            Some(Departure::Resigned) => self.record.leavers.iter().any(|leaver| leaver.seat == seat),
            left => left.is_some(),
        }
    }

    fn take_back(&mut self, owner: Seat, now: Millis) {
        if let Some(ply) = self.take_back_point(owner) {
            self.rewind_clocks(ply, now);
            self.record.truncate(ply);
            self.rewound_version = self.next_version();
        }
    }

    pub(super) fn decline(&mut self, owner: Seat) -> Result<(), Refusal> {
        if self.offer.as_ref().is_some_and(|offer| !self.voters(offer.kind).contains(&owner)) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you have left the game"));
        }
        self.close_offer();
        Ok(())
    }

    pub(super) fn close_offer(&mut self) {
        if self.offer.take().is_some() {
            self.offer_version = self.next_version();
        }
    }
}
