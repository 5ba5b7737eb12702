//! `menuet pack`, and packs in place of folders.

use std::fs;

use crate::project::Project;

fn game() -> Project {
    Project::empty()
        .with("game/screens/main.kdl", "screen main { menu { button play } }")
        .with("game/screens/main.test.kdl", "test a { expect focus play }")
        .with("game/locales/en.ftl", "play = Begin")
        .with("mod/screens/mod.kdl", "extend main { insert after=play { button hats } }")
}

#[test]
fn a_pack_stands_in_for_its_folder() {
    let project = game();
    assert!(project.menuet("pack game -o out/game.pack").exits(0).contains("2 files"));
    let tree = |dir| project.menuet(&format!("tree {dir} --format json")).json(0);
    assert_eq!(tree("out/game.pack"), tree("game"));
    project.menuet("check out/game.pack").exits(0);
    project.menuet("pack out/game.pack -o again.pack").exits(0);
    let bytes = |path| fs::read(project.path(path)).unwrap();
    assert_eq!(bytes("again.pack"), bytes("out/game.pack"));
}

#[test]
fn an_overlay_is_packed_with_its_project_or_alone() {
    let project = game();
    let tree = |dirs| project.menuet(&format!("tree {dirs} --format json")).json(0);
    project.menuet("pack game --overlay mod -o both.pack").exits(0);
    project.menuet("pack mod --over game -o mod.pack").exits(0);
    assert_eq!(tree("both.pack")[3]["path"], "hats");
    assert_eq!(tree("game --overlay mod.pack"), tree("both.pack"));
}

#[test]
fn a_broken_project_leaves_the_earlier_pack() {
    let project = game().with("game.pack", "earlier").with("game/screens/b.kdl", "scren b");
    project.menuet("pack game -o game.pack").fails(1, "screens/b.kdl:1:1");
    assert_eq!(project.read("game.pack"), "earlier");
    game().menuet("pack game -o mod").fails(2, "cannot be written");
}

#[test]
fn the_files_in_a_pack_are_not_rewritten() {
    let project = game().with("mod/screens/b.kdl", "screen   b");
    project.menuet("pack game --overlay mod -o both.pack").exits(0);
    project.write("other/screens/b.kdl", "");
    project.menuet("fmt both.pack --overlay other").fails(2, "it is a pack");
    assert_eq!(project.read("other/screens/b.kdl"), "");
}

#[test]
fn a_file_that_is_no_whole_pack_is_refused() {
    let project = game();
    project.menuet("pack game -o game.pack").exits(0);
    let bytes = fs::read(project.path("game.pack")).unwrap();
    fs::write(project.path("game.pack"), &bytes[..bytes.len() - 1]).unwrap();
    project.menuet("check game.pack").fails(1, "`game.pack` is a damaged pack: it is cut short");
    project.menuet("tree game/screens/main.kdl").fails(2, "is not a pack");
}
