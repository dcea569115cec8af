//! The options of `analyse` that go beyond the best moves.

use serde_json::Value;

use crate::support::{after, output, placed, position, random_game, run};

fn analyse(position: &str, flags: &[&str]) -> Value {
    serde_json::from_str(&output(&[&["analyse", position, "--nodes", "50000", "--json"], flags].concat(), "")).unwrap()
}

#[test]
fn all_lines_are_every_legal_move_once_with_the_best_first() {
    let race = placed(&[(1, "a5 b5 g7"), (4, "q13 l12")], "1 40");
    for position in [*random_game("start", 30, 1).position(), *random_game("start:6", 40, 1).position(), race] {
        let report = analyse(&position.to_string(), &["--lines", "all"]);
        let lines = report["lines"].as_array().unwrap();
        let mut firsts: Vec<_> = lines.iter().map(|line| line["moves"][0].as_str().unwrap()).collect();
        let legal = output(&["moves", &position.to_string()], "");
        let mut legal: Vec<_> = legal.lines().collect();
        firsts.sort_unstable();
        legal.sort_unstable();
        assert_eq!(firsts, legal);
        assert!(lines.is_sorted_by(|a, b| a["lead"].as_f64() >= b["lead"].as_f64()));
    }
    let over = placed(&[(1, "a5"), (4, "i9")], "4 1").to_string();
    assert_eq!(analyse(&over, &["--lines", "all"])["lines"], Value::Array(Vec::new()));
}

#[test]
fn why_says_what_a_review_of_that_move_says() {
    let before = after(position("start"), "o11-m11 c5-e5").position().to_string();
    let why = &analyse(&before, &["--why", "M11-O11"])["why"];
    let review = output(&["review", "-", "--nodes", "50000", "--json"], "o11-m11 c5-e5 m11-o11");
    let entry = &serde_json::from_str::<Value>(&review).unwrap()["moves"][2];
    assert!(why["lost"].as_f64() > Some(0.5) && why["reasons"][0]["text"].is_string(), "{why}");
    for key in ["move", "lost", "mark", "better", "reasons"] {
        assert_eq!(why[key], entry[key], "{key}");
    }
    let text = output(&["analyse", &before, "--nodes", "50000", "--why", "m11-o11"], "");
    assert!(text.contains(&format!("better {}", why["better"].as_str().unwrap())), "{text}");
    assert!(text.contains(why["reasons"][0]["text"].as_str().unwrap()), "{text}");

    let good = &analyse(&before, &["--why", why["better"].as_str().unwrap()])["why"];
    assert!(good["lost"] == 0.0 && good["better"].is_null() && good["reasons"][0].is_null(), "{good}");
    assert!(analyse(&before, &[]).get("why").is_none());
}

#[test]
fn a_bad_option_names_its_cause_and_prints_nothing() {
    let over = placed(&[(1, "a5"), (4, "i9")], "4 1").to_string();
    let cases = [
        (["start", "--lines", "0"], "a number from 1 to 65535, or all"),
        (["start", "--lines", "most"], "a number from 1 to 65535, or all"),
        (["start", "--why", "o11-i9"], "--why \"o11-i9\": no step or chain of hops"),
        (["start", "--why", "c5-e5"], "seat 1 is to move"),
        (["start", "--why", "because"], "two or more holes"),
        ([&over, "--why", "i9-j9"], "already over"),
    ];
    for (arguments, cause) in cases {
        let result = run(&[&["analyse"], &arguments[..]].concat(), b"");
        let message = String::from_utf8_lossy(&result.stderr);
        assert!(!result.status.success() && result.stdout.is_empty() && message.contains(cause), "{message}");
    }
}
