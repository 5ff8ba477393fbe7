//! A rolling tournament, in which every player has a full screen over SSH.

use crate::screen::{Entrance, Frame, PATIENCE, Screen};
use crate::ssh::{RUNTIME, Server};
use crate::{FLAGS, SHOT_INTERVAL, processor_seconds, report_times, support};
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

const PLAYERS: usize = 500;
const LENGTH: Duration = Duration::from_secs(90);
/// The text in the window's title that shows that a player has been paired.
const PAIRED: &str = "Your turn";
const ENDED: &str = "review";

#[derive(Default)]
struct Times {
    first_pairing: Vec<Duration>,
    pairings: Vec<Duration>,
    keys: Vec<Duration>,
}

/// Waits for `time`, and gives whether the game has ended meanwhile.
async fn pause(screen: &mut Screen, time: Duration) -> bool {
    timeout(time, screen.frame_where(|frame| frame.has(ENDED)))
        .await
        .is_ok()
}

/// Fires a few shots and resigns, unless the opponent resigns first.
async fn play_a_game(screen: &mut Screen, keys: &mut Vec<Duration>) {
    pause(screen, SHOT_INTERVAL.mul_f64(rand::random())).await;
    screen.press("s\r").await;
    for cell in &support::cells(10)[..rand::random_range(4..20)] {
        if pause(screen, SHOT_INTERVAL).await {
            return;
        }
        for (typed, opens_prompt) in [(format!("/{cell}"), true), ("\r".into(), false)] {
            let pressed = Instant::now();
            screen.press(&typed).await;
            let is_answer = |frame: &Frame| frame.has_prompt == opens_prompt || frame.has(ENDED);
            if screen.frame_where(is_answer).await.has(ENDED) {
                return;
            }
            keys.push(pressed.elapsed());
        }
    }
    screen.press("x\x1b[B\r").await;
    pause(screen, PATIENCE).await;
}

async fn play(mut screen: Screen, start: Instant) -> Times {
    let mut times = Times::default();
    let playing = async {
        screen.frame_where(|frame| frame.has(PAIRED)).await;
        times.first_pairing.push(start.elapsed());
        loop {
            play_a_game(&mut screen, &mut times.keys).await;
            screen.read_until(Instant::now() + SHOT_INTERVAL).await;
            let asked = Instant::now();
            screen.press("\r").await;
            screen.frame_where(|frame| frame.has(PAIRED)).await;
            times.pairings.push(asked.elapsed());
        }
    };
    let _ = timeout_at(start + LENGTH, playing).await;
    times
}

fn report(what: &str, all: &[Times], of_one: fn(&Times) -> &Vec<Duration>) {
    report_times(what, all.iter().flat_map(of_one).copied().collect());
}

pub fn measure() {
    let server = Server::start(FLAGS);
    server.run("organiser", "tournament create cup --format rolling", "");
    let mut screens: Vec<Screen> = Vec::new();
    for name in (0..PLAYERS).map(|number| format!("player{number}")) {
        server.run(&name, "tournament join cup", "");
        let opening = Screen::open(Entrance::ssh(&server), Some(&name), "tournament play cup");
        screens.push(RUNTIME.block_on(opening));
    }
    let start = Instant::now() + Duration::from_secs(12);
    let mut playing: JoinSet<Times> = JoinSet::new();
    for screen in screens {
        playing.spawn_on(play(screen, start), RUNTIME.handle());
    }
    std::thread::sleep(start - Instant::now());
    let processor_before = processor_seconds(&server);
    server.run("organiser", "tournament start cup", "");
    let times = RUNTIME.block_on(playing.join_all());
    let busy = (processor_seconds(&server) - processor_before) / LENGTH.as_secs_f64();
    println!("a rolling tournament of {PLAYERS}");
    report("the start to the first game", &times, |it| {
        &it.first_pairing
    });
    report("asking for the next game to seeing it", &times, |it| {
        &it.pairings
    });
    report("key to screen", &times, |it| &it.keys);
    println!("  processor: {:.0}% of one core", 100.0 * busy);
}
