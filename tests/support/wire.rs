//! One end of a direct game, written from `docs/protocol.md` and not from the program's code.

use serde_json::Value;
use spake2::{Ed25519Group, Identity, Password, Spake2};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

enum Noise {
    Handshake(Box<snow::HandshakeState>),
    Transport(Box<snow::TransportState>),
}

pub struct Wire {
    stream: BufReader<TcpStream>,
    noise: Option<Noise>,
}

impl Wire {
    /// Exchanges greetings. The guest's first message must then be its hello.
    pub fn open(stream: TcpStream, seat: &str, code: &str) -> Self {
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        let mut wire = Self {
            stream: BufReader::new(stream),
            noise: None,
        };
        let is_guest = seat == "guest";
        let start = if is_guest {
            Spake2::<Ed25519Group>::start_a
        } else {
            Spake2::start_b
        };
        let (spake, ours) = start(
            &Password::new(code),
            &Identity::new(b"guest"),
            &Identity::new(b"host"),
        );
        wire.write_line(&ours);
        let theirs = wire.read_line();
        let key: [u8; 32] = spake.finish(&theirs).unwrap().try_into().unwrap();
        let (guests, hosts) = if is_guest {
            (ours, theirs)
        } else {
            (theirs, ours)
        };
        let prologue = [b"BATTLESHIP/2".to_vec(), guests, hosts].concat();
        let pattern = "Noise_NNpsk0_25519_ChaChaPoly_SHA256".parse().unwrap();
        let builder = snow::Builder::new(pattern).psk(0, &key).unwrap();
        let builder = builder.prologue(&prologue).unwrap();
        let handshake = if is_guest {
            builder.build_initiator()
        } else {
            builder.build_responder()
        };
        wire.noise = Some(Noise::Handshake(Box::new(handshake.unwrap())));
        wire
    }

    fn write_line(&mut self, bytes: &[u8]) {
        let line = format!("BATTLESHIP/2 {}\n", hex::encode(bytes));
        let _ = self.stream.get_mut().write_all(line.as_bytes());
    }

    pub fn read_line(&mut self) -> Vec<u8> {
        let mut line = String::new();
        self.stream.read_line(&mut line).unwrap();
        hex::decode(line.strip_prefix("BATTLESHIP/2 ").unwrap().trim_end()).unwrap()
    }

    fn noise(&mut self) -> &mut Noise {
        let noise = match self.noise.take().unwrap() {
            Noise::Handshake(handshake) if handshake.is_handshake_finished() => {
                Noise::Transport(Box::new(handshake.into_transport_mode().unwrap()))
            }
            noise => noise,
        };
        self.noise.insert(noise)
    }

    pub fn send(&mut self, plain: &[u8]) {
        let mut encrypted = vec![0; plain.len() + 48];
        let length = match self.noise() {
            Noise::Handshake(noise) => noise.write_message(plain, &mut encrypted),
            Noise::Transport(noise) => noise.write_message(plain, &mut encrypted),
        };
        self.write_line(&encrypted[..length.unwrap()]);
    }

    /// The next message, without its padding.
    pub fn receive(&mut self) -> String {
        let encrypted = self.read_line();
        let mut plain = vec![0; encrypted.len()];
        let length = match self.noise() {
            Noise::Handshake(noise) => noise.read_message(&encrypted, &mut plain),
            Noise::Transport(noise) => noise.read_message(&encrypted, &mut plain),
        };
        let text = str::from_utf8(&plain[..length.unwrap()]).unwrap();
        text.trim_end().to_owned()
    }

    pub fn say(&mut self, message: Value) -> &mut Self {
        self.send(message.to_string().as_bytes());
        self
    }

    /// Skips to the next message of this type.
    pub fn hear(&mut self, kind: &str) -> Value {
        loop {
            let message: Value = serde_json::from_str(&self.receive()).unwrap();
            if message["type"] == kind {
                return message;
            }
        }
    }
}
