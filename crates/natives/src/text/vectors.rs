//! Vector instructions that not every processor of an architecture has.
#![allow(unsafe_code)] // Such an instruction may run only where it exists.

/// Runs a loop, which is inlined here once for each kind of processor. Only x86-64 has more than one that matters.
#[inline(always)]
pub fn with_wide_vectors<T>(body: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: the processor has the feature.
        return unsafe { with_avx2(body) };
    }
    body()
}
