//! Tests of the compiler.

mod extend;
mod faults;
mod limits;
mod media;
mod model;
mod mutation;
mod reload;

use std::sync::Arc;

use super::{Compiled, compile};
use crate::model::Project;
use crate::{Coloring, MemorySource, Sources};

/// A project of one screen file.
fn single(text: &str) -> Sources {
    Sources::new(MemorySource::new().with("screens/main.kdl", text))
}

/// A project that has no fault.
#[track_caller]
fn sound(sources: &Sources) -> Arc<Project> {
    let Compiled { project, diagnostics, .. } = compile(sources);
    assert!(diagnostics.is_empty(), "{}", diagnostics.render(Coloring::Plain));
    project.unwrap()
}
