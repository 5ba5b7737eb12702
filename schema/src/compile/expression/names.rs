//! What a `$path` means where it is written.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use super::Typed;
use crate::compile::checker::Checker;
use crate::compile::data::{groups, is_under};
use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::language::UiValue;
use crate::model::{Expr, Place, RowType, Type, Variable};
use crate::{Keyword, Rule, limits};

/// Where text is written, which decides what its names mean.
#[derive(Clone, Default)]
pub(in crate::compile) struct Scope {
    pub file: usize,
    /// The innermost of the frames that hold its local names.
    pub frame: Option<usize>,
    /// The namespace of its widgets.
    pub namespace: usize,
    /// The component instance that fills its `slot`s.
    pub instance: Option<usize>,
    /// The prefix of its message keys.
    pub messages: SmolStr,
}

/// The local names that one screen, component, container, row or handler declares.
struct Frame {
    outer: Option<usize>,
    /// Each value, and where its name is declared.
    names: FxHashMap<SmolStr, (Typed, Site)>,
}

#[derive(Default)]
pub(in crate::compile) struct Frames(Vec<Frame>);

impl Frames {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// `frame` and those around it, from the inside out.
    fn outwards(&self, frame: Option<usize>) -> impl Iterator<Item = &Frame> {
        let get = |frame: Option<usize>| frame.map(|frame| &self.0[frame]);
        std::iter::successors(get(frame), move |frame| get(frame.outer))
    }

    fn get(&self, frame: Option<usize>, name: &str) -> Option<&(Typed, Site)> {
        self.outwards(frame).find_map(|frame| frame.names.get(name))
    }
}

fn ui_type(value: UiValue) -> Type {
    fn rows(fields: &[(&str, Type)]) -> Type {
        let field = |(name, ty): &(&str, Type)| Variable {
            name: SmolStr::new(name),
            ty: ty.clone(),
            default: ty.zero(),
            ..Variable::default()
        };
        Type::List(Arc::new(RowType { fields: fields.iter().map(field).collect(), key: Some(0) }))
    }
    static DEVICE: LazyLock<Type> = LazyLock::new(|| {
        Type::Choice(["keyboard", "pointer", "touch", "pad"].map(SmolStr::new).into())
    });
    match value {
        UiValue::Device => DEVICE.clone(),
        UiValue::Players => {
            rows(&[("number", Type::Number), ("device", DEVICE.clone()), ("color", Type::Color)])
        }
        UiValue::Locales => rows(&[("tag", Type::String), ("name", Type::String)]),
        UiValue::Closable | UiValue::Rtl | UiValue::Dirty => Type::Bool,
        UiValue::Hint | UiValue::Editing => Type::String,
        UiValue::Player
        | UiValue::Depth
        | UiValue::Width
        | UiValue::Height
        | UiValue::Countdown => Type::Number,
    }
}

impl Checker<'_> {
    /// Starts a frame for new names. It ends when the scope is put back.
    pub(in crate::compile) fn open_frame(&mut self) {
        self.frames.0.push(Frame { outer: self.scope.frame, names: FxHashMap::default() });
        self.scope.frame = Some(self.frames.0.len() - 1);
    }

    /// Names `value` in the open frame, over any other of that name.
    pub(in crate::compile) fn shadow(&mut self, name: SmolStr, site: Site, value: Typed) {
        self.note_value(&name, site, &value.ty);
        if let Some(frame) = self.scope.frame {
            self.frames.0[frame].names.insert(name, (value, site));
        }
    }

    /// Names `value` in the open frame, and reports a name that this would hide.
    pub(in crate::compile) fn bind(&mut self, name: SmolStr, site: Site, value: Typed) {
        if !self.scan(value.ty.width() * 8, site) {
            return;
        }
        if let Some((hidden, first)) = self.hidden_by(&name, &value.ty) {
            let location = self.documents[first.file].file.location(first.span.start);
            self.report
                .error(
                    Rule::DuplicateName,
                    site,
                    format!("`${name}` hides `${hidden}`, declared at {location}"),
                )
                .help("choose another name; a row takes its name from `as=`");
        } else if name == "ui" {
            self.report
                .error(Rule::DuplicateName, site, "`$ui` is built in")
                .help("choose another name");
        }
        self.shadow(name, site, value);
    }

    fn hidden_by(&self, name: &SmolStr, ty: &Type) -> Option<(SmolStr, Site)> {
        if let Some((_, first)) = self.frames.get(self.scope.frame, name) {
            return Some((name.clone(), *first));
        }
        let fields = if let Type::Row(shape) = ty { &shape.fields[..] } else { &[] };
        let paths = fields.iter().map(|field| format_smolstr!("{name}.{}", field.name));
        let shared = self.declarations.of(Space::Data);
        // Text cannot answer for data that a later author adds.
        let is_known = |first: &Site| self.author(first.file) <= self.author(self.scope.file);
        std::iter::once(name.clone()).chain(paths).find_map(|path| {
            let first = shared.get(&path).map(|declared| declared.site).filter(is_known)?;
            Some((path, first))
        })
    }

    pub(in crate::compile) fn local(&self, name: &str) -> Option<&Typed> {
        self.frames.get(self.scope.frame, name).map(|(value, _)| value)
    }

    /// Where the local `name` is declared.
    pub(in crate::compile) fn local_site(&self, name: &str) -> Option<Site> {
        self.frames.get(self.scope.frame, name).map(|(_, site)| *site)
    }

    /// Each path that can be read here, the nearest first.
    pub(in crate::compile) fn data_in_scope(&self) -> Vec<(SmolStr, Type)> {
        let mut all = Vec::new();
        for frame in self.frames.outwards(self.scope.frame) {
            let mut names: Vec<_> = frame.names.iter().collect();
            names.sort_by_key(|(name, _)| *name);
            for (name, (Typed { ty, .. }, _)) in names {
                all.push((name.clone(), ty.clone()));
                let fields = if let Type::Row(shape) = ty { &shape.fields[..] } else { &[] };
                all.extend(
                    fields.iter().map(|it| (format_smolstr!("{name}.{}", it.name), it.ty.clone())),
                );
            }
        }
        let shared = self.project.variables.iter().map(|(_, it)| (it.name.clone(), it.ty.clone()));
        all.extend(shared.chain(UiValue::ALL.iter().map(|ui| (ui.name().into(), ui_type(*ui)))));
        all.sort_by_key(|(name, _)| name.starts_with("ui."));
        all
    }

    /// The local names at or under `prefix`.
    pub(in crate::compile) fn locals_under(&mut self, prefix: &str, site: Site) -> Vec<Typed> {
        let count = self.frames.outwards(self.scope.frame).map(|frame| frame.names.len()).sum();
        if !self.scan(count, site) {
            return Vec::new();
        }
        if self.local(prefix).is_some() {
            self.note_data(prefix, site);
        }
        let all = self.frames.outwards(self.scope.frame).flat_map(|frame| &frame.names);
        let mut under: Vec<_> = all.filter(|(name, _)| is_under(name, prefix)).collect();
        under.sort_by_key(|(name, _)| *name);
        under.into_iter().map(|(_, (value, _))| Typed { site, ..value.clone() }).collect()
    }

    /// `$path`: a name, and then fields.
    pub(super) fn path(&mut self, path: &str, site: Site) -> Typed {
        let Some((name, mut value)) = self.path_start(path, site) else {
            self.unknown_path(path, site);
            return Typed::unknown(site);
        };
        self.note_data(name, site);
        if self.build.header_depth.is_some_and(|depth| value.rows > depth) {
            self.report
                .error(
                    Rule::UnknownName,
                    site,
                    format!("`${name}` belongs to one row, and this is for all of them"),
                )
                .help("of a `field`, only `sort=` and the widgets inside it can read the row");
            return Typed::unknown(site);
        }
        let mut start = site.span.start as usize + name.len() + 2;
        let fields = path[name.len()..].strip_prefix('.').map(|rest| rest.split('.'));
        for field in fields.into_iter().flatten().take(limits::NESTING + 1) {
            let field_site = Site { span: (start..start + field.len()).into(), ..site };
            value = self.field(value, field, field_site, site);
            start += field.len() + 1;
        }
        // Its type may be compared with another, name by name.
        self.scan(value.ty.width().pow(2) / 8, site);
        value
    }

    /// The name that `path` starts with, and its value.
    fn path_start<'p>(&self, path: &'p str, site: Site) -> Option<(&'p str, Typed)> {
        let names = || groups(path).chain([path]);
        let locals = || names().filter_map(|name| Some((name, self.local(name)?)));
        let used = |(name, value): (&'p str, &Typed)| (name, Typed { site, ..value.clone() });
        let holds_rest = |(name, value): &(&str, &Typed)| match (
            &value.ty,
            path[name.len()..].split('.').nth(1),
        ) {
            (Type::Any, _) | (_, None) => true,
            (Type::Row(shape), Some(field)) => shape.position(field).is_some(),
            _ => false,
        };
        let shared = |name: &'p str| {
            let value = match (self.project.variables.id(name), UiValue::from_name(name)) {
                (_, Some(ui)) => Typed::new(Expr::Ui(ui), ui_type(ui), site),
                (Some(id), _) => {
                    Typed::data(Expr::Data(Place::Shared(id)), &self.project.variables[id], site)
                }
                (None, None) => return None,
            };
            Some((name, value))
        };
        (locals().find(holds_rest).map(used))
            .or_else(|| shared(path))
            .or_else(|| groups(path).find_map(shared))
            .or_else(|| locals().next().map(used))
    }

    fn unknown_path(&mut self, path: &str, site: Site) {
        self.note_unknown_path(path);
        let first = path.split('.').next().unwrap_or(path);
        let help = match (first, path.rsplit_once('-')) {
            ("value", _) => {
                "`$value` is known in `on change`, `on submit` and a slider's `display`".into()
            }
            ("result", _) => {
                "`$result` is known in the handlers of a `push`, and in `on close`".into()
            }
            ("payload", _) => "`$payload` is known in `on drop`".into(),
            (_, Some((left, right))) if self.path_start(left, site).is_some() => {
                let message =
                    format!("to subtract, put spaces around the `-`: `${left} - {right}`");
                self.report.unknown(site, "data", &format!("${path}")).help(message);
                return;
            }
            _ => format!("declare it, as `data {{ number {path} }}`; for a plain `$`, write `$$`"),
        };
        let locals = || self.frames.outwards(self.scope.frame).flat_map(|frame| frame.names.keys());
        let shared = || self.project.variables.names().chain(UiValue::NAMES.iter().copied());
        let spelled = |name: &str| format_smolstr!("${name}");
        let written = spelled(path);
        self.report
            .unknown(site, "data", &written)
            .help(help)
            .suggest(&spelled(first), locals().map(SmolStr::as_str).chain(shared()).map(spelled))
            .suggest(path, shared().filter(|name| name.ends_with(path)))
            .suggest(&written, locals().map(SmolStr::as_str).chain(shared()).map(spelled));
    }
}
