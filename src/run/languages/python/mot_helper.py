"""Runs a student's program, and tells the checker what it does. helperEvents.ts lists the events."""
# Each of these is loaded before any program starts, so none hides a student's file of its name.
import _thread, io, os, sys, time

PROGRAM = sys.argv[1]
FOLDER = os.path.dirname(PROGRAM)
HELPERS = os.path.dirname(os.path.abspath(__file__))
TICK = 0.2
TRACE_MARK = b"\x1e"
DIALOGS = ("wait_window", "wait_variable", "show")
JOINING = ("join", "_wait_for_tstate_lock", "_shutdown")
real_sleep, real_read, real_write = time.sleep, os.read, os.write
state = {"reading": False, "skipped": float(os.environ["MOT_SECONDS_AHEAD"])}
due = {}  # When each sleeping thread is to wake.


def tell(kind, fields=(), stream=2):
    pairs = [("kind", kind), *fields]
    query = "&".join(key + "=" + "".join("%%%02X" % byte for byte in value.encode(errors="replace")) for key, value in pairs)
    real_write(stream, ("\x1emot?" + query + "\n").encode())


def places(frames):
    return [("at", "%s:%d" % (frame.f_code.co_filename, line or 0)) for frame, line in frames][:20]


def flush():
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()


def tell_both(kind, fields=()):
    flush()
    for stream in (1, 2):
        tell(kind, fields, stream)


def other_threads():
    threading = sys.modules.get("threading")
    threads = getattr(threading, "enumerate", list)()
    return [thread for thread in threads if thread.ident != _thread.get_ident()]


def is_in(thread, functions):
    frame = sys._current_frames().get(thread.ident)
    return frame is None or frame.f_code.co_name in functions


def photograph():
    if "MOT_PICTURE" not in os.environ:
        return
    try:
        with open(os.path.join(HELPERS, "mot_picture.py")) as source:
            tools = {}
            exec(source.read(), tools)
        tools["take"](os.environ["MOT_PICTURE"])
    except Exception:
        pass  # It has no window just now.


def read_input(count):
    photograph()
    state["reading"] = True
    is_alone = all(is_in(thread, JOINING + ("mainloop",)) for thread in other_threads())
    tell_both("read", [] if is_alone else [("threads", "")])
    data = real_read(0, count)
    if not data:
        os._exit(0)  # The checker has gone.
    state["reading"] = False
    if data.startswith(TRACE_MARK):
        state["start_tracing"]()
        return data[1:]
    return data


class Input(io.RawIOBase):
    """It is asked for more only when the buffer above it is empty, so every call would block."""

    name = "<stdin>"

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        data = read_input(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def is_idle_until(thread, moment):
    """A thread that waits for anything but a sleep or another's end might wake at any moment."""
    if thread.ident in due:
        return due.get(thread.ident, 0) >= moment
    return is_in(thread, JOINING)


def sleep(seconds):
    """The clock jumps ahead once no other thread has anything to do before this sleep ends."""
    real_sleep(min(seconds, 0))
    me = _thread.get_ident()
    moment = due[me] = time.monotonic() + seconds
    try:
        others = other_threads()
        while others and time.monotonic() < moment:
            real_sleep(0.001)
            if all(is_idle_until(thread, moment) for thread in others):
                break
        state["skipped"] += max(0, moment - time.monotonic())
    finally:
        del due[me]


def skip_sleeps():
    time.sleep = sleep
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, lambda clock=getattr(time, name): clock() + state["skipped"])


def deal(random, seed, seconds_ahead):
    state["seeds"], state["skipped"] = random.Random(int(seed)), float(seconds_ahead)
    random.seed()


def seed_generators(random):
    real_seed = random.Random.seed

    def seed(self, a=None, *more, **named):
        real_seed(self, state["seeds"].getrandbits(64) if a is None else a, *more, **named)

    random.Random.seed = seed
    random.seed = random._inst.seed
    random._urandom = lambda count: bytes(state["seeds"].getrandbits(8) for _ in range(count))
    deal(random, os.environ["MOT_SEED"], state["skipped"])


def hide_windows(tkinter):
    """On a real screen they are made but never shown, as there are many games."""

    def hidden(make):
        def make_hidden(self, *words, **named):
            if os.environ.get("MOT_NO_SCREEN"):
                raise tkinter.TclError("no display name and no $DISPLAY environment variable")
            make(self, *words, **named)
            self.withdraw()

        return make_hidden

    if os.environ.get("MOT_HIDES_WINDOWS"):
        tkinter.Wm.deiconify = tkinter.Misc.wait_visibility = lambda *ignored: None
        for window in (tkinter.Tk, tkinter.Toplevel):
            window.__init__ = hidden(window.__init__)


class Adapter:
    """Changes a library once the program has imported it. A student's own random.py stays theirs."""

    CHANGES = {"random": seed_generators, "tkinter": hide_windows}

    def find_spec(self, name, path=None, target=None):
        finders = [finder for finder in sys.meta_path if finder is not self and name in self.CHANGES]
        spec = next(filter(None, (finder.find_spec(name, path) for finder in finders)), None)
        if spec and spec.origin and not spec.origin.startswith(os.path.join(FOLDER, "")):
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), self.CHANGES[name](module))
        return spec


def watch(main_thread):
    used = time.process_time()
    while True:
        real_sleep(TICK)
        before, used = used, time.process_time()
        frame, frames = sys._current_frames().get(main_thread), []
        while frame:
            frames.append((frame, frame.f_lineno))
            frame = frame.f_back
        if state["reading"] or not frames:
            continue
        code = frames[0][0].f_code
        waits_in = code.co_name if "tkinter" in code.co_filename else None
        if waits_in in DIALOGS:
            tell("window")
        elif waits_in == "mainloop" and len(other_threads()) <= 1:
            tell_both("ended")
        elif due or used - before > TICK / 100:
            tell("busy", places(frames))


def report(error):
    del sys.path[0]  # The program's own files must not stand in for the library's here.
    import traceback

    inner = error.__traceback__.tb_next
    fields = places(reversed(list(traceback.walk_tb(inner))))
    if isinstance(error, SyntaxError) and error.filename:
        fields.insert(0, ("at", "%s:%d" % (error.filename, error.lineno or 0)))
    lines = traceback.format_exception_only(type(error), error)
    what = next((line for line in lines if not line.startswith(" ")), lines[-1])
    tell("crash", [("what", what.strip()[:300]), *fields])
    traceback.print_exception(type(error), error, inner)


def run(start_tracing=None):
    state["start_tracing"] = start_tracing
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Input()), encoding="utf-8")
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8", line_buffering=True)
    sys.meta_path.insert(0, Adapter())
    for name in Adapter.CHANGES:
        sys.modules.pop(name, None)  # An installed package may have loaded it as Python started.
    skip_sleeps()
    _thread.start_new_thread(watch, (_thread.get_ident(),))
    sys.argv, sys.path[0] = [PROGRAM], FOLDER
    sys.modules["mot_launcher"] = sys.modules["__main__"]
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = PROGRAM
    tell("start")
    try:
        with open(PROGRAM, "rb") as source:
            code = compile(source.read(), PROGRAM, "exec")
        if os.environ.get("MOT_STEPPING") in ("from-start", "from-line"):
            start_tracing()
        exec(code, vars(program))
        photograph()
    except Exception as error:
        report(error)
        sys.exit(1)


if __name__ == "__main__":
    run()
