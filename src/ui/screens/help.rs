//! The keys, from the bindings in force, and the rules being played.

use crate::game::{Mark, Rules};
use crate::preferences::{Command, Role};
use crate::text::joined;
use crate::ui::canvas::{Canvas, ScreenSize, below};
use crate::ui::chrome::Hint;
use crate::ui::hotspots::Hotspot;
use crate::ui::waters::{sample, symbol};
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use strum::VariantArray;

const KEY_WIDTH: u16 = 13;

/// The commands among `hints` come first, and the others are dim.
pub fn draw(canvas: &mut Canvas, rules: &Rules, is_hunt: bool, hints: &[Hint]) {
    let inside = canvas.dialog("Help", ScreenSize::new(80, 23));
    canvas
        .hotspots
        .add(canvas.area(), Hotspot::Command(Command::Back));
    let aim = if is_hunt {
        "The fleet is hidden, and nobody fires back. Sink it in fewer shots than par, \
         which is what the admiral needs. The game is saved at every shot."
    } else {
        "Hide your fleet, then take turns firing at the other side's waters. \
         The first to sink every enemy ship wins. A battle is saved at every shot."
    };
    let rest = canvas.paragraph(inside, Role::Text, aim);
    canvas.paragraph(
        Rect { height: 2, ..rest },
        Role::Accent,
        &words::named_rules(rules),
    );
    draw_legend(canvas, below(rest, 2));

    let keys = below(rest, 5);

    let is_here = |command: &Command| hints.iter().any(|(commands, _)| commands.contains(command));
    let mut commands = Command::VARIANTS.to_vec();
    commands.retain(|command| command.applies_under(rules));
    commands
        .retain(|command| !matches!(command, Command::Copy | Command::Mute) || is_here(command));
    let rows = commands.len().div_ceil(2) as u16;
    commands.sort_by_key(|command| !is_here(command));
    for (index, command) in (0..).zip(commands) {
        let (key_role, meaning_role) = if is_here(&command) {
            (Role::Accent, Role::Text)
        } else {
            (Role::Dim, Role::Dim)
        };
        let row = Rect::new(
            keys.x + index / rows * (keys.width / 2 + 1),
            keys.y + index % rows,
            keys.width / 2,
            1,
        );
        canvas.line(
            Rect {
                width: KEY_WIDTH - 1,
                ..row
            },
            canvas
                .styled(key_role, joined(canvas.keys.keys(command), " "))
                .bold(),
        );
        canvas.line(
            Rect {
                x: row.x + KEY_WIDTH,
                width: row.width - KEY_WIDTH + 1,
                ..row
            },
            canvas.styled(meaning_role, command.meaning()),
        );
    }
    let mouse = "Mouse: click to place or fire, right click to rotate. Ctrl-C quits at once.";
    canvas.line(
        below(inside, inside.height - 1),
        canvas.styled(Role::Dim, mouse),
    );
}

/// The marks as the boards show them: painted, or as symbols.
fn draw_legend(canvas: &mut Canvas, mut area: Rect) {
    let marks = [
        (Mark::Unknown, "not fired at"),
        (Mark::Miss, "miss"),
        (Mark::Hit, "hit"),
        (Mark::Sunk, "sunk"),
        (Mark::Clear, "cannot hold a ship"),
    ];
    for (mark, meaning) in marks {
        let mark_width = if canvas.paints_boards() {
            sample::draw_swatch(canvas, area, mark);
            sample::SWATCH.width
        } else {
            let ink = canvas.palette.fg(Role::Text);
            canvas.put(area.as_position(), symbol(mark, canvas.palette), ink);
            1
        };
        area.x += mark_width + 1;
        area.width = meaning.len() as u16;
        canvas.line(area, canvas.styled(Role::Text, meaning));
        area.x += area.width + 2;
    }
}
