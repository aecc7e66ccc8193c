//! The VM's own record of the modules (JVMS 5.3.6). The JDK does not tell the VM again of modules that it finds saved.
//!
//! The declarations come first. Then, for each module, whom it reads and to whom it exports which package.

use std::borrow::Cow;

use classfile::{Reader, Truncated};
use loader::modules::{self, Declaration, ModuleId, ModuleRef, Whom};
use runtime::{Handle, Thread};

use super::Failure;
use crate::wire::{Get, Put};

/// How a [`Whom`] is written. Any other number is a module's place among the declarations.
const EVERYONE: u32 = u32::MAX;
const ALL_UNNAMED: u32 = u32::MAX - 1;

pub fn save(thread: &Thread, out: &mut Vec<u8>, mut number_of: impl FnMut(Handle) -> u32) -> Result<(), String> {
    let all = modules::all();
    out.put(all.len() as u32);
    for module in &all {
        if module.name.starts_with("jdk.incubator.") {
            return Err(format!("the JDK warns of {} as it resolves the modules", module.name));
        }
        out.put(module.object(thread).map_or(0, &mut number_of));
        out.put(module.open.into());
        for text in [Some(&module.name), module.version.as_ref(), module.location.as_ref()] {
            out.put_bytes(text.map_or("", String::as_str).as_bytes());
        }
        let packages = module.packages();
        out.put(packages.len() as u32);
        packages.iter().for_each(|package| out.put_bytes(package.as_bytes()));
    }
    for module in &all {
        let reads = module.reads();
        out.put(reads.len() as u32);
        for whom in reads {
            out.put(number_for(whom, &all)?);
        }
        let exports = module.exports();
        out.put(exports.len() as u32);
        for (package, whom) in exports {
            out.put_bytes(package.as_bytes());
            out.put(number_for(whom, &all)?);
        }
    }
    Ok(())
}

fn number_for(whom: Whom, all: &[ModuleRef]) -> Result<u32, String> {
    match whom {
        Whom::Everyone => Ok(EVERYONE),
        Whom::AllUnnamed => Ok(ALL_UNNAMED),
        Whom::One(id) => {
            let place = all.iter().position(|&module| ModuleId::Named(module) == id);
            Ok(place.ok_or("a module is tied to one unnamed module")? as u32)
        }
    }
}

pub fn restore(thread: &mut Thread, reader: &mut Reader<'static>, objects: &[Handle]) -> Result<(), Failure> {
    let mut all = Vec::new();
    for _ in 0..reader.number()? {
        let object = objects[reader.number()? - 1];
        all.push(natives::jdk::declare_module(thread, object, read_declaration(reader)?)?);
    }
    let whom = |number: u32| match number {
        EVERYONE => Whom::Everyone,
        ALL_UNNAMED => Whom::AllUnnamed,
        place => Whom::One(ModuleId::Named(all[place as usize])),
    };
    for &module in &all {
        let from = ModuleId::Named(module);
        for _ in 0..reader.number()? {
            modules::add_reads(from, whom(reader.u4()?));
        }
        for _ in 0..reader.number()? {
            modules::add_exports(thread, from, reader.text()?, whom(reader.u4()?))?;
        }
    }
    Ok(())
}

fn read_declaration(reader: &mut Reader<'static>) -> Result<Declaration, Truncated> {
    let unless_empty = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let open = reader.number()? != 0;
    let name = reader.text()?.to_owned();
    let version = unless_empty(reader.text()?);
    let location = unless_empty(reader.text()?);
    let packages = (0..reader.number()?).map(|_| reader.text().map(Cow::Borrowed)).collect::<Result<_, _>>()?;
    Ok(Declaration { name, version, location, open, packages })
}
