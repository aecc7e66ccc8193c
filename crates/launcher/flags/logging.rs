//! `-Xlog`, and the older flags that are short for it. The crate `xlog` does the logging.

use super::reading::Reading;
use crate::failure::LaunchError;

/// Applies a flag if it is one of these, and says whether it was.
pub fn read(flag: &str, reading: &mut Reading) -> Result<bool, LaunchError> {
    let (name, value) = flag.split_once(':').unwrap_or((flag, ""));
    let log = &mut reading.log;
    let applied = match (name, value) {
        ("-Xlog", "help") => {
            reading.answer = Some(xlog::help());
            Ok(())
        }
        ("-Xlog", option) => log.apply(option),
        ("-Xloggc", "") => log.select("gc", None),
        ("-Xloggc", file) => {
            reading.gc_log_file = Some(file.into());
            Ok(())
        }
        ("-verbose", "" | "class") => log.select("class+load,class+unload", None),
        ("-verbose", "gc") | ("-verbosegc", "") => log.select("gc", None),
        _ => return Ok(false),
    };
    applied.map_err(|reason| LaunchError::flag(format!("{reason}\nInvalid -Xlog option '{flag}'.")))?;
    Ok(true)
}

/// `-Xloggc` says where the collections are told, and `-XX:+PrintGCDetails` how fully, in either order.
pub fn add_gc_log(reading: &mut Reading) -> Result<(), LaunchError> {
    let file = reading.gc_log_file.as_deref();
    let selections = if reading.values.is_on("PrintGCDetails") {
        "gc*"
    } else if reading.values.is_on("PrintGC") || file.is_some() {
        "gc"
    } else {
        return Ok(());
    };
    reading.log.select(selections, file).map_err(LaunchError::flag)
}
