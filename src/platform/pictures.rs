//! Pictures on their way to a thinker and back.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::picture::{Fit, Photo, PictureError};

/// Shared, so that asking for a job on every tick copies and compares nothing. A worker gets them as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Bytes(pub Arc<[u8]>);

impl From<Bytes> for String {
    fn from(bytes: Bytes) -> Self {
        BASE64_STANDARD.encode(bytes.0)
    }
}

impl TryFrom<String> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(BASE64_STANDARD.decode(text)?.into()))
    }
}

/// Red, green and blue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pixels {
    pub size: [u32; 2],
    pub levels: Bytes,
}

impl Pixels {
    pub fn photo(&self) -> Result<Photo, PictureError> {
        RgbImage::from_raw(self.size[0], self.size[1], self.levels.0.to_vec())
            .map(Photo::new)
            .ok_or(PictureError::Format)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PictureSource {
    File(Bytes),
    /// The native clipboard gives a picture so.
    Pixels(Pixels),
}

impl PictureSource {
    /// The picture at the size at which it is read, and where its board is.
    pub(super) fn search(&self) -> Result<(Pixels, Option<Fit>), PictureError> {
        let photo = match self {
            Self::File(file) => Photo::decode(&file.0)?,
            Self::Pixels(pixels) => pixels.photo()?,
        };
        let fit = Fit::find(&photo);
        Ok((Pixels { size: photo.pixels.dimensions().into(), levels: Bytes(photo.pixels.into_raw().into()) }, fit))
    }
}
