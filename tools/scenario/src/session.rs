//! One scenario, running on its own menus through the calls that a game makes.

use std::collections::VecDeque;
use std::error::Error;
use std::sync::Arc;

use menuet::schema::Layer;
use menuet::schema::model::Project;
use menuet::schema::scenario::{self, Command, Step, Target};
use menuet::{Action, Cue, Input, Menus, MouseButton, Notice, Options, Player, Point, Side};
use tempfile::TempDir;

use crate::devices::{Devices, pad_of};
use crate::picture::Camera;
use crate::{Sample, tree_text};

const FRAME: f64 = 1.0 / 60.0;

/// Why a step failed.
pub(crate) type Failure = Box<dyn Error>;

pub(crate) struct Session<'a> {
    pub menus: Menus,
    /// The actions and cues that no expectation has checked yet.
    pub actions: VecDeque<Action>,
    pub cues: Vec<Cue>,
    /// Whether each event of the last step that sent any was taken.
    pub taken: Vec<bool>,
    problems: Vec<String>,
    devices: Devices,
    sample: &'a Sample,
    /// The layer that the scenario's file is in.
    pub layer: Layer,
    pub camera: &'a mut Camera,
    /// Holds the settings file, and outlives the menus that write to it.
    folder: TempDir,
}

pub(crate) fn player(number: Option<u8>) -> Player {
    number.and_then(|number| Player::new(number.into())).unwrap_or(Player::ONE)
}

impl<'a> Session<'a> {
    pub fn start(
        project: &Arc<Project>,
        sample: &'a Sample,
        layer: Layer,
        camera: &'a mut Camera,
    ) -> Result<Self, String> {
        let folder = tempfile::tempdir()
            .map_err(|error| format!("there is no folder for a settings file: {error}"))?;
        let menus = Menus::from_project(project.clone(), Options::repeatable());
        let (actions, cues, taken, problems, devices) = Default::default();
        let mut session =
            Self { menus, actions, cues, taken, problems, devices, sample, layer, camera, folder };
        session.load_data().map_err(|error| error.to_string())?;
        session.frame(FRAME);
        Ok(session)
    }

    fn load_data(&mut self) -> Result<(), Failure> {
        self.sample.apply(&mut self.menus)?;
        self.menus.use_settings_file(self.folder.path().join("settings.toml"));
        Ok(())
    }

    pub fn run(mut self, steps: &[Step]) -> Result<(), String> {
        for step in steps {
            if !matches!(step.command, Command::Expect(_) | Command::Wait(_) | Command::Frame(_)) {
                self.taken.clear();
            }
            self.step(step, true)?;
        }
        Ok(())
    }

    /// Runs a step, and if it stands `alone` the frames that go with it.
    fn step(&mut self, step: &Step, alone: bool) -> Result<(), String> {
        match &step.command {
            Command::Together(steps) => steps.iter().try_for_each(|step| self.step(step, false))?,
            command => {
                self.command(command, alone).map_err(|failure| self.explain(step, &failure))?
            }
        }
        if alone
            && !matches!(step.command, Command::Expect(_) | Command::Wait(_) | Command::Frame(_))
        {
            self.frame(FRAME);
        }
        Ok(())
    }

    fn explain(&mut self, step: &Step, failure: &Failure) -> String {
        let problems: String =
            self.problems.iter().map(|problem| format!("earlier: {problem}\n")).collect();
        let (file, line, tree) =
            (&step.location.file, step.location.line, tree_text(&self.menus.widgets()));
        format!(
            "{file}:{line}: {}\n{failure}\n{problems}\n{tree}",
            menuet::schema::printable(&step.source)
        )
    }

    fn frame(&mut self, seconds: f64) {
        self.menus.update(seconds as f32);
        self.menus.finish_jobs();
        self.collect();
    }

    pub fn collect(&mut self) {
        self.actions.extend(std::iter::from_fn(|| self.menus.next_action()));
        while let Some(notice) = self.menus.next_notice() {
            match notice {
                Notice::Sound { cue, .. } => self.cues.push(cue),
                Notice::Problem(problem) => self.problems.push(problem),
                _ => {}
            }
        }
    }

    fn send(&mut self, input: Input) {
        self.taken.push(self.menus.input(input).taken());
    }

    fn press(&mut self, press: &scenario::Input, pressed: bool) -> Result<(), Failure> {
        self.devices
            .events(&self.menus, press, pressed)?
            .into_iter()
            .for_each(|event| self.send(event));
        Ok(())
    }

    fn point(&mut self, target: &Target) -> Result<(), Failure> {
        let position = match target {
            Target::Position([x, y]) => Point::new(*x, *y),
            Target::Widget(widget) => {
                let found = self.menus.widget(&widget.path, player(widget.player))?;
                // A tab is pointed at by its header, which shows while the tab does not.
                if !found.visible && found.kind != "tab" {
                    return Err(format!("`{}` is hidden", widget.path).into());
                }
                found.target
            }
        };
        self.send(Input::PointerMoved(position));
        Ok(())
    }

    fn mouse(&mut self, pressed: bool) {
        self.send(Input::Mouse { button: MouseButton::Left, pressed });
    }

    fn command(&mut self, command: &Command, alone: bool) -> Result<(), Failure> {
        let between = |session: &mut Self| {
            if alone {
                session.frame(FRAME)
            }
        };
        match command {
            Command::Show { screen, stack, arguments } => {
                self.sample.show_on(&mut self.menus, screen, stack.as_deref(), arguments)?
            }
            Command::Open { stack, player: number } => {
                self.menus.stack(stack)?.for_player(player(*number)).open()
            }
            Command::Close { stack, player: number } => {
                self.menus.stack(stack)?.for_player(player(*number)).close()
            }
            Command::Hold(press) => self.press(press, true)?,
            Command::Release(press) => self.press(press, false)?,
            Command::Press(press) => {
                self.press(press, true)?;
                between(self);
                self.press(press, false)?;
            }
            Command::Stick { x, y, player } => self.send(Input::Stick {
                pad: pad_of(*player),
                side: Side::Left,
                position: Point::new(*x, *y),
            }),
            Command::Point(target) => self.point(target)?,
            Command::Click(target) => {
                self.point(target)?;
                self.mouse(true);
                between(self);
                self.mouse(false);
            }
            Command::MouseDown => self.mouse(true),
            Command::MouseUp => self.mouse(false),
            Command::Wheel(lines) => self.send(Input::Wheel(Point::new(0.0, *lines))),
            Command::Type(text) => self.send(Input::Text(text.to_string())),
            Command::Wait(seconds) => {
                (0..(seconds / FRAME).round() as u64).for_each(|_| self.frame(FRAME))
            }
            Command::Frame(seconds) => self.frame(*seconds),
            Command::Set(datum) => {
                self.menus.set((datum.path.as_str(), player(datum.player)), &datum.value)?
            }
            Command::Data(file) => {
                Sample::from_file(self.menus.sources_mut().text(self.layer, file)?)?
                    .apply(&mut self.menus)?
            }
            Command::Window { width, height } => self.menus.set_window_size(*width, *height),
            Command::Players(count) => {
                self.menus.set_players((*count).into());
                (1..=*count)
                    .map(Some)
                    .for_each(|number| self.menus.seat_pad(pad_of(number), Some(player(number))));
            }
            Command::Motion(enabled) => self.menus.set_motion(*enabled),
            Command::Blur => self.send(Input::FocusLost),
            Command::Unplug { player } => self.send(Input::PadDisconnected(pad_of(*player))),
            Command::Edit { file, old, new } => self.edit(file, old, new)?,
            // An exit does nothing but finish the writes that are due, so a crash after those is the same.
            Command::Restart { .. } => self.restart()?,
            Command::Expect(expectation) => self.expect(expectation)?,
            Command::Together(_) => {}
        }
        Ok(())
    }

    fn edit(&mut self, file: &str, old: &str, new: &str) -> Result<(), Failure> {
        let sources = self.menus.sources_mut();
        let layer = if sources.read(self.layer, file, usize::MAX).is_ok() {
            self.layer
        } else {
            Layer::PROJECT
        };
        // A scenario reads the same whichever line ends the file was checked out with.
        let text = sources.text(layer, file)?.text.replace("\r\n", "\n");
        if !text.contains(old) {
            return Err(format!("{file} does not contain {old:?}").into());
        }
        sources.edit(layer, file, text.replacen(old, new, 1));
        self.menus.reload();
        self.menus.finish_jobs();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Failure> {
        let mut fresh = Menus::from_project(self.menus.project().clone(), Options::repeatable());
        *fresh.sources_mut() = self.menus.sources_mut().clone();
        self.menus = fresh;
        self.devices = Devices::default();
        self.load_data()
    }
}
