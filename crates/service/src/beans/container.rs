//! A container's limits. The library reads them from the control groups itself, once the VM has said that it may.

use natives::pure;
use natives::table::{Table, checked};
use runtime::{Handle, Result, Thread, native};

use crate::flags;

pub static NATIVES: Table = checked(&[(
    "jdk/internal/platform/CgroupMetrics",
    &[
        ("isUseContainerSupport", "()Z", pure!(|| !flags::is_off("UseContainerSupport"))),
        ("isContainerized0", "()Z", native!(is_containerized)),
    ],
)]);

/// Every process is in control groups. It counts as contained if it cannot change them, or if they limit it.
fn is_containerized(thread: &mut Thread) -> Result<bool> {
    let mounts = thread.blocking(|| std::fs::read_to_string("/proc/self/mounts")).unwrap_or_default();
    if are_groups_read_only(&mounts) {
        return Ok(true);
    }
    let Some(metrics) = metrics(thread)? else { return Ok(false) };
    let mut has = |limit| thread.call_virtual(metrics, limit, "()J", &[]).map(|limit| limit.long() > 0);
    Ok(has("getMemoryLimit")? || has("getCpuQuota")?)
}

fn metrics<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    let class = runtime::KnownClass::new("jdk/internal/platform/CgroupMetrics").get(thread)?;
    Ok(thread.call_static(class, "getInstance", "()Ljdk/internal/platform/Metrics;", &[])?.reference())
}

/// Each line has a device, a folder, a type and the options.
fn are_groups_read_only(mounts: &str) -> bool {
    let options_of_group = |line| match Vec::from_iter(str::split(line, ' '))[..] {
        [_, _, "cgroup" | "cgroup2", options, ..] => Some(options),
        _ => None,
    };
    let options: Vec<&str> = mounts.lines().filter_map(options_of_group).collect();
    !options.is_empty() && options.iter().all(|options| options.split(',').any(|option| option == "ro"))
}

#[cfg(test)]
mod tests {
    use super::are_groups_read_only;

    #[test]
    fn every_group_must_be_mounted_read_only() {
        let contained = "proc /proc proc rw 0 0\ncgroup /sys/fs/cgroup cgroup2 ro,nosuid 0 0\n";
        assert!(are_groups_read_only(contained));
        assert!(!are_groups_read_only(&format!("{contained}cgroup /sys/fs/cgroup/cpu cgroup rw,cpu 0 0\n")));
        assert!(!are_groups_read_only("proc /proc proc ro 0 0\n"));
    }
}
