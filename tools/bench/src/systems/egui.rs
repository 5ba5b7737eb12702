//! egui: `show_rows` for all that scrolls, and the painter for what is only shown.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use egui::epaint::Primitive;
use egui::{
    Align2, Button, Color32, ColorImage, ComboBox, Context, FontData, FontDefinitions, FontFamily,
    FontId, Frame, Key, Modifiers, Pos2, RawInput, Rect, Response, ScrollArea, Sense, Slider,
    TextureHandle, Ui, UiBuilder, pos2, vec2,
};

use crate::content::*;
use crate::measure::{Drawn, Picture};
use crate::plan::{Event, Screen};

const FONT: &[u8] = include_bytes!("../../../../runtime/core/assets/latin-regular.ttf");

pub struct Egui {
    context: Context,
    screen: Screen,
    width: u32,
    frames: u32,
    score: u32,
    tab: usize,
    settings: Vec<Setting>,
    scroll: f32,
    icons: Option<TextureHandle>,
}

impl Egui {
    pub fn open(screen: Screen) -> Self {
        let (context, mut fonts) = (Context::default(), FontDefinitions::empty());
        // The others do not hint, and it would slow egui's start.
        let unhinted = egui::FontTweak { hinting: Some(false), ..Default::default() };
        fonts
            .font_data
            .insert("inter".into(), Arc::new(FontData::from_static(FONT).tweak(unhinted)));
        fonts.families.values_mut().for_each(|family| family.push("inter".into()));
        context.set_fonts(fonts);
        context.all_styles_mut(|style| {
            style.text_styles.values_mut().for_each(|font| font.size = TEXT_SIZE);
            style.interaction.selectable_labels = false;
        });
        let icons = (screen == Screen::Inventory).then(|| {
            let sheet = image::load_from_memory(&ICON_SHEET).expect("it is a PNG").into_rgba8();
            let size = [sheet.width() as usize, sheet.height() as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, &sheet);
            context.load_texture("icons", image, Default::default())
        });
        let settings = if screen == Screen::Settings { SETTINGS.clone() } else { Vec::new() };
        let width = WINDOW[0];
        Self { context, screen, width, frames: 0, score: 0, tab: 0, settings, scroll: 0.0, icons }
    }

    fn show(&mut self, ui: &mut Ui) {
        let size = match self.screen {
            Screen::Pause => vec2(400.0, 440.0),
            Screen::Inventory => vec2(1796.0, 1032.0),
            Screen::Settings | Screen::List => ui.max_rect().size(),
        };
        let panel = UiBuilder::new().max_rect(Rect::from_center_size(ui.max_rect().center(), size));
        Frame::window(ui.style()).show(&mut ui.new_child(panel), |ui| {
            ui.label(format!("Score {}", self.score));
            match self.screen {
                Screen::Pause => self.pause(ui),
                Screen::Settings => self.settings(ui),
                Screen::Inventory => self.inventory(ui),
                Screen::List => self.list(ui),
            }
        });
    }

    fn focus_first(&self, index: usize, response: &Response) {
        if self.frames == 1 && index == 0 {
            response.request_focus();
        }
    }

    fn pause(&self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), 47.0);
        for (index, label) in BUTTONS.into_iter().enumerate() {
            self.focus_first(index, &ui.add(Button::new(label).min_size(size)));
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (index, name) in TABS.into_iter().enumerate() {
                ui.selectable_value(&mut self.tab, index, name);
            }
        });
        let height = SETTING_HEIGHT - ui.spacing().item_spacing.y;
        ui.spacing_mut().interact_size.y = height;
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, height, self.settings.len(), |ui, rows| {
            for index in rows {
                let Setting { label, control } = &mut self.settings[index];
                let response = match control {
                    Control::Slider(value) => ui.add(Slider::new(value, 0.0..=100.0).text(&*label)),
                    Control::Toggle(on) => ui.checkbox(on, &*label),
                    Control::Option(choice) => ComboBox::new(index, &*label).show_index(
                        ui,
                        choice,
                        CHOICES.len(),
                        |choice| CHOICES[choice],
                    ),
                };
                self.focus_first(index, &response);
            }
        });
    }

    /// The box of a cell or row, which takes clicks and focus.
    fn button_box(&self, ui: &mut Ui, index: usize, rect: Rect) {
        let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
        self.focus_first(index, &response);
        ui.painter().rect_filled(rect, 0.0, ui.style().interact(&response).bg_fill);
    }

    fn inventory(&self, ui: &mut Ui) {
        let pitch = vec2(CELL[0] + 4.0, CELL[1] + 4.0);
        let (_, grid) = ui.allocate_space(pitch * GRID_SIDE as f32);
        let corner = |index: usize| {
            grid.min + pitch * vec2((index % GRID_SIDE) as f32, (index / GRID_SIDE) as f32)
        };
        for (index, item) in ITEMS.iter().enumerate() {
            self.button_box(ui, index, Rect::from_min_size(corner(index), CELL.into()));
            text(ui, corner(index) + vec2(44.0, CELL[1] / 2.0), &item.count_text);
        }
        // The icons come together, so that they are one draw call and not one each.
        let (Some(icons), side) = (&self.icons, ICON_SIDE as f32) else { return };
        for (index, item) in ITEMS.iter().enumerate() {
            let [left, right] = item.icon_span();
            let rect = Rect::from_min_size(corner(index) + vec2(6.0, 6.0), vec2(side, side));
            let texels = Rect::from_min_max(pos2(left, 0.0), pos2(right, 1.0));
            ui.painter().image(icons.id(), rect, texels, Color32::WHITE);
        }
    }

    fn list(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().auto_shrink(false).vertical_scroll_offset(self.scroll);
        area.show_rows(ui, ROW_HEIGHT, SERVERS.len(), |ui, rows| {
            for index in rows {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                self.button_box(ui, index, rect);
                let Server { name, map, ping, .. } = &SERVERS[index];
                for (x, string) in COLUMNS.into_iter().zip([name, map, ping]) {
                    text(ui, rect.left_center() + vec2(x, 0.0), string);
                }
            }
        });
    }
}

fn text(ui: &Ui, at: Pos2, string: &str) {
    let font = FontId::new(TEXT_SIZE, FontFamily::Proportional);
    ui.painter().text(at, Align2::LEFT_CENTER, string, font, Color32::WHITE);
}

fn arrow(key: Key, pressed: bool) -> egui::Event {
    egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

impl super::Ui for Egui {
    fn frame(&mut self, event: Event, mut picture: Picture) -> Drawn {
        let mut events = Vec::new();
        match event {
            Event::Nothing | Event::Edit(_) => {}
            Event::Arrow { down } => {
                events = vec![arrow(Key::ArrowUp, !down), arrow(Key::ArrowDown, down)]
            }
            Event::Score(score) => self.score = score,
            Event::Scroll(by) => self.scroll += by,
            Event::Width(width) => self.width = width,
        }
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(
                Pos2::ZERO,
                pos2(self.width as f32, WINDOW[1] as f32),
            )),
            time: Some(f64::from(self.frames) * f64::from(FRAME_SECONDS)),
            events,
            ..RawInput::default()
        };
        let mut output = self.context.clone().run_ui(input, |ui| self.show(ui));
        let mut drawn = Drawn::default();
        for delta in output.textures_delta.set.values().flatten() {
            drawn.upload_bytes += delta.image.width() * delta.image.height() * 4;
        }
        output.textures_delta.clear();
        for clipped in self.context.tessellate(output.shapes, output.pixels_per_point) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            drawn.upload_bytes += size_of_val(&*mesh.vertices) + size_of_val(&*mesh.indices);
            drawn.draw_calls += 1;
            if let Some(picture) = &mut picture {
                for vertex in &mesh.vertices {
                    [vertex.pos, vertex.uv].map(|at| [at.x, at.y].map(f32::to_bits)).hash(picture);
                    picture.write(&vertex.color.to_array());
                }
            }
        }
        drawn
    }
}
