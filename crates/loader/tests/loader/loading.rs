//! JVMS 5.3: who is asked for what, and which classes are refused.

use classfile::access::{FINAL, PUBLIC};
use classfile::builder::ClassBuilder;
use demitasse_loader::*;
use runtime::State;

use crate::mock::*;

#[test]
fn a_class_loads_its_supertypes_once_and_links_none() {
    on_thread(|thread| {
        let loader = loader(thread, [class("C", "B", &["I"]), class("B", OBJECT, &["I"]), interface("I", &[])]);
        let first = load_class(thread, loader, "C").unwrap();
        assert_eq!(calls(), ["load C", "load I", "load B"]);
        assert_eq!(first.state(), State::Loaded);
        assert_eq!(load_class(thread, loader, "[[LC;").unwrap().element(), first);
        assert!(calls().is_empty());
    });
}

#[test]
fn a_class_is_its_name_and_its_defining_loader() {
    on_thread(|thread| {
        let [parent, other] = [(); 2].map(|()| loader(thread, [class("A", OBJECT, &[])]));
        let child = loader(thread, []);
        delegate(child, "A", parent);
        assert_eq!(find_loaded_class(thread, child, "A"), None);
        let [own, delegated, twin] = [parent, child, other].map(|loader| load_class(thread, loader, "A").unwrap());
        assert_eq!(find_loaded_class(thread, child, "A"), Some(own), "the child is an initiating loader");
        assert!(delegated == own && twin != own && !same_package(own, twin));
    });
}

#[test]
fn a_missing_class_is_an_error_for_code_and_an_exception_for_reflection() {
    on_thread(|thread| {
        let loader = loader(thread, []);
        let result = load_class(thread, loader, "p/Gone");
        assert_eq!(error(thread, result), "NoClassDefFoundError: p/Gone");
        let result = for_name(thread, loader, "p/Gone");
        assert_eq!(error(thread, result), "ClassNotFoundException: p/Gone");
    });
}

#[test]
fn a_class_with_unfit_supertypes_leaves_nothing_behind() {
    on_thread(|thread| {
        let sound = [interface("I", &[]), ClassBuilder::new(PUBLIC | FINAL, "Last", OBJECT), class("Hen", "Egg", &[])];
        let unfit = [class("A", "I", &[]), class("B", "Last", &[]), class("Egg", "Hen", &[])];
        let loader = loader(thread, sound.into_iter().chain(unfit));
        for (name, expected) in [
            ("A", "IncompatibleClassChangeError: class A has interface I as super class"),
            ("B", "IncompatibleClassChangeError: class B cannot inherit from final class Last"),
            ("Egg", "ClassCircularityError: Egg"),
        ] {
            let result = load_class(thread, loader, name);
            assert_eq!(error(thread, result), expected);
            assert!(loader.classes().iter().all(|class| class.name != name));
        }
    });
}

#[test]
fn a_loader_defines_a_name_once_but_hidden_classes_have_none() {
    on_thread(|thread| {
        let (loader, bytes) = (loader(thread, []), class("A", OBJECT, &[]).finish());
        let named = define_class(thread, loader, bytes.clone(), Origin::default()).unwrap();
        let again = define_class(thread, loader, bytes.clone(), Origin::default());
        assert!(error(thread, again).contains("attempted duplicate class definition for A"));
        let hidden = Some(Hidden { nestmate_of: Some(named), strong: false, class_data: None });
        let hidden = define_class(thread, loader, bytes, Origin { hidden, ..Origin::default() }).unwrap();
        assert_eq!(find_loaded_class(thread, loader, "A"), Some(named));
        assert_eq!(nest_host(thread, hidden).unwrap(), named);
    });
}
