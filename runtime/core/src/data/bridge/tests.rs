use menuet_schema::model::NumberRange;
use menuet_schema::{Color, limits};
use serde::Deserialize;
use serde_json::json;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Level {
    Easy,
    VeryHard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    id: u64,
    play_time: f32,
    level: Level,
    tags: Vec<String>,
    shirt: Color,
    #[serde(default)]
    undeclared: Option<u128>,
}

fn declare(name: &str, ty: Type) -> Variable {
    Variable { name: name.into(), default: ty.zero(), ty, ..Variable::default() }
}

fn list(name: &str, fields: Vec<Variable>, key: Option<usize>) -> Variable {
    declare(name, Type::List(Arc::new(RowType { fields, key })))
}

fn saves() -> Variable {
    let fields = vec![
        declare("id", Type::Number),
        Variable { default: 9.0.into(), ..declare("play-time", Type::Number) },
        declare("level", Type::Choice(["easy".into(), "very-hard".into()].into())),
        list("tags", vec![declare("tag", Type::String)], None),
        declare("shirt", Type::Color),
    ];
    list("saves", fields, Some(0))
}

fn save(id: u64) -> Save {
    let (tags, shirt) = (vec!["a".into()], Color::WHITE);
    Save { id, play_time: 0.1, level: Level::VeryHard, tags, shirt, undeclared: None }
}

fn written(value: impl Serialize, variable: &Variable) -> Result<serde_json::Value, String> {
    let value = to_value(&value, variable, &mut Vec::new());
    value.map(|value| json!(value)).map_err(|refusal| refusal.to_string())
}

#[test]
fn structs_become_rows_and_come_back() {
    let given = [Save { undeclared: Some(u128::MAX), ..save(1 << 53) }];
    let row = json!({
        "id": 1u64 << 53, "play-time": 0.1, "level": "very-hard", "tags": [{ "tag": "a" }],
        "shirt": "#ffffff",
    });
    assert_eq!(written(&given, &saves()), Ok(json!([row])));
    let value = to_value(&given, &saves(), &mut Vec::new()).unwrap();
    assert_eq!(from_value(&value), Ok(vec![save(1 << 53)]));
    assert_eq!(from_value(&value), Ok(json!([row])));
    assert_eq!(to_value(&value, &saves(), &mut Vec::new()), Ok(value));
}

#[test]
fn maps_and_tuples_are_rows_and_gaps_take_defaults() {
    let Type::List(shape) = saves().ty else { unreachable!() };
    let start = |row: Arc<[Value]>| json!(row[..2]);
    let row = |value: serde_json::Value| to_row(&value, &shape, &mut Vec::new()).map(start);
    assert_eq!(row(json!({ "playTime": 2, "other": [[]] })), Ok(json!([0, 2])));
    assert_eq!(row(json!({ "id": 3, "play-time": null })), Ok(json!([3, 9])));
    assert_eq!(row(json!([4, 5])), Ok(json!([4, 5])));
    assert_eq!(row(json!(null)), Ok(json!([0, 9])));
    assert_eq!(row(json!(1)).unwrap_err().0.reason, "expected a row, found the number 1");
}

#[test]
fn values_are_admitted_as_declared() {
    let range = NumberRange { max: Some(10.0), ..NumberRange::default() };
    assert_eq!(written(99u8, &Variable { range, ..declare("n", Type::Number) }), Ok(json!(10)));
    let name = Variable { max_length: Some(2), ..declare("s", Type::String) };
    assert_eq!(written("abc", &name), Ok(json!("ab")));
    let fps = declare("fps", Type::Choice(["30".into(), "60".into()].into()));
    assert_eq!(from_value(&to_value(&60, &fps, &mut Vec::new()).unwrap()), Ok(60u32));
}

#[test]
fn colours_come_from_css_and_bytes() {
    let color = declare("c", Type::Color);
    assert_eq!(written("red", &color), Ok(json!("#ff0000")));
    assert_eq!(written([1u8, 2, 3], &color), Ok(json!("#010203")));
    let palette = list("palette", vec![color.clone()], None);
    assert_eq!(written([[1u8, 2, 3, 4]], &palette), Ok(json!([{ "c": "#01020304" }])));
    for wrong in [json!([1.0, 0.0, 0.0]), json!([256, 0, 0]), json!([1, 2]), json!("bad")] {
        assert!(written(&wrong, &color).unwrap_err().starts_with("expected a colour"), "{wrong}");
    }
    assert_eq!(from_value(&Value::Color(Color::rgb(1, 2, 3))), Ok([1u8, 2, 3, 255]));
}

#[test]
fn a_refusal_names_the_path_and_the_cause() {
    for (given, expected) in [
        (json!([{}, { "id": (1u64 << 53) + 1 }]), "[1].id: the integer 9007199254740993 is past"),
        (json!([{ "id": i64::MIN }]), "[0].id: the integer -9223372036854775808 is past"),
        (json!([{ "tags": ["a", 1] }]), "[0].tags[1]: expected text, found the number 1"),
        (
            json!([{ "level": "Easy" }]),
            "[0].level: expected one of easy, very-hard, found \"Easy\"",
        ),
        (json!([{ "id": [1] }]), "[0].id: expected a number, found a sequence"),
        (json!({}), "expected a list, found a struct or map"),
    ] {
        let refusal = written(given, &saves()).unwrap_err();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
    let refusal = written([Save { play_time: f32::NAN, ..save(1) }], &saves()).unwrap_err();
    assert_eq!(refusal, "[0].play-time: expected a number, found NaN, which is not finite");
    let value = to_value(&json!([{ "id": -1 }]), &saves(), &mut Vec::new()).unwrap();
    assert_eq!(from_value::<Vec<Save>>(&value).unwrap_err().0.path, "[0].id");
}

#[test]
fn too_many_rows_are_refused_even_from_an_endless_source() {
    struct Endless;
    impl Serialize for Endless {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(std::iter::repeat(()))
        }
    }
    let refusal = Err("more rows than the limit of 1000000".into());
    assert_eq!(written(vec![(); limits::ROWS + 1], &saves()), refusal);
    assert_eq!(written(Endless, &saves()), refusal);
}

#[test]
fn cut_text_and_shared_keys_are_noted_once_and_no_row_is_lost() {
    let long = |id| Save { tags: vec!["é".repeat(limits::TEXT_BYTES)], ..save(id) };
    let mut notes = Vec::new();
    let value = to_value(&[long(7), long(1), save(7), save(1)], &saves(), &mut notes).unwrap();
    let expected = [
        "text in `tag` was cut at the limit of 256 KiB",
        "rows 0 and 2 of `saves` share a key, the number 7",
    ];
    assert_eq!(notes, expected);
    let read: Vec<Save> = from_value(&value).unwrap();
    assert_eq!((read.len(), read[0].tags[0].len()), (4, limits::TEXT_BYTES));
}
