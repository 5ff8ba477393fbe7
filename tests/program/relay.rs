//! Someone on the path between a guest and its host.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

/// Where a line stands among all that the relay carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The number of the call. Calls and lines are both counted from 0.
    pub call: usize,
    pub is_from_guest: bool,
    pub line: usize,
}

pub enum Carry {
    Pass(Vec<u8>),
    /// Passes these bytes, and then ends the call.
    HangUp(Vec<u8>),
}

/// Starts a relay that puts each line through `carry`. Gives the address for the guest to dial.
pub fn relay(host: &str, carry: impl FnMut(Place, Vec<u8>) -> Carry + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let host = host.to_owned();
    let carry = Arc::new(Mutex::new(carry));
    std::thread::spawn(move || {
        for (call, guest) in listener.incoming().flatten().enumerate() {
            let Ok(host) = TcpStream::connect(&host) else {
                continue;
            };
            for (is_from_guest, from, to) in [(true, &guest, &host), (false, &host, &guest)] {
                let from = from.try_clone().unwrap();
                let to = to.try_clone().unwrap();
                let carry = carry.clone();
                std::thread::spawn(move || {
                    carry_one_way(from, to, |line, bytes| {
                        carry.lock().unwrap()(
                            Place {
                                call,
                                is_from_guest,
                                line,
                            },
                            bytes,
                        )
                    })
                });
            }
        }
    });
    address
}

fn carry_one_way(from: TcpStream, mut to: TcpStream, carry: impl Fn(usize, Vec<u8>) -> Carry) {
    to.set_nodelay(true).unwrap();
    let lines = BufReader::new(&from).lines().map_while(Result::ok);
    for (number, line) in lines.enumerate() {
        match carry(number, format!("{line}\n").into_bytes()) {
            Carry::Pass(bytes) if to.write_all(&bytes).is_ok() => {}
            Carry::Pass(_) => break,
            Carry::HangUp(bytes) => {
                let _ = to.write_all(&bytes);
                break;
            }
        }
    }
    let _ = from.shutdown(Shutdown::Both);
    let _ = to.shutdown(Shutdown::Both);
}
