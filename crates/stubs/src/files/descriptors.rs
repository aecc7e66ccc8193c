//! The natives that work on an open file.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};

use natives::table::{Table, checked};
use platform::files::{self, OpenFiles};
use runtime::strings::{self, Text};
use runtime::{Handle, Object, Result, Thread, native};

use super::{FILES, attempt, reason};

pub static NATIVES: Table = checked(&[(
    FILES,
    &[
        ("open", "(Ljava/lang/String;I)I", native!(open)),
        ("close", "(I)V", native!(close)),
        ("read", "(I[BII)I", native!(read)),
        ("write", "(I[BII)V", native!(write)),
        ("writeText", "(ILjava/lang/String;Ljava/lang/String;)V", native!(write_text)),
        ("available", "(I)I", native!(available)),
        ("seek", "(IJ)V", native!(seek)),
        ("sync", "(I)V", native!(sync)),
    ],
)]);

const READ: i32 = 0;
const WRITE: i32 = 1;
const APPEND: i32 = 2;
/// The most that one system call moves, which bounds the buffer outside the heap.
const CHUNK: usize = 1 << 20;

pub(super) static OPEN: OpenFiles = OpenFiles::new();

fn open(thread: &mut Thread, path: Handle, mode: i32) -> Result<i32> {
    let path = strings::to_string(thread, path);
    let opened = thread.blocking(|| {
        let mut options = File::options();
        options.read(mode == READ).write(mode != READ).create(mode != READ);
        let file = options.truncate(mode == WRITE).append(mode == APPEND).open(&path)?;
        // A device of Windows, such as `NUL`, has no metadata.
        let is_folder = file.metadata().is_ok_and(|status| status.is_dir());
        if is_folder { Err(files::is_a_folder_error()) } else { Ok(OPEN.add(file)) }
    });
    opened.map_err(|error| thread.throw("java/io/FileNotFoundException", format!("{path} ({})", reason(&error))))
}

fn close(thread: &mut Thread, descriptor: i32) -> Result<()> {
    attempt(thread, || OPEN.close(descriptor))
}

fn read(thread: &mut Thread, descriptor: i32, into: Handle, offset: i32, length: i32) -> Result<i32> {
    let mut buffer = vec![0; CHUNK.min(length as usize)];
    let count = attempt(thread, || {
        let file = OPEN.get(descriptor)?;
        loop {
            match file.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        }
    })?;
    into.elements_mut(thread)[offset as usize..][..count].copy_from_slice(&buffer[..count]);
    Ok(if count == 0 { -1 } else { count as i32 })
}

fn write(thread: &mut Thread, descriptor: i32, bytes: Handle, offset: i32, length: i32) -> Result<()> {
    let end = offset as usize + length as usize;
    (offset as usize..end).step_by(CHUNK).try_for_each(|start| {
        let chunk = bytes.elements(thread)[start..end.min(start + CHUNK)].to_vec();
        thread.report_output(descriptor, &chunk);
        attempt(thread, || write_all(descriptor, &chunk))
    })
}

fn write_text(thread: &mut Thread, descriptor: i32, text: Handle, ending: Handle) -> Result<()> {
    let bytes = match (strings::text(thread, text), strings::text(thread, ending)) {
        (Text::Latin1(text), Text::Latin1(ending)) if text.is_ascii() && ending.is_ascii() => [text, ending].concat(),
        _ => {
            let units = [text, ending].into_iter().flat_map(|part| strings::to_utf16(thread, part));
            char::decode_utf16(units).map(|c| c.unwrap_or('?')).collect::<String>().into_bytes()
        }
    };
    thread.report_output(descriptor, &bytes);
    attempt(thread, || write_all(descriptor, &bytes))
}

fn write_all(descriptor: i32, bytes: &[u8]) -> io::Result<()> {
    OPEN.get(descriptor)?.write_all(bytes)
}

fn available(thread: &mut Thread, descriptor: i32) -> Result<i32> {
    let count = attempt(thread, || OPEN.get(descriptor)?.available())?;
    Ok(count.try_into().unwrap_or(i32::MAX))
}

fn seek(thread: &mut Thread, descriptor: i32, distance: i64) -> Result<()> {
    attempt(thread, || {
        let mut file: &File = &*OPEN.get(descriptor)?;
        file.seek(SeekFrom::Current(distance)).map(drop)
    })
}

fn sync(thread: &mut Thread, descriptor: i32) -> Result<()> {
    attempt(thread, || OPEN.get(descriptor)?.sync_all())
}
