//! Runs the real program, in a home of its own, through pipes or on a pseudo-terminal.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

pub mod wire;

pub mod programs;

#[allow(
    unused_imports,
    reason = "the tests and the benchmarks each use a part"
)]
pub use programs::is_installed;

use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship");
/// The longest wait, which only a failing test reaches.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn project_file(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Every cell of a square board, row by row.
pub fn cells(side: u8) -> Vec<String> {
    (0..side)
        .flat_map(|row| (1..=side).map(move |column| format!("{}{column}", char::from(b'A' + row))))
        .collect()
}

/// Input for a whole plain game: a random fleet, then every cell.
pub fn script(side: u8) -> String {
    format!("random\n{}\n", cells(side).join("\n"))
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub struct Home(tempfile::TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A home that holds saved games of version 1.
    pub fn with_released_games() -> Self {
        let home = Self::new();
        for entry in std::fs::read_dir(project_file("tests/fixtures/v1/games")).unwrap() {
            let entry = entry.unwrap();
            let name = format!("games/{}", entry.file_name().display());
            home.write(&name, std::fs::read(entry.path()).unwrap());
        }
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn games(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.path().join("games"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        files
            .filter(|path| path.extension().is_some_and(|ending| ending == "toml"))
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.command_with(PROGRAM, arguments)
    }

    fn command_with(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.path())
            .env("BATTLESHIP_HOME", self.path())
            .env("LANGUAGE", "en")
            .env("TERM", "xterm");
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Finished {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        Finished {
            status: output.status.code().unwrap(),
            out,
            err,
        }
    }

    pub fn spawn(&self, arguments: &str) -> Piped {
        self.spawn_with(PROGRAM, arguments)
    }

    pub fn spawn_with(&self, program: &str, arguments: &str) -> Piped {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = self
            .command_with(program, arguments)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        Piped {
            child,
            output: Output::of(reader, (24, 80)),
        }
    }

    pub fn terminal(&self, arguments: &str) -> Terminal {
        self.terminal_with(PROGRAM, arguments, (24, 80), &[])
    }

    pub fn terminal_with(
        &self,
        program: &str,
        arguments: &str,
        (rows, cols): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Terminal {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(self.path());
        for name in [
            "NO_COLOR",
            "LC_ALL",
            "LC_CTYPE",
            "LC_MESSAGES",
            "LANG",
            "STY",
            "TMUX",
            "WT_SESSION",
        ] {
            command.env_remove(name);
        }
        command.env("BATTLESHIP_HOME", self.path());
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LANGUAGE", "en"),
        ]
        .iter()
        .chain(variables)
        {
            command.env(name, value);
        }
        let modes = modes(&*pty.master);
        let output = Output::of(pty.master.try_clone_reader().unwrap(), (rows, cols));
        let keys = pty.master.take_writer().unwrap();
        let started = Instant::now();
        Terminal {
            child: pty.slave.spawn_command(command).unwrap(),
            keys,
            master: pty.master,
            output,
            modes,
            started,
        }
    }
}

#[cfg(unix)]
fn modes(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios())
}

#[cfg(not(unix))]
fn modes(_: &dyn MasterPty) -> String {
    String::new()
}

pub struct Seen {
    pub bytes: Vec<u8>,
    parser: vt100::Parser,
    /// How many of the bytes the parser has had.
    parsed: usize,
    /// When each read ended, and how many bytes had come by then.
    pub arrivals: Vec<(Instant, usize)>,
    pub has_ended: bool,
}

impl Seen {
    /// The screen as it now stands. It is parsed only here, so that reading never holds the program
    /// up.
    pub fn screen(&mut self) -> &mut vt100::Screen {
        self.parser
            .process(&self.bytes[std::mem::replace(&mut self.parsed, self.bytes.len())..]);
        self.parser.screen_mut()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

#[derive(Clone)]
pub struct Output(Arc<(Mutex<Seen>, Condvar)>);

impl Output {
    pub fn of(mut source: impl Read + Send + 'static, (rows, columns): (u16, u16)) -> Self {
        let seen = Seen {
            bytes: Vec::new(),
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            parsed: 0,
            arrivals: Vec::new(),
            has_ended: false,
        };
        let output = Self(Arc::new((Mutex::new(seen), Condvar::new())));
        let shared = output.0.clone();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(read @ 1..) = source.read(&mut chunk) {
                let now = Instant::now();
                let mut seen = shared.0.lock().unwrap();
                seen.bytes.extend(&chunk[..read]);
                let total = seen.bytes.len();
                seen.arrivals.push((now, total));

                shared.1.notify_all();
            }
            shared.0.lock().unwrap().has_ended = true;
            shared.1.notify_all();
        });
        output
    }

    /// Waits until `find` finds something in what has been written.
    pub fn until<T>(&self, mut find: impl FnMut(&mut Seen) -> Option<T>) -> T {
        let mut seen = self.0.0.lock().unwrap();
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = find(&mut seen) {
                return found;
            }
            if seen.has_ended || Instant::now() >= deadline {
                let shown = if seen.bytes.contains(&0x1b) {
                    seen.screen().contents()
                } else {
                    seen.text()
                };
                panic!("it never came:\n{shown}");
            }
            seen = self
                .0
                .1
                .wait_timeout(seen, Duration::from_secs(1))
                .unwrap()
                .0;
        }
    }

    /// Waits for a plain host's first join line, and gives its address and code.
    pub fn invitation(&self) -> (String, String) {
        let line = self.until(|seen| {
            let text = seen.text();
            let (_, rest) = text.split_once("battleship join ")?;
            let (line, _) = rest.split_once('\n')?;
            Some(line.trim_end().to_owned())
        });
        let [address, code] = shlex::split(&line).unwrap().try_into().unwrap();
        (address, code)
    }

    pub fn so_far(&self) -> String {
        self.until(|seen| Some(seen.text()))
    }

    pub fn whole(&self) -> String {
        self.until(|seen| seen.has_ended.then(|| seen.text()))
    }
}

/// The program on pipes, with its errors among its output.
pub struct Piped {
    pub child: Child,
    pub output: Output,
}

impl Piped {
    pub fn send(&mut self, text: &str) -> &mut Self {
        let _ = self
            .child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(text.as_bytes());
        self
    }

    pub fn expect(&self, text: &str) -> String {
        self.output
            .until(|seen| Some(seen.text()).filter(|all| all.contains(text)))
    }

    /// Waits for the program to end, and gives its status and output.
    pub fn finish(&mut self) -> (Option<i32>, String) {
        let text = self.output.whole();
        (self.child.wait().unwrap().code(), text)
    }

    pub fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.finish().1
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Terminal {
    pub child: Box<dyn portable_pty::Child + Send + Sync>,
    pub output: Output,
    pub started: Instant,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    /// The terminal's modes before the program began.
    modes: String,
}

impl Terminal {
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for a whole frame, or other output, that shows any of `texts`; gives the screen.
    pub fn any_of(&self, texts: &[&str]) -> String {
        self.output.until(|seen| {
            let is_whole =
                !seen.screen().alternate_screen() || seen.bytes.ends_with(b"\x1b[?2026l");
            is_whole
                .then(|| seen.screen().contents())
                .filter(|screen| texts.iter().any(|text| screen.contains(text)))
        })
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.any_of(&[text]);
        self
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.output
            .0
            .0
            .lock()
            .unwrap()
            .screen()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.report_size(rows, cols)
    }

    /// Tells the program a new size, and leaves the parsed screen at its old one.
    pub fn report_size(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let is_plain = |screen: &vt100::Screen| {
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        self.output.until(|seen| Some(is_plain(seen.screen())))
            && modes(&*self.master) == self.modes
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    pub fn finish(&mut self) -> portable_pty::ExitStatus {
        self.output.whole();
        assert!(self.is_restored());
        self.child.wait().unwrap()
    }

    /// Fires at each cell in turn, without animation, to the end. Gives the last screen.
    pub fn play_out(&mut self, cells: &[String]) -> String {
        let mut screen = self.any_of(&["Your s", "Game over"]);
        for cell in cells {
            if screen.contains("Game over") {
                break;
            }
            self.press(&format!("/{cell}"))
                .expect(&format!("B4): {cell}"))
                .press("\r");
            screen = self.output.until(|seen| {
                let screen = seen.screen().contents();
                let is_answered = !screen.contains("Fire at") || screen.contains("touches a sunk");
                (seen.bytes.ends_with(b"\x1b[?2026l")
                    && is_answered
                    && (screen.contains("Your s") || screen.contains("Game over")))
                .then_some(screen)
            });
            if screen.contains("touches a sunk") {
                self.press("\x1b").expect("Enter fire");
            }
        }
        screen
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
