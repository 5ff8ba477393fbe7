//! The figures that tell how a game or a run of games went.

use super::Figure;
use super::easel::{DrawingId, Easel};
use crate::ai::Advice;
use crate::app::Replay;
use crate::app::page::{Balance, Text};
use crate::game;
use crate::history::{DailyRecord, DayResult, Stars};
use crate::language::say;
use crate::preferences::Role;
use crate::text::with_commas;
use crate::ui::art::sprite::Sprite;
use crate::ui::canvas::ScreenSize;
use crate::ui::screens::one_board::likeliest_first;
use crate::ui::screens::review::replay;
use crate::ui::waters::sample;
use crate::ui::widgets::moves::{Highlight, ListedMove};
use crate::ui::widgets::{balance, calendar};
use crate::words;
use jiff::civil::Date;
use ratatui::layout::Position;
use serde::Serialize;

const CHART: ScreenSize = ScreenSize::new(120, 14);

#[derive(PartialEq, Serialize)]
pub struct Chart {
    title: String,
    drawing: DrawingId,
    words: String,
    slider: Option<Slider>,
}

/// Picks a step of a game. Each step from the first on is the part of the picture before it.
#[derive(PartialEq, Serialize)]
struct Slider {
    step: usize,
    last_step: usize,
}

/// Buttons in columns, each of which is a part of the picture.
#[derive(PartialEq, Serialize)]
pub struct Parts {
    pub(super) title: &'static str,
    pub(super) columns: usize,
    /// One for each column, or none.
    pub(super) headings: Vec<String>,
    /// Row by row, with `None` for a gap.
    pub(super) places: Vec<Option<Part>>,
}

#[derive(PartialEq, Serialize)]
pub(super) struct Part {
    pub part: usize,
    pub drawing: Option<DrawingId>,
    pub text: String,
    /// What the text leaves to its place.
    pub words: String,
    pub colour: Role,
    pub is_chosen: bool,
}

pub fn balance(easel: &mut Easel, chart: &Balance, words: String) -> Figure {
    let drawing = easel.draw(CHART, |canvas| {
        let plot = canvas.area();
        balance::draw_plot(canvas, plot, chart);
        for &step in &chart.mistakes {
            let at = (balance::column_of(step, plot, chart), plot.bottom() - 1);
            canvas.put(at, '█', canvas.palette.fg(Role::Text));
        }
    });
    let last_step = chart.shares.len().saturating_sub(1);
    let step = chart.step.filter(|_| last_step > 1);
    Figure::Chart(Chart {
        title: chart.title.full.clone(),
        drawing,
        words,
        slider: step.map(|step| Slider { step, last_step }),
    })
}

pub fn bars(easel: &mut Easel, title: &str, values: &[u64], words: String) -> Figure {
    const MAX_PITCH: usize = 6;
    let room = usize::from(CHART.width);
    let values = &values[values.len().saturating_sub(room / 2)..];
    let most = values.iter().copied().max().unwrap_or(0).max(1);
    let pitch = (room / values.len().max(1)).min(MAX_PITCH) as i32;
    let drawing = easel.paint_still(values, CHART, |pixels, palette| {
        let bottom = pixels.height();
        for (index, value) in (0..).zip(values) {
            let top = bottom - (value * bottom as u64 / most) as i32;
            let left = index * pitch;
            pixels.fill(left..left + pitch - 1, top..bottom, palette[Role::Ripple]);
        }
    });
    let last = values.last().copied().unwrap_or(0);
    Figure::Chart(Chart {
        title: say!("screen-chart-last-and-most", title, last, most),
        drawing,
        words,
        slider: None,
    })
}

pub fn likeliest(chart: &game::Chart, advice: &Advice) -> Figure {
    const COUNT: usize = 5;
    let cells = likeliest_first(chart, advice).into_iter().take(COUNT);
    let chances = cells.map(|at| format!("{at} {}", words::percent(advice.odds.cells[at])));
    Figure::lines([Text::dim(with_commas(chances))])
}

pub fn stars(easel: &mut Easel, stars: Stars, goals: &[String; 3]) -> Figure {
    let star = Sprite::named("star", 1);
    let size = ScreenSize::new(star.width() as u16, (star.height() as u16).div_ceil(2));
    let entry = |(is_earned, goal): (bool, &String)| {
        let (role, state) = match is_earned {
            true => (Role::Accent, say!("screen-star-earned")),
            false => (Role::Border, say!("screen-star-not-earned")),
        };
        LegendEntry {
            drawing: easel.draw_still(("star", is_earned), size, |canvas| {
                star.stencil(canvas, Position::ORIGIN, role)
            }),
            words: state,
            text: goal.clone(),
        }
    };
    Figure::Legend {
        entries: stars.0.into_iter().zip(goals).map(entry).collect(),
    }
}

#[derive(PartialEq, Serialize)]
pub struct LegendEntry {
    drawing: DrawingId,
    /// What the drawing adds to the text, for someone who does not see it.
    words: &'static str,
    text: String,
}

pub fn legend_of_marks(easel: &mut Easel) -> Figure {
    const CELL: ScreenSize = ScreenSize::new(8, 4);
    let entry = |mark: game::Mark| LegendEntry {
        drawing: easel.draw_still(("swatch", mark), CELL, |canvas| {
            sample::draw_swatch(canvas, canvas.area(), CELL, mark)
        }),
        words: "",
        text: words::mark(mark).into(),
    };
    Figure::Legend {
        entries: sample::MARKS.map(entry).into(),
    }
}

pub fn calendar(dailies: &DailyRecord, chosen: Option<Date>) -> Vec<Figure> {
    let days = dailies.weeks(DailyRecord::WEEKS_SHOWN).concat();
    let first_weekday = days
        .first()
        .map_or(0, |it| it.weekday().to_monday_zero_offset());
    let mut places: Vec<Option<Part>> = (0..first_weekday).map(|_| None).collect();
    places.extend(days.into_iter().enumerate().map(|(part, date)| {
        let result = dailies.on(date);
        let (mark, outcome) = match result {
            DayResult::Unplayed => (String::new(), say!("screen-day-not-played")),
            DayResult::Unfinished => ("…".into(), say!("screen-day-unfinished")),
            DayResult::GivenUp => ("✕".into(), say!("screen-day-given-up")),
            DayResult::Sunk { shots, .. } if result.makes_par() => {
                (format!("★{shots}"), say!("screen-day-made-par"))
            }
            DayResult::Sunk { shots, .. } => (format!("✓{shots}"), say!("screen-day-sunk")),
        };
        Some(Part {
            part,
            drawing: None,
            text: format!("{}\n{mark}", date.day()),
            words: say!(
                "screen-day-and-outcome",
                weekday = date.weekday().to_monday_one_offset(),
                day = date.day(),
                month = date.month(),
                outcome
            ),
            colour: calendar::role_of(result),
            is_chosen: date == chosen.unwrap_or(dailies.today),
        })
    }));
    let key = match chosen {
        Some(date) => words::day_to_play(date, dailies.today),
        None => say!("screen-calendar-key").into(),
    };
    let parts = Parts {
        title: say!("screen-calendar-title"),
        columns: 7,
        headings: words::weekdays(),
        places,
    };
    vec![Figure::lines([Text::dim(key)]), Figure::Parts(parts)]
}

pub fn moves(replay: &Replay) -> Figure {
    let list = replay::moves(replay);
    let part = |listed: &ListedMove| {
        let (shot, result, role) = listed.result()?;
        let (sign, colour) = listed.sign.unwrap_or(("", role));
        let text = match listed.weapon {
            Some(used) => words::weapon_use(list.rules, used) + sign,
            None => format!("{} {result}{sign}", shot.at),
        };
        Some(Part {
            part: listed.index,
            drawing: None,
            text,
            words: say!("screen-move-by", name = list.names[listed.side]),
            colour,
            is_chosen: list.selection == Highlight::Picked(Some(listed.index)),
        })
    };
    let sides = &list.columns.0;
    let rows = list.rows().into_iter();
    let entries = rows.flat_map(|row| row.moves.into_iter().take(sides.len()));
    Figure::Parts(Parts {
        title: say!("screen-moves-title"),
        columns: sides.len(),
        headings: sides.iter().map(|&side| list.names[side].clone()).collect(),
        places: entries.map(|entry| part(&list.moves[entry?])).collect(),
    })
}
