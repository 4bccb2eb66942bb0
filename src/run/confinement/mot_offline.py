"""Runs a command that can open no socket, except a local one for its display. container.ts calls it."""
import ctypes, errno, os, signal, sys

ALLOW, REFUSE = 0x7FFF0000, 0x50000 | errno.EACCES
NOT_EQUAL, AF_UNIX = 1, 1


class Comparison(ctypes.Structure):
    _fields_ = [("argument", ctypes.c_uint), ("how", ctypes.c_int), ("value", ctypes.c_uint64), ("unused", ctypes.c_uint64)]


seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(ALLOW))


def refuse(call, *comparisons):
    number = seccomp.seccomp_syscall_resolve_name(call)
    return seccomp.seccomp_rule_add_array(rules, REFUSE, number, len(comparisons), (Comparison * 1)(*comparisons))


unless_local = [Comparison(0, NOT_EQUAL, AF_UNIX)] if sys.argv[1] == "with-display" else []
# A ring could open a socket without that call.
if refuse(b"socket", *unless_local) or refuse(b"io_uring_setup") or seccomp.seccomp_load(rules):
    sys.exit("libseccomp could not close the network.")
# Python ignores these, and the command would go on doing so.
for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(ignored, signal.SIG_DFL)
os.execv(sys.argv[2], sys.argv[2:])
