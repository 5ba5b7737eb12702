use std::cell::RefCell;

use menuet_schema::model::{BitmapFont, Font, FontFile};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;

const REGULAR: &[u8] = include_bytes!("../../../assets/latin-regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../assets/latin-bold.ttf");

fn file(path: &str, bytes: &[u8]) -> FontFile {
    FontFile { path: path.into(), bytes: bytes.into() }
}

/// From the start of a table to the end of the font.
fn table<'a>(font: &'a mut [u8], tag: &[u8]) -> &'a mut [u8] {
    let record = font.windows(4).position(|bytes| bytes == tag).unwrap();
    let start = u32::from_be_bytes(font[record + 8..][..4].try_into().unwrap());
    &mut font[start as usize..]
}

fn weighing(font_weight: u32) -> TextStyle {
    TextStyle { font_weight, ..sized(20.0) }
}

impl Rig {
    fn set_body(
        &mut self,
        files: Vec<FontFile>,
        by_locale: Vec<(LanguageIdentifier, Vec<FontFile>)>,
    ) {
        self.project.fonts.insert("body".into(), Font::Outline { files, by_locale });
        self.reload();
    }
}

#[test]
fn the_built_in_font_covers_european_languages_and_vietnamese() {
    let mut rig = Rig::new();
    let text = "Größe żółć İş ț «…» — ← • € 1\u{202f}000 Ελληνικά Україна Tiếng Việt 日";
    for weight in [400, 700] {
        let paragraph = rig.shape(spec(text, &weighing(weight)));
        assert_eq!(paragraph.missing_characters().collect::<String>(), "日");
        let quads = rig.write(text, &weighing(weight), ROOMY);
        assert_eq!(quads.len(), text.chars().filter(|it| !it.is_whitespace()).count());
    }
}

#[test]
fn the_nearest_weight_of_a_family_is_used() {
    let mut rig = Rig::new();
    let widths =
        |rig: &mut Rig| [400, 500, 600, 900].map(|it| rig.size("Play", &weighing(it)).width);
    let built_in @ [regular, _, bold, _] = widths(&mut rig);
    assert!(bold > regular && built_in == [regular, regular, bold, bold]);
    rig.set_body(vec![file("b.otf", BOLD), file("r.otf", REGULAR)], Vec::new());
    assert_eq!(widths(&mut rig), built_in);
}

#[test]
fn a_face_with_no_bold_is_thickened() {
    let mut rig = Rig::new();
    rig.set_body(vec![file("r.otf", REGULAR)], Vec::new());
    let [regular, bold] = [400, 700].map(|weight| {
        rig.write("Play", &weighing(weight), ROOMY);
        rig.picture(60, 100).pixels().map(|pixel| f32::from(pixel[3])).sum::<f32>()
    });
    assert!(bold > 1.25 * regular);
}

#[test]
fn a_locale_and_those_under_it_get_its_files() {
    let mut rig = Rig::new();
    let [regular, bold] = [400, 700].map(|weight| rig.size("Play", &weighing(weight)).width);
    rig.set_body(Vec::new(), vec![("de".parse().unwrap(), vec![file("b.otf", BOLD)])]);
    for (locale, width) in [("en", regular), ("de-AT", bold), ("fr", regular)] {
        rig.media.set_locale(&locale.parse().unwrap());
        assert_eq!(rig.size("Play", &weighing(400)).width, width, "{locale}");
    }
}

#[test]
fn only_a_changed_font_shapes_again() {
    let mut rig = Rig::new();
    let shapings = [REGULAR, REGULAR, BOLD].map(|bytes| {
        rig.set_body(vec![file("a.otf", bytes)], Vec::new());
        rig.label("Play", Overflow::Wrap);
        rig.media.shapings()
    });
    assert_eq!(shapings, [1, 1, 2]);
}

#[test]
fn a_broken_font_is_reported_once_and_passed_over() {
    let mut rig = Rig::new();
    rig.set_body(vec![file("a.ttf", b"not a font")], Vec::new());
    for weight in [400, 700] {
        assert_eq!(rig.write("Play", &weighing(weight), ROOMY).len(), 4);
    }
    assert_eq!(rig.media.take_problems(), ["`media/a.ttf` is not a TrueType or OpenType font"]);
    for length in [12, 300, 2000, REGULAR.len() / 2] {
        rig.set_body(vec![file("cut.otf", &REGULAR[..length])], Vec::new());
        assert_eq!(rig.write("Play", &weighing(400), ROOMY).len(), 4, "{length}");
    }
}

#[test]
fn a_font_with_damaged_names_still_draws() {
    let mut rig = Rig::new();
    let mut bytes = REGULAR.to_vec();
    table(&mut bytes, b"name")[2..6].fill(0xff);
    rig.set_body(vec![file("a.otf", &bytes)], Vec::new());
    assert_eq!(rig.write("Play", &weighing(400), ROOMY).len(), 4);
    assert!(rig.media.take_problems().is_empty());
}

#[test]
fn an_emoji_keeps_its_colours_and_a_damaged_one_draws_nothing() {
    let mut rig = Rig::new();
    let mut bytes = include_bytes!("emoji.ttf").to_vec();
    rig.set_body(vec![file("a.ttf", &bytes)], Vec::new());
    let mut paragraph = rig.label("😀", Overflow::Wrap);
    for color in [Color::WHITE, RED] {
        let ink = InkStyle { color, ..InkStyle::default() };
        rig.paint(|media, canvas| media.paint_text(&mut paragraph, ROOMY, &ink, canvas));
        let [red, green, blue, alpha] = rig.picture(30, 100)[(12, 43)].0;
        assert!(red > 200 && green > 150 && blue < 100 && alpha == 255);
    }
    // The number of sizes that it has pictures for.
    table(&mut bytes, b"CBLC")[4] = 0xff;
    rig.set_body(vec![file("a.ttf", &bytes)], Vec::new());
    assert_eq!(rig.write("😀", &sized(90.0), ROOMY), []);
}

#[test]
fn a_text_set_from_its_zeros_equals_one_that_the_font_shapes() {
    // The demo's serif has digits of many widths, which are kerned.
    let serif = concat!(env!("CARGO_MANIFEST_DIR"), "/../../media/fonts/vollkorn-semibold.ttf");
    let config = Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    for font in [REGULAR.to_vec(), std::fs::read(serif).unwrap()] {
        let mut rig = Rig::new();
        rig.set_body(vec![file("body.ttf", &font)], Vec::new());
        let (rig, style) = (RefCell::new(rig), sized(40.0));
        let texts = "([0-9]{1,4}|[ ,.:/%-]|[AVxfא]|\u{2068}[0-9]+\u{2069}){1,7}";
        let outcome = TestRunner::new(config.clone()).run(&texts, |text| {
            // A text with a run of its own is always shaped.
            let whole =
                [StyledRun { range: 0..text.len(), text: style.clone().into(), color: None }];
            let [set, shaped] = [&[][..], &whole].map(|runs| {
                let rig = &mut *rig.borrow_mut();
                let mut paragraph = rig.shape(TextSpec { runs, ..spec(&text, &style) });
                (
                    rig.media.measure(&mut paragraph, None).width,
                    rig.paint_text(&mut paragraph, ROOMY),
                )
            });
            prop_assert!((set.0 - shaped.0).abs() < 0.01, "{} {}", set.0, shaped.0);
            prop_assert!(set.1.iter().map(|it| it.detail).eq(shaped.1.iter().map(|it| it.detail)));
            Ok(())
        });
        outcome.unwrap();
    }
}

fn with_pixel_font() -> Rig {
    let mut rig = Rig::new();
    let variants = vec![("gold".into(), 2)];
    let font =
        BitmapFont { sheet: "font.png".into(), cell: [6, 8], chars: "ABC.".into(), variants };
    rig.project.fonts.insert("pixel".into(), Font::Bitmap(font));
    rig.save("font.png", png(12, 32, |x, y| [(y / 8 * 2 + x / 6) as u8, 200, 200, 255]));
    rig
}

#[test]
fn a_bitmap_font_draws_its_cells_at_whole_multiples() {
    let mut rig = with_pixel_font();
    for (font, font_size, scale, zoom, first_cell) in
        [("pixel", 8.0, 3.0, 3, 0), ("pixel", 15.0, 1.0, 2, 0), ("pixel.gold", 8.0, 2.5, 2, 4)]
    {
        rig.scale = scale;
        let line_height = menuet_schema::language::LineHeight::Times(1.0);
        let style = TextStyle { font: font.into(), line_height, ..sized(font_size) };
        let mut paragraph = rig.shape(spec("A cB", &style));
        let rect = Rect::new(0.0, 0.0, 100.0, 8.0 * zoom as f32);
        rig.paint_text(&mut paragraph, rect);
        rig.poll();
        let quads = rig.paint_text(&mut paragraph, rect);
        assert!(quads.iter().all(|quad| quad.kind == QuadKind::PIXELS));
        assert_eq!(bounds(&quads), Rect::new(0.0, 0.0, 24.0, 8.0).scaled(zoom as f32));
        let picture = rig.picture(100, 30);
        let cells = [0, 12, 18].map(|x| picture[(x * zoom, 0)][0] - first_cell);
        assert_eq!(cells, [0, 2, 1]);
    }
}

#[test]
fn a_bitmap_font_wraps_ends_in_its_own_dots_and_falls_back() {
    let mut rig = with_pixel_font();
    rig.load("font.png");
    let style = TextStyle { font: "pixel".into(), ..sized(8.0) };
    let mut wrapped = rig.shape(spec("AB CAB", &style));
    assert_eq!(rig.media.measure(&mut wrapped, Some(30.0)), Size::new(18.0, 20.0));
    let quads = rig.paint_text(&mut wrapped, Rect::new(0.0, 0.0, 30.0, 10.0));
    assert_eq!(quads.len(), 5);
    assert!(quads[2..].iter().all(|dot| dot.detail == quads[2].detail));
    assert_eq!(rig.write("Z", &style, ROOMY)[0].kind, QuadKind::GLYPH);
}
