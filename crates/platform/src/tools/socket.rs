//! `/tmp/.java_pidPID`, the socket on which tools give commands, and the file by which they ask for it.

use std::fs::{self, Permissions};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::leftovers::{self, OwnFile};
use super::{SHARED_FOLDER, own_group, own_user};

const ROOT: u32 = 0;

fn socket_path() -> PathBuf {
    Path::new(SHARED_FOLDER).join(format!(".java_pid{}", std::process::id()))
}

/// Whether a tool of this user, or of root, has made the file that asks for the socket.
pub fn is_socket_requested() -> bool {
    let name = format!(".attach_pid{}", std::process::id());
    let is_trusted = |status: fs::Metadata| [own_user(), ROOT].contains(&status.uid());
    [".", SHARED_FOLDER].iter().any(|folder| fs::symlink_metadata(Path::new(folder).join(&name)).is_ok_and(is_trusted))
}

/// Removes the socket of a killed VM that had this process id. A tool that found it would not ask for a new one.
pub fn remove_dead_socket() {
    let path = socket_path();
    let Ok(status) = fs::symlink_metadata(&path) else { return };
    // One that answers is that of a VM in another container. Another user's is not tried: it could keep us waiting.
    if status.is_symlink() || status.uid() != own_user() || UnixStream::connect(&path).is_err() {
        let _ = fs::remove_file(path);
    }
}

pub struct Socket {
    listener: UnixListener,
    inode: u64,
}

impl Socket {
    /// Makes the socket, which is removed when the process ends.
    pub fn open() -> io::Result<Socket> {
        let path = socket_path();
        // A tool looks at the socket's mode as soon as it has its name, so it gets that last.
        let draft = path.with_extension("tmp");
        leftovers::make(OwnFile::Socket, &path, || {
            let _ = fs::remove_file(&draft);
            let listener = UnixListener::bind(&draft)?;
            let finish = || {
                fs::set_permissions(&draft, Permissions::from_mode(0o600))?;
                // The folder may have given it its own group.
                lchown(&draft, None, Some(own_group()))?;
                let inode = fs::symlink_metadata(&draft)?.ino();
                fs::rename(&draft, &path)?;
                Ok(Socket { listener, inode })
            };
            finish().inspect_err(|_: &io::Error| drop(fs::remove_file(&draft)))
        })
    }

    /// False once a cleaner of `/tmp` has removed it.
    pub fn has_its_name(&self) -> bool {
        fs::symlink_metadata(socket_path()).is_ok_and(|status| status.ino() == self.inode)
    }

    /// Waits for a tool of this user and group, or of root. Anyone else is hung up on. `None` after [`Self::close`].
    pub fn accept(&self) -> Option<Connection> {
        loop {
            match self.listener.accept() {
                Ok((stream, _)) if peer_of(&stream).is_some_and(is_welcome) => return Some(Connection(stream)),
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::InvalidInput => return None,
                // There may be a descriptor to spare later.
                Err(_) => std::thread::sleep(Duration::from_millis(100)),
            }
        }
    }

    /// Ends the wait of a thread in [`Self::accept`].
    pub fn close(&self) {
        // SAFETY: the descriptor is open.
        unsafe { libc::shutdown(self.listener.as_raw_fd(), libc::SHUT_RDWR) };
    }
}

fn peer_of(stream: &UnixStream) -> Option<libc::ucred> {
    let mut peer = libc::ucred { pid: 0, uid: u32::MAX, gid: u32::MAX };
    let mut size = size_of::<libc::ucred>() as libc::socklen_t;
    let place = (&raw mut peer).cast();
    // SAFETY: the call writes at most `size` bytes to `peer`.
    let status = unsafe { libc::getsockopt(stream.as_raw_fd(), libc::SOL_SOCKET, libc::SO_PEERCRED, place, &mut size) };
    (status == 0).then_some(peer)
}

fn is_welcome(peer: libc::ucred) -> bool {
    peer.uid == ROOT || (peer.uid == own_user() && peer.gid == own_group())
}

/// One tool's request, and the reply.
pub struct Connection(UnixStream);

impl Connection {
    /// A read or a write fails if it makes no progress for this long.
    pub fn set_patience(&self, time: Duration) -> io::Result<()> {
        self.0.set_read_timeout(Some(time))?;
        self.0.set_write_timeout(Some(time))
    }

    /// Lets the tool see the end of the reply, while what it still sends can be read.
    pub fn end_reply(&self) -> io::Result<()> {
        self.0.shutdown(Shutdown::Write)
    }
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for Connection {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_user_and_group_or_root_is_welcome() {
        let (stream, _other) = UnixStream::pair().unwrap();
        let own = peer_of(&stream).unwrap();
        assert!(is_welcome(own));
        assert!(is_welcome(libc::ucred { uid: ROOT, gid: own.gid + 1, ..own }));
        assert!(!is_welcome(libc::ucred { uid: own.uid + 1, ..own }));
        assert_eq!(is_welcome(libc::ucred { gid: own.gid + 1, ..own }), own.uid == ROOT);
    }
}
