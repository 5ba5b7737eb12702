use crate::project::Project;

#[test]
fn a_screen_is_rendered_at_rest_over_black() {
    let project = Project::of(
        r##"screen main { button play }
        screen flag { box width=50 height=100 fill="#ff8000" animate=fade }"##,
    )
    .with("menuet.toml", "canvas = [200, 100]");
    for (option, size) in [("", (200, 100)), ("--size 400x200", (400, 200))] {
        project.menuet(&format!("shot --screen flag -o new/flag.png {option}")).exits(0);
        let picture = image::open(project.path("new/flag.png")).unwrap().into_rgba8();
        assert_eq!(picture.dimensions(), size);
        assert_eq!(picture[(size.0 / 4 - 1, 5)].0, [255, 128, 0, 255]);
        assert_eq!(picture[(size.0 / 4, 5)].0, [0, 0, 0, 255]);
    }
}

#[test]
fn all_renders_each_screen_in_each_locale_onto_a_sheet() {
    let project = Project::of(
        "screen main { label hi }\nscreen ask { params { message q }; label label=$q }",
    )
    .with("locales/en.ftl", "hi = Hello")
    .with("locales/de.ftl", "hi = Hallo");
    project.menuet("shot --all --size 320x180 -o shots").exits(0);
    let sheet = project.read("shots/index.html");
    let pictures = ["ask.de.png", "ask.en.png", "main.de.png", "main.en.png"].map(|name| {
        assert!(sheet.contains(&format!("src=\"{name}\"")), "{sheet}");
        std::fs::read(project.path("shots").join(name)).unwrap()
    });
    assert!(pictures[0] == pictures[1] && pictures[2] != pictures[3]);
    assert_eq!(std::fs::read_dir(project.path("shots")).unwrap().count(), 5);
}
