//! Changing which key gives which command.

use crate::app::{Context, Effect};
use crate::preferences::{Change, Command, Key, Value};
use crate::text::joined;
use strum::VariantArray;

/// Says so, if the key was another command's.
pub(super) fn bind(command: Command, key: Key, context: &mut Context) {
    let old = &context.settings().keys;
    let bindings = match old.with(command, key) {
        Ok(bindings) => bindings,
        Err(conflict) => return context.refuse(conflict),
    };
    if let Some(loser) = old.owner_of(key, command).filter(|&owner| owner != command) {
        let left = match bindings.keys(loser).as_slice() {
            [] => "no key".into(),
            keys => joined(keys, " or "),
        };
        context.tell(format!(
            "the key {key} was for \"{loser}\", which now has {left}"
        ));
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
    context.tell("every key is back as it was at first");
}

fn save(command: Command, value: Value, context: &mut Context) {
    context.emit(Effect::ChangeSetting(Change {
        table: Some("keys"),
        key: command.to_string(),
        value,
    }));
}
