//! `menuet run` on a display of its own. It waits for output, never for a length of time.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::pad::Pad;
use crate::project::{MENUET, Project};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Ends with the test. It is asked to, so that it can clear up and end what it started.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let missing = |error| panic!("{error}: `tools/dev test` installs what the tests need");
        Self(command.stdin(Stdio::null()).spawn().unwrap_or_else(missing))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
        _ = self.0.wait();
    }
}

pub struct Preview {
    pub pad: Pad,
    lines: Receiver<String>,
    transcript: String,
    display: String,
    _menuet: Process,
    _server: Process,
}

impl Preview {
    /// Starts the command. [`focus`](Self::focus) waits for its window.
    pub fn start(project: &Project, options: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        // It picks a free display and prints its number. `-r` keeps keys from repeating.
        xvfb.args("-displayfd 1 -r -noreset -nolisten tcp -screen 0 640x360x24".split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());

        let (pad, mut command) = Pad::plug_in(project);
        let (reader, writer) = std::io::pipe().unwrap();
        command.args([MENUET, "run", "--size", "640x360"]).args(options.split_whitespace());
        command.env("DISPLAY", &display).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let menuet = Process::start(&mut command);
        Self { pad, lines, transcript: String::new(), display, _menuet: menuet, _server: server }
    }

    /// Waits for the window, and gives it the keyboard, as a window manager would.
    pub fn focus(&mut self) {
        self.wait_for("watching for saved files");
        self.xdotool("search --sync --name Menuet windowfocus --sync");
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("DISPLAY", &self.display).args(arguments.split_whitespace());
        assert!(xdotool.status().unwrap().success(), "xdotool {arguments}");
    }

    /// The next line with `text` in it. No action may come before it.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.transcript += &format!("{line}\n");
            if line.contains(text) {
                return line;
            } else if line.starts_with("action ") {
                break;
            }
        }
        panic!("`{text}` did not come:\n{}", self.transcript);
    }

    #[track_caller]
    pub fn expect_action(&mut self, action: &str) {
        assert_eq!(self.wait_for("action "), format!("action {action}"), "\n{}", self.transcript);
    }
}
