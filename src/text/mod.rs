//! Everything that is said to a person, from the Fluent files in `assets/text`.

mod boards;
pub mod coach;
mod language;
pub mod online;
pub mod refusals;
pub mod story;
pub mod words;

use std::cell::Cell;

use fixed_decimal::Decimal;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;

pub use self::language::Language;

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
    static BUNDLES: [FluentBundle<FluentResource>; Language::ALL.len()] = Language::ALL.map(bundle);
    static NUMBERS: [DecimalFormatter; Language::ALL.len()] = Language::ALL.map(number_writer);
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
            all_files!($code: "analysis" "board" "coach" "common" "course" "editor" "friends" "help" "learn" "openings" "play" "profiles" "puzzles" "reading" "replay" "rivals" "rules" "shell")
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
    let messages = FluentResource::try_new(source(language).into()).expect("the text files are valid Fluent");
    let mut bundle = FluentBundle::new(vec![language.tag()]);
    // Fluent would put isolating marks round every number and word, and only what `isolated` is given needs them.
    bundle.set_use_isolating(false);
    bundle.add_resource(messages).expect("no message is written twice");
    bundle
}

fn number_writer(language: Language) -> DecimalFormatter {
    let locale = icu_locale_core::Locale::try_from_str(language.code()).expect("a language's code is a valid tag");
    DecimalFormatter::try_new(locale.into(), GroupingStrategy::Never.into()).expect("every language has numbers")
}

/// The marks that open and close a piece of text with a direction of its own.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Somebody's own words, fenced in if they run from right to left, so that the sentence round them does not.
pub fn isolated(words: String) -> String {
    let runs_leftwards = |mark| matches!(mark, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if words.chars().any(runs_leftwards) { format!("{}{words}{}", ISOLATES[0], ISOLATES[1]) } else { words }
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
    let mut tenths = Decimal::from((f64::from(value) * 10.0).round() as i64);
    tenths.multiply_pow10(-1);
    tenths.pad_end(-1);
    NUMBERS.with(|writers| writers[CURRENT.get() as usize].format(&tenths).to_string()).replace('-', "−")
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

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::{Language, bundle, select, source};

    fn add_variables(pattern: &Pattern<&'static str>, variables: &mut BTreeSet<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                variables.insert(id.name);
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| add_variables(&variant.value, variables));
            }
        }
    }

    /// Each message's key and the variables in it.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(source(language)).unwrap().body {
            if let Entry::Message(message) = entry {
                add_variables(&message.value.unwrap(), messages.entry(message.id.name).or_default());
            }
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
    fn a_systems_language_is_found_by_its_tag() {
        let found = ["fr-CA", "fr_BE", "FR", "en-GB", "fry", "", "?"]
            .map(|tag| Language::from_tag(Some(tag)) == Language::French);
        assert_eq!(found, [true, true, true, false, false, false, false]);
    }

    #[test]
    fn a_decimal_has_one_place_and_no_sign_at_zero() {
        assert_eq!([-0.04, 0.0, -1.26, 1234.0].map(super::decimal), ["0.0", "0.0", "−1.3", "1234.0"]);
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
