//! The counts that `reprieve bench` reports. Its times are not for tests to judge.

use std::fs;

use serde_json::Value;

use crate::image::Image;
use crate::run::{Backend, Scratch, json_lines, reprieve};

fn bench(backend: Backend, scene: &str) -> Value {
    bench_with(backend, &format!("--scene {scene} --frames 200"))
}

fn bench_with(backend: Backend, flags: &str) -> Value {
    let mut command = backend.reprieve();
    json_lines(command.args(["bench", "--json", "--size", "270x585"]).args(flags.split(' ')))
        .remove(0)
}

#[test]
fn a_frame_is_one_pass_of_at_most_eight_draw_calls() {
    for backend in Backend::BOTH {
        for scene in ["duel", "reset"] {
            let result = bench(backend, scene);
            assert_eq!(result["passes"], 1);
            assert!((4..=8).contains(&result["draw_calls"].as_u64().unwrap()), "{result}");
            assert!(result["bubbles"].as_u64() > Some(120), "{result}");
            let [p50, p99, max] = ["p50", "p99", "max"].map(|key| result["cpu_ms"][key].as_f64());
            assert!(Some(0.0) < p50 && p50 <= p99 && p99 <= max, "{result}");

            let driver = if backend == Backend::Gles { "OpenGL ES 3.0" } else { "vulkan" };
            assert!(result["adapter"].as_str().unwrap().contains(driver), "{result}");
            assert_eq!(result["gpu_ms"].is_null(), backend == Backend::Gles);
        }
    }
}

#[test]
fn the_other_games_keep_to_the_same_counts() {
    for scene in ["chess", "platformer"] {
        let result = bench(Backend::Vulkan, scene);
        assert!(
            result["passes"] == 1 && (3..=8).contains(&result["draw_calls"].as_u64().unwrap()),
            "{result}"
        );
    }
}

#[test]
fn a_duel_uploads_at_most_32_kb_a_frame() {
    let result = bench_with(Backend::Vulkan, "--scene duel --frames 600");
    assert!(result["upload_bytes"].as_u64().unwrap() <= 32_000, "{result}");
}

#[test]
fn rule_12_each_cleared_bubble_gives_five_particles_or_more() {
    let cleared = 2 * (11 + 10 + 11 + 10);
    let result = bench(Backend::Vulkan, "reset");
    assert!(result["particles"].as_u64().unwrap() >= 5 * cleared, "{result}");
}

#[test]
fn ten_times_the_load_takes_no_more_draw_calls_and_uploads_only_births() {
    // Long enough for the storm to go round the ring of particles.
    let [crowd, storm] = ["match", "storm"]
        .map(|it| bench_with(Backend::Vulkan, &format!("--scene {it} --frames 40")));
    let counts = |it: &Value| {
        ["bubbles", "particles", "passes", "draw_calls"].map(|key| it[key].as_u64().unwrap())
    };
    assert_eq!([counts(&crowd), counts(&storm)], [[300, 2000, 1, 6], [3000, 20_000, 1, 6]]);
    assert!(storm["upload_bytes"].as_u64().unwrap() < 170_000, "{storm}");
}

#[test]
fn an_overflow_drops_particles_and_never_a_bubble() {
    let flags = "--scene storm --frames 1 --warm-up 2 --bubbles 20000 --particles 1000000";
    let result = bench_with(Backend::Vulkan, flags);
    assert_eq!(
        [&result["bubbles"], &result["particles"], &result["draw_calls"]],
        [20_000, 32_768, 5]
    );
}

#[test]
fn the_match_scene_and_each_of_its_layers_is_really_drawn() {
    let scratch = Scratch::new();
    let shot = |backend, flags: &str| {
        let path = scratch.path("frame.png");
        let result =
            bench_with(backend, &format!("--scene match --frames 1 --screenshot {path}{flags}"));
        (Image::open(&path), result)
    };
    Backend::BOTH
        .into_iter()
        .for_each(|backend| shot(backend, "").0.assert_snapshot("match", backend));
    let (whole, all) = shot(Backend::Vulkan, "");
    for layer in ["sky", "scenery", "bubbles", "quads", "particles"] {
        let (part, result) = shot(Backend::Vulkan, &format!(" --without {layer}"));
        assert!(part.differing_pixels(&whole) > 1000, "{layer}");
        let is_less = |count: &str| result[count].as_f64() < all[count].as_f64();
        assert!(is_less("draw_calls") && is_less("overdraw"), "{layer}");
    }
}

#[test]
fn it_writes_each_frame_and_compares_with_an_earlier_run() {
    let scratch = Scratch::new();
    let (csv, plot) = (scratch.path("new/frames.csv"), scratch.path("frames.svg"));
    let flags =
        format!("--scene match --frames 7 --backend gl --adapter E --csv {csv} --plot {plot}");
    let earlier = bench_with(Backend::Vulkan, &flags);
    assert!(
        earlier["backend"] == "gl" && earlier["driver"] != "" && earlier.get("commit").is_some()
    );

    let rows = Vec::from_iter(fs::read_to_string(csv).unwrap().lines().map(String::from));
    let slowest = rows[1..]
        .iter()
        .map(|row| row.split(',').nth(1).unwrap().parse::<f64>().unwrap())
        .fold(0.0, f64::max);
    assert!(rows.len() == 8 && rows[0].starts_with("frame,frame_ms,cpu_ms,gpu_ms,"));
    assert!((slowest - earlier["frame_ms"]["max"].as_f64().unwrap()).abs() < 0.002);
    let drawn = usvg::Tree::from_str(
        &fs::read_to_string(plot).unwrap(),
        &Default::default(),
        &Default::default(),
    );
    assert!(drawn.unwrap().root().children().len() >= 10);

    let file = scratch.write("earlier.json", format!("\u{feff}{earlier:#}").replace('\n', "\r\n"));
    let flags =
        ["bench", "--scene", "match", "--frames", "1", "--size", "64x64", "--bubbles", "450"];
    let table = String::from_utf8(
        reprieve().args(flags).args(["--compare", &file]).output().unwrap().stdout,
    )
    .unwrap();
    assert!(
        table.lines().any(|it| it.split_whitespace().eq(["bubbles", "450", "+50.0%"])),
        "{table}"
    );
}

#[test]
fn the_duel_can_be_measured_with_real_saves_which_stay_out_of_the_players() {
    let scratch = Scratch::new();
    let flags =
        ["bench", "--scene", "duel", "--size", "64x128", "--frames", "300", "--json", "--saves"];
    json_lines(reprieve().args(flags).arg(scratch.path("")));
    let saved = ["bench/duel-1.json", "duel-1.json"]
        .map(|name| std::fs::exists(scratch.path(name)).unwrap());
    assert_eq!(saved, [true, false]);
}

#[test]
fn a_change_is_called_noise_if_the_stretches_or_the_machine_vary_as_much() {
    let scratch = Scratch::new();
    let flags = "--scene title --frames 20";
    // An earlier run whose frames took these times, stretch by stretch in turn, beside this yardstick.
    let is_noise = |frame_ms: [f64; 2], yardstick: f64| {
        let mut earlier = bench_with(Backend::Vulkan, flags);
        earlier["frame_ms"]["p50"] = (frame_ms[0] * frame_ms[1]).sqrt().into();
        for (index, stretch) in earlier["stretches"].as_array_mut().unwrap().iter_mut().enumerate()
        {
            stretch["frame_ms"] = frame_ms[index % 2].into();
            stretch["yardstick_ms"] =
                (stretch["yardstick_ms"].as_f64().unwrap() * yardstick).into();
        }
        let file = scratch.write("earlier.json", earlier.to_string());
        let mut result = bench_with(Backend::Vulkan, &format!("{flags} --compare {file}"));
        result["changes"]["frame_ms"]["is_noise"].take()
    };
    // They are so far from any real time that this machine's speed cannot matter.
    assert_eq!(is_noise([1e9, 1e9], 1.0), false);
    assert_eq!(is_noise([1e9, 1e9], 1e18), true);
    assert_eq!(is_noise([1e-20, 1e38], 1.0), true);
}

#[test]
fn figures_from_the_release_can_still_be_compared_with() {
    let mut earlier = bench_with(Backend::Vulkan, "--scene title --frames 2");
    earlier.as_object_mut().unwrap().remove("stretches");
    let scratch = Scratch::new();
    let file = scratch.write("earlier.json", earlier.to_string());
    let result = bench_with(Backend::Vulkan, &format!("--scene title --frames 2 --compare {file}"));
    assert!(
        result["earlier"]["frame_ms"] == earlier["frame_ms"]
            && result["changes"]["frame_ms"].is_null()
    );
}

#[test]
fn each_layer_gets_a_cost_with_an_error() {
    let result = bench_with(Backend::Vulkan, "--scene match --frames 10 --warm-up 5 --layers");
    for layer in ["sky", "scenery", "bubbles", "quads", "particles"] {
        let cost = &result["layers"][layer];
        assert!(cost["mean"].is_number() && cost["error"].as_f64() > Some(0.0), "{result}");
    }
}

#[test]
fn a_trace_has_each_frames_zones_and_its_time_on_the_gpu() {
    let scratch = Scratch::new();
    let path = scratch.path("new/trace.json");
    bench_with(Backend::Vulkan, &format!("--scene duel --frames 5 --warm-up 2 --trace {path}"));
    let events: Vec<Value> = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    let of = |name: &'static str, phase: &'static str| {
        events.iter().filter(move |it| it["name"] == name && it["ph"] == phase)
    };
    for zone in ["frame", "tick", "draw", "upload", "encode", "submit", "GPU"] {
        assert_eq!([of(zone, "B").count(), of(zone, "E").count()], [5, 5], "{zone}");
    }
    assert!(
        of("GPU", "E")
            .all(|it| it["args"]["pass_ms"].as_str().unwrap().parse::<f64>().unwrap() > 0.0)
    );
}
