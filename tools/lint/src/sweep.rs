//! Lays out every screen and tab, in every locale and theme and at every size, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};

use menuet::inspect::Inspector;
use menuet::schema::language::{Event, Kind, Part};
use menuet::schema::model::{Id, Screen, Stack, Trigger, Widget};
use menuet::schema::{Named, Rule};
use menuet::{Menus, Options, Value};
use rayon::prelude::*;
use smol_str::{SmolStr, ToSmolStr};

use crate::Settings;
use crate::finding::Finding;
use crate::rules::small_text::Legible;
use crate::rules::{
    low_contrast, missing_glyph, off_screen, small_text, text_overflow, unreachable_widget,
};
use crate::subject::{Subject, title};

/// How many screens share one runtime, with its fonts and images.
const BATCH: usize = 25;

/// One screen as it is being laid out.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub subject: &'a Subject<'a>,
    pub id: Id<Screen>,
    pub screen: &'a Screen,
    pub locale: &'a SmolStr,
    pub size: [u32; 2],
    /// The kind of pop-up, if only one is being looked at.
    pub popup: Option<Part>,
}

impl View<'_> {
    /// How a message speaks of what shows the texts of `widget`.
    pub fn title(&self, widget: &Widget) -> String {
        match self.popup {
            Some(Part::Tooltip) => format!("the tooltip of {}", title(widget)),
            Some(_) => format!("the open list of {}", title(widget)),
            None => title(widget),
        }
    }
}

/// What one sweep over the screens proves.
enum Pass {
    Layout {
        locale: SmolStr,
    },
    /// With no theme, in the one that the project starts in.
    Colors {
        theme: Option<SmolStr>,
    },
}

struct Sweep<'a> {
    subject: &'a Subject<'a>,
    default_locale: SmolStr,
    sizes: Vec<[u32; 2]>,
    legible: Legible,
    players: usize,
    homes: Vec<Id<Stack>>,
}

/// The findings, in an order that does not depend on the threads.
pub fn lay_out(subject: &Subject, settings: &Settings) -> Vec<Finding> {
    let (project, legible) = (subject.project, Legible::on(settings.preset));
    let mut sizes = project.config.check.sizes.clone();
    sizes.extend(settings.preset.map(|_| legible.size).filter(|size| !sizes.contains(size)));
    let default_locale = project.locales.default_locale().to_smolstr();
    let players = settings.players.max(1);
    let sweep =
        Sweep { subject, default_locale, sizes, legible, players, homes: project.home_stacks() };
    let passes = sweep.passes(settings);
    let screens: Vec<_> = subject.screens().map(|(id, _)| id).collect();
    let jobs: Vec<_> = passes
        .iter()
        .flat_map(|pass| screens.chunks(BATCH).map(move |batch| (pass, batch)))
        .collect();
    let (done, total) = (AtomicUsize::new(0), passes.len() * screens.len());
    let findings = jobs.par_iter().with_max_len(1).flat_map_iter(|(pass, batch)| {
        let (mut menus, mut findings) = (sweep.start(pass), Vec::new());
        let data = writable_data(&mut menus);
        for id in *batch {
            findings.extend(sweep.inspect(&mut menus, *id, pass));
            if leaves_traces(&project.screens[*id]) {
                menus.close_all();
                data.iter().for_each(|(name, value)| drop(menus.set(name.as_str(), value)));
            }
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            settings.progress.inspect(|progress| progress(done, total));
        }
        findings
    });
    off_screen::outermost(subject, findings.collect())
}

/// Calls `visit` on a page, and then on each of its pop-ups.
fn with_popups(page: &mut Inspector, view: View, mut visit: impl FnMut(&mut Inspector, View)) {
    visit(page, view);
    page.each_popup(|popup, part| visit(popup, View { popup: Some(part), ..view }));
}

/// The shared data that a screen may write, as it is now.
fn writable_data(menus: &mut Menus) -> Vec<(SmolStr, Value)> {
    let project = menus.project().clone();
    let values =
        project.variables.names().filter_map(|name| Some((name.into(), menus.value(name).ok()?)));
    values.filter(|(_, value)| !matches!(value, Value::List(_))).collect()
}

/// Whether opening a screen, and each of its tabs, may change data that the next would see.
fn leaves_traces(screen: &Screen) -> bool {
    use Event::*;
    screen.widgets.iter().any(|widget| {
        let mut triggers = widget.handlers.iter().map(|handler| handler.trigger);
        widget.kind == Kind::Tabs && (widget.writes.is_some() || !widget.handlers.is_empty())
            || widget.kind == Kind::Table && widget.writes.is_some()
            || triggers.any(|it| matches!(it, Trigger::Event(Enter | Exit | Cover | Focus | Blur)))
    })
}

impl Sweep<'_> {
    fn passes(&self, settings: &Settings) -> Vec<Pass> {
        let Subject { project, outline, .. } = self.subject;
        let own = project.locales.catalogues().iter().map(|catalogue| catalogue.tag().to_smolstr());
        let others = own.chain(settings.locales.iter().map(SmolStr::new));
        let others = others.filter(|locale| *locale != self.default_locale);
        let locales = [self.default_locale.clone()].into_iter().chain(others);
        // A built-in theme counts once the project offers it.
        let themes = project.themes.names().filter(|theme| {
            !outline.origins(Named::Theme, theme).is_empty() || outline.mention(theme).is_some()
        });
        let themes = [None].into_iter().chain(themes.map(|theme| Some(theme.into())));
        let themes = themes.filter(|_| !project.config.check.allow.contains(Rule::LowContrast));
        let layouts = locales.map(|locale| Pass::Layout { locale });
        layouts.chain(themes.map(|theme| Pass::Colors { theme })).collect()
    }

    fn start(&self, pass: &Pass) -> Menus {
        let mut menus = Menus::from_project(
            self.subject.project.clone(),
            Options::repeatable().measure_images_only(),
        );
        menus.close_all();
        menus.set_players(self.players);
        // What does not fit is reported with the sample, and the rest of it is still set.
        self.subject.sample.apply(&mut menus).ok();
        let (locale, theme) = match pass {
            Pass::Layout { locale } => (locale, None),
            Pass::Colors { theme } => (&self.default_locale, theme.as_ref()),
        };
        menus.set("ui.locale", locale.as_str()).ok();
        theme.map(|theme| menus.set("ui.theme", theme.as_str()));
        menus
    }

    fn inspect(&self, menus: &mut Menus, id: Id<Screen>, pass: &Pass) -> Vec<Finding> {
        let (subject, project) = (self.subject, self.subject.project);
        let (name, screen) = (project.screens.name(id), &project.screens[id]);
        let stack = Some(project.stacks.name(self.homes[id.index()]).as_str());
        let opened = subject.sample.show_on(menus, name, stack, &Default::default());
        let Some(mut inspector) = opened.ok().and_then(|()| menus.inspect(name)) else {
            return Vec::new();
        };
        let (locale, size) = (&self.default_locale, Legible::HANDHELD);
        let view = View { subject, id, screen, locale, size, popup: None };
        let mut findings = Vec::new();
        match pass {
            Pass::Layout { locale } => {
                self.measure(&mut inspector, View { locale, ..view }, &mut findings)
            }
            Pass::Colors { theme } => {
                inspector.set_window_size(view.size);
                inspector.each_page(|page| {
                    with_popups(page, view, |shown, view| {
                        findings.extend(low_contrast::find(view, theme.as_deref(), &shown.inks()));
                    });
                });
            }
        }
        findings
    }

    fn measure(&self, inspector: &mut Inspector, view: View, findings: &mut Vec<Finding>) {
        let starts = unreachable_widget::focus_targets(view.screen);
        let mut reaches = vec![Vec::new(); self.sizes.len()];
        inspector.each_page(|page| {
            for (size, reaches) in self.sizes.iter().zip(&mut reaches) {
                let view = View { size: *size, ..view };
                page.set_window_size(*size);
                findings.extend(off_screen::find(view, &page.boxes(), page.bounds()));
                with_popups(page, view, |shown, view| {
                    let texts = shown.texts();
                    findings.extend(text_overflow::find(view, &texts));
                    findings.extend(missing_glyph::find(view, &texts));
                    if *size == self.legible.size {
                        findings.extend(small_text::find(view, self.legible, &texts, shown));
                    }
                });
                reaches.push(page.reach(&starts));
            }
            if !self.sizes.contains(&self.legible.size) {
                page.set_window_size(self.legible.size);
                with_popups(page, view, |shown, view| {
                    findings.extend(small_text::find(view, self.legible, &shown.texts(), shown));
                });
            }
        });
        for (size, pages) in self.sizes.iter().zip(&reaches) {
            findings.extend(unreachable_widget::find(View { size: *size, ..view }, pages));
        }
    }
}
