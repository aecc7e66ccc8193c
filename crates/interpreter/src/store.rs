//! The seam for an edge that keeps first forms from one run to the next.

use std::sync::OnceLock;

use translator::{Source, Translation, Untranslatable};

/// Gives what [`translator::translate`] would, perhaps without translating.
pub type FirstFormStore = fn(Source<'_>, Option<u32>) -> Result<Translation, Untranslatable>;

static STORE: OnceLock<FirstFormStore> = OnceLock::new();

/// From now on, first forms come from `store`. It must not collect.
pub fn take_first_forms_from(store: FirstFormStore) {
    STORE.get_or_init(|| store);
}

pub fn translate(source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
    match STORE.get() {
        Some(store) => store(source, threshold),
        None => translator::translate(source, threshold),
    }
}
