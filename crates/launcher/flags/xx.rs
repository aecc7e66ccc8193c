//! Reads what follows `-XX:`, which is `+Name`, `-Name` or `Name=value`, and checks it against the table.

use super::reading::Reading;
use super::table::{self, Row, Status};
use super::value::{Type, Value};
use super::values::{Lock, Values};
use crate::failure::LaunchError;

/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const ALIKE: f64 = 0.7;

struct Setting<'a> {
    /// All but the sign, as messages quote it.
    text: &'a str,
    name: &'a str,
    sign: Option<bool>,
    value: Option<&'a str>,
    /// `Name:=text` replaces a list of lines, where `Name=text` adds to it.
    replaces: bool,
}

/// Notes the flag's value, and says whether there is such a flag.
pub fn read(text: &str, reading: &mut Reading) -> Result<bool, LaunchError> {
    let setting = Setting::parse(text);
    let Some(row) = reading.values.row(setting.name) else {
        if is_taken_as_it_comes(setting.name) {
            reading.warn(format!("Ignoring option {}; HotSpot 17, 21 and 25 have no such flag", setting.name));
        }
        return Ok(is_taken_as_it_comes(setting.name));
    };
    let Some(row) = follow_status(row, reading) else { return Ok(true) };
    if let Some(lock) = reading.values.lock_on(&row)
        && lock.key != row.name
        && !is_taken_as_it_comes(row.name)
    {
        return Err(locked(row.name, lock));
    }
    // A few flags have changed their type or their range, and a value for any version will do.
    let for_another_version =
        || table::forms(row.name).filter(Row::has_value).find_map(|row| setting.value_for(&row).ok());
    let mut value = setting.value_for(&row).or_else(|refusal| for_another_version().ok_or(refusal))?;
    if row.value_type() == Type::Lines
        && !setting.replaces
        && let Some(earlier) = reading.values.get(row.name).filter(|earlier| !earlier.text().is_empty())
    {
        value = Value::Text(format!("{earlier}\n{value}"));
    }
    reading.set(row.name, value);
    Ok(true)
}

/// The flags that demitasse has always taken with no unlocking, whether or not HotSpot still has them.
fn is_taken_as_it_comes(name: &str) -> bool {
    let by_name = matches!(name, "UseConcMarkSweepGC" | "UseParallelOldGC" | "UseEpsilonGC");
    let by_start = name.starts_with("G1") || name.starts_with("Tiered");
    by_name || by_start || matches!(name, "BytecodeVerificationLocal" | "BytecodeVerificationRemote")
}

/// Warns of a flag that is on its way out. Gives the flag to set, which an obsolete one lacks.
fn follow_status(row: Row, reading: &mut Reading) -> Option<Row> {
    let name = row.name;
    let deprecation = |since| {
        format!("Option {name} was deprecated in version {since} and will likely be removed in a future release.")
    };
    match row.status() {
        Status::Current => Some(row),
        Status::Deprecated { since } => {
            reading.warn(deprecation(since));
            Some(row)
        }
        Status::Renamed { since, to } => {
            reading.warn(format!("{} Use option {to} instead.", deprecation(since)));
            reading.values.row(to)
        }
        Status::Obsolete { since } => {
            reading.warn(format!("Ignoring option {name}; support was removed in {since}"));
            None
        }
    }
}

fn locked(name: &str, Lock { kind, key }: &Lock) -> LaunchError {
    LaunchError::flag(format!(
        "Error: VM option '{name}' is {kind} and must be enabled via -XX:+{key}.\n\
         Error: The unlock option must precede '{name}'."
    ))
}

/// The refusal of an unknown flag, with the known one that is most like it.
pub fn unrecognized(text: &str, values: &Values) -> LaunchError {
    let setting = Setting::parse(text);
    let refusal = format!("Unrecognized VM option '{}'", setting.text);
    let likeness = |row: &Row| strsim::sorensen_dice(row.name, setting.name);
    let alike = values.visible_rows().into_iter().filter(|row| likeness(row) >= ALIKE);
    match alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(row) if row.value_type() == Type::Switch => {
            LaunchError::flag(format!("{refusal}\nDid you mean '(+/-){}'?", row.name))
        }
        Some(row) => LaunchError::flag(format!("{refusal}\nDid you mean '{}=<value>'?", row.name)),
        None => LaunchError::flag(refusal),
    }
}

impl<'a> Setting<'a> {
    fn parse(signed: &'a str) -> Setting<'a> {
        let (sign, text) = match signed.strip_prefix(['+', '-']) {
            Some(text) => (Some(signed.starts_with('+')), text),
            None => (None, signed),
        };
        // The flight recorder's two flags take their options after a colon too, or have none.
        let (name, options) = text.split_once(':').unwrap_or((text, ""));
        if matches!(name, "StartFlightRecording" | "FlightRecorderOptions") {
            return Setting { text, name, sign, value: Some(options), replaces: false };
        }
        let Some((target, value)) = text.split_once('=') else {
            return Setting { text, name: text, sign, value: None, replaces: false };
        };
        let name = target.strip_suffix(':').unwrap_or(target);
        Setting { text, name, sign, value: Some(value), replaces: name != target }
    }

    fn value_for(&self, row: &Row) -> Result<Value, LaunchError> {
        let text = self.text;
        let improper = format!("Improperly specified VM option '{text}'");
        let value = match (row.value_type(), self.sign, self.value) {
            (Type::Switch, Some(on), None) => Some(Value::Switch(on)),
            (Type::Switch, Some(_), Some(_)) => None,
            (Type::Switch, None, _) => {
                return Err(LaunchError::flag(format!("Missing +/- setting for VM option '{text}'")));
            }
            (_, Some(_), _) => return Err(LaunchError::flag(format!("Unexpected +/- setting in VM option '{text}'"))),
            (Type::Integer { .. } | Type::Fraction, None, _) if self.replaces => None,
            (value_type, None, value) => value.and_then(|value| value_type.parse(value)),
        };
        let Some(value) = value else { return Err(LaunchError::flag(improper)) };
        if let Some([least, most]) = row.range()
            && (value < least || value > most)
        {
            let Row { type_name, name, .. } = row;
            let fault = format!("{type_name} {name}={value} is outside the allowed range [ {least} ... {most} ]");
            return Err(LaunchError::flag(format!("{fault}\n{improper}")));
        }
        Ok(value)
    }
}
