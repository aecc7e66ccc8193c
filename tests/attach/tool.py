"""A client of the attach protocol, which starts much sooner than jcmd and can also get the protocol wrong.

tool.py PID OPERATION ARGUMENT...   prints the status and the reply
tool.py PID --malformed             prints the reply to each of some bad requests
tool.py PID --as-nobody             tries as another user, which takes root
tool.py PID --squat                 puts another user's socket, with a full queue, in the VM's place until `stop` exists
"""
import os
import signal
import socket
import sys
import time

pid = int(sys.argv[1])
path = f"/tmp/.java_pid{pid}"


def attach():
    if os.path.exists(path):
        return
    open(f".attach_pid{pid}", "w").close()
    os.kill(pid, signal.SIGQUIT)
    while not os.path.exists(path):
        time.sleep(0.01)
    os.remove(f".attach_pid{pid}")


def connect():
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(path)
    return connection


def exchange(request):
    with connect() as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        return connection.makefile("rb").read().decode(errors="replace")


def ask(*words):
    return exchange(b"\0".join(os.fsencode(word) for word in ("1", *words, "", "", "")[:5]) + b"\0")


def malformed():
    # One that never finishes its request must hold up no other.
    stalled = connect()
    stalled.sendall(b"1\0jc")
    for request in [b"", b"9\0jcmd\0help\0\0\0", b"1\0jcmd\0", b"1\0\xff\xfe\0\0\0\0", b"1\0jcmd\0" + b"x" * 200_000]:
        print(exchange(request))
    for line in ["Thread.print -x", "GC.heap_dump", "GC.heap_dump 'open", "GC.heap_dump -gz=10 a", "VM.uptime -date=2"]:
        print(ask("jcmd", line))
    with connect() as impatient:
        impatient.sendall(b"1\0jcmd\0VM.flags -all\0\0\0")


def as_nobody():
    os.setgid(65534)
    os.setuid(65534)
    try:
        print(ask("jcmd", "VM.version") or "refused")
    except (PermissionError, ConnectionError):
        print("refused")


def squat():
    with socket.socket(socket.AF_UNIX) as listener, socket.socket(socket.AF_UNIX) as queued:
        if os.geteuid() == 0 and not os.path.exists(path):
            listener.bind(path)
            listener.listen(0)
            queued.connect(path)
            os.chown(path, 65534, 65534)
        open("squatted", "w").close()
        deadline = time.monotonic() + 300
        while not os.path.exists("stop") and time.monotonic() < deadline:
            time.sleep(0.02)


if sys.argv[2] == "--squat":
    sys.exit(squat())
attach()
if sys.argv[2] == "--malformed":
    malformed()
elif sys.argv[2] == "--as-nobody":
    as_nobody()
else:
    print(ask(*sys.argv[2:]), end="")
