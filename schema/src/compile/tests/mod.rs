//! Tests of the compiler.

use super::builtin::BASE;

#[test]
fn the_built_ins_are_sound() {
    assert!(BASE.diagnostics.is_empty(), "{}", BASE.diagnostics.render(crate::Coloring::Plain));
}
