//! Deriving a class from a class file (JVMS 5.3.5): the steps that every kind of definition shares.

use std::borrow::Cow;

use classfile::ClassFile;
use events::{Event, Topics};
use runtime::tools::{self, Candidate};
use runtime::{Class, ClassRef, Definition, LoaderRef, Result, Thread};

use super::supertypes::Supertypes;
use crate::cache::cache;

pub fn parse(thread: &mut Thread, bytes: Cow<'static, [u8]>, name: Option<&str>, trusted: bool) -> Result<ClassFile> {
    if let Cow::Borrowed(mapped) = bytes {
        prefetch(mapped);
    }
    ClassFile::parse_named(bytes, name, parsing_options(trusted))
        .map_err(|error| thread.throw(error.class, error.message))
}

/// A file of the library is in no cache yet, and parsing would wait for each line in turn.
fn prefetch(mapped: &[u8]) {
    const MOST_FETCHED: usize = 16 << 10;
    // Only a read has the system map the pages.
    std::hint::black_box(mapped.first().copied());
    heap::prefetch_all(&mapped[..mapped.len().min(MOST_FETCHED)]);
}

/// The same as [`parse`] for bytes that a loader has read from `source`. An earlier run may have checked them.
pub fn parse_from(
    thread: &mut Thread,
    bytes: Cow<'static, [u8]>,
    name: Option<&str>,
    trusted: bool,
    source: Option<&str>,
) -> Result<ClassFile> {
    let Some((cache, source)) = cache().zip(source).filter(|_| !trusted) else {
        return parse(thread, bytes, name, trusted);
    };
    let parsed = cache.parse(bytes.into_owned(), name, parsing_options(false), source);
    parsed.map_err(|error| thread.throw(error.class, error.message))
}

/// What [`Edition::set_instrumented`](runtime::Edition::set_instrumented) is to be told of a class.
pub enum Provenance {
    Loader,
    Agent { untransformed: Option<Vec<u8>> },
}

impl Provenance {
    pub fn note_in(self, class: ClassRef) {
        if let (Provenance::Agent { untransformed }, Some(edition)) = (self, class.edition()) {
            edition.set_instrumented(untransformed);
        }
    }
}

/// The file that an agent has put in the candidate's place, if one has. Its format is never trusted.
#[inline]
pub fn parse_transformed(thread: &mut Thread, candidate: Candidate) -> Result<Option<(ClassFile, Provenance)>> {
    let Some(transformed) = tools::tool().and_then(|tool| tool.transform(thread, candidate)) else { return Ok(None) };
    let file = parse(thread, transformed.bytes.into(), candidate.name, false)?;
    Ok(Some((file, Provenance::Agent { untransformed: transformed.untransformed })))
}

pub fn parsing_options(trusted: bool) -> classfile::Options {
    classfile::Options {
        trusted,
        max_major: runtime::profile().max_major_version,
        preview: runtime::options().enable_preview,
    }
}

#[derive(PartialEq)]
pub enum Manner<'a> {
    Named,
    /// With the name that it is given, if any.
    Hidden(Option<&'a str>),
    Spun,
}

pub fn create(
    loader: LoaderRef,
    home: LoaderRef,
    file: ClassFile,
    supertypes: &Supertypes,
    manner: Manner,
) -> ClassRef {
    // The library's bytes are mapped from a file, and take no memory of their own.
    if !loader.is_boot() || manner != Manner::Named {
        home.arena.charge(file.bytes().len());
    }
    let file = home.arena.alloc(file);
    let hidden = match manner {
        Manner::Named => None,
        Manner::Hidden(Some(name)) => Some(name),
        Manner::Hidden(None) | Manner::Spun => Some(file.get().name()),
    };
    Class::define(Definition {
        file,
        loader,
        home,
        superclass: supertypes.superclass,
        interfaces: &supertypes.interfaces,
        hidden,
        spun: manner == Manner::Spun,
    })
}

pub fn report_loaded(thread: &mut Thread, class: ClassRef, source: impl FnOnce() -> Option<String>) {
    thread.report_reason(Topics::LOAD, || Some(crate::reasons::definitions::of_class(thread, class)));
    thread.report(Topics::LOAD, || Event::Loaded {
        class: class.describe(thread),
        source: source().map(crate::report::source_url),
        hidden: class.traits.hidden,
    });
    tools::tool().inspect(|tool| tool.class_loaded(thread, class));
}
