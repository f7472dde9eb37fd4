//! The real window, on an X server of the test's own, driven with xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;

use crate::fields::*;
use crate::image::{Image, Rgb, is_near};
use crate::run::{Backend, Scratch, Script, read, reprieve};

/// Only so that a failure ends. Nothing is judged by how long it takes.
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The game fills the server's whole screen, at the size that scripts use.
struct Window {
    game: Process,
    _server: Process,
    display: String,
    scratch: Scratch,
}

/// With the name of its display. Its screen is a file in `scratch`.
fn x_server(scratch: &Scratch) -> (Process, String) {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "390x844x24"]);
    server.args(["-fbdir", &scratch.path("")]).stdout(Stdio::piped());
    let mut server = Process(server.spawn().expect("Xvfb is not installed"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap();
    (server, format!(":{}", number.unwrap()))
}

impl Window {
    fn open(backend: Backend, scratch: Scratch, flags: &[&str]) -> Self {
        let (server, display) = x_server(&scratch);
        let mut game = backend.reprieve();
        game.env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        game.args(["--data-dir", &scratch.path("data")]);
        game.args(["--size", "390x844", "--language", "en", "--quality", "full"]).args(flags);
        let window =
            Self { game: Process(game.spawn().unwrap()), _server: server, display, scratch };
        window.xdotool("search --sync --onlyvisible --name Reprieve windowfocus --sync");
        window
    }

    fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("timeout");
        command.args([&PATIENCE.as_secs().to_string(), "xdotool"]).args(arguments.split(' '));
        assert!(command.env("DISPLAY", &self.display).status().unwrap().success(), "{arguments}");
    }

    fn click(&self, (x, y): (f64, f64), button: u8) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click {button}"));
    }

    /// The server's screen is an XWD file, which ends with the pixels.
    fn picture(&self) -> Image {
        let bytes = fs::read(self.scratch.path("Xvfb_screen0")).unwrap();
        let pixels = bytes[bytes.len() - 390 * 844 * 4..].as_chunks::<4>().0;
        Image { width: 390, pixels: pixels.iter().map(|&[b, g, r, _]| [r, g, b]).collect() }
    }

    #[track_caller]
    fn wait_for(&mut self, what: &str, is_there: impl Fn(&Image) -> bool) {
        let start = Instant::now();
        while !is_there(&self.picture()) {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game quit before {what}");
            assert!(start.elapsed() < PATIENCE, "never saw {what}");
            thread::sleep(Duration::from_millis(30));
        }
    }

    /// Until a patch around `at` looks as it does in a script's picture.
    #[track_caller]
    fn wait_to_match(&mut self, what: &str, script: &mut Script, (x, y): (f64, f64)) {
        let patch = |image: &Image| image.crop(x - 11.0..x + 11.0, y - 11.0..y + 11.0);
        let expected = patch(&script.picture());
        self.wait_for(what, |image| patch(image).differing_pixels(&expected) < 10);
    }
}

#[test]
fn mouse_and_keys_play_from_the_title_to_a_rematch() {
    let winnable = with(stack(5), 5, 4, "R* R");
    let scenario = solo(0, json!({ "field": winnable, "gems": 14, "loaded": "B", "next": "R" }));
    for backend in Backend::BOTH {
        let scratch = Scratch::new();
        let file = scratch.write("scenario.json", scenario.to_string());
        let mut window = Window::open(backend, scratch, &["--scenario", &file]);
        let mut script = Script::in_duel(&scenario);
        let (launcher, field) = (script.centre("launcher"), script.centre("field"));
        window.wait_to_match("the loaded bubble", &mut script, launcher);

        window.click(field, 3);
        window.wait_to_match("the swap", script.run("tap launcher; wait 30"), launcher);
        window.click(field, 1);
        let rematch = script.run("tap field; wait 200").centre("rematch");
        window.wait_to_match("the result", &mut script, rematch);

        window.xdotool("mousemove 1 1 key Return");
        window.wait_to_match("the rematch", script.run("key Enter; wait 30"), launcher);
        window.xdotool("key Escape");
        let home = script.run("key Escape; wait 30").centre("home");
        window.wait_to_match("the pause menu", &mut script, home);

        window.click(home, 1);
        let play = script.run("tap home; wait 30").centre("play");
        window.wait_to_match("the title", &mut script, play);
        // Or it would be the second half of a double click.
        std::thread::sleep(Duration::from_millis(600));
        window.click(play, 1);
        let resume = script.run("tap play; wait 30").centre("resume");
        window.wait_to_match("the duel again, paused", &mut script, resume);
    }
}

#[test]
fn losing_the_focus_pauses_and_saves() {
    let mut window = Window::open(Backend::Vulkan, Scratch::new(), &["--screen", "duel"]);
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "duel"]);
    let pause = script.run("wait 30").centre("pause");
    window.wait_to_match("the duel", &mut script, pause);
    window.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    let resume = script.run("lose-focus; wait 30").centre("resume");
    window.wait_to_match("the pause menu", &mut script, resume);

    window.game.0.kill().unwrap();
    let mut again =
        Script::start(Backend::Vulkan, None, &["--data-dir", &window.scratch.path("data")]);
    assert_eq!(again.run("tap play").screen(), "pause");
}

#[test]
fn saved_assets_reload_and_their_faults_are_shown() {
    const FAULT: Rgb = [0x76, 0x0A, 0x1F];
    const LIME: Rgb = [0, 255, 0];
    let area = |colour: Rgb| move |image: &Image| image.count(|pixel| is_near(pixel, colour, 5));
    let scratch = Scratch::new();
    let (shader, balance) = (read("shaders/fills.wgsl"), read("assets/balance.toml"));
    let balance = balance.replace("[720, 600, 540,", "[720, 600, 99999,");
    scratch.write("shaders/fills.wgsl", &shader);
    scratch.write("assets/balance.toml", &balance);
    scratch.write("assets/art/icons/pause.svg", read("assets/art/icons/pause.svg"));
    let assets = scratch.path("assets");
    let mut window =
        Window::open(Backend::Vulkan, scratch, &["--assets", &assets, "--screen", "duel"]);
    let lit =
        |image: &Image| image.crop(30.0..360.0, 620.0..660.0).count(|it| it[0] > 200 && it[2] < 90);
    window.wait_for("the duel", |image| image.count(|pixel| pixel[1] > 150) > 5000);

    for (file, broken, mended) in [
        ("shaders/fills.wgsl", "fn oops(", shader.as_str()),
        ("assets/balance.toml", "columns = ", &balance),
        ("assets/art/icons/pause.svg", "<svg", &read("assets/art/icons/pause.svg")),
    ] {
        window.scratch.write(file, broken);
        window.wait_for(file, |image| area(FAULT)(image) > 3000);
        window.scratch.write(file, mended);
        window.wait_for(file, |image| area(FAULT)(image) < 300);
    }

    window
        .scratch
        .write("assets/balance.toml", balance.replace("starting_rows = 6", "starting_rows = 10"));
    window.wait_for("a deeper field", |image| lit(image) > 500);
    let square = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0" fill="lime"/></svg>"#;
    window.scratch.write("assets/art/icons/pause.svg", square);
    window.wait_for("new art", |image| image.count(|[r, g, b]| r == 0 && g > 230 && b == 0) > 400);
    window.scratch.write(
        "shaders/fills.wgsl",
        shader.replace("vec4(in.colour, 1.0)", "vec4(0.0, 1.0, 0.0, 1.0)"),
    );
    window.wait_for("a new shader", |image| area(LIME)(image) > 20_000);
}

#[test]
fn a_designers_map_is_played_by_keys_and_reloads_on_save() {
    let (scratch, map) = (Scratch::new(), read("assets/maze/levels/test-room.tmx"));
    scratch.write("maps/tiles.tsx", read("assets/maze/levels/tiles.tsx"));
    let path = scratch.write("maps/mine.tmx", &map);
    let mut window = Window::open(Backend::Vulkan, scratch, &["maze", &path]);
    let mut script = Script::start(Backend::Vulkan, None, &["--map", &path]);
    let pause = script.run("wait 30").centre("pause");
    window.wait_to_match("the level", &mut script, pause);

    let faults = |image: &Image| image.count(|pixel| is_near(pixel, [0x76, 0x0A, 0x1F], 5));
    window.scratch.write("maps/mine.tmx", map.replace("dummy", "dragon"));
    window.wait_for("the fault", |image| faults(image) > 3000);
    // Beside the pit, and with a tileset that it did not have at first.
    let tiles = read("assets/maze/levels/tiles.tsx");
    window.scratch.write("sets/mine.tsx", &tiles);
    let moved = map.replace(r#"x="48""#, r#"x="688""#).replace("tiles.tsx", "../sets/mine.tsx");
    window.scratch.write("maps/mine.tmx", moved);
    window.wait_for("the mended map", |image| faults(image) < 300);
    window.scratch.write("sets/mine.tsx", tiles.replace("solid", "lava"));
    window.wait_for("the tileset's fault", |image| faults(image) > 3000);
    window.scratch.write("sets/mine.tsx", tiles);
    window.wait_for("the mended tileset", |image| faults(image) < 300);
    window.xdotool("keydown Right");
    let mut script = Script::start(Backend::Vulkan, None, &["--map", &path]);
    let retry = script.run("keydown ArrowRight; wait 200").centre("retry");
    window.wait_to_match("the fall", &mut script, retry);
}

#[test]
fn control_v_pastes_what_another_program_has_copied() {
    let mut window = Window::open(Backend::Vulkan, Scratch::new(), &["--screen", "join"]);
    let mut script = Script::start(Backend::Vulkan, None, &["--screen", "join"]);
    let paste = script.run("wait 30").centre("paste");
    window.wait_to_match("the keypad", &mut script, paste);

    let mut copier = Command::new("xclip");
    copier.args(["-quiet", "-selection", "clipboard", "-display", &window.display]);
    copier.arg(window.scratch.write("link", "See reprieve://chess.")).stderr(Stdio::piped());
    let mut copier = Process(copier.spawn().expect("xclip is not installed"));
    let mut remarks = BufReader::new(copier.0.stderr.take().unwrap());
    // It speaks once it has the selection.
    remarks.read_line(&mut String::new()).unwrap();
    window.xdotool("key ctrl+v");
    let options = script.run("link reprieve://chess; wait 30").centre("options");
    window.wait_to_match("the menu of chess", &mut script, options);
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    let scratch = Scratch::new();
    // The loader gives up at a file that is no library.
    scratch.write("libxkbcommon-x11.so.0", "");
    let mut game = reprieve();
    game.env("LD_LIBRARY_PATH", scratch.path("")).env("DISPLAY", scratch.path("no-server"));
    let output = game.env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt-get install libxkbcommon-x11-0"));
}

#[test]
fn the_linux_download_names_the_package_of_a_library_that_loads_before_the_game() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/linux/start"), scratch.path("start"))
        .unwrap();
    let start = |game: &[u8]| {
        std::fs::write(scratch.path("reprieve"), game).unwrap();
        std::fs::set_permissions(scratch.path("reprieve"), PermissionsExt::from_mode(0o755))
            .unwrap();
        Command::new("sh").args([&scratch.path("start"), "--version"]).output().unwrap()
    };
    let mut game = std::fs::read(env!("CARGO_BIN_EXE_reprieve")).unwrap();
    assert!(start(&game).stdout.starts_with(b"reprieve"));
    // It now asks for a version that no system has.
    let name = game.windows(14).position(|it| it == b"libasound.so.2").unwrap();
    game[name + 13] = b'9';
    assert!(String::from_utf8_lossy(&start(&game).stderr).contains("apt-get install libasound2"));
}

#[test]
fn a_screen_reader_goes_through_the_menus_and_moves_a_piece() {
    let scratch = Scratch::new();
    let reader = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/screen_reader.py");
    let (_server, display) = x_server(&scratch);
    let mut command = Command::new("dbus-run-session");
    command.args(["/usr/bin/python3", reader]).env("DISPLAY", display);
    command.args([
        env!("CARGO_BIN_EXE_reprieve"),
        "--language",
        "en",
        "--data-dir",
        &scratch.path(""),
    ]);
    command.env("XDG_RUNTIME_DIR", scratch.path("")).env("GSETTINGS_BACKEND", "memory");
    assert!(command.env_remove("WAYLAND_DISPLAY").status().expect("dbus-run-session").success());
}
