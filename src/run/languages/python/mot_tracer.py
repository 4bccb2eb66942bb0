"""Runs a program as mot_helper.py does, and reports each line of the marked move.

It decides nothing, and calls none of the program's code. check/explain/trace/recording.ts has the format.
"""
import collections, enum, json, os, sys, types

import mot_helper

FOLDER = os.path.join(os.path.dirname(mot_helper.PROGRAM), "")
MAX_OBJECTS, MAX_ITEMS, MAX_TEXT = 1000, 120, 60
SEQUENCES = (list, tuple, collections.deque, set, frozenset)
PLAIN = (bool, float, range)

objects = []  # Holding on to each keeps its id from being used again.
references = {}
reported = {}
state = {"raising": False, "awaited": os.environ.get("MOT_FIRST_LINE")}


def is_own(file):
    return type(file) is str and file.startswith(FOLDER)


def attributes_of(thing):
    """Goes round any property or __getattr__, which would be the program's own code."""
    found = {}
    for base in type(thing).__mro__:
        for name, member in vars(base).items():
            if name == "__dict__" and type(member) in (types.GetSetDescriptorType, types.MemberDescriptorType):
                found.update(member.__get__(thing))
            elif type(member) is types.MemberDescriptorType and not name.startswith("__"):
                try:
                    found[name] = member.__get__(thing)
                except AttributeError:
                    pass  # The slot is still empty.
    return found


def is_worth_reading(thing):
    kind = type(thing)
    if issubclass(kind, (*SEQUENCES, dict, enum.Enum, types.SimpleNamespace)):
        return True
    if kind is types.ModuleType:
        return is_own(vars(thing).get("__file__"))
    module = sys.modules.get(vars(thing if issubclass(kind, type) else kind).get("__module__"))
    return is_own(getattr(module, "__file__", None))


def value_of(thing):
    if thing is None or (type(thing) is int and abs(thing) < 2 ** 31):
        return thing
    if type(thing) is str:
        return thing[:MAX_TEXT] + "\u2026" * (len(thing) > MAX_TEXT)
    if type(thing) in PLAIN or (type(thing) is int and thing.bit_length() < 3 * MAX_TEXT):
        return {"id": "unknown", "text": repr(thing)}
    if id(thing) not in references and len(objects) < MAX_OBJECTS and is_worth_reading(thing):
        references[id(thing)] = {"id": str(len(objects))}
        objects.append(thing)
    return references.get(id(thing)) or {"id": "unknown", "text": "<%s>" % type(thing).__name__}


def fields_of(pairs):
    named = [(str(name), thing) for name, thing in list(pairs)[:MAX_ITEMS] if type(name) in (str, int)]
    return {name: value_of(thing) for name, thing in named if not name.startswith("__")}


def describe(thing):
    kind = type(thing)
    described = {"type": kind.__name__}
    for sequence in SEQUENCES:
        if issubclass(kind, sequence):
            items = [value_of(item) for item in list(sequence.__iter__(thing))[:MAX_ITEMS]]
            return dict(described, items=items, size=sequence.__len__(thing), isFixed=sequence is tuple)
    if issubclass(kind, dict):
        return dict(described, fields=fields_of(dict.items(thing)))
    attributes = attributes_of(thing)
    if issubclass(kind, enum.Enum):
        return dict(described, fields=fields_of((name, attributes.get(name)) for name in ("_name_", "_value_")), isFixed=True)
    is_frozen = getattr(vars(kind).get("__dataclass_params__"), "frozen", False)
    return dict(described, fields=fields_of(attributes.items()), isFixed=is_frozen)


def own_frames(frame):
    """Outermost first."""
    frames = []
    while frame:
        if is_own(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def report(frame, returned=None, is_returning=False):
    stack, now = [], {}
    for depth, each in enumerate(own_frames(frame)):
        scope, file = "%d %s" % (depth, each.f_code.co_name), each.f_code.co_filename
        stack.append({"file": file, "line": each.f_lineno or 0, "scope": scope, "outer": file})
        now[scope] = {"isScope": True, "fields": fields_of(each.f_locals.items())}
        now[file] = {"isScope": True, "fields": fields_of(each.f_globals.items())}
    if is_returning:
        now[stack.pop()["scope"]]["fields"]["return"] = value_of(returned)
    # Describing an object can add others to the list.
    for number, thing in enumerate(objects):
        now[str(number)] = describe(thing)
    changed = {name: described for name, described in now.items() if reported.get(name) != described}
    reported.update(changed)

    stop = json.dumps({"stack": stack, "changed": changed})
    for sign in "%&+":
        stop = stop.replace(sign, "%%%02X" % ord(sign))
    mot_helper.flush()
    mot_helper.real_write(1, ("\x1emot?kind=step&stop=" + stop + "\n").encode())
    mot_helper.tell("step")


def on_event(frame, event, argument):
    if not is_own(frame.f_code.co_filename):
        return None
    if state["awaited"] == "%s:%d" % (os.path.basename(frame.f_code.co_filename), frame.f_lineno or 0):
        state["awaited"] = None
    if state["awaited"]:
        return on_event
    if event in ("line", "exception"):
        state["raising"] = event == "exception" and argument[0] is not StopIteration
    if event == "line" or (event == "return" and not state["raising"]):
        try:
            report(frame, argument, event == "return")
        except Exception:
            # The program must not see an error of ours, and half a trace is of no use.
            mot_helper.tell("untraceable")
            os._exit(1)
    return on_event


def start_tracing():
    frames = own_frames(sys._getframe())
    for frame in frames:
        frame.f_trace = on_event
    if frames:
        on_event(frames[-1], "line", None)
    sys.settrace(on_event)


mot_helper.run(start_tracing)
