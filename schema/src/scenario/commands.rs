//! Reading each kind of step.

use smol_str::SmolStr;

use super::operands::{Operand, Operands};
use super::words::{StepProperty, Subject, Verb};
use super::{Command, Control, Datum, Expectation, Input, Target, Widget, WidgetState};
use crate::diagnostic::Fault;
use crate::{Chord, Keyword, NamedKey, PadButton, Rule, resolve_path};

/// A wait is run frame by frame, so a longer one would look like a hang.
const LONGEST_WAIT: f64 = 3600.0;
const LARGEST_WINDOW: u32 = 65_536;
/// The most that a position, a count of lines or a frame's seconds may be.
const LARGEST_AMOUNT: f64 = 1e9;

/// Reads a step of a file in the project's `folder`. `Together` is left for the caller to fill.
pub(super) fn command(verb: Verb, given: &mut Operands, folder: &str) -> Result<Command, Fault> {
    Ok(match verb {
        Verb::Show => Command::Show {
            screen: given.argument("a screen")?.text()?,
            stack: given.property(StepProperty::Stack, Operand::text)?,
            arguments: given.named_values()?,
        },
        Verb::Open => {
            Command::Open { stack: given.argument("a stack")?.text()?, player: given.player()? }
        }
        Verb::Close => {
            Command::Close { stack: given.argument("a stack")?.text()?, player: given.player()? }
        }
        Verb::Hold => Command::Hold(input(given)?),
        Verb::Release => Command::Release(input(given)?),
        Verb::Press => Command::Press(input(given)?),
        Verb::Stick => Command::Stick {
            x: given.argument("an x and a y")?.number(-1.0..=1.0)? as f32,
            y: given.argument("an x and a y")?.number(-1.0..=1.0)? as f32,
            player: given.player()?,
        },
        Verb::Point => Command::Point(target(given)?),
        Verb::Click => Command::Click(target(given)?),
        Verb::MouseDown => Command::MouseDown,
        Verb::MouseUp => Command::MouseUp,
        Verb::Wheel => Command::Wheel(amounts::<1>(given, "a number of lines")?[0]),
        Verb::Type => Command::Type(given.argument("text")?.text()?),
        Verb::Together => Command::Together(Vec::new()),
        Verb::Wait => Command::Wait(given.argument("seconds")?.number(0.0..=LONGEST_WAIT)?),
        Verb::Frame => Command::Frame(given.argument("seconds")?.number(0.0..=LARGEST_AMOUNT)?),
        Verb::Set => Command::Set(datum(given)?),
        Verb::Data => Command::Data(file(given, folder)?),
        Verb::Window => Command::Window {
            width: given.argument("a width and a height")?.whole(0..=LARGEST_WINDOW)?,
            height: given.argument("a width and a height")?.whole(0..=LARGEST_WINDOW)?,
        },
        Verb::Players => Command::Players(given.argument("a number of players")?.player()?),
        Verb::Motion => Command::Motion(truth(given)?),
        Verb::Blur => Command::Blur,
        Verb::Unplug => Command::Unplug { player: given.player()? },
        Verb::Edit => Command::Edit {
            file: file(given, "")?,
            old: given.argument("the text to find")?.text()?,
            new: given.argument("the text to put in its place")?.text()?,
        },
        Verb::Restart => Command::Restart {
            crash: given.property(StepProperty::Crash, Operand::truth)?.unwrap_or(false),
        },
        Verb::Expect => Command::Expect(expectation(given, folder)?),
    })
}

fn expectation(given: &mut Operands, folder: &str) -> Result<Expectation, Fault> {
    let subject = given.argument("something to expect")?;
    Ok(match keyword(subject, "expectation")? {
        Subject::Focus => {
            let path = given.argument("a widget's path, or `#null`")?;
            let path = (!path.is_null()).then(|| path.text()).transpose()?;
            Expectation::Focus { path, player: given.player()? }
        }
        Subject::Screens => Expectation::Screens {
            names: given.names()?,
            stack: given.property(StepProperty::Stack, Operand::text)?,
            player: given.player()?,
        },
        Subject::Actions => Expectation::Actions(given.names()?),
        Subject::Action => Expectation::Action {
            name: given.argument("an action")?.text()?,
            player: given.player()?,
            arguments: given.named_values()?,
        },
        Subject::Value => Expectation::Value(datum(given)?),
        Subject::Text => Expectation::Text(widget(given)?, given.argument("the text")?.text()?),
        Subject::Shown => Expectation::Shown(widget(given)?, given.argument("the text")?.text()?),
        Subject::State => Expectation::State(widget(given)?, states(given)?),
        Subject::Rect => {
            Expectation::Rect(widget(given)?, amounts(given, "x, y, width and height")?)
        }
        Subject::Picture => Expectation::Picture(file(given, folder)?),
        Subject::InView => Expectation::InView(widget(given)?),
        Subject::Consumed => Expectation::Consumed(truth(given)?),
        Subject::Paused => Expectation::Paused(truth(given)?),
        Subject::Errors => {
            Expectation::Errors(given.argument("a count")?.whole(0..=u32::MAX)? as usize)
        }
        Subject::Sounds => Expectation::Sounds(given.names()?),
    })
}

fn keyword<K: Keyword>(operand: Operand, kind: &str) -> Result<K, Fault> {
    let name = operand.text()?;
    K::from_name(&name)
        .ok_or_else(|| unknown(operand, kind, &name).suggest_or_list(&name, K::NAMES))
}

fn unknown(operand: Operand, kind: &str, name: &str) -> Fault {
    Fault::new(Rule::UnknownName, operand.span(), format!("there is no {kind} `{name}`"))
}

fn input(given: &mut Operands) -> Result<Input, Fault> {
    let player = given.player()?;
    let control = if given.arguments_left() > 0 {
        Control::Hotkey(given.argument("a hotkey")?.text()?)
    } else if let Some(chord) = given.property(StepProperty::Key, chord)? {
        Control::Key(chord)
    } else if let Some(button) =
        given.property(StepProperty::Pad, |pad| keyword::<PadButton>(pad, "pad button"))?
    {
        Control::Pad(button)
    } else {
        return Err(given
            .unknown_property()
            .unwrap_or_else(|| given.missing("a hotkey, `key=` or `pad=`")));
    };
    Ok(Input { control, player })
}

fn chord(operand: Operand) -> Result<Chord, Fault> {
    let name = operand.text()?;
    let key = name.rsplit('+').next().unwrap_or_default();
    Chord::from_name(&name)
        .ok_or_else(|| unknown(operand, "key", &name).suggest(key, NamedKey::NAMES))
}

fn target(given: &mut Operands) -> Result<Target, Fault> {
    match given.arguments_left() {
        1 => widget(given).map(Target::Widget),
        _ => amounts(given, "a widget's path, or an x and a y").map(Target::Position),
    }
}

fn widget(given: &mut Operands) -> Result<Widget, Fault> {
    Ok(Widget { path: given.argument("a widget's path")?.text()?, player: given.player()? })
}

fn amounts<const N: usize>(given: &mut Operands, what: &str) -> Result<[f32; N], Fault> {
    let mut amounts = [0.0; N];
    for amount in &mut amounts {
        *amount = given.argument(what)?.number(-LARGEST_AMOUNT..=LARGEST_AMOUNT)? as f32;
    }
    Ok(amounts)
}

fn truth(given: &mut Operands) -> Result<bool, Fault> {
    given.argument("`#true` or `#false`")?.truth()
}

fn datum(given: &mut Operands) -> Result<Datum, Fault> {
    let operand = given.argument("a `$path` and a value")?;
    let written = operand.text()?;
    let path = written
        .strip_prefix('$')
        .ok_or_else(|| operand.is_not("a data path").with_help(format!("write `${written}`")))?;
    Ok(Datum {
        path: path.into(),
        value: given.argument("a value")?.value()?,
        player: given.player()?,
    })
}

fn file(given: &mut Operands, folder: &str) -> Result<SmolStr, Fault> {
    let operand = given.argument("a file")?;
    let written = operand.text()?;
    resolve_path(folder, &written).ok_or_else(|| {
        Fault::new(
            Rule::MissingFile,
            operand.span(),
            format!("`{written}` leads out of the project"),
        )
    })
}

fn states(given: &mut Operands) -> Result<Vec<(WidgetState, bool)>, Fault> {
    let mut states = Vec::new();
    for &state in WidgetState::ALL {
        states.extend(given.property(state, Operand::truth)?.map(|truth| (state, truth)));
    }
    if states.is_empty() {
        return Err(given
            .unknown_property()
            .unwrap_or_else(|| given.missing("a state, such as `pressed=#true`")));
    }
    Ok(states)
}
