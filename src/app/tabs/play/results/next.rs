//! What to do after a game.

use egui::Ui;

use crate::app::services::{Request, Services};
use crate::app::tabs::play::new_game::Choice;
use crate::app::tabs::play::{Session, friends, rivals};
use crate::app::widgets::controls::{self, Tone};
use crate::core::ai::Rank;
use crate::core::record::Mover;
use crate::core::rules::Rules;
use crate::store::{Lineup, Origin};
use crate::text::{tr, words};

/// After a win over computers, the first rival who is stronger than all of them.
pub fn next_rival(session: &Session) -> Option<Rank> {
    let record = session.record();
    session.you().filter(|&you| session.game.id.origin == Origin::Counted && record.winners().contains(you))?;
    let rating = |mover: Mover| mover.rank().map(Rank::rating).or(mover.level().map(|level| level.rating()));
    let beaten = record.players.iter().filter_map(|player| rating(player.mover)).reduce(f64::max)?;
    Rank::ALL.into_iter().find(|rival| rival.rating() > beaten)
}

pub fn next_rival_ui(ui: &mut Ui, rival: Rank) -> Option<Choice> {
    controls::primary(ui, &tr!("next-rival", name = words::rank(rival))).then(|| rivals::game(rival, Rules::default()))
}

/// Review, and another game like this one.
pub fn buttons_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) -> Option<Choice> {
    let origin = session.game.id.origin;
    let has_main = next_rival(session).is_some() || friends::buttons::is_asked(session, &services.person);
    let is_against_rival = session.company.is_none() && Lineup::of(session.record()).rival().is_some();
    let tone = |is_main: bool| if is_main && !has_main { Tone::Primary } else { Tone::Plain };
    let mut choice = None;
    ui.columns_const(|[first, second]| {
        let mut again =
            |label| controls::sized_button(first, first.available_width(), label, tone(is_against_rival)).clicked();
        if session.company.is_some() {
            choice = friends::buttons::after_ui(first, session, services);
        } else if origin == Origin::Rated {
            choice = again(&tr!("ranked-again")).then_some(Choice::Rated);
        } else if again(&tr!("rematch")) {
            let record = session.record().same_players_at(*session.record().game.start());
            let origin = if origin == Origin::Counted { origin } else { Origin::Practice };
            choice = Some(Choice::Start(Box::new(record), origin));
        }
        if controls::sized_button(second, second.available_width(), &tr!("review"), tone(!is_against_rival)).clicked() {
            services.requests.push(Request::Review(session.game.id.clone()));
        }
    });
    choice
}
