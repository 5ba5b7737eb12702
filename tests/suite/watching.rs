//! However files change under the watcher, the menus end as a fresh load of them would.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use menuet::{Folder, Menus, Options};

use crate::picture::{difference, picture};

const PARTS: usize = 40;

fn load(root: &Path) -> Menus {
    let mut menus = Menus::with_options(Folder::new(root), Options::repeatable()).unwrap();
    menus.set_window_size(1280, 720);
    menus.finish_jobs();
    menus
}

/// Writes a screen that shows one component from each of many files.
fn write_screens(folder: &Path, version: &str) {
    fs::create_dir_all(folder.join("parts")).unwrap();
    let uses: String = (0..PARTS).map(|part| format!("use {version}{part};")).collect();
    fs::write(folder.join("main.kdl"), format!("screen main {{ row wrap=#true {{ {uses} }} }}"))
        .unwrap();
    for part in 0..PARTS {
        let text = format!("component {version}{part} {{ label text={version}{part} }}");
        fs::write(folder.join(format!("parts/{part}.kdl")), text).unwrap();
    }
}

/// Updates until `lacking` has nothing to say.
#[track_caller]
fn wait(menus: &mut Menus, lacking: impl Fn(&Menus) -> Option<String>) {
    let started = Instant::now();
    loop {
        menus.update(0.0);
        menus.finish_jobs();
        let Some(lack) = lacking(menus) else { return };
        assert!(started.elapsed() < Duration::from_secs(60), "{lack}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn catch_up(menus: &mut Menus, root: &Path) {
    let fresh = picture(load(root).draw_list());
    wait(menus, |menus| difference(&fresh, &picture(menus.draw_list())));
}

#[track_caller]
fn wait_for_errors(menus: &mut Menus) {
    wait(menus, |menus| menus.errors().is_empty().then(|| "there are no errors".into()));
}

fn watched(root: &Path) -> Menus {
    let mut menus = load(root);
    menus.watch([root]).unwrap();
    menus
}

#[test]
fn many_files_change_and_folders_go_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (root, screens) = (folder.path(), folder.path().join("screens"));
    write_screens(&screens, "first");
    let mut menus = watched(root);

    write_screens(&screens, "rewritten");
    catch_up(&mut menus, root);

    fs::remove_dir_all(&screens).unwrap();
    wait_for_errors(&mut menus);
    write_screens(&screens, "restored");
    catch_up(&mut menus, root);

    write_screens(&root.join("next"), "swapped");
    fs::rename(&screens, root.join("old")).unwrap();
    fs::rename(root.join("next"), &screens).unwrap();
    catch_up(&mut menus, root);

    write_screens(&screens, "last");
    catch_up(&mut menus, root);
}

#[test]
fn the_whole_project_goes_and_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let (root, screens) = (&folder.path().join("ui"), &folder.path().join("ui/screens"));
    write_screens(screens, "first");
    let mut menus = watched(root);

    fs::remove_dir_all(root).unwrap();
    wait_for_errors(&mut menus);
    write_screens(screens, "restored");
    catch_up(&mut menus, root);

    write_screens(&folder.path().join("next/screens"), "swapped");
    fs::rename(root, folder.path().join("old")).unwrap();
    fs::rename(folder.path().join("next"), root).unwrap();
    catch_up(&mut menus, root);

    write_screens(screens, "last");
    catch_up(&mut menus, root);
}

#[test]
fn git_checks_out_other_commits() {
    let folder = tempfile::tempdir().unwrap();
    let (root, screens) = (&folder.path().join("ui"), &folder.path().join("ui/screens"));
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        // With nothing of the caller's: no settings, and no repository that a hook has named.
        git.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]);
        let output = git.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let commit = |name: &str| {
        ["add .", &format!("commit --allow-empty -m {name}"), &format!("tag {name}")].map(git)
    };
    git("init");
    commit("none");
    write_screens(screens, "first");
    commit("first");
    fs::remove_dir_all(screens).unwrap();
    write_screens(&screens.join("moved"), "second");
    fs::write(root.join("menuet.toml"), "canvas = [800, 600]").unwrap();
    commit("second");

    let mut menus = watched(root);
    for commits in [&["first"][..], &["second"], &["none", "first"], &["second", "first", "second"]]
    {
        commits.iter().for_each(|commit| git(&format!("checkout {commit}")));
        catch_up(&mut menus, root);
    }
}

#[cfg(unix)]
#[test]
fn files_and_folders_are_followed_through_links() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path| folder.path().join(path);
    let write = |path, name, text| {
        fs::write(at(path), format!("component {name} {{ label text={text} }}")).unwrap();
    };
    let root = &at("ui");
    ["ui/screens", "theme"].into_iter().for_each(|path| fs::create_dir_all(at(path)).unwrap());
    fs::write(at("ui/screens/main.kdl"), "screen main { row { use a; use b } }").unwrap();
    write("a.kdl", "a", "one");
    write("theme/b.kdl", "b", "one");
    std::os::unix::fs::symlink(at("a.kdl"), at("ui/screens/a.kdl")).unwrap();
    std::os::unix::fs::symlink(at("theme"), at("ui/screens/theme")).unwrap();
    let mut menus = watched(root);

    write("theme/b.kdl", "b", "two");
    catch_up(&mut menus, root);
    for text in ["renamed", "again"] {
        write("new", "a", text);
        fs::rename(at("new"), at("a.kdl")).unwrap();
        catch_up(&mut menus, root);
    }
    fs::remove_file(at("a.kdl")).unwrap();
    wait_for_errors(&mut menus);
    for text in ["back", "rewritten"] {
        write("a.kdl", "a", text);
        catch_up(&mut menus, root);
    }
}
