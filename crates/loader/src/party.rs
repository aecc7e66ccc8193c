//! Where a class is: its run-time package, its module and its loader, and HotSpot's words for that.

use classfile::descriptor;
use events::{Event, Topics};
use runtime::{ClassRef, LoaderRef, Thread};

use crate::messages::{binary, loader_name};
use crate::modules::{self, ModuleId};

/// A class by its name and defining loader. That is all that packages and modules depend on, and it
/// is known before the class exists.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub name: &'a str,
    pub loader: LoaderRef,
}

impl<'a> Party<'a> {
    pub fn of(class: ClassRef) -> Self {
        Self { name: class.get().name, loader: class.loader }
    }

    pub fn package(self) -> &'a str {
        let element = match self.name.trim_start_matches('[') {
            element if element.len() == self.name.len() => element,
            element => descriptor::class_name(element).unwrap_or("java/lang/"),
        };
        element.rsplit_once('/').map_or("", |(package, _)| package)
    }

    /// Whether both are in one run-time package (JVMS 5.3).
    pub fn shares_package_with(self, other: Party<'_>) -> bool {
        self.loader == other.loader && self.package() == other.package()
    }

    pub fn module(self) -> ModuleId {
        modules::of_package(self.loader, self.package()).map_or(ModuleId::Unnamed(self.loader), ModuleId::Named)
    }

    /// `module java.base of loader 'bootstrap'`.
    fn home(self, thread: &Thread) -> String {
        let module = match self.module() {
            ModuleId::Named(module) => match &module.version {
                Some(version) if !module.location.as_ref().is_some_and(|it| it.starts_with("jrt:/")) => {
                    format!("module {}@{version}", module.name)
                }
                _ => format!("module {}", module.name),
            },
            // The embedded library has no modules, but stands for this one.
            ModuleId::Unnamed(loader) if loader.is_boot() && self.package().starts_with("java/") => {
                "module java.base".to_owned()
            }
            ModuleId::Unnamed(_) => "unnamed module".to_owned(),
        };
        format!("{module} of loader {}", loader_name(thread, self.loader))
    }

    /// `Main is in unnamed module of loader 'app'`.
    pub fn whereabouts(self, thread: &Thread) -> String {
        format!("{} is in {}", binary(self.name), self.home(thread))
    }

    pub fn whereabouts_with_parent(self, thread: &Thread) -> String {
        let mut text = self.whereabouts(thread);
        if self.loader.lifetime == runtime::Lifetime::Unloadable {
            let parent = self.loader.parent.get().unwrap_or(runtime::boot_loader());
            text += &format!(", parent loader {}", loader_name(thread, parent));
        }
        text
    }
}

pub fn whereabouts_of_both(thread: &Thread, first: Party<'_>, second: Party<'_>) -> String {
    let home = first.home(thread);
    if first.loader == second.loader && home == second.home(thread) {
        format!("{} and {} are in {home}", binary(first.name), binary(second.name))
    } else {
        format!("{}; {}", first.whereabouts(thread), second.whereabouts(thread))
    }
}

/// The message of a `ClassCastException`.
pub fn cast_message(thread: &mut Thread, from: ClassRef, to: ClassRef) -> String {
    if let Some(twin) = from.ancestry().chain(from.all_interfaces.iter().copied()).find(|it| it.name == to.name) {
        thread.report(Topics::LOAD, || Event::NameClash { first: twin.describe(thread), second: to.describe(thread) });
    }
    let names = [from.binary_name(), to.binary_name()];
    let mut places = whereabouts_of_both(thread, Party::of(from), Party::of(to));
    for (class, name) in [from, to].iter().zip(&names).filter(|(class, _)| class.element().traits.hidden) {
        places = places.replace(&binary(class.name), name);
    }
    format!("class {} cannot be cast to class {} ({places})", names[0], names[1])
}
