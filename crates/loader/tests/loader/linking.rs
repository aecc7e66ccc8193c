//! JVMS 5.3.4 and 5.4: constraints, access, resolution and selection.

use classfile::access::{ABSTRACT, NATIVE, PRIVATE, PROTECTED, PUBLIC};
use classfile::bytecode::opcode::INVOKESTATIC;
use demitasse_loader::*;
use runtime::{LoaderRef, Result, Thread};

use crate::mock::*;

/// The class whose `m` runs for a call that names `named` on an instance of `receiver`.
fn selected(thread: &mut Thread, loader: LoaderRef, named: &str, receiver: &str) -> Result<&'static str> {
    let (named, receiver) = (load_class(thread, loader, named)?, load_class(thread, loader, receiver)?);
    link(thread, receiver)?;
    let resolved = find_method(thread, None, named, "m", "()V")?;
    Ok(receiver.select(thread, resolved)?.class.get().name)
}

#[test]
fn a_package_private_method_is_overridden_only_from_its_package_or_through_a_wider_one() {
    on_thread(|thread| {
        let declaring = |name, parent, flags| with(class(name, parent, &[]), flags, "m", "()V");
        let classes = [
            declaring("p/A", OBJECT, NATIVE),
            declaring("q/Stranger", "p/A", CONCRETE),
            declaring("p/Wider", "p/A", CONCRETE),
            declaring("q/Heir", "p/Wider", CONCRETE),
        ];
        let loader = loader(thread, classes);
        assert_eq!(selected(thread, loader, "p/A", "q/Stranger").unwrap(), "p/A");
        assert_eq!(selected(thread, loader, "p/A", "q/Heir").unwrap(), "q/Heir");
    });
}

#[test]
fn the_one_most_specific_default_method_is_selected() {
    on_thread(|thread| {
        let declaring = |name, parents: &[&str], flags| with(interface(name, parents), flags, "m", "()V");
        let classes = [
            declaring("I", &[], PUBLIC),
            declaring("Refined", &["I"], PUBLIC),
            declaring("Rival", &[], PUBLIC),
            declaring("Undone", &["I"], PUBLIC | ABSTRACT),
            class("One", OBJECT, &["I", "Refined"]),
            class("Two", OBJECT, &["I", "Rival"]),
            class("None", OBJECT, &["Undone"]),
        ];
        let loader = loader(thread, classes);
        assert_eq!(selected(thread, loader, "I", "One").unwrap(), "Refined");
        let result = selected(thread, loader, "I", "Two");
        assert_eq!(error(thread, result), "IncompatibleClassChangeError: Conflicting default methods: I.m Rival.m");
        let result = selected(thread, loader, "I", "None");
        assert_eq!(error(thread, result), "AbstractMethodError: Method None.m()V is abstract");
    });
}

#[test]
fn access_depends_on_the_package_and_on_descent() {
    on_thread(|thread| {
        let members = [("open", PUBLIC), ("guarded", PROTECTED), ("local", 0), ("own", PRIVATE)];
        let owner = members.iter().fold(class("p/A", OBJECT, &[]), |it, &(name, flags)| with(it, flags, name, "()V"));
        let users = [class("p/Near", OBJECT, &[]), class("q/Heir", "p/A", &[]), class("q/Far", OBJECT, &[])];
        let loader = loader(thread, users.into_iter().chain([owner]));
        let owner = load_class(thread, loader, "p/A").unwrap();
        for (user, visible) in [("p/A", 4), ("p/Near", 3), ("q/Heir", 2), ("q/Far", 1)] {
            let from = load_class(thread, loader, user).unwrap();
            for (position, (name, _)) in members.into_iter().enumerate() {
                let result = find_method(thread, Some(from), owner, name, "()V");
                if position < visible {
                    assert!(result.is_ok(), "{user} may use {name}");
                } else {
                    assert!(error(thread, result).starts_with("IllegalAccessError"));
                }
            }
        }
    });
}

#[test]
fn a_constraint_loads_nothing_and_refuses_the_second_class() {
    on_thread(|thread| {
        let service = with(class("Service", OBJECT, &[]), CONCRETE, "take", "(LToken;)V");
        let parent = loader(thread, [service, class("Token", OBJECT, &[])]);
        let child = loader(thread, [class("Client", OBJECT, &[]), class("Token", OBJECT, &[])]);
        let service = load_class(thread, parent, "Service").unwrap();
        let client = load_class(thread, child, "Client").unwrap();
        calls();
        find_method(thread, Some(client), service, "take", "(LToken;)V").unwrap();
        assert!(calls().is_empty());
        load_class(thread, parent, "Token").unwrap();
        let result = load_class(thread, child, "Token");
        assert!(error(thread, result).starts_with("LinkageError: loader constraint violation"));
    });
}

#[test]
fn a_reference_that_has_failed_fails_again_without_asking_the_loader() {
    on_thread(|thread| {
        let mut user = class("User", OBJECT, &[]);
        user.method(PUBLIC, "m", "()V", |code| {
            _ = code.invoke(INVOKESTATIC, "Gone", "m", "()V").return_(runtime::Kind::Void)
        });
        let loader = loader(thread, [user]);
        let user = load_class(thread, loader, "User").unwrap();
        let file = user.file().unwrap();
        let is_gone = |&index: &u16| file.tag(index) == classfile::tag::CLASS && file.class_name(index) == "Gone";
        let index = (1..file.constant_count()).find(is_gone).unwrap();
        for _ in 0..2 {
            let result = resolve_class(thread, user.edition().unwrap(), index);
            assert_eq!(error(thread, result), "NoClassDefFoundError: Gone");
        }
        assert_eq!(calls(), ["load User", "load Gone"]);
    });
}
