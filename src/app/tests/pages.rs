//! What must hold of every page.

use crate::app::page::{Button, RowId};
use crate::app::{Action, Effect, Event, State, Target};
use crate::club::{Activity, Attendance, Bulletin, Presence};
use crate::preferences::Command;
use crate::testing::walk::{ROUTES, Route, Step, buttons_in_front, offers, settle};
use crate::testing::{Rig, rows_in_front};
use crate::ui::ColourDepth;
use crate::ui::tests::frame;
use rayon::prelude::*;
use std::collections::{BTreeSet, HashSet};
use strum::VariantNames;

/// All that a player could see, and how much has been asked of the outside.
fn outward_signs(rig: &Rig) -> impl PartialEq + use<> {
    (frame(rig, ColourDepth::Rgb, 100, 40), rig.asked.len())
}

/// If the step does anything, gives the screen that is shown at once and the one that waits for the step's jobs.
fn screens_after(route: &Route, step: &Step) -> Option<[String; 2]> {
    let mut rig = route.walk();
    if let Step::Choose(row, _) | Step::Adjust(row, _) = step {
        rig.act(Action::Click(Target::WayTo(*row)));
    }
    // Any action clears the notice, and that does not count.
    rig.act(Action::Drop(None));
    let before = outward_signs(&rig);
    rig.is_stalled = true;
    step.take(&mut rig);
    if outward_signs(&rig) == before {
        return None;
    }
    let at_once = rig.state().as_ref().into();
    Some([at_once, rig.wait(5000).state().as_ref().into()])
}

fn leads_back_to_the_main_menu(route: &Route) -> bool {
    let mut rig = route.walk();
    for _ in 0..10 {
        let buttons = buttons_in_front(&rig);
        if buttons.contains(&Button::quit()) {
            return true;
        } else if !buttons
            .iter()
            .any(|it| it.is_enabled && it.gives(Command::Back))
        {
            return false;
        }
        match rows_in_front(&rig.app)
            .into_iter()
            .find(|row| row.label == "Leave")
        {
            Some(row) => rig.act(Action::Click(Target::Row(row.id))),
            None => rig.press(&[Command::Back]),
        };
        settle(&mut rig);
    }
    false
}

/// Gives each screen that was seen, and each fault that was found.
fn check_page(route: &Route) -> Vec<Result<String, String>> {
    let rig = route.walk();
    let mut findings = vec![Ok(rig.state().as_ref().into())];
    let rows = rows_in_front(&rig.app);
    let ids: HashSet<RowId> = rows.iter().map(|row| row.id).collect();
    if ids.len() < rows.len() {
        findings.push(Err(format!("two rows have one id after {route:?}")));
    }
    if !leads_back_to_the_main_menu(route) {
        findings.push(Err(format!("there is no way back after {route:?}")));
    }
    for uses in offers(&rig) {
        match uses.iter().find_map(|step| screens_after(route, step)) {
            Some(screens) => findings.extend(screens.map(Ok)),
            None => findings.push(Err(format!("{uses:?} does nothing after {route:?}"))),
        }
    }
    findings
}

#[test]
fn every_screen_is_reached_through_pages_whose_rows_and_buttons_all_work_and_lead_back() {
    let findings: Vec<_> = ROUTES.par_iter().flat_map_iter(check_page).collect();
    let faults: Vec<String> = findings.iter().filter_map(|it| it.clone().err()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let seen: BTreeSet<&str> = findings.iter().flatten().map(String::as_str).collect();
    assert_eq!(seen, State::VARIANTS.iter().copied().collect());
}

#[test]
fn a_click_goes_to_the_row_that_was_shown_though_others_have_come_and_gone() {
    let people = |names: &[&str]| {
        let person = |name: &&str| Presence {
            name: name.to_string(),
            activity: Activity::Free,
            is_bot: false,
        };
        let people = names.iter().map(person).collect();
        Event::Bulletin(Bulletin::Attendance(
            Attendance {
                people,
                ..Attendance::default()
            }
            .into(),
        ))
    };
    let mut rig = Rig::visiting();
    rig.choose("Play people").send(people(&["Bo", "Cy"]));
    let [bo, cy] = ["Bo", "Cy"].map(|name| Action::Click(Target::Row(rig.row(name).id)));
    rig.send(people(&["Al", "Di", "Cy"])).asked.clear();
    assert!(rig.act(bo).page().dialog.is_none());
    assert!(!rig.asked.iter().any(|it| matches!(it, Effect::Lobby(_))));
    assert_eq!(rig.act(cy).page().dialog.unwrap().title, "Cy");
}
