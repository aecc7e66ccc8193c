//! A heap dump in the HPROF format, version 1.0.2, which every analyzer of Java heaps reads.
//!
//! The file names things before it uses them: first the classes and their fields, then the threads' stacks, and last
//! the heap itself, as classes, roots and objects. An object is identified by its address.

mod objects;
mod roots;
mod writer;

use std::io::{self, Write};

use hashbrown::HashMap;
use runtime::thread::Stopped;
use runtime::{ClassRef, Loader, Obj, Object, Thread};

use writer::{Body, Tag, Writer};

/// The stack trace that stands for the place where an object was made, which is not known.
const NO_TRACE: u32 = 1;

struct Dumper<'t, 'w> {
    thread: &'t Thread<'t>,
    out: Writer<'w>,
    /// Each class's serial number, by which frames name it.
    serials: HashMap<ClassRef, u32>,
}

/// `threads` are all of them.
pub fn write(thread: &Thread, threads: &[Stopped], out: &mut dyn Write) -> io::Result<()> {
    let loaded = Loader::all().into_iter().flat_map(|loader| loader.classes());
    let classes: Vec<ClassRef> = loaded.filter(|class| !class.is_primitive()).collect();
    let serials = classes.iter().copied().zip(1..).collect();
    let mut dumper = Dumper { thread, out: Writer::new(out)?, serials };

    classes.iter().try_for_each(|&class| dumper.name_class(class))?;
    let stacks = roots::stacks(thread, threads);
    dumper.stack_traces(&stacks)?;

    classes.iter().try_for_each(|&class| dumper.class(class))?;
    let mut starts = thread.strong_roots(threads);
    dumper.roots(&stacks, &classes, &starts)?;
    // A class that is waiting to be unloaded is in the dump, and so what its statics hold must be too.
    starts.extend(classes.iter().filter_map(|class| class.existing_mirror(thread)));
    dumper.objects(super::each_object(thread, starts))?;
    dumper.out.finish()
}

fn id_of(object: Option<Obj>) -> u64 {
    object.map_or(0, |object| object.raw().address() as u64)
}

impl Dumper<'_, '_> {
    /// That of its mirror. One that has none goes by its address in the method area, where no object is.
    fn id_of_class(&self, class: ClassRef) -> u64 {
        class.existing_mirror(self.thread).map_or(class.address() as u64, |mirror| id_of(Some(mirror)))
    }

    fn name_class(&mut self, class: ClassRef) -> io::Result<()> {
        for field in class.fields {
            self.out.name(field.name)?;
        }
        let name = self.out.name(class.name)?;
        let mut body = Body::default();
        body.u4(self.serials[&class]).id(self.id_of_class(class)).u4(NO_TRACE).id(name);
        self.out.record(Tag::LoadClass, &body)
    }
}
