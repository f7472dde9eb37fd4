//! The budgets on the model phone, from the shaders' recorded costs.

use serde_json::Value;

use crate::run::{Scratch, json_lines, read, reprieve};

const COSTS: &str = "benches/phone/costs.json";

fn figure(cost: &Value, name: &str) -> f64 {
    cost[name].as_f64().unwrap()
}

#[test]
fn a_duel_takes_at_most_3_5_ms_and_no_frame_of_any_scene_over_7() {
    let bills = json_lines(reprieve().args(["phone-cost", COSTS, "--json"]));
    assert_eq!(bills.len(), 7);
    for bill in bills {
        let budget_ms = if bill["scene"] == "duel" { 3.5 } else { 7.0 };
        let [mean, worst] = ["mean", "worst"].map(|frame| figure(&bill[frame], "ms"));
        assert!(1.0 < mean && mean <= worst + 0.01 && worst <= budget_ms, "{bill}");
        let layers = bill["layers"].as_object().unwrap().values().map(|it| figure(it, "ms"));
        assert!((layers.sum::<f64>() - mean).abs() < 0.01, "{bill}");
    }
}

#[test]
fn a_layer_costs_its_cycles_times_its_pixels_and_vertices() {
    let mut costs: Value = serde_json::from_str(&read(COSTS)).unwrap();
    let stamps = &mut costs["programs"]["plain_stamps"]["mali_g52"];
    (stamps["fragment"], stamps["vertex"]) = (2.into(), 100.into());
    let scratch = Scratch::new();
    let file = scratch.write("costs.json", costs.to_string());
    let flags = ["phone-cost", &file, "--json", "--scene", "match", "--frames", "3"];
    let bubbles = json_lines(reprieve().args(flags)).remove(0)["layers"]["bubbles"].take();
    let expected_ms = 300.0 * (64.0 * 64.0 * 2.0 + 4.0 * 100.0) / (2.0 * 850_000.0);
    assert!((figure(&bubbles, "ms") / expected_ms - 1.0).abs() < 0.01, "{bubbles}");
}

#[test]
fn costs_are_refused_once_a_shader_has_changed_but_not_for_its_line_ends() {
    let original = read("shaders/stamps.wgsl");
    for (shader, is_stale) in
        [(original.replace('\n', "\r\n"), false), (original.replace("0.5", "0.6"), true)]
    {
        let scratch = Scratch::new();
        scratch.write("assets/.keep", "");
        scratch.write("shaders/stamps.wgsl", shader);
        let flags = ["phone-cost", COSTS, "--scene", "title", "--frames", "1", "--assets"];
        let output = reprieve().args(flags).arg(scratch.path("assets")).output().unwrap();
        assert_eq!(output.status.success(), !is_stale);
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("run scripts/phone-cost"),
            is_stale
        );
    }
}
