//! `/puzzle/print`, which answers with a page of new puzzles to print.

use super::address::Address;
use crate::app::JobLength;
use crate::arguments::RecipeFlags;
use crate::language::{Language, say};
use crate::print::page_of_batch;
use crate::puzzle::Batch;
use crate::server::Server;
use crate::server::database::AccountId;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use clap::Parser;
use tokio::sync::oneshot;

const MAX_PUZZLES: i64 = 100;
/// All the requests wait as one visitor, so that together they take one thread at most. No account has this id.
const ANYONE: AccountId = 0;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Query {
    #[command(flatten)]
    recipe: RecipeFlags,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_PUZZLES))]
    count: u8,
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long)]
    language: Option<Language>,
}

/// Gives the page, or the response that takes its place.
pub async fn page_for(
    address: &Address,
    language: Language,
    server: &Server,
) -> Result<String, Response> {
    let flags = ["size", "grade", "count", "seed", "language"]
        .into_iter()
        .filter_map(|flag| Some(format!("--{flag}={}", address.flag(flag)?)));
    let query = Query::try_parse_from(flags).map_err(|error| {
        let cause = error
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .replace("--", "");
        (StatusCode::BAD_REQUEST, cause + "\n").into_response()
    })?;
    let seed = query.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let batch = Batch {
        first: query.recipe.recipe(seed),
        count: query.count.into(),
    };
    // With its seed in the address, a reload gives the answers to the puzzles that were printed.
    if query.seed.is_none() {
        let (side, grade, count) = (batch.first.side(), batch.first.difficulty(), batch.count);
        let mut path = format!("/puzzle/print?size={side}&grade={grade}&count={count}&seed={seed}");
        if let Some(language) = query.language {
            path += &format!("&language={language}");
        }
        return Err(Redirect::temporary(&path).into_response());
    }
    let (sender, receiver) = oneshot::channel::<String>();
    server.pool.add(ANYONE, JobLength::Long, move || {
        if let Ok(page) = language.during(|| page_of_batch(batch, &|| !sender.is_closed())) {
            // It fails only if nobody waits for the page any longer.
            let _ = sender.send(page);
        }
    });
    let busy = |_| {
        let reason = language.during(|| say!("web-busy-making-puzzles"));
        (StatusCode::SERVICE_UNAVAILABLE, format!("{reason}\n")).into_response()
    };
    receiver.await.map_err(busy)
}
