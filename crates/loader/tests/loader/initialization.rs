//! JVMS 5.5: the order of initializers, and what a failure leaves.

use classfile::access::PUBLIC;
use demitasse_loader::*;
use runtime::State;

use crate::mock::*;

#[test]
fn superclasses_come_first_and_then_interfaces_with_default_methods() {
    on_thread(|thread| {
        let with_default = with(interface("Default", &["Bare"]), PUBLIC, "m", "()V");
        let classes = [class("C", "B", &["Default"]), class("B", OBJECT, &[]), with_default, interface("Bare", &[])];
        let loader = loader(thread, classes.map(initialized));
        let class = load_class(thread, loader, "C").unwrap();
        calls();
        for _ in 0..2 {
            class.initialize(thread).unwrap();
        }
        assert_eq!(calls(), ["initialize B", "initialize Default", "initialize C"]);
        assert_eq!(load_class(thread, loader, "Bare").unwrap().state(), State::Linked);
    });
}

#[test]
fn a_failed_initializer_runs_once_and_ruins_the_subclass() {
    on_thread(|thread| {
        let loader = loader(thread, [class("Heir", "Failing", &[]), class("Failing", OBJECT, &[])].map(initialized));
        let heir = load_class(thread, loader, "Heir").unwrap();
        calls();
        let result = heir.initialize(thread);
        assert_eq!(error(thread, result), "ExceptionInInitializerError");
        let result = heir.initialize(thread);
        assert_eq!(error(thread, result), "NoClassDefFoundError: Could not initialize class Heir");
        assert_eq!(calls(), ["initialize Failing"]);
        assert!(heir.ancestry().take(2).all(|class| class.state() == State::Erroneous));
    });
}
