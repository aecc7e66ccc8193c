//! How full memory is, and why it ran out.

use events::{Finding, Shortage, Topics};

use super::census;
use super::send::wanted;
use crate::{ClassRef, Lifetime, Loader, Thread, metaspace};

fn method_area_limit() -> Option<u64> {
    crate::options().max_metaspace.map(|limit| limit as u64)
}

impl Thread<'_> {
    /// Reports that the heap has no room for an object, and what fills it.
    #[cold]
    pub(crate) fn report_full_heap(&mut self, class: ClassRef, size: usize, length: Option<i32>) {
        if !wanted(Topics::GC) {
            return;
        }
        let limit = crate::options().max_heap;
        let may_count = size <= limit && !self.is_in_critical_region();
        let census = may_count.then(|| self.stop_world(census::take));
        self.report_shortage(|| Shortage::Heap {
            class: class.binary_name(),
            length: length.map(|length| length as u32),
            size: size as u64,
            limit: limit as u64,
            census,
        });
    }

    /// Reports that the method area has no room for a class file of this size.
    #[cold]
    pub fn report_full_method_area(&self, size: usize) {
        let is_programs = |loader: &&crate::LoaderRef| loader.lifetime == Lifetime::Unloadable && !loader.is_boot();
        self.report_shortage(|| Shortage::MethodArea {
            size: size as u64,
            used: metaspace::used() as u64,
            limit: method_area_limit(),
            loaders: Loader::all().iter().filter(is_programs).filter(|it| !it.dictionary.read().is_empty()).count()
                as u64,
        });
    }

    pub(crate) fn report_shortage(&self, describe: impl FnOnce() -> Shortage) {
        self.report_finding(Topics::GC, || Some(Finding::OutOfMemory(describe())));
    }

    pub(crate) fn report_method_area_use(&self) {
        let describe = || Finding::MethodAreaUse { used: metaspace::used() as u64, limit: method_area_limit() };
        self.report_finding(Topics::GC, || Some(describe()));
    }
}
