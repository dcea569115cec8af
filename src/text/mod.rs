//! Everything that is said to a person, from the Fluent files in `assets/text`.

pub mod coach;
mod language;
pub mod online;
pub mod refusals;
pub mod words;

use std::cell::Cell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub use self::language::Language;

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
    static BUNDLES: [FluentBundle<FluentResource>; Language::ALL.len()] = Language::ALL.map(bundle);
}

/// Makes this thread speak `language`.
pub fn select(language: Language) {
    CURRENT.set(language);
}

pub fn current_language() -> Language {
    CURRENT.get()
}

fn source(language: Language) -> &'static str {
    macro_rules! all_files {
        ($code:literal) => {
            all_files!($code: "board" "coach" "common" "course" "editor" "friends" "help" "learn" "openings" "play" "puzzles" "reading" "replay" "rules" "shell")
        };
        ($code:literal: $($name:literal)+) => {
            concat!($(include_str!(concat!("../../assets/text/", $code, "/", $name, ".ftl"))),+)
        };
    }
    match language {
        Language::English => all_files!("en"),
        Language::French => all_files!("fr"),
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let tag: unic_langid::LanguageIdentifier = language.code().parse().expect("a language's code is a valid tag");
    let messages = FluentResource::try_new(source(language).into()).expect("the text files are valid Fluent");
    let mut bundle = FluentBundle::new(vec![tag]);
    // The isolating marks are for right-to-left text, and the font has no glyphs for them.
    bundle.set_use_isolating(false);
    bundle.add_resource(messages).expect("no message is written twice");
    bundle
}

/// A message in the current language. A missing one fails the tests, and shows its key in a release.
pub fn translate(key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    BUNDLES.with(|bundles| {
        let (bundle, mut errors) = (&bundles[CURRENT.get() as usize], Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.unwrap_or_else(|| key.into())
    })
}

/// `tr!("key")` or `tr!("key", name = value, …)`.
macro_rules! tr {
    ($key:expr) => {
        $crate::text::translate(&$key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::text::translate(&$key, Some(&arguments))
    }};
}
pub(crate) use tr;

/// A number to one decimal place, as the current language writes it.
pub fn decimal(value: f32) -> String {
    let text = format!("{:.1}", if value.abs() < 0.05 { 0.0 } else { value }).replace('-', "−");
    if CURRENT.get() == Language::French { text.replace('.', ",") } else { text }
}

/// So many moves. French keeps the singular below two.
pub fn decimal_moves(value: f32) -> String {
    tr!("decimal-moves", count = (10.0 * value).round() / 10.0, shown = decimal(value))
}

/// A decimal with its sign.
pub fn signed(value: f32) -> String {
    format!("{}{}", if value >= 0.05 { "+" } else { "" }, decimal(value))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::{Language, bundle, select, source};

    /// Each message's key and the variables in it.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source(language).lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            key = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(key, |(key, _)| key);
            let variables =
                line.split('$').skip(1).filter_map(|rest| rest.split(|mark: char| !mark.is_alphanumeric()).next());
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    fn sources(folder: &std::path::Path) -> String {
        let read = |path: std::path::PathBuf| {
            if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }
        };
        std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    #[test]
    fn french_has_every_message_with_the_same_variables() {
        let (english, french) = (messages(Language::English), messages(Language::French));
        for (key, variables) in &english {
            assert_eq!(french.get(key), Some(variables), "{key}");
            assert!(bundle(Language::French).has_message(key) && bundle(Language::English).has_message(key), "{key}");
        }
        assert_eq!(english.len(), french.len());
    }

    #[test]
    fn no_count_stands_before_a_plural_without_a_choice_of_forms() {
        const PLURALS: &str = "moves pegs rounds games hops opponents players coups pions tours parties sauts joueurs";
        // These speak only of limits, and of counts past them.
        const NEVER_ONE: [&str; 3] = ["read-", "fault-too-many", "film-too-long"];
        const NAMES: [&str; 4] = ["name", "rival", "who", "colour"];
        for language in Language::ALL {
            let plain_lines = source(language).lines().filter(|line| !line.trim_start().starts_with(['[', '*', '#']));
            for line in plain_lines.filter(|line| !NEVER_ONE.iter().any(|key| line.starts_with(key))) {
                let after_variables = line.split("{ $").skip(1).filter_map(|rest| rest.split_once(" } "));
                for (_, rest) in after_variables.filter(|(variable, _)| !NAMES.contains(variable)) {
                    let word = rest.split(|mark: char| !mark.is_alphabetic()).next();
                    assert!(PLURALS.split(' ').all(|plural| Some(plural) != word), "{line}");
                }
            }
        }
    }

    #[test]
    fn french_moves_are_singular_below_two() {
        select(Language::French);
        assert_eq!([0.5, 1.94, 1.96].map(super::decimal_moves), ["0,5 coup", "1,9 coup", "2,0 coups"]);
    }

    #[test]
    fn every_key_in_the_code_has_a_message() {
        let (english, code) = (messages(Language::English), sources("src".as_ref()).replace("include_str!", ""));
        let keys = code.split("tr!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        let missing: BTreeSet<_> =
            keys.filter(|key| *key != "key" && !key.starts_with(')') && !english.contains_key(key)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
