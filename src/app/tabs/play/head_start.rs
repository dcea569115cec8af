//! Choosing a head start for one of two players, and suggesting one from their results.

use egui::Ui;

use crate::app::services::Services;
use crate::app::widgets::controls;
use crate::core::ai::Level;
use crate::core::head_start::{MOST_PEGS, give, suggested};
use crate::core::record::{Mover, Player};
use crate::core::rules::{Rules, Seat, Setup};
use crate::text::{tr, words};

#[derive(Default)]
pub struct HeadStart {
    /// The pegs that the first player is let off, or if negative the second.
    pegs: i32,
    /// The players that a suggestion was last worked out for, and what it was.
    suggestion: Option<([Player; 2], i32)>,
}

/// Half of a camp at most.
fn fitted(pegs: i32, rules: Rules) -> i32 {
    let most = MOST_PEGS.min(rules.camp(Seat::BOTTOM).len() / 2) as i32;
    pegs.clamp(-most, most)
}

impl HeadStart {
    /// It leaves any table but one of two alone.
    pub fn apply(&self, setup: &mut Setup) {
        if let [first, second] = setup.seats().iter().collect::<Vec<_>>()[..] {
            let pegs = fitted(self.pegs, setup.rules);
            give(setup, if pegs > 0 { first } else { second }, pegs.unsigned_abs() as usize);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, players: &[Player; 2], rules: Rules, services: &Services) {
        let label = |pegs: i32| match pegs {
            0 => tr!("head-start-none"),
            _ => {
                let name = words::names(players, players[usize::from(pegs < 0)].seat.into());
                tr!("head-start-for", name = name, pegs = pegs.abs())
            }
        };
        let most = fitted(i32::MAX, rules);
        let choices: Vec<_> = (0..=most).chain((1..=most).map(|pegs| -pegs)).map(|pegs| (pegs, label(pegs))).collect();
        self.pegs = fitted(self.pegs, rules);
        self.suggestion.take_if(|(known, _)| known != players);
        let (_, suggested) = self.suggestion.get_or_insert_with(|| (players.clone(), suggestion(players, services)));
        let suggested = Some(fitted(*suggested, rules)).filter(|&pegs| pegs != 0 && pegs != self.pegs);
        ui.columns(1 + suggested.iter().len(), |uis| {
            controls::drop_down(&mut uis[0], &tr!("head-start"), &mut self.pegs, &choices);
            if let Some(pegs) = suggested
                && controls::button(&mut uis[1], &tr!("head-start-suggested", pegs = pegs.abs()))
            {
                self.pegs = pegs;
            }
        });
    }
}

fn suggestion(players @ [first, second]: &[Player; 2], services: &Services) -> i32 {
    let own = services.person.store.results.progress();
    if let Some(pegs) = own.next_head_start(&first.name, &second.name).filter(|_| players.iter().all(Player::is_person))
    {
        return pegs;
    }
    let strength = |player: &Player| match (player.mover, services.profiles.called(&player.name)) {
        (Mover::Ranked(rival), _) => Some(rival.rating()),
        (Mover::Computer(level), _) => (level != Level::Master).then(|| level.rating()),
        (Mover::Person, Some((slot, _))) if *slot == services.person.slot => own.strength(),
        (Mover::Person, Some((slot, _))) => services.profiles.store(slot).results.progress().strength(),
        (Mover::Person, None) => {
            own.strength().filter(|_| player.name.is_empty() && Player::lone_person(players).is_some())
        }
    };
    match strength(first).zip(strength(second)) {
        Some((first, second)) if first < second => suggested(first, second) as i32,
        Some((first, second)) => -(suggested(second, first) as i32),
        None => 0,
    }
}
