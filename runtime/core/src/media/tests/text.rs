use menuet_schema::language::{Direction, LineHeight, Shadow, Stroke, TextAlign};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const SENTENCE: &str = "The quick brown fox jumps over the lazy dog";
const OVERFLOWS: [Overflow; 4] =
    [Overflow::Wrap, Overflow::Ellipsis, Overflow::Shrink, Overflow::Clip];

#[test]
fn size_follows_the_style() {
    let mut rig = Rig::new();
    let plain = rig.size("Play", &sized(20.0));
    assert_eq!(plain.height, 25.0);
    assert_eq!(rig.size("", &sized(20.0)), Size::new(0.0, 25.0));
    assert_eq!(rig.size("a\r\nb\nc", &sized(20.0)).height, 75.0);
    let mut doubled = rig.shape(TextSpec { text_scale: 2.0, ..spec("Play", &sized(20.0)) });
    assert_eq!(rig.media.measure(&mut doubled, None), Size::new(2.0 * plain.width, 50.0));
    let loose =
        TextStyle { letter_spacing: 3.0, line_height: LineHeight::Units(40.0), ..sized(20.0) };
    let loose = rig.size("Play", &loose);
    assert!((loose.width - plain.width - 12.0).abs() < 0.01 && loose.height == 40.0);
}

#[test]
fn the_built_in_font_kerns_and_has_figures_of_one_width() {
    let mut rig = Rig::new();
    let mut width = |text| rig.size(text, &sized(20.0)).width;
    assert!(width("AV") < width("A") + width("V") - 0.5);
    assert!((width("111") - width("480")).abs() < 0.01);
}

#[test]
fn lines_break_between_words_and_a_long_word_is_split() {
    let mut rig = Rig::new();
    let word = rig.size("jumps", &sized(20.0)).width;
    let mut paragraph = rig.label("fox jumps", Overflow::Wrap);
    assert_eq!(rig.media.measure(&mut paragraph, Some(0.0)), Size::new(word, 50.0));
    assert_eq!(rig.media.measure(&mut paragraph, Some(70.0)), Size::new(word, 50.0));
    assert!(!paragraph.is_cut(Size::new(word, 50.0)));
    assert_eq!(rig.media.measure(&mut paragraph, Some(45.0)).height, 75.0);
    assert!(paragraph.is_cut(Size::new(45.0, 75.0)));
    let mut joined = rig.label("fox\u{a0}jumps", Overflow::Wrap);
    assert_eq!(rig.media.measure(&mut joined, Some(0.0)).height, 25.0);
    let mut chinese = rig.label("你好，世界", Overflow::Wrap);
    assert_eq!(rig.media.measure(&mut chinese, Some(0.0)).height, 100.0);
}

#[cfg(feature = "complex-scripts")]
#[test]
fn thai_breaks_between_words() {
    let mut rig = Rig::new();
    let mut paragraph = rig.label("เริ่มเกมใหม่", Overflow::Wrap);
    assert_eq!(rig.media.measure(&mut paragraph, Some(0.0)).height, 75.0);
}

#[test]
fn text_that_does_not_fit_stays_in_its_box() {
    let rect = Rect::new(10.0, 10.0, 150.0, 25.0);
    for overflow in OVERFLOWS {
        let mut rig = Rig::new();
        let ellipsis = rig.write("…", &sized(20.0), ROOMY)[0].rect.height;
        let mut paragraph = rig.label(SENTENCE, overflow);
        let quads = rig.paint_text(&mut paragraph, rect);
        assert!(paragraph.is_cut(rect.size()));
        assert_eq!(bounds(&quads).intersection(rect), bounds(&quads), "{overflow}");
        let ends_in_dots = quads.last().unwrap().rect.height <= ellipsis;
        assert_eq!(ends_in_dots, overflow != Overflow::Clip, "{overflow}");
    }
}

#[test]
fn shrunk_text_is_whole() {
    let mut rig = Rig::new();
    let mut paragraph = rig.label(SENTENCE, Overflow::Shrink);
    assert_eq!(rig.media.measure(&mut paragraph, Some(300.0)), Size::new(300.0, 25.0));
    let quads = rig.paint_text(&mut paragraph, Rect::new(0.0, 0.0, 300.0, 25.0));
    assert_eq!(quads.len(), 35);
    assert!((295.0..=301.0).contains(&bounds(&quads).width));
    assert!(!paragraph.is_cut(Size::new(300.0, 25.0)));
}

#[test]
fn max_lines_wraps_and_then_cuts() {
    let mut rig = Rig::new();
    let style = TextStyle { max_lines: Some(2), ..sized(20.0) };
    for overflow in OVERFLOWS {
        let mut paragraph = rig.shape(TextSpec { overflow, ..spec(SENTENCE, &style) });
        assert_eq!(rig.media.measure(&mut paragraph, Some(170.0)), Size::new(170.0, 50.0));
        assert_eq!(paragraph.is_cut(Size::new(170.0, 500.0)), overflow != Overflow::Shrink);
    }
}

#[test]
fn text_is_aligned_centred_and_on_whole_pixels() {
    let mut rig = Rig::new();
    let rect = Rect::new(0.3, 0.4, 200.0, 100.0);
    for (text_align, direction, middle) in [
        (TextAlign::Start, Direction::Ltr, 7.0),
        (TextAlign::Start, Direction::Rtl, 193.0),
        (TextAlign::End, Direction::Rtl, 7.0),
        (TextAlign::Left, Direction::Rtl, 7.0),
        (TextAlign::Center, Direction::Ltr, 100.0),
    ] {
        let letter = rig.write("H", &TextStyle { text_align, direction, ..sized(20.0) }, rect)[0];
        assert!((letter.rect.center() - Point::new(middle, 50.0)).length() < 1.5, "{letter:?}");
        assert_eq!(letter.rect, letter.rect.snapped());
    }
}

#[test]
fn small_letters_are_evenly_spaced() {
    for size in [9.0, 11.3, 13.0, 17.0] {
        let mut rig = Rig::new();
        let style = TextStyle { letter_spacing: 4.0, ..sized(size) };
        let advance = rig.size("l", &style).width;
        rig.write("llllllllllll", &style, Rect::new(0.0, 0.0, 200.0, 20.0));
        let picture = rig.picture(200, 20);
        let errors = (0..12).map(|letter| {
            let start = letter as f32 * advance;
            let columns = (start - 1.0) as u32..(start + advance - 1.0) as u32;
            let ink = columns.map(|x| (x as f32 - start, f32::from(picture[(x, 10)][3])));
            ink.clone().map(|(x, ink)| x * ink).sum::<f32>() / ink.map(|(_, ink)| ink).sum::<f32>()
        });
        let spread = errors.clone().fold(f32::MIN, f32::max) - errors.fold(f32::MAX, f32::min);
        // With no places within a pixel, it would be a whole one.
        assert!(spread < 0.5, "{spread} at {size}");
    }
}

#[test]
fn invisible_characters_draw_nothing() {
    let mut rig = Rig::new();
    let marked = "\u{feff}a\u{2068}b\u{2069}\u{200b}\u{ad}\0c\u{200f}";
    assert_eq!(rig.write(marked, &sized(20.0), ROOMY).len(), 3);
    assert!(
        (rig.size(marked, &sized(20.0)).width - rig.size("abc", &sized(20.0)).width).abs() < 0.3
    );
    assert_eq!(rig.label(marked, Overflow::Wrap).missing_characters().count(), 0);
}

#[test]
fn runs_keep_their_colour_and_size_when_the_ink_changes() {
    let mut rig = Rig::new();
    let runs = [StyledRun { range: 1..2, text: Arc::new(sized(40.0)), color: Some(RED) }];
    let mut paragraph = rig.shape(TextSpec { runs: &runs, ..spec("HHH", &sized(20.0)) });
    assert_eq!(rig.media.measure(&mut paragraph, None).height, 50.0);
    for color in [Color::WHITE, RED, Color::rgb(0, 0, 255)] {
        let ink = InkStyle { color, ..InkStyle::default() };
        let quads =
            rig.paint(|media, canvas| media.paint_text(&mut paragraph, ROOMY, &ink, canvas));
        assert_eq!(quads.iter().map(|quad| quad.color).collect::<Vec<_>>(), [color, RED, color]);
        assert_eq!(quads[0].rect.end().y, quads[1].rect.end().y);
    }
}

#[test]
fn the_shadow_and_outline_lie_behind_the_letters() {
    let mut rig = Rig::new();
    let black = Color::rgb(0, 0, 0);
    let mut paragraph = rig.label("H", Overflow::Wrap);
    for color in [Color::WHITE, Color::rgb(0, 255, 0)] {
        let ink = InkStyle {
            color,
            text_outline: Some(Stroke { width: 2.0, color: RED }),
            text_shadow: Some(Shadow { offset: [5.0, 7.0], blur: 4.0, spread: 0.0, color: black }),
        };
        let quads =
            rig.paint(|media, canvas| media.paint_text(&mut paragraph, ROOMY, &ink, canvas));
        assert_eq!(quads.iter().map(|quad| quad.color).collect::<Vec<_>>(), [black, RED, color]);
        assert_eq!(quads[1].rect, quads[2].rect.grown(2.0));
        assert_eq!(quads[0].rect, quads[1].rect.grown(6.0).moved(Point::new(5.0, 7.0)));
    }
}

#[test]
fn the_caret_and_selection_follow_the_order_on_screen() {
    let mut rig = Rig::new();
    let text = "ab אבג cd";
    let paragraph = rig.label(text, Overflow::Clip);
    let carets = [0, 1, 2, 3, 7, 5, 9, 10, 11, 12].map(|byte| paragraph.caret_x(byte));
    assert!(carets.is_sorted(), "{carets:?}");
    assert_eq!(carets[9], rig.size(text, &sized(20.0)).width);
    for byte in [0, 1, 5, 7, 11, 12] {
        assert_eq!(paragraph.byte_at(paragraph.caret_x(byte) + 1.0), byte);
    }
    assert_eq!(
        paragraph.selection(1..5).collect::<Vec<_>>(),
        [carets[1]..carets[3], carets[5]..carets[6]]
    );
    let accented = rig.label("e\u{301}x", Overflow::Clip);
    assert_eq!(accented.byte_at(10.0), 3);
}

#[test]
fn the_base_direction_decides_where_punctuation_goes() {
    let mut rig = Rig::new();
    let style = TextStyle { direction: Direction::Rtl, ..sized(20.0) };
    let paragraph = rig.shape(spec("ab!", &style));
    assert_eq!(paragraph.selection(2..3).next().unwrap().start, 0.0);
}

#[test]
fn equal_text_is_shaped_once_and_endless_text_is_forgotten() {
    let mut rig = Rig::new();
    for overflow in OVERFLOWS {
        rig.label("Play", overflow);
        rig.reload();
    }
    assert_eq!(rig.media.shapings(), 1);
    for number in 0..40 {
        rig.label(&format!("x{number}x {}", "x".repeat(4000)), Overflow::Wrap);
        rig.label("Quit", Overflow::Wrap);
    }
    assert_eq!(rig.media.shapings(), 42);
    rig.label("Play", Overflow::Wrap);
    assert_eq!(rig.media.shapings(), 43);
}

#[test]
fn long_text_makes_only_the_quads_that_show() {
    let mut rig = Rig::new();
    for piece in ["word ", "x", "\u{301}", "a\n", "אa"] {
        let text = piece.repeat(16_000 / piece.len());
        for overflow in OVERFLOWS {
            let mut paragraph = rig.label(&text, overflow);
            let quads = rig.paint_text(&mut paragraph, Rect::new(0.0, 0.0, 300.0, 100.0));
            assert!(quads.len() < 200, "{} for {piece:?} and {overflow}", quads.len());
        }
    }
}

#[test]
fn absurd_sizes_draw_little_or_nothing() {
    let mut rig = Rig::new();
    let mut paragraph = rig.label("a b", Overflow::Shrink);
    for length in [f32::NAN, f32::INFINITY, -5.0, 0.0] {
        assert_eq!(rig.paint_text(&mut paragraph, Rect::new(0.0, 0.0, length, length)), []);
    }
    assert_eq!(rig.write("a", &sized(0.0), ROOMY), []);
    let quads = rig.write("H", &sized(4096.0), Rect::new(0.0, 0.0, 9000.0, 9000.0));
    assert_eq!(quads[0].rect.height, 4.0 * quads[0].detail[3]);
    assert!(rig.media.take_problems()[0].contains("1,024 px"));
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_used_paragraph_paints_what_a_new_one_does(
        steps in prop::collection::vec(
            ("[a-cé אב\n\u{301}\u{2067}\u{2069}]{0,12}", 0..4_usize, 0.0..120_f32, 0.0..80_f32, 1..3),
            1..5,
        ),
    ) {
        let (mut rig, style) = (Rig::new(), sized(20.0));
        let mut used = Paragraph::default();
        for (text, overflow, width, height, scale) in steps {
            let spec = TextSpec { overflow: OVERFLOWS[overflow], ..spec(&text, &style) };
            rig.media.shape(&mut used, spec);
            for rect in [Rect::new(0.0, 0.0, width, height), ROOMY, Rect::new(3.5, 1.0, 900.0, 99.0)] {
                let mut new = rig.shape(spec);
                prop_assert_eq!(rig.paint_text(&mut used, rect), rig.paint_text(&mut new, rect));
                rig.scale = scale as f32;
            }
            let natural = rig.media.measure(&mut used, None);
            prop_assert!(!used.is_cut(natural));
            let size = rig.media.measure(&mut used, Some(width + 1.0));
            prop_assert_eq!(rig.media.measure(&mut used, Some(size.width)).height, size.height);
        }
    }
}
