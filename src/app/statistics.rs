//! The page of statistics, which shows one set of rules at a time.

use super::page::{Arrangement, Block, Button, DataTable, Page, Picture, Section, Text};
use super::{Action, Context, Event, Job, JobId, JobOutput, LearningScope};
use crate::history::{Record, Stats};
use crate::language::say;
use crate::model::shown_local_name;
use crate::preferences::Command;
use crate::puzzle::Book;
use crate::text::{joined, sentence, with_commas};
use crate::words;

pub struct Statistics {
    pub(super) stats: Option<Box<Stats>>,
    /// Whether the figures for shot choice and the admiral's notes, which are slower, have yet to
    /// come.
    is_partial: bool,
    /// The index of the rules that are shown, counted from those played most.
    rule_set: usize,
    job: JobId,
}

impl Statistics {
    pub(super) fn open(context: &mut Context) -> Self {
        Self {
            stats: None,
            is_partial: true,
            rule_set: 0,
            job: start_job(0, context),
        }
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(job, JobOutput::Statistics { stats, is_partial }) if job == self.job => {
                self.stats = Some(stats);
                self.is_partial = is_partial;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Left)) => self.change_rules(-1, context),
            Event::Input(Action::Command(Command::Right)) => self.change_rules(1, context),
            _ => {}
        }
    }

    pub(super) fn page(&self, context: &Context) -> Page<'_> {
        let Some(stats) = self.stats.as_deref() else {
            return Page::new(
                Arrangement::Placeholder,
                say!("statistics-title"),
                say!("statistics-help"),
            )
            .with(Text::dim(say!("statistics-loading")));
        };
        let mut page = Page::new(
            Arrangement::Panels,
            say!("statistics-title"),
            say!("statistics-help"),
        )
        .with_status(Text::normal(say!("history-games", games = stats.games)))
        .with_buttons(
            (stats.rule_sets > 1)
                .then_some(Button::sideways(say!("statistics-button-other-rules"))),
        )
        .with(whole_record(stats))
        .with_all(best_times(&context.puzzles));
        if let Some(rules) = &stats.rules {
            let noticed = self.noticed(stats, context.settings().learning);
            page = page
                .with(habits(stats, rules, noticed))
                .with(latest_games(stats));
        }
        page
    }

    fn noticed(&self, stats: &Stats, is_learning: bool) -> String {
        match stats.noticed.as_slice() {
            _ if self.is_partial => say!("statistics-working").into(),
            _ if !is_learning => say!("statistics-admiral-not-learning").into(),
            [] => say!("statistics-nothing-noticed").into(),
            habits => {
                let habits = habits.iter().copied().map(words::habit);
                let habits = joined(habits, say!("statistics-habit-separator"));
                say!("statistics-noticed", habits = sentence(habits))
            }
        }
    }

    fn change_rules(&mut self, step: isize, context: &mut Context) {
        let count = self.stats.as_ref().map_or(0, |stats| stats.rule_sets);
        if count > 1 {
            self.rule_set = (self.rule_set as isize + step).rem_euclid(count as isize) as usize;
            self.job = start_job(self.rule_set, context);
        }
    }
}

fn start_job(rule_set: usize, context: &mut Context) -> JobId {
    let scope = LearningScope::of(context.settings());
    context.start_job(Job::Statistics {
        scope,
        rule_set,
        today: context.today(),
    })
}

/// A titled table of figures, over any remark on them.
fn panel(
    title: &str,
    figures: Vec<(impl Into<String>, String)>,
    remark: Option<String>,
) -> Section<'static> {
    let figures = figures
        .into_iter()
        .map(|(label, value)| (label.into(), value));
    let mut body: Vec<Block> = vec![DataTable::of_figures(figures.collect()).into()];
    body.extend(remark.map(|remark| Text::normal(remark).into()));
    Section::new(title, body)
}

fn whole_record(stats: &Stats) -> Section<'static> {
    let opponents = opponents(stats);
    let if_none = opponents
        .is_empty()
        .then(|| say!("statistics-no-record").into());
    Section::new(
        "",
        [
            panel(say!("statistics-you"), words::headlines(stats), None),
            panel(say!("statistics-opponents"), opponents, if_none),
        ],
    )
}

fn best_times(puzzles: &Book) -> Option<Section<'static>> {
    let times: Vec<(String, String)> = puzzles
        .best_times
        .iter()
        .map(words::puzzle::best_time)
        .collect();
    (!times.is_empty()).then(|| {
        Section::new(
            "",
            [panel(say!("statistics-best-puzzle-times"), times, None)],
        )
    })
}

fn habits<'a>(stats: &'a Stats, rules: &str, noticed: String) -> Section<'a> {
    let panels: [Block; 3] = [
        panel(
            &words::rules_called(rules),
            words::figures_under_rules(stats),
            Some(noticed),
        )
        .into(),
        Picture::HeatMap(say!("statistics-placements"), &stats.placements).into(),
        Picture::HeatMap(say!("statistics-first-shots"), &stats.first_shots).into(),
    ];
    Section::new("", panels)
}

fn latest_games(stats: &Stats) -> Section<'static> {
    let shots = Picture::Bars {
        title: say!("statistics-shots-to-win"),
        values: stats
            .shots_to_win
            .iter()
            .map(|&shots| shots as u64)
            .collect(),
        if_empty: say!("statistics-no-wins"),
    };
    let scores = Picture::Bars {
        title: say!("statistics-shot-choice"),
        values: stats
            .accuracy
            .iter()
            .map(|score| score.round() as u64)
            .collect(),
        if_empty: say!("statistics-working"),
    };
    Section::new("", [shots, scores])
}

/// A pairing's assisted games have a line of their own, under it.
fn opponents(stats: &Stats) -> Vec<(String, String)> {
    let mut lines: Vec<(String, String)> = Vec::new();
    for pairing in &stats.pairings {
        lines.push((
            with_commas([
                words::opponent_called(&pairing.opponent),
                &words::rules_called(&pairing.rules),
            ]),
            in_words(pairing.record),
        ));
        if !pairing.assisted.is_empty() {
            lines.push((
                format!("  {}", say!("statistics-assisted")),
                in_words(pairing.assisted),
            ));
        }
    }
    lines.extend(stats.pairs.iter().map(|pair| {
        let [one, two] = pair.names.each_ref().map(|name| shown_local_name(name));
        (say!("history-versus", one, two), joined(pair.wins, "-"))
    }));
    lines
}

fn in_words(record: Record) -> String {
    match (record.wins, record.losses) {
        (0, 0) => String::new(),
        (wins, 0) => say!("statistics-only-wins", wins),
        (0, losses) => say!("statistics-only-losses", losses),
        _ => words::wins_and_losses(record),
    }
}
