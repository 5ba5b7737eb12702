//! Overlays that come and go while the menus run.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use menuet::schema::{Layer, PackWriter};
use menuet::{
    Error, Executor, Folder, Input, Job, MemorySource, Menus, NamedKey, Notice, Options, Overlay,
    Player,
};

const GAME: &str = "
    action play
    data { number volume default=5 }
    screen main focus=credits {
        menu {
            button play next-up=credits { emit play }
            button credits
            button quit
        }
    }";
const HATS: &str = "
    action wear
    data { bool hats.on saved=#true }
    screen wardrobe { button back }
    extend main {
        insert after=play { toggle hats value=$hats.on }
        patch play { emit wear }
    }";

fn screens(text: &str) -> MemorySource {
    MemorySource::new().with("screens/main.kdl", text)
}

fn overlay(name: &str, text: &str) -> Overlay {
    Overlay::new(name, screens(text))
}

fn game() -> Menus {
    Menus::with_options(screens(GAME), Options::repeatable()).unwrap()
}

fn paths(menus: &mut Menus) -> String {
    let paths = menus.widgets().into_iter().map(|widget| widget.path);
    paths.filter(|path| !path.is_empty()).collect::<Vec<_>>().join(" ")
}

fn press(menus: &mut Menus, key: NamedKey) {
    menus.input(Input::key(key, true));
    menus.input(Input::key(key, false));
    menus.update(0.0);
}

fn notices(menus: &mut Menus) -> Vec<String> {
    let described = std::iter::from_fn(|| menus.next_notice()).filter_map(|notice| match notice {
        Notice::OverlayLoaded { name, .. } => Some(format!("+{name}")),
        Notice::OverlayUnloaded { name } => Some(format!("-{name}")),
        Notice::OverlayRefused { name, .. } => Some(format!("!{name}")),
        Notice::Problem(problem) => Some(problem),
        _ => None,
    });
    described.collect()
}

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Runs its jobs only when it is told to.
#[derive(Clone, Default)]
struct Held(Arc<Mutex<Vec<Job>>>);

impl Executor for Held {
    fn run(&self, job: Job) {
        self.0.lock().unwrap().push(job);
    }
}

impl Held {
    fn game(&self) -> Menus {
        Menus::with_options(screens(GAME), Options::repeatable().executor(self.clone())).unwrap()
    }

    fn finish(&self, menus: &mut Menus) {
        loop {
            let Some(job) = self.0.lock().unwrap().pop() else { return };
            job();
            menus.update(0.0);
        }
    }
}

#[test]
fn state_is_kept_and_actions_name_their_overlay() {
    let mut menus = game();
    menus.set("volume", &7).unwrap();
    menus.focus("play", Player::ONE).unwrap();
    assert!(menus.load_overlay(overlay("hats", HATS)).unwrap().is_empty());
    assert_eq!(paths(&mut menus), "play hats credits quit");
    press(&mut menus, NamedKey::Enter);
    let actions = std::iter::from_fn(|| menus.next_action());
    let actions: Vec<_> = actions.map(|it| format!("{it} {:?}", it.overlay())).collect();
    assert_eq!(actions, ["play None", "wear Some(\"hats\")"]);

    menus.stack("main").unwrap().push("wardrobe", &()).unwrap();
    menus.unload_overlay("hats").unwrap();
    assert_eq!(paths(&mut menus), "play credits quit");
    assert_eq!(menus.focused(Player::ONE).unwrap().path, "play");
    assert_eq!(menus.get::<u32>("volume"), Ok(7));
}

#[test]
fn what_names_a_removed_widget_falls_back() {
    let sources = menuet::Sources::new(screens(GAME));
    let sources = sources.with_overlay("plain", screens("extend main { remove credits }"));
    let mut menus = Menus::with_options(sources, Options::repeatable()).unwrap();
    assert_eq!(menus.focused(Player::ONE).unwrap().path, "play");
    press(&mut menus, NamedKey::Up);
    assert_eq!(menus.focused(Player::ONE).unwrap().path, "quit");
}

#[test]
fn saved_values_outlive_their_overlay() {
    let folder = tempfile::tempdir().unwrap();
    for file in [None, Some(folder.path().join("settings.toml"))] {
        let start = || {
            let mut menus = game();
            file.iter().for_each(|file| menus.use_settings_file(file));
            menus
        };
        let mut menus = start();
        menus.load_overlay(overlay("hats", HATS)).unwrap();
        menus.focus("hats", Player::ONE).unwrap();
        press(&mut menus, NamedKey::Enter);
        menus.unload_overlay("hats").unwrap();
        assert!(menus.value("hats.on").is_err());
        if file.is_some() {
            drop(menus);
            menus = start();
        }
        menus.load_overlay(overlay("hats", HATS)).unwrap();
        assert_eq!(menus.get::<bool>("hats.on"), Ok(true));
    }
}

#[test]
fn rebound_hotkeys_outlive_their_overlay() {
    let waving =
        || overlay("wave", "hotkey wave key=g\nextend main { insert after=play { keybind wave } }");
    let mut menus = game();
    menus.load_overlay(waving()).unwrap();
    let declared = menus.bindings("wave", Player::ONE).unwrap();
    menus.focus("wave", Player::ONE).unwrap();
    press(&mut menus, NamedKey::Enter);
    press(&mut menus, NamedKey::F5);
    let rebound = menus.bindings("wave", Player::ONE).unwrap();
    assert_ne!(rebound, declared);
    menus.unload_overlay("wave").unwrap();
    menus.load_overlay(waving()).unwrap();
    assert_eq!(menus.bindings("wave", Player::ONE).unwrap(), rebound);
}

#[test]
fn a_refusal_leaves_no_trace() {
    let mut menus = game();
    menus.load_overlay(overlay("hats", HATS)).unwrap();
    menus.load_overlay(overlay("more", "extend main { patch quit visible=$hats.on }")).unwrap();
    for (outcome, words) in [
        (menus.load_overlay(overlay("bad", "scren a")).map(drop), "bad/screens/main.kdl:1:1"),
        (menus.load_overlay(overlay("hats", "screen {")).map(drop), "hats/screens/main.kdl"),
        (menus.load_overlay(overlay("bad", "action play")).map(drop), "cannot declare"),
        (menus.load_overlay(Overlay::at("bad", "no/such/folder")).map(drop), "does not exist"),
        (menus.unload_overlay("hats"), "more/screens/main.kdl"),
        (menus.unload_overlay("hat"), "did you mean `hats`"),
    ] {
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    menus.sources_mut().edit(Layer::PROJECT, "screens/main.kdl", GAME.replace("credits", "about"));
    menus.reload();
    menus.update(0.0);
    assert!(menus.errors().is_empty());
    assert_eq!(menus.overlays().collect::<Vec<_>>(), ["hats", "more"]);
    assert_eq!(paths(&mut menus), "play hats about quit");
}

#[test]
fn later_changes_wait_for_their_jobs_and_keep_their_order() {
    let jobs = Held::default();
    let mut menus = jobs.game();
    menus.load_overlay_later(overlay("hats", HATS));
    menus.load_overlay_later(overlay("bad", "scren a"));
    menus.load_overlay_later(overlay("plain", "extend main { remove credits }"));
    menus.sources_mut().edit(Layer::PROJECT, "screens/main.kdl", GAME.replace("quit", "exit"));
    menus.reload();
    menus.update(0.0);
    assert_eq!(paths(&mut menus), "play credits quit");
    jobs.finish(&mut menus);
    assert_eq!(paths(&mut menus), "play hats exit");
    menus.unload_overlay_later("plain");
    jobs.finish(&mut menus);
    assert_eq!(notices(&mut menus), ["+hats", "!bad", "+plain", "-plain"]);
}

#[test]
fn a_job_that_is_overtaken_undoes_nothing() {
    let jobs = Held::default();
    let mut menus = jobs.game();
    menus.reload();
    menus.load_overlay_later(overlay("hats", HATS));
    menus.load_overlay(overlay("plain", "extend main { remove hats; remove quit }")).unwrap();
    jobs.finish(&mut menus);
    assert_eq!(paths(&mut menus), "play credits");
    assert_eq!(notices(&mut menus), ["+hats"]);
}

#[test]
fn finishing_jobs_lands_every_change() {
    let mut menus = Menus::new(screens(GAME)).unwrap();
    (0..9).for_each(|number| menus.load_overlay_later(overlay(&number.to_string(), "")));
    menus.finish_jobs();
    assert_eq!(menus.overlays().count(), 9);
}

#[test]
fn a_game_and_an_overlay_load_from_packs() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("game", GAME), ("hats", HATS)] {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        PackWriter::new(&screens(text).into()).unwrap().write_to(file).unwrap();
    }
    let mut menus = Menus::load(folder.path().join("game")).unwrap();
    menus.load_overlay(Overlay::at("hats", folder.path().join("hats"))).unwrap();
    assert_eq!(paths(&mut menus), "play hats credits quit");
    write(&folder.path().join("bad"), "");
    let refusal = menus.load_overlay(Overlay::at("bad", folder.path().join("bad")));
    assert!(matches!(refusal, Err(Error::Pack(_))));
}

#[test]
fn an_overlay_reads_nothing_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path| folder.path().join(path);
    write(&at("game/screens/main.kdl"), GAME);
    image::RgbaImage::new(1, 1).save(at("game/private.png")).unwrap();
    let mut menus = Menus::with_options(Folder::new(at("game")), Options::repeatable()).unwrap();
    let mut outcome = |image: &str| {
        let text = format!(
            "data {{ string up default=\"..\" }}
            extend main {{ insert into=main {{ image src=\"{image}\" }} }}"
        );
        write(&at("mod/screens/mod.kdl"), text);
        // Even as a plain folder, whose links could otherwise lead anywhere.
        let loaded = menus.load_overlay(Overlay::new("mod", Folder::new(at("mod"))));
        menus.finish_jobs();
        loaded.map_or_else(|error| error.to_string(), |_| notices(&mut menus).concat())
    };
    #[cfg(unix)]
    {
        fs::create_dir_all(at("mod/media")).unwrap();
        std::os::unix::fs::symlink(at("game/private.png"), at("mod/media/link.png")).unwrap();
        let said = outcome("link.png");
        assert!(said.contains("leads out"), "{said}");
    }
    for image in ["../../game/private.png", "{$up}/private.png", "{$up}/../game/private.png"] {
        let said = outcome(image);
        assert!(said.contains("leads out"), "{image}: {said}");
    }
}
