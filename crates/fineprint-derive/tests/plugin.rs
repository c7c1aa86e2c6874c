//! Derivations against a mock provider: a process that ignores Ctrl-C, as real ones do, and a gRPC server for it.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a test may panic")]

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use bytes::Bytes;
use fineprint_derive::{Derived, Inputs, derive};
use fineprint_store::Error;
use h2::RecvStream;
use h2::server::SendResponse;
use serde_json::json;
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::watch;

/// A signal reaches every test in this process.
static ALONE: Mutex<()> = Mutex::new(());

#[test]
fn a_crash_or_a_hang_costs_one_kind() {
    let derived = Mock { version: 5, kinds: &["Crasher", "Hanger", "Widget"] }.derive().unwrap();
    let gaps: Vec<_> = derived.gaps.iter().map(|gap| format!("{}: {}", gap.kind, gap.cause)).collect();
    assert_eq!(gaps, ["Crasher.example.org: the provider crashes", "Hanger.example.org: the provider hangs"]);
    let packs = &derived.files["example.org.yaml"];
    assert_eq!(packs.matches("{path: disk.tier, required: true").count(), 3, "{packs}");
    assert_eq!(packs.matches("{path: disk.tier, allowed: [HOT]").count(), 1, "{packs}");
}

#[test]
fn protocol_6_has_other_calls_and_nested_attributes() {
    let derived = Mock { version: 6, kinds: &["Widget"] }.derive().unwrap();
    let packs = &derived.files["example.org.yaml"];
    assert!(packs.contains("source: terraform-provider-example 1.2.3"), "{packs}");
    assert!(packs.contains("disk.tier, required: true") && packs.contains("disk.tier, allowed: [HOT]"), "{packs}");
}

#[test]
fn ctrl_c_ends_the_run_and_the_provider() {
    let error = Mock { version: 5, kinds: &["Interrupter", "Widget"] }.derive().err().unwrap();
    assert!(error.to_string().contains("interrupted"), "{error}");
}

#[test]
fn a_provider_that_cannot_give_its_schema_is_quoted() {
    let error = Mock { version: 5, kinds: &["Broken"] }.derive().err().unwrap();
    assert!(error.to_string().contains("the schema is at fault"), "{error}");
}

/// Each kind's name says what the provider does when it is asked about it.
#[derive(Clone, Copy)]
struct Mock {
    version: u8,
    kinds: &'static [&'static str],
}

impl Mock {
    /// Also asserts that no provider is left.
    fn derive(self) -> Result<Derived, Error> {
        let _alone = ALONE.lock();
        let folder = tempfile::tempdir().unwrap();
        let [socket, pids, crds] = ["socket", "pids", "crds.yaml"].map(|name| folder.path().join(name));
        let binary = folder.path().join("terraform-provider-example_v1.2.3_x5");
        let greeting = format!("1|{}|unix|{}|grpc|", self.version, socket.display());
        let script = format!(
            "#!/bin/sh\ncase $PLUGIN_PROTOCOL_VERSIONS in *{}*) ;; *) exit 1;; esac\n\
             trap '' INT\necho $$ >> '{}'\necho '{greeting}'\nexec sleep 600\n",
            self.version,
            pids.display()
        );
        std::fs::write(&binary, script).unwrap();
        std::fs::set_permissions(&binary, std::fs::Permissions::from_mode(0o700)).unwrap();
        std::fs::write(&crds, self.kinds.iter().map(|kind| crd(kind)).collect::<String>()).unwrap();

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(async { UnixListener::bind(socket).unwrap() });
        runtime.spawn(self.serve(listener, pids.clone()));
        let patience = Some(Duration::from_secs(if self.kinds.contains(&"Hanger") { 10 } else { 60 }));
        let inputs = Inputs { crds: vec![crds], binary: Some(binary), patience, ..Inputs::default() };
        let derived = runtime.block_on(runtime.spawn_blocking(move || derive(&inputs, &|_, _| {}))).unwrap();
        assert!(!started(&pids).iter().any(|pid| signal("0", pid)), "a provider is left");
        derived
    }

    async fn serve(self, listener: UnixListener, pids: PathBuf) {
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(self.converse(stream, pids.clone()));
        }
    }

    async fn converse(self, stream: UnixStream, pids: PathBuf) {
        let mut connection = h2::server::handshake(stream).await.unwrap();
        let (state, mut changes) = watch::channel(State::Starting);
        loop {
            let (request, reply) = tokio::select! {
                call = connection.accept() => if let Some(Ok(call)) = call { call } else { break },
                _ = changes.wait_for(|state| *state == State::Crashed) => break,
            };
            tokio::spawn(self.answer(request, reply, state.clone(), pids.clone()));
        }
    }

    async fn answer(
        self,
        mut request: http::Request<RecvStream>,
        mut reply: SendResponse<Bytes>,
        state: watch::Sender<State>,
        pids: PathBuf,
    ) {
        let mut body = Vec::new();
        while let Some(Ok(chunk)) = request.body_mut().data().await {
            request.body_mut().flow_control().release_capacity(chunk.len()).unwrap();
            body.extend_from_slice(&chunk);
        }
        let has = |text: &str| body.windows(text.len()).any(|window| window == text.as_bytes());
        let message = match (self.version, request.uri().path()) {
            (_, "/plugin.GRPCStdio/StreamStdio") => {
                state.send_replace(State::Heard);
                return std::future::pending().await;
            }
            (5, "/tfplugin5.Provider/GetSchema") | (6, "/tfplugin6.Provider/GetProviderSchema") => {
                // A provider that prints much is stuck until someone listens.
                state.subscribe().wait_for(|state| *state == State::Heard).await.unwrap();
                self.schemas()
            }
            (5, "/tfplugin5.Provider/ValidateResourceTypeConfig")
            | (6, "/tfplugin6.Provider/ValidateResourceConfig") => {
                if has("_crasher") {
                    signal("KILL", started(&pids).last().unwrap());
                    state.send_replace(State::Crashed);
                } else if has("_interrupter") {
                    signal("INT", &std::process::id().to_string());
                }
                if !has("_widget") {
                    return std::future::pending().await;
                }
                let config = rmpv::decode::read_value(&mut &body[config_start(&body)..]).unwrap();
                match config["disk"]["tier"].as_str() {
                    None | Some("HOT") => Vec::new(),
                    Some(_) => nested(1, &error(r#"expected tier to be one of ["HOT"], got another"#)),
                }
            }
            (_, path) => panic!("{path} was called"),
        };
        let mut stream = reply.send_response(http::Response::new(()), false).unwrap();
        let length = u32::try_from(message.len()).unwrap().to_be_bytes();
        stream.send_data([&[0][..], &length, &message].concat().into(), false).unwrap();
        stream.send_trailers([("grpc-status".parse().unwrap(), 0.into())].into_iter().collect()).unwrap();
    }

    fn schemas(self) -> Vec<u8> {
        if self.kinds == ["Broken"] {
            return nested(4, &error("the schema is at fault"));
        }
        let tier = [nested(1, b"tier"), nested(2, b"\"string\""), number(4, 1)].concat();
        let disk = match self.version {
            // Field 10 is a flag here, and a message in the other version.
            5 => nested(
                3,
                &[nested(1, b"disk"), nested(2, &nested(2, &[tier, number(10, 1)].concat())), number(3, 1)].concat(),
            ),
            _ => nested(
                2,
                &[nested(1, b"disk"), nested(10, &[nested(1, &tier), number(3, 1)].concat()), number(5, 1)].concat(),
            ),
        };
        let entry = |kind: &&str| {
            let name = format!("example_{}", kind.to_lowercase());
            nested(2, &[nested(1, name.as_bytes()), nested(2, &nested(2, &disk))].concat())
        };
        self.kinds.iter().flat_map(entry).collect()
    }
}

#[derive(PartialEq)]
enum State {
    Starting,
    Heard,
    Crashed,
}

fn crd(kind: &str) -> String {
    let object = |name: &str, inner| json!({"type": "object", "properties": {name: inner}});
    let root = object("spec", object("forProvider", object("disk", object("tier", json!({"type": "string"})))));
    let version = json!({"name": "v1", "served": true, "schema": {"openAPIV3Schema": root}});
    let spec = json!({"group": "example.org", "names": {"kind": kind}, "versions": [version]});
    format!(
        "---\n{}\n",
        json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": spec})
    )
}

/// A configuration is a map with one key.
fn config_start(request: &[u8]) -> usize {
    request.windows(6).position(|window| window == b"\x81\xa4disk").unwrap()
}

fn error(summary: &str) -> Vec<u8> {
    let path = [nested(1, &nested(1, b"disk")), nested(1, &nested(1, b"tier"))].concat();
    [number(1, 1), nested(2, summary.as_bytes()), nested(4, &path)].concat()
}

fn nested(field: u8, content: &[u8]) -> Vec<u8> {
    let mut bytes = vec![field << 3 | 2];
    prost::encode_length_delimiter(content.len(), &mut bytes).unwrap();
    [&bytes, content].concat()
}

fn number(field: u8, value: u8) -> Vec<u8> {
    vec![field << 3, value]
}

fn started(pids: &Path) -> Vec<String> {
    std::fs::read_to_string(pids).unwrap().lines().map(str::to_owned).collect()
}

/// Whether there was such a process.
fn signal(name: &str, pid: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).stderr(Stdio::null()).status().unwrap().success()
}
