//! The open jars. Everyone who opens the same unchanged file shares one, since reading a jar's
//! directory is the costly part, and programs drop loaders without closing them.
#![allow(unsafe_code)] // Mapping a file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use classfile::jar::{Jar, Manifest};
use natives::table::{Table, checked};
use parking_lot::Mutex;
use platform::files::{FileVersion, MappedFile};
use runtime::{Handle, Result, Thread, native, strings};

use super::attempt;

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/Jars",
    &[
        ("open", "(Ljava/lang/String;)I", native!(open)),
        ("close", "(I)V", native!(close)),
        ("find", "(ILjava/lang/String;)Ljava/lang/String;", native!(find)),
        ("read", "(ILjava/lang/String;)[B", native!(read)),
        ("attribute", "(ILjava/lang/String;)Ljava/lang/String;", native!(attribute)),
    ],
)]);

/// A smaller jar is read whole. That is as quick, and a program may then rewrite it while it is open.
const MAP_FROM: u64 = 1 << 20;

struct Shared {
    jar: Jar,
    version: FileVersion,
    manifest: OnceLock<io::Result<Option<Manifest>>>,
}

struct Open {
    by_number: BTreeMap<i32, Arc<Shared>>,
    /// Each jar's number, and how many have opened it.
    by_version: BTreeMap<FileVersion, (i32, u64)>,
    last_number: i32,
}

static OPEN: Mutex<Open> = Mutex::new(Open { by_number: BTreeMap::new(), by_version: BTreeMap::new(), last_number: 0 });

fn open(thread: &mut Thread, path: Handle) -> Result<i32> {
    let path = strings::to_string(thread, path);
    attempt(thread, || {
        let mut file = File::open(path)?;
        let version = FileVersion::of(&file)?;
        let mut open = OPEN.lock();
        if let Some((number, users)) = open.by_version.get_mut(&version) {
            *users += 1;
            return Ok(*number);
        }
        let jar = if version.size() < MAP_FROM {
            let mut bytes = vec![0; version.size() as usize];
            file.read_exact(&mut bytes)?;
            Jar::new(bytes)?
        } else {
            // SAFETY: the bytes change only if the jar is rewritten while in use, which `java` does not survive either.
            Jar::new(unsafe { MappedFile::new(&file) }?)?
        };
        open.last_number += 1;
        let number = open.last_number;
        open.by_number.insert(number, Arc::new(Shared { jar, version, manifest: OnceLock::new() }));
        open.by_version.insert(version, (number, 1));
        Ok(number)
    })
}

fn close(thread: &mut Thread, number: i32) -> Result<()> {
    thread.blocking(|| {
        let mut open = OPEN.lock();
        let Some(version) = open.by_number.get(&number).map(|shared| shared.version) else { return };
        open.by_version.entry(version).and_modify(|(_, users)| *users -= 1);
        if open.by_version[&version].1 == 0 {
            open.by_version.remove(&version);
            open.by_number.remove(&number);
        }
    });
    Ok(())
}

fn with_jar<T>(
    thread: &mut Thread,
    number: i32,
    name: Handle,
    look: impl FnOnce(&Shared, String) -> io::Result<Option<T>> + Send,
) -> Result<Option<T>> {
    let name = strings::to_string(thread, name);
    attempt(thread, || {
        let shared = OPEN.lock().by_number.get(&number).cloned();
        shared.map_or(Ok(None), |shared| look(&shared, name))
    })
}

fn entry_name(jar: &Jar, name: String) -> Option<String> {
    jar.versioned_name(&name, runtime::profile().release).or_else(|| {
        if jar.contains(&name) { Some(name) } else { Some(name + "/").filter(|folder| jar.contains(folder)) }
    })
}

fn find<'s>(thread: &mut Thread<'s>, number: i32, name: Handle) -> Result<Option<Handle<'s>>> {
    let found = with_jar(thread, number, name, |shared, name| Ok(entry_name(&shared.jar, name)))?;
    found.map(|name| strings::new(thread, &name)).transpose()
}

fn read<'s>(thread: &mut Thread<'s>, number: i32, name: Handle) -> Result<Option<Handle<'s>>> {
    let bytes = with_jar(thread, number, name, |shared, name| {
        entry_name(&shared.jar, name).map_or(Ok(None), |name| shared.jar.read(&name))
    })?;
    bytes.map(|bytes| thread.new_byte_array(&bytes)).transpose()
}

fn attribute<'s>(thread: &mut Thread<'s>, number: i32, name: Handle) -> Result<Option<Handle<'s>>> {
    let value =
        with_jar(thread, number, name, |shared, name| match shared.manifest.get_or_init(|| shared.jar.manifest()) {
            Ok(manifest) => Ok(manifest.as_ref().and_then(|manifest| manifest.get(&name)).map(str::to_owned)),
            Err(error) => Err(io::Error::other(format!("META-INF/MANIFEST.MF: {error}"))),
        })?;
    value.map(|value| strings::new(thread, &value)).transpose()
}
