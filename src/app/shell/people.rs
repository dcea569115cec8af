//! Handing the app from one person of the device to another.

use super::{App, Tab};
use crate::app::services::Person;
use crate::app::tabs::editor::EditorTab;
use crate::store::Store;
use crate::text::{tr, words};

impl App {
    /// Once another profile has been chosen, nothing of the last person stays on any tab.
    pub(super) fn follow_profile(&mut self) {
        let services = &mut self.services;
        if services.person.slot == *services.profiles.current() {
            return;
        }
        services.person.sync_settings();
        services.person = Person::open(&services.profiles, services.device.now());
        services.requests.clear();
        services.device.apply(&services.person.settings);
        let name = words::profile(&services.profiles.get(&services.person.slot).name);
        services.device.say(tr!("profile-switched", name = name));
        self.editor = EditorTab::new(&mut services.person.store);
        self.play = Default::default();
        self.replay = Default::default();
        self.learn = Default::default();
        self.background = Default::default();
        self.came_from.clear();
        self.dialog.take_if(|dialog| !dialog.is_the_devices());
        self.tab = Tab::Play;
    }

    /// A link to a game that only somebody else here is playing is theirs.
    pub(super) fn hand_to_owner(&mut self, owns: impl Fn(&Store) -> bool) {
        let profiles = &mut self.services.profiles;
        if owns(&self.services.person.store) {
            return;
        }
        let others = profiles.present().map(|(slot, _)| slot).filter(|&slot| slot != profiles.current());
        let others: Vec<_> = others.cloned().collect();
        if let Some(slot) = others.into_iter().find(|slot| owns(&profiles.store(slot))) {
            profiles.choose(&slot);
            self.follow_profile();
        }
    }
}
