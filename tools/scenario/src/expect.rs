//! Holds the menus to what a scenario expects.

use std::fmt::Debug;

use menuet::schema::scenario::{Expectation, Widget, WidgetState};
use menuet::{Color, Value, WidgetInfo};

use crate::session::{Failure, Session, player};
use crate::tree::rect_text;

/// How far off, in window pixels, each figure of a box may be.
const RECT_TOLERANCE: f32 = 0.5;

fn check(
    holds: bool,
    expected: impl std::fmt::Display,
    found: impl std::fmt::Display,
) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(format!("expected: {expected}\n   found: {found}").into()) }
}

fn equal<T: PartialEq + Debug>(expected: T, found: T) -> Result<(), Failure> {
    check(expected == found, format!("{expected:?}"), format!("{found:?}"))
}

fn same_names(expected: &[impl AsRef<str>], found: &[&str]) -> Result<(), Failure> {
    let expected: Vec<_> = expected.iter().map(AsRef::as_ref).collect();
    let words = |names: &[&str]| if names.is_empty() { "none".into() } else { names.join(" ") };
    check(expected == found, words(&expected), words(found))
}

/// Whether a value is what a scenario wrote. A choice may be written as a number, and a colour as text.
fn is_written(found: &Value, written: &serde_json::Value) -> bool {
    match found {
        Value::Number(number) => written.as_f64() == Some(*number),
        Value::Color(color) => written.as_str().and_then(Color::from_css) == Some(*color),
        Value::Text(text) if written.is_number() => text.parse().ok() == written.as_f64(),
        _ => serde_json::to_value(found).is_ok_and(|found| found == *written),
    }
}

impl Session<'_> {
    fn find(&mut self, widget: &Widget) -> Result<WidgetInfo, Failure> {
        Ok(self.menus.widget(&widget.path, player(widget.player))?)
    }

    pub(crate) fn expect(&mut self, expectation: &Expectation) -> Result<(), Failure> {
        // Inside `together` no frame has run, and asking settles what is pending.
        let screens = self.menus.screens();
        self.collect();
        match expectation {
            Expectation::Focus { path, player: number } => {
                let found = self.menus.focused(player(*number));
                let found_path = found.as_ref().map_or("no focus", |found| {
                    if found.path.is_empty() { found.kind } else { &found.path }
                });
                let Some(path) = path else {
                    return check(found.is_none(), "no focus", found_path);
                };
                let is_its_end = found_path
                    .strip_suffix(path.as_str())
                    .is_some_and(|start| start.is_empty() || start.ends_with('.'));
                match self.menus.widget(path, player(*number)) {
                    Ok(wanted) => check(Some(wanted) == found, path, found_path),
                    Err(error) if is_its_end => Err(error.into()),
                    Err(error) => check(false, format!("{path} ({error})"), found_path),
                }
            }
            Expectation::Screens { names, stack, player: number } => {
                stack.iter().try_for_each(|stack| self.menus.stack(stack).map(drop))?;
                let theirs = screens.iter().filter(|screen| {
                    screen.player.is_none_or(|own| number.is_none() || own == player(*number))
                });
                let on_stack = theirs
                    .filter(|screen| stack.as_ref().is_none_or(|stack| screen.stack == *stack));
                same_names(names, &on_stack.map(|screen| screen.name.as_str()).collect::<Vec<_>>())
            }
            Expectation::Actions(names) => {
                let found = std::mem::take(&mut self.actions);
                same_names(names, &found.iter().map(|action| action.name()).collect::<Vec<_>>())
            }
            Expectation::Action { name, arguments, player: number } => {
                let written = arguments.iter().map(|(name, value)| format!(" {name}={value}"));
                let expected: String = std::iter::once(name.to_string())
                    .chain(written)
                    .chain(number.map(|number| format!(" player={number}")))
                    .collect();
                let Some(found) = self.actions.pop_front() else {
                    return check(false, expected, "no action");
                };
                let fits = arguments.iter().all(|(name, value)| {
                    found.argument(name).is_some_and(|found| is_written(found, value))
                });
                let is_theirs = number.is_none() || found.player() == player(*number);
                check(
                    found.name() == name && fits && is_theirs,
                    expected,
                    format!("{found} player={}", found.player()),
                )
            }
            Expectation::Value(datum) => {
                let found = self.menus.value((datum.path.as_str(), player(datum.player)))?;
                check(is_written(&found, &datum.value), &datum.value, found.describe())
            }
            Expectation::Text(widget, text) => {
                equal(text.as_str(), self.find(widget)?.text.as_deref().ok_or("it has no label")?)
            }
            Expectation::Shown(widget, text) => equal(
                text.as_str(),
                self.find(widget)?.shown.as_deref().ok_or("it shows no value")?,
            ),
            Expectation::State(widget, states) => {
                let found = self.find(widget)?;
                states.iter().try_for_each(|(state, expected)| {
                    let holds = match state {
                        WidgetState::Pressed => found.pressed,
                        WidgetState::Hovered => found.hovered,
                        WidgetState::Selected => found.selected,
                        WidgetState::Editing => found.editing,
                        WidgetState::Visible => found.visible,
                        WidgetState::Enabled => found.enabled,
                    };
                    check(
                        holds == *expected,
                        format!("{state}=#{expected}"),
                        format!("{state}=#{holds}"),
                    )
                })
            }
            Expectation::Rect(widget, [x, y, width, height]) => {
                let (expected, found) =
                    (menuet::Rect::new(*x, *y, *width, *height), self.find(widget)?.rect);
                let offs = [found.x - x, found.y - y, found.width - width, found.height - height];
                check(
                    offs.iter().all(|off| off.abs() <= RECT_TOLERANCE + 1e-3),
                    rect_text(expected),
                    rect_text(found),
                )
            }
            Expectation::InView(widget) => {
                let found = self.find(widget)?;
                check(
                    found.in_view,
                    "wholly in view",
                    if found.visible {
                        format!("clipped, at {}", rect_text(found.rect))
                    } else {
                        "hidden".into()
                    },
                )
            }
            Expectation::Consumed(_) if self.taken.is_empty() => {
                Err("the last step sent no input".into())
            }
            Expectation::Consumed(expected) => {
                let (taken, sent) =
                    (self.taken.iter().filter(|taken| **taken).count(), self.taken.len());
                check(
                    taken == if *expected { sent } else { 0 },
                    if *expected { "all taken" } else { "none taken" },
                    format!("{taken} of {sent} events taken"),
                )
            }
            Expectation::Picture(path) => self.camera.expect(&mut self.menus, self.layer, path),
            Expectation::Paused(expected) => equal(*expected, self.menus.should_pause()),
            Expectation::Errors(count) => {
                let errors = self.menus.errors();
                check(errors.len() == *count, count, format!("{}\n{errors}", errors.len()))
            }
            Expectation::Sounds(names) => {
                let found = std::mem::take(&mut self.cues);
                same_names(names, &found.iter().map(|cue| cue.name()).collect::<Vec<_>>())
            }
        }
    }
}
