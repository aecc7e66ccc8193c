//! Steps 3 and 4 of JVMS 5.3.5: a new class's supertypes must be fit to be such.

use classfile::{ClassFile, access::*};
use runtime::{ClassRef, LoaderRef, Result, Thread, errors};

use crate::access::{Refusal, class_refusal};
use crate::messages::{binary, loader_name};
use crate::modules::ModuleId;
use crate::party::{Party, whereabouts_of_both};

pub struct Supertypes {
    pub superclass: Option<ClassRef>,
    pub interfaces: Vec<ClassRef>,
}

/// Throws unless the class of `file`, in `loader`, may have these supertypes.
pub fn check(thread: &mut Thread, loader: LoaderRef, file: &ClassFile, supertypes: &Supertypes) -> Result<()> {
    let newcomer = Newcomer { file, party: Party { name: file.name(), loader } };
    newcomer.check(thread, supertypes).map_err(|(error, message)| thread.throw(error, message))
}

/// An error's class, and its message.
type Verdict = std::result::Result<(), (&'static str, String)>;

struct Newcomer<'a> {
    file: &'a ClassFile,
    party: Party<'a>,
}

impl Newcomer<'_> {
    fn check(&self, thread: &Thread, supertypes: &Supertypes) -> Verdict {
        if let Some(&class) = supertypes.interfaces.iter().find(|class| !class.is_interface()) {
            let (name, place) = (class.binary_name(), Party::of(class).whereabouts(thread));
            return self.incompatible(format!("can not implement {name}, because it is not an interface ({place})"));
        }
        let Some(superclass) = supertypes.superclass else { return Ok(()) };
        if superclass.is_interface() {
            return self.incompatible(format!("has interface {} as super class", superclass.binary_name()));
        }
        if superclass.is(FINAL) {
            return self.incompatible(format!("cannot inherit from final class {}", superclass.binary_name()));
        }
        for &supertype in std::iter::once(&superclass).chain(&supertypes.interfaces) {
            self.check_sealed(thread, supertype)?;
            self.check_access(thread, supertype)?;
        }
        self.check_final_methods(superclass)
    }

    fn incompatible(&self, complaint: String) -> Verdict {
        Err((errors::INCOMPATIBLE_CLASS_CHANGE, format!("class {} {complaint}", binary(self.party.name))))
    }

    fn check_sealed(&self, thread: &Thread, supertype: ClassRef) -> Verdict {
        let Some(file) = supertype.file() else { return Ok(()) };
        let Some(mut permitted) = file.permitted_subclasses() else { return Ok(()) };
        let (own, sealed) = (self.party, Party::of(supertype));
        let contrast = |place: &dyn Fn(Party<'_>) -> String| {
            let [own, sealed] = [own, sealed]
                .map(|it| format!("{} is in {} {}", binary(it.name), place(it), loader_name(thread, it.loader)));
            format!("subclass {own}, and sealed class {sealed}")
        };
        let failure = if own.module() != sealed.module() {
            let module = |party: Party<'_>| match party.module() {
                ModuleId::Named(module) => format!("module '{}' with loader", module.name),
                ModuleId::Unnamed(_) => "module 'unnamed module' with loader".to_owned(),
            };
            format!("Failed same module check: {}", contrast(&module))
        } else if self.file.access_flags & PUBLIC == 0 && !own.shares_package_with(sealed) {
            let package = |party: Party<'_>| format!("package '{}' with classloader", party.package());
            format!("Failed same package check: non-public {}", contrast(&package))
        } else if !permitted.any(|index| file.class_name(index) == own.name) {
            let (own, sealed) = (binary(own.name), binary(sealed.name));
            format!("Failed listed permitted subclass check: class {own} is not a permitted subclass of {sealed}")
        } else {
            return Ok(());
        };
        if runtime::profile().wording.explains_sealed_failure {
            return Err((errors::INCOMPATIBLE_CLASS_CHANGE, failure));
        }
        let relation = match (supertype.is_interface(), self.file.is_interface()) {
            (false, _) => "inherit from sealed class",
            (true, false) => "implement sealed interface",
            (true, true) => "extend sealed interface",
        };
        self.incompatible(format!("cannot {relation} {}", supertype.binary_name()))
    }

    fn check_access(&self, thread: &Thread, supertype: ClassRef) -> Verdict {
        let Some(refusal) = class_refusal(self.party, supertype) else { return Ok(()) };
        let (role, check) = match (supertype.is_interface(), supertype.is(ABSTRACT)) {
            (true, _) => ("superinterface", "superinterface check"),
            (false, true) => ("abstract superclass", "superclass access check"),
            (false, false) => ("superclass", "superclass access check"),
        };
        let message = match refusal {
            Refusal::PackagePrivate => format!(
                "class {} cannot access its {role} {} ({})",
                binary(self.party.name),
                supertype.binary_name(),
                whereabouts_of_both(thread, self.party, Party::of(supertype)),
            ),
            _ => format!("{check} failed: {}", refusal.explain(thread, self.party, supertype)),
        };
        Err((errors::ILLEGAL_ACCESS, message))
    }

    /// Final methods are few, so the search starts from them.
    fn check_final_methods(&self, superclass: ClassRef) -> Verdict {
        let inherited = superclass.ancestry().flat_map(|class| class.get().methods);
        for method in inherited.filter(|method| method.access_flags & (FINAL | PRIVATE | STATIC) == FINAL) {
            let redeclared = self.file.methods.iter().any(|own| {
                own.name_hash == method.name_hash
                    && own.access_flags & (PRIVATE | STATIC) == 0
                    && method.is_named(self.file.utf8(own.name_index), self.file.utf8(own.descriptor_index))
            });
            if redeclared && (method.is(PUBLIC | PROTECTED) || self.party.shares_package_with(Party::of(method.class)))
            {
                let (class, name, descriptor) = (method.class.binary_name(), method.name(), method.descriptor());
                return self.incompatible(format!("overrides final method {class}.{name}{descriptor}"));
            }
        }
        Ok(())
    }
}
