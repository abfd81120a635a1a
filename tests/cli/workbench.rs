//! The workbench serves its owner only, and keeps to its folder. `tests/browser` has the rest.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::*;

const SECRET: &str = "what-lies-outside";

/// A server in the folder `inner` of a desk, which has things outside that folder too.
struct Served {
    desk: Desk,
    server: Child,
    host: String,
    token: String,
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

impl Served {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write("inner/race.toml", RACE);
        desk.write("secret.toml", &format!("name = '{SECRET}'\n{RACE}"));
        desk.write("secret.csv", &format!("point\n{SECRET}\n"));
        let mut command = desk.command("open --no-browser --port 0");
        let mut server =
            command.current_dir(desk.path("inner")).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = line.split_once("http://").unwrap().1.trim_end_matches('/').split_once('/').unwrap();
        Self { desk, server, host: host.into(), token: token.into() }
    }

    /// Returns the status, and all that follows it.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // A server that refuses may close before it has read it all.
        let _ = write!(
            stream,
            "{line} HTTP/1.1\r\n{headers}Content-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        );
        let mut answer = Vec::new();
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer).into_owned();
        (answer[9..12].parse().unwrap(), answer)
    }

    fn headers(&self) -> String {
        format!("Host: {}\r\nContent-Type: application/json\r\n", self.host)
    }

    fn get(&self, route: &str) -> (u16, String) {
        self.send(&format!("GET /{}/{route}", self.token), &self.headers(), "")
    }

    fn ask(&self, route: &str, request: Value) -> Value {
        let (_, answer) = self.send(&format!("POST /{}/{route}", self.token), &self.headers(), &request.to_string());
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn check(&self, text: &str) -> String {
        self.ask("rules/check", json!({ "name": "mine.toml", "text": text, "readings": [] })).to_string()
    }

    fn save(&self, name: &str) -> String {
        self.ask("document/save", json!({ "name": name, "document": { "name": "mine.toml", "text": "new" } }))
            .to_string()
    }

    /// Returns what it printed, or why it was refused.
    fn run(&self, variant: &str, options: Value) -> String {
        let mut job = self
            .ask("run/start", json!({ "command": "run", "variants": [variant], "options": options, "switches": [] }));
        while job["isRunning"] == true {
            std::thread::sleep(std::time::Duration::from_millis(20));
            job = self.ask("run/status", json!({}));
        }
        job.to_string()
    }
}

#[test]
fn it_listens_on_loopback_with_a_token_that_is_new_each_time() {
    let (served, other) = (Served::new(), Served::new());
    assert_eq!(served.host.parse::<SocketAddr>().unwrap().ip(), IpAddr::from([127, 0, 0, 1]));
    assert!(served.token.len() == 32 && served.token != other.token);
    assert_eq!(served.get("").0, 200);
    for path in ["/".into(), "/main.js".into(), format!("/{}/", other.token), format!("/{}/", &served.token[..31])] {
        assert_eq!(served.send(&format!("GET {path}"), &served.headers(), "").0, 403, "{path}");
    }
    served.desk.refuses(
        &format!("open --no-browser --port {}", served.host.split_once(':').unwrap().1),
        &["choose another with --port"],
    );
}

#[test]
fn it_refuses_another_host_another_origin_a_form_and_a_large_request() {
    let served = Served::new();
    let status = |headers: &str, body: &str| served.send(&format!("POST /{}/folder", served.token), headers, body).0;
    let with_origin = |origin: &str| format!("{}Origin: {origin}\r\n", served.headers());
    assert_eq!(status(&with_origin(&format!("http://{}", served.host)), "{}"), 200);
    for origin in ["http://site.invalid", "null", "http://127.0.0.1:1"] {
        assert_eq!(status(&with_origin(origin), "{}"), 403, "{origin}");
    }
    assert_eq!(status(&served.headers().replace("127.0.0.1", "site.invalid"), "{}"), 403);
    assert_eq!(status(&served.headers().replace("application/json", "text/plain"), "{}"), 415);
    assert_eq!(status(&served.headers(), &" ".repeat(4 * 1024 * 1024 + 1)), 413);
    assert_says(&served.ask("game/act", json!({ "saved": 1 })).to_string(), "makes no sense");
}

#[test]
fn it_reads_nothing_outside_its_folder() {
    let served = Served::new();
    let whole_path = served.desk.path("secret.toml").display().to_string();
    assert_says(&served.check("extends = 'race.toml'"), "leaflet");
    for text in [
        "extends = '../secret.toml'",
        &format!("extends = '{whole_path}'"),
        "board.points = '../secret.csv'",
        "board.file = '../secret.toml'",
    ] {
        served.desk.write("inner/mine.toml", text);
        for answer in [served.check(text), served.run("mine.toml", json!([]))] {
            assert!(answer.contains("outside the folder") && !answer.contains(SECRET), "{answer}");
        }
    }
    assert_says(&served.run("race.toml", json!([["set", "board.points=../secret.csv"]])), "outside the folder");
    for name in ["../secret.toml", &whole_path] {
        for route in ["document/open", "game/open"] {
            assert_says(&served.ask(route, json!({ "name": name })).to_string(), "not a name inside the folder");
        }
    }
    for route in
        ["files/../secret.toml", "files/%2e%2e/secret.toml", "files/race.toml", "../secret.toml", "replay/1/1/.."]
    {
        assert_eq!(served.get(route).0, 404, "{route}");
    }
}

#[test]
fn it_writes_only_variants_games_and_runs_and_only_inside() {
    let served = Served::new();
    let before = served.desk.files("");
    for name in [
        "../new.toml",
        "script.sh",
        ".hidden/config.toml",
        "race.toml",
        &served.desk.path("new.toml").display().to_string(),
    ] {
        assert_says(&served.save(name), "refusal");
    }
    assert_says(&served.run("race.toml", json!([["out", "../out"]])), "the form has no `out`");
    assert_same(&before, &served.desk.files(""));
    assert_says(&served.run("race.toml", json!([["games", "10"], ["seed", "7"]])), "runs/race-7");
    let (status, page) = served.get("files/runs/race-7/report.html");
    assert!(
        status == 200 && page.contains("content-security-policy: default-src 'none'") && !page.contains("script-src")
    );
}

#[cfg(unix)]
#[test]
fn no_link_leads_it_outside() {
    let served = Served::new();
    served.run("race.toml", json!([["games", "10"], ["seed", "7"]]));
    let link = |name: &str, target: &str| {
        std::os::unix::fs::symlink(served.desk.path(target), served.desk.path(&format!("inner/{name}"))).unwrap()
    };
    std::fs::remove_file(served.desk.path("inner/runs/race-7/wins.csv")).unwrap();
    link("runs/race-7/wins.csv", "secret.csv");
    assert_eq!(served.get("files/runs/race-7/wins.csv").0, 404);
    std::fs::remove_dir_all(served.desk.path("inner/runs")).unwrap();
    served.desk.write("elsewhere/kept.txt", "");
    for (name, target) in
        [("linked.toml", "secret.toml"), ("dangling.toml", "new.toml"), ("mine.toml.liubo-unfinished", "secret.toml")]
    {
        link(name, target);
    }
    ["up", "runs", ".liubo-drafts"].into_iter().for_each(|name| link(name, "elsewhere"));
    assert_says(&served.check("extends = 'linked.toml'"), "outside the folder");
    assert!(!served.ask("folder", json!({})).to_string().contains("linked"));
    for answer in ["linked.toml", "dangling.toml", "up/new.toml"].map(|name| served.save(name)) {
        assert_says(&answer, "not a name inside the folder");
    }
    assert_says(&served.ask("document/keep", json!({ "name": "mine.toml", "text": "" })).to_string(), "refusal");
    assert_says(&served.run("race.toml", json!([])), "refusal");
    served.save("mine.toml");
    assert!(served.desk.read("secret.toml").contains(SECRET) && served.desk.files("elsewhere").len() == 1);
}
