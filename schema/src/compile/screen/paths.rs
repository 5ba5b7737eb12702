//! The names of a screen's widgets, and the paths that lead to them.

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use crate::compile::report::Site;
use crate::model::{Target, WidgetId};

/// A screen, a component instance or a row: where each name means one widget.
#[derive(Default)]
struct Namespace {
    /// Where a path that is written here is looked up next.
    outer: Option<usize>,
    /// For an instance with no name, where its names are known as well.
    host: Option<usize>,
    /// The row or the screen that it is in, or is.
    home: usize,
    prefix: SmolStr,
    row: Option<Row>,
    names: FxHashMap<SmolStr, Entry>,
    /// The rows of repeating widgets that have no name, whose paths start at their keys.
    unnamed_rows: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub body: WidgetId,
    pub has_numbered_keys: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    widget: Option<WidgetId>,
    /// The namespace that a longer path goes on in.
    inner: Option<usize>,
    site: Site,
    /// The namespace that declares it.
    owner: usize,
}

#[derive(Default)]
pub(super) struct Paths {
    spaces: Vec<Namespace>,
}

/// The names in `path`. One in 'quotes' may hold dots.
pub(super) fn segments(path: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let between = |character: char| {
        is_quoted ^= character == '\'';
        character == '.' && !is_quoted
    };
    let bare = |name| {
        str::strip_prefix(name, '\'').and_then(|name| name.strip_suffix('\'')).unwrap_or(name)
    };
    path.split(between).map(bare).collect()
}

impl Paths {
    fn open(&mut self, space: Namespace) -> usize {
        self.spaces.push(space);
        self.spaces.len() - 1
    }

    pub fn open_screen(&mut self, widgets: usize) -> usize {
        let names = FxHashMap::with_capacity_and_hasher(widgets, Default::default());
        self.open(Namespace { names, ..Namespace::default() })
    }

    pub fn open_instance(&mut self, outer: usize, name: Option<&SmolStr>) -> usize {
        let Namespace { home, prefix, .. } = &self.spaces[outer];
        self.open(Namespace {
            outer: Some(outer),
            host: name.is_none().then_some(outer),
            home: *home,
            prefix: name.map_or_else(|| prefix.clone(), |name| format_smolstr!("{prefix}{name}.")),
            ..Namespace::default()
        })
    }

    /// The namespace of the rows of the repeating widget that is called `name` in `outer`.
    pub fn open_row(&mut self, outer: usize, name: Option<&SmolStr>, row: Row) -> usize {
        let home = self.spaces.len();
        self.open(Namespace { outer: Some(outer), home, row: Some(row), ..Namespace::default() });
        match name {
            Some(name) => self.lead(outer, name, home),
            None => self.each_host(outer, |space| space.unnamed_rows.push(home)),
        }
        home
    }

    /// The namespace for slot content that is written in `written`, and placed in `placed`.
    pub fn for_slot(&mut self, written: usize, placed: usize) -> usize {
        let home = self.spaces[placed].home;
        if self.spaces[written].home == home {
            return written;
        }
        self.open(Namespace {
            outer: Some(written),
            host: Some(home),
            home,
            ..Namespace::default()
        })
    }

    pub fn prefix(&self, space: usize) -> &SmolStr {
        &self.spaces[space].prefix
    }

    /// The body of the nearest row around `space`.
    pub fn row_of(&self, space: usize) -> Option<WidgetId> {
        self.spaces[self.spaces[space].home].row.map(|row| row.body)
    }

    fn each_host(&mut self, space: usize, mut visit: impl FnMut(&mut Namespace)) {
        let mut next = Some(space);
        while let Some(space) = next {
            visit(&mut self.spaces[space]);
            next = self.spaces[space].host;
        }
    }

    /// Declares `name`, or says where it already is.
    pub fn claim(
        &mut self,
        owner: usize,
        name: &SmolStr,
        site: Site,
        widget: Option<WidgetId>,
    ) -> Result<(), Site> {
        if let Some(first) = self.spaces[owner].names.get(name).filter(|first| first.owner == owner)
        {
            return Err(first.site);
        }
        let entry = Entry { widget, inner: None, site, owner };
        self.spaces[owner].names.insert(name.clone(), entry);
        if let Some(host) = self.spaces[owner].host {
            self.each_host(host, |space| _ = space.names.entry(name.clone()).or_insert(entry));
        }
        Ok(())
    }

    fn change(&mut self, owner: usize, name: &str, change: impl Fn(&mut Entry)) {
        self.each_host(owner, |space| {
            space.names.get_mut(name).filter(|entry| entry.owner == owner).map(&change);
        });
    }

    /// Makes paths through `name` go on in `inner`.
    pub fn lead(&mut self, owner: usize, name: &str, inner: usize) {
        self.change(owner, name, |entry| _ = entry.inner.get_or_insert(inner));
    }

    /// Makes the name of an instance stand for its root.
    pub fn set_root(&mut self, owner: usize, name: &str, root: WidgetId) {
        self.change(owner, name, |entry| _ = entry.widget.get_or_insert(root));
    }

    /// `space` and the namespaces around it.
    pub fn outwards(&self, space: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(space), |space| self.spaces[*space].outer)
    }

    /// How much a search of every namespace looks at.
    pub fn breadth(&self) -> usize {
        self.spaces.len()
    }

    /// Every widget that `path` leads to from any namespace.
    pub fn anywhere<'p>(&'p self, path: &'p [&str]) -> impl Iterator<Item = Target> + 'p {
        let keyed = move |space| self.through_row(space, path).filter(|_| path.len() > 1);
        (0..self.spaces.len())
            .filter_map(move |space| self.follow(space, path).or_else(|| keyed(space)))
    }

    /// Where `path` leads from `space`.
    pub fn follow(&self, space: usize, path: &[&str]) -> Option<Target> {
        let (name, rest) = path.split_first()?;
        let Some(entry) = self.spaces[space].names.get(*name) else {
            let mut rows = self.spaces[space].unnamed_rows.iter().filter(|_| !rest.is_empty());
            return rows.find_map(|row| self.through_row(*row, path));
        };
        match entry.inner {
            _ if rest.is_empty() => Some(Target { widget: entry.widget?, keys: Vec::new() }),
            Some(row) if self.spaces[row].row.is_some() => self.through_row(row, rest),
            inner => self.follow(inner?, rest),
        }
    }

    /// Where `path`, which starts with a key, leads among the rows of `space`.
    fn through_row(&self, space: usize, path: &[&str]) -> Option<Target> {
        let (key, rest) = path.split_first()?;
        let row = self.spaces[space]
            .row
            .filter(|row| !row.has_numbered_keys || key.parse::<f64>().is_ok())?;
        let mut target = match rest {
            [] => Target { widget: row.body, keys: Vec::new() },
            _ => self.follow(space, rest)?,
        };
        target.keys.insert(0, (row.body, SmolStr::new(key)));
        Some(target)
    }

    /// Every name, alone and with the instances around it.
    pub fn names(&self) -> impl Iterator<Item = SmolStr> {
        self.spaces.iter().flat_map(|space| {
            space
                .names
                .keys()
                .flat_map(|name| [name.clone(), format_smolstr!("{}{name}", space.prefix)])
        })
    }
}
