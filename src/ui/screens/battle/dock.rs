//! The ships of a fleet that is being placed, each with where it lies.

use crate::app::{Placement, Target};
use crate::game::{Footprint, Rules, Ship};
use crate::language::say;
use crate::preferences::Role;
use crate::ui::art::ship_art::{large_shape, small_shape};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, leftmost, top};
use crate::ui::waters::{Hull, ShipLook};
use crate::ui::widgets::list::ListWidget;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use unicode_width::UnicodeWidthStr;

/// The columns for where a ship lies, with a space before it.
const PLACE_WIDTH: u16 = 8;

/// The columns for a ship's name, with a space after it. A very long name of a player's own is cut short.
fn label_width(rules: &Rules) -> u16 {
    let names = rules
        .ships()
        .iter()
        .map(|ship| rules.shown_name_of(ship.name()));
    let longest = names.map(|name| name.width()).max().unwrap_or(0);
    (longest as u16 + 1).clamp(12, 15)
}

/// Draws the ships with cells up to `cell`, or lists them if their pictures do not all fit.
pub fn draw(canvas: &mut Canvas, area: Rect, placement: &Placement, cell: ScreenSize) {
    let ships = placement.board.ships();
    let inside = if area.height >= 7 {
        canvas.panel(area, say!("screen-dock-title"), Focus::Inactive)
    } else {
        area.inner(Margin::new(1, 0))
    };
    let rows: usize = ships.iter().map(|ship| ship.shape().height()).sum();
    let longest = ships.iter().map(|ship| ship.shape().width()).max();
    let label_width = label_width(placement.board.rules());
    let has_room = |smaller: &ScreenSize| {
        smaller.width <= cell.width
            && rows as u16 * smaller.height <= inside.height
            && label_width + longest.unwrap_or(1) as u16 * smaller.width + 2 <= inside.width
    };
    let cells = [
        cell,
        ScreenSize::new(6, 3),
        ScreenSize::new(4, 2),
        ScreenSize::new(3, 2),
    ];
    match cells
        .into_iter()
        .filter(|cell| cell.height > 1)
        .find(has_room)
    {
        Some(fitting) if canvas.paints_boards() => painted_dock(canvas, inside, placement, fitting),
        _ => written_dock(canvas, inside, placement),
    }
}

/// Where a ship lies, in brief. A shaped ship has too many cells to name, so only its
/// first is named.
pub fn brief_place(place: Footprint) -> String {
    if place.shape().is_straight() {
        place.to_string()
    } else {
        say!(
            "screen-ship-at",
            cell = place.cells().next().unwrap_or_default()
        )
    }
}

pub fn whereabouts(placement: &Placement, ship: usize) -> String {
    match (placement.board.footprint(ship), placement.hand) {
        (Some(place), _) => brief_place(place),
        (None, Some(hand)) if hand.ship == ship => say!("screen-ship-in-hand").into(),
        (None, _) => String::new(),
    }
}

/// The rows of each ship's picture, as large as `area` has room for.
fn written_pictures(canvas: &Canvas, area: Rect, rules: &Rules) -> Vec<Vec<String>> {
    let ships = rules.ships();
    let tallest = ships
        .iter()
        .map(|ship| ship.shape().height())
        .max()
        .unwrap_or(1);
    let widest = ships
        .iter()
        .map(|ship| ship.shape().width())
        .max()
        .unwrap_or(1);
    let is_roomy = (tallest + 1) * ships.len() <= area.height.into()
        && 2 * widest as u16 + label_width(rules) + PLACE_WIDTH <= area.width;
    let picture = |ship: &Ship| match ship.length() {
        _ if rules.has_shapes() && is_roomy => large_shape(ship.shape()),
        _ if rules.has_shapes() => small_shape(canvas.palette, ship.shape()),
        length @ ..=6 => vec!["■".repeat(length)],
        length => vec![format!("■ {length}")],
    };
    ships.iter().map(picture).collect()
}

fn written_dock(canvas: &mut Canvas, area: Rect, placement: &Placement) {
    let ships = placement.board.ships();
    let pictures = written_pictures(canvas, area, placement.board.rules());
    let pitch = (pictures.iter().map(Vec::len).max().unwrap_or(1) as u16).min(area.height.max(1));
    let picture_width = pictures
        .iter()
        .flatten()
        .map(|row| row.width())
        .max()
        .unwrap_or(0);
    let with_name = picture_width as u16 + label_width(placement.board.rules());
    let place_width = if with_name + PLACE_WIDTH <= area.width {
        PLACE_WIDTH
    } else {
        0
    };
    let area = below(area, u16::from(area.height > pitch * ships.len() as u16));
    let held = placement.hand.map(|hand| hand.ship);
    let list = ListWidget {
        pitch,
        entry_rows: pitch,
        ..ListWidget::new(area, ships.len(), held)
    };
    let name_width = area
        .width
        .saturating_sub(picture_width as u16 + place_width + 1);
    let mut held_picture = Rect::ZERO;
    list.draw(canvas, Target::Part, |canvas, berth, index| {
        if Some(index) == held {
            held_picture = indented(berth.outer(Margin::new(1, 0)), name_width + 1);
        }
        let is_down = placement.board.footprint(index).is_some();
        let role = if is_down { Role::Dim } else { Role::Text };
        canvas.line(
            leftmost(berth, name_width),
            canvas.styled(
                role,
                placement.board.rules().shown_name_of(ships[index].name()),
            ),
        );
        for (row, hull) in indented(berth, name_width + 1).rows().zip(&pictures[index]) {
            canvas.line(row, canvas.styled(role, hull));
        }
        if place_width > 0 {
            let place = canvas.styled(role, whereabouts(placement, index));
            canvas.line(berth, place.into_right_aligned_line());
        }
    });
    // The selected row is in reverse video, in which a shape would be hard to make out.
    canvas
        .buffer
        .set_style(held_picture, Style::new().not_reversed());
}

fn painted_dock(canvas: &mut Canvas, area: Rect, placement: &Placement, cell: ScreenSize) {
    let ships = placement.board.ships();
    let height_of = |ship: &Ship| ship.shape().height() as u16 * cell.height;
    let label_width = label_width(placement.board.rules());
    let count = ships.len() as u16;
    let taken: u16 = ships.iter().map(height_of).sum();
    let gap = ((area.height - taken) / count).min(2);
    let mut rest = below(area, (area.height - taken - gap * (count - 1)) / 2);
    for (index, ship) in ships.iter().enumerate() {
        let berth = top(rest, height_of(ship));
        rest = below(rest, berth.height + gap);
        let is_held = placement.hand.is_some_and(|hand| hand.ship == index);
        let name = placement.board.rules().shown_name_of(ship.name());
        let name = if is_held {
            canvas.styled(Role::Accent, name).bold()
        } else {
            canvas.styled(Role::Text, name)
        };
        let label = leftmost(berth, label_width - 1);
        canvas.line(label, name);
        canvas.line(
            below(label, 1),
            canvas.styled(Role::Dim, whereabouts(placement, index)),
        );
        let look = if is_held {
            ShipLook::Held
        } else {
            ShipLook::Afloat
        };
        let is_down = placement.board.footprint(index).is_some();
        let opacity = if is_down { 0.5 } else { 1.0 };
        let water = indented(berth, label_width);
        let mut pixels = Pixels::new(water, canvas.palette[Role::Water]);
        let hull = Hull::new(ship, ship.shape(), cell);
        hull.paint(&mut pixels, canvas.palette, (1, 0), look, opacity);
        pixels.draw(canvas);
        canvas.hotspots.add(berth, Hotspot::part(index));
    }
}
