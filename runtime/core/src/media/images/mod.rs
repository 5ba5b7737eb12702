//! Images by name: loading them, reloading them, and unloading those that nothing shows.

mod decode;
mod paint;

use menuet_schema::language::{Filter, SliceEdges};
use menuet_schema::model::{Sprite, Table};
use menuet_schema::{MemorySource, Sources, limits};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use self::decode::{Budget, Outcome, Pixels};
use super::problems::Problems;
use crate::Size;
use crate::draw::{TextureId, Textures};
use crate::jobs::{Jobs, Pending};

/// How many bytes of images may load between one sweep and the next.
const SPARE_BYTES: usize = 64 << 20;
/// The same for their number, which counts missing ones.
const SPARE_NAMES: usize = 4096;
/// The frames that the caller has to paint what it still shows, before the rest is unloaded.
const SWEEP_FRAMES: u8 = 2;
/// Names can come from data, and no file system has longer paths.
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ImageState {
    Loading,
    Missing,
    Ready(Size),
}

/// One file.
#[derive(Default)]
struct Picture {
    /// It outlasts the pixels, so that unloading them moves nothing.
    size: Option<[u32; 2]>,
    content: Content,
    is_loading: bool,
    /// Painted since the last sweep began.
    is_shown: bool,
    /// A text or a prompt has drawn it, and keeps its quads until everything is painted again.
    is_in_text: bool,
    /// A sweep has already made what room it could for it.
    is_last_try: bool,
}

#[derive(Default)]
enum Content {
    #[default]
    Unloaded,
    /// With a number that tells them from all earlier pixels in the atlas.
    Loaded(Pixels, u32),
    NoRoom,
    Failed(String),
}

impl Picture {
    fn replace(&mut self, content: Content, textures: &mut Textures) -> Content {
        if let Content::Loaded(pixels, _) = &self.content {
            pixels
                .levels
                .iter()
                .filter_map(|level| level.texture)
                .for_each(|id| textures.remove(id));
        }
        std::mem::replace(&mut self.content, content)
    }
}

/// Starts jobs, and keeps them in order.
struct Loader {
    jobs: Jobs,
    sources: Sources,
    budget: Budget,
    pending: Vec<(SmolStr, Pending<Outcome>)>,
}

impl Loader {
    fn start(&mut self, path: &SmolStr, picture: &mut Picture) {
        let known = match &picture.content {
            Content::Loaded(pixels, _) => Some(pixels.digest),
            _ => None,
        };
        let (sources, budget, file) = (self.sources.clone(), self.budget.clone(), path.clone());
        let job = self.jobs.spawn(move || decode::load(&sources, &file, known, &budget));
        self.pending.push((path.clone(), job));
        picture.is_loading = true;
    }
}

pub(super) struct Images {
    sprites: Table<Sprite>,
    pictures: FxHashMap<SmolStr, Picture>,
    /// The game's own textures, by what follows the prefix in their names.
    pub hosted: FxHashMap<SmolStr, (TextureId, [u32; 2])>,
    loader: Loader,
    serial: u32,
    /// How many times everything has had to be painted again.
    pub repaints: u32,
    frames_to_sweep: u8,
    spare_bytes: usize,
    /// The bytes, and the number of names, past which the next sweep starts.
    sweep_at: (usize, usize),
}

impl Images {
    pub fn new(jobs: Jobs) -> Self {
        Self::with_limits(jobs, SPARE_BYTES, limits::DECODED_IMAGE_BYTES)
    }

    pub fn with_limits(jobs: Jobs, spare_bytes: usize, most_bytes: usize) -> Self {
        let sources = Sources::new(MemorySource::new());
        let budget = Budget::new(most_bytes);
        Self {
            sprites: Table::default(),
            pictures: FxHashMap::default(),
            hosted: FxHashMap::default(),
            loader: Loader { jobs, sources, budget, pending: Vec::new() },
            serial: 0,
            repaints: 0,
            frames_to_sweep: 0,
            spare_bytes,
            sweep_at: (spare_bytes, SPARE_NAMES),
        }
    }

    pub fn hold_no_pixels(&mut self) {
        self.loader.budget = Budget::new(0);
    }

    pub fn declare(&mut self, sprites: &Table<Sprite>, sources: &Sources) {
        if self.sprites != *sprites {
            self.sprites = sprites.clone();
            self.repaints = self.repaints.wrapping_add(1);
        }
        self.loader.sources = sources.clone();
        self.loader.pending.clear();
        self.pictures.retain(|path, picture| {
            let is_wanted = picture.is_loading || !matches!(picture.content, Content::Unloaded);
            if is_wanted {
                self.loader.start(path, picture);
            }
            is_wanted
        });
    }

    pub fn element(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }

    /// The atlas element called `name`, or else the whole file at that path.
    pub fn sprite(&self, name: &str) -> Sprite {
        self.element(name).cloned().unwrap_or_else(|| {
            let path = &name[..name.floor_char_boundary(LONGEST_PATH)];
            // To share the string that is already here saves an allocation in each paint.
            whole(self.pictures.get_key_value(path).map_or_else(|| path.into(), |it| it.0.clone()))
        })
    }

    /// A cell of a bitmap font's sheet, once the sheet's width is known.
    pub fn cell(&mut self, file: &SmolStr, size: [u32; 2], row: u32, cell: u16) -> Option<Sprite> {
        let picture = self.picture_in_text(file)?;
        let ([width, height], columns) = (size, (picture.size?[0] / size[0]).max(1));
        let (column, row) =
            (u32::from(cell) % columns, row.saturating_add(u32::from(cell) / columns));
        let rect = Some([column * width, row.saturating_mul(height), width, height]);
        Some(Sprite { rect, filter: Filter::Nearest, ..whole(file.clone()) })
    }

    pub fn state(&mut self, name: &str, problems: &mut Problems) -> ImageState {
        if let Some(name) = name.strip_prefix(Sprite::HOST_PREFIX) {
            let size = self
                .hosted
                .get(name)
                .map(|(_, [width, height])| Size::new(*width as f32, *height as f32));
            return size.map_or(ImageState::Missing, ImageState::Ready);
        }
        let sprite = self.sprite(name);
        let [width, height] = match self.picture(&sprite.file, false) {
            None | Some(Picture { content: Content::Failed(_), .. }) => return ImageState::Missing,
            Some(Picture { size: Some(size), .. }) => match texels_of(&sprite, *size, problems) {
                Some([_, _, size @ ..]) => size,
                None => return ImageState::Missing,
            },
            Some(_) => match sprite.rect {
                Some([_, _, size @ ..]) => size,
                None => return ImageState::Loading,
            },
        };
        ImageState::Ready(Size::new(width as f32 * sprite.scale, height as f32 * sprite.scale))
    }

    /// Notes that a text or a prompt draws the file at `path`.
    pub fn note_in_text(&mut self, path: &SmolStr) {
        if !path.starts_with(Sprite::HOST_PREFIX) {
            self.picture_in_text(path);
        }
    }

    fn picture_in_text(&mut self, path: &SmolStr) -> Option<&mut Picture> {
        let picture = self.picture(path, true)?;
        picture.is_in_text = true;
        Some(picture)
    }

    /// Starts to load what is needed of it: its pixels if it is to be shown, and else its size.
    /// An empty path, which is what data starts as, names nothing.
    fn picture(&mut self, path: &SmolStr, is_shown: bool) -> Option<&mut Picture> {
        if path.is_empty() {
            return None;
        }
        let picture = self.pictures.entry(path.clone()).or_default();
        picture.is_shown |= is_shown;
        let is_needed = is_shown || picture.size.is_none();
        if is_needed && !picture.is_loading && matches!(picture.content, Content::Unloaded) {
            self.loader.start(path, picture);
        }
        Some(picture)
    }

    pub fn is_busy(&self) -> bool {
        !self.loader.pending.is_empty() || self.frames_to_sweep > 0
    }

    pub fn poll(&mut self, textures: &mut Textures, problems: &mut Problems) -> bool {
        if !self.is_busy() {
            return false;
        }
        if self.frames_to_sweep == 1 {
            self.sweep(textures);
        }
        self.frames_to_sweep = self.frames_to_sweep.saturating_sub(1);
        let (mut has_changed, mut needs_room) = (false, false);
        let mut pending = std::mem::take(&mut self.loader.pending);
        pending.retain(|(path, job)| {
            let Some(outcome) = job.take() else { return true };
            needs_room |= matches!(outcome, Outcome::NoRoom(_))
                && self.pictures.get(path).is_some_and(|picture| !picture.is_last_try);
            has_changed |= self.land(path, outcome, textures, problems);
            false
        });
        self.loader.pending = pending;
        let is_crowded =
            self.loader.budget.held() > self.sweep_at.0 || self.pictures.len() > self.sweep_at.1;
        if self.frames_to_sweep == 0 && (needs_room || is_crowded) {
            // Quads are kept from frame to frame, so only a repaint tells what is still shown.
            self.pictures.values_mut().for_each(|picture| picture.is_shown = false);
            self.repaints = self.repaints.wrapping_add(1);
            self.frames_to_sweep = SWEEP_FRAMES;
        }
        if let Some(wake) = self.loader.jobs.waker().filter(|_| self.frames_to_sweep > 0) {
            wake();
        }
        has_changed
    }

    /// Says whether anything changed.
    fn land(
        &mut self,
        path: &str,
        outcome: Outcome,
        textures: &mut Textures,
        problems: &mut Problems,
    ) -> bool {
        let Some(picture) = self.pictures.get_mut(path) else { return false };
        picture.is_loading = false;
        let (content, size) = match outcome {
            Outcome::Unchanged => return false,
            Outcome::Decoded(pixels) => {
                self.serial = self.serial.wrapping_add(1);
                let size = pixels.levels.first().map(|level| level.size);
                (Content::Loaded(pixels, self.serial), size)
            }
            Outcome::NoRoom(size) => {
                if picture.is_last_try {
                    let limit = limits::DECODED_IMAGE_BYTES >> 20;
                    problems.report(&format!(
                        "`media/{path}` is not shown: images are past the limit of {limit} MiB"
                    ));
                }
                (Content::NoRoom, Some(size))
            }
            Outcome::Failed(reason) => {
                let problem = format!("`media/{path}` {reason}");
                if matches!(&picture.content, Content::Failed(known) if *known == problem) {
                    return false;
                }
                problems.report(&problem);
                (Content::Failed(problem), None)
            }
        };
        (picture.size, picture.is_last_try) = (size, false);
        let before = picture.replace(content, textures);
        if let Content::Failed(problem) = &before {
            problems.mended(problem);
        }
        let spoils_quads = picture.is_in_text || matches!(before, Content::Loaded(..));
        self.repaints = self.repaints.wrapping_add((picture.is_shown && spoils_quads).into());
        true
    }

    /// Unloads what is not shown, and tries again with what found no room.
    fn sweep(&mut self, textures: &mut Textures) {
        let has_too_many = self.pictures.len() > self.sweep_at.1;
        self.pictures.retain(|_, picture| {
            let is_wanted = picture.is_shown || picture.is_loading;
            if !is_wanted && matches!(picture.content, Content::Loaded(..) | Content::NoRoom) {
                picture.replace(Content::Unloaded, textures);
            }
            is_wanted || !has_too_many
        });
        let held = self.loader.budget.held();
        self.sweep_at.0 = held + self.spare_bytes;
        if has_too_many {
            self.sweep_at.1 = 2 * self.pictures.len() + SPARE_NAMES;
        }
        for (path, picture) in &mut self.pictures {
            if matches!(picture.content, Content::NoRoom) && !picture.is_loading {
                picture.is_last_try = true;
                self.loader.start(path, picture);
            }
        }
    }
}

fn whole(file: SmolStr) -> Sprite {
    let (edges, filter) = (SliceEdges::Stretch, Filter::Linear);
    Sprite { file, rect: None, border: None, edges, scale: 1.0, filter }
}

/// The `x`, `y`, `width` and `height` of `sprite` in its file, which is of `size`.
fn texels_of(sprite: &Sprite, size: [u32; 2], problems: &mut Problems) -> Option<[u32; 4]> {
    let rect @ [x, y, width, height] = sprite.rect.unwrap_or([0, 0, size[0], size[1]]);
    if x.saturating_add(width) > size[0] || y.saturating_add(height) > size[1] {
        problems.report(&format!(
            "the rect \"{x} {y} {width} {height}\" reaches outside `media/{}`, which is {} × {}",
            sprite.file, size[0], size[1]
        ));
        return None;
    }
    Some(rect)
}
