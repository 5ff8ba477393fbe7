//! Stands in for a server, and answers a [`Rig`] with something for each of its screens to show.

use super::{Rig, preset, refereed};
use crate::app::{Effect, Event};
use crate::club::*;
use crate::game::Fleet;
use crate::model::{LinkState, PeerState};

const TOURNAMENT: &str = "Cup";

fn conditions() -> Conditions {
    Conditions::casual(preset("quick"))
}

/// Ann, whom Di has challenged.
fn visitor() -> Visitor {
    Visitor {
        name: "Ann".into(),
        keys: vec!["SHA256:abcdefghijkl".into()],
        offers: vec![Seek {
            conditions: conditions(),
            partner: Partner::Person("Di".into()),
        }],
        ..Visitor::default()
    }
}

pub fn admit(rig: &mut Rig) {
    rig.send(Event::Visitor(Box::new(visitor())));
    rig.send(Event::Bulletin(bulletin(Subject::Attendance, rig)));
}

/// Answers the orders that ask for something to show. The others stay in the rig's `asked`.
pub fn answer(rig: &mut Rig) {
    let is_answered = |effect: &mut Effect| {
        matches!(
            effect,
            Effect::Lobby(
                LobbyOrder::Look(_) | LobbyOrder::EnterRoom { .. } | LobbyOrder::Watch(_)
            )
        )
    };
    let asked: Vec<Effect> = rig.asked.extract_if(.., is_answered).collect();
    for effect in asked {
        let event = match effect {
            Effect::Lobby(LobbyOrder::Look(subject)) => Event::Bulletin(bulletin(subject, rig)),
            Effect::Lobby(LobbyOrder::EnterRoom {
                conditions: chosen, ..
            }) => {
                let invitation = RoomInvitation {
                    word: "oak".into(),
                    conditions: chosen.unwrap_or(conditions()),
                    lapses: None,
                    link: Some(link()),
                };
                Event::Visitor(Box::new(Visitor {
                    invitation: Some(invitation),
                    ..visitor()
                }))
            }
            _ => {
                let referee = refereed(&[1, 2].map(|seed| Fleet::random(&preset("quick"), seed)));
                let peer = PeerState {
                    link: LinkState::Connected,
                    ..PeerState::default()
                };
                Event::Peer(Box::new(referee.copy_for_spectators()), peer)
            }
        };
        rig.send(event);
    }
}

fn link() -> WebLink {
    WebLink {
        address: "https://games.example.org/oak".into(),
        is_shared: true,
        qr_code: None,
    }
}

fn bulletin(subject: Subject, rig: &Rig) -> Bulletin {
    match subject {
        Subject::Attendance => Bulletin::Attendance(attendance().into()),
        Subject::Leaders(contest) => {
            let leader = |name: &str| {
                (
                    name.to_owned(),
                    Score::Rating {
                        rating: Rating::new(1500.0, 60.0),
                        games: 3,
                    },
                )
            };
            Bulletin::Leaders(
                contest,
                Leader::ranked(["Ann", "Bo"].map(leader).into()).into(),
            )
        }
        Subject::Results(tournament) => {
            let record = |number: i64| GameRecord {
                ended: rig.app.time(),
                winner: "Bo".into(),
                loser: "Cy".into(),
                rules: "quick".into(),
                rated: false,
                tournament: tournament.clone(),
                void: number == 1,
                number,
            };
            Bulletin::Results([2, 1].map(record).into())
        }
        Subject::Tournament(_) => Bulletin::Tournament(sheet(rig).into()),
    }
}

fn attendance() -> Attendance {
    let person = |name: &str| Presence {
        name: name.into(),
        activity: Activity::Playing,
        is_bot: false,
    };
    Attendance {
        people: ["Bo", "Cy"].map(person).into(),
        people_count: 2,
        games: vec![Listing {
            names: ["Bo".into(), "Cy".into()],
            rules: "Quick".into(),
            is_rated: false,
        }],
        game_count: 1,
        tournaments: vec![TournamentListing {
            name: TOURNAMENT.into(),
            format: TournamentFormat::Rolling,
            phase: TournamentPhase::Running,
            player_count: 3,
        }],
    }
}

/// Ann organises it, and two of its players have deleted their accounts.
fn sheet(rig: &Rig) -> TournamentSheet {
    let standing = |(place, name): (usize, &str)| Standing {
        place,
        name: name.into(),
        points: 0,
        wins: 0,
        losses: 0,
        is_bot: false,
        state: PlayerState::Resting,
        to_play: Vec::new(),
    };
    TournamentSheet {
        plan: TournamentPlan {
            name: TOURNAMENT.into(),
            format: TournamentFormat::Rolling,
            conditions: conditions(),
            allows_bots: false,
            minutes: 60,
        },
        organiser: Some("Ann".into()),
        phase: TournamentPhase::Running,
        ends: rig.app.time() + std::time::Duration::from_secs(3600),
        standings: (1..)
            .zip(["Bo", FORMER_PLAYER, FORMER_PLAYER])
            .map(standing)
            .collect(),
        is_played_out: false,
        link: Some(link()),
        featured_game: None,
    }
}
