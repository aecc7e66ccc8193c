//! The first forms that every start needs, translated by the build script. That is half of a start's instructions.

mod wanted;

use translator::{Source, Translation, Untranslatable};

// `FIRST_METHODS` has the number of each class's first method, and `BOUNDS` where each method's form is in `FORMS`.
include!(concat!(env!("OUT_DIR"), "/first_forms.rs"));
static FORMS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/first_forms.bin"));

/// What [`translator::translate`] gives. The embedded library must be in use.
pub fn first_form(source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
    match saved(source, threshold) {
        Some(bytes) => Ok(Translation::load(bytes, source.id)),
        None => translator::translate(source, threshold),
    }
}

fn saved(source: Source<'_>, threshold: Option<u32>) -> Option<&'static [u8]> {
    let switches = |it: Source<'_>| [it.trusted, it.unverified, it.replaced, it.stepped, it.stoppable];
    let is_usual = switches(source) == switches(wanted::usual_source(source.file, source.member))
        && threshold == wanted::usual_threshold(source.file, source.member);
    if !is_usual {
        return None;
    }
    // Only a boot class is trusted, and the boot loader looks in the library first.
    let class = wanted::CLASSES.binary_search(&source.file.name()).ok()?;
    let index = source.file.methods.iter().position(|method| std::ptr::eq(method, source.member))?;
    let number = FIRST_METHODS[class] as usize + index;
    Some(&FORMS[BOUNDS[number] as usize..BOUNDS[number + 1] as usize])
}

#[cfg(test)]
mod tests {
    use classfile::{ClassFile, Options};

    use super::*;

    #[test]
    fn a_saved_form_is_the_translation_under_the_default_options() {
        for name in wanted::CLASSES {
            let file = ClassFile::parse(jdk_stubs::class(name).unwrap().into(), Options::default()).unwrap();
            for member in file.methods.iter() {
                let source = wanted::usual_source(&file, member);
                let threshold = file.code(member).map(|_| runtime::DEFAULT_COMPILE_THRESHOLD);
                let mut expected = Vec::new();
                translator::translate(source, threshold).unwrap().save(&mut expected);
                assert_eq!(saved(source, threshold), Some(&expected[..]), "{name}");
                assert_eq!(saved(Source { stepped: true, ..source }, threshold), None);
                assert_eq!(saved(source, Some(7)), None);
            }
        }
    }
}
