use crate::app::{
    Action, Bookmark, Destination, Edit, Effect, Event, JobOutput, PuzzleChoice, PuzzleOutput,
    Solving, Spot, State, Target,
};
use crate::game::{Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::puzzle::{Axis, Cells, Content, Difficulty, Puzzle, Recipe, Stroke, Technique, TooHard};
use crate::testing::{Rig, at};
use crate::text::joined;
use strum::VariantArray;

pub(super) const GRID: &str = "......2\r......2\r....~.2\r......1\r......3\r......0\r211321";

pub(super) fn opening(destination: Destination) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Normal, destination);
    rig.wait(0);
    rig
}

fn pasted() -> Rig {
    let mut rig = opening(Destination::Menu);
    rig.act(Action::Edit(Edit::Insert(GRID.into())));
    rig
}

pub(super) fn solving(rig: &Rig) -> &Solving {
    let State::Puzzle(screen) = rig.state() else {
        panic!("not on a puzzle")
    };
    screen.solving().unwrap()
}

/// The ship cells and the water cells, as they were last saved.
fn saved(rig: &Rig) -> [String; 2] {
    let marks = rig.puzzles.attempts.last().unwrap().position().marks;
    [marks.ship, marks.water].map(|cells| joined(cells.iter(), " "))
}

/// Counts the stoppable jobs that a stalled rig has been asked for and not told to stop.
fn slow_jobs(rig: &Rig) -> usize {
    let is_slow = |it: &&Effect| matches!(it, Effect::StartJob(_, job) if job.is_stoppable());
    rig.asked.iter().filter(is_slow).count()
}

pub(super) fn cell(name: &str) -> Target {
    Target::Cell(Side::One, at(name))
}

fn drag(rig: &mut Rig, from: &str, to: &str) {
    rig.act(Action::Grab(cell(from)))
        .act(Action::Point(cell(to)))
        .act(Action::Drop(Some(cell(to))));
}

fn solve(rig: &mut Rig) {
    let stroke = Stroke::of(solving(rig).attempt.solution, Some(Content::Ship));
    rig.act(Action::Pencil(Box::new(stroke))).wait(3000);
}

#[test]
fn taps_drags_and_totals_mark_cells_and_each_is_one_step_to_undo() {
    let mut rig = pasted();
    rig.act(Action::Tap(cell("A2")))
        .act(Action::Click(cell("A2")))
        .act(Action::Tap(cell("C5")));
    drag(&mut rig, "A1", "B4");
    assert_eq!(saved(&rig), ["A2", "A1 A3 A4 C5"]);
    drag(&mut rig, "A4", "A3");
    let total = Spot::target_of_total(Axis::Column.line(1), &solving(&rig).attempt.puzzle);
    rig.act(Action::Click(total));
    assert_eq!(saved(&rig), ["A2 A3 A4", "A1 B2 C2 C5 D2 E2 F2"]);
    assert_eq!(
        saved(rig.press(&[Undo, Undo, Undo, Redo])),
        ["A2", "A1 A3 A4 C5"]
    );
}

#[test]
fn a_guess_is_gone_back_on_even_after_the_puzzle_was_left() {
    let mut rig = pasted();
    rig.press(&[Select, Guess, Right, Confirm, Down, Confirm, Back]);
    rig.choose("Puzzles").press(&[Confirm]);
    assert_eq!(saved(&rig), ["A2 B2", "A1 C5"]);
    assert_eq!(saved(rig.press(&[Discard])), ["", "A1 C5"]);
}

#[test]
fn a_hint_points_at_a_mistake_first_and_fills_nothing_in_before_its_reason() {
    let mut rig = pasted();
    rig.act(Action::Pencil(Box::new(Stroke::of(
        at("F3").into(),
        Some(Content::Ship),
    ))));
    let mut told = Vec::new();
    for _ in 0..6 {
        rig.press(&[Hint]);
        told.push(
            solving(&rig)
                .highlight()
                .map_or(saved(&rig).join("/"), |it| it.text),
        );
    }
    assert_eq!(
        told,
        [
            "There is a wrong mark in row F.",
            "F3 is not ship.",
            "/C5",
            "Look at row F and its total.",
            "Full line: The total of row F is 0, so all of it is water.",
            "/C5 F1 F2 F3 F4 F5 F6",
        ]
    );
    assert_eq!(solving(&rig).attempt.hints, 2);
}

#[test]
fn hints_alone_solve_an_expert_puzzle_and_show_each_supposition_to_its_contradiction() {
    let mut rig = opening(Destination::Puzzle(PuzzleChoice::New(Recipe::new(
        8,
        Difficulty::Expert,
        1,
    ))));
    let mut told: Vec<String> = Vec::new();
    while !solving(&rig).attempt.is_solved() {
        told.extend(solving(rig.press(&[Hint])).highlight().map(|it| it.text));
        assert_eq!(solving(&rig).attempt.mistakes(), Cells::default());
    }
    let count = |start: &str| told.iter().filter(|text| text.starts_with(start)).count();
    assert!(count("Supposition") > 0 && count("Supposition") == count("But then"));
}

fn given(id: &str) -> Rig {
    let puzzle = Box::new(Puzzle::read(id).unwrap());
    opening(Destination::Puzzle(PuzzleChoice::Given(puzzle)))
}

/// Presses the key for a hint until its words have `text` in them.
fn hint_until(rig: &mut Rig, text: &str) {
    while !solving(rig)
        .highlight()
        .is_some_and(|it| it.text.contains(text))
    {
        assert!(!solving(rig.press(&[Hint])).attempt.is_solved());
    }
}

/// The place that is drawn, and then the cells that become ship, that become water, and that are the reason.
fn lit(rig: &Rig) -> [String; 4] {
    let lighting = solving(rig).picture().lighting;
    let names = |cells: Cells| joined(cells.iter(), " ");
    [
        joined(lighting.place, ""),
        names(lighting.decided.ship),
        names(lighting.decided.water),
        names(lighting.reason - lighting.decided.cells()),
    ]
}

const SHARED_CELLS: &str = "5x5f3,2,1,1:1,0,2,1,3,2,2,1,1,1,bTuW";

#[test]
fn a_hint_counts_the_places_and_draws_each_before_it_shows_what_they_share() {
    let mut rig = given(SHARED_CELLS);
    hint_until(
        &mut rig,
        "The missing ship of 3 cells has 2 places left. Place 1",
    );
    assert_eq!(lit(&rig), ["A5-C5", "", "", "A5 B5 C5 D5"]);
    assert_eq!(lit(rig.press(&[Hint])), ["B5-D5", "", "", "A5 B5 C5 D5"]);
    assert_eq!(lit(rig.press(&[Hint])), ["", "B5 C5", "D4", "A5 D5"]);
}

#[test]
fn a_supposition_that_runs_out_of_room_draws_the_places_that_are_left() {
    let mut rig = opening(Destination::Puzzle(PuzzleChoice::New(Recipe::new(
        10,
        Difficulty::Expert,
        1,
    ))));
    hint_until(&mut rig, "Now the");
    let mut places: Vec<String> = Vec::new();
    while !lit(&rig)[0].is_empty() {
        places.push(lit(&rig)[0].clone());
        rig.press(&[Hint]);
    }
    let ending = solving(&rig).highlight().unwrap().text;
    assert!(!places.is_empty() && ending.starts_with("But then"));
    assert!(places.iter().all(|it| ending.contains(it)), "{ending}");
}

#[test]
fn of_equally_easy_steps_a_hint_takes_the_one_nearest_to_the_player() {
    for (moves, expected) in [(Up, "row B"), (Down, "row E")] {
        let mut rig = given("6x6f3,3,2,1:2,2,1,1,1,3,2,0,4,1,0,3,dWiCoL");
        rig.press(&[Right; 5]).press(&[moves; 5]).press(&[Hint]);
        let text = solving(&rig).highlight().unwrap().text;
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_hint_leads_to_its_technique_and_back_and_that_time_is_not_counted() {
    let mut rig = given(SHARED_CELLS);
    hint_until(&mut rig, "Place 1");
    let before = solving(&rig).attempt.clone();
    rig.press(&[Review]).wait(60_000);
    let practice = solving(&rig).practice().unwrap();
    assert_eq!(practice.technique, Technique::SharedCells);
    assert_eq!(
        rig.app.bookmark(),
        Some(Bookmark::Puzzle(before.puzzle.id()))
    );
    solve(&mut rig);
    assert!(!rig.app.shows_a_finished_game());
    rig.press(&[Confirm]).press(&[Hint]);
    assert_eq!(solving(&rig).attempt, before);
    assert_eq!(lit(&rig)[0], "B5-D5");
    assert!(rig.puzzles.attempts == [before] && rig.puzzles.best_times.is_empty());
}

#[test]
fn each_technique_is_taught_until_its_step_is_taken() {
    for &technique in Technique::VARIANTS {
        let mut rig = opening(Destination::Technique(technique));
        let text = |rig: &Rig| rig.page().texts().next().unwrap().full.clone();
        let teaching = text(&rig);
        let marked = solving(&rig).practice().unwrap().step.decided;
        rig.act(Action::Pencil(Box::new(Stroke {
            marked,
            ..Stroke::default()
        })));
        assert_ne!(text(&rig), teaching);
        solve(&mut rig);
        assert!(text(&rig).starts_with("Solved") && rig.puzzles.is_empty());
    }
}

#[test]
fn the_first_of_two_taps_in_the_lesson_is_not_shown_as_a_fault() {
    let mut rig = opening(Destination::Menu);
    rig.choose("Daily puzzle").press(&[Confirm]);
    let mut ships_tapped = 0;
    while let Some(step) = solving(&rig).lesson().unwrap().step.clone() {
        for at in (step.decided.cells() & solving(&rig).attempt.position().unknown()).iter() {
            let tap = Action::Click(Target::Cell(Side::One, at));
            assert_eq!(solving(rig.act(tap.clone())).picture().faults, []);
            if step.decided.ship.contains(at) {
                rig.act(tap);
                ships_tapped += 1;
            }
        }
    }
    assert!(ships_tapped > 0 && solving(&rig).attempt.is_solved());
}

#[test]
fn the_menu_saves_a_page_to_print_once_however_often_it_is_asked_meanwhile() {
    let mut rig = opening(Destination::PuzzleMenu);
    rig.choose("Grade").choose("Print puzzles");
    rig.is_stalled = true;
    rig.choose("Save the page").press(&[Confirm]);
    let is_a_job = |it: &&Effect| matches!(it, Effect::StartJob(..));
    assert_eq!(rig.asked.iter().filter(is_a_job).count(), 1);
    assert!(rig.unstall().notice().contains("puzzles-8x8-medium.html"));
}

#[test]
fn a_newcomer_is_taught_by_doing_and_then_gets_the_daily_which_counts_once() {
    let mut rig = opening(Destination::Menu);
    rig.choose("Daily puzzle").press(&[Confirm]);
    while let Some(step) = solving(&rig).lesson().unwrap().step.clone() {
        rig.act(Action::Pencil(Box::new(Stroke {
            marked: step.decided,
            ..Stroke::default()
        })));
    }
    assert!(
        solving(rig.press(&[Confirm])).lesson().is_some(),
        "a second Enter does not skip the result"
    );
    rig.wait(3000).press(&[Confirm]).wait(90_000);
    solve(&mut rig);
    rig.press(&[Back]).choose("Daily puzzle");
    assert!(solving(&rig).attempt.is_solved());
    let times: Vec<_> = rig
        .puzzles
        .best_times
        .iter()
        .map(|it| (it.solved, it.best.seconds))
        .collect();
    assert_eq!(times, [(1, 0), (1, 90)]);
    let today = rig.local_time.date();
    let streaks = [0, 1, 2].map(|days| rig.puzzles.streak(today + jiff::Span::new().days(days)));
    assert_eq!(streaks, [1, 1, 0]);
}

#[test]
fn a_pasted_puzzle_with_several_solutions_is_refused_before_play() {
    let mut rig = opening(Destination::Menu);
    rig.act(Action::Edit(Edit::Insert(GRID.replace('~', "."))));
    assert!(
        matches!(rig.state(), State::Menu(_)) && rig.notice().contains("more than one solution")
    );
}

#[test]
fn a_hint_is_stopped_when_the_puzzle_is_left_or_changed_and_not_before() {
    for (key, jobs_left) in [(Right, 1), (Select, 0), (Back, 0), (Quit, 0)] {
        let mut rig = pasted();
        rig.is_stalled = true;
        assert_eq!(slow_jobs(rig.press(&[Hint])), 1);
        assert_eq!(slow_jobs(rig.press(&[key])), jobs_left, "{key:?}");
    }
}

#[test]
fn the_opening_of_a_puzzle_is_stopped_when_it_is_left() {
    let mut rig = opening(Destination::Menu);
    rig.is_stalled = true;
    assert_eq!(slow_jobs(rig.choose("Daily puzzle")), 1);
    assert_eq!(slow_jobs(rig.press(&[Back])), 0);
}

#[test]
fn time_while_the_screen_is_hidden_is_not_counted() {
    let hide = || Event::Visibility { is_shown: false };
    let seconds = |rig: &Rig| rig.puzzles.attempts[0].time.as_secs();
    let mut rig = pasted();
    assert_eq!(seconds(rig.wait(10_000).send(hide())), 10);
    rig.wait(60_000).send(hide()).wait(60_000);
    rig.send(Event::Visibility { is_shown: true }).wait(5000);
    assert_eq!(seconds(rig.press(&[Select])), 15);
    // A key shows that the screen is back, though nothing has said so.
    rig.send(hide()).wait(60_000).press(&[Right]).wait(2000);
    assert_eq!(seconds(rig.press(&[Select])), 17);
}

fn open_by_id(rig: &mut Rig, id: &str) {
    rig.act(Action::Edit(Edit::Insert(id.into())));
}

fn todays_daily() -> Rig {
    opening(Destination::Puzzle(PuzzleChoice::Daily))
}

fn take_two_hints_and_clear(rig: &mut Rig) {
    rig.wait(40_000).press(&[Hint; 6]).press(&[Discard]);
    assert!(solving(rig).attempt.is_untouched());
}

#[test]
fn a_daily_keeps_its_time_and_hints_when_it_is_cleared_and_left_by_any_route() {
    let id = solving(&todays_daily()).attempt.puzzle.id();
    let routes: [&dyn Fn(&mut Rig); 3] = [
        &|rig| {
            rig.press(&[Back]).choose("Daily puzzle");
        },
        &|rig| open_by_id(rig, &id),
        &|rig| {
            open_by_id(rig, &id);
            rig.press(&[Back]).choose("Daily puzzle");
        },
    ];
    for come_back in routes {
        let mut rig = todays_daily();
        take_two_hints_and_clear(&mut rig);
        open_by_id(rig.wait(5000), GRID);
        come_back(rig.press(&[Select]));
        solve(&mut rig);
        let score = solving(&rig).attempt.score();
        assert_eq!((score.seconds, score.hints), (45, 2));
        assert_eq!(rig.puzzles.streak(rig.local_time.date()), 1);
    }
}

#[test]
fn hints_on_the_days_puzzle_count_though_it_was_first_opened_by_its_id() {
    let id = solving(&todays_daily()).attempt.puzzle.id();
    let mut rig = opening(Destination::Menu);
    open_by_id(&mut rig, &id);
    take_two_hints_and_clear(&mut rig);
    open_by_id(&mut rig, GRID);
    rig.press(&[Back]).choose("Daily puzzle");
    assert_eq!(solving(&rig).attempt.hints, 2);
}

#[test]
fn dailies_with_no_marks_do_not_pile_up() {
    let mut rig = todays_daily();
    for _ in 0..4 {
        rig.press(&[Back]).wait(24 * 60 * 60 * 1000);
        rig.choose("Daily puzzle");
    }
    assert_eq!(rig.puzzles.attempts.len(), 3);
}

#[test]
fn quitting_keeps_the_time_since_the_last_mark() {
    let mut rig = pasted();
    rig.press(&[Select]).wait(20_000).press(&[Quit]);
    assert_eq!(rig.puzzles.attempts[0].time.as_secs(), 20);
}

#[test]
fn leaving_a_puzzle_asks_first_only_while_it_is_unsaved() {
    for key in [Back, Quit] {
        let mut rig = pasted();
        rig.press(&[Hint])
            .send(Event::Saved(Err("disk full".into())));
        assert!(
            rig.press(&[Back]).app.popup().is_none(),
            "Esc closes a hint"
        );
        assert!(rig.press(&[key]).app.popup().is_some());
        rig.press(&[Back]).send(Event::Saved(Ok(()))).press(&[key]);
        assert!(!matches!(rig.state(), State::Puzzle(_)));
    }
}

#[test]
fn the_warning_of_a_failed_save_stays_until_one_succeeds_and_outlasts_the_screen() {
    let mut rig = todays_daily();
    let failure = || Event::Saved(Err("disk full".into()));
    let is_warned = |rig: &Rig| rig.page().notice.is_some();
    assert!(is_warned(rig.send(failure()).press(&[Right, Down])));
    assert!(!is_warned(rig.send(Event::Saved(Ok(())))));
    rig.send(failure()).act(Action::Exit);
    assert!(rig.app.parting_lines()[0].contains("disk full"));
}

#[test]
fn what_follows_from_a_supposition_looks_supposed_and_only_its_conclusion_looks_decided() {
    let mut rig = given("8x8f4,4,3,2,1:3,0,6,0,1,4,1,5,5,1,2,1,3,3,3,2,jCuWiClB");
    hint_until(&mut rig, "Still supposing");
    assert_eq!(lit(&rig)[1..3], ["", ""]);
    assert!(solving(&rig).picture().tentative.count() > 1);
    hint_until(&mut rig, "So D8 must be ship");
    assert_eq!(lit(&rig)[1], "D8");
    assert!(solving(&rig).picture().tentative.is_empty());
}

#[test]
fn a_ship_with_no_place_left_has_its_lost_places_lit() {
    let mut rig = given("8x8f4,4,3,2,1:3,2,5,0,5,1,1,3,2,3,3,1,4,1,3,3,qCmSvW");
    hint_until(
        &mut rig,
        "has no place left. The supposed marks have blocked",
    );
    assert!(solving(&rig).picture().lighting.reason.count() >= 4);
}

#[test]
fn a_position_that_is_too_hard_to_explain_has_a_cell_given_away() {
    let mut rig = pasted();
    rig.is_stalled = true;
    let Some(&Effect::StartJob(job, _)) = rig.press(&[Hint]).asked.last() else {
        panic!("no hint was asked for")
    };
    let too_hard = JobOutput::Puzzle(PuzzleOutput::Hint(Err(TooHard)));
    rig.send(Event::Job(job, too_hard)).press(&[Hint, Hint]);
    let attempt = &solving(&rig).attempt;
    assert_eq!(attempt.position().marks.ship.count(), 1);
    assert!(attempt.mistakes().is_empty());
}
