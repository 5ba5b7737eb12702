//! The real window, with real keys, a pad and saved files.
//!
//! On a busy machine any press may last long enough to repeat. A held direction stops at the end
//! of a menu, so each move here goes to one.

mod pad;
mod preview;

use std::fs;
use std::io::Write;

use pad::{DPAD_DOWN, SOUTH};
use preview::Preview;

use crate::project::Project;

const MAIN: &str = "screens/main.kdl";

fn screens(last: &str) -> String {
    format!(
        "action pick {{ string what }}
        screen main {{
            menu anchor=center y=-20 {{
                button first {{ emit pick what=first }}
                button last {{ emit pick what={last} }}
            }}
        }}"
    )
}

/// The file is written outside the watched folders, so that however slowly, it causes one reload.
fn save_by_rename(project: &Project, path: &str, text: &str) {
    project.write("unsaved", text);
    fs::rename(project.path("unsaved"), project.path(path)).unwrap();
}

#[track_caller]
fn expect_after_reload(preview: &mut Preview, action: &str) {
    preview.wait_for("reloaded");
    preview.pad.press(SOUTH);
    preview.expect_action(action);
}

#[test]
fn keys_and_a_pad_drive_screens_that_change_as_files_are_saved() {
    let project = Project::of(&screens("one"));
    let mut preview = Preview::start(&project, "");
    preview.focus();
    preview.xdotool("key Return");
    preview.expect_action("pick what=first");
    preview.pad.press(DPAD_DOWN);
    preview.pad.press(SOUTH);
    preview.expect_action("pick what=one");

    save_by_rename(&project, MAIN, &screens("\"number two\""));
    preview.wait_for("reloaded");
    preview.xdotool("key Return");
    preview.expect_action("pick what=\"number two\"");

    save_by_rename(&project, MAIN, &screens("three").replace("button last", "buton last"));
    preview.wait_for("screens/main.kdl:5:17");
    preview.pad.press(SOUTH);
    preview.expect_action("pick what=\"number two\"");

    // As other editors save: the file is empty for a moment.
    let mut truncated = fs::File::create(project.path(MAIN)).unwrap();
    truncated.write_all(screens("four").as_bytes()).unwrap();
    expect_after_reload(&mut preview, "pick what=four");

    preview.xdotool("key Up key Return");
    preview.expect_action("pick what=first");
    // The mouse has lain over the last button all along, without taking focus.
    preview.xdotool("click 1");
    preview.expect_action("pick what=four");
}

#[test]
fn a_folder_made_later_is_watched() {
    let project = Project::of(&screens("\"{message('word')}\""));
    let mut preview = Preview::start(&project, "");
    preview.focus();
    preview.pad.press(DPAD_DOWN);
    project.write("elsewhere/en/menus.ftl", "word = made");
    fs::rename(project.path("elsewhere"), project.path("locales")).unwrap();
    expect_after_reload(&mut preview, "pick what=made");
    save_by_rename(&project, "locales/en/menus.ftl", "word = saved");
    expect_after_reload(&mut preview, "pick what=saved");
}

#[test]
fn a_project_that_starts_broken_opens_as_asked_once_it_is_mended() {
    let mended = "data { number gold }
        action spend { number gold }
        screen main { label title }
        screen shop { button buy { emit spend gold=$gold; set $gold \"{$gold - 1}\" } }";
    let project = Project::of("screen main {").with("screens/sample.toml", "gold = 10");
    let mut preview = Preview::start(&project, "--screen shop");
    preview.wait_for("error[syntax]");
    preview.focus();
    save_by_rename(&project, MAIN, mended);
    expect_after_reload(&mut preview, "spend gold=10");

    // Only a change to the sample data sets it again.
    save_by_rename(&project, MAIN, &mended.replace("$gold;", "\"{-$gold}\";"));
    expect_after_reload(&mut preview, "spend gold=-9");
    save_by_rename(&project, "screens/sample.toml", "gold = 50");
    expect_after_reload(&mut preview, "spend gold=-50");
}

#[test]
fn text_is_typed_copied_and_pasted() {
    let project = Project::of(
        "data { string name }
        action greet { string name }
        screen main { text-field name value=$name { on submit { emit greet name=$name } } }",
    );
    let mut preview = Preview::start(&project, "");
    preview.focus();
    preview.xdotool("key shift+a key d key ctrl+a key ctrl+c key End key ctrl+v key Return");
    preview.expect_action("greet name=AdAd");
}
