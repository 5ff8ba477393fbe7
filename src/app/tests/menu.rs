use crate::app::{Action, Effect, StartScreen};
use crate::game::Rules;
use crate::preferences::Command::*;
use crate::preferences::{Key, Speed, Value};
use crate::testing::Rig;

fn menu() -> Rig {
    Rig::new(&Rules::classic(), Speed::Off, StartScreen::Menu)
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
    let Some(Effect::ChangeSetting(change)) = rig.press(&[Down, Right]).asked.last() else {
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
fn a_new_key_replaces_the_old_and_leaves_the_arrows() {
    let mut rig = binding_rotate_to('k');
    let keys = &rig.settings().keys;
    assert_eq!(keys.command(Key::Char('k')), Some(Rotate));
    assert_eq!(keys.command(Key::Char('r')), None);
    assert_eq!(keys.command(Key::Up), Some(Up));
}
