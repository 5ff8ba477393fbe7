//! Every shot is fired, however soon after the last one it comes.

use crate::app::{Action, Destination, Effect, Event, State, Target};
use crate::game::{Coord, Fleet, Move, Rules, Side, Turn};
use crate::model::{Level, LinkState, Order, PeerState, Referee, Seating};
use crate::preferences::Command::{self, *};
use crate::preferences::Speed;
use crate::testing::{Rig, at, for_all, preset, refereed};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const FLEET: &str = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";

/// Lets time pass in frames, as each frame can end only one animation.
fn pass(rig: &mut Rig, milliseconds: u64) -> &mut Rig {
    for _ in 0..milliseconds / 100 {
        rig.wait(100);
    }
    rig.wait(milliseconds % 100)
}

fn settle(rig: &mut Rig) -> &mut Rig {
    while matches!(rig.state(), State::Firing(_)) {
        rig.wait(100);
    }
    rig
}

fn press_at_pace<'a>(rig: &'a mut Rig, keys: &[Command], pace: u64) -> &'a mut Rig {
    for &key in keys {
        pass(rig.press(&[key]), pace);
    }
    rig
}

fn waiting(rig: &Rig) -> Vec<String> {
    let moves = rig.table().plan().moves;
    moves.iter().map(Move::to_string).collect()
}

/// One shot of a script: the way to the next cell, the weapon, and whether Space fires it.
type Shot = (Index, usize, bool);

/// Gives the keys of a player who walks to a new cell for each shot, and never looks at the screen.
fn keys_for(shots: &[Shot], rules: &Rules) -> Vec<Command> {
    let mut visited: Vec<Coord> = vec![rules.size().centre()];
    let mut keys: Vec<Command> = Vec::new();
    for (number, &(way, weapon, uses_space)) in (1..).zip(shots) {
        let from = visited[visited.len() - 1];
        let step = |arrow: Command| {
            let (rows, columns) = arrow.step()?;
            let to = rules.size().step(from, rows, columns)?;
            (!visited.contains(&to)).then_some((arrow, to))
        };
        let steps: Vec<_> = [Up, Down, Left, Right]
            .into_iter()
            .filter_map(step)
            .collect();
        if steps.is_empty() {
            break;
        }
        let (arrow, to) = *way.get(&steps);
        visited.push(to);
        if weapon <= rules.weapons().len() {
            keys.extend(vec![Weapon; weapon]);
        }
        keys.extend([arrow, if uses_space { Select } else { Confirm }]);
        if rules.turn() == Turn::Salvo && number % rules.ships().len() == 0 {
            keys.push(Confirm);
        }
    }
    keys
}

fn any_shots() -> impl Strategy<Value = Vec<Shot>> {
    prop::collection::vec((any::<Index>(), 0..8_usize, any::<bool>()), 10..22)
}

/// The paces go from none to two seconds, with one more drawn from between them.
fn paces(drawn: u64) -> [u64; 7] {
    [0, 30, 200, 425, 850, 2000, drawn]
}

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Computer,
    Daily,
    SideBySide,
}

fn begin(opponent: Opponent, rules: &Rules, speed: Speed, seed: u64) -> Rig {
    let rig_at = |destination| Rig::seeded(rules, speed, destination, seed).without_debriefs();
    match opponent {
        Opponent::Computer => {
            let mut rig = rig_at(Destination::Menu);
            rig.settings().level = Level::Officer;
            rig.press(&[Confirm, Shuffle, Confirm]);
            rig
        }
        Opponent::Daily => {
            let mut rig = rig_at(Destination::Menu);
            rig.choose("Daily fleet");
            rig
        }
        Opponent::SideBySide => {
            with_both_fleets(rig_at(Destination::HotSeat(Seating::SideBySide, None)))
        }
    }
}

fn with_both_fleets(mut rig: Rig) -> Rig {
    for _ in Side::BOTH {
        rig.act(Action::Proceed).press(&[Shuffle, Confirm]);
    }
    rig
}

fn passing_the_keyboard() -> Rig {
    let destination = Destination::HotSeat(Seating::Passing, None);
    with_both_fleets(Rig::new(&Rules::classic(), Speed::Normal, destination))
}

#[test]
fn the_same_keys_fire_the_same_shots_at_every_pace() {
    let games = select(vec![
        (Opponent::Computer, "classic"),
        (Opponent::Computer, "salvo"),
        (Opponent::Computer, "russian"),
        (Opponent::Computer, "arsenal"),
        (Opponent::Computer, "archipelago"),
        (Opponent::Daily, "classic"),
        (Opponent::SideBySide, "classic"),
        (Opponent::SideBySide, "russian"),
    ]);
    let speeds = select(vec![Speed::Normal, Speed::Fast]);
    let cases = (games, speeds, any_shots(), 0..2000_u64, 0..1000_u64);
    for_all(40, cases, |((opponent, name), speed, shots, pace, seed)| {
        let rules = preset(name);
        let keys = keys_for(&shots, &rules);
        let battle_after = |speed: Speed, pace: u64| {
            let mut rig = begin(opponent, &rules, speed, seed);
            settle(press_at_pace(&mut rig, &keys, pace));
            rig.table().view.battle.clone()
        };
        // With no animation, every key comes on the player's turn.
        let expected = battle_after(Speed::Off, 2000);
        assert!(expected.shot_count() > 0);
        for pace in paces(pace) {
            assert!(battle_after(speed, pace) == expected, "at {pace} ms");
        }
    });
}

/// A server whose opponent fires along the rows, and whose answers can be held back.
struct Server {
    referee: Referee,
    rig: Rig,
}

impl Server {
    fn new() -> Self {
        let referee = refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)));
        let mut rig = Rig::visiting().without_debriefs();
        rig.settings().animation = Speed::Normal;
        let mut server = Self { referee, rig };
        server.announce();
        server
    }

    fn announce(&mut self) {
        let peer = PeerState {
            link: LinkState::Connected,
            ..PeerState::default()
        };
        let game = Box::new(self.referee.copy_for_seat(Side::One, 1));
        self.rig.send(Event::Peer(game, peer));
    }

    /// Makes the move that the visitor has sent, or else the opponent's. Gives whether there was one.
    fn answer(&mut self) -> bool {
        let sent = self.rig.asked.drain(..).filter_map(|effect| match effect {
            Effect::Peer(order) => Some(order),
            _ => None,
        });
        let sent: Vec<Order> = sent.collect();
        let battle = &self.referee.game().battle;
        let (side, order) = match &sent[..] {
            [order] => (Side::One, order.clone()),
            [] if battle.turn() == Some(Side::Two) => {
                let fired = battle.chart(Side::Two).shots().len();
                let target = battle.rules().size().coords().nth(fired).unwrap();
                (Side::Two, Order::Play(Move::Fire(vec![target])))
            }
            [] => return false,
            _ => panic!("a move was sent before the last was answered: {sent:?}"),
        };
        self.referee.apply(side, order).unwrap();
        self.announce();
        true
    }

    fn finish(&mut self) -> Vec<String> {
        settle(&mut self.rig);
        while self.answer() {
            settle(&mut self.rig);
        }
        self.rig.fired(Side::One)
    }
}

#[test]
fn the_same_keys_fire_the_same_shots_however_slowly_a_server_answers() {
    let cases = (any_shots(), 0..2000_u64, 1..6_usize);
    for_all(8, cases, |(shots, pace, keys_to_an_answer)| {
        let keys = keys_for(&shots, &Rules::classic());
        let mut unhurried = Rig::battle("classic", Speed::Off);
        let expected = unhurried.press(&keys).fired(Side::One);
        for pace in paces(pace) {
            let mut server = Server::new();
            for keys in keys.chunks(keys_to_an_answer) {
                press_at_pace(&mut server.rig, keys, pace);
                // News that is older than the move on its way comes first.
                server.announce();
                server.answer();
            }
            assert_eq!(server.finish(), expected, "at {pace} ms");
        }
    });
}

#[test]
fn a_shot_that_a_server_refuses_is_not_followed_by_those_that_waited() {
    let mut server = Server::new();
    server.rig.press(&[Confirm, Right, Confirm]).asked.clear();
    server.rig.send(Event::Failed("the disk is full".into()));
    server.announce();
    assert!(matches!(server.rig.state(), State::PlayerTurn(_)));
    assert!(server.finish().is_empty());
}

#[test]
fn a_shot_that_is_on_its_way_to_a_server_is_not_chosen_again() {
    let mut server = Server::new();
    server.rig.press(&[Confirm, Right, Left, Confirm]);
    assert!(waiting(&server.rig).is_empty());
    assert_eq!(server.finish(), ["E5"]);
}

#[test]
fn enter_after_a_move_of_the_aim_waits_and_hurries_the_round() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.press(&[Confirm, Right, Confirm]);
    assert_eq!(waiting(&rig), ["E6"]);
    assert_eq!(pass(&mut rig, 500).fired(Side::One), ["E5", "E6"]);
}

#[test]
fn enter_with_the_aim_unmoved_only_skips() {
    let mut rig = Rig::battle("arsenal", Speed::Normal);
    rig.enter("sonar C3").press(&[Confirm, Select]);
    assert!(matches!(rig.state(), State::PlayerTurn(_)));
    assert_eq!(rig.table().view.battle.volleys().len(), 2);
}

#[test]
fn a_held_key_fires_only_once() {
    let sonar = || {
        let mut rig = Rig::battle("arsenal", Speed::Normal);
        rig.press(&[Weapon, Weapon, Weapon]);
        rig
    };
    let ahead = || {
        let mut rig = Rig::battle("classic", Speed::Normal);
        rig.press(&[Confirm, Right]);
        rig
    };
    let side_by_side = Rig::side_by_side("classic", [FLEET; 2]);
    for (mut rig, volleys) in [(sonar(), 2), (ahead(), 4), (side_by_side, 1)] {
        pass(rig.press(&[Confirm]), 600).hold_enter();
        assert_eq!(rig.table().view.battle.volleys().len(), volleys);
    }
}

#[test]
fn a_key_that_is_held_through_a_handover_fires_nothing() {
    let mut rig = passing_the_keyboard();
    rig.wait(1000).press(&[Confirm]).wait(500).hold_enter();
    assert!(rig.fired(Side::One).is_empty());
    assert_eq!(rig.wait(300).press(&[Confirm]).fired(Side::One), ["E5"]);
}

#[test]
fn waiting_shots_are_taken_back_from_the_last() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.press(&[Confirm, Right, Confirm, Right, Select, Right, Confirm]);
    assert_eq!(waiting(&rig), ["E6", "E7", "E8"]);
    rig.press(&[Undo, Undo]);
    assert_eq!(settle(&mut rig).fired(Side::One), ["E5", "E6"]);
}

#[test]
fn a_salvo_that_is_taken_back_keeps_its_marks() {
    let mut rig = Rig::battle("salvo", Speed::Normal);
    rig.enter("A1 A2 A3 A4 A5")
        .press(&[Down, Confirm].repeat(5));
    assert_eq!(waiting(rig.press(&[Confirm])), ["B5 C5 D5 E5 F5"]);
    let State::PlayerTurn(turn) = settle(rig.press(&[Undo, Undo])).state() else {
        panic!("not aiming")
    };
    assert_eq!(turn.draft.marks, ["B5", "C5", "D5", "E5"].map(at));
}

#[test]
fn a_weapon_is_armed_turned_and_put_away_ahead_of_the_turn() {
    let mut rig = Rig::battle("arsenal", Speed::Normal);
    rig.type_keys("a1\rw").press(&[Back]).type_keys("wwr\r");
    assert_eq!(waiting(&rig), ["Torpedo A1 down"]);
}

#[test]
fn a_waiting_cell_that_turns_out_to_be_clear_is_named_and_costs_no_turn() {
    let mut rig = Rig::battle("russian", Speed::Normal);
    let fleet = rig.table().hidden_game().fleet(Side::Two).unwrap();
    let boat = fleet.footprints().last().unwrap().corner();
    let size = rig.table().view.rules().size();
    let beside = size.step(boat, 0, 1).or(size.step(boat, 0, -1)).unwrap();
    let first = rig.ship_cells()[0];
    for cell in [first, boat, beside] {
        rig.act(Action::Click(Target::Cell(Side::Two, cell)));
    }
    assert_eq!(waiting(&rig).len(), 2);
    assert_eq!(settle(&mut rig).fired(Side::One).len(), 2);
    let expected = format!("A waiting shot was dropped: {beside} ");
    assert!(rig.notice().starts_with(&expected), "{}", rig.notice());
    assert!(rig.fired(Side::Two).is_empty());
}

#[test]
fn a_shot_that_waits_is_not_fired_by_the_player_who_takes_the_keyboard() {
    let mut rig = passing_the_keyboard();
    rig.act(Action::Proceed).press(&[Confirm, Right, Confirm]);
    settle(settle(&mut rig).act(Action::Proceed).act(Action::Proceed));
    assert_eq!(rig.table().view.battle.shot_count(), 1);
}

#[test]
fn a_player_who_fires_on_past_the_end_does_not_answer_the_result() {
    for pace in paces(1200) {
        let mut rig = Rig::battle("quick", Speed::Normal).without_debriefs();
        for at in rig.ship_cells() {
            settle(&mut rig).enter(&at.to_string());
        }
        press_at_pace(&mut rig, &[Up, Confirm, Down, Select].repeat(3), pace);
        assert!(matches!(settle(&mut rig).state(), State::GameOver(_)));
        rig.wait(800).press(&[Confirm]);
        assert!(matches!(rig.state(), State::Placement(_)), "at {pace} ms");
    }
}

#[test]
fn cells_that_are_typed_past_the_end_do_not_answer_the_result() {
    for pace in [0, 400, 850, 2000, 5000] {
        let mut rig = Rig::battle("quick", Speed::Normal).without_debriefs();
        for at in rig.ship_cells() {
            settle(&mut rig).enter(&at.to_string());
        }
        for cell in ["c1", "/c2", "c3", "d4"].repeat(2) {
            rig.wait(pace).type_keys(cell).press(&[Confirm]);
        }
        let state = settle(&mut rig).state();
        assert!(matches!(state, State::GameOver(_)), "at {pace} ms");
    }
}

#[test]
fn leaving_names_the_shots_that_were_still_waiting() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.enter("A1").enter("A2").enter("A3").press(&[Back]);
    assert_eq!(rig.notice(), "You left, so nothing was fired at A2, A3.");
}
