//! What the screens show, which is the same for every system.

use std::io::Cursor;
use std::sync::LazyLock;

use image::{ImageFormat, Rgba, RgbaImage};
use serde::Serialize;

pub const WINDOW: [u32; 2] = [1920, 1080];
pub const TEXT_SIZE: f32 = 20.0;
pub const FRAME_SECONDS: f32 = 1.0 / 60.0;

pub const BUTTONS: [&str; 6] = ["Resume", "Save game", "Load game", "Options", "Main menu", "Quit"];
pub const TABS: [&str; 4] = ["Video", "Audio", "Controls", "Gameplay"];
pub const CHOICES: [&str; 3] = ["Low", "Medium", "High"];
pub const SETTING_HEIGHT: f32 = 48.0;
pub const GRID_SIDE: usize = 20;
pub const CELL: [f32; 2] = [84.0, 44.0];
pub const ICON_SIDE: u32 = 32;
pub const ICON_COUNT: u32 = 16;
pub const ROW_HEIGHT: f32 = 30.0;
/// Where each of a list's columns starts.
pub const COLUMNS: [f32; 3] = [8.0, 608.0, 1008.0];

#[derive(Clone, Copy)]
pub enum Control {
    Slider(f32),
    Toggle(bool),
    Option(usize),
}

#[derive(Clone)]
pub struct Setting {
    pub label: String,
    pub control: Control,
}

pub static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let setting = |index: usize| {
        let (name, control) = [
            ("Brightness", Control::Slider(50.0)),
            ("Subtitles", Control::Toggle(true)),
            ("Shadow quality", Control::Option(1)),
        ][index % 3];
        Setting { label: format!("{name} {}", index + 1), control }
    };
    (0..40).map(setting).collect()
});

#[derive(Serialize)]
pub struct Item {
    pub id: u32,
    pub icon: String,
    pub count: u32,
    #[serde(skip)]
    pub count_text: String,
}

impl Item {
    /// Where its icon starts and ends across the sheet, from 0 to 1.
    pub fn icon_span(&self) -> [f32; 2] {
        [0, 1].map(|edge| (self.id % ICON_COUNT + edge) as f32 / ICON_COUNT as f32)
    }
}

pub static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let item = |id: u32| {
        let count = id * 7 % 99 + 1;
        Item { id, icon: format!("icon-{}", id % ICON_COUNT), count, count_text: count.to_string() }
    };
    (0..GRID_SIDE.pow(2) as u32).map(item).collect()
});

/// A PNG of the icons, side by side.
pub static ICON_SHEET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sheet = RgbaImage::from_fn(ICON_SIDE * ICON_COUNT, ICON_SIDE, |x, y| {
        Rgba([(x / ICON_SIDE * 16) as u8, (x % ICON_SIDE * 8) as u8, (y * 8) as u8, 255])
    });
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png).expect("a PNG can be written to memory");
    png.into_inner()
});

#[derive(Clone, Serialize)]
pub struct Server {
    pub id: usize,
    pub name: String,
    pub map: String,
    pub ping: String,
}

/// Rows in no order, of which no two have the same name.
pub fn servers(count: usize) -> Vec<Server> {
    const OWNERS: [&str; 7] = ["Night Owls", "Frag Farm", "EU", "Casual", "Vets", "Asia", "Dojo"];
    const MAPS: [&str; 5] = ["Harbour", "Old quarry", "Glacier", "Sunken city", "Foundry"];
    let server = |id: usize| Server {
        id,
        name: format!("{} server {}", OWNERS[id % 7], id * 7919 % count),
        map: MAPS[id % 5].into(),
        ping: format!("{} ms", 10 + id * 37 % 290),
    };
    (0..count).map(server).collect()
}

pub static SERVERS: LazyLock<Vec<Server>> = LazyLock::new(|| servers(10_000));
