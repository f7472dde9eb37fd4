//! The counts that `reprieve bench` reports. Its times are not for tests to judge.

use serde_json::Value;

use crate::run::{Backend, json_lines};

fn bench(backend: Backend, scene: &str) -> Value {
    let flags = ["bench", "--json", "--scene", scene, "--frames", "200", "--size", "270x585"];
    json_lines(backend.reprieve().args(flags)).remove(0)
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
fn a_duel_uploads_at_most_32_kb_a_frame() {
    let result = bench(Backend::Vulkan, "duel");
    assert!(result["upload_bytes"].as_u64().unwrap() <= 32_000, "{result}");
}

#[test]
fn rule_12_each_cleared_bubble_gives_five_particles_or_more() {
    let cleared = 2 * (11 + 10 + 11 + 10);
    let result = bench(Backend::Vulkan, "reset");
    assert!(result["particles"].as_u64().unwrap() >= 5 * cleared, "{result}");
}
