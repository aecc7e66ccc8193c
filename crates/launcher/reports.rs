//! `-XshowSettings`, `--list-modules` and their relatives. A JDK's library writes these, so they need a running VM.

use vm::{Options, Value, Vm};

use crate::failure::LaunchError;
use crate::library::needs_jdk;

const HELPER: &str = "sun.launcher.LauncherHelper";

#[derive(Debug, PartialEq, Eq)]
pub enum Report {
    /// `-XshowSettings`, as it was given.
    Settings(String),
    Modules,
    Module(String),
    Validation,
}

impl Report {
    /// Whether it takes the place of the program.
    pub fn is_final(&self) -> bool {
        !matches!(self, Report::Settings(_))
    }

    pub fn prepare(&self, options: &mut Options) -> Result<(), LaunchError> {
        if options.library.is_embedded() {
            return Err(needs_jdk(match self {
                Report::Settings(_) => "-XshowSettings",
                Report::Modules => "--list-modules",
                Report::Module(_) => "--describe-module",
                Report::Validation => "--validate-modules",
            }));
        }
        if *self == Report::Validation {
            options.properties.push(("jdk.module.validation".into(), "true".into()));
        }
        Ok(())
    }

    /// `flags` are the VM's.
    pub fn print(&self, vm: &mut Vm, flags: &[String]) -> Result<(), vm::Error> {
        let mut call =
            |name, descriptor, arguments: &[Value]| vm.call_static(HELPER, name, descriptor, arguments).map(drop);
        match self {
            Report::Settings(word) => {
                // The library leaves out, or estimates, a size that is zero.
                let size = |name| {
                    let given = flags.iter().rev().find_map(|flag| crate::flags::parse_size(flag.strip_prefix(name)?));
                    Value::Long(given.unwrap_or(0) as i64)
                };
                let arguments =
                    [Value::Boolean(true), Value::String(word.clone()), size("-Xms"), size("-Xmx"), size("-Xss")];
                call("showSettings", "(ZLjava/lang/String;JJJ)V", &arguments)
            }
            Report::Modules => call("listModules", "()V", &[]),
            Report::Module(name) => call("describeModule", "(Ljava/lang/String;)V", &[Value::String(name.clone())]),
            // The module system has done it as it started.
            Report::Validation => Ok(()),
        }
    }
}
