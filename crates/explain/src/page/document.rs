//! Puts the markup, the styles, the script and the run into one file.

use serde_json::Value;

const STYLES: [&str; 4] = [
    include_str!("style/theme.css"),
    include_str!("style/layout.css"),
    include_str!("style/narrative.css"),
    include_str!("style/areas.css"),
];

/// The script's modules, each after those that it imports.
const MODULES: [&str; 18] = [
    include_str!("script/dom.js"),
    include_str!("script/run.js"),
    include_str!("script/replay.js"),
    include_str!("script/terms.js"),
    include_str!("script/values.js"),
    include_str!("script/story.js"),
    include_str!("script/source.js"),
    include_str!("script/output.js"),
    include_str!("script/stacks.js"),
    include_str!("script/objects.js"),
    include_str!("script/heap.js"),
    include_str!("script/classes.js"),
    include_str!("script/locks.js"),
    include_str!("script/life.js"),
    include_str!("script/arrows.js"),
    include_str!("script/address.js"),
    include_str!("script/controls.js"),
    include_str!("script/main.js"),
];

pub fn render(run: &Value) -> String {
    let script = String::from_iter(MODULES.map(without_imports));
    format!(include_str!("page.html"), style = STYLES.concat(), run = as_element_text(run), script = script)
}

/// The bytes that a value takes in the page.
pub fn size_of(value: &Value) -> usize {
    as_element_text(value).len()
}

/// With no `<` in it, the data cannot end its element.
fn as_element_text(value: &Value) -> String {
    value.to_string().replace('<', r"\u003c")
}

/// One file cannot import, so the modules share one scope. Each import is on a line of its own.
fn without_imports(module: &str) -> String {
    let lines = module.lines().filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
