use super::budget::IsWanted;
use super::fleet::ShipCounts;
use super::generator::{piece_at, random_solution};
use super::*;
use crate::game::{Coord, Direction, Rng, seeded_rng};
use rand::RngExt;
use strum::VariantArray;

const ID: &str = "6x6f3,3,2,1:2,1,1,3,2,1,2,2,2,1,3,0,pW";
const GRID: &str = "\
. . . . . . 2
. . . . . . 2
. . . . ~ . 2
. . . . . . 1
. . . . . . 3
. . . . . . 0
2 1 1 3 2 1";

/// A small puzzle with any fleet, hidden totals and every kind of given. Some of its clues may be
/// false.
fn small_puzzle(rng: &mut Rng) -> Puzzle {
    loop {
        let mut puzzle = Puzzle::blank(rng.random_range(1..=6), rng.random_range(2..=6)).unwrap();
        let ship_count = rng.random_range(1..=5);
        puzzle.fleet =
            ShipCounts::of_lengths((0..ship_count).map(|_| rng.random_range(1..=4))).unwrap();
        let (Some(solution), Some(other)) =
            (random_solution(&puzzle, rng), random_solution(&puzzle, rng))
        else {
            continue;
        };
        let share_hidden = [0.0, 0.0, 0.2, 0.7][rng.random_range(0..4)];
        for line in puzzle.lines() {
            puzzle.totals[line] =
                Some(solution.count_in(line) as u8).filter(|_| !rng.random_bool(share_hidden));
        }
        for at in puzzle.all_cells().iter() {
            let source = if rng.random_bool(0.1) {
                other
            } else {
                solution
            };
            let piece = piece_at(at, &puzzle, &source);
            if rng.random_bool(if piece == Given::Water { 0.03 } else { 0.12 }) {
                let is_vague = piece != Given::Water && rng.random_bool(0.2);
                puzzle
                    .givens
                    .insert(at, if is_vague { Given::AnyPart } else { piece });
            }
        }
        return puzzle;
    }
}

/// Tries every place for every ship, and shares nothing with the search.
fn brute_force(puzzle: &Puzzle) -> Vec<Cells> {
    fn place(puzzle: &Puzzle, lengths: &[usize], taken: &[Coord], found: &mut Vec<Cells>) {
        let count = |line: Line| {
            taken
                .iter()
                .filter(|&&at| line.axis.line_through(at) == line)
                .count()
        };
        if puzzle
            .lines()
            .any(|line| puzzle.total(line).is_some_and(|total| count(line) > total))
        {
            return;
        }
        let Some((&length, rest)) = lengths.split_first() else {
            let ships: Cells = taken.iter().copied().collect();
            let fits = |(&at, &given): (&Coord, &Given)| {
                given == piece_at(at, puzzle, &ships)
                    || (given == Given::AnyPart && ships.contains(at))
            };
            let adds_up = puzzle
                .lines()
                .all(|line| puzzle.total(line).is_none_or(|total| count(line) == total));
            if adds_up && puzzle.givens.iter().all(fits) && !found.contains(&ships) {
                found.push(ships);
            }
            return;
        };
        for start in puzzle.all_cells().iter() {
            for direction in [Direction::Right, Direction::Down].into_iter().take(length) {
                let ship: Vec<Coord> =
                    std::iter::successors(Some(start), |&at| puzzle.neighbour(at, direction))
                        .take(length)
                        .collect();
                let touches = |at: &Coord| {
                    taken.iter().any(|other| {
                        at.row().abs_diff(other.row()) < 2
                            && at.column().abs_diff(other.column()) < 2
                    })
                };
                if ship.len() == length && !ship.iter().any(touches) {
                    place(puzzle, rest, &[taken, &ship].concat(), found);
                }
            }
        }
    }
    let mut found = Vec::new();
    place(
        puzzle,
        &Vec::from_iter(puzzle.fleet.ships()),
        &[],
        &mut found,
    );
    found
}

fn agrees(marks: &Marks, solution: &Cells) -> bool {
    (marks.ship - *solution).is_empty() && (marks.water & *solution).is_empty()
}

#[test]
fn the_search_counts_what_brute_force_counts_and_no_technique_loses_a_solution() {
    let mut rng = seeded_rng(1, 0);
    let mut techniques = Vec::new();
    for _ in 0..1200 {
        let puzzle = small_puzzle(&mut rng);
        let solutions = brute_force(&puzzle);
        let found = search(&puzzle, usize::MAX, &|| true).unwrap();
        assert_eq!(found.count, solutions.len(), "{}", puzzle.id());
        assert!(
            found.first.is_none_or(|it| solutions.contains(&it)),
            "{}",
            puzzle.id()
        );
        let mut position = Position::start(&puzzle);
        while let Ok(Some(step)) = position.easiest_step(Difficulty::Hard) {
            assert!(
                solutions.iter().all(|it| agrees(&step.decided, it)),
                "{}: {:?}",
                puzzle.id(),
                step.ground
            );
            position.learn(&step.decided);
            if let Ground::Technique(reason) = step.ground
                && !techniques.contains(&std::mem::discriminant(&reason))
            {
                techniques.push(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(techniques.len(), 14, "every technique is used");
}

fn explain(puzzle: &Puzzle, solution: Cells) -> Vec<Step> {
    let mut explainer = Explainer::new(puzzle, solution, difficulty_of(puzzle), &|| true);
    explainer.all_steps(puzzle).unwrap()
}

/// Each step must follow from those before it, and a supposition must end in its fault.
fn check_steps<'a>(mut position: Position<'a>, steps: &[Step]) -> Position<'a> {
    for step in steps {
        match &step.ground {
            Ground::Technique(reason) => {
                assert_eq!(position.step_by(*reason).unwrap().decided, step.decided)
            }
            Ground::Supposition(inner) => {
                let supposing = position
                    .clone()
                    .with(&Marks::of(inner.at.into(), inner.supposed));
                let end = check_steps(supposing, &inner.steps);
                let faults = [end.fault(), end.clone().comparing_few_places().fault()];
                assert!(faults.contains(&Some(inner.fault)));
                assert_eq!(end.shortage_behind(inner.fault), inner.shortage);
            }
        }
        position.learn(&step.decided);
    }
    position
}

#[test]
fn a_new_puzzle_has_one_solution_and_needs_a_technique_of_its_grade() {
    for side in Recipe::SIDES {
        for &difficulty in Difficulty::VARIANTS {
            let (puzzle, solution) = Recipe::new(side, difficulty, side as u64)
                .make(&|| true)
                .unwrap();
            assert_eq!(
                only_solution(&puzzle, &|| true),
                Ok(solution),
                "{}",
                puzzle.id()
            );
            let steps = explain(&puzzle, solution);
            assert!(
                steps.iter().all(|it| it.most_places() <= FEW_PLACES),
                "{}",
                puzzle.id()
            );
            assert_eq!(
                steps.iter().map(Step::difficulty).max(),
                Some(difficulty),
                "{}",
                puzzle.id()
            );
            let end = check_steps(Position::start(&puzzle), &steps);
            assert!(end.unknown().is_empty() && end.marks.ship == solution);
        }
    }
}

#[test]
fn a_puzzle_is_explained_even_where_suppositions_must_nest() {
    for id in [
        "8x8f4,4,3,2,1:6,1,1,3,3,2,2,2,4,0,4,1,4,1,4,2,tRbSzdC",
        "9x9f4,4,3,2,1:0,4,2,2,3,1,2,5,1,1,5,1,3,2,1,3,2,2,zzC",
    ] {
        let puzzle = Puzzle::read(id).unwrap();
        let solution = only_solution(&puzzle, &|| true).unwrap();
        let steps = explain(&puzzle, solution);
        assert_eq!(
            check_steps(Position::start(&puzzle), &steps).marks.ship,
            solution
        );
        let nests = |step: &Step| matches!(&step.ground, Ground::Supposition(it) if it.steps.iter().any(|inner| inner.difficulty() == Difficulty::Expert));
        assert!(steps.iter().any(nests), "{id}");
    }
}

#[test]
fn a_hint_compares_few_places_in_whatever_order_the_player_has_worked() {
    let mut rng = seeded_rng(4, 0);
    for seed in 0..60 {
        let grade = [Difficulty::Hard, Difficulty::Expert][seed % 2];
        let recipe = Recipe::new(8, grade, seed as u64);
        let (puzzle, solution) = recipe.make(&|| true).unwrap();
        let known: Cells = puzzle
            .all_cells()
            .iter()
            .filter(|_| rng.random_bool(0.1))
            .collect();
        let mut position = Position::start(&puzzle).with(&Marks {
            ship: known & solution,
            water: known - solution,
        });
        let mut explainer = Explainer::new(&puzzle, solution, grade, &|| true);
        while !position.unknown().is_empty() {
            let near = Coord::new(rng.random_range(0..8), rng.random_range(0..8)).unwrap();
            let step = explainer.next_step(&position, &near.into()).unwrap();
            assert!(step.most_places() <= FEW_PLACES, "{}", puzzle.id());
            position.learn(&step.decided);
        }
    }
}

#[test]
fn the_lesson_is_easy() {
    assert!(only_solution(&lesson(), &|| true).is_ok());
    assert_eq!(difficulty_of(&lesson()), Difficulty::Easy);
}

#[test]
fn a_puzzle_is_the_same_however_it_is_typed() {
    let rows: Vec<&str> = GRID.lines().collect();
    let total_first = |row: &&str| format!("{} {}", &row[12..], &row[..11]);
    let mirrored = [rows[6].to_owned()]
        .into_iter()
        .chain(rows[..6].iter().map(total_first));
    for text in [
        GRID.to_owned(),
        GRID.replace(' ', ""),
        format!("```\n{GRID}\n```"),
        GRID.replace(' ', "\t"),
        GRID.replace(' ', ", "),
        GRID.replace(' ', ";").replace('.', "") + ";",
        GRID.replace('\n', " / "),
        format!(
            "\nFleet: 1, 1, 1, 2, 2, 3\n\n{}",
            GRID.replace('\n', "  \n\n")
        ),
        mirrored.collect::<Vec<_>>().join("\n"),
        GRID.replace('\n', "\r"),
        format!("# The usual fleet, from 2/1/2027\n# 12\n######\n{GRID}\n# 2.1.2027"),
        format!("# No. 5 / {}", GRID.replace('\n', " / ")),
        GRID.replace(' ', ",").replace('.', "").replace('\n', ",\n") + ",",
        GRID.replace(' ', ",").replace('.', "").replace('\n', ",\n") + ",,",
        "Today's puzzle:\n 1 2 3 4 5 6\na......2\nb......2\nc....~.2\nd......1\ne......3\nf......0\n211321".into(),
        "https://puzz.link/p?battleship_edit/6/6/211321222130v0y//c".into(),
        "https://puzz.link/p?battleship/6/6/211321222130v0y//c&fbclid=x".into(),
        "https://puzz.link/p?battleship%2F6%2F6%2F211321222130v0y%2F%2Fc=&fbclid=x".into(),
        "6X6F3dhS:2,1,1,3,2,1,2,2,2,1,3,0,pWs".into(),
        format!("Try \"battleship puzzle {ID}\"."),
        format!(
            "https://games.example.org/puzzle/{}?name=Ann",
            ID.replace(',', "%2C").replace(':', "%3A")
        ),
        "<https://puzz.link/p?battleship/6/6/211321222130v0y//c>".into(),
        "puzz.link/p?battleship/6/6/211321222130v0/6/11g/11g/11g/21o/12o/31s".into(),
    ] {
        assert_eq!(
            Puzzle::read(&text).map(|it| it.id()).as_deref(),
            Ok(ID),
            "{text}"
        );
    }
}

#[test]
fn whatever_is_printed_of_a_puzzle_reads_back_as_that_puzzle() {
    let mut rng = seeded_rng(3, 0);
    for round in 0..600 {
        let mut puzzle = small_puzzle(&mut rng);
        if round % 10 == 0 {
            // Rows M, O and V have letters that are symbols too, and totals have two digits.
            puzzle = Puzzle::blank(rng.random_range(20..=26), 26).unwrap();
            puzzle.fleet = ShipCounts::usual(8).unwrap();
            let Some(solution) = random_solution(&puzzle, &mut rng) else {
                continue;
            };
            for line in puzzle.lines() {
                puzzle.totals[line] = Some(solution.count_in(line) as u8);
            }
            for at in solution.iter() {
                puzzle.givens.insert(at, piece_at(at, &puzzle, &solution));
            }
        }
        let mut marks = Marks::default();
        for at in puzzle.all_cells().iter() {
            let content = [Content::Ship, Content::Water].get(rng.random_range(0..5));
            marks.set(at.into(), content.copied());
        }
        let start = Position::start(&puzzle);
        for text in [puzzle.id(), start.printed(), start.with(&marks).printed()] {
            assert_eq!(Puzzle::read(&text).as_ref(), Ok(&puzzle), "{text}");
        }
    }
}

#[test]
fn a_middle_has_several_symbols_and_a_row_may_begin_with_any_part() {
    let cells_of = |text: String| Puzzle::read(&text).unwrap().id().replace(&ID[..36], "");
    for symbol in ["=", "M", "m", "□", "■"] {
        assert_eq!(cells_of(GRID.replace('~', symbol)), "pC");
    }
    assert_eq!(cells_of(GRID.replacen('.', "#", 1)), "VoW");
}

#[test]
fn text_that_is_no_playable_puzzle_is_refused_with_the_cause() {
    for (text, cause) in [
        (
            GRID.replace("~ . 2", "~ . 3"),
            "rows' totals add up to 11, but the columns' add up to 10",
        ),
        (
            GRID.replace("~ . 2", "~ 2"),
            "line 3: it has 5 cells, and line 1 has 6",
        ),
        (GRID.replace('~', "0"), "line 3: it has a second total"),
        (GRID.replace('~', "x"), "line 3: \"x\""),
        (GRID.replacen(". .", "# x", 1), "line 1: \"x\""),
        (
            GRID.replace("\n2 1 1 3 2 1", ""),
            "columns' totals is missing",
        ),
        (GRID.replace('~', "."), "more than one solution"),
        (GRID.replace(". 0", "o 0"), "has no solution"),
        (
            format!("{GRID}\nfleet 3 2 2"),
            "add up to 10, but the fleet has 7 cells",
        ),
        (ID.replace("6x6", "27x6"), "the limit is 26x26"),
        (
            ID.replace("6x6", "99999999999999999999999x6"),
            "the limit is 26x26",
        ),
        (ID.replace(",0,", ","), "11 totals"),
        (ID.replace("pW", "zzW"), "more cells than a grid of 6x6"),
        (ID.to_uppercase(), "capitals and small letters differ"),
        (
            ID.replace("f3,3", "f3,99999999999"),
            "at most 255 of a length",
        ),
        (
            "p?battleship/6/6/211321222130v0/1/22u".into(),
            "the ship \"22u\" is bent",
        ),
        (
            format!(
                "26x26f6:{}",
                "3,".repeat(4) + &"2,".repeat(22) + &"3,".repeat(4) + &"-,".repeat(22)
            ),
            "more than one",
        ),
    ] {
        let refusal = match Puzzle::read(&text) {
            Ok(puzzle) => only_solution(&puzzle, &|| true).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn no_damaged_text_makes_reading_or_solving_panic() {
    let mut rng = seeded_rng(2, 0);
    let mut readable = 0;
    for text in [ID, GRID, "p?battleship/6/6/g12h2g30g3gk0r3w//c"].repeat(1000) {
        let mut characters: Vec<char> = text.chars().collect();
        let index = rng.random_range(0..characters.len());
        let stray = "0129-,:/xfzCVé.#<\n".chars().nth(rng.random_range(0..18));
        characters.splice(index..index + rng.random_range(0..2), stray);
        if let Ok(puzzle) = Puzzle::read(&String::from_iter(characters)) {
            readable += usize::from(search(&puzzle, 2, &|| true).is_ok());
        }
    }
    assert!(readable > 300);
}

#[test]
fn a_guess_can_be_gone_back_on_after_more_strokes_than_are_kept() {
    let mut attempt = Attempt::new(
        lesson(),
        only_solution(&lesson(), &|| true).unwrap(),
        Difficulty::Easy,
    );
    let cells: Vec<Coord> = attempt.position().unknown().iter().collect();
    attempt.draw(Stroke::of(cells[0].into(), Some(Content::Water)));
    let before = attempt.position().marks;
    attempt.guess_from = Some(attempt.done);
    for index in 0..700 {
        let content = [Some(Content::Ship), None, Some(Content::Water)][index % 3];
        attempt.draw(Stroke::of(cells[index / 3 % 7].into(), content));
    }
    attempt.give_up_guess();
    assert_eq!(attempt.position().marks, before);
    assert!(attempt.redo() && attempt.undo() && attempt.undo() && !attempt.undo());
}

#[test]
fn long_work_gives_up_as_soon_as_it_is_told_that_it_is_not_wanted() {
    let recipe = Recipe::new(8, Difficulty::Expert, 1);
    let (puzzle, solution) = recipe.make(&|| true).unwrap();
    let mut position = Position::start(&puzzle);
    position.follow_techniques(Difficulty::Hard).unwrap();
    let open_sea = Puzzle::read(&format!(
        "10x10f4,4,3,2,1:{}",
        "4,1,3,1,2,2,1,3,1,2,".repeat(2)
    ))
    .unwrap();
    let works: [&dyn Fn(IsWanted) -> bool; 3] = [
        &|is_wanted| recipe.make(is_wanted).is_err(),
        &|is_wanted| {
            let mut explainer = Explainer::new(&puzzle, solution, Difficulty::Expert, is_wanted);
            explainer.next_step(&position, &Cells::default()).is_err()
        },
        &|is_wanted| search(&open_sea, usize::MAX, is_wanted).is_err(),
    ];
    for (work, gives_up) in works.into_iter().enumerate() {
        let asked = std::cell::Cell::new(0);
        let is_wanted = || {
            asked.set(asked.get() + 1);
            false
        };
        assert!(gives_up(&is_wanted), "work {work}");
        assert_eq!(asked.get(), 1);
    }
}

#[test]
fn a_printed_grid_reads_back_among_sentences_in_any_script() {
    let puzzle = Puzzle::read(ID).unwrap();
    let grid = Position::start(&puzzle).printed();
    let text = format!("C4 — вода.\n{grid}\n船：A1、B2。");
    assert_eq!(Puzzle::read(&text), Ok(puzzle));
}
