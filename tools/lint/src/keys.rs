//! The message keys that a project asks for, as far as they can be known before it runs.

use menuet::Value;
use menuet::schema::language::{Attribute, Kind};
use menuet::schema::model::{Expr, Label, Operator, Place, Project, Screen, Step, Type, Widget};
use smol_str::{SmolStr, format_smolstr};

/// The names that an expression may yield.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Exact(SmolStr),
    /// Any that start and end so. Both may be empty.
    Between(SmolStr, SmolStr),
}

impl Pattern {
    pub const ANY: Self = Self::Between(SmolStr::new_static(""), SmolStr::new_static(""));

    pub fn matches(&self, name: &str) -> bool {
        match self {
            Self::Exact(exact) => exact == name,
            Self::Between(start, end) => name.starts_with(&**start) && name.ends_with(&**end),
        }
    }

    pub fn of(expr: &Expr) -> Vec<Self> {
        let constant = |part: Option<&Expr>| match part {
            Some(Expr::Constant(value)) => value.to_text(),
            _ => SmolStr::default(),
        };
        vec![match expr {
            Expr::Constant(value) => Self::Exact(value.to_text()),
            Expr::Conditional(parts) => return parts[1..].iter().flat_map(Self::of).collect(),
            Expr::Template(parts) => Self::Between(constant(parts.first()), constant(parts.last())),
            Expr::Chain(first, rest) if rest.iter().all(|(by, _)| *by == Operator::Add) => {
                Self::Between(constant(Some(first)), constant(rest.last().map(|(_, last)| last)))
            }
            _ => Self::ANY,
        }]
    }
}

/// The keys that `widget` shows or passes on, other than those that its name stands for.
pub fn written(project: &Project, screen: &Screen, widget: &Widget) -> Vec<Pattern> {
    let mut keys: Vec<&Expr> = Vec::new();
    let mut others: Vec<&Expr> = widget.expressions().collect();
    if let Label::Key(key) = &widget.label {
        keys.push(key);
    }
    let is_key = |of: &Attribute| matches!(of, Attribute::Hint | Attribute::Placeholder);
    keys.extend(widget.computed.iter().filter(|(of, _)| is_key(of)).map(|(_, key)| key));
    for step in widget.steps() {
        let (declared, values) = match (step, step.opening()) {
            (_, Some(to)) => (&project.screens[to.screen].locals[..], &to.arguments[..]),
            (Step::Emit(action, values, _), _) => {
                (&project.actions[*action].arguments.fields[..], &values[..])
            }
            (Step::Set(Place::Shared(id), value), _) => {
                (std::slice::from_ref(&project.variables[*id]), std::slice::from_ref(value))
            }
            (Step::Set(Place::Local { depth: 0, slot }, value), _) => (
                screen.locals.get(*slot as usize..).unwrap_or_default(),
                std::slice::from_ref(value),
            ),
            _ => continue,
        };
        let given = declared.iter().zip(values);
        keys.extend(given.filter(|(to, _)| to.ty == Type::Message).map(|(_, value)| value));
        others.extend(values);
    }
    let constant = [&widget.attributes.hint, &widget.attributes.placeholder].into_iter().flatten();
    let mut patterns: Vec<_> = constant.cloned().map(Pattern::Exact).collect();
    patterns.extend(keys.into_iter().flat_map(Pattern::of));
    for expr in others {
        expr.walk(&mut |term| {
            if let Expr::Message(key, _) = term {
                patterns.extend(Pattern::of(key));
            }
        });
    }
    patterns
}

/// What the keys of the choices of an `option` or `dropdown` start with.
pub fn choice_prefixes(widget: &Widget) -> Vec<SmolStr> {
    if !matches!(widget.kind, Kind::Option | Kind::Dropdown) {
        return Vec::new();
    }
    let labels = if let Label::Key(key) = &widget.label { Pattern::of(key) } else { Vec::new() };
    let labels = labels.into_iter().map(|(Pattern::Exact(key) | Pattern::Between(key, _))| key);
    labels.chain(widget.keys.iter().cloned()).map(|key| format_smolstr!("{key}-")).collect()
}

/// The choices of a control that have no label of their own, unless some come from data.
pub fn choices(screen: &Screen, widget: &Widget) -> Option<Vec<SmolStr>> {
    match &widget.value_type {
        Type::Choice(words) if widget.children.is_empty() => Some(words.to_vec()),
        _ => {
            let items = widget.children.iter().map(|id| &screen[*id]);
            let bare = items.filter(|item| item.label == Label::None);
            bare.map(|item| item.attributes.value.as_ref().map(Value::to_text)).collect()
        }
    }
}

/// Calls `visit` on each text in `value`, with the type that it is declared as.
pub fn each_text(value: &Value, ty: &Type, visit: &mut impl FnMut(&SmolStr, &Type)) {
    match value {
        Value::Text(text) if !text.is_empty() => visit(text, ty),
        Value::List(list) => {
            let cells = list.rows().flat_map(|row| row.zip(&list.shape.fields));
            cells.for_each(|(cell, field)| each_text(&cell.into(), &field.ty, visit));
        }
        _ => {}
    }
}
