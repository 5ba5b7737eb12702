//! Menuet, through its public API.

use std::fmt::Write;
use std::hash::Hasher;

use menuet::draw::{Buffer, Revision};
use menuet::schema::Layer;
use menuet::{Handle, Inline, Input, MemorySource, Menus, NamedKey, Options, Point, Sources};

use super::Ui;
use crate::content::*;
use crate::measure::{Drawn, Picture};
use crate::plan::{Event, Screen};

pub const CONFIG: &str = "canvas = [1920, 1080]";
pub const MAIN: &str = "screens/main.kdl";

/// The data of the settings screen, and the screen under `name`. `label` writes a row's label.
pub fn settings_screen(name: &str, label: impl Fn(usize) -> String) -> String {
    let (mut data, mut rows) = (String::new(), String::new());
    for (index, setting) in SETTINGS.iter().enumerate() {
        let path = format!("{name}.value-{index}");
        let (widget, declaration) = match setting.control {
            Control::Slider(value) => {
                ("slider", format!("number {path} default={value} min=0 max=100 step=1"))
            }
            Control::Toggle(on) => ("toggle", format!("bool {path} default=#{on}")),
            Control::Option(index) => (
                "option",
                format!("choice {path} {} default={}", CHOICES.join(" "), CHOICES[index]),
            ),
        };
        let _ = writeln!(data, "    {declaration}");
        let _ = writeln!(
            rows,
            "                    {widget} row-{index} {} value=${path}",
            label(index)
        );
    }
    let [first, second, third, fourth] = TABS;
    format!(
        r#"data {{
{data}}}

screen {name} {{
    column style=panel anchor=fill padding=20 gap=12 {{
        label title text="Score {{$score}}"
        tabs grow=1 {{
            tab {first} {{
                scroll grow=1 gap=1 {{
{rows}                }}
            }}
            tab {second}
            tab {third}
            tab {fourth}
        }}
    }}
}}
"#
    )
}

pub fn literal_label(index: usize) -> String {
    format!("text={:?}", SETTINGS[index].label)
}

pub fn screen_file(screen: Screen) -> String {
    match screen {
        Screen::Pause => include_str!("../../screens/pause.kdl").into(),
        Screen::Settings => {
            format!("data {{ number score }}\n{}", settings_screen("main", literal_label))
        }
        Screen::Inventory => include_str!("../../screens/inventory.kdl").into(),
        Screen::List => include_str!("../../screens/list.kdl").into(),
    }
}

pub fn project(main: &str) -> MemorySource {
    MemorySource::new().with("menuet.toml", CONFIG).with(MAIN, main)
}

pub fn files(screen: Screen) -> MemorySource {
    let files = project(&screen_file(screen));
    if screen != Screen::Inventory {
        return files;
    }
    let element = |index| {
        format!("image icon-{index} rect=\"{} 0 {ICON_SIDE} {ICON_SIDE}\"\n", index * ICON_SIDE)
    };
    let atlas =
        format!("atlas icons.png {{\n{}}}", (0..ICON_COUNT).map(element).collect::<String>());
    files.with("screens/icons.kdl", atlas).with("media/icons.png", &*ICON_SHEET)
}

pub struct Menuet {
    pub menus: Menus,
    screen: Screen,
    score: Handle,
    /// The screen's file, once it is being edited.
    text: Option<String>,
    uploaded: Option<Revision>,
}

impl Menuet {
    /// Runs a project that declares `score`. Jobs run on the thread that is timed, so they count.
    pub fn load(files: impl Into<Sources>) -> Self {
        let menus = Menus::with_options(files, Options::default().executor(Inline));
        Self::of(menus.unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn of(mut menus: Menus) -> Self {
        menus.set_window_size(WINDOW[0], WINDOW[1]);
        let score = menus.handle("score").expect("the project declares `score`");
        Self { menus, screen: Screen::Pause, score, text: None, uploaded: None }
    }

    pub fn open(files: MemorySource, screen: Screen) -> Self {
        let mut ui = Self { screen, ..Self::load(files) };
        match screen {
            Screen::Inventory => ui.set("items", &*ITEMS),
            Screen::List => ui.set("servers", &*SERVERS),
            Screen::Pause | Screen::Settings => {}
        }
        if screen == Screen::Inventory {
            // The first frame is to have its images, as the peers' does.
            ui.menus.finish_jobs();
        }
        ui
    }

    pub fn set(&mut self, path: &str, value: &(impl serde::Serialize + ?Sized)) {
        self.menus.set(path, value).unwrap_or_else(|error| panic!("{error}"));
    }

    /// Updates, and does what a renderer does short of the upload.
    pub fn draw(&mut self, picture: Picture) -> Drawn {
        fn changed<T: Copy + bytemuck::Pod>(buffer: &Buffer<T>, seen: Option<Revision>) -> usize {
            buffer.changes_since(seen).map(|range| range.len() * size_of::<T>()).sum()
        }
        self.menus.update(FRAME_SECONDS);
        while self.menus.next_notice().is_some() {}
        let list = self.menus.draw_list();
        let mut drawn = Drawn { upload_bytes: 0, draw_calls: list.batches().len() };
        let seen = self.uploaded.replace(list.revision());
        if seen != self.uploaded {
            drawn.upload_bytes = changed(list.quads(), seen) + changed(list.spaces(), seen);
            for (_, texture) in list.textures().iter() {
                let texels: u32 =
                    texture.changes_since(seen).map(|region| region.width * region.height).sum();
                drawn.upload_bytes += texels as usize * texture.format().bytes_per_texel();
            }
        }
        if let Some(picture) = picture {
            picture.write(bytemuck::cast_slice(list.quads()));
            picture.write(bytemuck::cast_slice(list.spaces()));
        }
        drawn
    }
}

impl Ui for Menuet {
    fn frame(&mut self, event: Event, picture: Picture) -> Drawn {
        let menus = &mut self.menus;
        match event {
            Event::Nothing => {}
            Event::Arrow { down } => {
                let keys = [NamedKey::Up, NamedKey::Down];
                menus.input(Input::key(keys[usize::from(!down)], false));
                menus.input(Input::key(keys[usize::from(down)], true));
            }
            Event::Score(score) => menus.set(self.score, &score).expect("`score` is a number"),
            Event::Scroll(by) => drop(menus.input(Input::Pan(Point::new(0.0, by)))),
            Event::Width(width) => menus.set_window_size(width, WINDOW[1]),
            Event::Edit(gap) => {
                let text = self.text.get_or_insert_with(|| screen_file(self.screen));
                let edited = text.replacen("gap=12", &format!("gap={gap}"), 1);
                menus.sources_mut().edit(Layer::PROJECT, MAIN, edited);
                menus.reload();
            }
        }
        self.draw(picture)
    }
}
