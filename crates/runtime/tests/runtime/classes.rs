//! Layout, subtyping and the run-time constant pool.

use demitasse_runtime::{Class, ClassRef, DISPLAY, Kind, PoolEntry, Resolved, boot_loader};

use crate::mock::{class, define, define_interface, define_type, with_thread};

#[test]
fn fields_are_packed_by_size_and_a_subclass_fills_the_gaps() {
    with_thread(|_| {
        let parent = define("Parent", Some("java/lang/Object"), &[("flag", "Z"), ("total", "J")]);
        let child = define("Child", Some("Parent"), &[("count", "I"), ("letter", "C")]);
        let offset = |name| child.field_named(name).unwrap().offset();
        assert_eq!(["flag", "letter", "total", "count"].map(offset), [12, 14, 16, 24]);
        assert_eq!([parent.instance_size, child.instance_size], [24, 32]);
    });
}

#[test]
fn subtyping_holds_beyond_the_display() {
    with_thread(|_| {
        let mut chain = vec![class("java/lang/Object")];
        for depth in 1..DISPLAY + 3 {
            chain.push(define(&format!("Depth{depth}"), Some(chain[depth - 1].name), &[]));
        }
        for (depth, sub) in chain.iter().enumerate() {
            for (other_depth, &other) in chain.iter().enumerate() {
                assert_eq!(sub.is_subtype_of(other), other_depth <= depth, "{sub:?} and {other:?}");
            }
        }
    });
}

/// The rules of `checkcast`, followed one step at a time.
fn extends(sub: ClassRef, other: ClassRef) -> bool {
    let mut supertypes = sub.superclass.iter().chain(sub.interfaces);
    let covaries = sub.component.zip(other.component).is_some_and(|(mine, theirs)| extends(mine, theirs));
    sub == other || covaries || supertypes.any(|&supertype| extends(supertype, other))
}

#[test]
fn subtyping_follows_the_rules_among_many_interfaces_and_arrays() {
    with_thread(|thread| {
        let mut interfaces = Vec::new();
        for number in 1..=60 {
            let divisors = (1..number).filter(|it| number % it == 0).map(|it| interfaces[it - 1]);
            interfaces.push(define_interface(&format!("Multiple{number}"), &Vec::from_iter(divisors)));
        }
        let mut types = vec![class("java/lang/Object")];
        for step in 1..DISPLAY + 4 {
            let own = Vec::from_iter(interfaces.iter().copied().step_by(20 - step).filter(|_| step % 3 != 0));
            types.push(define_type(0, &format!("Step{step}"), Some(types[step - 1].name), &own, &[]));
        }
        types.extend(interfaces);
        types.extend([class("java/lang/Cloneable"), Class::primitive(Kind::Int), Class::primitive(Kind::Long)]);
        for component in 0..2 * types.len() {
            types.push(types[component].array_class(thread).unwrap());
        }
        for &sub in &types {
            for &other in &types {
                assert_eq!(sub.is_subtype_of(other), extends(sub, other), "{sub:?} and {other:?}");
            }
        }
    });
}

#[test]
fn a_class_fits_the_descriptors_of_its_supertypes_only() {
    with_thread(|thread| {
        let squares = class("Square").array_class(thread).unwrap();
        let ints = Class::primitive(Kind::Int).array_class(thread).unwrap();
        let fitting = |class: &Class| {
            let all = ["Ljava/lang/Object;", "LShape;", "LSquare;", "[LShape;", "[Ljava/lang/Object;", "[I", "[J", "I"];
            Vec::from_iter(all.into_iter().filter(|descriptor| class.fits(descriptor, boot_loader())))
        };
        assert_eq!(fitting(&class("Shape")), ["Ljava/lang/Object;", "LShape;"]);
        assert_eq!(fitting(&squares), ["Ljava/lang/Object;", "[LShape;", "[Ljava/lang/Object;"]);
        assert_eq!(fitting(&ints), ["Ljava/lang/Object;", "[I"]);
    });
}

#[test]
fn a_pool_entry_keeps_the_first_result_with_its_type() {
    with_thread(|thread| {
        let cell = Resolved::Cell(boot_loader().new_cell(thread).unwrap());
        let field = Resolved::Field(class("Shape").fields[0].this());
        for first in [Resolved::Class(class("Shape")), field, cell] {
            let entry = PoolEntry::default();
            assert!(entry.replace(None, first));
            assert!(!entry.replace(None, Resolved::Class(class("Square"))));
            assert!(entry.get() == Some(first));
        }
    });
}

#[test]
fn an_erased_pointer_comes_back_only_as_its_own_type() {
    with_thread(|_| {
        let arena = &boot_loader().get().arena;
        let erased = arena.erase(arena.alloc(7u64));
        assert_eq!(erased.downcast::<u64>().map(|number| *number), Some(7));
        assert!(erased.downcast::<Class>().is_none());
    });
}
