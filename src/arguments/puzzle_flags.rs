//! The flags that choose a puzzle, which are the same at home and on a server.

use crate::app::PuzzleChoice;
use crate::puzzle::{Difficulty, Puzzle, ReadError, Recipe};

#[derive(clap::Args)]
pub struct RecipeFlags {
    /// The cells along a side, from 6 to 15 [default: 10]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,
    /// The hardest technique that it needs [default: medium]
    #[arg(long, value_enum, ignore_case = true)]
    grade: Option<Difficulty>,
}

#[derive(clap::Args)]
pub struct PuzzleFlags {
    /// A Boats ID, a puzz.link address or a typed grid; at home, also a file that holds one
    #[arg(value_name = "TEXT_OR_FILE", conflicts_with_all = ["daily", "size", "grade"])]
    pub text: Vec<String>,
    /// Play the day's puzzle
    #[arg(long, conflicts_with_all = ["size", "grade"])]
    daily: bool,
    #[command(flatten)]
    recipe: RecipeFlags,
}

/// Reads a side such as `8` or `8x8`.
fn side(text: &str) -> Result<usize, &'static str> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = width
        .parse()
        .ok()
        .filter(|side| width == height && Recipe::SIDES.contains(side));
    side.ok_or("give a number from 6 to 15")
}

impl RecipeFlags {
    pub fn recipe(&self, seed: u64) -> Recipe {
        Recipe::new(
            self.size.unwrap_or(Recipe::USUAL_SIDE),
            self.grade.unwrap_or(Recipe::USUAL_DIFFICULTY),
            seed,
        )
    }
}

impl PuzzleFlags {
    /// The puzzle that the flags ask for. With no flags the player may be new to puzzles, so a
    /// lesson may come first.
    pub fn choice(self, seed: Option<u64>) -> Result<PuzzleChoice, ReadError> {
        let new = PuzzleChoice::New(self.recipe.recipe(seed.unwrap_or_else(rand::random)));
        Ok(if self.daily {
            PuzzleChoice::Daily
        } else if !self.text.is_empty() {
            PuzzleChoice::Given(Box::new(Puzzle::read(&self.text.join(" "))?))
        } else if seed.is_none() && self.recipe.size.is_none() && self.recipe.grade.is_none() {
            PuzzleChoice::AfterAnyLesson(Box::new(new))
        } else {
            new
        })
    }
}
