//! `battleship serve` in a build without the `server` feature.

use crate::arguments::Options;
use anyhow::{Result, bail};
use std::io::Write;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    #[arg(allow_hyphen_values = true, hide = true)]
    _ignored: Vec<String>,
}

pub fn run(_: Args, _: &Options, _: &mut impl Write) -> Result<()> {
    bail!(
        "this build has no server; in the source folder, run: cargo install --locked --path . --features server"
    )
}
