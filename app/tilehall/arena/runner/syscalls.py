"""The system calls with which a confined bot could hide memory or CPU time, or reach past its namespaces."""

import errno
import mmap
import socket
from functools import cache
from tempfile import TemporaryFile

import pyseccomp as seccomp  # type: ignore[import-untyped]

CLONE_NEWUSER = 0x10000000
CLONE_UNTRACED = 0x800000
LARGE_BLOCK = 16 * 2**20
# Programs take these for missing from an old kernel, and do without.
MISSING = (
    # Memory that no process has to map.
    *("memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "vmsplice", "io_uring_setup"),
    # The organiser's key rings, and parts of the kernel that no bot needs.
    *("add_key", "keyctl", "request_key", "bpf", "perf_event_open", "syslog", "userfaultfd"),
    # New namespaces, in which it could mount. A filter cannot read the flags of clone3.
    *("unshare", "clone3"),
    # Ways to take over the sandbox's init, which runs between turns.
    *("ptrace", "process_vm_writev"),
)


def _has_bits(argument: int, bits: int) -> seccomp.Arg:
    return seccomp.Arg(argument, seccomp.MASKED_EQ, bits, bits)


@cache
def compiled_filter() -> bytes:
    """For bubblewrap's --seccomp."""
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    for name in MISSING:
        rules.add_rule(seccomp.ERRNO(errno.ENOSYS), name)
    for flag in (CLONE_NEWUSER, CLONE_UNTRACED):
        rules.add_rule(seccomp.ERRNO(errno.EPERM), "clone", _has_bits(0, flag))
    # Shared memory outlasts its mapping. In a file of the scratch folder it is counted all the same.
    rules.add_rule(seccomp.ERRNO(errno.ENOMEM), "mmap", _has_bits(3, mmap.MAP_SHARED | mmap.MAP_ANONYMOUS))
    # Some later families, such as vsock, are not bound by a network namespace.
    rules.add_rule(seccomp.ERRNO(errno.EAFNOSUPPORT), "socket", seccomp.Arg(0, seccomp.GT, socket.AF_NETLINK))
    # The meter looks at a large block of memory before it is given back.
    rules.add_rule(seccomp.TRACE(0), "munmap", seccomp.Arg(1, seccomp.GE, LARGE_BLOCK))
    with TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def number_of(name: str) -> int:
    return int(seccomp.resolve_syscall(seccomp.Arch.NATIVE, name))
