//! The processes that a test starts, each on loopback and in a folder of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub fn eventually(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(3));
    }
}

/// It is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

pub fn server() -> Command {
    Command::new(env!("CARGO_BIN_EXE_reprieve-server"))
}

pub struct Node {
    pub process: Process,
    pub address: String,
    pub folder: TempDir,
    flags: Vec<String>,
}

impl Node {
    pub fn start(flags: &[&str]) -> Self {
        Self::in_folder(
            tempfile::Builder::new().prefix("a 100% odd? #name").tempdir().unwrap(),
            flags,
        )
    }

    pub fn in_folder(folder: TempDir, flags: &[&str]) -> Self {
        let flags = Vec::from_iter(flags.iter().map(|it| it.to_string()));
        let (process, address) = Self::spawn(folder.path(), "127.0.0.1:0", &flags);
        Self { process, address, folder, flags }
    }

    fn spawn(folder: &Path, bind: &str, flags: &[String]) -> (Process, String) {
        let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut command = server();
        command.args(["--bind", bind, "--data-dir"]).arg(folder).args(flags);
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let line =
            line.unwrap_or_else(|| panic!("{:?}", fs::read_to_string(folder.join("log")))).unwrap();
        (Process(child), line.strip_prefix("Play at http://").unwrap().trim_end_matches('/').into())
    }

    pub fn kill(&mut self) {
        _ = (self.process.0.kill(), self.process.0.wait());
    }

    pub fn restart(&mut self) {
        self.kill();
        self.process = Self::spawn(self.folder.path(), &self.address, &self.flags).0;
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The whole response. Each of the `headers` ends with CRLF.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{headers}\r\n",
            self.address
        )
        .unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (text, name) = (self.get("/metrics", ""), format!("reprieve_{name} "));
        text.lines().find_map(|it| it.strip_prefix(&name)).unwrap().parse().unwrap()
    }
}

fn program(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("scripts/test sets {variable}")).into()
}

/// A service that is started again must get its port back, so that is not one that the system hands out.
fn spare_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| 20_000 + (getrandom::u32().unwrap() % 10_000) as u16);
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub struct Valkey {
    pub process: Option<Process>,
    port: u16,
}

impl Valkey {
    pub fn new() -> Self {
        let mut valkey = Self { process: None, port: spare_port() };
        valkey.start();
        valkey
    }

    pub fn start(&mut self) {
        let mut command = Command::new(program("VALKEY"));
        command.args([
            "--bind",
            "127.0.0.1",
            "--save",
            "",
            "--requirepass",
            "hunter2",
            "--port",
            &self.port.to_string(),
        ]);
        self.process = Some(Process(command.stdout(Stdio::null()).spawn().unwrap()));
        eventually(|| TcpStream::connect(("127.0.0.1", self.port)).is_ok());
    }

    pub fn url(&self) -> String {
        format!("redis://:hunter2@127.0.0.1:{}", self.port)
    }
}

pub struct Postgres {
    process: Option<Process>,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    const NOBODY: u32 = 65_534;

    pub fn new() -> Self {
        let mut postgres =
            Self { process: None, folder: TempDir::new().unwrap(), port: spare_port() };
        // PostgreSQL refuses to run as root.
        if postgres.folder.path().metadata().unwrap().uid() == 0 {
            chown(postgres.folder.path(), Some(Self::NOBODY), None).unwrap();
        }
        let mut make = postgres.command("initdb");
        assert!(
            make.args(["-D", "data", "-U", "postgres", "-A", "trust", "--no-sync"])
                .status()
                .unwrap()
                .success()
        );
        postgres.start();
        postgres
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(program("POSTGRES_BIN").join(name));
        command.uid(self.folder.path().metadata().unwrap().uid()).current_dir(self.folder.path());
        command.env("LC_ALL", "C").stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn start(&mut self) {
        let mut command = self.command("postgres");
        command.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        self.process = Some(Process(command.spawn().unwrap()));
        eventually(|| {
            self.command("pg_isready").args(["-d", &self.url()]).status().unwrap().success()
        });
    }

    /// As in a crash: every one of its processes ends at once, and the next start recovers from the log.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.signal("QUIT");
            _ = process.0.wait();
        }
    }

    /// A session that has run `sql`, and stays open until it is dropped.
    pub fn session(&self, sql: &str) -> Process {
        let mut command = self.command("psql");
        let mut child = command
            .args(["-qAt", &self.url()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "{sql}; SELECT 'done';").unwrap();
        assert_eq!(
            BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
            "done"
        );
        Process(child)
    }

    pub fn ask(&self, sql: &str) -> String {
        let output =
            self.command("psql").args(["-qAtc", sql, &self.url()]).stdout(Stdio::piped()).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().into()
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres:hunter2@127.0.0.1:{}/postgres", self.port)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.kill();
    }
}
