//! Nothing that a file, the game or a player does can panic, hang or exhaust a game.

use menuet::schema::limits;
use menuet::{
    Input, MemorySource, Menus, NamedKey, Notice, Options, PadId, Player, Point, Rect, Side,
};

/// Runs `test` on the smallest stack that systems give a main thread.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

fn run(screens: &str) -> Menus {
    let files = MemorySource::new().with("screens/main.kdl", screens);
    let mut menus = Menus::with_options(files, Options::repeatable()).unwrap();
    menus.update(0.0);
    menus
}

fn problems(menus: &mut Menus) -> String {
    let notices = std::iter::from_fn(|| menus.next_notice());
    notices
        .filter_map(
            |notice| if let Notice::Problem(problem) = notice { Some(problem) } else { None },
        )
        .collect()
}

fn tap(menus: &mut Menus, key: NamedKey) {
    for pressed in [true, false] {
        menus.input(Input::key(key, pressed));
    }
}

fn assert_finite(menus: &Menus) {
    let list = menus.draw_list();
    let finite =
        |rect: Rect| [rect.x, rect.y, rect.width, rect.height].iter().all(|side| side.is_finite());
    assert_eq!(list.quads().iter().find(|quad| !finite(quad.rect)), None);
    assert_eq!(
        list.spaces().iter().find(|space| !finite(space.clip)
            || !(space.origin.x + space.origin.y + space.x_axis.x).is_finite()),
        None
    );
}

#[test]
fn the_deepest_nesting_of_each_container_runs() {
    let containers = [
        "column",
        "row wrap=#true",
        "grid columns=2",
        "layers",
        "scroll",
        "menu layout=ring",
        "button",
        "box padding=\"1%\"",
        "menu",
    ];
    for (index, container) in containers.into_iter().enumerate() {
        on_a_small_stack(move || {
            let depth = limits::NESTING - 2;
            let level = |level: usize| {
                format!(
                    "{} {{ label text=word;",
                    if level.is_multiple_of(2) {
                        container
                    } else {
                        containers[(index + 1) % containers.len()]
                    }
                )
            };
            for opening in [
                format!("{container} {{ label text=word;").repeat(depth),
                (0..depth).map(level).collect(),
            ] {
                let mut menus =
                    run(&format!("screen main {{ {opening} button deep {} }}", "}".repeat(depth)));
                tap(&mut menus, NamedKey::Down);
                menus.input(Input::PointerMoved(Point::new(5.0, 5.0)));
                crate::monkey::rebuild(&mut menus);
                assert!(menus.widget("deep", Player::ONE).unwrap().visible);
                assert!(
                    menus.work().layouts < 200_000,
                    "{container} took {} layouts",
                    menus.work().layouts
                );
            }
        });
    }
}

#[test]
fn lists_inside_lists_run() {
    on_a_small_stack(|| {
        let depth = limits::NESTING / 2 - 1;
        let opening: String =
            (0..depth).map(|level| format!("list of=$one as=row{level} {{")).collect();
        let mut menus = run(&format!(
            "data {{ list one {{ number n; row n=1 }} }}\nscreen main {{ {opening} button deep {} }}",
            "}".repeat(depth)
        ));
        assert_eq!(problems(&mut menus), "");
        assert!(menus.widget("deep", Player::ONE).unwrap().focused);
    });
}

#[test]
fn handlers_that_set_each_other_off_stop_at_the_limit_of_steps() {
    for screens in [
        "screen main { on enter { replace main } }",
        "screen main { on hotkey=confirm { press confirm; press confirm }; on enter { press confirm } }",
        "screen main { button a { on focus { focus b } }; button b { on focus { focus a } } }",
        "screen main { on enter { push other }; on uncover { push other } }\nscreen other { on enter { pop } }",
        "screen main { on enter { close }; on exit { open main } }",
    ] {
        on_a_small_stack(move || {
            let mut menus = run(screens);
            assert!(problems(&mut menus).contains("limit of 10000 steps"), "{screens}");
            let work = menus.work();
            menus.update(0.016);
            assert_eq!(menus.work().widgets_built, work.widgets_built, "{screens}");
        });
    }
}

#[test]
fn a_handler_that_keeps_opening_a_large_screen_stops_early() {
    let labels = "box;".repeat(2000);
    let mut menus =
        run(&format!("screen main {{ on enter {{ replace main }}; column {{ {labels} }} }}"));
    assert!(menus.work().widgets_built < 3 * limits::WIDGETS as u64);
    assert!(problems(&mut menus).contains("limit"));
}

#[test]
fn a_problem_outlasts_the_flood_of_notices_that_it_causes() {
    let mut menus = run("screen main { on enter { replace main } }");
    menus.stack("main").unwrap().replace("main", &()).unwrap();
    assert!(problems(&mut menus).contains("limit of 10000 steps"));
}

#[test]
fn a_stack_stops_at_its_limit() {
    let mut menus = run("screen main { on enter { push main } }");
    assert_eq!(menus.screens().len(), limits::STACK_DEPTH);
    assert!(problems(&mut menus).contains("limit of 64 screens"));
}

#[test]
fn rows_that_multiply_stop_at_the_limit_of_widgets() {
    let mut menus = run("data { list rows { number n } }
        screen main { column visible=#false { each of=$rows as=a { each of=$rows as=b { each of=$rows as=c { box } } } } }");
    menus.set("rows", &vec![0; 1000]).unwrap();
    menus.update(0.0);
    assert!(menus.work().widgets_built <= limits::WIDGETS as u64 + 1);
    assert!(problems(&mut menus).contains("limit of 100000 widgets"));
}

#[test]
fn screens_that_are_too_much_together_stop_at_the_limit_of_boxes() {
    let mut menus = run("data { list rows { number n }; number n }
        screen main { column visible=#false { each of=$rows { slider s value=$n } } }
        screen other { button a }");
    menus.set("rows", &vec![0; limits::WIDGETS / 2 - 2]).unwrap();
    menus.update(0.0);
    assert!(problems(&mut menus).contains("limit of 250000 widgets and parts"));
    assert!(menus.stack("main").unwrap().push("other", &()).is_err());
    menus.set("rows", &[0]).unwrap();
    menus.update(0.0);
    menus.stack("main").unwrap().push("other", &()).unwrap();
}

#[test]
fn texts_that_are_too_much_together_are_left_out_until_there_is_room() {
    let mut menus = run("data { list rows { number n }; string long }
        screen main { column visible=#false { each of=$rows { label text=$long } } }");
    menus.set("long", &"a".repeat(limits::TEXT_BYTES)).unwrap();
    let fitting = limits::SHOWN_TEXT_BYTES / limits::TEXT_BYTES;
    for count in [fitting, fitting + 5, 1, fitting] {
        menus.set("rows", &vec![0; count]).unwrap();
        crate::monkey::rebuild(&mut menus);
        let texts = menus.widgets().into_iter().filter_map(|widget| widget.text);
        assert_eq!(texts.filter(|text| !text.is_empty()).count(), count.min(fitting));
        assert_eq!(problems(&mut menus).contains("3 MiB of text"), count > fitting);
    }
}

#[test]
fn expressions_that_multiply_stop_at_the_limit_of_terms() {
    for screen in [
        r#"list of=$rows as=row sort="{$long}{$row.n}" { box }"#,
        r#"on hotkey=confirm { emit note text="{$long}."; press confirm }"#,
    ] {
        let mut menus = run(&format!(
            "data {{ list rows {{ number n }}; string long }}\naction note {{ string text }}
            screen main {{ {screen}; label size text=\"{{count($rows)}}\" }}"
        ));
        menus.set("long", &"a".repeat(limits::TEXT_BYTES)).unwrap();
        menus.set("rows", &vec![0; 10_000]).unwrap();
        tap(&mut menus, NamedKey::Enter);
        assert!(problems(&mut menus).contains("limit of 50000000 terms"), "{screen}");
        menus.set("rows", &[0, 0]).unwrap();
        assert_eq!(menus.widget("size", Player::ONE).unwrap().text.unwrap(), "2");
    }
}

#[test]
fn a_long_list_is_not_read_again_for_each_row_of_another() {
    let mut menus = run(r#"data { list rows key=n { number n }; number least }
        screen main {
            let large $rows as=row where="{$row.n >= $least}"
            let found $rows as=row where="{find($large, 20001 - $row.n).n > 0}"
            label size text="{plain(count($found))}"
        }"#);
    menus.set("rows", &Vec::from_iter(1..=20_000)).unwrap();
    for (least, count) in [(1, "20000"), (5001, "15000")] {
        menus.set("least", &least).unwrap();
        assert_eq!(menus.widget("size", Player::ONE).unwrap().text.unwrap(), count);
    }
    assert_eq!(problems(&mut menus), "");
}

#[test]
fn a_grid_of_more_rows_than_it_has_tracks_for_runs() {
    let mut menus = run(
        "data { list rows { number n } }\nscreen main { grid columns=1 { each of=$rows { box height=1 } } }",
    );
    menus.set("rows", &vec![0; 40_000]).unwrap();
    menus.update(0.0);
    assert_finite(&menus);
}

#[test]
fn text_that_doubles_stops_at_its_limit() {
    let mut menus = run(r#"data { string word default=ab }
        screen main { after 1 repeat=#true { set $word "{$word}{$word}" } }"#);
    (0..40).for_each(|_| _ = menus.update(1.0));
    assert_eq!(menus.get::<String>("word").unwrap().len(), limits::TEXT_BYTES);
}

#[test]
fn focus_that_keeps_driving_itself_away_is_reported_and_left() {
    let mut menus = run(r#"screen main { menu {
        column visible="{!state('a').focused}" { button a }
        column visible="{!state('b').focused}" { button b }
    } }"#);
    assert!(problems(&mut menus).contains("never settles"));
    menus.update(0.0);
    assert_eq!(menus.next_wake(), None);
}

#[test]
fn extreme_numbers_in_any_property_draw_nothing_infinite() {
    let properties = "width height min-width max-height grow padding margin gap border radius outline x y font-size line-height \
        letter-spacing scale rotate offset opacity transition span";
    let bound: String = properties
        .split_whitespace()
        .map(|name| format!("column {name}=$n fill=red {{ button text=Hi {name}=$n }}\n"))
        .collect();
    let nested = r#"column width="{$n}%" scale=$n {"#.repeat(12)
        + "label text=Hi fill=red"
        + &"}".repeat(12);
    let mut menus = run(&format!(
        "data {{ number n }}\nscreen main {{ scroll {{ {bound} }}\n{nested}
            menu layout=ring ring-radius=$n {{ button a }}
            grid columns=$n {{ box }}
            slider s value=$n min=\"{{-$n}}\" max=$n step=\"{{1 / $n}}\"
            number-field f value=$n step=$n
            progress value=$n max=\"{{-$n}}\"
            label text=\"{{$n * $n}} {{fixed($n, $n)}} {{clock($n)}} {{$n % 0}}\"
        }}"
    ));
    for n in [f64::MAX, f64::MIN, f64::MIN_POSITIVE, -1.0, 0.0, 1e6] {
        menus.set("n", &n).unwrap();
        for (path, key) in [
            ("s", NamedKey::Right),
            ("s", NamedKey::PageDown),
            ("f", NamedKey::Right),
            ("f", NamedKey::Down),
        ] {
            menus.focus(path, Player::ONE).unwrap();
            tap(&mut menus, key);
            menus.set("n", &n).unwrap();
        }
        menus.update(0.016);
        assert_finite(&menus);
    }
    assert!(menus.set("n", &f64::NAN).is_err() && menus.set("n", &f64::INFINITY).is_err());
}

#[test]
fn a_hosts_nonsense_changes_nothing() {
    let mut menus = crate::monkey::start(&crate::monkey::sources("projects/gallery"));
    let before = crate::picture::picture(menus.draw_list());
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, f32::MAX] {
        menus.update(bad);
        menus.set_display_scale(bad);
        menus.set_viewport(Player::ONE, Some(Rect::new(bad, bad, bad, bad)));
        menus.input(Input::Trigger { pad: PadId(0), side: Side::Left, value: bad.min(0.0) });
        menus.input(Input::Stick {
            pad: PadId(0),
            side: Side::Left,
            position: Point::new(f32::NAN, f32::INFINITY),
        });
        menus.input(Input::PointerMoved(Point::new(f32::NAN, bad)));
    }
    menus.set_display_scale(1.0);
    for [width, height] in [[0, 0], [1, 1], [u32::MAX, 1], [u32::MAX, u32::MAX], [1280, 720]] {
        menus.set_window_size(width, height);
        menus.update(0.016);
        assert_finite(&menus);
    }
    assert_eq!(
        crate::picture::difference(&before, &crate::picture::picture(menus.draw_list())),
        None
    );
}
