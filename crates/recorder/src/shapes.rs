//! How the instances of a class are shown: under which short name, and with which fields.

use std::sync::Arc;

use hashbrown::HashMap;
use runtime::{ClassRef, Field, FieldRef};

use crate::audience;

/// The library's classes whose fields are the program's data, besides its collections.
const VALUE_CLASSES: [&str; 13] = [
    "java/lang/Boolean",
    "java/lang/Byte",
    "java/lang/Character",
    "java/lang/Double",
    "java/lang/Float",
    "java/lang/Integer",
    "java/lang/Long",
    "java/lang/Short",
    "java/lang/AbstractStringBuilder",
    "java/lang/StringBuilder",
    "java/lang/StringBuffer",
    "java/util/LinkedList$Node",
    "java/util/Optional",
];
const COLLECTION_INTERFACES: [&str; 3] = ["java/util/Collection", "java/util/Map", "java/util/Map$Entry"];

pub struct Shape {
    pub binary_name: String,
    /// As source code names the class, with no package.
    pub short_name: Arc<str>,
    pub is_programs: bool,
    /// `None` for the library's machinery.
    pub fields: Option<Vec<NamedField>>,
}

pub struct NamedField {
    pub name: String,
    pub field: FieldRef,
}

#[derive(Default)]
pub struct Shapes(HashMap<ClassRef, Arc<Shape>>);

impl Shapes {
    pub fn of(&mut self, class: ClassRef) -> Arc<Shape> {
        self.0.entry(class).or_insert_with(|| Arc::new(shape_of(class))).clone()
    }
}

fn shape_of(class: ClassRef) -> Shape {
    let binary_name = class.binary_name();
    let is_programs = audience::shows(&binary_name);
    let fields = shown_fields(class);
    let is_plain = is_programs || class.superclass.is_none() || !fields.is_empty();
    Shape { binary_name, short_name: short_name(class).into(), is_programs, fields: is_plain.then_some(fields) }
}

fn short_name(class: ClassRef) -> String {
    if let Some(component) = class.component {
        return short_name(component) + "[]";
    }
    if class.traits.hidden && class.name.contains("$$Lambda") {
        return "Lambda".into();
    }
    let without_package = class.name.rsplit('/').next().unwrap_or(class.name);
    let without_address = without_package.split('+').next().unwrap_or(without_package);
    inner_name(class).unwrap_or(without_address).into()
}

/// The name that a nested class was declared with (JVMS 4.7.6). An anonymous class has none.
fn inner_name(class: ClassRef) -> Option<&'static str> {
    let file = class.file()?;
    let entry = file.inner_classes().find(|entry| file.class_name(entry.inner_class_index) == class.name)?;
    (entry.inner_name_index != 0).then(|| file.utf8(entry.inner_name_index))
}

/// A superclass's come first. One that a subclass hides has its class's name too.
fn shown_fields(class: ClassRef) -> Vec<NamedField> {
    let mut fields: Vec<NamedField> = Vec::new();
    for declaring in class.ancestry() {
        let shows_all = holds_data(declaring);
        let declared = declaring.fields.iter().filter(|field| !field.is_static() && field.member().is_some());
        for field in declared.filter(|field| shows_all || is_telling(field)).rev() {
            let is_hidden = fields.iter().any(|other| other.name == field.name);
            let name = if is_hidden { format!("{}.{}", short_name(declaring), field.name) } else { field.name.into() };
            fields.push(NamedField { name, field: field.this() });
        }
    }
    fields.reverse();
    fields
}

/// Whether all the fields that this class declares are worth showing.
fn holds_data(class: ClassRef) -> bool {
    let is_collection = class.all_interfaces.iter().any(|interface| COLLECTION_INTERFACES.contains(&interface.name));
    let is_builtin_loader = class.name.starts_with("jdk/");
    is_collection
        || VALUE_CLASSES.contains(&class.name)
        || class.package() == "java/util/concurrent/atomic"
        || !class.loader.is_boot() && !is_builtin_loader
        || audience::shows(&class.binary_name())
}

/// The few fields of the library's machinery that a program thinks of as its own.
fn is_telling(field: &Field) -> bool {
    matches!(
        (field.class.name, field.name),
        ("java/lang/Enum", "name" | "ordinal")
            | ("java/lang/Throwable", "detailMessage")
            | ("java/lang/ref/Reference", "referent")
    )
}
