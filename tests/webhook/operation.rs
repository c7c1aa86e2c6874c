use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use fineprint_testkit::{Connection, Webhook, closed_address, eventually};
use serde_json::json;

use crate::reviews::*;

fn good() -> Vec<u8> {
    create(&cloudstack("{}")).to_string().into_bytes()
}

#[test]
fn a_malformed_request_gets_a_4xx_and_leaves_its_connection_usable() {
    let webhook = serve("--mutate fixes");
    let mut connection = webhook.connect();
    let changed = |patch| with(create(&cloudstack("{}")), patch).to_string().into_bytes();
    for body in [
        Vec::new(),
        b"\xff\xfe".to_vec(),
        b"[]".to_vec(),
        b"[".repeat(100_000),
        good()[..200].to_vec(),
        changed("request: null"),
        changed("apiVersion: v1"),
        changed("request: {uid: null}"),
        changed("request: {operation: hunter2}"),
        changed("request: {operation: UPDATE}"),
        changed("request: {object: hunter2}"),
        changed("request: {object: {kind: null}}"),
    ] {
        for route in ["/validate", "/mutate"] {
            let answer = connection.post(route, &body).unwrap();
            assert!(answer.status == 400 && !answer.body.contains("hunter2"), "{answer:?}");
        }
    }
    assert_eq!(connection.get("/validate").unwrap().status, 405);
    assert_eq!(connection.get("/other").unwrap().status, 404);
    let mut plain = TcpStream::connect(webhook.address).unwrap();
    plain.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert_eq!(connection.post("/validate", &good()).unwrap().status, 200);
    assert_eq!(webhook.metric("fineprint_failed_requests_total{code=\"400\"}"), 24.0);
}

#[test]
fn an_object_past_the_nesting_limit_is_denied_but_can_still_be_removed() {
    let rules = pack(
        "deep",
        "[{path: deep, immutable: true}, {path: deep, unique: true}, {id: odd, cel: self == oldSelf || true}]",
    );
    let webhook = serve_packs(&[rules], "--mutate defaults --mutate fixes");
    let send = |route, review: serde_json::Value, levels: usize| {
        let nested = format!("{}1{}", "{\"a\":".repeat(levels), "}".repeat(levels));
        let body = review.to_string().replace("\"NESTED\"", &nested);
        webhook.connect().post(route, body.as_bytes()).unwrap().json()["response"].take()
    };
    let (old, new) = (existing(widget("{deep: NESTED}")), widget("{deep: NESTED, size: 1}"));
    for route in ["/validate", "/mutate"] {
        assert_eq!(send(route, update(&old, &new), 254)["allowed"], true);
    }
    let denial = send("/validate", create(&new), 50_000);
    assert!(denial["status"]["message"].as_str().unwrap().contains("256 levels"), "{denial}");
    assert_eq!(send("/validate", update(&old, &old), 255)["allowed"], true);
}

#[test]
fn many_warnings_neither_deny_nor_hide_an_error() {
    let webhook =
        serve_packs(&[pack("lists", "[{path: a, allowed: [0], severity: warning}, {path: b, allowed: [0]}]")], "");
    let allowed = |b| {
        ask(&webhook, "/validate", &create(&widget(&format!("a: [{}]\nb: {b}", "1,".repeat(5000)))))["allowed"].take()
    };
    assert_eq!([allowed(0), allowed(1)], [true, false]);
}

#[test]
fn reviews_are_answered_while_nobody_reads_the_log() {
    let webhook = Webhook::start_unread(&mut command(""));
    let (mut connection, review) = (webhook.connect(), create(&cloudstack("{context: planet}")).to_string());
    for _ in 0..3000 {
        assert_eq!(connection.post("/validate", review.as_bytes()).unwrap().status, 200);
    }
    assert!(webhook.metric("fineprint_dropped_log_lines_total") > 0.0);
}

#[test]
fn an_object_past_the_limit_on_findings_or_steps_is_denied_by_name() {
    let webhook =
        serve_packs(&[pack("lists", "[{path: a, allowed: [0]}, {path: 'b[]', when: [c], allowed: [1]}]")], "");
    let ones = |count| format!("[{}]", "1,".repeat(count));
    for (spec, limit) in
        [(format!("a: {}", ones(100_001)), "2000 errors"), (format!("b: {0}\nc: {0}", ones(2500)), "4000000 steps")]
    {
        let response = ask(&webhook, "/validate", &create(&widget(&spec)));
        assert!(response["status"]["details"]["causes"][0]["message"].as_str().unwrap().contains(limit), "{limit}");
    }
}

#[test]
fn a_review_may_have_32_mib_and_no_more() {
    let (webhook, limit) = (serve(""), 32 << 20);
    let mut body = good();
    body.resize(limit, b' ');
    assert_eq!(webhook.connect().post("/validate", &body).unwrap().status, 200);

    let mut announced = webhook.connect();
    announced.send(Connection::head("/validate", limit + 1).as_bytes()).unwrap();
    let mut chunked = webhook.connect();
    let head =
        format!("POST /validate HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n", limit + 1);
    chunked.send(&[head.as_bytes(), &body, b" "].concat()).unwrap();
    let sent_whole = webhook.connect().post("/validate", &[&body[..], b" "].concat()).unwrap();
    for answer in [announced.answer().unwrap(), chunked.answer().unwrap(), sent_whole] {
        assert!(answer.status == 413 && answer.body.contains("32 MiB"), "{answer:?}");
    }
}

#[test]
fn slow_clients_are_cut_off_and_hold_up_no_other() {
    let webhook = serve("");
    let (mut patient, mut no_body, mut no_head) = (webhook.connect(), webhook.connect(), webhook.connect());
    let mut no_handshake = TcpStream::connect(webhook.address).unwrap();
    no_body.send(Connection::head("/validate", 100).as_bytes()).unwrap();
    no_head.send(b"POST /val").unwrap();
    assert_eq!(patient.post("/validate", &good()).unwrap().status, 200);

    assert_eq!(no_body.answer().unwrap().status, 408);
    assert_eq!(no_head.answer().unwrap_err().kind(), ErrorKind::UnexpectedEof);
    no_handshake.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    assert_eq!(no_handshake.read(&mut [0]).unwrap(), 0);
    assert_eq!(patient.post("/validate", &good()).unwrap().status, 200);
}

#[test]
fn a_client_that_reads_no_reply_is_cut_off() {
    let webhook = serve("");
    let (mut deaf, requests) = (webhook.connect(), "GET /metrics HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000));
    let fault = std::iter::repeat_with(|| deaf.send(requests.as_bytes())).find_map(Result::err).unwrap();
    assert!(matches!(fault.kind(), ErrorKind::ConnectionReset | ErrorKind::BrokenPipe), "{fault}");
}

#[test]
fn stalled_clients_hold_only_what_they_have_sent() {
    let webhook = serve("");
    // A connection that has been used may stay idle while the others are opened.
    let used = |mut connection: Connection| connection.get("/healthz").map(|_| connection).unwrap();
    let (mut waiting, mut other): (Vec<_>, _) =
        ((0..300).map(|_| used(webhook.connect())).collect(), webhook.connect());
    waiting.iter_mut().for_each(|it| it.send((Connection::head("/validate", 1000) + "{").as_bytes()).unwrap());
    eventually("them all", || (webhook.metric("fineprint_reviews_in_flight") == 300.0).then_some(()));
    assert_eq!(other.post("/validate", &good()).unwrap().status, 200);
    drop(waiting);
    eventually("room", || (webhook.metric("fineprint_reviews_in_flight") == 0.0).then_some(()));
}

#[test]
fn large_reviews_past_the_limit_in_flight_are_turned_away_and_others_are_not() {
    let (webhook, size) = (serve(""), 32 << 20);
    let mut large = good();
    large.resize(1 << 20, b' ');
    let stall = |_| {
        let mut connection = webhook.connect();
        connection.send(&[Connection::head("/validate", size).into_bytes(), vec![b' '; size - 1]].concat()).unwrap();
        connection
    };
    let send_large = || webhook.connect().post("/validate", &large).unwrap();
    // The server may still be reading the second, and then turns that one away.
    let (answer, waiting) = eventually("the limit", || {
        let waiting = [0, 1].map(stall);
        std::thread::sleep(Duration::from_millis(500));
        Some((send_large(), waiting)).filter(|(answer, _)| answer.status == 429)
    });
    assert!(answer.head.contains("retry-after") && answer.body.contains("large reviews"), "{answer:?}");
    assert_eq!(webhook.connect().post("/validate", &good()).unwrap().status, 200);
    drop(waiting);
    eventually("room", || (send_large().status == 200).then_some(()));
}

#[test]
fn a_new_certificate_is_taken_up_and_a_bad_one_is_not() {
    let webhook = serve("");
    let mut open = webhook.connect();
    assert_eq!(open.get("/healthz").unwrap().status, 200);
    let ((certificate, key), (_, other_key)) = (webhook.authority.issue(), webhook.authority.issue());
    webhook.mount((certificate.clone(), other_key));
    let failures = "fineprint_certificate_reloads_total{result=\"failed\"}";
    eventually("a failed reload", || (webhook.metric(failures) == 1.0).then_some(()));
    assert_eq!(webhook.connect().certificate(), open.certificate());
    webhook.mount((certificate, key));
    eventually("the new certificate", || (webhook.connect().certificate() != open.certificate()).then_some(()));
    assert_eq!(open.post("/validate", &good()).unwrap().status, 200);
}

#[test]
fn shutdown_turns_unready_goes_on_serving_and_finishes_what_it_began() {
    let (mut webhook, body) = (serve("--shutdown-delay 3"), good());
    let (mut idle, mut under_way) = (webhook.connect(), webhook.connect());
    assert_eq!(idle.get("/readyz").unwrap().status, 200);
    under_way.send(Connection::head("/validate", body.len()).as_bytes()).unwrap();
    webhook.terminate();
    eventually("unreadiness", || (idle.get("/readyz").unwrap().status == 503).then_some(()));
    let answer = webhook.connect().post("/validate", &body).unwrap();
    assert!(answer.status == 200 && answer.head.contains("connection: close"), "{answer:?}");
    eventually("the port to close", || TcpStream::connect(webhook.address).err());
    under_way.send(&body).unwrap();
    assert_eq!(under_way.answer().unwrap().status, 200);
    assert!(webhook.wait().success());
}

#[test]
fn requests_add_no_series_to_the_metrics() {
    let webhook = serve("--namespace-mode staging=warn");
    let series = |round: usize| {
        for (namespace, changes) in [("staging", "{tags: [a]}"), ("x", "{tags: [a]}"), ("x", "{}")] {
            let names =
                format!("metadata: {{name: n{round}, namespace: {}}}", namespace.replace('x', &format!("n{round}")));
            verdict(&webhook, &by(&format!("user{round}"), create(&with(cloudstack(changes), &names))));
        }
        verdict(&webhook, &create(&with(widget("{}"), &format!("kind: Kind{round}"))));
        webhook.connect().get("/metrics").unwrap().body.lines().count()
    };
    assert_eq!(series(1), series(2));
    for outcome in ["allowed", "denied", "would-deny", "unchecked"] {
        assert_eq!(
            webhook.metric(&format!("fineprint_reviews_total{{route=\"validate\",outcome=\"{outcome}\"}}")),
            2.0
        );
    }
    assert_eq!(webhook.metric("fineprint_findings_total{pack=\"palette-apachecloudstack\",severity=\"error\"}"), 2.0);
}

#[test]
fn until_it_has_synced_it_is_unready_and_admits_only_upkeep() {
    let kubeconfig = tempfile::NamedTempFile::new().unwrap();
    let cluster = json!({"name": "none", "cluster": {"server": format!("http://{}", closed_address())}});
    let context = json!({"name": "none", "context": {"cluster": "none"}});
    let settings = json!({"current-context": "none", "contexts": [context], "clusters": [cluster]});
    std::fs::write(&kubeconfig, settings.to_string()).unwrap();
    let webhook = Webhook::start(command("--cluster").env("KUBECONFIG", kubeconfig.path()));
    eventually("a failed watch", || (webhook.metric("fineprint_cluster_errors_total") > 0.0).then_some(()));
    let mut connection = webhook.connect();
    assert_eq!(["/healthz", "/readyz"].map(|path| connection.get(path).unwrap().status), [200, 503]);
    assert_eq!(connection.post("/validate", &good()).unwrap().status, 503);
    assert_eq!(verdict(&webhook, &update(&widget("{}"), &widget("{}"))), "");
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (certificate, key) = fineprint_testkit::Authority::generate().issue();
    std::fs::write(folder.path().join("crt"), certificate).unwrap();
    std::fs::write(folder.path().join("key"), key).unwrap();
    let taken = serve("");
    for (flags, expected) in [
        ("--tls-cert none --tls-key key", "none: "),
        ("--tls-cert key --tls-key key", "key: it holds no certificate"),
        ("--tls-cert crt --tls-key crt", "crt: it holds no private key"),
        ("--tls-cert crt --tls-key key", "cannot listen on"),
        ("--tls-cert crt --tls-key key --cluster", "the kube context"),
        ("--tls-cert crt --tls-key key --rules crt", "no rule pack"),
        ("--tls-cert crt --tls-key key --pack-mode team=off", "`enforce` or `warn`"),
        ("--tls-cert crt --tls-key key --exempt-user a)|(b", "--exempt-user"),
    ] {
        let output = command(&format!("--listen {} {flags}", taken.address)).current_dir(&folder).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(expected), "{flags}: {message}");
    }
}
