//! Passes what a visitor types to their visit. It never waits, and it ends a flood.

use super::Front;
use super::chunk_reader::ChunkReader;
use crate::app::{Action, Event};
use crate::language::say;
use crate::runtime::{BackgroundEvent, Queue, Wake};
use crate::server::browser_screen::{BrowserInput, BrowserScreen};
use crate::server::hall::{Dismissal, Mailbox};
use crate::server::limits::Ration;
use crate::terminal::{Stop, TerminalEvent};
use crate::ui::{Capabilities, ScreenSize};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::{Duration, Instant};

/// A visitor may send this many bytes at once, and as many again in each `BYTES_TIME`. A moving mouse
/// needs about a third of that.
const MAX_BYTES: u32 = 64 * 1024;
const BYTES_TIME: Duration = Duration::from_secs(16);
/// A packet or a resize costs a frame, however little is in it.
const PACKET_COST: usize = 8;
const RESIZE_COST: usize = 64;
/// The limit on piped input that has not been asked for yet.
const MAX_WAITING_CHUNKS: usize = 2048;
const CTRL_C: u8 = 3;
const MAX_WINDOW: ScreenSize = ScreenSize::new(250, 80);

pub struct Keyboard {
    destination: KeysTo,
    ration: Ration,
    pub mailbox: Arc<Mailbox>,
}

enum KeysTo {
    Screen(SyncSender<Wake<TerminalEvent>>),
    Page(SyncSender<Wake<BrowserInput>>),
    Lines {
        chunks: SyncSender<Vec<u8>>,
        has_terminal: bool,
    },
    Ended,
}

impl Keyboard {
    pub fn for_screen(columns: u32, rows: u32, capabilities: Capabilities) -> (Self, Front) {
        let queue = Queue::default();
        let keyboard = Self::new(KeysTo::Screen(queue.sender.clone()), &queue);
        let size = keyboard.capped(columns, rows);
        let front = Front::Screen {
            queue,
            size,
            capabilities,
        };
        (keyboard, front)
    }

    pub fn for_page(screen: BrowserScreen) -> (Self, Front) {
        let queue = Queue::default();
        let keyboard = Self::new(KeysTo::Page(queue.sender.clone()), &queue);
        let screen = Box::new(screen);
        (keyboard, Front::Page { queue, screen })
    }

    pub fn for_lines(has_terminal: bool) -> (Self, Front) {
        let queue = Queue::default();
        let (chunks, received) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
        (
            Self::new(
                KeysTo::Lines {
                    chunks,
                    has_terminal,
                },
                &queue,
            ),
            Front::Lines {
                queue,
                input: ChunkReader::new(received),
                has_terminal,
            },
        )
    }

    fn new<I: Send + 'static>(destination: KeysTo, queue: &Queue<I>) -> Self {
        let sender = queue.sender.clone();
        let mailbox = Mailbox::new(move || {
            drop(sender.try_send(Wake::BackgroundEvent(BackgroundEvent::Mail)))
        });
        Self {
            destination,
            ration: Ration::new(MAX_BYTES, BYTES_TIME, Instant::now()),
            mailbox: Arc::new(mailbox),
        }
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if !self.spend(bytes.len() + PACKET_COST) {
            return;
        }
        match &self.destination {
            // The queue is full only if the screen has stalled. Keys would then act unseen, so they are
            // dropped.
            KeysTo::Screen(queue) => {
                drop(queue.try_send(Wake::Input(TerminalEvent::Bytes(bytes.to_vec()))))
            }
            // Ctrl-C cannot wait among the lines, which are read only when one is asked for.
            KeysTo::Lines {
                has_terminal: true, ..
            } if bytes.contains(&CTRL_C) => self.mailbox.post(Event::Input(Action::Exit)),
            KeysTo::Lines { chunks, .. } => {
                if let Err(TrySendError::Full(_)) = chunks.try_send(bytes.to_vec()) {
                    self.mailbox.dismiss(Dismissal::Flooding);
                }
            }
            KeysTo::Page(_) | KeysTo::Ended => {}
        }
    }

    /// Passes on a browser's input, which counts towards the limit as a terminal's bytes would.
    pub fn send_input(&mut self, input: BrowserInput) {
        let cost = match &input {
            BrowserInput::Player(_, input) => input.cost() + PACKET_COST,
            _ => RESIZE_COST,
        };
        if self.spend(cost)
            && let KeysTo::Page(queue) = &self.destination
        {
            let _ = queue.try_send(Wake::Input(input));
        }
    }

    pub fn send_line(&mut self, line: &str) {
        if let KeysTo::Lines { .. } = self.destination {
            self.send(format!("{line}\n").as_bytes());
        }
    }

    pub fn resize(&mut self, columns: u32, rows: u32) {
        if self.spend(RESIZE_COST)
            && let KeysTo::Screen(queue) = &self.destination
        {
            let _ = queue.try_send(Wake::Input(TerminalEvent::Resize(
                self.capped(columns, rows),
            )));
        }
    }

    pub fn set_shown(&mut self, is_shown: bool) {
        if self.spend(RESIZE_COST) {
            self.mailbox.post(Event::Visibility { is_shown });
        }
    }

    /// Ends the input. What has been typed is still handled first, unless the screen has stalled.
    pub fn end(&mut self) {
        if let KeysTo::Screen(queue) = std::mem::replace(&mut self.destination, KeysTo::Ended)
            && queue
                .try_send(Wake::Input(TerminalEvent::Stop(Stop::Quit)))
                .is_err()
        {
            self.mailbox.dismiss(Dismissal::Disconnected);
        }
    }

    fn spend(&mut self, cost: usize) -> bool {
        let now = Instant::now();
        self.mailbox.note_input(now);
        let is_allowed = self.ration.take(cost, now);
        if !is_allowed {
            self.destination = KeysTo::Ended;
            self.mailbox.dismiss(Dismissal::Flooding);
        }
        is_allowed
    }

    fn capped(&self, columns: u32, rows: u32) -> ScreenSize {
        let ScreenSize { width, height } = MAX_WINDOW;
        if (columns > u32::from(width) || rows > u32::from(height))
            && let KeysTo::Screen(queue) = &self.destination
        {
            let notice = || {
                say!(
                    "visit-window-too-large",
                    width = MAX_WINDOW.width,
                    height = MAX_WINDOW.height
                )
            };
            let _ = queue.try_send(Wake::Input(TerminalEvent::Notice(notice)));
        }
        ScreenSize::new(
            columns.min(u32::from(width)) as u16,
            rows.min(u32::from(height)) as u16,
        )
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        self.mailbox.dismiss(Dismissal::Disconnected);
    }
}
