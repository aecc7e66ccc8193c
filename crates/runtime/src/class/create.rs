//! Making a [`Class`]: from a class file (JVMS 5.3.5), as an array class (5.3.3), or for a primitive type.
#![allow(unsafe_code)] // A class points to itself, so its address is known before it exists.

use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use classfile::{ClassFile, Kind, access};
use heap::{Strength, layout};

use super::subtype::InterfaceSet;
use super::{Class, ClassRef, DISPLAY, Edition, Field, Form, LoaderRef, State, Traits, dispatch};
use crate::metaspace::{AtomicMeta, Meta};
use crate::{Result, Thread, errors, known_classes};

/// A class file whose supertypes the loader has resolved and checked.
pub struct Definition<'a> {
    /// Allocated in the arena of `home`.
    pub file: Meta<ClassFile>,
    pub loader: LoaderRef,
    pub home: LoaderRef,
    pub superclass: Option<ClassRef>,
    pub interfaces: &'a [ClassRef],
    /// For a hidden class, the name that it takes a suffix to. It need not be the one in the file.
    pub hidden: Option<&'a str>,
    pub spun: bool,
}

/// Packs fields largest first, each aligned to its size; a smaller one fills a gap if it can.
struct Packer {
    end: u32,
    gaps: Vec<(u32, u32)>,
    references: Vec<u32>,
}

impl Packer {
    fn place(&mut self, size: u32) -> u32 {
        if self.gaps.is_empty() && self.end.is_multiple_of(size) {
            self.end += size;
            return self.end - size;
        }
        let fits = |&(start, length): &(u32, u32)| start.next_multiple_of(size) + size <= start + length;
        let (start, limit) = match self.gaps.iter().position(fits) {
            Some(index) => {
                let (start, length) = self.gaps.remove(index);
                (start, start + length)
            }
            None => {
                let start = self.end;
                self.end = start.next_multiple_of(size) + size;
                (start, self.end)
            }
        };
        let offset = start.next_multiple_of(size);
        let rest = [(start, offset - start), (offset + size, limit - offset - size)];
        self.gaps.extend(rest.into_iter().filter(|&(_, length)| length > 0));
        offset
    }
}

impl Class {
    /// What every form of class has in common.
    fn blank(this: ClassRef, name: &'static str, loader: LoaderRef, home: LoaderRef, parent: Option<ClassRef>) -> Self {
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        let mut display = parent.map_or([0; DISPLAY], |parent| parent.display);
        if let Some(place) = display.get_mut(depth as usize) {
            *place = this.bits();
        }
        Self {
            display,
            interface_set: parent.map_or_else(InterfaceSet::default, |parent| parent.interface_set),
            itable: AtomicU64::new(dispatch::empty_itable()),
            component: None,
            instance_size: 0,
            depth,
            form: Form::Instance,
            state: AtomicU8::new(State::Initialized as u8),
            access_flags: access::PUBLIC | access::FINAL | access::ABSTRACT,
            traits: Traits::default(),
            vtable_length: parent.map_or(0, |parent| parent.vtable_length),
            name,
            package_length: name.rfind('/').unwrap_or(0) as u32,
            loader,
            home,
            superclass: parent,
            interfaces: &[],
            all_interfaces: &[],
            fields: &[],
            methods: &[],
            edition: AtomicMeta::default(),
            fields_end: 0,
            gaps: &[],
            reference_offsets: &[],
            statics_size: 0,
            static_references: &[],
            mirror_references: Default::default(),
            strength: None,
            mirror: AtomicU32::new(0),
            mirror_cell: Default::default(),
            array_class: AtomicMeta::default(),
            spun_for: AtomicMeta::default(),
            nest_host: AtomicMeta::default(),
            module: AtomicMeta::default(),
            revocations: AtomicU32::new(0),
            initialization: Default::default(),
            initialization_done: Default::default(),
            initializer: Default::default(),
        }
    }

    /// Lays the class out and leaves it [`State::Loaded`]. Entering it in a dictionary is the loader's job.
    pub fn define(definition: Definition<'_>) -> ClassRef {
        let Definition { loader, home, superclass, interfaces, hidden, spun, .. } = definition;
        let (file, arena) = (definition.file.get(), &home.get().arena);
        let dispatch::Dispatch { indices, vtable_length } = dispatch::Dispatch::of(file, superclass);
        let make = |this: ClassRef| {
            let name = hidden.map_or(file.name(), |stem| arena.str(&format!("{stem}+0x{:016x}", this.bits())));
            let boot_name = if loader.is_boot() { name } else { "" };
            let inherited = superclass.map_or(Traits::default(), |parent| parent.traits);
            let edition = Edition::new(arena, this, definition.file, &indices, None);
            let mut class = Self {
                state: AtomicU8::new(State::Loaded as u8),
                access_flags: file.access_flags,
                traits: Traits {
                    hidden: hidden.is_some(),
                    spun,
                    has_finalizer: declares_finalizer(file).unwrap_or(inherited.has_finalizer)
                        && crate::settings().finalization,
                    is_mirror: boot_name == "java/lang/Class",
                    is_loader: inherited.is_loader || boot_name == "java/lang/ClassLoader",
                },
                vtable_length,
                interfaces: arena.slice(interfaces.len(), |index| interfaces[index]),
                all_interfaces: all_interfaces(home, superclass, interfaces),
                methods: edition.methods,
                ..Self::blank(this, name, loader, home, superclass)
            };
            class.edition.set(edition);
            if !interfaces.is_empty() {
                class.interface_set = InterfaceSet::new(arena, class.all_interfaces);
            }
            class.lay_out_fields(this, file, boot_name);
            class
        };
        // SAFETY: `make` only stores the pointer.
        let class = unsafe { arena.alloc_with(vtable_length as usize * 4, make) };
        home.record(class);
        class
    }

    fn lay_out_fields(&mut self, this: ClassRef, file: &'static ClassFile, boot_name: &str) {
        let arena = &self.home.get().arena;
        let declared = |member: &classfile::Member| {
            (file.utf8(member.name_index), file.utf8(member.descriptor_index), member.access_flags)
        };
        let mut fields: Vec<_> = file.fields.iter().map(declared).collect();
        for &(name, descriptor) in crate::profile().injected_fields(boot_name) {
            if fields.iter().all(|field| field.0 != name) {
                fields.push((name, descriptor, access::PRIVATE));
            }
        }

        let parent = self.superclass.map(Meta::get);
        let mut instance = Packer {
            end: parent.map_or(layout::FIELDS as u32, |parent| parent.fields_end),
            gaps: parent.map_or(Vec::new(), |parent| parent.gaps.to_vec()),
            references: parent.map_or(Vec::new(), |parent| parent.reference_offsets.to_vec()),
        };
        let mut statics = Packer { end: 0, gaps: Vec::new(), references: Vec::new() };
        self.strength = parent.and_then(|parent| parent.strength);
        let mut places: Vec<_> = fields.iter().map(|&(_, descriptor, _)| (Kind::of(descriptor), 0)).collect();
        for size in [8, 4, 2, 1] {
            for (&(name, _, flags), &mut (kind, ref mut position)) in fields.iter().zip(&mut places) {
                if kind.size() == size {
                    let packer = if flags & access::STATIC != 0 { &mut statics } else { &mut instance };
                    *position = packer.place(size);
                    if boot_name == "java/lang/ref/Reference" && name == "referent" {
                        self.strength = Some((Strength::Weak, *position));
                    } else if kind == Kind::Reference {
                        packer.references.push(*position);
                    }
                }
            }
        }
        if let Some((strength, _)) = &mut self.strength {
            *strength = match boot_name {
                "java/lang/ref/SoftReference" => Strength::Soft,
                "java/lang/ref/FinalReference" => Strength::Final,
                "java/lang/ref/PhantomReference" => Strength::Phantom,
                _ => *strength,
            };
        }

        self.fields = arena.slice(fields.len(), |index| {
            let (name, descriptor, access_flags) = fields[index];
            let (kind, position) = places[index];
            Field { class: this, name, descriptor, access_flags, kind, index: index as u16, position }
        });
        self.fields_end = instance.end;
        self.instance_size = instance.end.next_multiple_of(8);
        self.gaps = arena.slice(instance.gaps.len(), |index| instance.gaps[index]);
        self.reference_offsets = arena.slice(instance.references.len(), |index| instance.references[index]);
        self.statics_size = statics.end.next_multiple_of(8);
        self.static_references = arena.slice(statics.references.len(), |index| statics.references[index]);
    }

    /// The class of arrays of this class, if it has been made.
    #[inline]
    pub fn existing_array_class(&self) -> Option<ClassRef> {
        self.array_class.get()
    }

    /// The class of arrays of this class (JVMS 5.3.3).
    #[inline]
    pub fn array_class(&self, thread: &mut Thread) -> Result<ClassRef> {
        self.array_class.get().map_or_else(|| self.make_array_class(thread), Ok)
    }

    #[cold]
    fn make_array_class(&self, thread: &mut Thread) -> Result<ClassRef> {
        if self.name.bytes().take_while(|&byte| byte == b'[').count() == 255 || self.kind() == Kind::Void {
            return Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT));
        }
        let object = known_classes::OBJECT.get(thread)?;
        let interfaces = [known_classes::CLONEABLE.get(thread)?, known_classes::SERIALIZABLE.get(thread)?];
        let arena = &self.home.get().arena;
        let interfaces = arena.slice(2, |index| interfaces[index]);
        let name = arena.str(&format!("[{}", self.descriptor()));
        let make = |this| Self {
            component: Some(self.this()),
            form: Form::Array(self.kind()),
            access_flags: self.access_flags & access::PUBLIC | access::FINAL | access::ABSTRACT,
            interfaces,
            all_interfaces: interfaces,
            interface_set: InterfaceSet::new(arena, interfaces),
            ..Self::blank(this, name, self.loader, self.home, Some(object))
        };
        // SAFETY: `make` only stores the pointer.
        let class = unsafe { arena.alloc_with(object.vtable_length as usize * 4, make) };
        let winner = self.array_class.set_once(class);
        if winner == class {
            self.home.record(class);
        }
        Ok(winner)
    }

    /// The class of a primitive type, or of `void`.
    pub fn primitive(kind: Kind) -> ClassRef {
        static CLASSES: [AtomicMeta<Class>; 10] = [const { AtomicMeta::new() }; 10];
        let place = &CLASSES[kind as usize];
        place.get().unwrap_or_else(|| {
            let boot = crate::boot_loader();
            let make = |this| Self { form: Form::Primitive(kind), ..Self::blank(this, kind.name(), boot, boot, None) };
            // SAFETY: `make` only stores the pointer.
            let class = place.set_once(unsafe { boot.arena.alloc_with(0, make) });
            boot.record(class);
            class
        })
    }
}

fn all_interfaces(home: LoaderRef, superclass: Option<ClassRef>, direct: &[ClassRef]) -> &'static [ClassRef] {
    let inherited = superclass.map_or(&[][..], |parent| parent.all_interfaces);
    if direct.is_empty() {
        return inherited;
    }
    let mut all = inherited.to_vec();
    for interface in direct {
        for candidate in std::iter::once(interface).chain(interface.all_interfaces) {
            if !all.contains(candidate) {
                all.push(*candidate);
            }
        }
    }
    home.get().arena.slice(all.len(), |index| all[index])
}

/// Whether the class's own `finalize` does more than return; `None` if it declares none.
fn declares_finalizer(file: &ClassFile) -> Option<bool> {
    let hash = classfile::Member::hash_name(b"finalize");
    let method = file.methods.iter().filter(|method| method.name_hash == hash).find(|method| {
        file.modified_utf8(method.name_index) == b"finalize" && file.utf8(method.descriptor_index) == "()V"
    })?;
    Some(file.code(method).is_none_or(|code| code.bytes.len() > 1))
}
