//! What an image file's header says.

use std::io::Cursor;

use image::metadata::Orientation::*;
use image::{ImageDecoder, ImageError, ImageReader};

use crate::limits;

/// The width and height of an image as it is shown, or why it cannot be, to follow the file's name.
pub(crate) fn size(bytes: &[u8]) -> Result<[u32; 2], String> {
    let [width, height] = upright_size(bytes).map_err(|error| match error {
        ImageError::Unsupported(_) => "is not a PNG, JPEG or WebP image".into(),
        _ => format!("is a broken image: {error}"),
    })?;
    let side = limits::IMAGE_SIDE;
    if width.max(height) > side {
        return Err(format!("is {width} × {height} pixels, and the limit is {side} × {side}"));
    }
    Ok([width, height])
}

fn upright_size(bytes: &[u8]) -> Result<[u32; 2], ImageError> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Ok(match decoder.orientation()? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
        _ => [width, height],
    })
}
