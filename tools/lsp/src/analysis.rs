//! One revision of a project, compiled and checked.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use menuet_schema::editor::{Index, Occurrence};
use menuet_schema::{Compiler, Diagnostics, FileKind, Sources, scenario};
use serde_json::{Value, json};

use crate::client::{Failure, member};
use crate::project::{Project, is_own};
use crate::text::Text;

pub struct Analysis {
    pub project: Project,
    pub index: Arc<Index>,
    pub diagnostics: Diagnostics,
    sources: Sources,
    /// The files that are not open, as they are needed.
    closed: RefCell<HashMap<String, Arc<Text>>>,
}

impl Analysis {
    pub fn new(project: Project, compiler: &mut Compiler) -> Self {
        let mut diagnostics = Diagnostics::new();
        let sources = project.sources(&mut diagnostics);
        let (compiled, index) = compiler.index(&sources);
        let index = Arc::new(index);
        project.share(index.clone());
        diagnostics.extend(menuet_lint::check_text(&sources, compiler, compiled));
        diagnostics.extend(scenario_faults(&sources));
        Self { project, index, diagnostics, sources, closed: RefCell::default() }
    }

    /// A file's text. One that cannot be read is empty.
    pub fn text(&self, path: &str) -> Arc<Text> {
        if let Some(buffer) = self.project.buffers.get(path) {
            return buffer.text.clone();
        }
        let read = || {
            let unindexed =
                || self.sources.text(self.sources.top(), path).ok().map(|file| file.text);
            let is_text = FileKind::of(path) != Some(FileKind::Media);
            let indexed = self.index.text(path).map(|file| file.text.clone());
            let text = indexed.or_else(|| is_text.then(unindexed).flatten());
            Arc::new(Text::new(text.unwrap_or_default()))
        };
        self.closed.borrow_mut().entry(path.into()).or_insert_with(read).clone()
    }

    /// The offset in the file at `path` that a request is about.
    pub fn offset(&self, path: &str, params: &Value) -> Result<u32, Failure> {
        Ok(self.text(path).offset(member(params, "/position")?))
    }

    /// Those of `places` that an editor can open, which it cannot inside a pack.
    pub fn locations(&self, places: &[Occurrence]) -> Value {
        let openable = places.iter().filter(|it| is_own(&it.file) || Path::new(&it.file).is_file());
        let location = |Occurrence { file, span }: &Occurrence| json!({ "uri": self.project.uri(file), "range": self.text(file).range(*span) });
        openable.map(location).collect()
    }
}

/// The steps that `menuet test` could not read.
fn scenario_faults(sources: &Sources) -> Diagnostics {
    let (files, mut faults) = (sources.files(&mut Diagnostics::new()), Diagnostics::new());
    for file in files.iter().filter(|file| file.kind == FileKind::Scenarios) {
        match sources.text(file.layer, &file.path).and_then(|text| scenario::read(&text)) {
            Ok(all) => faults.extend(all.into_iter().filter_map(|it| it.steps.err()).flatten()),
            Err(errors) => faults.extend(errors),
        }
    }
    faults
}
