//! The engine on screen, in Replay and in the Editor.

use egui::Key;
use pegstar::app::Tab;
use pegstar::app::analysis::Status;
use pegstar::platform::Job;
use pegstar::platform::native::Threads;
use pegstar::store::Effort;

use crate::driver::{DESKTOP, Driver, World, name_of};
use crate::tree::{STUDY, studying};

/// The rows of the engine's list, such as `1: o11-m11, +0.2`.
fn lines(app: &Driver) -> Vec<String> {
    let is_line = |label: &String| label.split_once(": ").is_some_and(|(rank, _)| rank.parse::<usize>().is_ok());
    app.labels().into_iter().filter(is_line).collect()
}

fn analysing(text: &str, listed_move: &str) -> Driver {
    let mut app = studying(&World::new(), DESKTOP, text);
    app.press_all(&[listed_move, "Analysis"]);
    app.wait_for_engine();
    app
}

fn live_nodes(app: &mut Driver) -> u64 {
    let position = *app.viewer().position();
    app.app().services.person.store.evaluations.analysis(&position).map_or(0, |analysis| analysis.nodes)
}

#[test]
fn it_shows_one_to_five_lines_and_all_moves_and_then_rests() {
    let mut app = analysing("o11-m11 c5-e5", "1. c5-e5");
    ["Depth ", "resting", "Best for Red · Scores: the lead of Red"].into_iter().for_each(|words| app.expect(words));
    app.press("Engine options");
    for count in [1, 5] {
        app.press(&count.to_string());
        app.wait_for_engine();
        assert_eq!(lines(&app).len(), count);
    }
    app.press("All moves");
    let legal = app.viewer().position().moves().len();
    assert_eq!(lines(&app).len(), legal);
    app.tap("q13");
    app.settle();
    assert_eq!(app.jobs(), [], "lifting a peg asks nothing new");
}

#[test]
fn it_thinks_only_while_it_is_watched_and_not_paused_and_keeps_what_it_has_learned() {
    let world = World::new();
    let mut app = world.start_with(DESKTOP, |platform| platform.thinker = Box::new(Threads::new(Default::default())));
    app.paste("o11-m11 c5-e5");
    app.wait_for_review();
    app.press_all(&["1. c5-e5", "Analysis"]);
    app.wait_until(|app| live_nodes(app) > 0);
    type Act = fn(&mut Driver, &World);
    let stops: [(Act, Act); 3] = [
        (|app, _| app.press("Pause the engine"), |app, _| app.press("Let the engine think on")),
        (|_, world| world.page.borrow_mut().is_hidden = true, |_, world| world.page.borrow_mut().is_hidden = false),
        (|app, _| app.press_all(&["Back one move", "Coach", "Forward one move"]), |app, _| app.press("Analysis")),
    ];
    for (stop, resume) in stops {
        let before = live_nodes(&mut app);
        stop(&mut app, &world);
        app.settle();
        let learned = live_nodes(&mut app);
        assert!(learned >= before && app.app().services.device.jobs.is_idle());
        resume(&mut app, &world);
        assert_eq!(app.viewer().analyst.status(), Status::Thinking);
        app.wait_until(|app| live_nodes(app) > learned);
    }
}

#[test]
fn the_list_and_the_lines_have_one_point_of_view_and_the_coach_agrees_with_the_best_line() {
    let mut app = analysing("o11-m11 c5-e5 n13-m13 e5-c5", "2. n13-m13");
    app.expect("Best for Blue · Scores: the lead of Red");
    let score = |label: &str| label.rsplit(' ').next().unwrap().replace('−', "-").parse::<f32>().unwrap();
    let lines = lines(&app);
    let retreat = score(lines.iter().find(|line| line.contains("e5-c5")).expect("the game's move is listed"));
    let in_the_list = score(&name_of(&app.find("2. e5-c5")));
    assert!(retreat > score(&lines[0]) + 1.0 && (retreat - in_the_list).abs() < 0.5, "{lines:?} {in_the_list}");

    let position = *app.viewer().position();
    let better = app.viewer().review().moves[3].better;
    let evaluations = &app.app().services.person.store.evaluations;
    assert_eq!(better, evaluations.analysis(&position).unwrap().best_move());
    assert!(evaluations.effort(&(position, Some(position.read_route("e5-c5").unwrap().ends()))) > Some(Effort::USUAL));
}

#[test]
fn a_line_is_stepped_through_and_kept_and_one_undo_takes_it_away() {
    let mut app = analysing(STUDY, "3. c7-e7");
    let before = app.viewed().clone();
    let best = lines(&app)[0].to_lowercase();
    let (_, to) = best.split([' ', ',']).nth(1).unwrap().split_once('-').unwrap();
    app.press_all(&["1: ", "Forward along the line"]);
    app.expect(&format!("{to}, Red peg"));
    app.press("Back along the line");
    app.expect(&format!("{to}, empty"));
    assert!(app.viewed().same_content(&before));
    app.press("Keep this line");
    assert!(app.viewer().line.ply == 7 && app.viewer().line.length() > 8 && app.place().ends_with(to));
    app.press("Undo");
    assert!(app.viewed().same_content(&before));
}

#[test]
fn why_not_answers_for_a_move_that_nobody_played() {
    let mut app = analysing("o11-m11 c5-e5", "1. c5-e5");
    app.press("All moves");
    let retreat = lines(&app).into_iter().find(|line| line.contains("m11-o11")).unwrap();
    app.press_all(&[&retreat, "Why not this?"]);
    app.wait_for("Better");
    assert!(app.labels().iter().any(|label| label.starts_with("m11-o11 · ")), "its line is written out");
    assert_eq!(app.viewed().tree().nodes().count(), 3);
}

#[test]
fn threats_name_each_rival_and_the_others_reply_as_one_edit() {
    let mut app = analysing("position start:6\no11-m11", "Go to the start");
    app.press("Threats");
    app.wait_for("would play");
    assert_eq!(app.labels().iter().filter(|label| label.contains(" would play ")).count(), 5);

    app.press("Let the others reply");
    app.drag("o13", "m13");
    app.wait_until(|app| app.viewer().line.ply == 6);
    assert_eq!(app.viewer().position().to_move(), app.viewer().view.seat);
    app.press("Undo");
    assert_eq!((app.place(), app.viewer().line.length()), ("o13-m13".into(), 1));
}

#[test]
fn quick_steps_never_show_another_positions_lines() {
    let mut app = analysing(STUDY, "1. c5-e5");
    for key in [Key::End, Key::ArrowLeft, Key::ArrowLeft, Key::Home, Key::ArrowRight].into_iter().cycle().take(40) {
        app.key(key);
        app.harness.step();
        let position = *app.viewer().position();
        for line in lines(&app) {
            assert!(position.read_route(line.split([' ', ',']).nth(1).unwrap()).is_ok(), "{line}");
        }
        assert!(app.jobs().iter().all(|job| !matches!(job, Job::Ponder { position: other, .. } if *other != position)));
    }
}

#[test]
fn the_editor_has_the_same_panel_and_plays_a_move_or_keeps_its_line() {
    let mut app = World::new().start(DESKTOP);
    app.press_all(&["Editor", "Threats"]);
    app.wait_for_engine();
    ["Blue would play", "Depth "].into_iter().for_each(|words| app.expect(words));
    let start = app.app().editor.diagram.clone();
    app.press_all(&["1: ", "Forward along the line"]);
    app.tap("i9");
    app.settle();
    assert_eq!(app.app().editor.diagram, start, "a touch only ends the stepping");
    app.press_all(&["1: ", "Play this move"]);
    app.wait_for("Best for Blue · Scores: the lead of Blue");
    app.wait_for_engine();
    app.press_all(&["1: ", "Keep this line"]);
    assert!(app.app().tab == Tab::Replay && app.viewer().line.length() > 2 && app.viewer().document.is_saved());
}
