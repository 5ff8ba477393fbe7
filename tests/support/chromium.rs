//! Drives a real Chromium through its DevTools protocol.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use super::programs::is_installed;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);
/// The script with which the tests find and judge what a page shows.
pub const PROBE: &str = include_str!("probe.js");

const FLAGS: [&str; 12] = [
    "--headless",
    // Chromium's sandbox does not start for root.
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--accept-lang=en",
    "--remote-debugging-port=0",
    // These two spare a second of work on pages of Chromium's own, which no test shows.
    "--no-startup-window",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    // These three flags keep Chromium from every address but loopback.
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub pixel_ratio: f64,
    pub has_touch: bool,
}

pub const PHONE: Device = Device {
    width: 390,
    height: 664,
    pixel_ratio: 3.0,
    has_touch: true,
};
pub const SMALL_PHONE: Device = Device {
    width: 320,
    height: 568,
    pixel_ratio: 2.0,
    has_touch: true,
};
pub const PHONE_ON_ITS_SIDE: Device = Device {
    width: 750,
    height: 300,
    pixel_ratio: 2.0,
    has_touch: true,
};
pub const LAPTOP: Device = Device {
    width: 1280,
    height: 640,
    pixel_ratio: 1.25,
    has_touch: false,
};

/// In CSS pixels from the top left of the window.
pub type Point = (f64, f64);

pub struct Chromium {
    process: Child,
    socket: WebSocket<TcpStream>,
    session: Option<Value>,
    calls: u64,
    pub requested_urls: Vec<String>,
    _home: tempfile::TempDir,
}

impl Chromium {
    /// Starts Chromium, or gives `None` if it is not installed.
    pub fn start(device: Device) -> Option<Self> {
        if !is_installed("chromium") {
            return None;
        }
        let home = tempfile::tempdir().unwrap();
        let process = Command::new("chromium")
            .args(FLAGS)
            .arg(format!("--user-data-dir={}", home.path().display()))
            .env("HOME", home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_CACHE_HOME")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let endpoint = || {
            let text = std::fs::read_to_string(home.path().join("DevToolsActivePort")).ok()?;
            let (port, path) = text.split_once('\n')?;
            Some((format!("127.0.0.1:{port}"), path.to_owned()))
        };
        let deadline = Instant::now() + PATIENCE;
        while endpoint().is_none() {
            assert!(Instant::now() < deadline, "Chromium did not start");
            std::thread::sleep(Duration::from_millis(5));
        }
        let (address, path) = endpoint().unwrap();
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}{path}"), stream).unwrap();
        let mut browser = Self {
            process,
            socket,
            session: None,
            calls: 0,
            requested_urls: Vec::new(),
            _home: home,
        };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Network", "Runtime", "Log", "Page"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.emulate(device).add_script(PROBE);
        Some(browser)
    }

    /// Has each page from now on run this before its own script.
    pub fn add_script(&mut self, source: &str) -> &mut Self {
        let script = json!({ "source": format!("{{{source}}}") });
        self.call("Page.addScriptToEvaluateOnNewDocument", script);
        self
    }

    pub fn emulate(&mut self, device: Device) -> &mut Self {
        let metrics = json!({
            "width": device.width,
            "height": device.height,
            "deviceScaleFactor": device.pixel_ratio,
            "mobile": device.has_touch,
        });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": device.has_touch }),
        );
        self
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": parameters });
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.socket.send(Message::text(call.to_string())).unwrap();
        loop {
            let text = self.socket.read().unwrap().into_text().unwrap();
            let mut message: Value = serde_json::from_str(&text).unwrap();
            if message["id"] == self.calls {
                return message["result"].take();
            }
            self.note_event(&message);
        }
    }

    /// An error in the script, or a breach of the page's security policy, fails the test.
    fn note_event(&mut self, event: &Value) {
        let details = &event["params"];
        match event["method"].as_str().unwrap_or_default() {
            "Network.requestWillBeSent" => {
                self.requested_urls
                    .push(details["request"]["url"].as_str().unwrap().into());
            }
            "Runtime.exceptionThrown" => panic!("{details}"),
            "Log.entryAdded" if details["entry"]["source"] == "security" => panic!("{details}"),
            _ => {}
        }
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let call = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        self.call("Runtime.evaluate", call)["result"]["value"].take()
    }

    pub fn open(&mut self, url: &str) -> &mut Self {
        self.call("Page.navigate", json!({ "url": url }));
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        self.call("Page.reload", json!({}));
        self
    }

    /// The text that can be seen.
    pub fn text(&mut self) -> String {
        let parts = "[...document.querySelectorAll('body > :not(#announcer)')]";
        let shown =
            format!("{parts}.filter((it) => it.checkVisibility()).map((it) => it.innerText)");
        let text = self.evaluate(&format!("{shown}.join('\\n')"));
        text.as_str().unwrap_or_default().into()
    }

    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let text = self.text();
            if is_so(self) {
                return self;
            }
            assert!(
                Instant::now() < deadline,
                "gave up waiting for {what}:\n{text}"
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |browser| browser.text().contains(text))
    }

    /// Waits until the JavaScript expression is true on the page.
    pub fn expect_true(&mut self, expression: &str) -> &mut Self {
        self.wait_until(expression, |browser| browser.evaluate(expression) == true)
    }

    /// Presses a key, which is a character or a name such as `Enter`.
    pub fn press(&mut self, key: &str) -> &mut Self {
        let text = match key {
            "Enter" => "\r",
            _ if key.chars().count() == 1 => key,
            _ => "",
        };
        self.call(
            "Input.dispatchKeyEvent",
            json!({ "type": "keyDown", "key": key, "text": text }),
        );
        self.call(
            "Input.dispatchKeyEvent",
            json!({ "type": "keyUp", "key": key }),
        );
        self
    }

    /// Types into the field that has the focus, as a phone's keyboard does, and then presses Enter.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.call("Input.insertText", json!({ "text": text }));
        self.press("Enter")
    }

    /// Waits for a function of the probe to find something, and gives where that is.
    fn find(&mut self, function: &str, name: &str) -> Point {
        let expression = format!("window.probe?.{function}({})", json!(name));
        self.wait_until(name, |browser| browser.evaluate(&expression).is_array());
        serde_json::from_value(self.evaluate(&expression))
            .unwrap_or_else(|_| self.find(function, name))
    }

    pub fn place_of_control(&mut self, label: &str) -> Point {
        self.find("control", label)
    }

    pub fn place_of_cell(&mut self, cell: &str) -> Point {
        self.find("cell", cell)
    }

    /// `kind` is `touchStart`, `touchMove` or `touchEnd`, and `fingers` are those that are then down.
    pub fn move_fingers(&mut self, kind: &str, fingers: &[Point]) -> &mut Self {
        let point = |(id, (x, y)): (usize, &Point)| json!({ "id": id, "x": x, "y": y });
        let points: Vec<Value> = fingers.iter().enumerate().map(point).collect();
        let event = json!({ "type": kind, "touchPoints": points });
        self.call("Input.dispatchTouchEvent", event);
        self
    }

    /// Puts a finger on the first of these points, and lifts it from the last.
    pub fn touch(&mut self, path: &[Point]) -> &mut Self {
        self.move_fingers("touchStart", &path[..1]);
        for point in &path[1..] {
            self.move_fingers("touchMove", &[*point]);
        }
        self.move_fingers("touchEnd", &[])
    }

    /// Taps a control, after as long as a person takes between two different taps.
    pub fn tap(&mut self, label: &str) -> &mut Self {
        self.place_of_control(label);
        std::thread::sleep(Duration::from_millis(320));
        let place = self.place_of_control(label);
        self.touch(&[place])
    }

    pub fn tap_cell(&mut self, cell: &str) -> &mut Self {
        let place = self.place_of_cell(cell);
        self.touch(&[place])
    }

    pub fn save_picture(&mut self, file: &Path) {
        let picture = self.call("Page.captureScreenshot", json!({}));
        let bytes = BASE64_STANDARD.decode(picture["data"].as_str().unwrap());
        std::fs::write(file, bytes.unwrap()).unwrap();
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Closing through the protocol ends Chromium's child processes too.
        let close = json!({ "id": 0, "method": "Browser.close" });
        if self.socket.send(Message::text(close.to_string())).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
