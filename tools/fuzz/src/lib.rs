//! What the fuzz targets share.

mod mutate;
mod play;

use menuet::schema::Coloring;
use menuet::{MemorySource, Menus, Options, Rect, Sources};

pub use mutate::mutate;
pub use play::play;

/// The files in an input. It starts in `screens/main.kdl`, and a line `//// PATH` starts another.
pub fn files(input: &[u8]) -> MemorySource {
    let mut files = vec![("screens/main.kdl".to_owned(), Vec::new())];
    for line in input.split_inclusive(|byte| *byte == b'\n') {
        match (line.strip_prefix(b"//// "), files.last_mut()) {
            (None, Some((_, contents))) => contents.extend(line),
            (path, _) => {
                let path = String::from_utf8_lossy(path.unwrap_or_default());
                files.push((path.trim().to_owned(), Vec::new()));
            }
        }
    }
    files.into_iter().collect()
}

/// Opens a project and draws a frame, or else prints its faults to nowhere.
pub fn open(sources: &Sources) -> Option<Menus> {
    let compiled = menuet::schema::compile(sources);
    compiled.diagnostics.render(Coloring::Plain);
    assert!(compiled.project.is_some() || compiled.diagnostics.has_errors());
    let mut menus = Menus::from_project(compiled.project?, Options::repeatable());
    frame(&mut menus, 0.0);
    Some(menus)
}

/// Updates, and holds that a renderer could draw the result.
pub fn frame(menus: &mut Menus, dt: f32) {
    menus.update(dt);
    menus.finish_jobs();
    while menus.next_notice().is_some() || menus.next_action().is_some() {}
    let list = menus.draw_list();
    let is_finite =
        |rect: Rect| [rect.x, rect.y, rect.width, rect.height].iter().all(|side| side.is_finite());
    for batch in list.batches() {
        for quad in batch.quads.clone().map(|index| &list.quads()[index as usize]) {
            let space = &list.spaces()[quad.space as usize];
            assert!(is_finite(quad.rect) && is_finite(space.clip), "{quad:?} in {space:?}");
        }
    }
}
