use std::collections::HashSet;

use menuet_schema::{Binding, Chord, Keyword};

use super::*;
use crate::{MouseButton, NamedKey, PadButton, PadFamily};

const FAMILIES: [PadFamily; 4] =
    [PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo, PadFamily::Generic];

fn key(name: &str) -> PromptGlyph {
    PromptGlyph {
        binding: Binding::Key(Chord::from_name(name).unwrap()),
        family: PadFamily::Generic,
    }
}

fn pad(button: PadButton, family: PadFamily) -> PromptGlyph {
    PromptGlyph { binding: Binding::Pad(button), family }
}

fn mouse(button: MouseButton) -> PromptGlyph {
    PromptGlyph { binding: Binding::Mouse(button), family: PadFamily::Generic }
}

impl Rig {
    fn prompt(&mut self, glyph: PromptGlyph) -> Vec<Quad> {
        let rect = Rect::at(Point::ZERO, self.media.prompt_size(glyph, 20.0));
        let quads = self.paint(|media, canvas| media.paint_prompt(glyph, rect, RED, canvas));
        assert!(bounds(&quads).end().x <= rect.width + 2.0);
        quads
    }
}

#[test]
fn bindings_have_the_names_that_players_know() {
    let media = Rig::new().media;
    for (glyph, name) in [
        (key("k"), "K"),
        (key("ß"), "ß"),
        (key("shift+ctrl+s"), "Ctrl+Shift+S"),
        (key("page-up"), "Page up"),
        (pad(PadButton::South, PadFamily::Xbox), "A"),
        (pad(PadButton::South, PadFamily::Nintendo), "B"),
        (pad(PadButton::South, PadFamily::PlayStation), "Cross"),
        (pad(PadButton::LeftShoulder, PadFamily::Xbox), "LB"),
        (pad(PadButton::DpadUp, PadFamily::Generic), "D-pad up"),
        (mouse(MouseButton::Left), "Left mouse"),
    ] {
        assert_eq!(media.binding_name(glyph), name);
    }
}

#[test]
fn each_button_of_a_device_has_a_picture_of_its_own() {
    let mut rig = Rig::new();
    let keys = NamedKey::NAMES.iter().chain(&["a", "é", "+", "ctrl++"]).map(|name| key(name));
    let desk = keys.chain(MouseButton::ALL.iter().copied().map(mouse)).collect();
    let pads = FAMILIES.map(|family| PadButton::ALL.iter().map(|it| pad(*it, family)).collect());
    for device in pads.into_iter().chain::<[Vec<_>; 1]>([desk]) {
        let mut seen = HashSet::from([RgbaImage::new(100, 28).into_raw()]);
        for glyph in device {
            rig.prompt(glyph);
            assert!(seen.insert(rig.picture(100, 28).into_raw()), "{glyph:?}");
        }
    }
}

#[test]
fn an_atlas_element_replaces_a_prompt() {
    let mut rig = Rig::new();
    for name in ["prompt-xbox-south", "prompt-key-enter"] {
        rig.project.sprites.insert(name.into(), sprite("a.png", [0, 0, 32, 16]));
    }
    rig.save("a.png", png(32, 16, |_, _| [255; 4]));
    let (south, epoch) = (pad(PadButton::South, PadFamily::Xbox), rig.media.epoch());
    assert_eq!(rig.media.prompt_size(south, 20.0), Size::new(56.0, 28.0));
    assert_eq!(rig.prompt(south), []);
    assert!(rig.poll() && rig.media.epoch() != epoch);
    let mut kinds = |glyph| rig.prompt(glyph).iter().map(|quad| quad.kind).collect::<Vec<_>>();
    assert_eq!(kinds(south), [QuadKind::IMAGE]);
    assert_eq!(kinds(key("alt+enter")), [QuadKind::GLYPH, QuadKind::GLYPH, QuadKind::IMAGE]);
    assert_eq!(kinds(pad(PadButton::South, PadFamily::Nintendo)), [QuadKind::GLYPH]);
}

#[test]
fn an_inline_prompt_stands_between_its_letters_and_fits_the_line() {
    let mut rig = Rig::new();
    let prompts = [0, 1, 2].map(|at| InlinePrompt { at, glyph: key("k") });
    let mut paragraph = rig.shape(TextSpec { prompts: &prompts, ..spec("ab", &sized(20.0)) });
    assert_eq!(rig.media.measure(&mut paragraph, None).height, 25.0);
    let quads = rig.paint_text(&mut paragraph, ROOMY);
    assert!(quads.is_sorted_by_key(|quad| quad.rect.x));
    let is_cap: Vec<_> = quads.iter().map(|quad| quad.rect.height == 24.0).collect();
    assert_eq!(is_cap, [true, false, true, false, true]);
}

#[test]
fn a_symbol_is_centred_in_its_box() {
    let mut rig = Rig::new();
    let rect = Rect::new(10.0, 0.0, 40.0, 20.0);
    let [left, right] = [Symbol::ChevronLeft, Symbol::ChevronRight].map(|symbol| {
        let quads = rig.paint(|media, canvas| media.paint_symbol(symbol, rect, RED, canvas));
        assert_eq!(bounds(&quads), Rect::new(20.0, 0.0, 20.0, 20.0));
        rig.picture(60, 20)
    });
    assert!(left[(27, 10)][3] > 200 && right[(32, 10)][3] > 200 && left[(32, 10)][3] == 0);
}
