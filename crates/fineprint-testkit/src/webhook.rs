//! `fineprint serve` on loopback.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::run;
use crate::{Authority, Connection};

pub struct Webhook {
    pub address: SocketAddr,
    pub authority: Authority,
    child: Child,
    folder: TempDir,
}

impl Webhook {
    /// `serve` is `fineprint serve` with any flags but those for the address and the certificate.
    pub fn start(serve: &mut Command) -> Self {
        let mut webhook = Self::spawn(serve, |log| File::create(log).expect("the log").into());
        webhook.address = address_in(&eventually("the log's first line", || webhook.log().into_iter().next()));
        webhook
    }

    /// Its log goes to a pipe, of which only the first line is read.
    pub fn start_unread(serve: &mut Command) -> Self {
        let (mut webhook, mut line) = (Self::spawn(serve, |_| Stdio::piped()), String::new());
        BufReader::new(webhook.child.stderr.as_mut().expect("a pipe")).read_line(&mut line).expect("a line");
        webhook.address = address_in(&serde_json::from_str(&line).expect("JSON"));
        webhook
    }

    fn spawn(serve: &mut Command, log: fn(PathBuf) -> Stdio) -> Self {
        let (folder, authority) = (TempDir::new().expect("a temporary folder"), Authority::generate());
        mount(&folder, authority.issue());
        let file = |name| folder.path().join(name);
        serve.args(["--listen", "127.0.0.1:0"]);
        serve.arg("--tls-cert").arg(file("tls/tls.crt")).arg("--tls-key").arg(file("tls/tls.key"));
        let child = serve.stderr(log(file("log"))).spawn().expect("it starts");
        Self { address: SocketAddr::from(([127, 0, 0, 1], 0)), authority, child, folder }
    }

    pub fn connect(&self) -> Connection {
        self.authority.connect(self.address).expect("a connection")
    }

    /// Replaces the certificate and its key at one stroke, as the kubelet does.
    pub fn mount(&self, pair: (String, String)) {
        mount(&self.folder, pair);
    }

    /// The lines so far, each of which must be JSON.
    pub fn log(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.folder.path().join("log")).expect("the log");
        let whole = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {text}"))).collect()
    }

    /// The value of one series, written as `/metrics` writes it. It is 0 until it appears.
    pub fn metric(&self, series: &str) -> f64 {
        let text = self.connect().get("/metrics").expect("the metrics").body;
        text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok()).unwrap_or_default()
    }

    /// For a registration's `clientConfig`.
    pub fn client_config(&self, path: &str) -> Value {
        let bundle = base64::engine::general_purpose::STANDARD.encode(self.authority.pem());
        json!({"url": format!("https://{}{path}", self.address), "caBundle": bundle})
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        run(Command::new("sh").args(["-c", "kill \"$0\"", &self.id().to_string()]));
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually("the end of the process", || self.child.try_wait().expect("its state"))
    }
}

impl Drop for Webhook {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn address_in(line: &Value) -> SocketAddr {
    line["address"].as_str().and_then(|address| address.parse().ok()).expect("the address")
}

fn mount(folder: &TempDir, (certificate, key): (String, String)) {
    let data: PathBuf = TempDir::new_in(folder).expect("a temporary folder").keep();
    fs::write(data.join("tls.crt"), certificate).expect("the certificate");
    fs::write(data.join("tls.key"), key).expect("the key");
    let link = folder.path().join("next");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&data, &link).expect("a link");
    #[cfg(windows)]
    std::os::windows::fs::symlink_dir(&data, &link).expect("a link");
    fs::rename(link, folder.path().join("tls")).expect("swapping the link");
}

/// Waits for `attempt` to give something, and panics after a minute.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
