//! What `ulimit` sets.

#[derive(Clone, Copy)]
pub enum Limit {
    AddressSpace,
    Stack,
}

impl Limit {
    /// The limit that is in force, if there is one.
    pub fn soft(self) -> Option<usize> {
        let resource = match self {
            Limit::AddressSpace => libc::RLIMIT_AS,
            Limit::Stack => libc::RLIMIT_STACK,
        };
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it writes one `rlimit`.
        let known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
        (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
    }
}
