//! Verifying with a transcript gives what verifying does, whatever has become of the other classes.

use crate::library::Library;
use classfile::builder::ClassBuilder;
use classfile::bytecode::opcode::*;
use classfile::{ClassFile, Options, access};
use demitasse_verifier::{NotVerified, verify_again, verify_and_record};

/// The names that have been asked for, each at its first time.
fn first_requests(library: &mut Library) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    library.requests.drain(..).filter(|name| seen.insert(name.clone())).collect()
}

#[test]
fn a_transcript_loads_the_same_classes_in_the_same_order() {
    let mut library = Library::embedded();
    let mut requests = 0;
    for name in jdk_stubs::names() {
        let file = ClassFile::parse(jdk_stubs::class(name).unwrap().into(), Options::default()).unwrap();
        let transcript = verify_and_record(&file, &mut library.around(&file).unwrap()).unwrap();
        let recorded = first_requests(&mut library);
        assert_eq!(verify_again(&file, &transcript, &mut library.around(&file).unwrap()), Ok(()), "{name}");
        assert_eq!(first_requests(&mut library), recorded, "{name}");
        requests += recorded.len();
    }
    assert!(requests > 500, "{requests}");
}

fn class(name: &str, superclass: &str) -> ClassBuilder {
    ClassBuilder::new(access::PUBLIC, name, superclass)
}

/// What comes of a transcript that was made among the classes `before`, among those `after`.
fn replayed(
    user: ClassBuilder,
    before: Vec<ClassBuilder>,
    after: Vec<ClassBuilder>,
) -> Result<(), NotVerified<String>> {
    let bytes = user.finish();
    let file = ClassFile::parse(bytes.clone().into(), Options::default()).unwrap();
    let [mut before, mut after] = [before, after].map(|others| {
        let mut library = Library::embedded();
        others.into_iter().for_each(|other| library.add(other.finish()));
        library.add(bytes.clone());
        library
    });
    let transcript = verify_and_record(&file, &mut before.around(&file).unwrap()).unwrap();
    let outcome = verify_again(&file, &transcript, &mut after.around(&file).unwrap());
    assert_eq!(outcome, after.verify_own(&file));
    outcome
}

fn is_refused(outcome: Result<(), NotVerified<String>>) -> bool {
    matches!(outcome, Err(NotVerified::Refused { .. }))
}

#[test]
fn a_class_that_has_lost_its_superclass_or_has_gone_is_noticed() {
    let user = || {
        let mut user = class("User", "java/lang/Object");
        user.method(access::STATIC, "run", "(LCup;)Ljava/lang/Number;", |code| _ = code.op(ALOAD_0).op(ARETURN));
        user
    };
    let cup = |superclass| vec![class("Cup", superclass)];
    assert_eq!(replayed(user(), cup("java/lang/Number"), cup("java/lang/Number")), Ok(()));
    assert!(is_refused(replayed(user(), cup("java/lang/Number"), cup("java/lang/Object"))));
    assert_eq!(replayed(user(), cup("java/lang/Number"), vec![]), Err(NotVerified::Loading("Cup".into())));
}

#[test]
fn a_member_that_has_become_protected_or_inherited_is_noticed() {
    let user = || {
        let mut user = class("User", "other/Middle");
        user.method(access::STATIC, "run", "(Lother/Top;)V", |code| {
            code.op(ALOAD_0).invoke(INVOKEVIRTUAL, "other/Top", "pour", "()V").op(RETURN);
        });
        user
    };
    let others = |flags, above_middle| {
        let mut top = class("other/Top", "java/lang/Object");
        top.method(flags, "pour", "()V", |code| _ = code.op(RETURN));
        vec![top, class("other/Middle", above_middle)]
    };
    let protected = || others(access::PROTECTED, "other/Top");
    assert!(is_refused(replayed(user(), others(access::PUBLIC, "other/Top"), protected())));
    assert!(is_refused(replayed(user(), others(access::PROTECTED, "java/lang/Object"), protected())));
}

#[test]
fn a_transcript_spares_the_proof_and_one_that_is_cut_short_does_not() {
    let build = |last| {
        let mut user = class("User", "java/lang/Object");
        user.method(access::STATIC, "run", "(Ljava/lang/Integer;)Ljava/lang/Number;", |code| {
            _ = code.op(ALOAD_0).op(last)
        });
        user.finish()
    };
    let mut library = Library::embedded();
    library.add(build(ARETURN));
    let [sound, unsound] =
        [ARETURN, IRETURN].map(|last| ClassFile::parse(build(last).into(), Options::default()).unwrap());
    let transcript = verify_and_record(&sound, &mut library.around(&sound).unwrap()).unwrap();
    // No caller may pass another file's transcript. That it passes shows that the code is not looked at.
    let mut again = |transcript| verify_again(&unsound, transcript, &mut library.around(&sound).unwrap());
    assert_eq!(again(&transcript), Ok(()));
    assert!(is_refused(again(&transcript[..transcript.len() - 1])));
}
