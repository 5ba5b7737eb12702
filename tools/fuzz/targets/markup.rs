//! A Fluent file, whose messages are shown with their markup.
#![no_main]

use menuet::MemorySource;

const SCREEN: &str = r#"
style b font-size=30 color=red
data { message key; number n default=2; string s default="<b>Ada" }
screen main {
    column width=200 {
        label label=$key markup=#true { with n=$n count=$n name=$s }
        button a label=$key markup=#true { with n=$n count=$n name=$s }
    }
}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = MemorySource::new().with("screens/main.kdl", SCREEN).with("locales/en.ftl", bytes);
    let Some(mut menus) = menuet_fuzz::open(&files.into()) else { return };
    let text = String::from_utf8_lossy(bytes);
    for locale in ["en", "ar-XB"] {
        assert!(menus.set("ui.locale", locale).is_ok());
        for (key, _) in text.lines().filter_map(|line| line.split_once('=')).take(4) {
            _ = menus.set("key", key.trim());
            menuet_fuzz::frame(&mut menus, 0.0);
        }
    }
});
