//! The editor's side panel.

use egui::{Rect, Ui, vec2};

use super::{Brush, EditorTab, Page, Solving};
use crate::app::services::{Request, Services, Shared};
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::evaluation::Outlook;
use crate::app::widgets::icons::Icon;
use crate::app::widgets::keys;
use crate::app::widgets::rules_form;
use crate::core::coach::Figures;
use crate::core::record::{Colour, Record};
use crate::core::rules::{HoleSet, Position, Seat, SeatSet, Setup};
use crate::text::tr;
use crate::text::{refusals, words};

/// Room for a link to a whole game.
const LONGEST_LINE: usize = 8000;

pub fn ui(ui: &mut Ui, editor: &mut EditorTab, board: Rect, services: &mut Services) {
    match keys::undo_and_redo(ui) {
        (true, _) => editor.undo(services),
        (_, true) => editor.redo(services),
        _ => {}
    }
    let pages = [
        (Page::Position, tr!("page-position")),
        (Page::Rules, tr!("page-rules")),
        (Page::Analysis, tr!("page-analysis")),
    ];
    controls::segmented(ui, &mut editor.page, &pages);
    dropped_pegs_ui(ui, editor, services);
    controls::scrolling(ui, editor.page as u8, |ui| {
        if editor.page == Page::Position {
            tools_ui(ui, editor, services);
        }
        verdict_ui(ui, editor);
        match editor.page {
            Page::Position => position_ui(ui, editor, board, services),
            Page::Rules => rules_ui(ui, editor),
            Page::Analysis => {
                editor.position().into_iter().for_each(|position| analysis_ui(ui, editor, &position, services))
            }
        }
    });
}

fn tools_ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    ui.columns_const(|[undo, redo, rotate, mirror, clear]| {
        if controls::icon_button_if(undo, !editor.past.is_empty(), Icon::Undo, &tr!("undo")) {
            editor.undo(services);
        }
        if controls::icon_button_if(redo, !editor.future.is_empty(), Icon::Redo, &tr!("redo")) {
            editor.redo(services);
        }
        if controls::icon_button_if(rotate, true, Icon::Rotate, &tr!("rotate")) {
            editor.setup = editor.setup.rotated(1);
        }
        if controls::icon_button_if(mirror, true, Icon::Mirror, &tr!("mirror")) {
            editor.setup = editor.setup.mirrored();
        }
        if controls::icon_button_if(clear, true, Icon::Trash, &tr!("clear")) {
            editor.setup = Setup::empty(editor.setup.rules);
        }
    });
}

fn dropped_pegs_ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    editor.dropped_pegs.take_if(|(_, left)| *left != editor.setup);
    let Some((count, _)) = editor.dropped_pegs else { return };
    controls::warning(ui, tr!("pegs-dropped", count = count));
    if controls::button(ui, &tr!("undo-board")) {
        editor.undo(services);
    }
}

/// Everything that is wrong or odd about the set-up.
fn verdict_ui(ui: &mut Ui, editor: &EditorTab) {
    let setup = &editor.setup;
    setup.faults().iter().for_each(|fault| drop(controls::warning(ui, refusals::fault(fault))));
    if let Some(over) = editor.position().filter(Position::is_over) {
        let name = words::names(&Record::from(over).players, over.winners());
        controls::warning(
            ui,
            if over.winners().is_empty() { tr!("fault-stuck") } else { tr!("fault-over", name = name) },
        );
    }
    if let Some(position) = editor.position().filter(|position| !position.is_over()) {
        for seat in position.racing().iter().filter(|&seat| !position.has_way_home(seat)) {
            controls::warning(ui, tr!("fault-no-way-home", name = words::colour(Colour::ALL[seat.index()])));
        }
    }
    let counts: Vec<_> = setup.seats().iter().map(|seat| setup.pegs(seat).len()).collect();
    if counts.iter().min() != counts.iter().max() {
        ui.label(egui::RichText::new(tr!("unequal-counts")).color(Palette::of(ui).accent_ink));
    }
}

fn position_ui(ui: &mut Ui, editor: &mut EditorTab, board: Rect, services: &mut Services) {
    let position = editor.position();
    ui.columns_const(|[first, second]| {
        let playable = position.filter(|position| !position.is_over());
        let play = first.add_enabled_ui(playable.is_some(), |ui| controls::primary(ui, &tr!("play-from-here"))).inner;
        services.requests.extend(playable.filter(|_| play).map(|start| Request::PlayFrom(Box::new(start))));
        let study = controls::button_if(second, position.is_some(), &tr!("analyse-in-replay"));
        services.requests.extend(position.filter(|_| study).map(|start| Request::Study(Box::new(start.into()))));
    });
    let mut players = 0;
    if controls::choice(
        ui,
        tr!("starting-setups"),
        &mut players,
        &[1, 2, 3, 4, 5, 6].map(|count| (count, count.to_string())),
    ) {
        editor.setup = Setup::start(
            SeatSet::for_players(players).unwrap_or_default(),
            rules_form::fitted(editor.setup.rules, players),
        );
    }
    ui.columns_const(|[first, second]| {
        let movers =
            Seat::ALL.map(|seat| (seat, tr!("status-to-move", name = words::colour(Colour::ALL[seat.index()]))));
        controls::drop_down(first, &tr!("seat-to-move"), &mut editor.setup.to_move, &movers);
        if controls::button(second, &tr!("turn-view")) {
            editor.bottom = editor.bottom.rotated(5);
        }
    });
    if controls::text_box(ui, &mut editor.line, &tr!("position-line"), 3, LONGEST_LINE).changed() {
        editor.line_error = Setup::read(&editor.line).map(|setup| editor.setup = setup).err();
    }
    editor.line_error.iter().for_each(|error| drop(controls::warning(ui, refusals::position_error(error))));
    ui.columns_const(|[first, second]| {
        if controls::button(first, &tr!("copy-line")) {
            services.copy(editor.setup.to_string());
        }
        let share = controls::button_if(second, position.is_some(), &tr!("share"));
        if let Some(start) = position.filter(|_| share) {
            services.requests.push(Request::Share(Box::new(Shared {
                record: start.into(),
                board,
                bottom: editor.bottom,
            })));
        }
    });
    editor.saved.ui(ui, &mut editor.setup, services);
}

fn rules_ui(ui: &mut Ui, editor: &mut EditorTab) {
    let setup = &mut editor.setup;
    controls::row(ui, |ui| {
        let less = controls::icon_button(ui, CONTROL, Icon::Minus, &tr!("earlier-round"), Tone::Plain);
        ui.spacing_mut().interact_size = vec2(ui.available_width() - CONTROL - GAP, CONTROL);
        let number = egui::DragValue::new(&mut setup.round)
            .range(0..=u32::MAX)
            .custom_formatter(|round, _| tr!("round", round = round));
        let number = ui.add(
            number.custom_parser(|text| text.trim_start_matches(|mark: char| !mark.is_ascii_digit()).parse().ok()),
        );
        ui.ctx().accesskit_node_builder(number.id, |node| node.set_label(tr!("round", round = setup.round)));
        let more = controls::icon_button(ui, CONTROL, Icon::Plus, &tr!("later-round"), Tone::Plain);
        if less || more {
            setup.round = setup.round.saturating_add(more.into()).saturating_sub(less.into()).max(1);
        }
    });
    let mut marking = editor.brush == Brush::Returned;
    if controls::switch(ui, &mut marking, &tr!("mark-returned")) {
        editor.brush = if marking { Brush::Returned } else { Brush::Peg(setup.to_move) };
    }
    controls::note(ui, tr!("mark-returned-note"));
    if setup.returned != HoleSet::EMPTY && controls::button(ui, &tr!("clear-returned")) {
        setup.returned = HoleSet::EMPTY;
    }
    let mut rules = setup.rules;
    rules_form::ui(ui, &mut rules, None);
    if rules != setup.rules {
        let untouched = setup.seats().iter().all(|seat| setup.pegs(seat) == setup.rules.camp(seat));
        if untouched
            && (rules.board, rules.wide) != (setup.rules.board, setup.rules.wide)
            && (!rules.wide || setup.seats().iter().all(|seat| !setup.seats().contains(seat.rotated(1))))
        {
            *setup = Setup::start(setup.seats(), rules);
        }
        let count = |setup: &Setup| setup.seats().iter().map(|seat| setup.pegs(seat).len()).sum::<usize>();
        let before = count(setup);
        setup.set_board(rules.board);
        setup.rules = rules;
        setup.placed.retain(|_| rules.places);
        if count(setup) < before {
            editor.dropped_pegs = Some((before - count(setup), setup.clone()));
        }
    }
}

fn analysis_ui(ui: &mut Ui, editor: &mut EditorTab, position: &Position, services: &mut Services) {
    let analysis = editor.analyst.analysis(position);
    let figures = analysis.map(|analysis| match &editor.solving {
        Some(Solving::Done(solved, Some(finish))) if solved == position => {
            Figures::knowing(position, &analysis.forecast, finish)
        }
        _ => Figures::new(position, &analysis.forecast),
    });
    let outlook = Outlook { players: &Record::from(*position).players, position, figures: figures.as_ref() };
    controls::card(ui, |ui| {
        outlook.headline_ui(ui);
        outlook.chances_ui(ui, services.settings.skin);
    });
    if position.is_over() {
        return;
    }
    let best_moves = controls::card(ui, |ui| outlook.best_moves_ui(ui, analysis, &tr!("tap-to-play")));
    editor.pointed_line = best_moves.pointed;
    if let Some(next) = best_moves.pressed.and_then(|line| position.play(*line.first()?).ok()) {
        editor.setup = next.setup();
    }
    match &editor.solving {
        Some(Solving::Wanted(wanted)) if wanted == position => drop(ui.label(tr!("outlook-waiting"))),
        Some(Solving::Done(solved, None)) if solved == position => drop(ui.label(tr!("finish-none"))),
        Some(Solving::Done(solved, Some(finish))) if solved == position => controls::card(ui, |ui| {
            let moves = finish.moves.len();
            ui.label(controls::bold(if finish.proven {
                tr!("finish-proven", moves = moves)
            } else {
                tr!("finish-found", moves = moves)
            }));
            controls::note(
                ui,
                finish
                    .moves
                    .iter()
                    .map(|&each| words::short_move(each, position.rules().board))
                    .collect::<Vec<_>>()
                    .join("  "),
            );
        }),
        _ if controls::button(ui, &tr!("shortest-finish")) => editor.solving = Some(Solving::Wanted(*position)),
        _ => {}
    }
}
