//! One board on the screen. Small cells, and terminals without colour or Unicode, are written in
//! symbols; larger ones are painted.

mod animations;
mod bare;
mod bent_hull;
mod heat;
mod hull;
mod labels;
mod painted;
pub mod sample;
mod small;
mod surround;
mod transposed;
mod written;

pub use animations::{Animation, AnimationClock};
pub use hull::Hull;
pub use labels::salvo_number;
pub use written::symbol;

use super::RealCursor;
use super::canvas::{Canvas, ScreenSize};
use super::layout::{OneBoard, Scale, first_in_view};
use crate::game::{
    Board, Chart, Coord, Direction, Footprint, Grid, Mark, Rules, Ship, Shot, Side, WeaponUse,
};
use crate::model::Notes;
use labels::Label;
use ratatui::layout::{Constraint, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShipLook {
    Afloat,
    /// One more hit will sink it.
    NearlySunk,
    Sunk,
    /// The ship is in hand during placement, over a place where it may go.
    Held,
    /// The ship is in hand during placement, over a place where it may not go.
    Refused,
}

#[derive(Clone, Copy)]
pub struct ShownShip<'a> {
    pub ship: &'a Ship,
    pub place: Footprint,
    pub look: ShipLook,
}

#[derive(Clone)]
pub struct Waters<'a> {
    rules: &'a Rules,
    pub owner: Side,
    pub title: String,
    /// What follows the title: the cell under the cursor, and its chance.
    pub details: Vec<String>,
    /// The most columns that the title may take.
    pub title_width: u16,
    pub is_active: bool,
    pub marks: Grid<Mark>,
    pub ships: Vec<ShownShip<'a>>,
    pub cursor: Option<Coord>,
    /// The cell to keep in view.
    pub focus: Coord,
    /// The marks of a salvo, and the shots that wait for their turn.
    pub aimed: Vec<Coord>,
    pub latest: Vec<Coord>,
    /// Whether the latest shots are the enemy's, and keep its sight on them until it fires again.
    pub marks_latest: bool,
    /// Whether all the ships but one are sunk.
    pub has_last_ship: bool,
    labels: Vec<Label>,
    pub notes: Notes,
    /// The open cells that a weapon is aimed at.
    reach: Vec<Coord>,
    /// The heading of a torpedo that is being aimed or is running.
    heading: Option<Direction>,
    /// The cells where a sonar has found a ship that is not hit yet.
    contacts: Vec<Coord>,
    /// The odds, and the best shots.
    pub odds: Option<(Grid<f64>, Vec<Coord>)>,
    pub animations: Vec<Animation>,
    /// Whether the cursor is the other side's, which lights no row or column as it passes.
    is_sight_moving: bool,
    /// The words that call out a result as it lands, such as the name of a ship that sinks.
    banner: Option<(String, Shot)>,
    /// A count that rises while the fires are moving.
    fire_beat: Option<i32>,
    /// Whether shells come in from the left.
    pub is_on_the_right: bool,
}

/// The part of a board that is in view, and where.
#[derive(Clone, Copy)]
struct Viewport {
    area: Rect,
    first: Coord,
    cell: ScreenSize,
}

impl Viewport {
    fn rect(self, at: Coord) -> Option<Rect> {
        let row = at.row().checked_sub(self.first.row())?;
        let column = at.column().checked_sub(self.first.column())?;
        let rect = Rect::new(
            self.area.x + column as u16 * self.cell.width,
            self.area.y + row as u16 * self.cell.height,
            self.cell.width,
            self.cell.height,
        );
        self.area.contains(rect.as_position()).then_some(rect)
    }

    /// The column and row on the screen of a cell's middle.
    fn middle(self, at: Coord) -> Option<(u16, u16)> {
        self.rect(at).map(|rect| {
            (
                rect.x + (rect.width - 1) / 2,
                rect.y + (rect.height - 1) / 2,
            )
        })
    }
}

/// The area of a board with its trim, in the middle of `half`.
fn outer_area(half: Rect, scale: Scale) -> Rect {
    half.centered_horizontally(Constraint::Length(scale.outer().width))
}

impl<'a> Waters<'a> {
    /// Waters that show what the shots have found, and nothing else.
    pub fn charted(owner: Side, title: String, shots: &'a Chart) -> Self {
        let rules = shots.rules();
        let mut marks = shots.marks().clone();
        let mut wrecks: Vec<ShownShip> = Vec::new();
        for (ship, place) in shots.wrecks() {
            for at in place.cells() {
                marks[at] = Mark::Sunk;
            }
            let look = ShipLook::Sunk;
            wrecks.push(ShownShip { ship, place, look });
        }
        let mut labels = labels::labels(shots);
        labels.retain(|label| marks[label.at] != Mark::Sunk);
        let last = shots.shots().last().map(|shot| shot.at);
        Self {
            rules,
            owner,
            title,
            details: Vec::new(),
            title_width: u16::MAX,
            is_active: false,
            marks,
            ships: wrecks,
            labels,
            notes: Notes::new(),
            reach: Vec::new(),
            heading: None,
            contacts: shots.open_contacts().concat(),
            cursor: None,
            focus: last.unwrap_or(rules.size().centre()),
            aimed: Vec::new(),
            latest: last.into_iter().collect(),
            marks_latest: false,
            has_last_ship: false,
            odds: None,
            animations: Vec::new(),
            is_sight_moving: false,
            banner: None,
            fire_beat: None,
            is_on_the_right: false,
        }
    }

    pub fn show_reach(&mut self, used: &WeaponUse, chart: &Chart) {
        self.reach = chart.reach_of(used);
        self.heading = used.heading;
    }

    /// Shows the ships of `board` as well, if they may be seen.
    pub fn revealing(mut self, board: Option<&'a Board>) -> Self {
        let Some(board) = board else {
            return self;
        };
        self.labels.clear();
        for at in self.marks.size().coords() {
            if self.marks[at] == Mark::Untold {
                self.marks[at] = board.ship_at(at).map_or(Mark::Miss, |_| Mark::Hit);
            }
        }
        for (ship, place) in board.placed() {
            let look = match place
                .cells()
                .filter(|&at| !self.marks[at].is_fired())
                .count()
            {
                0 => ShipLook::Sunk,
                1 if place.cell_count() > 1 => ShipLook::NearlySunk,
                _ => ShipLook::Afloat,
            };
            if look == ShipLook::Sunk {
                for at in place.cells() {
                    self.marks[at] = Mark::Sunk;
                }
            }
            self.ships.retain(|known| known.place != place);
            self.ships.push(ShownShip {
                ship: &board.ships()[ship],
                place,
                look,
            });
        }
        self
    }

    /// Draws these waters as the only board of `stage`.
    pub fn draw_alone(&mut self, canvas: &mut Canvas, stage: &OneBoard) {
        self.draw_under(canvas, stage.board, stage.scale, stage.sheet.header);
    }

    /// Draws these waters, and keeps their title clear of `header` where the two share a row.
    pub fn draw_under(&mut self, canvas: &mut Canvas, area: Rect, scale: Scale, header: Rect) {
        if header.intersects(area) && header.x > area.x {
            self.title_width = (header.x - area.x).saturating_sub(2);
        }
        self.draw(canvas, area, scale);
    }

    fn viewport(&self, half: Rect, scale: Scale) -> Viewport {
        let corner = surround::first_cell(outer_area(half, scale), scale.trim);
        let size = self.marks.size();
        let first = first_in_view(size, self.focus, scale.rows.into(), scale.columns.into());
        let area = Rect::new(
            corner.x,
            corner.y,
            scale.columns * scale.cell.width,
            scale.rows * scale.cell.height,
        );
        Viewport {
            area,
            first,
            cell: scale.cell,
        }
    }

    /// Lets the pointer reach the cells where [`Self::draw`] puts them.
    pub fn add_hotspots(&self, canvas: &mut Canvas, half: Rect, scale: Scale) {
        let view = self.seen().viewport(half, scale);
        canvas
            .hotspots
            .add_cells(view.area, self.owner, view.first, view.cell);
    }

    pub fn draw(&self, canvas: &mut Canvas, half: Rect, scale: Scale) {
        self.seen().draw_as_it_lies(canvas, half, scale);
        self.add_hotspots(canvas, half, scale);
    }

    fn draw_as_it_lies(&self, canvas: &mut Canvas, half: Rect, scale: Scale) {
        let outer = outer_area(half, scale);
        let view = self.viewport(half, scale);
        self.draw_trim(canvas, outer, scale.trim);
        self.draw_coordinates(canvas, view);
        let held = self
            .ships
            .iter()
            .find(|ship| matches!(ship.look, ShipLook::Held | ShipLook::Refused));
        if let Some(at) = self.cursor.or(held.map(|ship| ship.place.corner()))
            && let Some(middle) = view.middle(at)
        {
            canvas.cursor = RealCursor::Hidden(middle.into());
        }
        if scale.is_large() && canvas.palette.paints() {
            painted::draw(canvas, self, view);
        } else {
            written::draw(canvas, self, view);
        }
        self.draw_labels_and_notes(canvas, view);
        self.draw_reach_and_contacts(canvas, view);
        self.draw_banner(canvas, view);
        canvas.has_hidden_cells |= !scale.shows_all_of(self.marks.size());
        self.draw_scroll_arrows(canvas, view, outer, scale);
    }

    fn has_ship_on(&self, at: Coord) -> bool {
        self.ships.iter().any(|shown| shown.place.contains(at))
    }

    /// The index of the ship that is drawn on top there.
    fn ship_index_at(&self, at: Coord) -> Option<usize> {
        self.ships
            .iter()
            .rposition(|shown| shown.place.contains(at))
    }

    /// A shade for each ship, counted from 0, that no ship beside it has.
    fn shades(&self) -> Vec<usize> {
        let mut shades: Vec<usize> = Vec::new();
        for shown in &self.ships {
            let beside = shown
                .place
                .cells()
                .flat_map(|at| self.marks.size().beside(at));
            let neighbours = beside.filter_map(|at| self.ship_index_at(at));
            let taken: Vec<usize> = neighbours
                .filter_map(|it| shades.get(it).copied())
                .collect();
            shades.extend((0..).find(|shade| !taken.contains(shade)));
        }
        shades
    }

    /// The cells that the enemy's sight rests on.
    fn enemy_sights(&self) -> &[Coord] {
        if self.marks_latest && !self.is_active {
            &self.latest
        } else {
            &[]
        }
    }

    fn is_best(&self, at: Coord) -> bool {
        self.odds
            .as_ref()
            .is_some_and(|(_, best)| best.contains(&at))
    }

    /// How far a sinking ship has gone down, if it is still going.
    fn sinking(&self, place: Footprint) -> Option<f32> {
        self.animations
            .iter()
            .find_map(|animation| match *animation {
                Animation::Sinking(sinking, progress) if sinking == place => Some(progress),
                _ => None,
            })
    }
}
