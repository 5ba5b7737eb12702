//! Reads an image file's header, for the compiler to check and the runtime to decode.

use std::io::Cursor;

use image::metadata::Orientation::*;
use image::{ImageDecoder, ImageError, ImageReader};

use crate::limits::IMAGE_SIDE;

/// A decoder for an image that is within the limit, and its width and height as it is shown.
///
/// An error is worded to follow the file's name.
pub fn open(bytes: &[u8]) -> Result<(impl ImageDecoder, [u32; 2]), String> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder =
        reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > IMAGE_SIDE || width.min(height) == 0 {
        return Err(format!(
            "is {width} × {height} pixels, and the limit is {IMAGE_SIDE} × {IMAGE_SIDE}"
        ));
    }
    let size = match decoder.orientation().map_err(fault)? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
        _ => [width, height],
    };
    Ok((decoder, size))
}

/// What a decoder's error says of a file, worded to follow its name.
pub fn fault(error: ImageError) -> String {
    match error {
        ImageError::Unsupported(_) => "is not a PNG, JPEG or WebP image".into(),
        ImageError::Limits(_) => format!("is past the limit of {IMAGE_SIDE} × {IMAGE_SIDE} pixels"),
        _ => format!("is a broken image: {error}"),
    }
}
