//! Changing which key gives which command.

use crate::app::{Context, Effect};
use crate::language::say;
use crate::preferences::{Change, Command, Key, Value};
use crate::text::joined;
use strum::VariantArray;

/// Binds a key to a command, and tells the player if another command has lost it.
pub(super) fn bind(command: Command, key: Key, context: &mut Context) {
    let old = &context.settings().keys;
    let bindings = match old.with(command, key) {
        Ok(bindings) => bindings,
        Err(conflict) => return context.refuse(conflict),
    };
    if let Some(loser) = old.owner_of(key, command).filter(|&owner| owner != command) {
        let command = command_name(loser);
        let key = key.shown_name();
        let left = bindings.shown_keys(loser);
        context.tell(if left.is_empty() {
            say!("menu-last-key-taken", key, command)
        } else {
            let keys = joined(left, say!("menu-key-separator"));
            say!("menu-key-taken", key, command, keys)
        });
    }
    let names = bindings.keys(command).iter().map(Key::to_string).collect();
    save(command, Value::List(names), context);
    context.preferences.settings.keys = bindings;
}

pub(super) fn reset_keys(context: &mut Context) {
    let chosen = std::mem::take(&mut context.preferences.settings.keys);
    for &command in Command::VARIANTS
        .iter()
        .filter(|&&command| chosen.is_chosen(command))
    {
        save(command, Value::Unset, context);
    }
    context.tell(say!("menu-keys-reset"));
}

pub(super) fn command_name(command: Command) -> &'static str {
    match command {
        Command::Up => say!("menu-command-up"),
        Command::Down => say!("menu-command-down"),
        Command::Left => say!("menu-command-left"),
        Command::Right => say!("menu-command-right"),
        Command::Confirm => say!("menu-command-confirm"),
        Command::Select => say!("menu-command-select"),
        Command::Rotate => say!("menu-command-rotate"),
        Command::Next => say!("menu-command-next"),
        Command::Previous => say!("menu-command-previous"),
        Command::Shuffle => say!("menu-command-shuffle"),
        Command::Undo => say!("menu-command-undo"),
        Command::Type => say!("menu-command-type"),
        Command::Odds => say!("menu-command-odds"),
        Command::Review => say!("menu-command-review"),
        Command::Chat => say!("menu-command-chat"),
        Command::Discard => say!("menu-command-discard"),
        Command::Mirror => say!("menu-command-mirror"),
        Command::Weapon => say!("menu-command-weapon"),
        Command::Note => say!("menu-command-note"),
        Command::Copy => say!("menu-command-copy"),
        Command::Mute => say!("menu-command-mute"),
        Command::Hint => say!("menu-command-hint"),
        Command::Redo => say!("menu-command-redo"),
        Command::Guess => say!("menu-command-guess"),
        Command::First => say!("menu-command-first"),
        Command::Last => say!("menu-command-last"),
        Command::Help => say!("menu-command-help"),
        Command::Back => say!("menu-command-back"),
        Command::Quit => say!("menu-command-quit"),
    }
}

fn save(command: Command, value: Value, context: &mut Context) {
    context.emit(Effect::ChangeSetting(Change {
        table: Some("keys"),
        key: command.to_string(),
        value,
    }));
}
