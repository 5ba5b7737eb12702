//! The job that turns a file into premultiplied texels, at its own size and each half of that.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use image::{DynamicImage, ImageDecoder};
use menuet_schema::{Sources, picture};

use crate::draw::TextureId;
use crate::media::stamp::premultiply;

pub(super) enum Outcome {
    Decoded(Pixels),
    /// The file has the bytes that it had.
    Unchanged,
    /// An image of this size would take more memory than is left.
    NoRoom([u32; 2]),
    /// Why not, to follow the file's name.
    Failed(String),
}

pub(super) struct Pixels {
    /// A hash of the file.
    pub digest: u64,
    /// The full size first.
    pub levels: Vec<Level>,
    _charge: Charge,
}

pub(super) struct Level {
    pub size: [u32; 2],
    /// Empty once they have moved to `texture`.
    pub texels: Vec<u8>,
    pub texture: Option<TextureId>,
}

/// Counts the bytes of decoded images, in jobs and out of them.
#[derive(Clone)]
pub(super) struct Budget {
    held: Arc<AtomicUsize>,
    limit: usize,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self { held: Arc::default(), limit }
    }

    pub fn held(&self) -> usize {
        self.held.load(Ordering::Relaxed)
    }

    fn charge(&self, bytes: usize) -> Option<Charge> {
        let charge = Charge(self.clone(), bytes);
        (self.held.fetch_add(bytes, Ordering::Relaxed) + bytes <= self.limit).then_some(charge)
    }
}

struct Charge(Budget, usize);

impl Drop for Charge {
    fn drop(&mut self) {
        self.0.held.fetch_sub(self.1, Ordering::Relaxed);
    }
}

/// `known` is the digest of the pixels that are already held for `path`.
pub(super) fn load(sources: &Sources, path: &str, known: Option<u64>, budget: &Budget) -> Outcome {
    let bytes = match sources.media(path) {
        Ok(bytes) => bytes,
        Err(error) => return Outcome::Failed(error.to_string()),
    };
    if known.is_some_and(|known| known == digest(&bytes)) {
        return Outcome::Unchanged;
    }
    decode(&bytes, budget).unwrap_or_else(Outcome::Failed)
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn decode(bytes: &[u8], budget: &Budget) -> Result<Outcome, String> {
    let (mut decoder, size) = picture::open(bytes)?;
    // The smaller levels add a third.
    let Some(charge) = budget.charge(size[0] as usize * size[1] as usize * 16 / 3) else {
        return Ok(Outcome::NoRoom(size));
    };
    let orientation = decoder.orientation().map_err(picture::fault)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(picture::fault)?;
    image.apply_orientation(orientation);
    let size = [image.width(), image.height()];
    let mut texels = image.into_rgba8().into_raw();
    premultiply(&mut texels);
    let levels = std::iter::successors(Some(Level { size, texels, texture: None }), halved);
    Ok(Outcome::Decoded(Pixels {
        digest: digest(bytes),
        levels: levels.collect(),
        _charge: charge,
    }))
}

/// Each texel is the mean of four. An odd last row or column counts twice.
fn halved(level: &Level) -> Option<Level> {
    let size = level.size.map(|side| side.div_ceil(2));
    if size == level.size {
        return None;
    }
    let (width, mut texels) =
        (level.size[0] as usize, vec![0; size[0] as usize * size[1] as usize * 4]);
    let halved_rows = texels.as_chunks_mut().0.chunks_mut(size[0] as usize);
    for (halved, rows) in halved_rows.zip(level.texels.as_chunks().0.chunks(2 * width)) {
        let (upper, lower) = (&rows[..width], &rows[rows.len() - width..]);
        let pairs = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        for (texel, (upper, lower)) in halved.iter_mut().zip(pairs) {
            *texel = mean([upper[0], upper[1], lower[0], lower[1]]);
        }
        if width % 2 == 1 {
            let (upper, lower) = (upper[width - 1], lower[width - 1]);
            halved[width / 2] = mean([upper, upper, lower, lower]);
        }
    }
    Some(Level { size, texels, texture: None })
}

fn mean(texels: [[u8; 4]; 4]) -> [u8; 4] {
    // Two channels at a time, each with a byte to overflow into.
    const EVEN: u32 = 0x00ff_00ff;
    let half = |shift: u32| {
        let sum: u32 = texels.iter().map(|texel| u32::from_le_bytes(*texel) >> shift & EVEN).sum();
        ((sum + 0x0002_0002) >> 2 & EVEN) << shift
    };
    (half(0) | half(8)).to_le_bytes()
}
