//! What `ulimit` sets.

#[derive(Clone, Copy)]
pub enum Limit {
    AddressSpace,
    Data,
    FileSize,
    OpenFiles,
    Stack,
}

impl Limit {
    /// The limit that is in force, if there is one.
    pub fn soft(self) -> Option<usize> {
        let soft = self.both()?.rlim_cur;
        (soft != libc::RLIM_INFINITY).then_some(soft as usize)
    }

    fn both(self) -> Option<libc::rlimit> {
        let resource = match self {
            Limit::AddressSpace => libc::RLIMIT_AS,
            Limit::Data => libc::RLIMIT_DATA,
            Limit::FileSize => libc::RLIMIT_FSIZE,
            Limit::OpenFiles => libc::RLIMIT_NOFILE,
            Limit::Stack => libc::RLIMIT_STACK,
        };
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it writes one `rlimit`.
        (unsafe { libc::getrlimit(resource, &mut limit) } == 0).then_some(limit)
    }
}

/// Lets the process open as many files as it may ask for. If the system refuses, the limit stays.
pub fn raise_open_file_limit() {
    /// macOS refuses more, even when the hard limit is higher.
    const OPEN_MAX: libc::rlim_t = 10_240;
    let Some(limit) = Limit::OpenFiles.both() else { return };
    let most = if cfg!(target_os = "macos") { limit.rlim_max.min(OPEN_MAX) } else { limit.rlim_max };
    let raised = libc::rlimit { rlim_cur: most, ..limit };
    if raised.rlim_cur > limit.rlim_cur {
        // SAFETY: it reads one `rlimit`.
        unsafe { libc::setrlimit(libc::RLIMIT_NOFILE, &raised) };
    }
}
