//! Edits that usually leave a project sound. Nearly every edit of bytes stops at the checker.

use std::sync::LazyLock;

use fastrand::Rng;
use menuet::schema::language::{Description, describe};

static LANGUAGE: LazyLock<Description> = LazyLock::new(describe);

const NUMBERS: [&str; 12] =
    ["0", "1", "-1", "2", "0.001", "1e-38", "40", "999", "65536", "1e9", "3e38", "-3e38"];
const VALUES: [&str; 8] =
    ["#true", "#false", "auto", "red", "\"50%\"", "\"1e30%\"", "\"1 999\"", "\"{$ui.width}\""];

/// A mutator for libFuzzer: changes the `size` bytes in `data`, and gives their new size.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let edited = str::from_utf8(&data[..size]).ok().and_then(|text| edit(text, &mut random));
    match edited.filter(|text| text.len() <= max_size) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

fn edit(text: &str, random: &mut Rng) -> Option<String> {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    let is_widget = |line: &str| {
        let first = line.split_whitespace().next();
        LANGUAGE.widgets.iter().find(|kind| Some(kind.word.name) == first)
    };
    let widgets: Vec<_> = (0..lines.len()).filter(|at| is_widget(&lines[*at]).is_some()).collect();
    let at = *random.choice(&widgets)?;
    let line = lines[at].clone();
    let (kind, is_whole) = (is_widget(&line)?, !line.ends_with('{'));
    match random.u8(0..10) {
        0..=3 => {
            let own = LANGUAGE.properties.iter().filter(|property| {
                [&kind.properties, &LANGUAGE.common_properties]
                    .iter()
                    .any(|names| names.contains(&property.word.name))
            });
            let property =
                random.choice(own.chain(&LANGUAGE.style_properties).collect::<Vec<_>>())?;
            let values = if random.bool() { &NUMBERS[..] } else { &VALUES };
            let value = random.choice(property.choices).or(random.choice(values))?;
            let end = line.find(" {").unwrap_or(line.len());
            lines[at].insert_str(end, &format!(" {}={value}", property.word.name));
        }
        4 => {
            let (start, _) =
                random.choice(text.match_indices(char::is_numeric).collect::<Vec<_>>())?;
            let rest = text[start..].trim_start_matches(char::is_numeric);
            return Some([&text[..start], random.choice(NUMBERS)?, rest].concat());
        }
        5 if is_whole => {
            let moved = lines.remove(at);
            lines.insert(random.choice(widgets)?.min(lines.len()), moved);
        }
        6 if is_whole => {
            let containers =
                ["row", "column", "layers", "scroll", "grid columns=2", "menu", "button"];
            lines[at] = format!("{} {{\n{line}\n}}", random.choice(containers)?);
        }
        7 => *lines.last_mut()? = (0..80).map(|_| random.char(' '..='~')).collect(),
        _ => return None,
    }
    Some(lines.join("\n"))
}
