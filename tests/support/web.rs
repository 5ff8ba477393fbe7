//! Speaks to the server's web side as the page does, with no browser.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use crate::ssh::Server;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::OnceLock;
use std::time::Duration;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn web_port(server: &Server) -> u16 {
    let log = server.process.output.so_far();
    let (_, rest) = log.split_once("http://localhost:").unwrap();
    rest.lines().next().unwrap().parse().unwrap()
}

/// Gets a path, and gives the whole response. The names of its headers are in lower case.
pub fn fetch(server: &Server, path: &str, headers: &[&str]) -> String {
    request(server, &format!("GET {path}"), headers)
}

pub fn request(server: &Server, method_and_path: &str, headers: &[&str]) -> String {
    request_at(web_port(server), method_and_path, headers)
}

fn request_at(port: u16, method_and_path: &str, headers: &[&str]) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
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

/// Adds the present time to a message that has none, as a page does.
pub fn stamped(mut message: Value) -> Message {
    if message["at"].is_null() {
        message["at"] = jiff::Timestamp::now().as_millisecond().into();
    }
    Message::text(message.to_string())
}

pub fn hello(port: u16, address: &str) -> Value {
    static VERSION: OnceLock<String> = OnceLock::new();
    let version = VERSION.get_or_init(|| {
        let page = request_at(port, "GET /", &["Host: localhost"]);
        let (_, rest) = page.split_once(r#"name="version" content=""#).unwrap();
        rest.split('"').next().unwrap().into()
    });
    json!({ "type": "hello", "version": version, "address": address })
}

pub fn frame_text(bytes: &[u8]) -> String {
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(bytes).unwrap()).unwrap()
}

/// What the frames that a page has been sent come to.
#[derive(Default)]
pub struct Shown {
    /// The page, in JSON.
    pub page: String,
    pub drawings: BTreeMap<u64, Vec<u64>>,
    pub answered: u64,
}

impl Shown {
    fn apply(&mut self, bytes: &[u8]) {
        let frame: Value = serde_json::from_str(&frame_text(bytes)).unwrap();
        let number = |value: &Value| value.as_u64().unwrap();
        self.answered = number(&frame["answered"]);
        if !frame["page"].is_null() {
            self.page = frame["page"].to_string();
        }
        for change in frame["drawings"].as_array().unwrap() {
            let pixels = self.drawings.entry(number(&change["id"])).or_default();
            pixels.resize(
                (number(&change["width"]) * number(&change["height"])) as usize,
                0,
            );
            let mut end = 0;
            for run in change["runs"].as_array().unwrap().chunks(3) {
                let start = end + number(&run[0]) as usize;
                end = start + number(&run[1]) as usize;
                pixels[start..end].fill(number(&run[2]));
            }
        }
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub shown: Shown,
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
            shown: Shown::default(),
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
        for (field, value) in hello(port, address).as_object().unwrap() {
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

    /// Presses each key. A carriage return is Enter.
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
            page.messages.contains(text) || page.shown.page.contains(text)
        })
    }

    /// Waits for a frame that shows the effect of all that has been sent.
    pub fn settle(&mut self) -> &mut Self {
        let number = self.shown.answered + 1;
        self.send(json!({ "type": "forward", "number": number }));
        self.read_until("an answer", |page| page.shown.answered == number)
    }

    fn read_until(&mut self, text: &str, has_come: impl Fn(&Self) -> bool) -> &mut Self {
        while !has_come(self) {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => self.shown.apply(&frame),
                Ok(Message::Text(message)) => self.messages += &format!("{message}\n"),
                other => panic!(
                    "{text} never came: {other:?}\n{}{}",
                    self.messages, self.shown.page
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
