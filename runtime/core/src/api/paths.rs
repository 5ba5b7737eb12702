//! The paths that name widgets: `saves.7.load`.

use menuet_schema::language::{Kind, Part};

use crate::stacks::ScreenKey;
use crate::tree::{Arrangement, NodeId};
use crate::{Error, Menus, Player};

/// A row's key as part of a path: quoted, unless it is a name.
fn segment(key: &str) -> String {
    let is_name = !key.is_empty()
        && key.chars().all(|character| character.is_alphanumeric() || "-_".contains(character));
    if is_name { key.into() } else { format!("'{key}'") }
}

/// The parts of a path, with their quotes off.
fn segments(path: &str) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), path);
    loop {
        let quoted = rest.strip_prefix('\'').and_then(|inner| {
            inner.split_once("'.").or_else(|| Some((inner.strip_suffix('\'')?, "")))
        });
        let (part, tail) = quoted.or_else(|| rest.split_once('.')).unwrap_or((rest, ""));
        parts.push(part);
        if tail.is_empty() {
            return parts;
        }
        rest = tail;
    }
}

impl Menus {
    pub(super) fn listed(&self, screen: ScreenKey) -> impl Iterator<Item = NodeId> {
        self.tree.descendants(self.stacks[screen].root).filter(|id| {
            let node = &self.tree[*id];
            let has_box = node.arrangement != Arrangement::Transparent && node.kind != Kind::Item;
            (node.is_widget && has_box || node.part == Some(Part::Item))
                && !self.tree.ancestors(*id).any(|id| self.tree[id].doomed)
        })
    }

    /// The path of the row that `id` is in, with a dot after it.
    fn row_path(&self, id: NodeId) -> String {
        let scope = &self.tree.scopes[self.tree[id].scope];
        if scope.row.is_none() {
            return String::new();
        }
        let repeater = self.template(scope.repeater);
        let name = repeater.name.as_ref().map(|name| format!("{}{name}.", repeater.prefix));
        let own = name
            .or_else(|| Some(format!("{}.", repeater.instance.as_ref()?)))
            .unwrap_or_else(|| repeater.prefix.to_string());
        format!("{}{own}{}.", self.row_path(scope.repeater), segment(&scope.key.to_text()))
    }

    /// The paths of `id`: by its own name, and as the root of a component instance.
    pub(super) fn paths(&self, id: NodeId) -> impl Iterator<Item = String> {
        let (node, template, row) = (&self.tree[id], self.template(id), self.row_path(id));
        let named = template
            .name
            .as_ref()
            .filter(|_| node.parent.is_some())
            .map(|name| format!("{row}{}{}", template.prefix, segment(name)));
        let named = match (node.part, self.tree.get(node.owner).filter(|_| node.owner != id)) {
            (Some(Part::Item), Some(_)) => self
                .paths(node.owner)
                .next()
                .zip(self.choice_of_item(id))
                .map(|(of, value)| format!("{of}.{}", segment(&value.to_text()))),
            (Some(Part::Header), Some(_)) => self
                .paths(node.owner)
                .next()
                .zip(template.name.as_ref())
                .map(|(of, name)| format!("{of}.{name}"))
                .or(named),
            _ if node.kind == Kind::RowBody => row.strip_suffix('.').map(Into::into),
            _ => named,
        };
        let instance = template
            .instance
            .as_ref()
            .filter(|_| node.is_widget)
            .map(|instance| format!("{row}{instance}"));
        named.into_iter().chain(instance).collect::<Vec<_>>().into_iter()
    }

    pub(super) fn locate(&mut self, path: &str, player: Player) -> Result<NodeId, Error> {
        self.settle(&mut ());
        let is_theirs = |key: &ScreenKey| {
            self.stacks.lanes[self.stacks[*key].lane].split_for.is_none_or(|own| own == player)
        };
        let screens: Vec<_> = self.stacks.open().rev().filter(is_theirs).collect();
        let wanted = segments(path);
        for screen in &screens {
            if let Some(id) = self.locate_on(*screen, path, &wanted)? {
                return Ok(id);
            }
            // It may be in a row that is not built, because it is out of view.
            let lists: Vec<_> =
                self.listed(*screen).filter(|id| self.rows_of(*id).is_some()).collect();
            let rows =
                lists.into_iter().flat_map(|list| wanted.iter().map(move |key| (list, *key)));
            let built: Vec<_> =
                rows.filter_map(|(list, key)| self.row_with_key(list, key)).collect();
            if !built.is_empty() {
                self.pinned = built;
                self.settle(&mut ());
                self.pinned.clear();
                if let Some(id) = self.locate_on(*screen, path, &wanted)? {
                    return Ok(id);
                }
            }
        }
        let known: Vec<_> = screens
            .iter()
            .flat_map(|screen| self.listed(*screen))
            .flat_map(|id| self.paths(id))
            .collect();
        Err(Error::unknown("widget", path, known.iter().map(String::as_str)))
    }

    fn locate_on(
        &self,
        screen: ScreenKey,
        path: &str,
        wanted: &[&str],
    ) -> Result<Option<NodeId>, Error> {
        let name = self.project.screens.name(self.stacks[screen].id).as_str();
        // The whole of a path counts for more than its end, and that for more than a screen's name.
        let fit = |full: &String| match segments(full) {
            parts if parts == wanted => Some(0),
            _ if full.as_str() == path => Some(0),
            parts if parts.ends_with(wanted) => Some(1),
            parts => (wanted.split_first() == Some((&name, &parts[..]))).then_some(2),
        };
        let fits = self.listed(screen).filter_map(|id| {
            Some((self.paths(id).filter_map(|full| fit(&full)).min()?, !self.tree[id].shown, id))
        });
        let mut fits: Vec<_> = fits.collect();
        let best = fits.iter().map(|(rank, hidden, _)| (*rank, *hidden)).min();
        fits.retain(|(rank, hidden, _)| Some((*rank, *hidden)) == best);
        // A table's field is its header, and also a cell in each row.
        if let Some(header) =
            fits.iter().find(|(_, _, id)| self.tree[*id].part == Some(Part::Header))
        {
            return Ok(Some(header.2));
        }
        if fits.len() > 1 {
            return Err(Error::Ambiguous {
                path: path.into(),
                matches: fits
                    .iter()
                    .take(5)
                    .filter_map(|(_, _, id)| self.paths(*id).next())
                    .collect(),
            });
        }
        Ok(fits.first().map(|(_, _, id)| *id))
    }
}
