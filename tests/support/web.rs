//! Speaks to the server's web side as the page does, with no browser.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use crate::ssh::Server;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn web_port(server: &Server) -> u16 {
    let log = server.process.output.so_far();
    let (_, rest) = log.split_once("http://localhost:").unwrap();
    rest.lines().next().unwrap().parse().unwrap()
}

/// The whole response, in which the names of headers are in lower case.
pub fn fetch(server: &Server, path: &str, headers: &[&str]) -> String {
    request(server, &format!("GET {path}"), headers)
}

pub fn request(server: &Server, method_and_path: &str, headers: &[&str]) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", web_port(server))).unwrap();
    let request = format!(
        "{method_and_path} HTTP/1.1\r\n{}\r\n\r\n",
        headers.join("\r\n")
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn token_of(browser: &str) -> String {
    hex::encode(Sha256::digest(browser))
}

/// The request for a socket from the browser of that name, which has a cookie of its own.
pub fn handshake(port: u16, browser: &str, origin: &str) -> ClientRequestBuilder {
    let token = token_of(browser);
    ClientRequestBuilder::new(format!("ws://localhost:{port}/socket").parse().unwrap())
        .with_header("Origin", origin)
        .with_header(
            "Cookie",
            format!("battleship={token}; __Host-battleship={token}"),
        )
}

/// `message`, with the time by a page's clock.
pub fn stamped(mut message: Value) -> Message {
    if message["at"].is_null() {
        message["at"] = jiff::Timestamp::now().as_millisecond().into();
    }
    Message::text(message.to_string())
}

pub fn hello(address: &str) -> Value {
    json!({ "type": "hello", "address": address, "columns": 80, "rows": 24 })
}

/// The text of the frames that a page has been sent.
#[derive(Default)]
pub struct Cells {
    pub rows: Vec<Vec<String>>,
    /// Each as it was sent, with its colours, by its column and row.
    pub encoded: BTreeMap<(u8, u8), Vec<u8>>,
    pub is_typing: bool,
}

impl Cells {
    pub fn apply(&mut self, frame: &[u8]) {
        let (header, mut rest) = frame.split_at(5);
        self.is_typing = header[4] == 1;
        self.rows.resize(header[1].into(), Vec::new());
        for row in &mut self.rows {
            row.resize(header[0].into(), String::new());
        }
        while let Some((fields, after)) = rest.split_first_chunk::<10>() {
            let (text, after) = after.split_at(fields[9].into());
            self.rows[usize::from(fields[1])][usize::from(fields[0])] =
                str::from_utf8(text).unwrap().into();
            self.encoded
                .insert((fields[0], fields[1]), [fields, text].concat());
            rest = after;
        }
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(|row| row.concat() + "\n").collect()
    }

    /// The column and row at which the text last begins.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        self.rows.iter().enumerate().rev().find_map(|(y, row)| {
            let x = (0..row.len()).find(|&x| row[x..].concat().starts_with(text))?;
            Some((x, y))
        })
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub cells: Cells,
    /// Every message but the frames, one to a line.
    pub messages: String,
}

impl Page {
    pub fn connect(port: u16, request: ClientRequestBuilder) -> Result<Self, String> {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(request, stream).map_err(|it| it.to_string())?;
        Ok(Self {
            socket,
            cells: Cells::default(),
            messages: String::new(),
        })
    }

    pub fn open(server: &Server, browser: &str, address: &str) -> Self {
        Self::answering(server, browser, address, None)
    }

    pub fn answering(server: &Server, browser: &str, address: &str, answer: Option<&str>) -> Self {
        Self::with_hello(server, browser, address, json!({ "answer": answer }))
    }

    /// A tab that has had a visit says that it is returning.
    pub fn in_tab(
        server: &Server,
        browser: &str,
        tab: &str,
        address: &str,
        is_returning: bool,
    ) -> Self {
        let fields = json!({ "tab": tab, "is_returning": is_returning });
        Self::with_hello(server, browser, address, fields)
    }

    /// As from "I have played here before".
    pub fn giving_code(server: &Server, browser: &str, code: &str) -> Self {
        Self::with_hello(server, browser, "/", json!({ "code": code }))
    }

    /// `fields` are added to the first message.
    pub fn with_hello(server: &Server, browser: &str, address: &str, mut fields: Value) -> Self {
        let port = web_port(server);
        let request = handshake(port, browser, &format!("http://localhost:{port}"));
        let mut page = Self::connect(port, request).unwrap();
        for (field, value) in hello(address).as_object().unwrap() {
            fields[field] = value.clone();
        }
        page.send(fields);
        page
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        let _ = self.socket.send(stamped(message));
        self
    }

    pub fn lines(&mut self, text: &str) -> &mut Self {
        for line in text.lines() {
            self.send(json!({ "type": "line", "text": line }));
        }
        self
    }

    /// A carriage return is Enter.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let key = if key == '\r' {
                "Enter".into()
            } else {
                key.to_string()
            };
            self.send(json!({ "type": "key", "key": key }));
        }
        self
    }

    /// Waits for the text in a message, or on the screen.
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.read_until(text, |page| {
            page.messages.contains(text) || page.cells.text().contains(text)
        })
    }

    /// Waits for a frame of that many columns, which shows all that was sent before the resize.
    pub fn expect_width(&mut self, columns: usize) -> &mut Self {
        self.read_until("the new width", |page| page.cells.rows[0].len() == columns)
    }

    fn read_until(&mut self, text: &str, has_come: impl Fn(&Self) -> bool) -> &mut Self {
        while !has_come(self) {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => self.cells.apply(&frame),
                Ok(Message::Text(message)) => self.messages += &format!("{message}\n"),
                other => panic!(
                    "{text} never came: {other:?}\n{}{}",
                    self.messages,
                    self.cells.text()
                ),
            }
        }
        self
    }

    /// Waits for the text, and gives the word that follows it.
    pub fn word_after(&mut self, text: &str) -> String {
        let (_, rest) = self.expect(text).messages.rsplit_once(text).unwrap();
        rest.split([' ', '\\', '"']).next().unwrap().into()
    }
}
