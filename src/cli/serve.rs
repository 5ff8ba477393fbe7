//! `battleship serve`: runs the server, or does one of its operator's chores.

use super::play::bind_address;
use super::web::{self, WebFlags, bound_addresses};
use crate::arguments::Options;
use crate::net::{listen, reachable};
use crate::server::{self, ClubFlags, Folder, Limits, Listeners, ResultsRequest};
use crate::store::Store;
use crate::text::{counted, table};
use crate::words;
use anyhow::{Result, bail};
use jiff::Timestamp;
use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    chore: Option<Chore>,
    /// The address to listen on, for SSH and with --lan [default: all of this machine's]
    #[arg(long, value_name = "ADDRESS", value_parser = bind_address)]
    bind: Option<IpAddr>,
    /// The port for SSH; 0 for any free one
    #[arg(long, value_name = "N", default_value_t = 2222)]
    port: u16,
    #[command(flatten)]
    web: WebFlags,
    /// Where the database and the host key are kept [default: server, beside the saved games]
    #[arg(long, global = true, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Let in only the keys in this file and the browsers that they link, and no guests
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    #[command(flatten)]
    club: ClubFlags,
    #[command(flatten)]
    limits: Limits,
}

// Every chore but a restore works while the server is running.
#[derive(clap::Subcommand)]
enum Chore {
    /// List the accounts, with their last visits and games
    Accounts,
    /// List who has beaten whom, private games too
    Results(ResultsRequest),
    /// Shut an account out, and take it off the leaderboards
    Ban { account: String },
    /// Let a banned account in again
    Unban { account: String },
    /// Give an account another name
    Rename { account: String, new_name: String },
    /// Get a code that lets someone who has lost their key back into their account
    Link { account: String },
    /// Let no more games begin in a tournament. Those under way still count
    EndTournament { tournament: String },
    /// Copy the database and the host key to a new file
    Backup { file: PathBuf },
    /// Put a backup in place of the database and the host key, with the server stopped
    Restore { file: PathBuf },
}

pub fn run(args: Args, options: &Options, out: &mut impl Write) -> Result<()> {
    if let Some(flag) = options.flags_for_a_game().first() {
        bail!("{flag} is not for a server, as each visitor chooses their own; leave it out");
    }
    let folder = Folder(match args.data {
        Some(folder) => folder,
        None => Store::locate().data_path("server")?,
    });
    if let Some(chore) = args.chore {
        return do_chore(chore, &folder, out);
    }
    server::start_log();
    let listeners = listen(args.bind, args.port, "serve")?;
    let port = listeners[0].local_addr()?.port();
    let bound = bound_addresses(&listeners)?;
    let web = args.web.listen(args.bind, args.port == 0)?;
    let listeners = Listeners {
        ssh: listeners,
        web,
    };
    server::serve(
        listeners,
        &folder,
        args.authorized_keys,
        args.limits,
        &args.club,
        |site| {
            // In one write, so that no line of the log lands inside the QR code.
            let mut lines: Vec<u8> = Vec::new();
            if let Some(site) = site {
                web::print_links(site, &mut lines)?;
            }
            for address in reachable(&bound) {
                writeln!(lines, "ssh -p {port} {address}")?;
            }
            out.write_all(&lines)?;
            Ok(out.flush()?)
        },
    )
}

fn do_chore(chore: Chore, folder: &Folder, out: &mut impl Write) -> Result<()> {
    match chore {
        Chore::Accounts => list_accounts(folder, out)?,
        Chore::Results(request) => writeln!(out, "{}", folder.results(&request)?)?,
        Chore::Link { account } => {
            let database = folder.existing_database()?;
            let id = database.account_named(&account)?.id;
            let advice = database.offer_link_for_lost_key(id, Timestamp::now())?;
            database.sync()?;
            writeln!(out, "{advice}")?;
        }
        Chore::Ban { account } => set_banned(folder, &account, true)?,
        Chore::Unban { account } => set_banned(folder, &account, false)?,
        Chore::Rename { account, new_name } => {
            let database = folder.existing_database()?;
            database.rename(database.account_named(&account)?.id, &new_name)?;
            database.sync()?;
        }
        Chore::EndTournament { tournament } => {
            let database = folder.existing_database()?;
            database.end_tournament_named(&tournament)?;
            database.sync()?;
        }
        Chore::Backup { file } => folder.back_up(&file)?,
        Chore::Restore { file } => {
            if let Some(replaced) = folder.restore(&file)? {
                writeln!(
                    out,
                    "The files that it replaced are in {}\n\
                     They keep every account that was in them, even one that is deleted later, \
                     so remove that folder once you are sure of the restore.",
                    replaced.display()
                )?;
            }
        }
    }
    Ok(())
}

fn list_accounts(folder: &Folder, out: &mut impl Write) -> Result<()> {
    let mut rows: Vec<[String; 3]> = Vec::new();
    for entry in folder.existing_database()?.accounts()? {
        let mut name = entry.account.name.clone();
        if entry.account.is_bot() {
            name += " (bot)";
        }
        if entry.account.is_banned {
            name += " (banned)";
        }
        let last_visit = entry.last_visit.map_or("unknown".into(), words::local_time);
        let games = counted(entry.games as usize, "game");
        rows.push([name, format!("last visit {last_visit}"), games]);
    }
    for line in table(&rows).lines() {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn set_banned(folder: &Folder, name: &str, is_banned: bool) -> Result<()> {
    let database = folder.existing_database()?;
    database.set_banned(database.account_named(name)?.id, is_banned)?;
    database.sync()
}
