//! Orders declarations after those that they depend on, and finds cycles.

/// A dependency that closes a cycle.
pub(super) struct Cycle<L> {
    pub from: usize,
    pub to: usize,
    pub label: L,
}

impl<L> Cycle<L> {
    /// The cycle in words, where each depends on the next by `verb`.
    pub fn describe<'n>(&self, verb: &str, name: impl Fn(usize) -> &'n str) -> String {
        let (from, to) = (name(self.from), name(self.to));
        if self.from == self.to {
            format!("`{from}` {verb} itself")
        } else {
            format!("`{from}` {verb} `{to}`, which leads back to `{from}`")
        }
    }
}

/// Every index of `dependencies`, each after those that it lists, but for the cycles.
///
/// It does not recurse, so a chain may be of any length.
pub(super) fn order<L: Copy>(dependencies: &[Vec<(usize, L)>]) -> (Vec<usize>, Vec<Cycle<L>>) {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Waiting,
        Open,
        Done,
    }
    let mut visits = vec![Visit::Waiting; dependencies.len()];
    let (mut ordered, mut cycles) = (Vec::with_capacity(dependencies.len()), Vec::new());
    let mut path = Vec::new();
    for start in 0..dependencies.len() {
        if visits[start] == Visit::Waiting {
            path.push((start, dependencies[start].iter()));
        }
        while let Some((from, rest)) = path.last_mut() {
            let from = *from;
            visits[from] = Visit::Open;
            match rest.next() {
                Some(&(to, label)) => match visits[to] {
                    Visit::Waiting => path.push((to, dependencies[to].iter())),
                    Visit::Open => cycles.push(Cycle { from, to, label }),
                    Visit::Done => {}
                },
                None => {
                    visits[from] = Visit::Done;
                    ordered.push(from);
                    path.pop();
                }
            }
        }
    }
    (ordered, cycles)
}
