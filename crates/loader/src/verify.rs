//! Which classes are verified (JVMS 5.4.1), and the verifier's view of those around them.

use classfile::ClassFile;
use events::{Assignment, Event, Finding, Topics};
use runtime::{ClassRef, Result, Thread, Thrown, Verify};
use verifier::NotVerified;

use crate::cache::{Proof, cache};
use crate::load_for;
use crate::messages::binary;
use crate::trust::is_reflection_loader;

fn is_made_by_the_vm(class: ClassRef) -> bool {
    class.traits.spun || is_reflection_loader(class.loader)
}

/// Whether a linked class's code is known to be type-safe: it is trusted, or it was verified.
pub fn needs_no_check(class: ClassRef) -> bool {
    runtime::options().verify != Verify::None || class.loader.is_boot() || is_made_by_the_vm(class)
}

/// Verifies a class, unless it is trusted or the options say not to.
pub fn verify(thread: &mut Thread, class: ClassRef) -> Result<()> {
    let is_wanted = match runtime::options().verify {
        Verify::None => false,
        Verify::Remote if class.loader.is_boot() => false,
        _ => !is_made_by_the_vm(class),
    };
    let Some(file) = class.file().filter(|_| is_wanted) else { return Ok(()) };
    let refusal = match prove(&mut Surroundings { thread, class, file }) {
        Ok(()) => None,
        Err(NotVerified::Refused { class: error, message }) => Some((error, message)),
        Err(NotVerified::Loading(thrown)) => return Err(thrown),
    };
    let error = || refusal.as_ref().map(|(_, message)| message.clone());
    thread.report(Topics::LOAD, || Event::Verified { class: class.describe(thread), error: error() });
    refusal.map_or(Ok(()), |(error, message)| Err(thread.throw(error, message)))
}

/// Runs the verifier, with the help of an earlier run's proof if there is one.
fn prove(surroundings: &mut Surroundings) -> std::result::Result<(), NotVerified<Thrown>> {
    let file = surroundings.file;
    let Some(cache) = cache().filter(|_| !surroundings.class.traits.hidden) else {
        return verifier::verify(file, surroundings);
    };
    match cache.proof(file) {
        Proof::Kept(transcript) => verifier::verify_again(file, transcript, surroundings),
        Proof::Wanted => verifier::verify_and_record(file, surroundings).map(|proof| cache.keep_proof(file, &proof)),
        Proof::NotWanted => verifier::verify(file, surroundings),
    }
}

/// Verifies a file that is to replace the class's. As on HotSpot, not even the library's classes are spared that.
pub fn verify_replacement(thread: &mut Thread, class: ClassRef, file: &ClassFile) -> Result<()> {
    if runtime::options().verify == Verify::None || is_made_by_the_vm(class) {
        return Ok(());
    }
    verifier::verify(file, &mut Surroundings { thread, class, file }).map_err(|failure| match failure {
        NotVerified::Refused { class: error, message } => thread.throw(error, message),
        NotVerified::Loading(thrown) => thrown,
    })
}

struct Surroundings<'a, 's> {
    thread: &'a mut Thread<'s>,
    class: ClassRef,
    /// The file that is being verified. For a redefinition it is not the class's yet.
    file: &'a ClassFile,
}

impl verifier::Classes for Surroundings<'_, '_> {
    type Class = ClassRef;
    type Error = Thrown;

    fn current(&self) -> ClassRef {
        self.class
    }

    fn hidden_name(&self) -> Option<&str> {
        self.class.traits.hidden.then_some(self.class.name)
    }

    fn load(&mut self, name: &str) -> Result<ClassRef> {
        load_for(self.thread, self.class, name)
    }

    fn expect_load(&mut self, name: &str, need: verifier::Need<'_>) {
        self.thread.report_finding(Topics::LOAD, || {
            let file = self.class.loader.find(name).is_none().then_some(self.file)?;
            Some(Finding::VerifierNeeds {
                class: self.class.describe(self.thread),
                method: file.utf8(need.method_name_index).to_owned(),
                needed: binary(name),
                assignment: need.assignment.map(|[from, to]| Assignment { from: binary(from), to: binary(to) }),
            })
        });
    }

    fn superclass(&self, class: &ClassRef) -> Option<ClassRef> {
        class.superclass
    }

    fn file<'a>(&'a self, class: &'a ClassRef) -> &'a ClassFile {
        class.file().expect("the verifier asks for no array class")
    }

    fn shares_loader(&self, class: &ClassRef) -> bool {
        class.loader == self.class.loader
    }
}
