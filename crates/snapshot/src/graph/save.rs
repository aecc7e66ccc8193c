//! From the heap of a JDK that has just started its module system, to bytes.
#![allow(unsafe_code)] // An object's contents are read as bytes.

use hashbrown::HashMap;
use loader::modules;
use runtime::access::{ENUM, FINAL};
use runtime::{
    Bare, Class, ClassRef, Field, FieldRef, Handle, KnownMethod, KnownStatic, Obj, Object, RawObject, Thread, strings,
};

use super::{ARCHIVED_BOOT_LAYER, Failure, ROOTS, contents_start, for_each_reference, origin};
use crate::wire::Put;

static BOOT_LAYER: KnownStatic = KnownStatic::new("java/lang/System", "bootLayer");
static ARCHIVE_BOOT_LAYER: KnownMethod = KnownMethod::new(ARCHIVED_BOOT_LAYER, "archive", "(Ljava/lang/ModuleLayer;)V");

/// The fields that are saved as zero. Each belongs to one run, and the JDK or the VM sets it anew.
const LEFT_OUT: [(&str, &str); 5] = [
    ("java/lang/ClassLoader", "classLoaderValueMap"),
    ("java/lang/ClassLoader", "vmLoader"),
    ("java/lang/Module", "vmModule"),
    ("jdk/internal/loader/BuiltinClassLoader", "resourceCache"),
    ("jdk/internal/loader/BuiltinClassLoader", "ucp"),
];

/// The constants that are not `final`, so that HotSpot can replace them from its archive.
const SET_ONCE: [(&str, &str); 2] =
    [("java/lang/ModuleLayer", "EMPTY_LAYER"), ("java/lang/module/Configuration", "EMPTY_CONFIGURATION")];

pub fn save(thread: &mut Thread) -> Result<Vec<u8>, Failure> {
    // JDK 25 sets this root only when HotSpot dumps an archive.
    let layer = BOOT_LAYER.get(thread)?;
    ARCHIVE_BOOT_LAYER.call(thread, &[layer])?;
    let mut roots = Vec::new();
    for root in &ROOTS {
        let object = root.get(thread)?.reference();
        roots.push(object.ok_or_else(|| Failure::Refused("the JDK has kept no class loaders to save".into()))?);
    }
    Saver::new(thread).save(&roots).map_err(Failure::Refused)
}

/// A walk over the graph. It borrows the thread, so nothing moves meanwhile.
struct Saver<'t> {
    thread: &'t Thread<'t>,
    /// The field that holds each constant, by the constant's reference.
    constants: HashMap<u32, FieldRef>,
    left_out: Vec<FieldRef>,
    classes: Vec<ClassRef>,
    class_numbers: HashMap<ClassRef, u32>,
    /// Every object met so far. Those that have not been written yet are the walk's queue.
    objects: Vec<Obj<'t>>,
    object_numbers: HashMap<u32, u32>,
}

impl<'t> Saver<'t> {
    fn new(thread: &'t Thread<'t>) -> Self {
        let field = |(class, name): &(&str, &str)| runtime::boot_loader().find(class)?.field_named(name);
        Self {
            thread,
            constants: constants(thread),
            left_out: LEFT_OUT.iter().filter_map(field).collect(),
            classes: Vec::new(),
            class_numbers: HashMap::new(),
            objects: Vec::new(),
            object_numbers: HashMap::new(),
        }
    }

    fn save(mut self, roots: &[Handle]) -> Result<Vec<u8>, String> {
        let thread = self.thread;
        let mut tail = Vec::new();
        for root in roots {
            tail.put(self.number_of(root.obj(thread)));
        }
        super::modules::save(thread, &mut tail, |module| self.number_of(module.obj(thread)))?;

        let (mut origins, mut contents) = (Vec::new(), Vec::new());
        let (mut written, mut interned) = (0, 0);
        while let Some(&object) = self.objects.get(written) {
            match self.write_origin(object, &mut origins)? {
                origin::COPY => self.write_contents(object, &mut contents),
                origin::INTERNED => interned += 1,
                _ => {}
            }
            origins.put(hash_of(object));
            written += 1;
        }
        let bystanders = self.hashed_bystanders();
        origins.put(bystanders.len() as u32);
        for object in bystanders {
            self.write_origin(object, &mut origins)?;
            origins.put(hash_of(object));
        }

        let mut out = Vec::new();
        out.put(self.classes.len() as u32);
        self.classes.iter().for_each(|class| out.put_bytes(class.descriptor().as_bytes()));
        out.put(interned);
        out.put(self.objects.len() as u32);
        Ok([out, origins, contents, tail].concat())
    }

    /// The mirrors and constants outside the graph that the boot has given an identity hash.
    fn hashed_bystanders(&self) -> Vec<Obj<'t>> {
        let classes = runtime::boot_loader().classes().into_iter().filter(|class| !class.element().traits.hidden);
        let mirrors = classes.filter_map(|class| class.existing_mirror(self.thread));
        let constants = self.constants.values().filter_map(|field| value_of(self.thread, field));
        let is_outside = |object: Obj| !self.object_numbers.contains_key(&object.raw().bits());
        mirrors.chain(constants).filter(|&object| hash_of(object) != 0 && is_outside(object)).collect()
    }

    fn number_of(&mut self, object: Obj<'t>) -> u32 {
        *self.object_numbers.entry(object.raw().bits()).or_insert_with(|| {
            self.objects.push(object);
            self.objects.len() as u32
        })
    }

    fn class_number_of(&mut self, class: ClassRef) -> Result<u32, String> {
        if let Some(&number) = self.class_numbers.get(&class) {
            return Ok(number);
        }
        // Only such a class can be loaded by its name before there are modules.
        let is_in_base = modules::of_class(class).is_some_and(|module| module.name == "java.base");
        if !is_in_base || class.element().traits.hidden {
            return Err(format!("the module graph needs the class {}", class.binary_name()));
        }
        let number = self.classes.len() as u32;
        self.classes.push(class);
        self.class_numbers.insert(class, number);
        Ok(number)
    }

    /// Says which origin it wrote.
    fn write_origin(&mut self, object: Obj<'t>, out: &mut Vec<u8>) -> Result<u8, String> {
        let class = object.class();
        let start = out.len();
        if class.traits.is_mirror {
            out.push(origin::MIRROR);
            out.put(self.class_number_of(Class::of_mirror(object))?);
        } else if class.name == "java/lang/String" && strings::is_interned(self.thread, object) {
            out.push(origin::INTERNED);
            out.put_bytes(strings::to_string(self.thread, object).as_bytes());
        } else if let Some(&field) = self.constants.get(&object.raw().bits()) {
            out.push(origin::CONSTANT);
            out.put(self.class_number_of(field.class)?);
            out.put(field.index.into());
        } else if class.strength.is_some() || class.traits.has_finalizer {
            // The collector would have to be told of it. Every thread leads to such an object.
            return Err(format!("the module graph holds a {}", class.binary_name()));
        } else {
            out.push(origin::COPY);
            out.put(self.class_number_of(class)?);
            out.put(length_of(object) as u32);
        }
        Ok(out[start])
    }

    fn write_contents(&mut self, object: Obj<'t>, out: &mut Vec<u8>) {
        let class = object.class();
        let (start, place) = (contents_start(class), out.len());
        // SAFETY: these are the object's fields or elements, and no other thread knows of the module system yet.
        let contents =
            unsafe { std::slice::from_raw_parts((object.raw().address() + start) as *const u8, object.size() - start) };
        out.extend_from_slice(contents);
        let mut overwrite = |offset: usize, value: u32| {
            out[place + offset - start..][..size_of::<u32>()].copy_from_slice(&value.to_ne_bytes());
        };

        let has_field = |field: &&FieldRef| field.is_in(object);
        let left_out: Vec<_> = self.left_out.iter().filter(has_field).map(|field| field.offset() as usize).collect();
        left_out.iter().for_each(|&offset| overwrite(offset, 0));
        for_each_reference(class, length_of(object), |offset| {
            // SAFETY: the object has a reference there.
            let target = unsafe { object.reference_at(self.thread, offset as u32) };
            if let Some(target) = target.filter(|_| !left_out.contains(&offset)) {
                overwrite(offset, self.number_of(target));
            }
        });
    }
}

/// Zero if the object has none yet.
fn hash_of(object: Obj) -> u32 {
    object.hash_word() & heap::HASH_MASK
}

fn length_of(object: Obj) -> usize {
    if object.class().is_array() { object.length() } else { 0 }
}

/// What the `static final` fields of the public packages hold, such as `Optional.EMPTY`. Internal classes are left
/// out, as their constants are the very loaders and maps that are to be saved.
fn constants(thread: &Thread) -> HashMap<u32, FieldRef> {
    let mut constants = HashMap::new();
    let is_holder = |class: &ClassRef| class.is_initialized() && (class.name.starts_with("java/") || class.is(ENUM));
    for class in runtime::boot_loader().classes().into_iter().filter(is_holder) {
        let is_set_once = |field: &Field| field.is(FINAL) || SET_ONCE.contains(&(class.name, field.name));
        for field in class.get().fields.iter().filter(|field| field.is_static() && is_set_once(field)) {
            if let Some(object) = value_of(thread, field) {
                constants.entry(object.raw().bits()).or_insert(field.this());
            }
        }
    }
    constants
}

/// The object in a static field, if it holds one.
fn value_of<'t>(thread: &'t Thread, field: &Field) -> Option<Obj<'t>> {
    match field.class.existing_mirror(thread)?.bare_field(thread, field) {
        Bare::Reference(object) => object,
        Bare::Bits(_) => None,
    }
}
