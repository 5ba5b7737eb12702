use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Motion::*;
use super::shown::Shown;
use super::*;

const FAMILY: &str = "👩\u{200d}👩\u{200d}👧";

fn type_in(editor: &mut LineEditor, text: &str) {
    text.graphemes(true).for_each(|grapheme| editor.insert(grapheme));
}

fn undone(editor: &mut LineEditor) -> String {
    editor.undo();
    editor.text().to_owned()
}

#[test]
fn the_caret_moves_and_deletes_by_grapheme() {
    let mut editor = LineEditor::new(&format!("e\u{301}{FAMILY}🇩🇪"), None);
    editor.move_caret(Left, false);
    editor.move_caret(Left, true);
    assert_eq!(editor.selected_text(), FAMILY);
    editor.move_caret(Right, false);
    editor.delete(Left);
    assert_eq!((editor.text(), editor.caret()), ("e\u{301}🇩🇪", 3));
    editor.delete(Right);
    editor.place_caret(2, false);
    assert_eq!((editor.text(), editor.caret()), ("e\u{301}", 0));
}

#[test]
fn words_are_jumped_selected_and_deleted() {
    let mut editor = LineEditor::new("don't  stop now ", None);
    editor.delete(WordLeft);
    assert_eq!(editor.text(), "don't  stop ");
    editor.move_caret(Start, false);
    editor.move_caret(WordRight, false);
    editor.move_caret(WordRight, true);
    assert_eq!(editor.selected_text(), "  stop");
    editor.select_word(2);
    editor.insert("do");
    editor.delete(End);
    assert_eq!(editor.text(), "do");
}

#[test]
fn pasted_text_becomes_one_line() {
    let mut editor = LineEditor::new("\na\r\nb\tc\u{7}\u{2028}d\n", None);
    editor.select_all();
    editor.insert("\r");
    assert_eq!(editor.selected_text(), "a b c d");
}

#[test]
fn only_new_text_is_cut_to_fit() {
    let mut editor = LineEditor::new("az", Some(3));
    editor.move_caret(Left, false);
    type_in(&mut editor, "ex");
    editor.insert("\u{301}y");
    assert_eq!(editor.text(), "ae\u{301}z");
    let long = LineEditor::new(&FAMILY.repeat(20_000), None);
    assert_eq!(long.text().len(), limits::TEXT_BYTES / FAMILY.len() * FAMILY.len());
}

#[test]
fn undo_takes_back_a_run_at_a_time() {
    let mut editor = LineEditor::new(">", None);
    type_in(&mut editor, "one two");
    editor.insert("pasted");
    editor.delete(Left);
    editor.delete(Left);
    let steps = [(); 5].map(|()| undone(&mut editor));
    assert_eq!(steps, [">one twopasted", ">one two", ">one ", ">", ">"]);
    editor.redo();
    editor.insert("!");
    editor.redo();
    assert_eq!(editor.text(), ">one !");
}

#[test]
fn history_is_bounded() {
    for (start, kept) in [(0, history::MOST_STEPS), (history::MOST_BYTES / 10, 9)] {
        let mut editor = LineEditor::new(&"x".repeat(start), None);
        (0..200).for_each(|_| editor.insert("ab"));
        (0..200).for_each(|_| editor.undo());
        assert_eq!(editor.text().len(), start + (200 - kept) * 2);
    }
}

#[test]
fn a_composition_stands_in_for_the_selection_until_it_is_inserted() {
    let mut editor = LineEditor::new("a b c", None);
    editor.select_word(2);
    editor.compose("にほ", Some(3..4));
    let shown = Shown { text: "a にほ c".into(), caret: 5, selection: 5..5, composing: 2..8 };
    assert_eq!((editor.shown(false), editor.text()), (shown, "a b c"));
    assert_eq!([1, 5, 9].map(|byte| editor.byte_from_shown(byte, false)), [1, 2, 4]);
    editor.compose("", None);
    assert_eq!(editor.shown(false).text, "a b c");
    editor.insert("日本");
    assert_eq!(editor.text(), "a 日本 c");
}

#[test]
fn a_secret_shows_only_bullets() {
    let mut editor = LineEditor::new(&format!("q{FAMILY}"), None);
    editor.compose("q", None);
    let shown = Shown { text: "•••".into(), caret: 9, selection: 9..9, composing: 6..9 };
    assert_eq!(editor.shown(true), shown);
    assert_eq!(format!("{editor:?}"), "LineEditor { .. }");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_edits_keep_the_line_sound_and_can_be_undone(
        max_length in prop::option::of(0..8usize),
        edits in prop::collection::vec(
            (0..11, "[a .é\u{301}\u{200d}👩🇩\u{600}क्ᄀ\r\n\0]{0,4}", 0..30usize, any::<bool>()),
            0..40,
        ),
    ) {
        let mut editor = LineEditor::new("ab", max_length);
        let first = editor.text().to_owned();
        for (edit, text, number, flag) in &edits {
            let motion = [Left, Right, WordLeft, WordRight, Start, End][number % 6];
            match edit {
                0..4 => editor.insert(text),
                4 => editor.delete(motion),
                5 => editor.move_caret(motion, *flag),
                6 => editor.place_caret(*number, *flag),
                7 => editor.select_word(*number),
                8 => editor.compose(text, flag.then_some(number / 4..number % 7)),
                9 => editor.undo(),
                _ => editor.redo(),
            }
            let text = editor.text();
            let places: Vec<_> =
                text.grapheme_indices(true).map(|(start, _)| start).chain([text.len()]).collect();
            prop_assert!(places.len() - 1 <= max_length.unwrap_or(usize::MAX));
            prop_assert!(!text.contains(char::is_control));
            prop_assert!(places.contains(&editor.line.caret) && places.contains(&editor.line.anchor));
            let shown = editor.shown(*flag);
            prop_assert!(shown.text.get(shown.selection).is_some());
            prop_assert!(places.contains(&editor.byte_from_shown(*number, *flag)));
            if shown.composing.is_empty() {
                prop_assert_eq!(editor.byte_from_shown(shown.caret, *flag), editor.caret());
            }
        }
        edits.iter().for_each(|_| editor.undo());
        prop_assert_eq!(editor.text(), first);
    }
}
