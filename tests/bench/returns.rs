//! A crowd of browsers that all lose their connections, and all come back at once.

use crate::screen::{Entrance, Screen};
use crate::ssh::Server;
use crate::{FLAGS, processor_share, report_times, resident_megabytes};
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

const BROWSERS: usize = 1000;
const ROUNDS: usize = 10;
const TIME_AWAY: Duration = Duration::from_secs(10);

fn name_of(number: usize) -> String {
    format!("player{number}")
}

/// Half are placing in rated games, and half against the computer. Each has a prompt open, which
/// shows that the screen it gets back is its own.
async fn open_all(entrance: Entrance) -> Vec<Screen> {
    let mut screens: Vec<Screen> = Vec::new();
    for number in 0..BROWSERS {
        let command = if number < BROWSERS / 2 {
            "match"
        } else {
            "play"
        };
        screens.push(Screen::open(entrance, Some(&name_of(number)), command).await);
    }
    for screen in &mut screens {
        screen.time_keys("/", true).await;
    }
    screens
}

pub async fn measure() {
    let server = Server::start(&format!("{FLAGS} --away-time 10m"));
    let entrance = Entrance::web(&server);
    let mut screens = open_all(entrance).await;
    println!("{BROWSERS} browsers drop and return at once");
    println!("  memory before: {:.0} MB", resident_megabytes(&server));
    let mut times: Vec<Duration> = Vec::new();
    for round in 1..=ROUNDS {
        screens.clear();
        let dropped = Instant::now();
        let mut returning: JoinSet<(Screen, Duration)> = JoinSet::new();
        for number in 0..BROWSERS {
            returning.spawn(async move {
                let screen = Screen::come_back(entrance, &name_of(number)).await;
                (screen, dropped.elapsed())
            });
        }
        for (screen, time) in returning.join_all().await {
            assert!(screen.began_with_a_prompt, "a visit was lost");
            screens.push(screen);
            times.push(time);
        }
        sleep(Duration::from_secs(1)).await;
        println!(
            "  memory after round {round}: {:.0} MB",
            resident_megabytes(&server)
        );
    }
    report_times("drop to screen", times);

    screens.clear();
    sleep(Duration::from_secs(2)).await;
    let busy = processor_share(&server, TIME_AWAY).await;
    println!(
        "  processor with all away: {:.1}% of one core",
        100.0 * busy
    );
}
