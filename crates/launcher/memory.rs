//! How much memory this process may use, from which the default `-Xmx` follows.

use std::fs::read_to_string;
use std::path::Path;

/// The least of the machine's memory, the limits of the process's control groups, and half of `ulimit -v`.
/// `None` if the system tells none of them.
pub fn available(heeds_containers: bool) -> Option<usize> {
    let physical = vm::address_space::physical_memory();
    // The heap reserves over three times its size.
    let address_space = vm::address_space::limit().map(|limit| limit / 2);
    let groups = if heeds_containers { read_to_string("/proc/self/cgroup").unwrap_or_default() } else { String::new() };
    [physical, address_space, group_limit(&groups, Path::new("/sys/fs/cgroup"))].into_iter().flatten().min()
}

/// The lowest limit of the groups that `/proc/self/cgroup` lists, and of those above them.
fn group_limit(groups: &str, root: &Path) -> Option<usize> {
    let hierarchies = groups.lines().filter_map(|line| match line.split_once(':')?.1.split_once(":/")? {
        ("", group) => Some((root.to_owned(), group, "memory.max")),
        ("memory", group) => Some((root.join("memory"), group, "memory.limit_in_bytes")),
        _ => None,
    });
    let files = hierarchies
        .flat_map(|(top, group, file)| Path::new(group).ancestors().map(move |group| top.join(group).join(file)));
    files.filter_map(|file| read_to_string(file).ok()?.trim().parse().ok()).min()
}

#[cfg(test)]
mod tests {
    use super::group_limit;
    use std::fs;

    #[test]
    fn the_lowest_limit_on_the_way_up_holds_in_both_versions() {
        let root = tempfile::tempdir().unwrap();
        let limits = [
            ("a/b/memory.max", "max\n"),
            ("a/memory.max", "500\n"),
            ("memory.max", "900\n"),
            ("memory/memory.limit_in_bytes", "700\n"),
        ];
        for (file, limit) in limits.map(|(file, limit)| (root.path().join(file), limit)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, limit).unwrap();
        }
        assert_eq!(group_limit("0::/a/b\n", root.path()), Some(500));
        assert_eq!(group_limit("5:cpu:/x\n4:memory:/docker/1f\n", root.path()), Some(700));
        assert_eq!(group_limit("", root.path()), None);
    }
}
