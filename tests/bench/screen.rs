//! One of the load benchmark's visitors, who has a full screen by SSH or in a browser.

use crate::ssh::{AnyHost, Server, begin, log_in};
use crate::web_client::{frame_text, handshake, hello, stamped, web_port};
use futures_util::{SinkExt, StreamExt};
use russh::client::{Handle, Msg};
use russh::{Channel, ChannelMsg};
use serde_json::json;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

pub const PATIENCE: Duration = Duration::from_secs(60);
/// How a terminal's frame ends while a prompt is open.
const PROMPT_END: &[u8] = b"\x1b[?25h\x1b[?2026l";
const FRAME_END: &[u8] = b"\x1b[?2026l";

#[derive(Clone, Copy, Debug)]
pub enum Entrance {
    Ssh { port: u16 },
    Web { port: u16 },
}

impl Entrance {
    pub fn ssh(server: &Server) -> Self {
        Self::Ssh { port: server.port }
    }

    pub fn web(server: &Server) -> Self {
        Self::Web {
            port: web_port(server),
        }
    }
}

enum Connection {
    Ssh {
        _handle: Handle<AnyHost>,
        channel: Channel<Msg>,
    },
    Web(Box<WebSocketStream<TcpStream>>),
}

pub struct Frame {
    bytes: Vec<u8>,
    pub has_prompt: bool,
}

impl Frame {
    pub fn has(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }
}

pub struct Screen {
    connection: Connection,
    pub frames: usize,
    pub bytes: usize,
    pub began_with_a_prompt: bool,
    /// Whether the last page that a browser was sent has a field open.
    has_prompt: bool,
}

impl Screen {
    /// Opens a visit. With no name the visitor is a guest, which only SSH has.
    pub async fn open(entrance: Entrance, name: Option<&str>, command: &str) -> Self {
        Self::connect(entrance, name, command, false).await
    }

    /// As a page does that has lost its connection. It returns with the first frame.
    pub async fn come_back(entrance: Entrance, name: &str) -> Self {
        Self::connect(entrance, Some(name), "", true).await
    }

    async fn connect(
        entrance: Entrance,
        name: Option<&str>,
        command: &str,
        is_returning: bool,
    ) -> Self {
        let connection = match entrance {
            Entrance::Ssh { port } => {
                let handle = log_in(port, name.unwrap_or("x"), name).await.unwrap();
                let channel = begin(&handle, command, Some((80, 24))).await;
                Connection::Ssh {
                    _handle: handle,
                    channel,
                }
            }
            Entrance::Web { port } => {
                let name = name.unwrap();
                let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
                stream.set_nodelay(true).unwrap();
                let request = handshake(port, name, &format!("http://localhost:{port}"));
                let (mut socket, _) = tokio_tungstenite::client_async(request, stream)
                    .await
                    .unwrap();
                let address = format!("/{}?name={name}", command.replace(' ', "/"));
                let mut hello = hello(port, &address);
                hello["tab"] = name.into();
                hello["is_returning"] = is_returning.into();
                socket.send(stamped(hello)).await.unwrap();
                Connection::Web(Box::new(socket))
            }
        };
        let mut screen = Self {
            connection,
            frames: 0,
            bytes: 0,
            began_with_a_prompt: false,
            has_prompt: false,
        };
        screen.began_with_a_prompt = screen.frame_where(|_| true).await.has_prompt;
        screen
    }

    /// Waits for the next message, and gives `None` if it is not a frame.
    async fn receive(&mut self) -> Option<Frame> {
        match &mut self.connection {
            Connection::Ssh { channel, .. } => {
                let ChannelMsg::Data { data } = channel.wait().await.expect("the visit has ended")
                else {
                    return None;
                };
                self.bytes += data.len();
                let has_prompt = data.ends_with(PROMPT_END);
                data.ends_with(FRAME_END).then(|| Frame {
                    bytes: data.into(),
                    has_prompt,
                })
            }
            Connection::Web(socket) => {
                let message = socket.next().await.expect("the visit has ended").unwrap();
                self.bytes += message.len();
                match message {
                    Message::Binary(bytes) => {
                        let text = frame_text(&bytes);
                        if !text.contains(r#""page":null"#) {
                            self.has_prompt = text.contains(r#""field":{"#);
                        }
                        Some(Frame {
                            has_prompt: self.has_prompt,
                            bytes: text.into(),
                        })
                    }
                    Message::Text(text) if text.contains("heartbeat") => {
                        socket
                            .send(stamped(json!({ "type": "alive" })))
                            .await
                            .unwrap();
                        None
                    }
                    _ => None,
                }
            }
        }
    }

    pub async fn frame_where(&mut self, is_wanted: impl Fn(&Frame) -> bool) -> Frame {
        loop {
            if let Some(frame) = self.receive().await {
                self.frames += 1;
                if is_wanted(&frame) {
                    return frame;
                }
            }
        }
    }

    pub async fn read_until(&mut self, time: Instant) {
        tokio::select! {
            _ = self.frame_where(|_| false) => {}
            () = sleep_until(time) => {}
        }
    }

    /// Presses each key. A carriage return is Enter.
    pub async fn press(&mut self, keys: &str) {
        match &mut self.connection {
            Connection::Ssh { channel, .. } => channel.data_bytes(keys.to_owned()).await.unwrap(),
            Connection::Web(socket) => {
                for key in keys.chars() {
                    let key = if key == '\r' {
                        "Enter".into()
                    } else {
                        key.to_string()
                    };
                    socket
                        .feed(stamped(json!({ "type": "key", "key": key })))
                        .await
                        .unwrap();
                }
                socket.flush().await.unwrap();
            }
        }
    }

    /// The time until the frame that shows the prompt open, or closed.
    pub async fn time_keys(&mut self, keys: &str, opens_prompt: bool) -> Duration {
        let pressed = Instant::now();
        self.press(keys).await;
        let shown = self.frame_where(|frame| frame.has_prompt == opens_prompt);
        timeout(PATIENCE, shown).await.expect("a key had no effect");
        pressed.elapsed()
    }
}
