//! The flags that are neither `-D` nor `-XX:`. Many are short for a `-XX:` flag, and set that.

use platform::text;
use vm::{Sharing, Verify};

use super::reading::Reading;
use super::value::parse_size;
use crate::failure::LaunchError;
use crate::{modules, version};

/// HotSpot's flags that mean nothing here. A `*` at the end stands for any text.
pub const IGNORED: &str = "-server -client -d64 -Xint -Xmixed -Xcomp -Xdebug -Xnoagent -Xcheck:jni \
    -Xmaxf* -Xminf* -Xmaxjitcodesize* -XXaltjvm=* -verbose:* --illegal-access=*";

/// Flags that `java` has and that must not be passed over in silence, and what they would need.
const REFUSED: [(&str, &str); 2] =
    [("-splash:*", "there is no splash screen"), ("-Xshare:dump", "the first run on a JDK makes its snapshot")];

const MAX_STACK: usize = 1 << 30;

/// Applies one flag, and says whether it is known.
pub fn read(flag: &str, reading: &mut Reading) -> Result<bool, LaunchError> {
    if let Some((name @ ("-Xmx" | "-Xms" | "-Xmn" | "-Xss"), size)) = flag.split_at_checked(4) {
        read_size(name, size, reading)?;
        return Ok(true);
    }
    let (name, value) = match flag.split_once([':', '=']) {
        Some((name, value)) => (name, Some(value)),
        None => (flag, None),
    };
    let options = &mut reading.options;
    match (name, value) {
        // An empty name is that of no class.
        ("-ea" | "-enableassertions" | "-da" | "-disableassertions", Some("")) => {}
        ("-ea" | "-enableassertions", scope) => options.assertions.push((scope.unwrap_or("").into(), true)),
        ("-da" | "-disableassertions", scope) => options.assertions.push((scope.unwrap_or("").into(), false)),
        ("-esa" | "-enablesystemassertions", None) => options.system_assertions = true,
        ("-dsa" | "-disablesystemassertions", None) => options.system_assertions = false,

        ("-noverify", None) | ("-Xverify", Some("none")) => set_verification(Verify::None, reading),
        ("-verifyremote", None) | ("-Xverify", Some("remote")) => set_verification(Verify::Remote, reading),
        ("-verify" | "-Xverify", None | Some("all")) | ("-Xfuture", None) => set_verification(Verify::All, reading),
        ("-Xverify", Some(_)) => return Err(LaunchError::flag(format!("Unrecognized verification option: {flag}"))),

        ("-Xbootclasspath/a", Some(path)) => options.boot_class_path.extend(std::env::split_paths(&text::to_os(path))),
        ("-Xbootclasspath" | "-Xbootclasspath/p", Some(_)) => {
            return Err(LaunchError::flag(format!("{name} is no longer a supported option.")));
        }
        ("--enable-preview", None) => options.enable_preview = true,
        ("-Xshare", Some("off")) => reading.settings.sharing = Sharing::Off,
        ("-Xshare", Some("auto")) => reading.settings.sharing = Sharing::Auto,
        ("-Xshare", Some("on")) => reading.settings.sharing = Sharing::On,
        ("-Xbatch", None) => reading.set("BackgroundCompilation", false),
        ("-Xrs", None) => reading.set("ReduceSignalUsage", true),
        ("-Xnoclassgc", None) => reading.set("ClassUnloading", false),
        ("--finalization", Some(mode @ ("enabled" | "disabled"))) => reading.settings.finalization = mode == "enabled",
        ("--finalization", Some(mode)) => {
            return Err(LaunchError::flag(format!(
                "Invalid finalization value '{mode}', must be 'disabled' or 'enabled'."
            )));
        }
        ("-Xdiag", None) => reading.define("sun.java.launcher.diag", "true"),
        ("--show-module-resolution", None) => reading.define("jdk.module.showModuleResolution", "true"),
        ("--illegal-native-access", Some(mode)) => reading.define("jdk.module.illegal.native.access", mode),
        ("--sun-misc-unsafe-memory-access", Some(mode)) => reading.define("sun.misc.unsafe.memory.access", mode),
        ("-Xinternalversion", None) => reading.answer = Some(version::internal()),

        ("-Xprof" | "-cs" | "-checksource" | "-noasyncgc", None) => {
            reading.warn(format!("Ignoring option {flag}; it is no longer supported"));
        }
        _ if is_listed(IGNORED, flag) => {}
        _ => match REFUSED.iter().find(|(flags, _)| is_listed(flags, flag)) {
            Some((_, why)) => return Err(LaunchError::error(format!("demitasse does not support {name}: {why}"))),
            None => return modules::apply(flag, options),
        },
    }
    Ok(true)
}

fn read_size(name: &str, text: &str, reading: &mut Reading) -> Result<(), LaunchError> {
    let size_within = |least: usize, most: usize, what: &str| {
        let size = parse_size(text).filter(|size| (least..=most).contains(size));
        size.ok_or_else(|| LaunchError::flag(format!("Invalid {what} size: {name}{text}")))
    };
    match name {
        "-Xmx" => reading.set("MaxHeapSize", size_within(1, usize::MAX, "maximum heap")?),
        "-Xms" => {
            let size = size_within(0, usize::MAX, "initial heap")?;
            reading.set("MinHeapSize", size);
            reading.set("InitialHeapSize", size);
        }
        "-Xmn" => {
            let size = size_within(1, usize::MAX, "initial young generation")?;
            reading.set("NewSize", size);
            reading.set("MaxNewSize", size);
        }
        _ => {
            let size = size_within(0, MAX_STACK, "thread stack")?;
            reading.set("ThreadStackSize", size.div_ceil(1024));
        }
    }
    Ok(())
}

fn set_verification(verify: Verify, reading: &mut Reading) {
    reading.set("BytecodeVerificationLocal", verify == Verify::All);
    reading.set("BytecodeVerificationRemote", verify != Verify::None);
}

fn is_listed(list: &str, flag: &str) -> bool {
    list.split(' ').any(|entry| match entry.strip_suffix('*') {
        Some(start) => flag.starts_with(start),
        None => flag == entry,
    })
}
