//! The classes of the installed JDK, of the embedded library and of some large programs, and a loader over them.

use classfile::jar::Jar;
use classfile::jimage::Image;
use classfile::{ClassFile, Options};
use demitasse_verifier::{Classes, NotVerified, verify};
use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;
use std::sync::LazyLock;

/// ASM, ecj and Rhino.
pub const JARS: [&str; 3] =
    ["/usr/share/java/asm-all.jar", "/usr/share/java/eclipse-jdt-core.jar", "/usr/share/java/js.jar"];

static IMAGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let output = Command::new("java").args(["-XshowSettings:properties", "-version"]).output().expect("java runs");
    let settings = String::from_utf8(output.stderr).unwrap();
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).unwrap();
    std::fs::read(PathBuf::from(home).join("lib/modules")).unwrap()
});

pub fn image() -> Image<'static> {
    Image::new(&IMAGE).unwrap()
}

/// Every class file of `java.base`.
pub fn java_base() -> Vec<&'static [u8]> {
    let image = image();
    let classes = image.files().filter(|(module, path)| *module == "java.base" && is_class(path));
    classes.map(|(module, path)| &*image.resource(module, &path).unwrap().unwrap().into_owned().leak()).collect()
}

pub fn classes_of(jar: &str) -> Vec<Vec<u8>> {
    let jar = Jar::open(jar).unwrap_or_else(|error| panic!("{jar}: {error}"));
    jar.names().filter(|name| is_class(name)).map(|name| jar.read(name).unwrap().unwrap()).collect()
}

fn is_class(path: &str) -> bool {
    path.ends_with(".class") && !path.ends_with("module-info.class")
}

#[derive(Clone)]
pub struct Class(Rc<(ClassFile, Option<Class>)>);

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Class {
    pub fn file(&self) -> &ClassFile {
        &self.0.0
    }
}

/// The name of a class that was not found.
pub type Missing = String;

/// Where the classes of `java.*` come from.
enum Base {
    Jdk,
    Embedded,
}

pub struct Library {
    base: Base,
    jars: Vec<Jar>,
    loaded: HashMap<String, Class>,
    /// Each name that the verifier has asked for, in order.
    pub requests: Vec<String>,
}

impl Library {
    /// It needs nothing installed.
    pub fn embedded() -> Self {
        Library { base: Base::Embedded, ..Library::new(&[]) }
    }

    /// The JDK's classes, and those of these jars.
    pub fn new(jars: &[&str]) -> Self {
        let jars = jars.iter().map(|path| Jar::open(path).unwrap()).collect();
        Library { base: Base::Jdk, jars, loaded: HashMap::new(), requests: Vec::new() }
    }

    pub fn load(&mut self, name: &str) -> Result<Class, Missing> {
        if let Some(class) = self.loaded.get(name) {
            return Ok(class.clone());
        }
        let bytes = self.find(name);
        let trusted = Options { trusted: true, ..Options::default() };
        let class = self.define(ClassFile::parse(bytes.ok_or(name)?, trusted).unwrap())?;
        self.loaded.insert(name.into(), class.clone());
        Ok(class)
    }

    fn find(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        if let Base::Embedded = self.base {
            return jdk_stubs::class(name).map(Into::into);
        }
        let module = name.rsplit_once('/').and_then(|(package, _)| image().module_of(package));
        match module {
            Some(module) => image().class(module, name).unwrap(),
            None => self.jars.iter().find_map(|jar| jar.read(&format!("{name}.class")).unwrap()).map(Into::into),
        }
    }

    fn define(&mut self, file: ClassFile) -> Result<Class, Missing> {
        for &interface in &file.interfaces {
            self.load(file.class_name(interface))?;
        }
        let superclass = file.super_name().map(|name| self.load(name)).transpose()?;
        Ok(Class(Rc::new((file, superclass))))
    }

    /// Verifies one of the library's own classes.
    pub fn verify_own(&mut self, file: &ClassFile) -> Result<(), NotVerified<Missing>> {
        let current = self.load(file.name()).map_err(NotVerified::Loading)?;
        verify(file, &mut View { library: self, current, is_own: true })
    }

    /// The classes around one of the library's own.
    pub fn around(&mut self, file: &ClassFile) -> Result<impl Classes<Error = Missing>, Missing> {
        let current = self.load(file.name())?;
        Ok(View { library: self, current, is_own: true })
    }

    /// Has the library define this class, in place of any other of its name.
    pub fn add(&mut self, bytes: Vec<u8>) {
        let class = self.define(ClassFile::parse(bytes.into(), Options::default()).unwrap()).unwrap();
        self.loaded.insert(class.file().name().into(), class);
    }

    /// Parses and verifies a class as if a new child of the library's loader had defined it.
    pub fn verify_new(&mut self, bytes: Vec<u8>) -> Result<(), NotVerified<Missing>> {
        let file = ClassFile::parse(bytes.into(), Options { max_major: 61, ..Options::default() })
            .map_err(|error| NotVerified::Refused { class: error.class, message: error.message })?;
        let current = self.define(file).map_err(NotVerified::Loading)?;
        verify(current.file(), &mut View { library: self, current: current.clone(), is_own: false })
    }
}

struct View<'a> {
    library: &'a mut Library,
    current: Class,
    is_own: bool,
}

impl Classes for View<'_> {
    type Class = Class;
    type Error = Missing;

    fn current(&self) -> Class {
        self.current.clone()
    }

    fn load(&mut self, name: &str) -> Result<Class, Missing> {
        self.library.requests.push(name.into());
        self.library.load(name)
    }

    fn superclass(&self, class: &Class) -> Option<Class> {
        class.0.1.clone()
    }

    fn file<'a>(&'a self, class: &'a Class) -> &'a ClassFile {
        class.file()
    }

    fn shares_loader(&self, _: &Class) -> bool {
        self.is_own
    }
}
