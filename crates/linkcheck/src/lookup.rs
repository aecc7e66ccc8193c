//! Looks a reference up in the library and on the class path (JVMS 5.4.3.1 to 5.4.3.4).

use std::collections::{HashMap, HashSet};

use classfile::access::{PRIVATE, PROTECTED, PUBLIC, STATIC};
use classfile::{ClassFile, Options, descriptor};

use crate::ClassPath;
use crate::references::Reference;

const OBJECT: &str = "java/lang/Object";

/// How the names of a JDK's classes begin.
const JDK_PACKAGES: [&str; 8] =
    ["java/", "javax/", "jdk/", "sun/", "com/sun/", "org/w3c/dom/", "org/xml/sax/", "org/ietf/jgss/"];

/// Who would have to supply what is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Library,
    Program,
}

pub struct Gap {
    pub description: String,
    pub owner: Owner,
}

pub struct Classes<'a> {
    library: HashMap<&'static str, ClassFile>,
    path: &'a ClassPath,
}

impl<'a> Classes<'a> {
    pub fn new(path: &'a ClassPath) -> Self {
        let options = Options { trusted: true, ..Options::default() };
        let parse = |name| Some((name, ClassFile::parse(jdk_stubs::class(name)?.into(), options).ok()?));
        Classes { library: jdk_stubs::names().filter_map(parse).collect(), path }
    }

    /// The classes on the path that the library does not hide.
    pub fn of_program(&self) -> impl Iterator<Item = &ClassFile> {
        self.path.classes.values().filter(|class| !self.is_in_library(class))
    }

    /// A loader asks its parent first.
    fn find(&self, name: &str) -> Option<&ClassFile> {
        self.library.get(name).or_else(|| self.path.classes.get(name))
    }

    fn is_in_library(&self, class: &ClassFile) -> bool {
        self.library.contains_key(class.name())
    }

    pub fn gap(&self, reference: Reference<'_>) -> Option<Gap> {
        match reference {
            Reference::Class(name) => self.class_gap(name),
            Reference::Member { class, name, descriptor } => self.member_gap(class, name, descriptor),
        }
    }

    fn class_gap(&self, name: &str) -> Option<Gap> {
        let name = match descriptor::dimensions(name) {
            0 => name,
            dimensions => descriptor::class_name(&name[dimensions..])?,
        };
        if self.find(name).is_some() {
            return None;
        }
        let is_of_jdk = JDK_PACKAGES.iter().any(|package| name.starts_with(package));
        let owner = if is_of_jdk { Owner::Library } else { Owner::Program };
        Some(Gap { description: format!("class {}", name.replace('/', ".")), owner })
    }

    fn member_gap(&self, class_name: &str, name: &str, descriptor: &str) -> Option<Gap> {
        let named = self.find(if class_name.starts_with('[') { OBJECT } else { class_name })?;
        // A constructor is not inherited.
        let candidates = if name == "<init>" { vec![named] } else { self.with_supertypes(named)? };
        if candidates.iter().any(|class| self.offers(class, named, name, descriptor)) {
            return None;
        }
        // A class of the program may inherit the member. Its nearest superclass in the library is then what lacks it.
        let could_have_it = |class: &&&ClassFile| self.is_in_library(class) && class.name() != OBJECT;
        let lacking = candidates.iter().filter(could_have_it).min_by_key(|class| class.is_interface());
        let lacking = if self.is_in_library(named) { named } else { lacking.copied().unwrap_or(named) };
        let owner = if self.is_in_library(lacking) { Owner::Library } else { Owner::Program };
        Some(Gap { description: describe(lacking.name(), name, descriptor), owner })
    }

    /// The class and all that it inherits from, or `None` if one of those is missing.
    fn with_supertypes<'c>(&'c self, class: &'c ClassFile) -> Option<Vec<&'c ClassFile>> {
        let mut all = vec![class];
        let mut seen = HashSet::from([class.name()]);
        let mut done = 0;
        while let Some(&class) = all.get(done) {
            let interfaces = class.interfaces.iter().map(|&index| class.class_name(index));
            for name in class.super_name().into_iter().chain(interfaces) {
                if seen.insert(name) {
                    all.push(self.find(name)?);
                }
            }
            done += 1;
        }
        Some(all)
    }

    /// Whether `class` declares the member in such a way that a reference through `named` can use it.
    fn offers(&self, class: &ClassFile, named: &ClassFile, name: &str, descriptor: &str) -> bool {
        let Some(member) = class.find_member(name, descriptor) else { return false };
        let flags = member.access_flags;
        // The library's own helpers may by chance have the name of a JDK's method.
        if self.is_in_library(class) && flags & (PUBLIC | PROTECTED) == 0 {
            return false;
        }
        let is_of_superinterface = class.is_interface() && class.name() != named.name();
        let is_method = descriptor.starts_with('(');
        !(is_of_superinterface && is_method && flags & (STATIC | PRIVATE) != 0)
    }
}

fn describe(class: &str, name: &str, member_descriptor: &str) -> String {
    let class = class.replace('/', ".");
    if !member_descriptor.starts_with('(') {
        return format!("field {class}.{name}");
    }
    let parameters = descriptor::external_parameters(member_descriptor);
    match name {
        "<init>" => format!("constructor {class}({parameters})"),
        _ => format!("method {class}.{name}({parameters})"),
    }
}
