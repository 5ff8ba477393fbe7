//! Every screen in a real Chromium, at each size. The page is the real one, and is handed its frames
//! in place of a socket. With `PICTURES=FOLDER`, a picture of each is saved there.

use super::chromium::{self, Chromium, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE};
use super::programs::is_at_hand;
use crate::app::Event;
use crate::app::page::Arrangement;
use crate::language::Language;
use crate::preferences::Theme;
use crate::server::browser_screen::{BrowserScreen, Surroundings};
use crate::server::web::address::Address;
use crate::server::web::page::page_at;
use crate::terminal::Screen;
use crate::testing::Rig;
use crate::testing::walk::ROUTES;
use crate::ui;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;
use std::path::Path;
use std::sync::mpsc;

/// Stands in for the socket. `show` gives the page a frame, and resolves once that is on the screen.
const SOCKET: &str = "
    window.WebSocket = class {
        static OPEN = 1;
        readyState = 1;
        constructor() { window.socket = this; setTimeout(() => this.onopen()); }
        send(text) { window.surroundings ??= JSON.parse(text).surroundings; }
        close() {}
    };
    // An entry for each screen would soon be more than a browser allows.
    history.pushState = history.go = () => {};
    window.show = (frame) => new Promise((resolve) => {
        new MutationObserver(() => requestAnimationFrame(resolve)).observe(game, { attributes: true });
        socket.onmessage({ data: Uint8Array.from(atob(frame), (it) => it.charCodeAt(0)).buffer });
    });";

/// The screens that have snapshots, and those that a walk from the menu finds.
fn every_screen() -> Vec<(String, Rig)> {
    let with_snapshots = ui::tests::screens::all().into_iter();
    let mut screens: Vec<(String, Rig)> = with_snapshots
        .map(|(name, set_up)| (name.into(), set_up()))
        .collect();
    let walked = ROUTES.iter().enumerate();
    screens.extend(walked.map(|(number, route)| (format!("walk_{number:03}"), route.walk())));
    screens
}

/// Shows each screen, and fails with all that `faults_of_page` finds in them.
fn check(
    screens: &mut [(String, Rig)],
    device: chromium::Device,
    theme: &str,
    faults_of_page: &str,
    library: &str,
) {
    let Some(mut browser) = Chromium::start(device) else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    std::fs::write(
        &file,
        page_at(&Address::default(), screens[0].1.app.language()),
    )
    .unwrap();
    browser
        .add_script(SOCKET)
        .open(&format!("file://{}", file.display()));
    browser
        .expect_true("Boolean(window.surroundings)")
        .evaluate(library);
    let surroundings: Surroundings =
        serde_json::from_value(browser.evaluate("surroundings")).unwrap();
    let mut faults: Vec<String> = Vec::new();
    for (name, rig) in screens {
        rig.app.preferences_mut().theme = Theme::built_in(theme).unwrap();
        rig.send(Event::Device(surroundings.device));
        let (sender, frames) = mpsc::channel();
        let send = move |frame: Vec<u8>| sender.send(frame).unwrap();
        BrowserScreen::new(send, surroundings, None)
            .draw(&rig.app)
            .unwrap();
        let frame = BASE64_STANDARD.encode(frames.try_recv().unwrap());
        browser.evaluate(&format!("show('{frame}')"));
        let Value::Array(found) = browser.evaluate(faults_of_page) else {
            panic!("{name} could not be judged");
        };
        // A name that a player made too long for any window may be cut short.
        let found = found.iter().map(|fault| format!("{name}: {fault}"));
        faults.extend(found.filter(|fault| !fault.contains('戦')));
        if let Some(pictures) = std::env::var_os("PICTURES") {
            let file = format!("{}x{}-{theme}-{name}.png", device.width, device.height);
            browser.save_picture(&Path::new(&pictures).join(file));
        }
    }
    assert!(faults.is_empty(), "{device:?}\n{}", faults.join("\n"));
}

#[test]
fn no_screen_has_a_small_target_or_cut_text_or_scrolls_sideways_in_the_tightest_windows() {
    let mut screens = every_screen();
    for device in [SMALL_PHONE, PHONE_ON_ITS_SIDE] {
        check(&mut screens, device, "sea", "probe.faults()", "");
    }
}

#[test]
fn no_screen_has_cut_text_on_a_small_phone_in_any_language() {
    for language in Language::all().skip(1) {
        let in_language = |(name, set_up): ui::tests::screens::Screen| {
            (
                format!("{language}_{name}"),
                Rig::speaking(language, set_up),
            )
        };
        let mut screens: Vec<(String, Rig)> = ui::tests::screens::all()
            .into_iter()
            .map(in_language)
            .collect();
        check(&mut screens, SMALL_PHONE, "sea", "probe.faults()", "");
        // On its side a phone has less width for text only beside a board.
        screens.retain(|(_, rig)| rig.page().arrangement == Arrangement::Boards);
        check(&mut screens, PHONE_ON_ITS_SIDE, "sea", "probe.faults()", "");
    }
}

#[test]
fn neither_the_probe_nor_axe_finds_a_fault_in_any_screen_on_a_phone_or_a_laptop() {
    const WITH_VIOLATIONS: &str =
        "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => [
        ...probe.faults(),
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ])";
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(".ci/node_modules/axe-core/axe.min.js");
    let (faults, axe) = if is_at_hand("axe-core, from `npm ci` in .ci", file.is_file()) {
        (WITH_VIOLATIONS, std::fs::read_to_string(file).unwrap())
    } else {
        ("probe.faults()", String::new())
    };
    let mut screens = every_screen();
    check(&mut screens, PHONE, "light", faults, &axe);
    check(&mut screens, LAPTOP, "sea", faults, &axe);
}
