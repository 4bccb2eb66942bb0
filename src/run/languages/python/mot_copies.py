"""Plays changed copies of a program one after another. cause/copyServer.ts describes the requests."""
import builtins, functools, io, json, os, random, sys, types, warnings
from urllib.parse import parse_qs

import mot_helper

MAX_OUTPUT, MAX_TEXT = 10000, 60
requests, answers = sys.stdin, sys.stdout
compiled = functools.lru_cache(200)(lambda text, name: compile(text, name, "exec"))


class Interruption(BaseException):
    pass


def listen():
    line = requests.readline()
    if not line:
        os._exit(0)
    return parse_qs(line.rstrip("\n"), keep_blank_values=True)


def describe(value):
    described = {"type": type(value).__name__}
    if type(value) in (list, tuple, str, dict, range):
        described["length"] = len(value)
    if type(value) in (int, float, bool, str, type(None)):
        described["text"] = json.dumps(value[:MAX_TEXT], ensure_ascii=False) if type(value) is str else repr(value)[:MAX_TEXT]
    return described


class Game(io.TextIOBase):
    """It is the copy's standard input."""

    def __init__(self, request):
        self.printed, self.replies, self.seen, self.reached = io.StringIO(), [], {}, set()
        self.lines, self.max_turns = request.get("line", []), int(request["turns"][0])
        self.turns = self.most_turns = 0
        self.next = None  # The request that this game was left for.
        self.texts = dict(zip(request["module"], request["text"]))
        mot_helper.deal(random, request["MOT_SEED"][0], request["MOT_SECONDS_AHEAD"][0])

    def play(self):
        sys.stdin, sys.stdout, sys.stderr = self, self.printed, self.printed
        builtins._mot_turn, builtins._mot_each, builtins._mot_see, builtins._mot_if = self.turn, self.each, self.see, self.branch
        builtins.exit = builtins.quit = sys.exit
        for name in self.texts:
            sys.modules.pop(name, None)
        ending = "exit"
        try:
            self.exec_module(sys.modules.setdefault("__main__", types.ModuleType("__main__")))
        except SystemExit:
            pass
        except BaseException as error:
            ending = "%s: %s" % (type(error).__name__, error)
        if not self.next:
            self.end_reply()
            self.answer("endless" if self.is_overdue() else ending)

    def find_spec(self, name, path=None, target=None):
        return type(sys.__spec__)(name, self) if name in self.texts else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        for piece in [compiled(text, module.__name__) for text in self.texts[module.__name__].split("\0")]:
            exec(piece, vars(module))

    def is_overdue(self):
        return self.turns > self.max_turns or self.printed.tell() > MAX_OUTPUT

    def turn(self):
        """Each loop calls it. Counting its turns ends an endless one at the same point on every machine."""
        self.turns += 1
        if self.next or self.is_overdue():
            raise Interruption
        return True

    def each(self, items):
        for item in items:
            self.turn()
            yield item

    def branch(self, number, test):
        if test:
            self.reached.add(number)
        return test

    def see(self, place, value):
        self.seen[place] = value
        return value

    def end_reply(self):
        self.replies.append(self.printed.getvalue()[:MAX_OUTPUT])
        if not self.is_overdue():
            self.turns, self.most_turns = 0, max(self.most_turns, self.turns)
            self.printed.seek(0)
            self.printed.truncate()

    def answer(self, ending):
        seen = {place: describe(value) for place, value in self.seen.items()}
        answer = dict(replies=self.replies, ending=ending, turns=self.most_turns, seen=seen, reached=list(self.reached))
        answers.write(json.dumps(answer) + "\n")
        answers.flush()
        self.replies = []

    def readline(self, size=-1):
        if self.next or self.is_overdue():
            raise Interruption
        self.end_reply()
        if not self.lines:
            self.answer("asks")
            request = listen()
            if "module" in request:
                self.next = request
                raise Interruption
            self.lines = request["line"]
        return self.lines.pop(0) + "\n"


def serve():
    warnings.simplefilter("ignore")
    mot_helper.skip_sleeps()
    mot_helper.seed_generators(random)
    request = listen()
    while True:
        game = Game(request)
        sys.meta_path.insert(0, game)
        game.play()
        sys.meta_path.remove(game)
        request = game.next or listen()


this_module = sys.modules["__main__"]  # A copy takes its place.
serve()
