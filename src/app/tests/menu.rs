use crate::app::{Action, Destination, Effect};
use crate::game::Rules;
use crate::preferences::Command::*;
use crate::preferences::{Key, KeySet, Speed, Value};
use crate::testing::Rig;

fn menu() -> Rig {
    Rig::new(&Rules::classic(), Speed::Off, Destination::Menu)
}

fn binding_rotate_to(key: char) -> Rig {
    let mut rig = menu();
    rig.choose("Settings").choose("Keys").choose("Rotate");
    rig.act(Action::Key(Key::Char(key)));
    rig
}

#[test]
fn a_choice_is_written_to_the_settings() {
    let mut rig = menu();
    let Some(Effect::ChangeSetting(change)) = rig.press(&[Right, Down, Right]).asked.last() else {
        panic!("nothing was written")
    };
    assert_eq!(change.value, Value::Text("admiral".into()));
}

#[test]
fn a_binding_that_strands_a_command_is_refused() {
    assert_eq!(
        binding_rotate_to('s').notice(),
        "That leaves shuffle with no key; give it another first."
    );
}

#[test]
fn a_command_that_loses_a_key_is_named_and_a_reset_gives_it_back() {
    let mut rig = binding_rotate_to('w');
    assert_eq!(
        rig.notice(),
        "The key w was for \"weapon\", which now has +."
    );
    rig.choose("Reset all keys");
    assert_eq!(
        rig.settings().keys.command(Key::Char('w'), KeySet::General),
        Some(Weapon)
    );
    assert!(
        matches!(rig.asked.last(), Some(Effect::ChangeSetting(change)) if change.value == Value::Unset)
    );
}

#[test]
fn a_new_key_replaces_the_old_and_leaves_the_arrows() {
    let mut rig = binding_rotate_to('k');
    let keys = &rig.settings().keys;
    assert_eq!(keys.command(Key::Char('k'), KeySet::General), Some(Rotate));
    assert_eq!(keys.command(Key::Char('r'), KeySet::General), None);
    assert_eq!(keys.command(Key::Up, KeySet::General), Some(Up));
}

#[test]
fn the_name_is_asked_for_once_before_anyone_else_sees_it() {
    use crate::app::Effect;
    let names_sent = |rig: &Rig| -> Vec<String> {
        let name = |effect: &Effect| match effect {
            Effect::Connect { terms, .. } => Some(terms.name.clone()),
            _ => None,
        };
        rig.asked.iter().filter_map(name).collect()
    };
    let host = |rig: &mut Rig| {
        rig.choose("Play a friend").choose("Host a game");
    };
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    rig.settings().given_name = None;
    host(&mut rig);
    host(rig.press(&[Back]));
    assert!(names_sent(&rig).is_empty());
    host(rig.enter("Ann").press(&[Back]));
    assert_eq!(names_sent(&rig), ["Ann", "Ann"]);
}
