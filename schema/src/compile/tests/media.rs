//! Declarations that are held against the image that they name.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};

use crate::{Compiler, MemorySource, Severity};

/// Each fault of `text`, beside a sheet of 32 × 16, as "LINE SEVERITY MESSAGE".
fn faults(mut compiler: Compiler, text: &str) -> Vec<String> {
    let mut sheet = Cursor::new(Vec::new());
    RgbaImage::new(32, 16).write_to(&mut sheet, ImageFormat::Png).unwrap();
    let files = MemorySource::new()
        .with("screens/main.kdl", format!("{text}\nscreen main"))
        .with("media/sheet.png", sheet.get_ref())
        .with("media/logo.svg", "<svg/>");
    let compiled = compiler.compile(&files.into());
    let is_sound = compiled.diagnostics.iter().all(|it| it.severity == Severity::Warning);
    assert_eq!(compiled.project.is_some(), is_sound);
    let all = compiled.diagnostics.iter();
    all.map(|it| format!("{} {} {}", it.location.line, it.severity, it.message)).collect()
}

#[test]
fn an_element_must_lie_in_its_sheet() {
    let atlas = r#"atlas "sheet.png" {
        image corner rect="16 8 16 8"; slice whole border=8
        image wide rect="17 8 16 8"
        image low rect="0 9 1 8"
        slice thick border=9
    }"#;
    let outside = "error `rect` reaches outside `media/sheet.png`, which is 32 × 16";
    let found = faults(Compiler::new(), atlas);
    assert_eq!(found[..2], [format!("3 {outside}"), format!("4 {outside}")]);
    assert!(found.len() == 3 && found[2].starts_with("5 error"), "{found:?}");
}

#[test]
fn a_bitmap_font_needs_a_cell_for_each_character() {
    let fonts = r#"font full sheet="sheet.png" cell="8 8" chars="abcdefgh"
        font short sheet="sheet.png" cell="8 8" chars="abcdefghi" { variant red row=1 }
        font tinted sheet="sheet.png" cell="8 8" chars="äbcd" { variant red row=1
            variant blue row=2 }"#;
    assert_eq!(
        faults(Compiler::new(), fonts),
        [
            "2 error `chars` names 9 cells, and `media/sheet.png` has 8 from row 0 on",
            "4 error `chars` names 4 cells, and `media/sheet.png` has 0 from row 2 on",
        ]
    );
}

#[test]
fn a_file_that_is_no_image_is_a_warning_only_when_asked_for() {
    let uses = r#"style fine background="sheet.png"
        style drawn background="logo.svg"
        atlas "logo.svg" { image logo rect="0 0 8 8" }"#;
    let warning = "warning `media/logo.svg` is not a PNG, JPEG or WebP image";
    assert_eq!(faults(Compiler::new(), uses), [""; 0]);
    assert_eq!(
        faults(Compiler::new().opening_every_image(), uses),
        [format!("2 {warning}"), format!("3 {warning}")]
    );
}
