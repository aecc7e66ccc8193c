//! The natives that work on a path.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::time::{Duration, UNIX_EPOCH};

use natives::table::{Table, checked};
use platform::files::{self, Right, Whom};
use runtime::{Handle, Result, Thread, known_classes, native, strings};

use super::{FILES, throw_io};

pub static NATIVES: Table = checked(&[(
    FILES,
    &[
        ("readClassFile", "(Ljava/lang/String;)[B", native!(read_class_file)),
        ("kind", "(Ljava/lang/String;)I", native!(kind)),
        ("isHidden", "(Ljava/lang/String;)Z", native!(is_hidden)),
        ("size", "(Ljava/lang/String;)J", native!(size)),
        ("modified", "(Ljava/lang/String;)J", native!(modified)),
        ("setModified", "(Ljava/lang/String;J)Z", native!(set_modified)),
        ("permits", "(Ljava/lang/String;I)Z", native!(permits)),
        ("setRight", "(Ljava/lang/String;IZZ)Z", native!(set_right)),
        ("create", "(Ljava/lang/String;)Z", native!(create)),
        ("makeFolder", "(Ljava/lang/String;)Z", native!(make_folder)),
        ("delete", "(Ljava/lang/String;)Z", native!(delete)),
        ("rename", "(Ljava/lang/String;Ljava/lang/String;)Z", native!(rename)),
        ("list", "(Ljava/lang/String;)[Ljava/lang/String;", native!(list)),
        ("realPath", "(Ljava/lang/String;)Ljava/lang/String;", native!(real_path)),
    ],
)]);

/// The same, whether the file lies in a folder or in a jar.
const MAX_CLASS_FILE: u64 = classfile::jar::MAX_ENTRY_SIZE;

fn with_path<T>(thread: &mut Thread, path: Handle, call: impl FnOnce(&str) -> T + Send) -> T {
    let path = strings::to_string(thread, path);
    thread.blocking(|| call(&path))
}

fn succeeds(thread: &mut Thread, path: Handle, call: impl FnOnce(&str) -> io::Result<()> + Send) -> Result<bool> {
    Ok(with_path(thread, path, call).is_ok())
}

fn read_class_file<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Option<Handle<'s>>> {
    let contents = with_path(thread, path, |path| {
        let Some(metadata) = fs::metadata(path).ok().filter(|metadata| metadata.is_file()) else { return Ok(None) };
        if metadata.len() > MAX_CLASS_FILE {
            return Err(io::Error::other(format!("{path} is larger than the limit of {} MiB", MAX_CLASS_FILE >> 20)));
        }
        let mut bytes = vec![0; metadata.len() as usize];
        File::open(path)?.read_exact(&mut bytes).map(|()| Some(bytes))
    });
    contents.map_err(|error| throw_io(thread, &error))?.map(|bytes| thread.new_byte_array(&bytes)).transpose()
}

fn kind(thread: &mut Thread, path: Handle) -> Result<i32> {
    Ok(match with_path(thread, path, |path| fs::metadata(path)) {
        Err(_) => 0,
        Ok(metadata) if metadata.is_file() => 1,
        Ok(metadata) if metadata.is_dir() => 2,
        Ok(_) => 3,
    })
}

fn is_hidden(thread: &mut Thread, path: Handle) -> Result<bool> {
    Ok(with_path(thread, path, |path| files::is_hidden(path.as_ref())))
}

fn size(thread: &mut Thread, path: Handle) -> Result<i64> {
    Ok(with_path(thread, path, |path| fs::metadata(path)).map_or(0, |metadata| metadata.len() as i64))
}

/// In milliseconds, rounded down.
fn modified(thread: &mut Thread, path: Handle) -> Result<i64> {
    let Ok(time) = with_path(thread, path, |path| fs::metadata(path)?.modified()) else { return Ok(0) };
    Ok(match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_millis().try_into().unwrap_or(i64::MAX),
        Err(before) => -before.duration().as_nanos().div_ceil(1_000_000).try_into().unwrap_or(i64::MAX),
    })
}

fn set_modified(thread: &mut Thread, path: Handle, time: i64) -> Result<bool> {
    let Some(time) = UNIX_EPOCH.checked_add(Duration::from_millis(time as u64)) else { return Ok(false) };
    succeeds(thread, path, |path| files::set_modified(path.as_ref(), time))
}

fn permits(thread: &mut Thread, path: Handle, right: i32) -> Result<bool> {
    Ok(with_path(thread, path, |path| files::permits(path.as_ref(), right_of(right))))
}

fn set_right(thread: &mut Thread, path: Handle, right: i32, granted: bool, owner_only: bool) -> Result<bool> {
    let whom = if owner_only { Whom::Owner } else { Whom::Everybody };
    succeeds(thread, path, |path| files::set_right(path.as_ref(), right_of(right), whom, granted))
}

/// From one of the constants of `Files`.
fn right_of(constant: i32) -> Right {
    match constant {
        4 => Right::Read,
        2 => Right::Write,
        _ => Right::Execute,
    }
}

fn create(thread: &mut Thread, path: Handle) -> Result<bool> {
    match with_path(thread, path, |path| File::create_new(path)) {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(throw_io(thread, &error)),
    }
}

fn make_folder(thread: &mut Thread, path: Handle) -> Result<bool> {
    succeeds(thread, path, |path| fs::create_dir(path))
}

fn delete(thread: &mut Thread, path: Handle) -> Result<bool> {
    succeeds(thread, path, |path| files::remove(path.as_ref()))
}

fn rename(thread: &mut Thread, from: Handle, to: Handle) -> Result<bool> {
    let to = strings::to_string(thread, to);
    succeeds(thread, from, |from| files::rename(from.as_ref(), to.as_ref()))
}

fn list<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Option<Handle<'s>>> {
    let names: io::Result<Vec<_>> =
        with_path(thread, path, |path| fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect());
    let Ok(names) = names else { return Ok(None) };
    let string = known_classes::STRING.get(thread)?;
    thread
        .new_array_from(string, &names, |thread, name| strings::new(thread, &name.to_string_lossy()).map(Some))
        .map(Some)
}

fn real_path<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Option<Handle<'s>>> {
    let real = with_path(thread, path, |path| files::real_path(path.as_ref())).ok();
    real.map(|real| strings::new(thread, &real.to_string_lossy())).transpose()
}
