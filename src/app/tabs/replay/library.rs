//! The table of saved games.

use egui::{Align, Label, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP, bold_family};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::dialog;
use crate::app::widgets::icons::Icon;
use crate::app::widgets::stage::region;
use crate::core::record::text::excerpt;
use crate::store::{GameId, OpenGame, Summary};
use crate::text::tr;
use crate::text::words;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Field {
    #[default]
    Date,
    Players,
    Level,
    Result,
    Moves,
}

struct Row {
    id: GameId,
    /// By field.
    cells: [String; 5],
}

#[derive(Default)]
pub struct Library {
    filter: String,
    order: Field,
    ascending: bool,
    rows: Vec<Row>,
    /// What `rows` were made from: the store's revision, the filter, the order, and a word in the language.
    made_from: (u64, String, Field, bool, String),
    /// The game whose dialog is open.
    chosen: Option<OpenGame>,
    deleted: Vec<OpenGame>,
}

fn cells(game: &Summary) -> [String; 5] {
    let names = game.players.iter().map(words::name).collect::<Vec<_>>().join(", ");
    let result = match (game.over, game.resigned) {
        _ if !game.winners().is_empty() => {
            tr!("verdict-wins", name = words::names(&game.players, game.winners()), count = game.winners().len())
        }
        (_, Some(seat)) => tr!("ended-resigned", name = words::names(&game.players, seat.into())),
        (true, None) => tr!("verdict-draw"),
        (false, None) => tr!("unfinished"),
    };
    let level = game.players.iter().filter_map(|player| player.computer).max().map(words::level).unwrap_or_default();
    [
        excerpt(&game.date),
        if game.title.is_empty() { names } else { excerpt(&game.title) },
        level,
        result,
        game.moves_each.to_string(),
    ]
}

impl Library {
    fn update_rows(&mut self, services: &Services) {
        let source = (services.store.revision, self.filter.to_lowercase(), self.order, self.ascending, tr!("library"));
        if self.made_from == source {
            return;
        }
        let games = services.store.games();
        let matches = |row: &Row| {
            let names = games[&row.id].players.iter().map(|player| player.name.as_str()).collect::<String>();
            let text = (row.cells.join(" ") + &names).to_lowercase();
            source.1.split_whitespace().all(|word| text.contains(word))
        };
        self.rows = games.iter().map(|(id, game)| Row { id: id.clone(), cells: cells(game) }).filter(matches).collect();
        self.rows.sort_by_cached_key(|row| match self.order {
            Field::Moves => (games[&row.id].moves_each, String::new()),
            Field::Level => (
                games[&row.id]
                    .players
                    .iter()
                    .filter_map(|player| Some(player.computer? as usize + 1))
                    .max()
                    .unwrap_or(0),
                String::new(),
            ),
            field => (0, row.cells[field as usize].to_lowercase()),
        });
        if !self.ascending {
            self.rows.reverse();
        }
        self.made_from = source;
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        self.update_rows(services);
        let page = ui.available_rect_before_wrap().shrink(GAP);
        region(ui, "library", page.shrink2(egui::vec2((page.width() - 940.0).max(0.0) / 2.0, 0.0)), |ui| {
            controls::row(ui, |ui| {
                ui.allocate_ui(egui::vec2(ui.available_width() - 120.0, CONTROL), |ui| {
                    controls::text_box(ui, &mut self.filter, &tr!("filter"), 1, 80)
                });
                services.requests.extend(controls::button(ui, &tr!("open")).then_some(Request::ShowOpen));
            });
            if let Some(mut game) =
                self.deleted.pop_if(|game| controls::primary(ui, &tr!("bring-back", name = game.record.title.as_str())))
            {
                services.store.save_game(&mut game);
            }
            if self.rows.is_empty() {
                controls::note(ui, tr!("no-games"));
            }
            self.table_ui(ui, services);
        });
        self.dialog_ui(ui.ctx(), services);
    }

    fn table_ui(&mut self, ui: &mut Ui, services: &mut Services) {
        let (wide, em) = (ui.available_width() > 640.0, controls::body_font(ui).size);
        let widths = if wide {
            vec![
                (Field::Players, None),
                (Field::Date, Some(10.0)),
                (Field::Level, Some(6.0)),
                (Field::Result, Some(10.0)),
                (Field::Moves, Some(5.0)),
            ]
        } else {
            vec![(Field::Players, None), (Field::Date, Some(6.2))]
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let table = TableBuilder::new(ui)
            .id_salt(wide)
            .striped(true)
            .sense(egui::Sense::click())
            .min_scrolled_height(0.0)
            .max_scroll_height(f32::INFINITY)
            .cell_layout(Layout::left_to_right(Align::Center));
        let table = widths.iter().fold(table, |table, (_, width)| {
            table.column(width.map_or(Column::remainder(), |width| Column::exact(width * em)).clip(true))
        });
        let table = table.column(Column::exact(CONTROL + GAP)).header(CONTROL, |mut header| {
            for &(field, _) in &widths {
                let arrow = if field != self.order {
                    ""
                } else if self.ascending {
                    " ↑"
                } else {
                    " ↓"
                };
                header.col(|ui| {
                    let label = tr!(format!("column-{field:?}").to_lowercase()) + arrow;
                    let (response, ink) =
                        controls::surface(ui, egui::vec2(ui.available_width(), CONTROL), &label, Tone::Quiet);
                    ui.painter().text(
                        response.rect.left_center() + egui::vec2(GAP, 0.0),
                        egui::Align2::LEFT_CENTER,
                        label,
                        egui::FontId::new(0.9 * em, bold_family()),
                        ink,
                    );
                    if response.clicked() {
                        (self.ascending, self.order) = (field == self.order && !self.ascending, field);
                    }
                });
            }
            header.col(|_| {});
        });
        let (mut opened, mut chosen) = (None, None);
        table.body(|body| {
            body.rows(3.6 * em, self.rows.len(), |mut table_row| {
                let Row { id, cells } = &self.rows[table_row.index()];
                for &(field, _) in &widths {
                    table_row.col(|ui| cell_ui(ui, cells, field, wide));
                }
                table_row.col(|ui| {
                    chosen = chosen.or(controls::icon_button(
                        ui,
                        CONTROL,
                        Icon::Menu,
                        &tr!("game-menu", game = &cells[Field::Players as usize]),
                        Tone::Quiet,
                    )
                    .then_some(id))
                });
                opened = opened.or(table_row.response().clicked().then_some(id));
            });
        });
        match (chosen, opened) {
            (Some(id), _) => self.chosen = services.store.open_game(id),
            (None, Some(id)) => services.requests.push(Request::Review(id.clone())),
            (None, None) => {}
        }
    }

    fn dialog_ui(&mut self, ctx: &egui::Context, services: &mut Services) {
        let Some(game) = &mut self.chosen else { return };
        let (mut request, mut delete) = (None, false);
        let dismissed = dialog::show(ctx, &tr!("page-game"), 380.0, |ui| {
            if controls::text_box(ui, &mut game.record.title, &tr!("title"), 1, 120).changed() {
                services.store.save_game(game);
            }
            request = controls::primary(ui, &tr!("review")).then(|| Request::Review(game.id.clone()));
            if !game.record.is_over() && controls::button(ui, &tr!("resume-game")) {
                request = Some(Request::Resume(game.id.clone()));
            }
            delete = controls::button(ui, &tr!("delete"));
        });
        if delete {
            self.deleted.extend(services.store.remove_game(&game.id));
        }
        self.chosen.take_if(|_| dismissed || delete || request.is_some());
        services.requests.extend(request);
    }
}

/// On a narrow screen the other fields go in a second line.
fn cell_ui(ui: &mut Ui, cells: &[String; 5], field: Field, wide: bool) {
    let text = &cells[field as usize];
    ui.add_space(GAP);
    if wide {
        ui.add(Label::new(if field == Field::Players { controls::bold(text) } else { RichText::new(text) }).truncate());
        return;
    }
    let lines = match text.split_once(' ') {
        _ if field == Field::Players => {
            let moves = tr!("move-count", moves = cells[Field::Moves as usize].parse::<usize>().unwrap_or(0));
            let facts = format!("{} · {moves}", cells[Field::Result as usize]);
            [controls::bold(text), RichText::new(facts).small().weak()]
        }
        Some((day, time)) => [day, time].map(|part| RichText::new(part).small().weak()),
        None => [text.as_str(), ""].map(|part| RichText::new(part).small().weak()),
    };
    ui.vertical(|ui| {
        ui.add_space(GAP);
        lines.into_iter().for_each(|line| drop(ui.add(Label::new(line).truncate())));
    });
}
