//! Dear ImGui: a clipper for all that scrolls, and the draw list for what is only shown.

use std::fmt::Write;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use dear_imgui_rs::render::{SynchronousRendererConsumer, TextureOp};
use dear_imgui_rs::{
    BackendFlags, Condition, ConfigFlags, Context, FontSource, Key, ListClipper,
    StbTrueTypeFontData, StyleVar, TextureId, Ui, WindowFlags,
};

use crate::content::*;
use crate::measure::{Drawn, Picture};
use crate::plan::{Event, Screen};

const WHITE: [f32; 4] = [1.0; 4];
const FONT_ATLAS: TextureId = TextureId::new(1);
const ICONS: TextureId = TextureId::new(2);

static FONT: LazyLock<StbTrueTypeFontData> = LazyLock::new(|| {
    StbTrueTypeFontData::from_slice(include_bytes!(
        "../../../../runtime/core/assets/latin-regular.ttf"
    ))
    .expect("the font has TrueType outlines")
});

/// Each holds its cell's id, which is far cheaper in these bindings than to push one.
static CELL_LABELS: LazyLock<Vec<String>> =
    LazyLock::new(|| ITEMS.iter().map(|item| format!("{}##{}", item.count, item.id)).collect());

pub struct Imgui {
    consumer: SynchronousRendererConsumer,
    context: Context,
    screen: Screen,
    title: String,
    settings: Vec<Setting>,
    scroll: f32,
    /// The icons, until they are counted as uploaded.
    icons: Option<image::DynamicImage>,
}

impl Imgui {
    pub fn open(screen: Screen) -> Self {
        let mut context = Context::create();
        context.set_ini_filename(None::<&str>).expect("no file is a valid choice");
        let io = context.io_mut();
        io.set_display_size(WINDOW.map(|side| side as f32));
        io.set_delta_time(FRAME_SECONDS);
        io.set_config_flags(ConfigFlags::NAV_ENABLE_KEYBOARD);
        io.set_config_nav_cursor_visible_always(true);
        io.set_backend_flags(
            BackendFlags::RENDERER_HAS_TEXTURES | BackendFlags::RENDERER_HAS_VTX_OFFSET,
        );
        // Its size is that of a line, which in this font is 1.21 ems.
        let font = FontSource::stb_truetype_with_size(FONT.clone(), TEXT_SIZE * 1.21);
        context.font_atlas().add_font(&[font]);
        Self {
            consumer: context.create_synchronous_renderer_consumer().expect("it has no other"),
            context,
            screen,
            title: "Score 0".into(),
            settings: if screen == Screen::Settings { SETTINGS.clone() } else { Vec::new() },
            scroll: 0.0,
            icons: (screen == Screen::Inventory)
                .then(|| image::load_from_memory(&ICON_SHEET).expect("it is a PNG")),
        }
    }

    fn render(&mut self, mut picture: Picture) -> Drawn {
        let mut drawn = Drawn::default();
        drawn.upload_bytes += self.icons.take().map_or(0, |icons| icons.as_bytes().len());
        let frame = self.context.render(&self.consumer);
        let answers = frame.texture_requests().iter().map(|request| {
            drawn.upload_bytes += match request.operation() {
                TextureOp::Create { pixels, .. } => pixels.len(),
                TextureOp::Update { rects, .. } => rects.iter().map(|rect| rect.data.len()).sum(),
                TextureOp::Destroy => return request.destroyed(),
            };
            request.uploaded(FONT_ATLAS)
        });
        let answers: Result<Vec<_>, _> = answers.collect();
        let frame = frame.reconcile_texture_feedback(answers.expect("each fits its request"));
        for list in frame.expect("every request is answered").draw_data().draw_lists() {
            drawn.upload_bytes += size_of_val(list.vtx_buffer()) + size_of_val(list.idx_buffer());
            drawn.draw_calls += list.commands().count();
            if let Some(picture) = &mut picture {
                for vertex in list.vtx_buffer() {
                    [vertex.pos, vertex.uv].map(|pair| pair.map(f32::to_bits)).hash(picture);
                    picture.write_u32(vertex.col);
                }
            }
        }
        drawn
    }
}

impl super::Ui for Imgui {
    fn frame(&mut self, event: Event, picture: Picture) -> Drawn {
        let io = self.context.io_mut();
        match event {
            Event::Nothing | Event::Edit(_) => {}
            Event::Arrow { down } => {
                io.add_key_event(Key::UpArrow, !down);
                io.add_key_event(Key::DownArrow, down);
            }
            Event::Score(score) => {
                self.title.clear();
                let _ = write!(self.title, "Score {score}");
            }
            Event::Scroll(by) => self.scroll += by,
            Event::Width(width) => io.set_display_size([width as f32, WINDOW[1] as f32]),
        }
        let window = io.display_size();
        let size = match self.screen {
            Screen::Pause => [400.0, 440.0],
            Screen::Inventory => [1796.0, 1032.0],
            Screen::Settings | Screen::List => window,
        };
        let ui = &*self.context.frame();
        ui.window("menu")
            .position([0, 1].map(|axis| (window[axis] - size[axis]) / 2.0), Condition::Always)
            .size(size, Condition::Always)
            .flags(WindowFlags::NO_DECORATION | WindowFlags::NO_MOVE)
            .build(|| {
                ui.text(&self.title);
                match self.screen {
                    Screen::Pause => pause(ui),
                    Screen::Settings => settings(ui, &mut self.settings),
                    Screen::Inventory => inventory(ui),
                    Screen::List => {
                        list(ui, matches!(event, Event::Scroll(_)).then_some(self.scroll))
                    }
                }
            });
        self.render(picture)
    }
}

fn pause(ui: &Ui) {
    for label in BUTTONS {
        ui.button_with_size(label, [-1.0, 47.0]);
    }
}

/// A scrolling child that keys enter as if it were part of its window.
fn scrolling(ui: &Ui, content: impl FnOnce()) {
    ui.child_window("rows")
        .child_flags(dear_imgui_rs::ChildFlags::NAV_FLATTENED)
        .build(ui, content);
}

fn settings(ui: &Ui, rows: &mut [Setting]) {
    let Some(_bar) = ui.tab_bar("tabs") else { return };
    for name in TABS {
        let Some(_tab) = ui.tab_item(name) else { continue };
        let _padding = ui.push_style_var(StyleVar::FramePadding([8.0, 10.0]));
        scrolling(ui, || {
            for index in ListClipper::new(rows.len()).items_height(SETTING_HEIGHT).begin(ui).iter()
            {
                let Setting { label, control } = &mut rows[index];
                match control {
                    Control::Slider(value) => ui.slider_f32(label, value, 0.0, 100.0),
                    Control::Toggle(on) => ui.checkbox(label, on),
                    Control::Option(choice) => ui.combo_simple_string(label, choice, &CHOICES),
                };
            }
        });
    }
}

fn inventory(ui: &Ui) {
    let _spacing = ui.push_style_var(StyleVar::ItemSpacing([4.0, 4.0]));
    let mut corners = [[0.0; 2]; GRID_SIDE * GRID_SIDE];
    for (index, label) in CELL_LABELS.iter().enumerate() {
        if !index.is_multiple_of(GRID_SIDE) {
            ui.same_line();
        }
        ui.button_with_size(label, CELL);
        corners[index] = ui.item_rect_min();
    }
    // The icons come together, so that they are one draw call and not one each.
    let (draw, side) = (ui.get_window_draw_list(), ICON_SIDE as f32);
    for (item, [x, y]) in ITEMS.iter().zip(corners) {
        let [left, right] = item.icon_span();
        draw.add_image(ICONS, [x, y], [x + side, y + side], [left, 0.0], [right, 1.0], WHITE);
    }
}

fn list(ui: &Ui, scroll: Option<f32>) {
    scrolling(ui, || {
        scroll.into_iter().for_each(|scroll| ui.set_scroll_y(scroll));
        let _spacing = ui.push_style_var(StyleVar::ItemSpacing([0.0, 0.0]));
        let draw = ui.get_window_draw_list();
        for index in ListClipper::new(SERVERS.len()).items_height(ROW_HEIGHT).begin(ui).iter() {
            let server = &SERVERS[index];
            ui.selectable_config(&server.name).size([0.0, ROW_HEIGHT]).build();
            let [x, y] = ui.item_rect_min();
            draw.add_text([x + COLUMNS[1], y], WHITE, &server.map);
            draw.add_text([x + COLUMNS[2], y], WHITE, &server.ping);
        }
    });
}
