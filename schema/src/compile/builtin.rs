//! The declarations that every project starts with, compiled once for the process.

use std::sync::LazyLock;

use super::checker::Checker;
use super::declarations::Declarations;
use super::document::{Author, Document};
use super::look::{TokenUse, Tokens};
use super::media::Media;
use crate::model::Project;
use crate::{Diagnostics, TextFile};

macro_rules! files {
    ($($name:literal),*) => { &[$((concat!("builtin/", $name), include_str!(concat!("../../builtin/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files!["core.kdl", "theme.kdl", "widgets.kdl"];

static DOCUMENTS: LazyLock<Vec<Document>> = LazyLock::new(|| {
    let read = |&(name, text): &(&str, &str)| {
        Document::read(TextFile::new(name, text), name.into(), Author::BuiltIn)
    };
    FILES.iter().map(read).collect()
});

static LISTED: LazyLock<Vec<&Document>> = LazyLock::new(|| DOCUMENTS.iter().collect());

/// The built-ins as a project of their own.
///
/// An override takes the place, and so the id, of what it replaces. All that refers to it by id
/// stays right, and only what has it written out inside is compiled again.
pub(super) struct Base {
    pub documents: &'static [&'static Document],
    pub declarations: Declarations<'static>,
    pub project: Project,
    pub tokens: Tokens,
    /// What a project's tokens and themes must fit.
    pub token_uses: Vec<TokenUse>,
    /// Empty, unless a built-in file is at fault.
    pub diagnostics: Diagnostics,
}

pub(super) static BASE: LazyLock<Base> = LazyLock::new(|| {
    let mut checker = Checker::new(&LISTED, None, Media::default());
    checker.run();
    let mut diagnostics = Diagnostics::new();
    checker.report.finish(&mut diagnostics);
    Base {
        documents: &LISTED,
        declarations: checker.declarations,
        project: checker.project,
        tokens: checker.tokens,
        token_uses: checker.built_in_token_uses,
        diagnostics,
    }
});
