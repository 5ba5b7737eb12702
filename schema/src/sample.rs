//! Data files: the sample, and those that scenarios and tools load.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Number, Value};
use toml::Spanned;
use toml::de::DeValue;

use crate::diagnostic::Fault;
use crate::source::without_extension;
use crate::toml_file::{self, check_depth};
use crate::{Diagnostic, Diagnostics, FileKind, Location, Rule, Sources, Span, TextFile};

/// A TOML or JSON file of values for a project's data.
#[derive(Clone, Debug)]
pub struct DataFile {
    /// What the file holds: an object. Integers are exact, and a TOML date is its text.
    pub value: Value,
    file: TextFile,
    place: Place,
}

/// Files are equal if they hold the same values, however those are written.
impl PartialEq for DataFile {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

/// Where a value and its parts are written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    key: Option<Span>,
    value: Span,
    rows: Vec<Place>,
    fields: BTreeMap<String, Place>,
}

impl Place {
    pub fn span(&self) -> Span {
        self.value
    }

    pub fn rows(&self) -> &[Self] {
        &self.rows
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.fields.get(name)
    }

    /// Each field's name, where that is written, and its value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, Span, &Self)> {
        self.fields.iter().filter_map(|(name, field)| Some((name.as_str(), field.key?, field)))
    }
}

type Placed = Result<(Value, Place), Fault>;

impl DataFile {
    /// The table that holds the parameters of screens, and no data.
    pub const PARAMS: &str = "params";

    /// The `screens/sample.toml` of a project and of each overlay, where they have one.
    pub fn samples(sources: &Sources) -> Result<Vec<Self>, Diagnostics> {
        let files = sources.files(&mut Diagnostics::new());
        let samples = files.iter().filter(|file| file.kind == FileKind::Sample);
        samples.map(|file| Self::read(sources.text(file.layer, &file.path)?)).collect()
    }

    /// The parameters that it gives screens, by the name of each screen.
    pub fn parameters(&self) -> Option<&serde_json::Map<String, Value>> {
        self.value.get(Self::PARAMS)?.as_object()
    }

    /// Reads `file` as TOML or JSON, by its extension.
    pub fn read(file: TextFile) -> Result<Self, Diagnostics> {
        let placed = if without_extension(&file.path, ".toml").is_some() {
            toml_file::parse(&file, |table| {
                from_toml(&Spanned::new(0..0, DeValue::Table(table)), 0)
            })?
        } else if without_extension(&file.path, ".json").is_some() {
            json_document(&file.text)
        } else {
            let fault = Fault::new(Rule::Syntax, 0..0, "a data file is TOML or JSON");
            Err(fault.with_help("end its name with `.toml` or `.json`"))
        };
        let (value, place) = placed.map_err(|fault| file.diagnostic(fault))?;
        Ok(Self { value, file, place })
    }

    /// Where the value at `path` is written, or else the nearest value around it. Rows count from
    /// 0, as in `saves.2.name` or `saves[2].name`.
    pub fn location(&self, path: &str) -> Location {
        self.file.location(self.place(path).value.start)
    }

    /// An error at the value at `path`; for [`Rule::UnknownName`], at its key.
    pub fn error(&self, rule: Rule, path: &str, message: impl Into<String>) -> Diagnostic {
        let place = self.place(path);
        let key = place.key.filter(|_| rule == Rule::UnknownName);
        self.file.error(rule, key.unwrap_or(place.value), message)
    }

    pub(crate) fn root(&self) -> &Place {
        &self.place
    }

    fn place(&self, path: &str) -> &Place {
        let path = path.trim_start_matches('$').replace('[', ".").replace(']', "");
        let (mut place, mut key) = (&self.place, String::new());
        for name in path.split('.') {
            key.push_str(name);
            match place.fields.get(&key).or_else(|| place.rows.get(key.parse::<usize>().ok()?)) {
                Some(inner) => (place, key) = (inner, String::new()),
                // A key may have dots in it.
                None => key.push('.'),
            }
        }
        place
    }
}

fn single(value: Value, span: Span) -> Placed {
    Ok((value, Place { value: span, ..Place::default() }))
}

fn list(span: Span, rows: impl Iterator<Item = Placed>) -> Placed {
    let (values, rows) = rows.collect::<Result<_, _>>()?;
    Ok((Value::Array(values), Place { value: span, rows, ..Place::default() }))
}

fn object(span: Span, fields: impl Iterator<Item = (String, Span, Placed)>) -> Placed {
    let (mut values, mut places) = (serde_json::Map::new(), BTreeMap::new());
    for (name, key, placed) in fields {
        let (value, place) = placed?;
        values.insert(name.clone(), value);
        places.insert(name, Place { key: Some(key), ..place });
    }
    Ok((Value::Object(values), Place { value: span, fields: places, ..Place::default() }))
}

fn integer(digits: &str, radix: u32, span: Span) -> Placed {
    let number = i128::from_str_radix(digits, radix).ok().and_then(Number::from_i128);
    let too_large = || {
        Fault::new(Rule::WrongType, span, "this integer is too large to hold exactly")
            .with_help("write it as a string")
    };
    single(number.ok_or_else(too_large)?.into(), span)
}

fn from_toml(value: &Spanned<DeValue>, depth: usize) -> Placed {
    let span = value.span().into();
    check_depth(depth, span)?;
    match value.get_ref() {
        DeValue::String(text) => single(text.as_ref().into(), span),
        DeValue::Boolean(truth) => single((*truth).into(), span),
        DeValue::Datetime(date) => single(date.to_string().into(), span),
        DeValue::Integer(number) => integer(number.as_str(), number.radix(), span),
        DeValue::Float(number) => match number.as_str().parse().ok().and_then(Number::from_f64) {
            Some(number) => single(number.into(), span),
            None => Err(Fault::new(Rule::WrongType, span, "a number must be finite")),
        },
        DeValue::Array(rows) => list(span, rows.iter().map(|row| from_toml(row, depth + 1))),
        DeValue::Table(fields) => object(
            span,
            fields.iter().map(|(key, value)| {
                (key.get_ref().to_string(), key.span().into(), from_toml(value, depth + 1))
            }),
        ),
    }
}

fn json_document(text: &str) -> Placed {
    let (value, place) = from_json(text, json(text, text)?, 0)?;
    if value.is_object() {
        return Ok((value, place));
    }
    let fault = Fault::new(Rule::WrongType, place.value, "a data file holds one object");
    Err(fault.with_help("name the value, as in `{ \"saves\": [] }`"))
}

/// Reads one level at a time, since a raw value is a slice of `text` and so knows its place.
fn from_json(text: &str, raw: &RawValue, depth: usize) -> Placed {
    let written = raw.get();
    let start = offset_in(text, written);
    let span = (start..start + written.len()).into();
    check_depth(depth, span)?;
    match written.as_bytes() {
        [b'[', ..] => {
            let rows: Vec<&RawValue> = json(text, written)?;
            list(span, rows.into_iter().map(|row| from_json(text, row, depth + 1)))
        }
        [b'{', ..] => {
            let fields: BTreeMap<String, &RawValue> = json(text, written)?;
            let fields = fields.into_iter().map(|(name, value)| {
                let through_key =
                    text[..offset_in(text, value.get())].trim_end_matches(|c| c != '"');
                let key_start = through_key.len().saturating_sub(name.len() + 2);
                (name, (key_start..through_key.len()).into(), from_json(text, value, depth + 1))
            });
            object(span, fields)
        }
        [b'-' | b'0'..=b'9', ..] if !written.contains(['.', 'e', 'E']) => {
            integer(written, 10, span)
        }
        _ => single(json(text, written)?, span),
    }
}

/// Parses `part`, a slice of `text`.
fn json<'a, T: serde::Deserialize<'a>>(text: &str, part: &'a str) -> Result<T, Fault> {
    serde_json::from_str(part).map_err(|error| {
        let lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = offset_in(text, part)
            + lines.map(str::len).sum::<usize>()
            + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        Fault::new(Rule::Syntax, at..at + 1, format!("this is not valid JSON: {cause}"))
    })
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const TOML: &str = "'a.b' = 0.5\n[[saves]]\nid = 9007199254740993\n[[saves]]\nname = 'é'";
    const JSON: &str =
        "{ \"a.b\": 0.5, \"saves\": [\n\n{\"id\": 9007199254740993},\n\n{\"name\" : \"é\"}]}";

    fn read(path: &str, text: &str) -> Result<DataFile, Diagnostics> {
        DataFile::read(TextFile::new(path, text))
    }

    #[test]
    fn both_formats_give_exact_values_and_their_places() {
        for (path, text, id, name) in [("a.TOML", TOML, 6, 1), ("a.json", JSON, 8, 2)] {
            let data = read(path, text).unwrap();
            let saves = json!([{ "id": 9_007_199_254_740_993_u64 }, { "name": "é" }]);
            assert_eq!(data.value, json!({ "a.b": 0.5, "saves": saves }));
            assert_eq!(data.location("saves.0.id").to_string(), format!("{path}:3:{id}"));
            let unknown = data.error(Rule::UnknownName, "saves[1].name", "");
            assert_eq!(unknown.location.to_string(), format!("{path}:5:{name}"));
            let excerpt = data.error(Rule::WrongType, "$a.b", "").excerpt;
            assert_eq!(&excerpt.text[excerpt.fault], "0.5");
            assert_eq!(data.location("saves.1.absent"), data.location("saves.1"));
        }
    }

    #[test]
    fn faults_are_located() {
        let deep = format!("{{\"a\":{}{}}}", "[".repeat(5000), "]".repeat(5000));
        for (path, text, rule, place) in [
            ("a.toml", "a = 1\nb = ", Rule::Syntax, (2, 5)),
            ("a.toml", "a = nan", Rule::WrongType, (1, 5)),
            ("a.json", "{\r\n\"é\": x}", Rule::Syntax, (2, 6)),
            ("a.json", "", Rule::Syntax, (1, 1)),
            ("a.json", " [1]", Rule::WrongType, (1, 2)),
            ("a.json", "{\"a\": 99999999999999999999}", Rule::WrongType, (1, 7)),
            ("a.json", &deep, Rule::Limit, (1, 54)),
            ("a.yaml", "a: 1", Rule::Syntax, (1, 1)),
        ] {
            let error = &read(path, text).unwrap_err()[0];
            assert_eq!((error.rule, (error.location.line, error.location.column)), (rule, place));
        }
    }

    #[test]
    fn deep_toml_is_refused_on_a_small_stack() {
        let level = format!("{}a = {{ ", "a.".repeat(70));
        let text = format!("{}a = 1 {}", level.repeat(70), "}".repeat(70));
        let thread = std::thread::Builder::new().stack_size(1 << 20);
        let errors = thread.spawn(move || read("a.toml", &text).unwrap_err()).unwrap().join();
        assert_eq!(errors.unwrap()[0].rule, Rule::Limit);
    }
}
