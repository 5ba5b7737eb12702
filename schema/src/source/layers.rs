//! A project with its overlays and unsaved edits.

use std::fmt;
use std::sync::Arc;

use smol_str::{SmolStr, format_smolstr};

use super::{FileKind, MemorySource, ReadError, Source, TextFile, resolve_path};
use crate::{Diagnostics, limits};

/// One of the [`Sources`]: 0 is the project, and its overlays follow in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Layer(pub usize);

impl Layer {
    /// The project itself.
    pub const PROJECT: Self = Self(0);
}

/// A file that belongs to a project or one of its overlays.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile {
    /// The layer that holds it.
    pub layer: Layer,
    /// Its path in that layer.
    pub path: SmolStr,
    /// What it is for.
    pub kind: FileKind,
}

#[derive(Clone)]
struct Named {
    name: SmolStr,
    source: Arc<dyn Source>,
    edits: MemorySource,
}

/// A project's files, then those of each overlay. A clone is cheap and independent.
#[derive(Clone)]
pub struct Sources {
    layers: Vec<Named>,
}

impl Sources {
    /// A project, with no overlays but those that are packed with it.
    pub fn new(project: impl Source + 'static) -> Self {
        let (name, source) = (SmolStr::default(), Arc::new(project));
        let alone = Self {
            layers: vec![Named { name, source: source.clone(), edits: MemorySource::new() }],
        };
        let overlays = source.overlays().iter().cloned();
        overlays.fold(alone, |sources, (name, overlay)| sources.with_overlay(name, overlay))
    }

    /// Has diagnostics give the project's own files as `name/path`, as they do an overlay's. A tool
    /// that is about an overlay can then leave that one's name empty.
    #[must_use]
    pub fn shown_under(mut self, name: impl Into<SmolStr>) -> Self {
        self.layers[0].name = name.into();
        self
    }

    /// The last layer, whose files replace those of all the others.
    pub fn top(&self) -> Layer {
        Layer(self.layers.len() - 1)
    }

    /// Adds an overlay, for chaining.
    pub fn with_overlay(mut self, name: impl Into<SmolStr>, source: impl Source + 'static) -> Self {
        self.add_overlay(name, source);
        self
    }

    /// Adds an overlay above the rest, or in place of one of the same name. Diagnostics give its
    /// files as `name/path`.
    pub fn add_overlay(&mut self, name: impl Into<SmolStr>, source: impl Source + 'static) {
        let source = source.confined().unwrap_or_else(|| Arc::new(source));
        let overlay = Named { name: name.into(), source, edits: MemorySource::new() };
        match self.layers[1..].iter_mut().find(|layer| layer.name == overlay.name) {
            Some(earlier) => *earlier = overlay,
            None => self.layers.push(overlay),
        }
    }

    /// Removes the overlay of that name, and says whether there was one.
    pub fn remove_overlay(&mut self, name: &str) -> bool {
        let overlay = self.overlays().position(|overlay| overlay == name);
        overlay.map(|overlay| self.layers.remove(overlay + 1)).is_some()
    }

    /// The names of the overlays, lowest first.
    pub fn overlays(&self) -> impl Iterator<Item = &str> {
        self.layers[1..].iter().map(|layer| layer.name.as_str())
    }

    /// Every layer, the project first.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = Layer> + use<> {
        (0..self.layers.len()).map(Layer)
    }

    /// An overlay's name, or `None` for the project.
    pub fn overlay_name(&self, layer: Layer) -> Option<&SmolStr> {
        self.layers.get(layer.0).filter(|_| layer != Layer::PROJECT).map(|layer| &layer.name)
    }

    /// Reads `contents` in place of a layer's file from now on. The file itself is untouched.
    pub fn edit(&mut self, layer: Layer, path: impl Into<SmolStr>, contents: impl AsRef<[u8]>) {
        if let Some(layer) = self.layers.get_mut(layer.0) {
            layer.edits.insert(path, contents);
        }
    }

    /// Drops an [`edit`](Self::edit), and says whether there was one.
    pub fn revert(&mut self, layer: Layer, path: &str) -> bool {
        self.layers.get_mut(layer.0).is_some_and(|layer| layer.edits.remove(path))
    }

    /// The files of every layer, by layer and then by path. Reports folders that cannot be listed.
    pub fn files(&self, diagnostics: &mut Diagnostics) -> Vec<SourceFile> {
        let mut files = Vec::new();
        for (layer, named) in self.layers().zip(&self.layers) {
            if layer != Layer::PROJECT && !named.source.overlays().is_empty() {
                let reason = "it has overlays of its own, so it cannot be one".into();
                diagnostics.push(ReadError::Unreadable(reason).diagnostic(&named.name));
            }
            for entry in named.source.list().into_iter().chain(named.edits.list()) {
                match entry {
                    Ok(path) => files.extend(FileKind::of(&path).map(|kind| SourceFile {
                        layer,
                        path,
                        kind,
                    })),
                    Err((path, error)) => {
                        diagnostics.push(error.diagnostic(&self.shown_path(layer, &path)))
                    }
                }
            }
        }
        files.sort_unstable_by(|a, b| (a.layer, &a.path).cmp(&(b.layer, &b.path)));
        files.dedup();
        files
    }

    /// The bytes of one layer's file, if it has at most `limit`.
    pub fn read(&self, layer: Layer, path: &str, limit: usize) -> Result<Arc<[u8]>, ReadError> {
        let layer = self.layers.get(layer.0).ok_or(ReadError::Missing)?;
        let path = resolve_path("", path).ok_or(ReadError::Outside)?;
        match layer.edits.read(&path, limit) {
            Err(ReadError::Missing) => layer.source.read(&path, limit),
            edited => edited,
        }
    }

    /// The image or font at `path`, which is relative to `media`, from the last layer that has it.
    pub fn media(&self, path: &str) -> Result<Arc<[u8]>, ReadError> {
        let path = resolve_path("media", path).filter(|path| path.starts_with("media/"));
        let path = path.ok_or(ReadError::Outside)?;
        self.layers()
            .rev()
            .map(|layer| self.read(layer, &path, limits::MEDIA_BYTES))
            .find(|read| !matches!(read, Err(ReadError::Missing)))
            .unwrap_or(Err(ReadError::Missing))
    }

    /// One layer's file, as text.
    pub fn text(&self, layer: Layer, path: &str) -> Result<TextFile, Diagnostics> {
        let shown = self.shown_path(layer, path);
        let bytes = self.read(layer, path, limits::FILE_BYTES).map_err(|e| e.diagnostic(&shown))?;
        let mut file = TextFile::decode(shown, &bytes)?;
        (file.path, file.layer) = (path.into(), layer);
        Ok(file)
    }

    /// How a diagnostic names a layer's file.
    pub fn shown_path(&self, layer: Layer, path: &str) -> SmolStr {
        match self.layers.get(layer.0).map(|layer| &layer.name).filter(|name| !name.is_empty()) {
            Some(name) => format_smolstr!("{}/{path}", name.trim_end_matches('/')),
            None => path.into(),
        }
    }
}

impl Default for Sources {
    /// A project with no files.
    fn default() -> Self {
        Self::new(MemorySource::new())
    }
}

impl<S: Source + 'static> From<S> for Sources {
    fn from(project: S) -> Self {
        Self::new(project)
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let overlays: Vec<_> = self.overlays().collect();
        f.debug_struct("Sources").field("overlays", &overlays).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    fn modded() -> Sources {
        let game = [("screens/a.kdl", "a"), ("media/x", "1"), ("media/y", "2"), ("notes.txt", "")];
        let overlay = MemorySource::new().with("screens/a.kdl", b"\xff").with("media/x", "3");
        Sources::new(MemorySource::from_iter(game)).with_overlay("mod", overlay)
    }

    #[test]
    fn a_later_layer_replaces_media_until_it_is_removed() {
        let mut sources = modded();
        assert_eq!(*sources.media("x").unwrap(), *b"3");
        assert_eq!(*sources.media("y").unwrap(), *b"2");
        assert_eq!(sources.media("../../x"), Err(ReadError::Outside));
        assert_eq!(sources.media("../notes.txt"), Err(ReadError::Outside));
        assert!(sources.remove_overlay("mod") && !sources.remove_overlay(""));
        assert_eq!(*sources.media("x").unwrap(), *b"1");
    }

    #[test]
    fn files_keep_their_layer() {
        let files = modded().files(&mut Diagnostics::new());
        let layers: Vec<_> = files.iter().map(|file| file.layer.0).collect();
        assert_eq!(layers, [0, 0, 0, 1, 1]);
        let errors = modded().text(Layer(1), "screens/a.kdl").unwrap_err();
        assert_eq!(errors[0].location.file, "mod/screens/a.kdl");
    }

    #[test]
    fn an_edit_hides_the_file_in_one_clone_only() {
        let original = modded();
        let mut edited = original.clone();
        let text = |sources: &Sources| sources.text(Layer::PROJECT, "screens/a.kdl");
        edited.edit(Layer::PROJECT, "screens/a.kdl", vec![b' '; limits::FILE_BYTES + 1]);
        assert_eq!(text(&edited).unwrap_err()[0].rule, Rule::Limit);
        assert_eq!(text(&original).unwrap().text, "a");
        assert_eq!(edited.files(&mut Diagnostics::new()).len(), 5);
        assert!(edited.revert(Layer::PROJECT, "screens/a.kdl"));
        assert_eq!(text(&edited).unwrap().text, "a");
    }
}
