//! Holding JSON to a promise: it may gain fields, but never lose or change one.
//!
//! To rewrite the files in `json/`: `ADIT_REPIN=1 cargo test --test binary pinned`

use std::{env, fs};

use serde_json::{Value, json};

use super::play::in_tests;

/// Compares an answer with `json/NAME.json`.
pub fn pin(name: &str, answer: &Value) {
    let path = in_tests(&format!("binary/pinned/json/{name}.json"));
    if env::var_os("ADIT_REPIN").is_some() {
        fs::write(&path, format!("{answer:#}\n")).unwrap();
    }
    assert_keeps(name, answer);
}

/// For a second command that gives the same answer as one already pinned.
pub fn assert_keeps(name: &str, answer: &Value) {
    let path = in_tests(&format!("binary/pinned/json/{name}.json"));
    let pinned = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    let breaks = breaks(name, &pinned, answer);
    assert!(breaks.is_empty(), "pinned JSON has changed:\n{}", breaks.join("\n"));
}

/// Each place under `path` where the answer departs from what was pinned.
fn breaks(path: &str, pinned: &Value, answer: &Value) -> Vec<String> {
    let mut found = Vec::new();
    match (pinned, answer) {
        (Value::Object(pinned), Value::Object(answer)) => {
            for (field, pinned) in pinned {
                let path = format!("{path}.{field}");
                match answer.get(field) {
                    Some(answer) => found.extend(breaks(&path, pinned, answer)),
                    None => found.push(format!("{path} is gone")),
                }
            }
        }
        (Value::Array(pinned), Value::Array(answer)) if pinned.len() != answer.len() => {
            found.push(format!("{path} has {} items, not {}", answer.len(), pinned.len()));
        }
        (Value::Array(pinned), Value::Array(answer)) => {
            for (place, (pinned, answer)) in pinned.iter().zip(answer).enumerate() {
                found.extend(breaks(&format!("{path}[{place}]"), pinned, answer));
            }
        }
        _ if pinned == answer => {}
        _ => found.push(format!("{path} is {answer}, not {pinned}")),
    }
    found
}

#[test]
fn only_a_new_field_is_no_break() {
    let pinned = json!({"mines": [{"teams": 1, "metal": null}]});
    let against = |answer| breaks("status", &pinned, &answer);

    assert!(
        against(json!({"mines": [{"teams": 1, "metal": null, "new": 2}], "new": 3})).is_empty()
    );
    assert_eq!(against(json!({"mines": [{"teams": 1}]})), ["status.mines[0].metal is gone"]);
    assert_eq!(against(json!({"mines": []})), ["status.mines has 0 items, not 1"]);
    assert_eq!(
        against(json!({"mines": [{"teams": 1.0, "metal": null}]})),
        ["status.mines[0].teams is 1.0, not 1"]
    );
}
