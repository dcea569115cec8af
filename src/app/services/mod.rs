//! What a tab may use. A function that needs one part is given only that.

mod analyst;
mod device;
mod jobs;
mod live;
mod person;
mod preview;
mod request;
mod reviewer;

pub use analyst::Analyst;
pub use device::Device;
pub use person::Person;
pub use preview::Preview;
pub use request::{Request, Shared};
pub use reviewer::Reviewer;

use crate::platform::Platform;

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
}
