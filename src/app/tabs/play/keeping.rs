//! The quiet word on storage.

use egui::Ui;

use crate::app::services::{Request, Services};
use crate::app::widgets::controls;
use crate::text::tr;

/// Offers a backup where the browser may clear the data, until the person has made one.
pub fn ui(ui: &mut Ui, services: &mut Services) {
    let person = &services.person;
    let is_at_risk = !person.settings.warned_of_clearing && person.store.may_be_cleared() && !person.store.is_unused();
    if is_at_risk && controls::link(ui, &tr!("data-may-be-cleared")) {
        services.requests.push(Request::BackUp);
    }
}
