//! What the inspector's panel says.

use menuet_schema::Keyword;
use menuet_schema::language::{State, StyleProperty, StyleValue};
use menuet_schema::model::Value;
use serde_json::json;

use super::Overlay;
use crate::inspect::Setter;
use crate::locale::Localizer;
use crate::tree::NodeId;
use crate::view::View;
use crate::{Direction, Menus, Player, Rect, WidgetInfo};

/// More than a panel can usefully scroll through.
const MOST_VALUES: usize = 2000;

impl Overlay {
    pub(super) fn view(&self) -> View {
        self.menus
            .stacks
            .open()
            .next()
            .map(|screen| self.menus.stacks[screen].view)
            .unwrap_or_default()
    }

    /// A box in the window, on this overlay's canvas.
    fn mark(&self, rect: Rect, sign: &str) -> serde_json::Value {
        let rect =
            Rect::between(self.view().to_canvas(rect.origin()), self.view().to_canvas(rect.end()));
        json!({ "x": rect.x, "y": rect.y, "width": rect.width, "height": rect.height, "sign": sign })
    }
}

impl Menus {
    pub(super) fn describe_project(&self, panel: &mut Overlay) {
        let project = &self.project;
        let mut screens: Vec<_> =
            project.screens.names().filter(|name| !name.starts_with("ui-")).collect();
        screens.sort_unstable();
        let available = Localizer::available(project);
        let locales: Vec<_> =
            available.iter().map(|(tag, _)| tag.as_str()).chain(["en-XA", "ar-XB"]).collect();
        let top = self.hearing(Player::ONE).first().copied();
        panel.set("screens", &screens);
        panel.set("locales", &locales);
        panel.set("themes", &project.themes.names().collect::<Vec<_>>());
        panel.set("screen", &top.map_or("", |top| project.screens.name(self.stacks[top].id)));
        panel.set("locale", &self.preferences.locale.as_str());
        panel.set("theme", &self.preferences.theme.map_or("", |theme| project.themes.name(theme)));

        let shared = project
            .variables
            .iter()
            .map(|(id, variable)| (variable, self.store[self.store.cell(id, Player::ONE)].shown()));
        let own = top.into_iter().flat_map(|top| {
            let locals = project.screens[self.stacks[top].id]
                .locals
                .iter()
                .zip(&self.tree.scopes[self.stacks[top].scope].locals);
            locals.map(|(variable, value)| (variable, value.as_ref().unwrap_or(&variable.default)))
        });
        let secrets = self.secret_data();
        let rows = own.chain(shared).take(MOST_VALUES).map(|(variable, value)| {
            let text = match value {
                _ if secrets.contains(&variable.name) => "(secret)".into(),
                Value::Text(_) => value.describe(),
                _ => value.to_string(),
            };
            (format!("${}", variable.name), text)
        });
        panel.set("values", &rows.collect::<Vec<_>>());
    }

    /// The names of the data that any secret field writes.
    fn secret_data(&self) -> Vec<smol_str::SmolStr> {
        use menuet_schema::language::Attribute;
        use menuet_schema::model::Place;
        let of_screens = self.project.screens.iter().flat_map(|(_, screen)| {
            let secret = screen
                .widgets
                .iter()
                .filter(|widget| widget.attributes.secret || widget.computes(Attribute::Secret));
            secret.filter_map(|widget| match widget.writes? {
                Place::Shared(variable) => Some(self.project.variables[variable].name.clone()),
                Place::Local { depth, slot } => {
                    Some(screen.locals.get(slot as usize).filter(|_| depth == 0)?.name.clone())
                }
            })
        });
        of_screens.collect()
    }

    pub(super) fn describe_widget(&mut self, id: Option<NodeId>, panel: &mut Overlay) {
        let (mut marks, mut facts, mut styles) = (Vec::new(), Vec::new(), Vec::new());
        let mut title = String::new();
        if let Some(id) = id {
            let info = self.describe(id);
            let name = if info.depth == 0 { info.screen.as_str() } else { &info.path };
            title = format!("{} {name}", info.kind);
            marks.push(panel.mark(info.rect, ""));
            (facts, styles) = (self.facts(id), self.style_rows(id));
            for (sign, to) in self.ways_from(id) {
                marks.extend(to.iter().filter(|to| to.in_view).map(|to| panel.mark(to.rect, sign)));
                let name = to.map(|to| if to.path.is_empty() { to.kind.into() } else { to.path });
                facts.push((format!("{sign} leads to"), name.unwrap_or("nothing".into())));
            }
        }
        panel.set("title", &title);
        panel.set("marks", &marks);
        panel.set("facts", &facts);
        panel.set("styles", &styles);
    }

    fn facts(&self, id: NodeId) -> Vec<(String, String)> {
        let Rect { x, y, width, height } = self.canvas_rect(id);
        let [x, y, width, height] =
            [x, y, width, height].map(|it| (it * 100.0).round() / 100.0 + 0.0);
        let states = State::ALL.iter().filter(|it| self.tree[id].states.contains((**it).into()));
        let facts = [
            ("written at", self.source_line(id)),
            ("box", format!("{width} × {height} at {x}, {y}")),
            ("states", states.map(|state| state.name()).collect::<Vec<_>>().join(", ")),
        ];
        let known = facts.into_iter().filter(|(_, text)| !text.is_empty());
        known.map(|(name, text)| (name.into(), text)).collect()
    }

    /// The sign of each direction and where it leads, if `id` takes focus.
    fn ways_from(&mut self, id: NodeId) -> Vec<(&'static str, Option<WidgetInfo>)> {
        let mut ways = Vec::new();
        for (direction, sign) in Direction::ALL.into_iter().zip(["↑", "↓", "←", "→"]) {
            if self.can_focus(id, None) {
                let to = self.destination(id, Player::ONE, direction);
                self.settle(&mut ());
                let to = to.filter(|to| self.tree.get(*to).is_some());
                ways.push((sign, to.map(|to| self.describe(to))));
            }
        }
        ways
    }

    /// The name, value and source of each style property that is not at its default.
    fn style_rows(&self, id: NodeId) -> Vec<(&'static str, String, String)> {
        let (style, blank) = (&self.tree[id].style, self.styler.blank());
        let values = StyleProperty::ALL.iter().filter_map(|property| {
            style.get(*property).filter(|value| Some(value) != blank.get(*property).as_ref())
        });
        let row = |value: StyleValue| {
            let (property, project) = (value.property(), &self.project);
            let own = self.setting(id, property);
            let setting = own.unwrap_or_else(|| self.inherited_setting(id, property));
            let text = value.spelled().unwrap_or_default();
            let token = setting.token.map(|token| format!(" @{}", project.tokens.name(token)));
            let source = match setting.by {
                Setter::BuiltIn => "built in".into(),
                Setter::Kind(kind) => format!("for={kind}"),
                Setter::Style(style) => format!("style {}", project.styles.name(style)),
                Setter::Widget(_) if own.is_some() => "its own".into(),
                Setter::Widget(_) => "inherited".into(),
            };
            (property.name(), text + &token.unwrap_or_default(), source)
        };
        values.map(row).collect()
    }

    /// `file:line` of a widget.
    fn source_line(&self, id: NodeId) -> String {
        let ((shown, span), sources) = (&self.template(id).origin, &self.project.sources);
        let file = sources.layers().find_map(|layer| {
            sources.text(layer, shown.strip_prefix(sources.shown_path(layer, "").as_str())?).ok()
        });
        file.map_or_else(
            || shown.to_string(),
            |file| format!("{shown}:{}", file.location(span.start).line),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::{MemorySource, Menus, Options, Player};

    #[test]
    fn each_style_value_comes_with_its_source() {
        let screens = r#"style wide width="50%"; style for=button gap=3
            screen main font-size=30 { button play style=wide padding="1 2" }"#;
        let project = MemorySource::new().with("screens/main.kdl", screens);
        let mut menus = Menus::with_options(project, Options::repeatable()).unwrap();
        menus.update(0.0);
        let rows = menus.style_rows(menus.top_focus(Player::ONE).unwrap());
        let rows: Vec<_> =
            rows.iter().map(|(name, text, by)| format!("{name} {text}: {by}")).collect();
        for row in [
            "width 50%: style wide",
            "padding 1 2: its own",
            "gap 3: for=button",
            "fill #f5b942 @accent: built in",
            "font-size 30: inherited",
        ] {
            assert!(rows.iter().any(|it| it == row), "no `{row}` in {rows:#?}");
        }
    }
}
