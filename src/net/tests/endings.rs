//! A game ends the same on both sides, however the link fails.

use super::*;
use crate::model::GameResult;

fn won_by_a_guest_who_never_reveals() -> Pair {
    let mut pair = Pair::new("quick", 1, |message| match message {
        Message::Reveal { .. } => Message::Chat { text: "bye".into() },
        message => message,
    });
    assert_eq!(pair.place([FLEET, "D2-D4 B4-C4"]).play(), None);
    assert_eq!(pair.duels[HOST].game.winner(), Some(Side::Two));
    pair
}

#[test]
fn a_win_that_is_not_verified_counts_for_nobody_and_the_game_stays_open() {
    let game = &won_by_a_guest_who_never_reveals().duels[HOST].game;
    assert!(game.result().and_then(GameResult::counted_winner).is_none() && game.is_unfinished());
}

#[test]
fn giving_up_on_a_fleet_closes_the_game_without_a_loss() {
    let mut pair = won_by_a_guest_who_never_reveals();
    pair.order(HOST, Order::Abandon);
    assert_eq!(pair.play(), Some(Verdict::Unrevealed));
    let game = &pair.duels[HOST].game;
    assert!(game.result().and_then(GameResult::counted_winner).is_none() && !game.is_unfinished());
}

/// What one side does while the link is down.
#[derive(Clone, Copy, Debug)]
enum Meanwhile {
    Waits,
    Restarts,
    ResignsAndRestarts,
}

impl Pair {
    /// Restarts one side from a real file, so that only what is saved survives.
    fn restart(&mut self, side: usize) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let game = &self.duels[side].game;
        store.save(game).unwrap();
        let factory = GameFactory::new(None, [side as u8; 32]);
        self.duels[side] = Duel::resume(store.game(&game.id).unwrap(), factory);
    }

    /// Makes both sides say everything again. Each speaks before it hears the other, as on a real
    /// link.
    fn reconnect(&mut self) {
        self.messages_until_cut = usize::MAX;
        let statements = self.duels.each_ref().map(Duel::statements);
        let wire = (0..2).flat_map(|side| {
            statements[side]
                .iter()
                .map(move |message| (side, message.clone()))
        });
        self.carry(wire.collect());
    }

    /// Whether the host has won, according to each side.
    fn host_wins(&self) -> [Option<bool>; 2] {
        let wins = |side: usize, host: Side| {
            Some(
                self.duels[side]
                    .game
                    .result()
                    .and_then(GameResult::counted_winner)?
                    == host,
            )
        };
        [wins(HOST, Side::One), wins(GUEST, Side::Two)]
    }
}

#[test]
fn a_cut_at_any_message_leaves_both_sides_with_the_same_result() {
    use self::Meanwhile::{ResignsAndRestarts, Restarts, Waits};
    let choices = [Waits, Restarts, ResignsAndRestarts];
    let meanwhiles = choices
        .into_iter()
        .flat_map(|host| choices.map(|guest| [host, guest]));
    for meanwhile in meanwhiles {
        for fleets in [
            ["A1-A3 B1-B2", "A2-A4 B2-B3"],
            ["A2-A4 B2-B3", "A1-A3 B1-B2"],
        ] {
            for cut in 0.. {
                let mut pair = Pair::new("quick", 1, |message| message);
                pair.messages_until_cut = cut;
                pair.place(fleets).play();
                if pair.duels.iter().all(|duel| !duel.game.is_unfinished()) {
                    assert!(cut > 25);
                    break;
                }
                for (side, deed) in meanwhile.into_iter().enumerate() {
                    if matches!(deed, ResignsAndRestarts) {
                        pair.order(side, Order::Resign);
                    }
                    if !matches!(deed, Waits) {
                        pair.restart(side);
                    }
                }
                // A side that thinks the game finished does not come back.
                if pair.duels.iter().all(|duel| duel.game.is_unfinished()) {
                    pair.reconnect();
                    pair.play();
                }
                let [host, guest] = pair.host_wins();
                let case = format!("cut at {cut}, {meanwhile:?}, {fleets:?}: {:?}", pair.breach);
                assert!(
                    host.is_some() && host == guest,
                    "{host:?} and {guest:?}, {case}"
                );
            }
        }
    }
}

#[test]
fn a_rematch_goes_on_though_one_side_forgot_it_in_a_restart() {
    let mut pair = after_the_guest_resigns();
    pair.order(HOST, Order::Rematch);
    pair.messages_until_cut = 0;
    pair.order(GUEST, Order::Rematch);
    pair.order(
        GUEST,
        Order::Place(Fleet::parse(FLEET, &preset("quick")).unwrap()),
    );
    pair.restart(HOST);
    pair.reconnect();
    assert_eq!(pair.place([FLEET; 2]).play(), Some(Verdict::Verified));
    assert_eq!(pair.duels[HOST].remote().number, 2);
}
