//! What the inspector's panel says.

use menuet_schema::Keyword;
use menuet_schema::language::{Edges, Length, LineHeight, StyleProperty, StyleValue};
use menuet_schema::model::Value;
use serde_json::json;

use super::Overlay;
use crate::locale::Localizer;
use crate::tree::NodeId;
use crate::view::View;
use crate::{Direction, Menus, Player, Rect};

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
            let secret = screen.widgets.iter().filter(|widget| {
                widget.attributes.secret
                    || widget.computed.iter().any(|(name, _)| *name == Attribute::Secret)
            });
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
            let (info, rect) = (self.describe(id), self.canvas_rect(id));
            title = format!(
                "{} {}",
                info.kind,
                if info.depth == 0 { info.screen.as_str() } else { &info.path }
            );
            marks.push(panel.mark(info.rect, ""));
            facts.push(("written at".to_owned(), self.source_line(id)));
            facts.push((
                "box".into(),
                format!(
                    "{} × {} at {}, {}",
                    short(rect.width),
                    short(rect.height),
                    short(rect.x),
                    short(rect.y)
                ),
            ));
            let states = self.tree[id]
                .states
                .iter_names()
                .map(|(name, _)| name.to_lowercase().replace('_', "-"));
            facts.extend(
                Some(states.collect::<Vec<_>>().join(", "))
                    .filter(|states| !states.is_empty())
                    .map(|states| ("states".into(), states)),
            );
            for (direction, sign) in Direction::ALL
                .into_iter()
                .zip(["↑", "↓", "←", "→"])
                .filter(|_| self.can_focus(id, None))
                .collect::<Vec<_>>()
            {
                let to = self.destination(id, Player::ONE, direction);
                self.settle(&mut ());
                let to = to.filter(|to| self.tree.get(*to).is_some()).map(|to| self.describe(to));
                marks.extend(to.iter().filter(|to| to.in_view).map(|to| panel.mark(to.rect, sign)));
                facts.push((
                    format!("{sign} leads to"),
                    to.map_or("nothing".into(), |to| {
                        if to.path.is_empty() { to.kind.into() } else { to.path }
                    }),
                ));
            }
            let (style, blank) = (
                self.tree.get(id).map(|node| node.style.clone()).unwrap_or_default(),
                self.styler.blank(),
            );
            let set = StyleProperty::ALL.iter().filter_map(|property| {
                style.get(*property).filter(|value| Some(value) != blank.get(*property).as_ref())
            });
            styles.extend(set.map(|value| (value.property().name(), written(&value))));
        }
        panel.set("title", &title);
        panel.set("marks", &marks);
        panel.set("facts", &facts);
        panel.set("styles", &styles);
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

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}

/// A style value as a designer would write it.
fn written(value: &StyleValue) -> String {
    use StyleValue::*;
    let length = |length: &Length| match length {
        Length::Auto => "auto".into(),
        Length::Units(units) => short(*units).to_string(),
        Length::Share(share) => format!("{}%", short(share * 100.0)),
    };
    let several = |lengths: &[Length]| lengths.iter().map(length).collect::<Vec<_>>().join(" ");
    match value {
        Width(one) | Height(one) | MinWidth(one) | MinHeight(one) | MaxWidth(one)
        | MaxHeight(one) | X(one) | Y(one) => length(one),
        Padding(sides) | Margin(sides) | Radius(sides) => match *sides {
            Edges { top, .. } if *sides == Edges::all(top) => several(&[top]),
            Edges { top, right, bottom, left } if (top, right) == (bottom, left) => {
                several(&[top, right])
            }
            Edges { top, right, bottom, left } => several(&[top, right, bottom, left]),
        },
        Gap(pair) | Offset(pair) => several(&pair[..if pair[0] == pair[1] { 1 } else { 2 }]),
        Color(color) | Tint(color) | BorderColor(Some(color)) | OutlineColor(Some(color)) => {
            color.to_string()
        }
        Fill(fill) if fill.start == fill.end => fill.start.to_string(),
        Fill(fill) => format!("linear-gradient({}deg, {}, {})", fill.angle, fill.start, fill.end),
        Shadow(Some(shadow)) | TextShadow(Some(shadow)) => {
            format!(
                "{} {} {} {} {}",
                shadow.offset[0], shadow.offset[1], shadow.blur, shadow.spread, shadow.color
            )
        }
        TextOutline(Some(stroke)) => format!("{} {}", stroke.width, stroke.color),
        StyleValue::LineHeight(
            self::LineHeight::Times(number) | self::LineHeight::Units(number),
        ) => number.to_string(),
        Font(name) | Background(Some(name)) | Animate(Some(name)) | AnimateOut(Some(name)) => {
            name.to_string()
        }
        Scale([across, down]) => format!("{} {}", short(*across), short(*down)),
        // The rest hold one number, flag or word: `Name(Some(SpaceBetween))` is `space-between`.
        other => {
            let debug = format!("{other:?}");
            let inner = debug
                .rsplit('(')
                .next()
                .unwrap_or_default()
                .trim_end_matches(')')
                .trim_end_matches(".0");
            let dashed = inner.char_indices().flat_map(|(at, letter)| {
                (at > 0 && letter.is_uppercase())
                    .then_some('-')
                    .into_iter()
                    .chain(letter.to_lowercase())
            });
            dashed.collect()
        }
    }
}
