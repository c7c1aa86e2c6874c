//! The chart installed by Helm, and its container run as a local process, since the cluster has no nodes.

use std::fs;
use std::process::{Command, Output};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::cluster::{Cluster, client};
use crate::{Running, eventually, fineprint, in_repository, items, succeed};

pub(crate) const NAMESPACE: &str = "guard";

pub(crate) fn helm(cluster: &Cluster, arguments: &[&str], values: &Json) -> String {
    let mut command = Command::new("helm");
    command.env("KUBECONFIG", cluster.server.kubeconfig()).args(arguments).arg(in_repository("deploy/chart"));
    succeed(command.args(["--namespace", NAMESPACE, "--values=-"]), &values.to_string())
}

pub(crate) fn get(cluster: &Cluster, name: &str) -> Json {
    serde_json::from_str(&cluster.kubectl(&["get", name, "--namespace", NAMESPACE, "--output=json"], "")).unwrap()
}

/// The running server. It stops when it is dropped.
pub(crate) struct Release {
    process: Running,
    folder: TempDir,
}

impl Release {
    /// The registration, the certificate, the arguments and the account are the chart's own. Only the Service differs.
    pub(crate) fn install(cluster: &Cluster, mut values: Json) -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        values["port"] = port.into();
        values["listenAddress"] = "127.0.0.1".into();
        helm(cluster, &["install", "--create-namespace", "fineprint"], &values);
        let to_loopback = json!({"spec": {"type": "ExternalName", "externalName": "localhost"}}).to_string();
        cluster.kubectl(&["patch", "service/fineprint", "--namespace", NAMESPACE, "--patch", &to_loopback], "");

        let folder = TempDir::new().unwrap();
        let pod = get(cluster, "deployment/fineprint")["spec"]["template"]["spec"].take();
        let secret = get(cluster, &format!("secret/{}", pod["volumes"][0]["secret"]["secretName"].as_str().unwrap()));
        for (name, content) in secret["data"].as_object().unwrap() {
            fs::write(folder.path().join(name), BASE64_STANDARD.decode(content.as_str().unwrap()).unwrap()).unwrap();
        }
        let kubeconfig = folder.path().join("kubeconfig");
        fs::write(&kubeconfig, settings_for(cluster, pod["serviceAccountName"].as_str().unwrap()).to_string()).unwrap();
        let container = &pod["containers"][0];
        let mounted = format!("={}/", container["volumeMounts"][0]["mountPath"].as_str().unwrap());
        let local = |argument: &Json| {
            argument.as_str().unwrap().replace("$$", "$").replace(&mounted, &format!("={}/", folder.path().display()))
        };
        let mut command = fineprint();
        command.args(items(&container["args"]).iter().map(local)).env_clear().env("KUBECONFIG", kubeconfig);
        let process = command.stderr(fs::File::create(folder.path().join("log")).unwrap()).spawn().unwrap();
        let mut release = Self { process: Running(process), folder };
        for probe in ["livenessProbe", "readinessProbe"] {
            release.await_probe(port, container[probe]["httpGet"]["path"].as_str().unwrap());
        }
        release
    }

    fn await_probe(&mut self, port: u16, path: &str) {
        let host = format!("fineprint.{NAMESPACE}.svc");
        let authority = reqwest::Certificate::from_pem(&fs::read(self.folder.path().join("ca.crt")).unwrap()).unwrap();
        let client =
            client().tls_certs_only([authority]).resolve(&host, ([127, 0, 0, 1], port).into()).build().unwrap();
        eventually(&format!("{path} answers"), || {
            assert!(self.process.0.try_wait().unwrap().is_none(), "the server stopped:\n{}", self.log());
            client.get(format!("https://{host}:{port}{path}")).send().is_ok_and(|reply| reply.status().is_success())
        });
    }

    /// Runs the container of the chart's CronJob once, under its own account, with `more` in place of its flags.
    pub(crate) fn audit(&self, cluster: &Cluster, more: Option<&[&str]>) -> Output {
        let pod = get(cluster, "cronjob/fineprint-audit")["spec"]["jobTemplate"]["spec"]["template"]["spec"].take();
        let kubeconfig = self.folder.path().join("auditor");
        fs::write(&kubeconfig, settings_for(cluster, pod["serviceAccountName"].as_str().unwrap()).to_string()).unwrap();
        let own: Vec<_> = items(&pod["containers"][0]["args"]).iter().filter_map(Json::as_str).collect();
        let mut command = fineprint();
        command.arg(own[0]).args(more.unwrap_or(&own[1..])).env_clear().env("KUBECONFIG", kubeconfig).output().unwrap()
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// A kubeconfig that has the account's token and nothing else.
fn settings_for(cluster: &Cluster, account: &str) -> Json {
    let token = cluster.kubectl(&["create", "token", account, "--namespace", NAMESPACE], "");
    let mut settings: Json = serde_json::from_str(&cluster.kubectl(&["config", "view", "--output=json"], "")).unwrap();
    settings["users"][0]["user"] = json!({"token": token.trim()});
    settings
}
