//! Token logins, as public registries have them, and the ways in which Docker keeps credentials.

use std::path::Path;
use std::sync::Mutex;

use fineprint_remote::{Cause, Error, Package, Registries};
use fineprint_testkit::{Image, PASSWORD, Request, Response, USER, WebServer, basic_authorization, docker_config};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::failure;
use crate::scripted_registry::Contents;

/// Anyone may pull `public`, while `private` takes a login. A token is good for one request, and layers lie on
/// another server, which refuses to be shown a token.
fn registry() -> WebServer {
    let image = Image::package("yaml");
    let manifest = image.manifest();
    let contents = Contents::new(image.manifest(), &[&image]);
    let storage = WebServer::start(move |request| match request.header("authorization") {
        Some(_) => Response::status(400),
        None => contents.answer(&request.target),
    });
    let valid_token = Mutex::new(None);
    WebServer::start(move |request| {
        let mut valid_token = valid_token.lock().unwrap();
        if request.target.starts_with("/token") {
            let Some(field) = grant(request) else { return Response::status(401) };
            *valid_token = Some("Bearer granted");
            Response::ok(json!({field: "granted"}).to_string())
        } else if valid_token.take().is_none_or(|token| request.header("authorization") != Some(token)) {
            let realm = format!("http://{}/token", request.header("host").unwrap());
            Response::status(401).header("WWW-Authenticate", &format!(r#"Bearer realm="{realm}",service="tests""#))
        } else if request.target.contains("/blobs/") {
            Response::status(307).header("Location", &storage.url(&request.target))
        } else {
            Response::ok(manifest.clone())
        }
    })
}

/// The field in which a token is granted, if one is.
fn grant(request: &Request) -> Option<&'static str> {
    let private = "scope=repository%3Aprivate%3Apull&service=tests";
    if request.method == "POST" {
        let expected = format!("{private}&grant_type=refresh_token&refresh_token=identity&client_id=fineprint");
        return (request.body == expected).then_some("access_token");
    }
    let is_user = request.header("authorization") == Some(&basic_authorization(USER, PASSWORD));
    (request.target.contains("%3Apublic%3A") || is_user && request.target.ends_with(private)).then_some("token")
}

fn config_of(config: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    folder
}

fn pull(server: &WebServer, repository: &str, config: &Path) -> Result<Package, Error> {
    Registries::with_docker_config(config).pull(&format!("{}/{repository}:v1", server.address()), &|_, _| {})
}

#[test]
fn a_password_is_exchanged_for_tokens() {
    let server = registry();
    let pull_with = |password| pull(&server, "private", docker_config(server.address(), USER, password).path());
    assert_eq!(pull_with(PASSWORD).unwrap().yaml, b"yaml");
    assert!(failure!(pull_with("secret"), Cause::Refused(_)).contains("did not accept"));
}

#[test]
fn an_identity_token_is_exchanged_for_tokens() {
    let server = registry();
    let pull_with = |login| pull(&server, "private", config_of(&json!({"auths": {server.address(): login}})).path());
    assert!(pull_with(json!({"identitytoken": "identity"})).is_ok());
    assert!(pull_with(json!({"identitytoken": "", "auth": "", "username": USER, "password": PASSWORD})).is_ok());
    failure!(pull_with(json!({"identitytoken": "secret"})), Cause::Refused(_));
}

#[test]
fn a_missing_or_broken_login_matters_only_for_private_packages() {
    let server = registry();
    for (config, explanation) in [
        (tempfile::tempdir().unwrap(), "Docker has no login"),
        (docker_config("registry.example.org", USER, PASSWORD), "Docker has no login"),
        (config_of(&json!({"credsStore": "fineprint-missing"})), "credential helper"),
        (config_of(&json!({"auths": {server.address(): {"auth": "secret!"}}})), "malformed"),
    ] {
        assert!(pull(&server, "public", config.path()).is_ok());
        assert!(failure!(pull(&server, "private", config.path()), Cause::Refused(_)).contains(explanation));
    }
}

#[test]
fn a_server_that_the_registry_points_to_cannot_ask_for_the_login() {
    let storage = WebServer::start(|request| match request.header("authorization") {
        Some(_) => Response::status(500),
        None => Response::status(401).header("WWW-Authenticate", r#"Bearer realm="/token""#),
    });
    let server = WebServer::start(move |_| Response::status(307).header("Location", &storage.url("/")));
    failure!(pull(&server, "private", docker_config(server.address(), USER, PASSWORD).path()), Cause::Refused(_));
}

/// Gives a token to anyone who asks for its two scopes in a query, and to no one who brings a login.
fn public_registry() -> WebServer {
    let image = Image::package("yaml");
    let contents = Contents::new(image.manifest(), &[&image]);
    WebServer::start(move |request| match (request.target.as_str(), request.header("authorization")) {
        _ if request.method == "POST" => Response::status(404),
        ("/token?scope=a&scope=b", None) => Response::ok(r#"{"token": "granted"}"#),
        (target, Some("Bearer granted")) => contents.answer(target),
        _ => Response::status(401).header("WWW-Authenticate", r#"Bearer realm="/token",scope="a b""#),
    })
}

#[test]
fn a_token_server_without_oauth_is_asked_for_each_scope() {
    let server = public_registry();
    let config = config_of(&json!({"auths": {server.address(): {"identitytoken": "identity"}}}));
    assert_eq!(pull(&server, "public", config.path()).unwrap().yaml, b"yaml");
}

#[test]
fn a_registry_may_point_to_another_that_wants_a_token() {
    let other = public_registry();
    let server = WebServer::start(move |request| Response::status(307).header("Location", &other.url(&request.target)));
    assert_eq!(pull(&server, "public", docker_config(server.address(), USER, PASSWORD).path()).unwrap().yaml, b"yaml");
}

#[test]
#[cfg(unix)]
fn docker_config_in_the_environment_leads_to_a_credential_helper() {
    use std::os::unix::fs::PermissionsExt;

    if let Ok(reference) = std::env::var("FINEPRINT_TEST_REFERENCE") {
        assert_eq!(Registries::from_environment().pull(&reference, &|_, _| {}).unwrap().yaml, b"yaml");
        return;
    }
    let server = registry();
    let config = config_of(&json!({"credHelpers": {server.address(): "tests"}}));
    let program = config.path().join("docker-credential-tests");
    let login = json!({"Username": USER, "Secret": PASSWORD});
    let script = format!("#!/bin/sh\nread -r registry\n[ \"$registry\" = {} ] && echo '{login}'\n", server.address());
    std::fs::write(&program, script).unwrap();
    std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
    let reference = format!("{}/private:v1", server.address());
    let folder = config.path().as_os_str();
    crate::rerun(
        "logins::docker_config_in_the_environment_leads_to_a_credential_helper",
        &[("FINEPRINT_TEST_REFERENCE", reference.as_ref()), ("DOCKER_CONFIG", folder), ("PATH", folder)],
    );
}
