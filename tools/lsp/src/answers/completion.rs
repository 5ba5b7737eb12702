//! Completion.

use menuet_schema::editor::{Category, Completion, Index, Sort, Space};
use serde_json::{Value, json};

use crate::client::{Answer, member};
use crate::text::Text;

/// The most items in one answer. With more, the editor is told to ask again as the name grows.
const MOST: usize = 500;

/// The protocol's `CompletionItemKind`.
fn kind(sort: Sort) -> u8 {
    match sort {
        Sort::Name(Category::Message) => 1,
        Sort::Function => 3,
        Sort::Name(Category::Top(Space::Data) | Category::Value) => 6,
        Sort::Name(Category::Top(Space::Screen | Space::Component | Space::Widget)) => 7,
        Sort::Property => 10,
        Sort::Node => 14,
        Sort::Name(Category::Media | Category::Top(Space::Sprite)) => 17,
        Sort::Word => 20,
        Sort::Name(Category::Top(Space::Token)) => 21,
        Sort::Name(Category::Top(Space::Action)) => 23,
        Sort::Name(_) => 18,
    }
}

/// Whether the characters of `typed` are in `label`, in order, as editors match them.
fn matches(label: &str, typed: &str) -> bool {
    let mut rest = label.chars();
    typed.chars().all(|wanted| rest.any(|character| character.eq_ignore_ascii_case(&wanted)))
}

pub fn complete(index: &Index, path: &str, text: &Text, params: &Value) -> Answer {
    let mut all = index.complete(path, text.as_str(), text.offset(member(params, "/position")?));
    let is_incomplete = all.len() > MOST;
    if is_incomplete {
        let typed = |it: &Completion| &text.as_str()[it.span.range()];
        all.retain(|it| matches(&it.label, typed(it)));
        all.sort_by_key(|it| !it.label.starts_with(typed(it)));
        all.truncate(MOST);
    }
    let item = |(place, it): (usize, Completion)| {
        let mut item = json!({
            "label": it.label.as_str(),
            "kind": kind(it.sort),
            "sortText": format!("{place:03}"),
            "textEdit": { "range": text.range(it.span), "newText": it.text.as_str() },
        });
        if let Some(detail) = it.detail {
            item["detail"] = detail.into();
        }
        if let Some(doc) = it.doc {
            item["documentation"] = json!({ "kind": "markdown", "value": doc });
        }
        item
    };
    let mut list = json!({ "isIncomplete": is_incomplete });
    list["items"] = all.into_iter().enumerate().map(item).collect();
    Ok(list)
}
