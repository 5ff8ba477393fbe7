//! The two boards that a player sees, as text and in words.

use super::game::{sunk, totals};
use crate::ai::open_hits;
use crate::game::{Board, Chart, Coord, Letters, Mark, Outcome, Rules, Side, Size, Transpose};
use crate::language::say;
use crate::model::{Note, Notes, View};
use crate::text::{joined, plain_forms, with_commas};

pub struct Boards<'a> {
    /// The viewer's own board, or during placement the one being filled. `None` where it is not shown.
    own: Option<&'a Board>,
    enemy: &'a Chart,
    notes: &'a Notes,
}

impl<'a> Boards<'a> {
    /// `own` is the viewer's fleet, if they may see it.
    pub fn new(view: &'a View, viewer: Side, own: Option<&'a Board>) -> Self {
        Self {
            own,
            enemy: view.battle.chart(viewer),
            notes: &view.notes,
        }
    }

    pub fn whole(&self) -> String {
        let mut text = titled(say!("game-enemy-waters"), &self.enemy.render());
        if let Some(own) = self.own {
            text += &titled(say!("boards-your-fleet"), &own.render(true));
        }
        text.trim_end().to_owned()
    }

    pub fn row(&self, typed: &str) -> String {
        let rows = 0..self.seen_size().height();
        let last = Letters::row_label(rows.end - 1);
        match rows
            .into_iter()
            .find(|&it| is_label(&Letters::row_label(it), typed))
        {
            Some(row) => self.line(
                &say!("boards-row", letter = Letters::row_label(row)),
                |at| at.row() == row,
            ),
            None => say!(
                "boards-give-a-row",
                first = Letters::row_label(0),
                last,
                example = Letters::row_label(1)
            ),
        }
    }

    pub fn column(&self, typed: &str) -> String {
        let columns = 0..self.seen_size().width();
        let last = Letters::column_label(columns.end - 1);
        match columns
            .into_iter()
            .find(|&it| is_label(&Letters::column_label(it), typed))
        {
            Some(column) => self.line(
                &say!("boards-column", number = Letters::column_label(column)),
                |at| at.column() == column,
            ),
            None => say!(
                "boards-give-a-column",
                first = Letters::column_label(0),
                last,
                example = Letters::column_label(1)
            ),
        }
    }

    fn seen_size(&self) -> Size {
        self.enemy.rules().size().as_seen()
    }

    /// The hits on ships that are not yet sunk, on both sides.
    pub fn hits(&self) -> String {
        let mut lines = vec![say!(
            "boards-enemy-hits",
            cells = or_none(with_commas(open_hits(self.enemy)))
        )];
        lines.extend(
            self.own
                .map(|own| say!("boards-own-hits", ships = own_hits(own))),
        );
        lines.join("\n")
    }

    /// `is_in_line` is given each cell where the player sees it.
    fn line(&self, line: &str, is_in_line: impl Fn(Coord) -> bool) -> String {
        let seen = self.seen_size().coords().filter(|&at| is_in_line(at));
        let cells: &[Coord] = &Vec::from_iter(seen.map(|at| at.as_seen()));
        let enemy = listed(
            cells,
            |at| self.enemy_cell(at),
            say!("boards-all-not-fired-at"),
            say!("boards-rest-not-fired-at"),
        );
        let mut lines = vec![say!("boards-enemy-line", line, cells = enemy)];
        if let Some(own) = self.own {
            let own = listed(
                cells,
                |at| own_cell(own, at),
                say!("boards-all-open-water"),
                say!("boards-rest-open-water"),
            );
            lines.push(say!("boards-own-line", line, cells = own));
        }
        lines.join("\n")
    }

    /// Each salvo with its totals, and the player's notes.
    pub fn salvos(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for (number, (shots, salvo)) in (1_usize..).zip(self.enemy.salvos()) {
            let cells = joined(shots.iter().map(|shot| shot.at), " ");
            lines.push(say!(
                "boards-salvo",
                number,
                cells,
                outcome = totals(self.enemy.rules(), salvo)
            ));
        }
        for note in [Note::Suspected, Note::Clear] {
            let cells = with_commas(note.cells_in(self.notes));
            match note {
                _ if cells.is_empty() => {}
                Note::Suspected => lines.push(say!("boards-suspected-cells", cells)),
                Note::Clear => lines.push(say!("boards-cells-noted-clear", cells)),
            }
        }
        if lines.is_empty() {
            return say!("boards-no-salvo").into();
        }
        lines.join("\n")
    }

    fn enemy_cell(&self, at: Coord) -> Option<String> {
        let shot = self.enemy.shots().iter().rfind(|it| it.at == at);
        let word = match (self.enemy.marks()[at], self.notes.get(&at)) {
            (Mark::Unknown, None) if self.enemy.open_contacts().concat().contains(&at) => {
                say!("boards-cell-sonar-contact")
            }
            (Mark::Unknown, None) => return None,
            (Mark::Unknown | Mark::Untold, Some(Note::Suspected)) => say!("boards-cell-suspected"),
            (Mark::Unknown | Mark::Untold, Some(Note::Clear)) => say!("boards-cell-noted-clear"),
            (Mark::Untold, None) => {
                let mut salvos = self.enemy.salvos();
                let index = salvos.position(|(shots, _)| shots.iter().any(|it| it.at == at))?;
                return Some(say!("boards-cell-of-salvo", number = index + 1));
            }
            (Mark::Hit, _) => match shot.map(|it| &it.outcome) {
                Some(Outcome::HitOn(name)) => return Some(hit_on(self.enemy.rules(), name)),
                _ => mark(Mark::Hit),
            },
            (Mark::Clear, _) => say!("boards-cell-no-ship-possible"),
            (plain @ (Mark::Miss | Mark::Sunk | Mark::Land), _) => mark(plain),
        };
        Some(word.to_owned())
    }

    pub fn fleets(&self) -> String {
        let rules = self.enemy.rules();
        let mut lines: Vec<String> = self.own.map(own_ships).unwrap_or_default();
        for (index, ship) in rules.ships().iter().enumerate() {
            let gender = rules.gender_of(ship.name());
            let state = match self.enemy.damage(index) {
                _ if self.enemy.is_sunk(index) => say!("boards-ship-sunk", gender),
                0 if rules.is_silent() => say!("boards-ship-not-known-sunk", gender),
                0 => say!("boards-ship-afloat", gender),
                hits => say!("boards-ship-hits", hits),
            };
            lines.push(say!(
                "boards-enemy-ship",
                ship = rules.shown_name_of(ship.name()),
                gender,
                build = super::build(ship),
                state
            ));
        }
        lines.join("\n")
    }
}

/// A board as text, under its title.
pub fn titled(title: &str, board: &str) -> String {
    format!("{}\n{board}", say!("boards-heading", title))
}

fn or_none(list: String) -> String {
    if list.is_empty() {
        say!("boards-no-hits").into()
    } else {
        list
    }
}

fn hit_on(rules: &Rules, name: &str) -> String {
    say!(
        "boards-cell-hit-on",
        ship = rules.shown_name_of(name),
        gender = rules.gender_of(name)
    )
}

fn own_hits(own: &Board) -> String {
    let rules = own.chart().rules();
    let mut damaged: Vec<String> = Vec::new();
    for (index, place) in own.placed() {
        let ship = &own.ships()[index];
        let hits: Vec<Coord> = place
            .cells()
            .filter(|&at| own.chart().marks()[at].is_fired())
            .collect();
        if !hits.is_empty() && !ship.is_sunk() {
            damaged.push(say!(
                "boards-ship-hit-at",
                ship = rules.shown_name_of(ship.name()),
                cells = with_commas(hits)
            ));
        }
    }
    or_none(damaged.join(say!("game-group-separator")))
}

fn own_cell(own: &Board, at: Coord) -> Option<String> {
    let rules = own.chart().rules();
    let is_fired_upon = own.cell(at)?.is_fired_upon();
    match own.ship_at(at) {
        Some(ship) if ship.is_sunk() => Some(sunk(rules, ship.name())),
        Some(ship) if is_fired_upon => Some(hit_on(rules, ship.name())),
        Some(ship) => Some(rules.shown_name_of(ship.name()).to_owned()),
        None if is_fired_upon => Some(mark(Mark::Miss).to_owned()),
        None if own.chart().marks()[at] == Mark::Land => Some(mark(Mark::Land).to_owned()),
        None => None,
    }
}

fn own_ships(own: &Board) -> Vec<String> {
    let rules = own.chart().rules();
    let mut lines: Vec<String> = Vec::new();
    for (index, own_ship) in own.ships().iter().enumerate() {
        let ship = rules.shown_name_of(own_ship.name());
        let gender = rules.gender_of(own_ship.name());
        let state = if own_ship.is_sunk() {
            say!("boards-ship-sunk", gender)
        } else {
            say!(
                "boards-ship-hits",
                hits = own_ship.length() - own_ship.health()
            )
        };
        lines.push(match own.footprint(index) {
            None => say!("boards-own-ship-not-placed", ship, gender),
            Some(place) => say!("boards-own-ship", ship, gender, place, state),
        });
    }
    lines
}

/// `miss at B1, B4; hit at B5; the rest not fired at`. The cells that have no description are
/// told of as `all` or as `the_rest`.
fn listed(
    cells: &[Coord],
    describe: impl Fn(Coord) -> Option<String>,
    all: &str,
    the_rest: &str,
) -> String {
    let mut kinds: Vec<(String, Vec<Coord>)> = Vec::new();
    for (kind, at) in cells.iter().filter_map(|&at| Some((describe(at)?, at))) {
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, alike)) => alike.push(at),
            None => kinds.push((kind, vec![at])),
        }
    }
    let mut parts: Vec<String> = kinds
        .iter()
        .map(|(kind, cells)| say!("boards-cells-alike", kind, cells = with_commas(cells)))
        .collect();
    if parts.is_empty() {
        parts.push(all.to_owned());
    } else if cells.iter().any(|&at| describe(at).is_none()) {
        parts.push(the_rest.to_owned());
    }
    parts.join(say!("game-group-separator"))
}

/// The ships that are still to be found on a chart.
pub fn afloat(chart: &Chart) -> String {
    let ships = chart.afloat().map(|ship| {
        format!(
            "{} {}",
            chart.rules().shown_name_of(ship.name()),
            ship.length()
        )
    });
    say!("boards-afloat", ships = with_commas(ships))
}

pub fn position(chart: &Chart) -> String {
    chart.render() + &afloat(chart)
}

/// What a mark on a board means.
pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => say!("boards-mark-unknown"),
        Mark::Clear => say!("boards-mark-clear"),
        Mark::Miss => say!("boards-mark-miss"),
        Mark::Hit => say!("boards-mark-hit"),
        Mark::Sunk => say!("boards-mark-sunk"),
        Mark::Untold => say!("boards-mark-untold"),
        Mark::Land => say!("boards-mark-land"),
    }
}

fn is_label(label: &str, typed: &str) -> bool {
    label.eq_ignore_ascii_case(plain_forms(typed).trim_start_matches('0'))
}
