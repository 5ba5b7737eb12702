//! However files change under the watcher, the menus end as a fresh load of them would.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use menuet::{Folder, Menus, Options};

use crate::picture::{difference, picture};

const PARTS: usize = 40;

fn load(root: &Path) -> Menus {
    let mut menus = Menus::with_options(Folder::new(root), Options::repeatable()).unwrap();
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

#[track_caller]
fn catch_up(menus: &mut Menus, root: &Path) {
    let (fresh, started) = (picture(load(root).draw_list()), Instant::now());
    loop {
        menus.update(0.0);
        menus.finish_jobs();
        let Some(difference) = difference(&fresh, &picture(menus.draw_list())) else { return };
        assert!(started.elapsed() < Duration::from_secs(60), "{difference}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn many_files_change_and_folders_go_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (root, screens) = (folder.path(), folder.path().join("screens"));
    write_screens(&screens, "first");
    let mut menus = load(root);
    menus.watch([root]).unwrap();

    write_screens(&screens, "rewritten");
    catch_up(&mut menus, root);

    fs::remove_dir_all(&screens).unwrap();
    for _ in 0..20 {
        std::thread::sleep(Duration::from_millis(10));
        menus.update(0.0);
    }
    write_screens(&screens, "restored");
    catch_up(&mut menus, root);

    write_screens(&root.join("next"), "swapped");
    fs::rename(&screens, root.join("old")).unwrap();
    fs::rename(root.join("next"), &screens).unwrap();
    catch_up(&mut menus, root);

    write_screens(&screens, "last");
    catch_up(&mut menus, root);
}
