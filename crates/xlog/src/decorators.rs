//! What goes in front of each line: `[0.012s][info][gc]`.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use platform::clock::DateTime;

use crate::messages::Kind;

/// In the order in which they are written, whatever the order in which they are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Decorator {
    Time,
    UtcTime,
    Uptime,
    TimeMillis,
    UptimeMillis,
    TimeNanos,
    UptimeNanos,
    HostName,
    Pid,
    Tid,
    Level,
    Tags,
}

/// Each decorator's long name and its short one.
const NAMES: [(Decorator, [&str; 2]); 12] = [
    (Decorator::Time, ["time", "t"]),
    (Decorator::UtcTime, ["utctime", "utc"]),
    (Decorator::Uptime, ["uptime", "u"]),
    (Decorator::TimeMillis, ["timemillis", "tm"]),
    (Decorator::UptimeMillis, ["uptimemillis", "um"]),
    (Decorator::TimeNanos, ["timenanos", "tn"]),
    (Decorator::UptimeNanos, ["uptimenanos", "un"]),
    (Decorator::HostName, ["hostname", "hn"]),
    (Decorator::Pid, ["pid", "p"]),
    (Decorator::Tid, ["tid", "ti"]),
    (Decorator::Level, ["level", "l"]),
    (Decorator::Tags, ["tags", "tg"]),
];

/// When something was logged.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: SystemTime,
    pub uptime: Duration,
}

/// An output's decorators.
#[derive(Debug)]
pub struct Decorators(Vec<Column>);

#[derive(Debug)]
struct Column {
    decorator: Decorator,
    /// That of the widest text so far, so that the lines stay aligned.
    width: usize,
}

impl Decorators {
    /// A list that is separated by commas, or `none`. An empty one stands for the default.
    pub fn parse(list: &str) -> Result<Decorators, String> {
        if list.eq_ignore_ascii_case("none") {
            return Ok(Decorators(Vec::new()));
        }
        let list = if list.is_empty() { "uptime,level,tags" } else { list };
        let mut decorators = Vec::new();
        for wanted in list.split(',') {
            let found = NAMES.iter().find(|(_, names)| names.iter().any(|name| name.eq_ignore_ascii_case(wanted)));
            let (decorator, _) = found.ok_or_else(|| format!("Invalid decorator '{wanted}'."))?;
            decorators.push(*decorator);
        }
        decorators.sort();
        decorators.dedup();
        Ok(Decorators(decorators.into_iter().map(|decorator| Column { decorator, width: 0 }).collect()))
    }

    /// The start of a line, up to its message.
    pub fn prefix(&mut self, kind: &Kind, moment: Moment) -> String {
        let mut prefix = String::new();
        for Column { decorator, width } in &mut self.0 {
            let text = decorator.text(kind, moment);
            *width = text.len().max(*width);
            prefix += &format!("[{text:<width$}]");
        }
        if !prefix.is_empty() {
            prefix.push(' ');
        }
        prefix
    }
}

impl Decorator {
    fn text(self, kind: &Kind, Moment { time, uptime }: Moment) -> String {
        match self {
            Decorator::Time => iso_8601(DateTime::local(time)),
            Decorator::UtcTime => iso_8601(DateTime::utc(time)),
            Decorator::Uptime => format!("{:.3}s", uptime.as_secs_f64()),
            Decorator::TimeMillis => format!("{}ms", time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()),
            Decorator::UptimeMillis => format!("{}ms", uptime.as_millis()),
            Decorator::TimeNanos => format!("{}ns", platform::clock::monotonic().as_nanos()),
            Decorator::UptimeNanos => format!("{}ns", uptime.as_nanos()),
            Decorator::HostName => platform::system::host_name().unwrap_or_default(),
            Decorator::Pid => std::process::id().to_string(),
            Decorator::Tid => platform::thread::system_id().to_string(),
            Decorator::Level => kind.level.name().into(),
            Decorator::Tags => kind.tags.join(","),
        }
    }
}

fn iso_8601(time: DateTime) -> String {
    let DateTime { year, month, day, hour, minute, second, millisecond, offset_minutes } = time;
    let sign = if offset_minutes < 0 { '-' } else { '+' };
    let offset = offset_minutes.abs();
    let zone = format!("{sign}{:02}{:02}", offset / 60, offset % 60);
    format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{millisecond:03}{zone}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::{GC, GC_HEAP};

    #[test]
    fn decorators_have_one_order_and_keep_their_widest_width() {
        let time = UNIX_EPOCH + Duration::from_millis(951_827_696_007);
        let moment = Moment { time, uptime: Duration::from_millis(1500) };
        let mut decorators = Decorators::parse("tags,UM,utc,tags").unwrap();
        assert_eq!(decorators.prefix(&GC_HEAP, moment), "[2000-02-29T12:34:56.007+0000][1500ms][gc,heap] ");
        assert_eq!(decorators.prefix(&GC, moment), "[2000-02-29T12:34:56.007+0000][1500ms][gc     ] ");
        assert_eq!(Decorators::parse("none").unwrap().prefix(&GC, moment), "");
    }
}
