//! The coach's studies of the games looked at lately. They are only a cache: a review is the same every time.

use serde::{Deserialize, Serialize};

use super::format::Document;
use super::shelf::Shelf;
use super::summary::fingerprint;
use crate::core::coach::{self, Study};
use crate::core::record::Record;

/// Each game has one of so many files, which bounds the room that they take.
const SLOTS: u64 = 32;

#[derive(Serialize, Deserialize)]
struct CachedStudies {
    fingerprint: u64,
    coach_version: u32,
    studies: Vec<Study>,
}

impl Document for CachedStudies {}

fn key(fingerprint: u64) -> String {
    format!("reviews/{}.ron", fingerprint % SLOTS)
}

pub struct Reviews(Shelf);

impl Reviews {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self(shelf)
    }

    /// A study of each of the game's positions, if today's coach has made them.
    pub fn studies(&self, record: &Record) -> Option<Vec<Study>> {
        let fingerprint = fingerprint(record);
        let cached: CachedStudies = self.0.load_cache(&key(fingerprint))?;
        let fits = cached.fingerprint == fingerprint && cached.studies.len() == record.game.routes().len() + 1;
        (fits && cached.coach_version == coach::VERSION).then_some(cached.studies)
    }

    pub fn keep(&mut self, record: &Record, studies: Vec<Study>) {
        let fingerprint = fingerprint(record);
        self.0.save(&key(fingerprint), &CachedStudies { fingerprint, coach_version: coach::VERSION, studies });
    }
}
