//! Reads the arguments and properties of a node, and reports those that are missing or extra.

use smol_str::SmolStr;

use super::checker::Checker;
use super::report::{Site, enumerate};
use crate::model::{Mismatch, Value};
use crate::name::{is_name, is_path};
use crate::syntax::{Entry, Literal, Node, Scalar};
use crate::{Rule, Span, nearest};

/// A `name=value`.
#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    pub name: &'a SmolStr,
    pub name_span: Span,
    pub value: &'a Literal,
}

impl Node {
    pub(super) fn arguments(&self) -> impl Iterator<Item = &Literal> {
        self.entries.iter().filter(|entry| entry.name.is_none()).map(|entry| &entry.value)
    }

    pub(super) fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        self.entries.iter().filter_map(|entry| {
            let (name, name_span) = entry.name.as_ref()?;
            Some(Property { name, name_span: *name_span, value: &entry.value })
        })
    }

    pub(super) fn property(&self, name: &str) -> Option<&Literal> {
        self.properties().find(|property| property.name == name).map(|property| property.value)
    }

    pub(super) fn children_named(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Its first argument, if that can be a name.
    pub(super) fn title(&self) -> Option<SmolStr> {
        self.arguments().next()?.word()
    }

    /// The numbers in `padding=8 16`, which KDL reads as a property and then an argument.
    pub(super) fn unquoted_numbers(&self) -> Option<Span> {
        const TAKE_SEVERAL: [&str; 8] =
            ["padding", "margin", "radius", "gap", "offset", "scale", "columns", "border"];
        let is_number =
            |entry: &Entry| matches!(entry.value.scalar, Scalar::Integer(_) | Scalar::Float(_));
        let is_more = |entry: &Entry| entry.name.is_none() && is_number(entry);
        let first = self.entries.windows(2).position(|pair| {
            let name = pair[0].name.as_ref().map_or("", |(name, _)| name);
            is_more(&pair[1]) && is_number(&pair[0]) && TAKE_SEVERAL.contains(&name)
        })?;
        let last = self.entries[first + 1..].iter().take_while(|it| is_more(it)).last()?;
        // A keyframe's time may follow its properties.
        let is_time = self.name == "at" && self.arguments().nth(1).is_none();
        (!is_time && !self.damaged)
            .then(|| Span { end: last.value.span.end, ..self.entries[first].value.span })
    }

    /// What may be a slip for the property `name`: one with a name like it, or a stray argument.
    pub(super) fn slips_for(&self, name: &str) -> impl Iterator<Item = Span> {
        let alike =
            self.properties().filter(move |property| nearest(property.name, [name]).is_some());
        alike
            .map(|property| property.name_span)
            .chain(self.arguments().nth(1).map(|stray| stray.span))
    }
}

impl Literal {
    /// Its value as written, with no template read, unless it is broken.
    pub(super) fn plain(&self) -> Option<Value> {
        match &self.scalar {
            Scalar::Bool(flag) => Some(Value::Bool(*flag)),
            Scalar::Integer(number) => Some(Value::Number(*number as f64)),
            Scalar::Float(number) => Some(Value::Number(*number)),
            Scalar::String(text) => Some(Value::Text(text.clone())),
            Scalar::Null | Scalar::Broken => None,
        }
    }

    /// Its text. A number will do.
    pub(super) fn word(&self) -> Option<SmolStr> {
        match &self.scalar {
            Scalar::String(text) => Some(text.clone()),
            Scalar::Bool(_) => None,
            _ => self.plain().map(|number| number.to_text()),
        }
    }
}

impl Checker<'_> {
    /// Reports arguments past the first `arguments`, and properties other than these.
    pub(super) fn allow(&mut self, node: &Node, arguments: usize, properties: &[&str]) {
        self.allow_arguments(node, arguments);
        for property in node.properties() {
            if !properties.contains(&property.name.as_str()) {
                self.unknown_property(&node.name, property, properties);
            }
        }
    }

    /// The same, for a node that holds no others.
    pub(super) fn allow_leaf(&mut self, node: &Node, arguments: usize, properties: &[&str]) {
        self.allow(node, arguments, properties);
        self.allow_no_children(node);
    }

    pub(super) fn allow_arguments(&mut self, node: &Node, most: usize) {
        if let Some(span) = node.unquoted_numbers() {
            let written = &self.documents[self.scope.file].file.text[span.range()];
            let (site, meant) = (self.at(span), format!("\"{written}\""));
            self.report
                .error(Rule::Syntax, site, "several values go in one pair of quotes")
                .respell(written, &meant)
                .help(format!("write `{meant}`"));
            return;
        }
        let Some(extra) = node.arguments().nth(most) else { return };
        if node.damaged || extra.plain().is_none() {
            return;
        }
        let count = if most == 0 { "no" } else { "no further" };
        let message = format!("`{}` takes {count} argument", node.name);
        self.report.error(Rule::WrongType, self.at(extra.span), message).help(
            "write a property as `name=value`, put text with spaces in quotes, \
             and end a node with `;` or a new line",
        );
    }

    pub(super) fn allow_no_children(&mut self, node: &Node) {
        if let Some(child) = node.children.first().filter(|_| !node.damaged) {
            let message =
                format!("`{}` holds nothing, so `{}` cannot be in it", node.name, child.name);
            self.report.error(Rule::UnknownNode, self.at(child.name_span), message);
        }
    }

    pub(super) fn unknown_property<S: AsRef<str>>(
        &mut self,
        owner: &str,
        property: Property,
        known: impl IntoIterator<Item = S>,
    ) {
        let message = format!("`{owner}` has no property `{}`", property.name);
        let site = self.at(property.name_span);
        self.report.error(Rule::UnknownProperty, site, message).offer(property.name, known);
    }

    /// Reports a `node` that is not one of `known`, which are what `place` holds.
    pub(super) fn unknown_child(&mut self, node: &Node, place: &str, known: &[&str]) {
        let message = format!("`{}` cannot be in {place}", node.name);
        let site = self.at(node.name_span);
        self.report.error(Rule::UnknownNode, site, message).offer(&node.name, known);
    }

    /// The node's first argument, which is `what`.
    pub(super) fn argument<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n Literal> {
        let argument = node.arguments().next();
        if argument.is_none() && !node.damaged {
            let message = format!("`{}` needs {what}", node.name);
            self.report.error(Rule::MissingArgument, self.at(node.name_span), message);
        }
        argument
    }

    /// Reports that `node`, known as `owner`, lacks these properties, unless slips explain that.
    pub(super) fn missing(&mut self, node: &Node, owner: &str, names: &[&str]) {
        let site = self.at(node.name_span);
        if names.is_empty() || node.damaged || !self.spend(names.len() * node.entries.len(), site) {
            return;
        }
        let slips =
            |name: &&str| node.slips_for(name).map(|span| self.at(span)).collect::<Vec<_>>();
        let unexplained: Vec<&str> =
            names.iter().copied().filter(|name| slips(name).is_empty()).collect();
        let (names, causes) = match unexplained.is_empty() {
            true => (names, names.iter().flat_map(slips).collect()),
            false => (&unexplained[..], Vec::new()),
        };
        self.report
            .error(Rule::MissingArgument, site, format!("`{owner}` needs {}", enumerate(names)))
            .help(format!("add `{}=…`", names[0]))
            .unless(causes);
    }

    pub(super) fn required<'n>(&mut self, node: &'n Node, name: &str) -> Option<&'n Literal> {
        let value = node.property(name);
        if value.is_none() {
            self.missing(node, &node.name, &[name]);
        }
        value
    }

    /// A name, which is never computed.
    pub(super) fn name(&mut self, literal: &Literal) -> Option<(SmolStr, Site)> {
        let site = self.at(literal.span);
        let Some(name) = literal.word().filter(|name| !name.is_empty()) else {
            let message = Mismatch::new("a name", &literal.plain()?).to_string();
            self.report.error(Rule::WrongType, site, message);
            return None;
        };
        if name.len() > 1 && name.starts_with(['$', '@']) || name.bytes().any(|byte| byte == b'{') {
            self.report
                .error(Rule::WrongType, site, "a name is wanted here, and names are never computed")
                .help("write the name itself; a widget shows data with `text=…`");
            return None;
        }
        Some((name, site))
    }

    /// The node's first argument, which is the name of `what`.
    pub(super) fn named(&mut self, node: &Node, what: &str) -> Option<(SmolStr, Site)> {
        let argument = self.argument(node, what)?;
        self.name(argument)
    }

    /// The name that `literal` declares. With `dots` it may be a path.
    pub(super) fn new_name(&mut self, literal: &Literal, dots: bool) -> Option<(SmolStr, Site)> {
        let bare = match &literal.scalar {
            Scalar::String(word) => word.strip_prefix(['$', '@']).map(SmolStr::new),
            _ => None,
        };
        let (name, site) = match &bare {
            Some(bare) => (bare.clone(), self.at(literal.span)),
            None => self.name(literal)?,
        };
        if bare.is_some() || !(if dots { is_path(&name) } else { is_name(&name) }) {
            let written = literal.word().unwrap_or_default();
            self.report
                .error(Rule::WrongType, site, format!("`{written}` cannot be a name"))
                .help("a name is letters, digits, `-` and `_`");
        }
        Some((name, site))
    }

    /// Where `word` is in the text at `site`, or else all of it.
    pub(super) fn word_at(&self, site: Site, word: &str) -> Site {
        if self.report.is_full(site.file) {
            return site;
        }
        let text = self.documents[site.file].file.text.get(site.span.range()).unwrap_or_default();
        let is_edge = |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || c == '"');
        let found = text.match_indices(word).map(|(start, _)| start).find(|&start| {
            is_edge(text[..start].chars().next_back())
                && is_edge(text[start + word.len()..].chars().next())
        });
        match found {
            Some(start) if word.len() + 2 < text.len() => {
                let start = site.span.start as usize + start;
                Site { span: (start..start + word.len()).into(), ..site }
            }
            _ => site,
        }
    }
}
