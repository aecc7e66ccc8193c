//! `-XX:+PrintFlagsFinal` and its relatives. Scripts parse these, so the columns are HotSpot's.

use vm::FlagOrigin;

use super::table::Row;
use super::value::{Type, Value};
use super::values::{Flag, Values};
use crate::console::{Stream, say};

pub fn print_what_is_asked(values: &Values) {
    let stream = if values.is_on("DisplayVMOutputToStderr") { Stream::Stderr } else { Stream::Stdout };
    if values.is_on("PrintCommandLineFlags") {
        say(stream, &command_line(values));
    }
    if values.is_on("PrintFlagsRanges") {
        say(stream, &ranges(values));
    } else if values.is_on("PrintFlagsFinal") {
        say(stream, &table(values));
    }
}

/// The table as it is before any flag is read.
pub fn defaults(values: &Values) -> String {
    table(&Values::new(values.version()))
}

/// The flags that were set or chosen, on one line.
fn command_line(values: &Values) -> String {
    let mut flags: Vec<&Flag> = values.iter().collect();
    flags.sort_by_key(|flag| flag.name);
    let mut line = String::new();
    for Flag { name, value, .. } in flags {
        match value {
            Value::Switch(true) => line += &format!("-XX:+{name} "),
            Value::Switch(false) => line += &format!("-XX:-{name} "),
            _ => value.to_string().split('\n').for_each(|part| line += &format!("-XX:{name}={part} ")),
        }
    }
    line + "\n"
}

fn table(values: &Values) -> String {
    let mut text = String::from("[Global flags]\n");
    for row in values.visible_rows() {
        let Row { type_name, name, .. } = row;
        let Flag { value, origin, .. } = values.final_value(&row);
        let mut head = format!("{type_name:>9} {name:<39}  =");
        let value = value.to_string();
        let mut parts = value.split('\n');
        let last = parts.next_back().unwrap_or("");
        for part in parts {
            text += &format!("{head} {part}\n");
            head = format!("{:>9} {name:<39} +=", "");
        }
        text += &line_with_kind(&format!("{head} {last}"), 104, &row, origin);
    }
    text
}

fn ranges(values: &Values) -> String {
    let mut text = String::from("[Global flags ranges]\n");
    for row in values.visible_rows() {
        if !matches!(row.value_type(), Type::Integer { .. } | Type::Fraction) {
            continue;
        }
        let shown = |bound| match bound {
            Value::Fraction(number) => format!("{number:.3}"),
            other => other.to_string(),
        };
        let [least, most] = row.range().map(|range| range.map(shown)).unwrap_or_default();
        let head = format!("{:>9} {:<50} [ {least:<25} ... {most:>25} ]", row.type_name, row.name);
        text += &line_with_kind(&head, 157, &row, values.final_value(&row).origin);
    }
    text
}

/// Ends a line with the flag's kind, whose last character is at `column` if there is room, and its origin.
fn line_with_kind(head: &str, column: usize, row: &Row, origin: FlagOrigin) -> String {
    let kind = format!("{{{}}}", row.kind);
    let width = column.saturating_sub(head.len() + 1);
    let origin = match origin {
        FlagOrigin::CommandLine => "command line",
        FlagOrigin::Environment => "environment",
        FlagOrigin::ConfigFile => "config file",
        FlagOrigin::Image => "jimage",
        FlagOrigin::Ergonomic => "ergonomic",
        _ => "default",
    };
    format!("{head} {kind:>width$} {{{origin}}}\n")
}
