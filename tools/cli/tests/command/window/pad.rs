//! An Xbox 360 pad that gilrs really reads.
//!
//! umockdev supplies the device and answers its ioctls. Its own playback runs to a timetable, so
//! the device's file is a pipe instead, which a test writes to whenever it is ready.

use std::ffi::c_long;
use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::project::Project;

const SYNC: u16 = 0;
const KEY: u16 = 1;
const AXIS: u16 = 3;

/// An event's type and code, and its value while held.
pub struct Button(u16, u16, i32);

pub const SOUTH: Button = Button(KEY, 0x130, 1);
pub const DPAD_DOWN: Button = Button(AXIS, 17, 1);

const KEYS: [u16; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
/// Each axis, with its least and greatest value.
const AXES: [(u16, i32, i32); 8] = [
    (0, -32768, 32767),
    (1, -32768, 32767),
    (2, 0, 255),
    (3, -32768, 32767),
    (4, -32768, 32767),
    (5, 0, 255),
    (16, -1, 1),
    (17, -1, 1),
];
const DEVICE: &str = "P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=/dev/input/event9
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR=73
E: SUBSYSTEM=input
A: dev=13:73
";

pub struct Pad(File);

impl Pad {
    /// The pad, and a command that runs its arguments with that pad and no other.
    pub fn plug_in(project: &Project) -> (Self, Command) {
        project.write("pad.umockdev", DEVICE);
        project.write("pad.ioctl", &ioctls());
        assert!(project.command("mkfifo").arg("pad.events").status().unwrap().success());
        let pipe = File::options().read(true).write(true).open(project.path("pad.events")).unwrap();
        let script = r#"ln -sf "$PWD/pad.events" "$UMOCKDEV_DIR/dev/input/event9" && exec "$@""#;
        let mut command = project.command("umockdev-run");
        command.args(["-d", "pad.umockdev", "-i", "/dev/input/event9=pad.ioctl"]);
        command.args(["--", "sh", "-c", script, "sh"]);
        (Self(pipe), command)
    }

    pub fn press(&mut self, Button(kind, code, held): Button) {
        let event = |(kind, code, value): (u16, u16, i32)| {
            let time = [0; 2 * size_of::<c_long>()];
            [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        };
        let events = [(kind, code, held), (SYNC, 0, 0), (kind, code, 0), (SYNC, 0, 0)];
        self.0.write_all(&events.map(event).concat()).unwrap();
    }
}

/// The device's replies, as umockdev records them: a request, its result and its bytes.
fn ioctls() -> String {
    let reply = |request: &str, result: usize, bytes: &[u8]| {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        format!("{request} {result} {hex}\n")
    };
    let bits = |request, length, codes: &[u16]| {
        let mut bytes = vec![0; length];
        codes.iter().for_each(|code| bytes[usize::from(code / 8)] |= 1 << (code % 8));
        reply(request, length, &bytes)
    };
    let name = "Microsoft X-Box 360 pad";
    let ranges = AXES.map(|(axis, least, greatest)| {
        let request = if axis == 0 { "EVIOCGABS".into() } else { format!("EVIOCGABS({axis})") };
        reply(&request, 0, [0, least, greatest, 0, 0, 0].map(i32::to_ne_bytes).as_flattened())
    });
    [
        "@DEV /dev/input/event9\n".into(),
        reply("EVIOCGID", 0, [3, 0x45e, 0x28e, 0x114].map(u16::to_ne_bytes).as_flattened()),
        reply("EVIOCGNAME", name.len() + 1, format!("{name:\0<128}").as_bytes()),
        bits("EVIOCGBIT(1)", 96, &KEYS),
        bits("EVIOCGBIT(3)", 8, &AXES.map(|(axis, ..)| axis)),
        bits("EVIOCGBIT(21)", 16, &[]),
        ranges.concat(),
    ]
    .concat()
}
