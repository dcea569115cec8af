//! The studies of the games looked at lately, so that opening one again needs no search. They are only a cache.

use serde::{Deserialize, Serialize};

use super::evaluations::{Effort, Evaluations, Turn};
use super::format::Document;
use super::shelf::{Shelf, folder_of};
use super::summary::{Summary, fingerprint};
use crate::core::coach::{self, Study};
use crate::core::record::Record;
use crate::core::rules::Seat;

const FOLDER: &str = "reviews";
const INDEX: &str = "reviews/index.ron";
/// So many usual reviews keep their studies, and as many deep ones. The others keep only their accuracy.
const MOST_FILES: usize = 100;

#[derive(Serialize, Deserialize)]
struct CachedStudies {
    coach_version: u32,
    studies: Vec<(Turn, Effort, Study)>,
}

impl Document for CachedStudies {}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    fingerprint: u64,
    is_deep: bool,
    accuracy: [Option<f32>; 6],
}

/// The latest review first.
#[derive(Default, Serialize, Deserialize)]
struct Index(Vec<Entry>);

impl Document for Index {}

fn key(fingerprint: u64) -> String {
    format!("{FOLDER}/{fingerprint:016x}.ron")
}

pub struct Reviews {
    shelf: Shelf,
    index: Index,
    revision: u64,
}

impl Reviews {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, index: Index::default(), revision: 0 }
    }

    pub(super) fn refresh(&mut self) {
        self.index = self.shelf.load_cache(INDEX).unwrap_or_default();
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// A seat's accuracy in a game that has been reviewed.
    pub fn accuracy(&self, game: &Summary, seat: Seat) -> Option<f32> {
        self.index.0.iter().find(|entry| entry.fingerprint == game.fingerprint)?.accuracy[seat.index()]
    }

    /// Adds a game's studies to the evaluations, if today's coach has made them.
    pub fn load(&self, record: &Record, evaluations: &mut Evaluations) {
        let cached: Option<CachedStudies> = self.shelf.load_cache(&key(fingerprint(record)));
        let cached = cached.filter(|cached| cached.coach_version == coach::VERSION);
        for (turn, effort, study) in cached.into_iter().flat_map(|cached| cached.studies) {
            evaluations.add_study(turn, effort, study);
        }
    }

    pub fn keep(&mut self, record: &Record, studies: Vec<(Turn, Effort, Study)>, accuracy: [Option<f32>; 6]) {
        let fingerprint = fingerprint(record);
        let deep_studies = studies.iter().filter(|(_, effort, _)| *effort >= Effort::DEEP).count();
        let is_deep = deep_studies > record.game.routes().len();
        self.shelf.save(&key(fingerprint), &CachedStudies { coach_version: coach::VERSION, studies });
        self.refresh();
        let entry = Entry { fingerprint, is_deep, accuracy };
        if self.index.0.first() != Some(&entry) {
            self.index.0.retain(|entry| entry.fingerprint != fingerprint);
            self.index.0.insert(0, entry);
            self.shelf.save(INDEX, &self.index);
            self.remove_old_files();
            self.revision += 1;
        }
    }

    fn remove_old_files(&self) {
        let latest = |is_deep| self.index.0.iter().filter(move |entry| entry.is_deep == is_deep).take(MOST_FILES);
        let kept: Vec<_> = latest(true).chain(latest(false)).map(|entry| key(entry.fingerprint)).collect();
        let keys = self.shelf.storage().keys();
        for old in keys.iter().filter(|key| folder_of(key) == FOLDER && *key != INDEX && !kept.contains(key)) {
            self.shelf.write(old, None);
        }
    }
}
