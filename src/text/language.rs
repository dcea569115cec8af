//! The languages that Pegstar speaks.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    French,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    /// Its name in itself, so that it can be found from any other.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
        }
    }

    /// The language for a tag such as `fr-CA`; English where there is no translation.
    pub fn from_tag(tag: Option<&str>) -> Self {
        let wanted: Option<LanguageIdentifier> = tag.and_then(|tag| tag.parse().ok());
        let spoken = Self::ALL.map(Self::tag);
        let best = negotiate_languages(wanted.as_slice(), &spoken, None, NegotiationStrategy::Lookup);
        Self::ALL.into_iter().find(|language| best.contains(&&language.tag())).unwrap_or_default()
    }

    pub(super) fn tag(self) -> LanguageIdentifier {
        self.code().parse().expect("a language's code is a valid tag")
    }
}
