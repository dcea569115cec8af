//! What the window or the browser's tab says of the live games: its title, and the page's address.

use crate::app::services::Device;
use crate::online::{Follower, Following, Invitation, Need, TableId};
use crate::text::tr;

const TITLE: &str = "Pegstar";

#[derive(Default)]
pub struct Window {
    pub title: String,
    /// The game that the address names.
    table: Option<TableId>,
}

impl Window {
    pub(super) fn show(&mut self, follower: &Follower, in_view: Option<&TableId>, device: &mut Device) {
        let title = match follower.games().filter_map(Following::need).max() {
            Some(Need::Answer) => tr!("title-your-answer"),
            Some(Need::Move) => tr!("title-your-move"),
            Some(Need::Result) | None => TITLE.into(),
        };
        if title != self.title {
            device.host.set_title(&title);
            if !device.is_on_a_site() {
                device.ctx.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            }
            self.title = title;
        }
        // The fragment alone would mean a game on this page's own server.
        let is_served_here = |game: &Following| Some(&game.game().place.server) == device.site().as_ref();
        let table = in_view.filter(|id| follower.get(id).is_some_and(is_served_here));
        if table != self.table.as_ref() {
            device.host.set_fragment(&table.map(Invitation::fragment).unwrap_or_default());
            self.table = table.cloned();
        }
    }
}
