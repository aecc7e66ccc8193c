//! `jdk.internal.vm.StrictFiles`: the calls behind `java.nio.file`, which say why they failed.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use natives::table::{Table, checked};
use platform::files::{self, FileVersion};
use runtime::{Class, Handle, Kind, Result, Thread, Thrown, Value, known_classes, native, strings};

use super::descriptors::OPEN;
use super::reason;

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/StrictFiles",
    &[
        ("open", "(Ljava/lang/String;I)I", native!(open)),
        ("status", "(Ljava/lang/String;Z)[J", native!(status)),
        ("list", "(Ljava/lang/String;)[Ljava/lang/String;", native!(list)),
        ("realPath", "(Ljava/lang/String;)Ljava/lang/String;", native!(real_path)),
        ("readLink", "(Ljava/lang/String;)Ljava/lang/String;", native!(read_link)),
        ("isSameFile", "(Ljava/lang/String;Ljava/lang/String;)Z", native!(is_same_file)),
        ("setModified", "(Ljava/lang/String;JI)V", native!(set_modified)),
        ("makeFolder", "(Ljava/lang/String;)V", native!(make_folder)),
        ("makeForOwner", "(Ljava/lang/String;Z)V", native!(make_for_owner)),
        ("makeLink", "(Ljava/lang/String;Ljava/lang/String;Z)V", native!(make_link)),
        ("delete", "(Ljava/lang/String;)V", native!(delete)),
        ("copy", "(Ljava/lang/String;Ljava/lang/String;)V", native!(copy)),
        ("rename", "(Ljava/lang/String;Ljava/lang/String;)Z", native!(rename)),
    ],
)]);

// The flags of `open`.
const WRITE: i32 = 1;
const APPEND: i32 = 2;
const TRUNCATE: i32 = 4;
const CREATE: i32 = 8;
const CREATE_NEW: i32 = 16;

// The kinds of `status`.
const REGULAR: i64 = 0;
const FOLDER: i64 = 1;
const LINK: i64 = 2;
const OTHER: i64 = 3;

/// The empty path stands for the current folder.
fn to_path(text: &str) -> &Path {
    Path::new(if text.is_empty() { "." } else { text })
}

fn on_path<T>(thread: &mut Thread, path: Handle, call: impl FnOnce(&Path) -> io::Result<T> + Send) -> Result<T> {
    let path = strings::to_string(thread, path);
    thread.blocking(|| call(to_path(&path))).map_err(|error| throw(thread, &error, &path, None))
}

fn on_paths<T>(
    thread: &mut Thread,
    paths: [Handle; 2],
    call: impl FnOnce(&Path, &Path) -> io::Result<T> + Send,
) -> Result<T> {
    let [path, other] = paths.map(|path| strings::to_string(thread, path));
    thread
        .blocking(|| call(to_path(&path), to_path(&other)))
        .map_err(|error| throw(thread, &error, &path, Some(&other)))
}

/// Where the exception's class says what happened, it has no reason.
fn throw(thread: &mut Thread, error: &io::Error, path: &str, other: Option<&str>) -> Thrown {
    let (class, reason) = match error.kind() {
        ErrorKind::NotFound => ("NoSuchFileException", None),
        ErrorKind::AlreadyExists => ("FileAlreadyExistsException", None),
        ErrorKind::PermissionDenied => ("AccessDeniedException", None),
        ErrorKind::DirectoryNotEmpty if other.is_none() => ("DirectoryNotEmptyException", None),
        _ => ("FileSystemException", Some(reason(error))),
    };
    thread.throw_new(&format!("java/nio/file/{class}"), |thread| {
        let mut arguments = Vec::new();
        for text in [Some(path), other, reason.as_deref()] {
            arguments.push(Value::from(text.map(|text| strings::new(thread, text)).transpose()?));
        }
        Ok(("(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V", arguments))
    })
}

fn open(thread: &mut Thread, path: Handle, flags: i32) -> Result<i32> {
    let has = |flag| flags & flag != 0;
    on_path(thread, path, |path| {
        let mut options = File::options();
        options.read(!has(WRITE)).write(has(WRITE)).append(has(APPEND)).truncate(has(TRUNCATE));
        options.create(has(CREATE)).create_new(has(CREATE_NEW));
        Ok(OPEN.add(options.open(path)?))
    })
}

fn status<'s>(thread: &mut Thread<'s>, path: Handle, follow_links: bool) -> Result<Handle<'s>> {
    let status = on_path(thread, path, |path| if follow_links { path.metadata() } else { path.symlink_metadata() })?;
    let kind = match status.file_type() {
        kind if kind.is_file() => REGULAR,
        kind if kind.is_dir() => FOLDER,
        kind if kind.is_symlink() => LINK,
        _ => OTHER,
    };
    // The contract lets the time of the last change stand in for one that the file system does not keep.
    let modified = status.modified().unwrap_or(UNIX_EPOCH);
    let times = [modified, status.accessed().unwrap_or(modified), status.created().unwrap_or(modified)];
    let mut numbers = vec![kind, status.len() as i64];
    numbers.extend(times.into_iter().flat_map(seconds_and_nanos));
    let array = thread.new_array_of(Class::primitive(Kind::Long), numbers.len())?;
    array.elements_mut(thread).copy_from_slice(&numbers);
    Ok(array)
}

/// Since 1970. The nanoseconds are never negative.
fn seconds_and_nanos(time: SystemTime) -> [i64; 2] {
    const SECOND: i128 = 1_000_000_000;
    let nanos = match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    [nanos.div_euclid(SECOND) as i64, nanos.rem_euclid(SECOND) as i64]
}

fn set_modified(thread: &mut Thread, path: Handle, seconds: i64, nanos: i32) -> Result<()> {
    let distance = Duration::from_secs(seconds.unsigned_abs());
    let whole = if seconds < 0 { UNIX_EPOCH.checked_sub(distance) } else { UNIX_EPOCH.checked_add(distance) };
    let time = whole.and_then(|whole| whole.checked_add(Duration::from_nanos(nanos as u64)));
    on_path(thread, path, |path| files::set_modified(path, time.ok_or(ErrorKind::InvalidInput)?))
}

fn list<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Handle<'s>> {
    let names: Vec<_> = on_path(thread, path, |path| path.read_dir()?.map(|entry| Ok(entry?.file_name())).collect())?;
    let string = known_classes::STRING.get(thread)?;
    thread.new_array_from(string, &names, |thread, name| strings::new(thread, &name.to_string_lossy()).map(Some))
}

fn resolved<'s>(
    thread: &mut Thread<'s>,
    path: Handle,
    resolve: fn(&Path) -> io::Result<PathBuf>,
) -> Result<Handle<'s>> {
    let found = on_path(thread, path, resolve)?;
    strings::new(thread, &found.to_string_lossy())
}

fn real_path<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Handle<'s>> {
    resolved(thread, path, files::real_path)
}

fn read_link<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Handle<'s>> {
    resolved(thread, path, Path::read_link)
}

fn is_same_file(thread: &mut Thread, first: Handle, second: Handle) -> Result<bool> {
    let first = on_path(thread, first, files::real_path)?;
    let second = on_path(thread, second, files::real_path)?;
    // Only a regular file can have two real paths, through hard links. Opening any other might wait.
    let version = |path: &Path| FileVersion::of(&path.is_file().then(|| File::open(path))?.ok()?).ok();
    Ok(first == second || thread.blocking(|| version(&first).is_some_and(|its| Some(its) == version(&second))))
}

fn make_folder(thread: &mut Thread, path: Handle) -> Result<()> {
    on_path(thread, path, |path| fs::create_dir(path))
}

fn make_for_owner(thread: &mut Thread, path: Handle, folder: bool) -> Result<()> {
    on_path(thread, path, if folder { files::create_folder_for_owner } else { files::create_file_for_owner })
}

fn make_link(thread: &mut Thread, link: Handle, target: Handle, symbolic: bool) -> Result<()> {
    if symbolic {
        let target = strings::to_string(thread, target);
        on_path(thread, link, |link| files::symbolic_link(target.as_ref(), link))
    } else {
        on_paths(thread, [link, target], |link, target| fs::hard_link(target, link))
    }
}

fn delete(thread: &mut Thread, path: Handle) -> Result<()> {
    on_path(thread, path, |path| {
        if path.symlink_metadata()?.is_dir() {
            return fs::remove_dir(path);
        }
        // Windows removes a link to a folder as it does a folder.
        fs::remove_file(path).or_else(|error| fs::remove_dir(path).map_err(|_| error))
    })
}

/// Each step's failure names the file that it was about.
fn copy(thread: &mut Thread, from: Handle, to: Handle) -> Result<()> {
    let mut source = on_path(thread, from, |path| File::open(path))?;
    on_path(thread, to, |path| {
        let mut target = File::create_new(path)?;
        target.set_permissions(source.metadata()?.permissions())?;
        io::copy(&mut source, &mut target).map(drop).inspect_err(|_| drop(fs::remove_file(path)))
    })
}

fn rename(thread: &mut Thread, from: Handle, to: Handle) -> Result<bool> {
    on_paths(thread, [from, to], |from, to| match fs::rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => Ok(false),
        result => result.map(|()| true),
    })
}
