//! Finds a way from the menu to every screen, by what the pages offer and nothing else.

use super::{Rig, mock_server, preset, rows_in_front};
use crate::app::page::Control;
use crate::app::page::{Button, DialogContent, RowId};
use crate::app::{Action, Destination, Edit, Table, Target};
use crate::language::Language;
use crate::preferences::{Command, Speed};
use rayon::prelude::*;
use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

#[derive(Clone, Debug)]
pub enum Step {
    /// A row's id and its label.
    Choose(RowId, String),
    Adjust(RowId, isize),
    Press(Command),
    Fill(String),
}

#[derive(Clone, Debug)]
pub struct Route {
    pub is_on_a_server: bool,
    pub steps: Vec<Step>,
}

/// One route to each kind of page.
pub static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let mut routes: Vec<Route> = Vec::new();
    let mut kinds: HashSet<String> = HashSet::new();
    let mut to_try: Vec<Route> = [false, true]
        .map(|is_on_a_server| Route {
            is_on_a_server,
            steps: Vec::new(),
        })
        .into();
    while !to_try.is_empty() {
        let arrive = |route: Route| {
            let rig = route.walk();
            let onward: Vec<Step> = offers(&rig).into_iter().flatten().collect();
            Some((kind_of_page(&rig, &route)?, route, onward))
        };
        let arrivals: Vec<_> = std::mem::take(&mut to_try)
            .into_par_iter()
            .filter_map(arrive)
            .collect();
        for (kind, route, onward) in arrivals {
            if kinds.insert(kind) {
                to_try.extend(onward.into_iter().map(|step| route.then(step)));
                routes.push(route);
            }
        }
    }
    routes
});

impl Route {
    pub fn then(&self, step: Step) -> Self {
        let mut longer = self.clone();
        longer.steps.push(step);
        longer
    }

    /// The label of the last row that was chosen.
    fn last_row(&self) -> Option<&str> {
        self.steps.iter().rev().find_map(|step| match step {
            Step::Choose(_, label) => Some(label.as_str()),
            _ => None,
        })
    }

    pub fn walk(&self) -> Rig {
        let mut rig = Rig::new(&preset("quick"), Speed::Normal, Destination::Menu);
        if self.is_on_a_server {
            mock_server::admit(&mut rig);
        } else {
            // The logbook and the statistics need a game that is finished, and one that is not.
            rig.choose("Play")
                .press(&[Command::Shuffle, Command::Confirm])
                .play_out(2)
                .wait(5000);
            rig.press(&[
                Command::Confirm,
                Command::Shuffle,
                Command::Confirm,
                Command::Back,
            ]);
        }
        for step in &self.steps {
            step.take(&mut rig);
            settle(&mut rig);
        }
        rig
    }
}

impl Step {
    pub fn take(&self, rig: &mut Rig) {
        match self {
            Self::Choose(row, _) => rig
                .act(Action::Click(Target::WayTo(*row)))
                .act(Action::Click(Target::Row(*row))),
            &Self::Adjust(row, step) => rig.act(Action::Click(Target::Arrow { row, step })),
            Self::Press(command) => rig.press(&[*command]),
            Self::Fill(text) => rig
                .act(Action::Edit(Edit::Insert(text.clone())))
                .press(&[Command::Confirm]),
        };
    }
}

/// Lets the server answer, and any animation end.
pub fn settle(rig: &mut Rig) {
    mock_server::answer(rig);
    for _ in 0..3 {
        rig.wait(5000);
    }
}

/// The buttons of the dialog if there is one, and otherwise of the page.
pub fn buttons_in_front(rig: &Rig) -> Vec<Button> {
    let page = rig.page();
    page.dialog.map_or(page.buttons, |dialog| dialog.buttons)
}

/// For each row, field and enabled button, the steps that use it.
pub fn offers(rig: &Rig) -> Vec<Vec<Step>> {
    let Some(page) = rig.app.page() else {
        return Vec::new();
    };
    let mut offers: Vec<Vec<Step>> = Vec::new();
    for row in rows_in_front(&rig.app) {
        match row.control {
            Control::Steps => offers.push([-1, 1].map(|step| Step::Adjust(row.id, step)).into()),
            Control::ButtonAndMore(_) => offers.push(vec![Step::Adjust(row.id, 1)]),
            Control::Button | Control::Field => {}
        }
        let mut uses = vec![Step::Choose(row.id, row.label)];
        // Choosing steps forward, which does nothing at the greatest value.
        uses.extend((row.control == Control::Steps).then_some(Step::Adjust(row.id, -1)));
        offers.push(uses);
    }
    if let Some(DialogContent::Field(field)) = page.dialog.as_ref().map(|it| &it.content) {
        let texts = field
            .example
            .into_iter()
            .chain(["Cup", "Zed", "127.0.0.1:7447 7K2QF-M9XWD"]);
        offers.push(texts.map(|text| Step::Fill(text.into())).collect());
    }
    for button in buttons_in_front(rig).iter().filter(|it| it.is_enabled) {
        offers.push(
            button
                .keys
                .commands()
                .iter()
                .copied()
                .map(Step::Press)
                .collect(),
        );
    }
    offers
}

/// Pages are of one kind if they have the same screen, dialog and buttons. `None` once the program has ended,
/// or a language has been chosen, in which every page would seem new.
fn kind_of_page(rig: &Rig, route: &Route) -> Option<String> {
    let page = rig
        .app
        .page()
        .filter(|_| rig.app.language() == Language::ENGLISH)?;
    let screen: &str = rig.state().as_ref();
    if let Some(dialog) = &page.dialog {
        let is_the_same_everywhere = matches!(dialog.content, DialogContent::Help);
        let behind = if is_the_same_everywhere { "" } else { screen };
        // One field, such as a player's name, leads to different screens after different rows.
        let opener = match dialog.content {
            DialogContent::Field(_) => route.last_row(),
            _ => None,
        };
        return Some(format!("{behind} {} {opener:?}", dialog.title));
    }
    let labels: Vec<&str> = page.buttons.iter().map(|it| it.label).collect();
    let table = rig.state().table();
    let subject = match (page.lists().next(), table) {
        (_, Some(Table { view, viewer, .. })) => {
            let stage = discriminant(&view.next);
            let kind = view.battle.kind();
            format!("{:?} {viewer:?} {kind:?} {stage:?}", view.audience)
        }
        (Some(list), _) if screen == "Menu" => format!("{} {}", page.title, list.rows.len()),
        (Some(list), _) => format!(
            "{:?}",
            list.rows
                .iter()
                .map(|it| it.control)
                .take(3)
                .collect::<Vec<_>>()
        ),
        (None, None) => String::new(),
    };
    let is_on_a_server = rig.app.visitor().is_some() && page.lists().next().is_some();
    Some(format!("{screen} {subject} {labels:?} {is_on_a_server}"))
}
