//! What all the commands share: wrong calls, overlays, colours and pipes.

use crate::project::{MENUET, Project};

const LOADERS: [&str; 5] = ["run", "check", "test", "tree", "shot -o out.png"];
const VIEWERS: [&str; 3] = ["run", "tree", "shot -o out.png"];
const SOUND: &str = "screen main { button play }";
const BROKEN: &str = "screen main { buton play }";

#[test]
fn a_folder_that_is_no_project_is_a_wrong_call() {
    let scenarios_alone = Project::empty().with("screens/main.test.kdl", "");
    for command in LOADERS {
        scenarios_alone.menuet(command).fails(2, "has no screen file");
        Project::empty().menuet(&format!("{command} gone")).fails(2, "`gone` is not a folder");
        Project::of(SOUND).menuet(&format!("{command} --overlay gone")).fails(2, "`gone`");
    }
}

#[test]
fn a_wrong_option_is_named_with_what_was_meant() {
    let project = Project::of(SOUND).with("locales/pt-BR.ftl", "play = Jogar");
    for command in VIEWERS {
        let with = |option| project.menuet(&format!("{command} {option}"));
        with("--screen mian").fails(2, "did you mean `main`?");
        with("--locale pr-BR").fails(2, "did you mean `pt-BR`?");
        with("--locale klingon").fails(2, "use one of `en`, `pt-BR`");
        with("--size 0x720").fails(2, "1920x1080");
        with("--players 9").fails(2, "--players");
        with("--data gone.toml").fails(2, "`gone.toml` does not exist");
    }
    assert!(!project.path("out.png").exists());
}

#[test]
fn a_broken_project_gives_its_errors_and_no_results() {
    for command in ["test", "tree --format json", "shot -o out.png"] {
        Project::of(BROKEN).menuet(command).fails(1, "screens/main.kdl:1:15");
    }
}

#[test]
fn an_overlay_replaces_screens_and_its_faults_are_named_by_it() {
    let project = Project::of(SOUND).with("mod/screens/a.kdl", "screen main { button modded }");
    assert_eq!(project.menuet("tree --overlay mod --format json").json(0)[1]["path"], "modded");
    project.write("mod/screens/a.kdl", BROKEN);
    let faults = project.menuet("check --overlay mod --format json").json(1);
    assert_eq!(faults[0]["file"], "mod/screens/a.kdl");
}

#[test]
fn colours_are_left_out_of_pipes_and_under_no_color() {
    let has_colours =
        |variables| Project::of(BROKEN).menuet_with(variables, "check").exits(1).contains('\x1b');
    assert!(!has_colours(&[]));
    assert!(has_colours(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colours(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_silent_and_keeps_the_exit_status() {
    for (screens, command, status) in [(SOUND, "tree", 0), (BROKEN, "check", 1)] {
        let (_, closed) = std::io::pipe().unwrap();
        let project = Project::of(screens);
        let output = project.command(MENUET).arg(command).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(status), &[][..]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_or_adapter_is_said_plainly_and_stops_only_what_needs_it() {
    let project = Project::of(SOUND);
    project.menuet("run").fails(2, "there is no display");
    let no_adapter = [("WGPU_BACKEND", "metal")];
    project.menuet_with(&no_adapter, "shot -o out.png").fails(2, "no graphics adapter");
    project.menuet_with(&no_adapter, "tree").exits(0);
}
