//! A fleet's damage, as a list of ships.

mod silhouettes;
mod tally;
pub mod weapons;

pub use silhouettes::LineUp;
pub use tally::is_tallied;

use super::canvas::{Canvas, StyledText, below};
use super::ship_art::shape_in_a_row;
use super::waters::symbol;
use crate::game::{Board, Chart, Mark, Ship};
use crate::preferences::Role;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

pub const MAX_ROWS: u16 = 5;

/// The ships that share a name, each as the marks of its cells.
struct Class<'a> {
    /// The first of them.
    ship: &'a Ship,
    ships: Vec<Vec<Mark>>,
    /// Under totals, for the enemy's fleet: the salvo that made each hit on them.
    salvos: Option<Vec<usize>>,
}

impl Class<'_> {
    fn afloat(&self) -> usize {
        self.ships
            .iter()
            .filter(|ship| !ship.contains(&Mark::Sunk))
            .count()
    }
}

/// `shots` are those fired at the fleet. With its `board` each hit is shown on its ship; without,
/// only what the rules tell is known.
fn classes<'a>(shots: &'a Chart, board: Option<&Board>) -> Vec<Class<'a>> {
    let mut classes: Vec<Class> = Vec::new();
    for (index, ship) in shots.rules().ships().iter().enumerate() {
        let place = board.and_then(|board| board.footprint(index));
        let mut marks: Vec<Mark> = match place {
            Some(place) => place
                .cells()
                .map(|at| {
                    if shots.marks()[at].is_fired() {
                        Mark::Hit
                    } else {
                        Mark::Unknown
                    }
                })
                .collect(),
            None => {
                let mut marks = vec![Mark::Unknown; ship.length()];
                marks[..shots.damage(index)].fill(Mark::Hit);
                marks
            }
        };
        if !marks.contains(&Mark::Unknown) {
            marks.fill(Mark::Sunk);
        }
        match classes
            .iter_mut()
            .find(|class| class.ship.name() == ship.name())
        {
            Some(class) => class.ships.push(marks),
            None => classes.push(Class {
                ship,
                ships: vec![marks],
                salvos: is_tallied(shots, board).then(|| tally::salvos_that_hit(shots, ship)),
            }),
        }
    }
    classes
}

/// Says how many rows it took.
pub fn draw(canvas: &mut Canvas, area: Rect, shots: &Chart, board: Option<&Board>) -> u16 {
    let mut classes = classes(shots, board);
    let rows = usize::from(area.height).min(classes.len()).max(1);
    let columns = if classes.len() > rows { 2 } else { 1 };
    let slot = |index: usize| {
        let width = area.width / columns as u16;
        Rect::new(
            area.x + width * (index / rows) as u16,
            area.y + (index % rows) as u16,
            width - (columns as u16 - 1),
            1,
        )
    };
    if classes.len() > rows * columns {
        classes.sort_by_key(|class| class.afloat() == 0);
        let more: usize = classes
            .split_off(rows * columns - 1)
            .iter()
            .map(Class::afloat)
            .sum();
        canvas.line(
            slot(classes.len()),
            canvas.styled(Role::Dim, format!("{more} more afloat")),
        );
    }
    let names = classes
        .iter()
        .map(|class| class.ship.name().width() as u16)
        .max()
        .unwrap_or(0)
        .min(slot(0).width.saturating_sub(7));
    for (index, class) in classes.iter().enumerate() {
        let row = slot(index);
        let is_sunk = class.afloat() == 0;
        canvas.line(
            Rect {
                width: names,
                ..row
            },
            canvas.styled(
                if is_sunk { Role::Dim } else { Role::Text },
                class.ship.name(),
            ),
        );
        let row = Rect {
            x: row.x + names + 2,
            width: row.width - names - 2,
            ..row
        };
        let forms = [
            pips(canvas, class, " "),
            pips(canvas, class, ""),
            canvas
                .styled(
                    Role::Dim,
                    format!("{}/{}", class.afloat(), class.ships.len()),
                )
                .into(),
        ];
        // Every row has the same spacing, so the choice rests on the widest.
        let is_roomy = classes
            .iter()
            .all(|class| pips(canvas, class, " ").width() + " sunk".len() <= row.width.into());
        let form = forms
            .into_iter()
            .skip(usize::from(!is_roomy))
            .find(|line| line.width() <= row.width.into());
        let mut line = form.unwrap_or_default();
        let remark = match class.ship {
            _ if is_sunk => " sunk".into(),
            ship if ship.is_straight() => String::new(),
            ship => format!(" {}", ship.shape().rows().join("/")),
        };
        if line.width() + remark.width() <= row.width.into() {
            line.push_span(canvas.styled(Role::Dim, remark));
        }
        canvas.line(row, line);
    }
    rows as u16
}

/// For a narrow column: each class as a silhouette, as a block for each cell, or as a count,
/// whichever fits.
/// Gives the part of `area` that is left.
pub fn draw_narrow(canvas: &mut Canvas, area: Rect, shots: &Chart, board: Option<&Board>) -> Rect {
    let mut classes = classes(shots, board);
    if classes.len() > area.height.into() {
        classes.sort_by_key(|class| class.afloat() == 0);
    }
    if is_tallied(shots, board) {
        return tally::draw(canvas, area, &classes);
    }
    let fits =
        |class: &Class, line: Line| class.ship.name().width() + line.width() < area.width.into();
    let palette = canvas.palette;
    let has_room_for_skylines = classes
        .iter()
        .all(|class| fits(class, silhouettes::one_row_pictures(palette, class)));
    let has_room_for_pips = classes
        .iter()
        .all(|class| fits(class, pips(canvas, class, "")));
    // The shapes to hunt for would run together without a row between them.
    let shows_shapes = board.is_none()
        && shots.rules().has_shapes()
        && 2 * classes.len() <= usize::from(area.height) + 1;
    let pitch = 1 + usize::from(shows_shapes);
    for (row, class) in area.rows().step_by(pitch).zip(&classes) {
        let is_sunk = class.afloat() == 0;
        let is_burning = class.ships.iter().any(|ship| ship.contains(&Mark::Hit));
        let count_role = if is_burning { Role::Bad } else { Role::Dim };
        let state: Line = match class.ships.as_slice() {
            _ if shows_shapes && !is_sunk => {
                let role = if is_burning { Role::Bad } else { Role::Text };
                let shape = shape_in_a_row(palette, class.ship.shape());
                let text = match class.afloat() {
                    1 => format!("{shape:3}"),
                    afloat => format!("{afloat}×{shape:3}"),
                };
                canvas.styled(role, text).into()
            }
            _ if has_room_for_skylines => silhouettes::one_row_pictures(palette, class),
            _ if has_room_for_pips => pips(canvas, class, ""),
            _ if is_sunk => canvas
                .styled(Role::Bad, symbol(Mark::Sunk, canvas.palette).to_string())
                .into(),
            [ship] => canvas.styled(count_role, ship.len().to_string()).into(),
            [ship, ..] => canvas
                .styled(count_role, format!("{}×{}", class.afloat(), ship.len()))
                .into(),
            [] => Line::default(),
        };
        let name_role = if is_sunk { Role::Dim } else { Role::Text };
        canvas.pair(row, canvas.styled(name_role, class.ship.name()), state);
    }
    below(area, (pitch * (classes.len() - 1) + 1) as u16)
}

fn pips(canvas: &Canvas, class: &Class, gap: &str) -> Line<'static> {
    if class.salvos.is_some() {
        return tally::line(canvas, class);
    }
    let pip = |&mark: &Mark| match mark {
        Mark::Unknown => canvas.styled(Role::Text, format!("■{gap}")),
        _ => canvas
            .styled(Role::Bad, format!("{}{gap}", symbol(mark, canvas.palette)))
            .bold(),
    };
    let ships: Vec<Vec<StyledText>> = class
        .ships
        .iter()
        .map(|ship| ship.iter().map(pip).collect())
        .collect();
    ships.join(&StyledText::raw(" ")).into()
}
