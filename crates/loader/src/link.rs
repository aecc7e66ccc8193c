//! Linking (JVMS 5.4): verification, then preparation. Resolution is left until each reference is used.
//!
//! Preparation has little to do. Statics live in the class's mirror, which is zero when it is made,
//! and vtables fill themselves as calls are made. For a boot class, linking is a change of state.

use classfile::access::{PRIVATE, STATIC};
use runtime::{ClassRef, MethodRef, Result, State, Thread, errors};

use crate::load::constraints;
use crate::messages::{kind_of, loader_name};
use crate::party::Party;
use crate::verify::verify;
use crate::{report, select};

/// Links a class, its supertypes first. If that fails, the next attempt starts afresh, as on HotSpot.
pub fn link(thread: &mut Thread, class: ClassRef) -> Result<()> {
    if class.state() != State::Loaded {
        return Ok(());
    }
    thread.check_native_stack()?;
    for &supertype in class.superclass.iter().chain(class.interfaces) {
        link(thread, supertype)?;
    }
    verify(thread, class)?;
    if !class.loader.is_boot() {
        constrain_overriding(thread, class)?;
    }
    let lock = class.initialization.lock();
    // The verifier runs loaders, and so any code at all: the class may be far ahead by now.
    if class.state() == State::Loaded {
        class.set_state(State::Linked);
        drop(lock);
        report::prepared(thread, class);
        crate::reasons::unused_entries::report(thread, class);
        runtime::tools::tool().inspect(|tool| tool.class_prepared(thread, class));
    }
    Ok(())
}

/// JVMS 5.4.2: a method and one that it overrides must mean the same classes by their descriptor.
fn constrain_overriding(thread: &mut Thread, class: ClassRef) -> Result<()> {
    let is_at_stake = |method: &&runtime::Method| {
        !method.is(PRIVATE | STATIC) && constraints::contestable_names(method.descriptor()).next().is_some()
    };
    // `Object`'s methods name only the library's classes.
    let is_foreign = |other: &ClassRef| other.loader != class.loader && other.superclass.is_some();
    if class.is_interface() || !class.ancestry().chain(class.all_interfaces.iter().copied()).any(|it| is_foreign(&it)) {
        return Ok(());
    }
    let own_methods: Vec<_> =
        class.methods.iter().filter(|method| !method.member().is_initializer()).filter(is_at_stake).collect();
    for superclass in class.ancestry().filter(is_foreign) {
        for method in &own_methods {
            let inherited = select::overrider(superclass, method.name(), method.descriptor());
            if let Some(inherited) = inherited.filter(|&inherited| select::can_override(class, inherited)) {
                constrain(thread, class, Relation::Overrides, method.this(), inherited)?;
            }
        }
    }
    // A method that the superclass has from an interface counts as overridden too.
    if let Some(superclass) = class.superclass {
        for method in &own_methods {
            if let Some(inherited) = from_interfaces(superclass, method.this()) {
                constrain(thread, class, Relation::Overrides, method.this(), inherited)?;
            }
        }
    }
    for method in class.all_interfaces.iter().flat_map(|interface| interface.get().methods).filter(is_at_stake) {
        let default = || select::default_method(class, method.name(), method.descriptor());
        if let Some(selected) = select::select_in_classes(class, method.this()).or_else(default) {
            constrain(thread, class, Relation::Implements, selected, method.this())?;
        }
    }
    Ok(())
}

/// The interface's method that stands for `method` in `class`, if no class declares one.
fn from_interfaces(class: ClassRef, method: MethodRef) -> Option<MethodRef> {
    let (name, descriptor) = (method.name(), method.descriptor());
    if class.ancestry().any(|it| select::overrider(it, name, descriptor).is_some()) {
        return None;
    }
    select::default_method(class, name, descriptor).or_else(|| select::overpass::first_inherited(class, method))
}

/// How a selected method comes to stand for an inherited one.
#[derive(PartialEq)]
enum Relation {
    Overrides,
    Implements,
}

fn constrain(
    thread: &mut Thread,
    class: ClassRef,
    relation: Relation,
    selected: MethodRef,
    inherited: MethodRef,
) -> Result<()> {
    let (lower, upper) = (selected.class, inherited.class);
    let Some(contested) = constraints::impose(thread, [lower.loader, upper.loader], selected.descriptor()) else {
        return Ok(());
    };
    let [lower_loader, upper_loader] = [lower, upper].map(|class| loader_name(thread, class.loader));
    let [lower_place, upper_place] = [lower, upper].map(|class| Party::of(class).whereabouts_with_parent(thread));
    let [class, lower_name, upper_name] = [class, lower, upper].map(|class| class.binary_name());
    let message = if relation == Relation::Implements {
        format!(
            "loader constraint violation in interface itable initialization for class {class}: when selecting method \
             '{}' the class loader {upper_loader} for super interface {upper_name}, and the class loader \
             {lower_loader} of the selected method's {}, {lower_name} have different Class objects for the type \
             {contested} used in the signature ({upper_place}; {lower_place})",
            inherited.external_name(),
            kind_of(lower.access_flags),
        )
    } else {
        format!(
            "loader constraint violation for class {class}: when selecting overriding method '{}' the class loader \
             {lower_loader} of the selected method's type {lower_name}, and the class loader {upper_loader} for its \
             super type {upper_name} have different Class objects for the type {contested} used in the signature \
             ({lower_place}; {upper_place})",
            selected.external_name(),
        )
    };
    Err(thread.throw(errors::LINKAGE, message))
}
