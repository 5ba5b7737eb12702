//! `check --fix` and `fmt`.

use std::fs;

use crate::project::Project;

const MAIN: &str = "screens/main.kdl";

#[test]
fn each_slip_is_mended_in_one_run() {
    let around = |text: &str| {
        format!("data {{ number gold }}\nscreen main {{\n    {text}\n}} // true 50% stays\n")
    };
    for (slip, mended) in [
        ("box visible=true fill=#ff0000", "box visible=#true fill=\"#ff0000\""),
        ("box width=50% height=10px opacity=.5", "box width=\"50%\" height=10 opacity=0.5"),
        ("box transition=0.2s delay=200ms", "box transition=0.2 delay=0.2"),
        ("grid columns=1fr 2fr { box }", "grid columns=\"1fr 2fr\" { box }"),
        ("box padding=8 16 x=1; box a gap=1 2", "box padding=\"8 16\" x=1; box a gap=\"1 2\""),
        ("label text='a b'; label text=“c”", "label text=\"a b\"; label text=\"c\""),
        ("box width: 5px height:6", "box width=5 height=6"),
        ("button a { focused { opacity: .9 } }", "button a { focused { opacity 0.9 } }"),
        ("box visible=$gold > 0", "box visible=\"{$gold > 0}\""),
        ("box visible={$gold > 0}", "box visible=\"{$gold > 0}\""),
        ("image src=icons/A.png", "image src=\"icons/a.png\""),
        ("image src=\"media/icons/a.png\"", "image src=\"icons/a.png\""),
        ("Label a font_size=30 text=$Gold", "label a font-size=30 text=$gold"),
        ("button a { set $gold = 5 }", "button a { set $gold 5 }"),
        ("column\n    {\n        box\n    }", "column {\n        box\n    }"),
        ("row {\n        box // a\n\n    box", "row {\n        box // a\n    }\n\n    box"),
        ("button a { pop\n    box width=1px", "button a { pop }\n    box width=1"),
        ("row {\n        box\n    }\n    }\n    box", "row {\n        box\n    }\n    box"),
        ("box\n        width=5", "box \\\n        width=5"),
        (
            "button a { if #true { sound a } else { sound b } }",
            "button a { if #true { sound a }\n    else { sound b } }",
        ),
    ] {
        let project = Project::of(&around(slip)).with("media/icons/a.png", "");
        project.menuet("check --fix").exits(0);
        assert_eq!(project.read(MAIN), around(mended));
    }
}

#[test]
fn more_slips_than_one_run_reports_are_all_mended() {
    let project = Project::of(&format!("screen main {{\n{}}}", "box width=1px\n".repeat(350)));
    project.menuet("check --fix").exits(0);
    assert_eq!(project.read(MAIN).matches("width=1\n").count(), 350);
}

#[test]
fn what_is_in_doubt_is_left_and_reported() {
    let project = Project::of("screen main {\n    buton a\n    box width=2em height=3px\n");
    assert!(project.menuet("check --fix").exits(1).ends_with("3 errors, 0 warnings\n"));
    assert_eq!(project.read(MAIN), "screen main {\n    buton a\n    box width=2em height=3\n");
}

#[test]
fn a_brace_is_left_where_indentation_does_not_place_it() {
    for text in ["screen main {\nrow {\nbox\nbox\n}\n", "screen main { row { box; box }"] {
        let project = Project::of(text);
        project.menuet("check --fix").exits(1);
        assert_eq!(project.read(MAIN), text);
    }
}

#[test]
fn encoding_and_line_ends_are_kept() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let encodings: [fn(&str) -> Vec<u8>; 2] = [|text| text.into(), utf16];
    for encode in encodings {
        let project = Project::of("");
        let before =
            "\u{feff}screen main {\r\n\tbutton é { if true { pop } else { pop } }\r\n}\r\n";
        fs::write(project.path(MAIN), encode(before)).unwrap();
        project.menuet("check --fix").exits(0);
        project.menuet("fmt").exits(0);
        let after = "\u{feff}screen main {\r\n    button é { if #true { pop }\r\n        else { pop } }\r\n}\r\n";
        assert_eq!(fs::read(project.path(MAIN)).unwrap(), encode(after));
    }
}

#[test]
fn formatting_writes_only_what_parses_and_only_when_asked() {
    let project =
        Project::of("screen   main{box}\n").with("screens/a.test.kdl", "test a {\nwait 1\n}");
    let listed = project.menuet("fmt --check").exits(1);
    assert_eq!(listed, "would format screens/a.test.kdl\nwould format screens/main.kdl\n");
    assert_eq!(project.read(MAIN), "screen   main{box}\n");

    project.write("screens/broken.kdl", "screen   a {");
    assert!(project.menuet("fmt").stderr.contains("screens/broken.kdl:1:12"));
    assert_eq!(project.read("screens/broken.kdl"), "screen   a {");
    assert_eq!(project.read(MAIN), "screen main { box }\n");
    assert_eq!(project.menuet("fmt --check").exits(1), "");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::of("screen main\n").with("shared/look.kdl", "style  a\n");
    let (real, link) = (project.path("shared/look.kdl"), project.path("screens/look.kdl"));
    symlink(&real, &link).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    project.menuet("fmt").fails(2, "read-only");

    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    project.menuet("fmt").exits(0);
    assert_eq!((&*project.read("shared/look.kdl"), link.is_symlink()), ("style a\n", true));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
    assert_eq!(fs::read_dir(project.path("shared")).unwrap().count(), 1);
}
