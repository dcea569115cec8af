//! A picture, upright and cut down to the size at which it is read.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage};
use serde::{Deserialize, Serialize};

/// Larger pictures are refused before they are decoded.
pub const MOST_MEGAPIXELS: u64 = 50;
/// In pixels. A hole is still several across when the board is a quarter of the picture.
const LONGEST_SIDE: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum PictureError {
    #[error("this is not a JPEG, PNG or WebP picture")]
    Format,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the picture has {0} megapixels, and {MOST_MEGAPIXELS} is the most")]
    TooLarge(u64),
    #[error("no board was found in the picture")]
    NoBoard,
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::Format,
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// Whether a file is a picture of any format, even one that cannot be decoded here, such as a phone's HEIC.
pub fn is_picture(file: &[u8]) -> bool {
    // Some formats begin with plain letters, as a text may.
    let is_binary = file.iter().take(32).any(|&byte| byte == 0);
    is_binary && (image::guess_format(file).is_ok() || file.get(4..8) == Some(b"ftyp"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub pixels: RgbImage,
    /// How many of the original's pixels one of these is wide.
    pub scale: f32,
}

impl Photo {
    pub fn decode(file: &[u8]) -> Result<Self, PictureError> {
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format().map_err(ImageError::from)?;
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        let megapixels = (u64::from(width) * u64::from(height)).div_ceil(1_000_000);
        if megapixels > MOST_MEGAPIXELS {
            return Err(PictureError::TooLarge(megapixels));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let Self { pixels, scale } = Self::new(DynamicImage::from_decoder(decoder)?.into_rgb8());
        let mut upright = DynamicImage::from(pixels);
        upright.apply_orientation(orientation);
        Ok(Self { pixels: upright.into_rgb8(), scale })
    }

    pub fn new(pixels: RgbImage) -> Self {
        let scale = (pixels.width().max(pixels.height()) as f32 / LONGEST_SIDE as f32).max(1.0);
        Self { pixels: if scale > 1.0 { shrunk(&pixels, scale) } else { pixels }, scale }
    }

    /// Width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.pixels.width() as f32, self.pixels.height() as f32]
    }
}

pub(super) fn shrunk(pixels: &RgbImage, by: f32) -> RgbImage {
    let [width, height] = [pixels.width(), pixels.height()].map(|side| ((side as f32 / by).round() as u32).max(1));
    // Whole boxes of pixels are quick, but uneven unless they are large.
    if by > 2.5 {
        image::imageops::thumbnail(pixels, width, height)
    } else {
        image::imageops::resize(pixels, width, height, image::imageops::FilterType::Triangle)
    }
}
