//! Runs the binary and reads what it prints.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::image::Image;

pub fn reprieve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reprieve"));
    // A window must never touch the saves of whoever runs the tests.
    command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn json_lines(command: &mut Command) -> Vec<Value> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// A folder for one test's files.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_fixture(fixture: &str) -> Self {
        let scratch = Self::new();
        scratch.copy_fixture(fixture, ".");
        scratch
    }

    /// All the files of a folder under `tests/fixtures`.
    pub fn copy_fixture(&self, fixture: &str, to: &str) {
        let folder = format!("{}/tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR"));
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            self.write(
                &format!("{to}/{}", file.file_name().display()),
                fs::read(file.path()).unwrap(),
            );
        }
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

/// A file of the project.
pub fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn shipped(scenario: &str) -> Value {
    serde_json::from_str(&read(&format!("scenarios/{scenario}.json"))).unwrap()
}

/// The output of `reprieve sim`.
#[derive(Debug, PartialEq)]
pub struct Sim {
    pub events: Vec<Value>,
    pub state: Value,
}

pub fn sim(scenario: Value) -> Sim {
    let scratch = Scratch::new();
    let file = scratch.write("scenario.json", scenario.to_string());
    let mut events = json_lines(reprieve().args(["sim", &file]));
    Sim { state: events.pop().unwrap(), events }
}

impl Sim {
    /// Events of one name on one side; `()` is the match as a whole.
    pub fn all(&self, side: impl Into<Value>, name: &str) -> Vec<&Value> {
        let side = side.into();
        self.events.iter().filter(|it| it["event"] == name && it["side"] == side).collect()
    }

    pub fn ticks(&self, side: impl Into<Value>, name: &str) -> Vec<u64> {
        self.values(side, name, "tick")
    }

    pub fn values(&self, side: impl Into<Value>, name: &str, key: &str) -> Vec<u64> {
        self.all(side, name).iter().map(|event| event[key].as_u64().unwrap()).collect()
    }

    /// The tick and the name of each of a side's events.
    pub fn story(&self, side: usize) -> Vec<(u64, &str)> {
        let own = self.events.iter().filter(|event| event["side"] == side);
        own.map(|it| (it["tick"].as_u64().unwrap(), it["event"].as_str().unwrap())).collect()
    }

    /// The row and column of each landing.
    pub fn landings(&self, side: usize) -> Vec<(u64, u64)> {
        let rows = self.values(side, "shot_landed", "row");
        rows.into_iter().zip(self.values(side, "shot_landed", "column")).collect()
    }

    /// The tick on which the match ended, and its winner.
    pub fn result(&self) -> Option<(u64, Option<u64>)> {
        let over = *self.all((), "match_over").first()?;
        Some((over["tick"].as_u64().unwrap(), over["winner"].as_u64()))
    }

    pub fn side(&self, side: usize) -> &Value {
        &self.state["sides"][side]
    }

    pub fn field(&self, side: usize) -> Vec<String> {
        serde_json::from_value(self.side(side)["field"].clone()).unwrap()
    }

    /// The cells whose text ends in `mark`.
    pub fn cells(&self, side: usize, mark: &str) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        for (row, text) in self.field(side).iter().enumerate() {
            let marked = text.split(' ').enumerate().filter(|(_, cell)| cell.ends_with(mark));
            cells.extend(marked.map(|(column, _)| (row, column)));
        }
        cells
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backend {
    Vulkan,
    Gles,
}

impl Backend {
    pub const BOTH: [Self; 2] = [Self::Vulkan, Self::Gles];

    pub fn reprieve(self) -> Command {
        let mut command = reprieve();
        match self {
            Self::Vulkan => command.env("WGPU_BACKEND", "vulkan"),
            // With desktop GL held too old to use, Mesa is left with the GLES of a cheap phone.
            // Another vendor's driver would take no notice.
            Self::Gles => command.envs([
                ("WGPU_BACKEND", "gl"),
                ("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json"),
                ("MESA_GL_VERSION_OVERRIDE", "2.1"),
                ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
            ]),
        };
        command
    }
}

/// `reprieve script -` on a 390x844 display, fed a step at a time.
pub struct Script {
    child: Child,
    answers: BufReader<ChildStdout>,
    scratch: Scratch,
}

impl Script {
    pub fn start(backend: Backend, scenario: Option<&Value>, flags: &[&str]) -> Self {
        Self::through(backend.reprieve(), scenario, flags)
    }

    pub fn through(mut command: Command, scenario: Option<&Value>, flags: &[&str]) -> Self {
        let scratch = Scratch::new();
        command.args(["script", "-"]).args(flags);
        if let Some(scenario) = scenario {
            command.args(["--scenario", &scratch.write("scenario.json", scenario.to_string())]);
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut script = Self { child, answers, scratch };
        script.run("device 390x844 1 0 0 0 0");
        script
    }

    pub fn at_title() -> Self {
        Self::start(Backend::Vulkan, None, &[])
    }

    pub fn in_duel(scenario: &Value) -> Self {
        Self::start(Backend::Vulkan, Some(scenario), &[])
    }

    /// Steps are separated by semicolons.
    pub fn run(&mut self, steps: impl AsRef<str>) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        writeln!(input, "{}", steps.as_ref().replace(';', "\n")).unwrap();
        self
    }

    pub fn report(&mut self) -> Value {
        self.answer("report")
    }

    pub fn answer(&mut self, step: &str) -> Value {
        let mut line = String::new();
        self.run(step).answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("the script stopped; its error is above")
    }

    pub fn screen(&mut self) -> String {
        self.report()["screen"].as_str().unwrap().into()
    }

    /// Whether a screen reader would find these words.
    pub fn says(&mut self, text: &str) -> bool {
        self.answer("outline").to_string().contains(text)
    }

    pub fn game(&mut self) -> Value {
        self.report()["game"].take()
    }

    pub fn player(&mut self) -> Value {
        self.game()["sides"][0].take()
    }

    /// Left, top, width and height.
    pub fn widget(&mut self, id: &str) -> [f64; 4] {
        let report = self.report();
        let widget = report["widgets"].as_array().unwrap().iter().find(|it| it["id"] == id);
        ["x", "y", "width", "height"].map(|key| widget.expect(id)[key].as_f64().unwrap())
    }

    pub fn centre(&mut self, id: &str) -> (f64, f64) {
        let [x, y, width, height] = self.widget(id);
        (x + width / 2.0, y + height / 2.0)
    }

    pub fn count_sockets(&mut self) -> usize {
        self.report();
        let files = fs::read_dir(format!("/proc/{}/fd", self.child.id())).unwrap();
        let targets = files.filter_map(|file| fs::read_link(file.unwrap().path()).ok());
        targets.filter(|target| target.to_string_lossy().starts_with("socket:")).count()
    }

    /// With no chance to save.
    pub fn kill(mut self) {
        self.child.kill().unwrap();
    }

    pub fn picture(&mut self) -> Image {
        let path = self.scratch.path("picture.png");
        self.run(format!("screenshot {path}")).report();
        Image::open(&path)
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        _ = self.child.wait();
    }
}

/// The steps from the title screen. The button goes round every language, and Spanish is the second.
pub fn spanish_to_english() -> String {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    format!("tap settings{}", "; tap language".repeat(folders.count() - 1))
}
