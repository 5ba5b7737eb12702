//! Expressions and templates: read, checked, and worked out.
#![no_main]

use menuet::MemorySource;

const DECLARATIONS: &str = "
tokens { size 12 }
data {
    number n default=3; string s default=Ada; bool b; choice c low high; color tint; image face
    list rows key=id { number id; string name; row id=1 name=a; row id=2 name=b }
}";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let screen = format!(
        r####"screen main {{ button a; each of=$rows as=row {{ label text=###"{text}"### }} }}"####
    );
    let files = MemorySource::new()
        .with("screens/data.kdl", DECLARATIONS)
        .with("screens/main.kdl", screen)
        .with("locales/en.ftl", "key = { $name }");
    let Some(mut menus) = menuet_fuzz::open(&files.into()) else { return };
    for (n, s) in [(f64::MAX, ""), (-0.5, "İß\u{5d0}")] {
        assert!(menus.set("n", &n).is_ok() && menus.set("s", s).is_ok());
        menuet_fuzz::frame(&mut menus, 0.0);
    }
});
