//! What a path means, and whether it stays in the project.

use smol_str::SmolStr;

pub(super) const CONFIG: &str = "menuet.toml";

/// What a project's file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    /// `menuet.toml`.
    Config,
    /// `screens/**/*.kdl`.
    Declarations,
    /// `screens/**/*.test.kdl`.
    Scenarios,
    /// `screens/sample.toml`.
    Sample,
    /// `locales/**/*.ftl`.
    Messages,
    /// `media/**`.
    Media,
}

impl FileKind {
    /// The kind of the file at `path`, or `None` for one that a project ignores.
    pub fn of(path: &str) -> Option<Self> {
        let is = |stem, extension| without_extension(path, extension) == Some(stem);
        let has = |extension| without_extension(path, extension).is_some();
        if path.split('/').any(is_hidden) {
            return None;
        }
        match path.split_once('/').map(|(folder, _)| folder) {
            None if path == CONFIG => Some(Self::Config),
            Some("screens") if has(".test.kdl") => Some(Self::Scenarios),
            Some("screens") if has(".kdl") => Some(Self::Declarations),
            Some("screens") if is("screens/sample", ".toml") => Some(Self::Sample),
            Some("locales") if has(".ftl") => Some(Self::Messages),
            Some("media") => Some(Self::Media),
            _ => None,
        }
    }
}

/// `path` without `extension`, if it ends so in any letter case.
pub(crate) fn without_extension<'a>(path: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, end) = path.split_at_checked(path.len().checked_sub(extension.len())?)?;
    end.eq_ignore_ascii_case(extension).then_some(stem)
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

/// The project's path for `written`, which is relative to the project's folder `base`. `None` if
/// it would leave the project on any system.
pub fn resolve_path(base: &str, written: &str) -> Option<SmolStr> {
    if written.starts_with('/') || written.contains(['\\', '\0']) {
        return None;
    }
    let mut names = Vec::new();
    for name in base.split('/').chain(written.split('/')) {
        match name.as_bytes() {
            b"" | b"." => {}
            b".." => drop(names.pop()?),
            [drive, b':', ..] if drive.is_ascii_alphabetic() => return None,
            _ => names.push(name),
        }
    }
    Some(names.join("/").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_known_by_folder_and_extension() {
        for (path, kind) in [
            ("menuet.toml", Some(FileKind::Config)),
            ("screens/a/b.KDL", Some(FileKind::Declarations)),
            ("screens/test.kdl", Some(FileKind::Declarations)),
            ("screens/a.Test.Kdl", Some(FileKind::Scenarios)),
            ("screens/sample.TOML", Some(FileKind::Sample)),
            ("locales/de.Ftl", Some(FileKind::Messages)),
            ("media/ü", Some(FileKind::Media)),
            ("screens/.git/a.kdl", None),
            ("screens/a.kdl~", None),
            ("screens/more.toml", None),
            ("a.kdl", None),
        ] {
            assert_eq!(FileKind::of(path), kind, "{path}");
        }
    }

    #[test]
    fn paths_stay_in_the_project() {
        assert_eq!(resolve_path("media", "./a//b/../c.png").unwrap(), "media/a/c.png");
        assert_eq!(resolve_path("screens/a", "../b.toml").unwrap(), "screens/b.toml");
        for path in ["../../a", "a/../../../media/a", "/a", "C:/a", "a/c:b", "..\\..\\a", "a\0"] {
            assert_eq!(resolve_path("media", path), None, "{path}");
        }
    }
}
