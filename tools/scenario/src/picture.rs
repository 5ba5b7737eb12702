//! `expect picture`.

use menuet::Menus;
use menuet::schema::Layer;

use crate::session::Failure;

/// What `expect picture` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pictures {
    /// It fails if the frame differs from its file.
    #[default]
    Check,
    /// It passes, and a frame that differs is given back to be written.
    Update,
}

/// A frame that should replace a picture's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewPicture {
    /// The project or overlay that the file is in.
    pub layer: Layer,
    /// Its path there.
    pub path: String,
    /// Its contents.
    pub png: Vec<u8>,
}

/// Renders for every scenario of a run, on a device that starts with the first picture.
#[derive(Default)]
pub(crate) struct Camera {
    mode: Pictures,
    pub new: Vec<NewPicture>,
    #[cfg(feature = "pictures")]
    offscreen: Option<menuet_wgpu::Offscreen>,
}

impl Camera {
    pub fn new(mode: Pictures) -> Self {
        Self { mode, ..Self::default() }
    }

    #[cfg(not(feature = "pictures"))]
    pub fn expect(&mut self, _: &mut Menus, _: Layer, _: &str) -> Result<(), Failure> {
        let verb = if self.mode == Pictures::Check { "checking" } else { "updating" };
        Err(format!("{verb} pictures needs the feature `pictures` of menuet-scenario").into())
    }

    #[cfg(feature = "pictures")]
    pub fn expect(&mut self, menus: &mut Menus, layer: Layer, path: &str) -> Result<(), Failure> {
        menus.finish_jobs();
        let offscreen = self.offscreen.take().map_or_else(menuet_wgpu::Offscreen::new, Ok)?;
        let frame = self.offscreen.insert(offscreen).render(menus.draw_list())?;
        let file = menus.sources_mut().read(layer, path, menuet::schema::limits::MEDIA_BYTES);
        let file =
            file.map_err(|error| format!("`{path}` {error}; `menuet test --update` writes it"));
        match file.and_then(|png| {
            compare(&png, &frame).map_err(|how| format!("the frame differs from `{path}`: {how}"))
        }) {
            Err(_) if self.mode == Pictures::Update => {
                let mut png = Vec::new();
                frame.write_to(&mut std::io::Cursor::new(&mut png), image::ImageFormat::Png)?;
                self.new.push(NewPicture { layer, path: path.into(), png });
                Ok(())
            }
            result => Ok(result?),
        }
    }
}

#[cfg(feature = "pictures")]
fn compare(png: &[u8], frame: &image::RgbaImage) -> Result<(), String> {
    /// Graphics drivers round differently, by up to this much in a channel.
    const TOLERANCE: u8 = 4;
    let expected = image::load_from_memory(png).map_err(|error| error.to_string())?.into_rgba8();
    if expected.dimensions() != frame.dimensions() {
        return Err(format!(
            "it is {} × {}, and the file {} × {}",
            frame.width(),
            frame.height(),
            expected.width(),
            expected.height()
        ));
    }
    let differs = |(x, y, pixel): &(u32, u32, &image::Rgba<u8>)| {
        std::iter::zip(pixel.0, expected.get_pixel(*x, *y).0)
            .any(|(found, wanted)| found.abs_diff(wanted) > TOLERANCE)
    };
    let mut different = frame.enumerate_pixels().filter(differs);
    different.next().map_or(Ok(()), |(x, y, _)| {
        Err(format!("{} pixels, the first at {x}, {y}", different.count() + 1))
    })
}
