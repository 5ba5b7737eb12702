//! Callbacks for actions, over the game's own state.

use menuet_schema::model::{Row, Type, Value};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use smol_str::SmolStr;

use crate::{Action, Error, Menus, Player};

type Run<G> = Box<dyn FnMut(&mut G, &mut Menus, &Action) -> Result<(), Error> + Send>;

struct Callback<G> {
    run: Run<G>,
    /// Whether an action's arguments would read as the callback's.
    fits: fn(&Action) -> Result<(), Error>,
}

/// A callback for each action. `G` is the game's state, which each is lent.
///
/// ```
/// # use menuet::{Actions, MemorySource, Menus};
/// # let screens = "action load { number id }\nscreen main { on enter { emit load id=7 } }";
/// # let mut menus = Menus::new(MemorySource::new().with("screens/main.kdl", screens))?;
/// #[derive(serde::Deserialize)]
/// struct Load {
///     id: u32,
/// }
///
/// let mut loaded = Vec::new();
/// let mut actions = Actions::<Vec<u32>>::new();
/// actions.on("load", |loaded, _menus, load: Load| loaded.push(load.id));
/// actions.verify(&menus)?;
///
/// menus.update(0.0);
/// actions.dispatch(&mut menus, &mut loaded);
/// assert_eq!(loaded, [7]);
/// # Ok::<(), menuet::Error>(())
/// ```
pub struct Actions<G> {
    callbacks: FxHashMap<SmolStr, Callback<G>>,
    fallback: Option<Run<G>>,
}

impl<G> Default for Actions<G> {
    fn default() -> Self {
        Self { callbacks: FxHashMap::default(), fallback: None }
    }
}

impl<G> Actions<G> {
    /// No callbacks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `callback` for each action of this name, with its arguments as a struct, or `()`.
    pub fn on<A: DeserializeOwned>(
        &mut self,
        name: &str,
        mut callback: impl FnMut(&mut G, &mut Menus, A) + Send + 'static,
    ) -> &mut Self {
        self.on_action(name, move |game, menus, _, arguments| callback(game, menus, arguments))
    }

    /// The same, with the action too, which tells the player who caused it and its overlay.
    pub fn on_action<A: DeserializeOwned>(
        &mut self,
        name: &str,
        mut callback: impl FnMut(&mut G, &mut Menus, &Action, A) + Send + 'static,
    ) -> &mut Self {
        let run: Run<G> = Box::new(move |game, menus, action| {
            action.parse().map(|parsed| callback(game, menus, action, parsed))
        });
        self.callbacks
            .insert(name.into(), Callback { run, fits: |action| action.parse::<A>().map(drop) });
        self
    }

    /// Calls `callback` for each action that has none of its own, such as one that a mod declares.
    ///
    /// [`verify`](Self::verify) does not count it, so verify before any overlay is loaded.
    pub fn otherwise(
        &mut self,
        mut callback: impl FnMut(&mut G, &mut Menus, &Action) + Send + 'static,
    ) -> &mut Self {
        self.fallback = Some(Box::new(move |game, menus, action| {
            callback(game, menus, action);
            Ok(())
        }));
        self
    }

    /// Checks that every declared action has a callback whose arguments fit, and the reverse.
    pub fn verify(&self, menus: &Menus) -> Result<(), Error> {
        let declared = &menus.project().actions;
        let mut faults = Vec::new();
        for (id, action) in declared.iter() {
            let name = declared.name(id);
            let Some(callback) = self.callbacks.get(name) else {
                faults.push(format!("action `{name}` has no callback"));
                continue;
            };
            let shape = &action.arguments;
            // Every word of a choice must read, and not only its default.
            let choices = shape.fields.iter().enumerate().flat_map(|(index, field)| {
                let words = if let Type::Choice(words) = &field.ty { &words[..] } else { &[] };
                words.iter().map(move |word| {
                    let mut values = shape.defaults().to_vec();
                    values[index] = Value::Text(word.clone());
                    values.into()
                })
            });
            let mut samples = std::iter::once(shape.defaults()).chain(choices);
            let misfit = |values| {
                (callback.fits)(&Action::new(
                    name.clone(),
                    Row { shape: shape.clone(), values },
                    Player::ONE,
                ))
                .err()
            };
            faults.extend(
                samples
                    .find_map(misfit)
                    .map(|error| format!("the callback does not fit action {error}")),
            );
        }
        let undeclared =
            self.callbacks.keys().filter_map(|name| Error::look_up("action", name, declared).err());
        faults.extend(undeclared.map(|error| error.to_string()));
        faults.sort();
        if faults.is_empty() { Ok(()) } else { Err(Error::Handlers(faults)) }
    }

    /// Runs the callback of each action that is waiting, in order.
    ///
    /// An action with no fitting callback becomes a [`Notice::Problem`](crate::Notice::Problem).
    pub fn dispatch(&mut self, menus: &mut Menus, game: &mut G) {
        // Callbacks that make the menus emit more would otherwise never let the frame end.
        for _ in 0..menuet_schema::limits::STEPS {
            let Some(action) = menus.next_action() else { break };
            let own = self.callbacks.get_mut(action.name()).map(|callback| &mut callback.run);
            match own.or(self.fallback.as_mut()).map(|run| run(game, menus, &action)) {
                Some(Ok(())) => {}
                Some(Err(error)) => {
                    menus.report(format!("the callback does not fit action {error}"))
                }
                None => menus.report(format!("action `{}` has no callback", action.name())),
            }
        }
    }
}
