//! `battleship manual`: the manual page, from the command line's own definition.

use clap::{Arg, Command};
use clap_mangen::Man;
use std::io::{self, Write};

const FILES: &str = r".SH FILES
Settings, rules and themes are in \fI~/.config/battleship\fR, and games in
\fI~/.local/share/battleship\fR. If \fBBATTLESHIP_HOME\fR is set, all of them are in that folder.
";

/// Writes the manual as one page, with a section for each subcommand.
pub fn write(command: Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        write_subcommand(subcommand, "battleship", out)?;
    }
    let examples = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    writeln!(
        out,
        ".SH EXAMPLES\n.nf{}\n.fi",
        examples.trim_start_matches("Examples:").replace('-', r"\-")
    )?;
    out.write_all(FILES.as_bytes())
}

fn write_subcommand(command: &Command, parent: &str, out: &mut impl Write) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let about = command
        .get_about()
        .map(ToString::to_string)
        .unwrap_or_default();
    writeln!(out, ".SS {name}\n{about}.")?;
    let mut options: Vec<u8> = Vec::new();
    let hide_shared = |flag: Arg| {
        let is_hidden = flag.is_hide_set() || flag.is_global_set() || flag.get_id() == "help";
        flag.hide(is_hidden)
    };
    Man::new(command.clone().mut_args(hide_shared)).render_options_section(&mut options)?;
    // The headings of the rendered options are dropped, as they would end the COMMANDS section.
    for line in String::from_utf8_lossy(&options)
        .lines()
        .filter(|line| !line.starts_with(".SH"))
    {
        writeln!(out, "{line}")?;
    }
    command
        .get_subcommands()
        .try_for_each(|inner| write_subcommand(inner, &name, out))
}
