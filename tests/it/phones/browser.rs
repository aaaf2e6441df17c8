//! Chromium as a phone with a touch screen, through its DevTools protocol.

use std::{
    cell::{Cell, RefCell},
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    os::unix::fs::MetadataExt,
    process::{Command, Stdio},
    thread,
};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

use super::{Found, Handset};

/// They keep it from calling anywhere but loopback.
const FLAGS: [&str; 12] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.* ~NOTFOUND",
    "--remote-debugging-port=0",
    "about:blank",
];

pub struct Browser {
    process: Box<dyn ChildWrapper>,
    socket: RefCell<WebSocket<MaybeTlsStream<TcpStream>>>,
    calls: Cell<u64>,
    /// What pages have thrown, and what their security policy has refused.
    pub errors: RefCell<Vec<String>>,
    _profile: TempDir,
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.process.kill().ok();
    }
}

impl Browser {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = fs::metadata(profile.path()).unwrap().uid() == 0;
        let mut command = Command::new("chromium");
        command
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .args(is_root.then_some("--no-sandbox"));
        command.args(FLAGS).env("TMPDIR", profile.path()).stderr(Stdio::piped());
        let process = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn();
        let mut process = process.expect("chromium is missing; scripts/test installs it");
        let mut log =
            BufReader::new(process.stderr().take().unwrap()).lines().map_while(Result::ok);
        let url = log
            .find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned()))
            .unwrap();
        thread::spawn(move || log.count());
        let socket = RefCell::new(tungstenite::connect(url).unwrap().0);
        Self { process, socket, calls: Cell::new(0), errors: RefCell::default(), _profile: profile }
    }

    fn call(&self, session: Option<&str>, method: &str, params: Value) -> Value {
        let (id, mut socket) = (self.calls.replace(self.calls.get() + 1), self.socket.borrow_mut());
        let mut call = json!({"id": id, "method": method, "params": params});
        if let Some(session) = session {
            call["sessionId"] = session.into();
        }
        socket.send(Message::text(call.to_string())).unwrap();
        loop {
            let reply: Value =
                serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
            if reply["id"] == id {
                return reply;
            }
            if reply["method"] == "Runtime.exceptionThrown"
                || reply["params"]["entry"]["source"] == "security"
            {
                self.errors.borrow_mut().push(reply["params"].to_string());
            }
        }
    }

    /// A phone of its own, which shares nothing with the others. It calls loopback by an address
    /// that the browser does not trust, so that the page has no secure context, as on a real network.
    pub fn phone(&self, url: &str, language: &str) -> Tab<'_> {
        let context = &self.call(None, "Target.createBrowserContext", json!({}))["result"]["browserContextId"];
        let target = self.call(
            None,
            "Target.createTarget",
            json!({"url": "about:blank", "browserContextId": context}),
        );
        let attach = json!({"targetId": target["result"]["targetId"], "flatten": true});
        let session = self.call(None, "Target.attachToTarget", attach)["result"]["sessionId"]
            .as_str()
            .unwrap()
            .to_owned();
        let tab = Tab { browser: self, session };
        for domain in ["Runtime", "Log", "Debugger"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.call(
            "Emulation.setUserAgentOverride",
            json!({"userAgent": "Phone", "acceptLanguage": language}),
        );
        tab.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": true, "maxTouchPoints": 5}),
        );
        tab.resize([390, 844]);
        tab.call("Page.navigate", json!({"url": url.replace("127.0.0.1", "[::ffff:7f00:1]")}));
        tab
    }
}

pub struct Tab<'a> {
    browser: &'a Browser,
    session: String,
}

impl Tab<'_> {
    pub fn call(&self, method: &str, params: Value) -> Value {
        let reply = self.browser.call(Some(&self.session), method, params);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].clone()
    }

    /// Null if it fails, as it does while a page loads.
    pub fn eval(&self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.browser.call(Some(&self.session), "Runtime.evaluate", params)["result"]["result"]["value"].clone()
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// The middle of the element that `script` gives.
    fn middle_of(&self, script: &str) -> Option<[f64; 2]> {
        let middle = format!(
            "(box => [box.x + box.width / 2, box.y + box.height / 2])({script}.getBoundingClientRect())"
        );
        serde_json::from_value(self.eval(&middle)).ok()
    }

    pub fn middle(&self, selector: &str) -> [f64; 2] {
        self.middle_of(&format!("document.querySelector('{selector}')"))
            .unwrap_or_else(|| panic!("there is no {selector}"))
    }

    /// `step` is `Start`, `Move` or `End`. Each finger has a number.
    pub fn fingers(&self, step: &str, fingers: &[(u8, [f64; 2])]) {
        let points: Vec<_> =
            fingers.iter().map(|(id, [x, y])| json!({"id": id, "x": x, "y": y})).collect();
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": format!("touch{step}"), "touchPoints": points}),
        );
    }

    pub fn stroke(&self, from: [f64; 2], [across, down]: [f64; 2]) {
        let to = [from[0] + across, from[1] + down];
        self.fingers("Start", &[(0, from)]);
        self.fingers("Move", &[(0, to)]);
        self.fingers("End", &[(0, to)]);
    }
}

impl Handset for Tab<'_> {
    fn root(&self) -> Value {
        // The address bar has changed since the page's own modules were loaded.
        let module =
            "import(new URL('screen.js', performance.getEntriesByType('navigation')[0].name))";
        let root = "screen => screen.parts.get(document.querySelector('.page'))";
        self.eval(&format!("document.querySelector('aside').hidden && {module}.then({root})"))
    }

    fn touch(&self, found: &Found) {
        let steps: String = found.path.iter().map(|index| format!(".children[{index}]")).collect();
        let Some(middle) = self.middle_of(&format!("document.querySelector('.page'){steps}"))
        else {
            return;
        };
        self.stroke(middle, [0.0, if found.is("card") { -90.0 } else { 1.0 }]);
    }

    fn type_name(&self, name: &str) {
        self.stroke(self.middle("input"), [0.0; 2]);
        self.eval("new Promise(done => { const look = () => document.activeElement.localName === 'input' ? done() : setTimeout(look, 10); look() })");
        self.call("Input.insertText", json!({"text": name}));
    }
}
