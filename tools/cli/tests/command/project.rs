//! A project in a temporary folder, and the command run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub const MENUET: &str = env!("CARGO_BIN_EXE_menuet");

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Project(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn of(screens: &str) -> Self {
        Self::empty().with("screens/main.kdl", screens)
    }

    pub fn with(self, path: &str, text: &str) -> Self {
        self.write(path, text);
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// `program` in this folder, away from the display and the colour settings of whoever tests.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
    }

    pub fn menuet(&self, arguments: &str) -> Ran {
        self.menuet_with(&[], arguments)
    }

    pub fn menuet_with(&self, variables: &[(&str, &str)], arguments: &str) -> Ran {
        let mut command = self.command(MENUET);
        command.args(arguments.split_whitespace()).envs(variables.iter().copied());
        let output = command.output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// Its results, once its exit status is found to be this.
    #[track_caller]
    pub fn exits(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self, status: i32) -> serde_json::Value {
        serde_json::from_str(&self.exits(status)).unwrap()
    }

    /// It gave no results, and said this of why.
    #[track_caller]
    pub fn fails(self, status: i32, reason: &str) {
        assert!(self.stderr.contains(reason), "{self:?}");
        assert_eq!(self.exits(status), "");
    }
}
