//! Changes to a project's files: certain fixes, and formatting.

use std::collections::BTreeMap;

use menuet::schema::{Compiler, FileKind, Fix, SourceFile, TextFile, limits};
use menuet::{Diagnostics, Sources};
use smol_str::SmolStr;

/// A file reports a hundred faults at a time, so this mends more slips than one can hold.
const MOST_ROUNDS: usize = limits::FILE_BYTES / limits::FAULTS_PER_FILE;

/// New contents for a file, in the encoding and with the line ends that it had.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewrite {
    /// Which file.
    pub file: SourceFile,
    /// How diagnostics name it.
    pub name: SmolStr,
    /// What it is to hold.
    pub bytes: Vec<u8>,
}

impl Rewrite {
    fn new(sources: &Sources, file: &SourceFile, text: &str) -> Option<Self> {
        let original = sources.read(file.layer, &file.path, limits::FILE_BYTES).ok()?;
        let bytes = TextFile::encode(text, &original);
        let name = sources.shown_path(file.layer, &file.path);
        let is_wanted = *bytes != *original && bytes.len() <= limits::FILE_BYTES;
        is_wanted.then(|| Self { file: file.clone(), name, bytes })
    }
}

/// The files that hold faults with one certain fix, mended until no such fault is left.
pub fn fix(sources: &Sources) -> Vec<Rewrite> {
    let (mut sources, mut compiler) = (sources.clone(), Compiler::new());
    let files = sources.files(&mut Diagnostics::new());
    let mut rewrites = BTreeMap::new();
    for _ in 0..MOST_ROUNDS {
        let mut fixes = BTreeMap::<SmolStr, Vec<Fix>>::new();
        for fault in compiler.compile(&sources).diagnostics {
            if let Some(fix) = fault.fix.filter(|fix| fix.is_certain) {
                fixes.entry(fault.location.file).or_default().push(*fix);
            }
        }
        let mended = files.iter().filter_map(|file| {
            let fixes = fixes.remove(&sources.shown_path(file.layer, &file.path))?;
            let text = sources.text(file.layer, &file.path).ok()?.text;
            Rewrite::new(&sources, file, &mended(&text, fixes))
        });
        let mended: Vec<_> = mended.collect();
        if mended.is_empty() {
            break;
        }
        for rewrite in mended {
            sources.edit(rewrite.file.layer, rewrite.file.path.clone(), &rewrite.bytes);
            rewrites.insert(rewrite.name.clone(), rewrite);
        }
    }
    rewrites.into_values().collect()
}

/// `text` with `fixes` made. Of two that touch, the later waits for the next round.
fn mended(text: &str, mut fixes: Vec<Fix>) -> String {
    fixes.sort_by_key(|fix| fix.span);
    let (mut mended, mut copied) = (String::new(), None);
    for fix in fixes {
        let range = fix.span.range();
        if copied.is_none_or(|copied| copied < range.start) && text.get(range.clone()).is_some() {
            mended.extend([&text[copied.unwrap_or(0)..range.start], &fix.text]);
            copied = Some(range.end);
        }
    }
    mended + &text[copied.unwrap_or(0)..]
}

/// The screen and scenario files that formatting changes, and the faults of those that do not parse.
pub fn format(sources: &Sources) -> (Vec<Rewrite>, Diagnostics) {
    let (mut rewrites, mut faults) = (Vec::new(), Diagnostics::new());
    for file in sources.files(&mut faults) {
        if matches!(file.kind, FileKind::Declarations | FileKind::Scenarios) {
            let text = sources.text(file.layer, &file.path);
            match text.and_then(|text| menuet::schema::format(&text)) {
                Ok(text) => rewrites.extend(Rewrite::new(sources, &file, &text)),
                Err(errors) => faults.extend(errors),
            }
        }
    }
    (rewrites, faults)
}
