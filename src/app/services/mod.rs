//! What a tab may use. A function that needs one part is given only that.

mod device;
mod jobs;
mod live;
mod person;
mod preview;
mod request;
mod reviewer;

pub use device::Device;
pub use person::Person;
pub use preview::Preview;
pub use request::{Request, Shared};
pub use reviewer::Reviewer;

use crate::core::coach::Study;
use crate::platform::{Answer, Job, Lane, Platform};
use crate::store::{Effort, Turn};

pub struct Services {
    pub device: Device,
    pub person: Person,
    pub requests: Vec<Request>,
}

impl Services {
    pub fn new(ctx: &egui::Context, platform: Platform) -> Self {
        let (device, storage) = Device::new(ctx, platform);
        Self { person: Person::open(storage, device.now()), device, requests: Vec::new() }
    }

    /// The study of a turn. Until there is one with so much effort, it keeps a lane at work on it.
    pub fn study(&mut self, turn: Turn, effort: Effort, lane: Lane) -> Option<&Study> {
        let evaluations = &mut self.person.store.evaluations;
        if evaluations.study(&turn, effort).is_none()
            && let Some(Answer::Review(studies)) =
                self.device.jobs.want(lane, Job::Review { turns: vec![turn], limit: effort.limit() })
        {
            evaluations.add_study(turn, effort, studies.first()?.clone());
            self.device.ctx.request_repaint();
        }
        evaluations.study(&turn, effort)
    }
}
