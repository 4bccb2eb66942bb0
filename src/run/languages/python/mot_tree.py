"""Prints Python's own tree of each file, as the JSON of check/explain/syntax/tree.ts. It runs none of them."""
import ast, json, sys, warnings

KINDS = dict(pair.split() for pair in (
    "Import import, ImportFrom import, ClassDef class, FunctionDef method, arg variable, If if, While while, For each,"
    "comprehension each, Try try, Return return, Break break, Continue continue, Pass empty, Expr statement, Assign assign,"
    "AugAssign assign, AnnAssign assign, BinOp binary, BoolOp binary, Compare binary, UnaryOp unary, Call call,"
    "Attribute member, Subscript index, Slice slice, Name name, Constant literal, List list, Tuple list, Set list,"
    "IfExp choice, Lambda lambda, JoinedStr template, Global global").split(","))
ROLES = dict(pair.split() for pair in (
    "test test, ifs test, body body, orelse else, target target, targets target, value value, iter value, operand value,"
    "slice index, left operand, right operand, values operand, comparators operand, func callee, args argument, elts item").split(","))
TYPES = {int: "int", float: "double", str: "String", bool: "boolean", type(None): "null"}
RESULTS = {"len": "int", "int": "int", "randint": "int", "randrange": "int", "index": "int", "input": "String",
           "str": "String", "strip": "String", "lower": "String", "upper": "String", "list": "list"}
LISTS = (ast.List, ast.ListComp)


def name_of(node):
    names = [getattr(node, field, None) for field in ("id", "attr", "arg", "name", "module")]
    if isinstance(node, (ast.Import, ast.Global)):
        return ",".join(getattr(name, "name", name) for name in node.names)
    return next((name for name in names if isinstance(name, str)), "")


def plain(node):
    """Before Python 3.9 an index has a node around it."""
    return node.value if type(node).__name__ == "Index" else node


class TreeWriter:
    def __init__(self, text, tree):
        self.text, self.lines, self.types = text, text.split("\n"), {}
        self.starts = [0]
        for line in self.lines:
            self.starts.append(self.starts[-1] + self.units(line) + 1)
        for _ in range(2):
            for node in ast.walk(tree):
                self.guess_types(node)

    @staticmethod
    def units(text):
        """Offsets count as JavaScript does."""
        return len(text.encode("utf-16-le")) // 2

    def offset(self, line, column):
        return self.starts[line - 1] + self.units(self.lines[line - 1].encode()[:column].decode(errors="ignore"))

    def type_of(self, node):
        if isinstance(node, ast.Constant):
            return TYPES.get(type(node.value), "")
        if isinstance(node, ast.Call):
            return RESULTS.get(name_of(node.func), "")
        if isinstance(node, ast.BinOp):
            kinds = {self.type_of(node.left), self.type_of(node.right)}
            return next((kind for kind in ("list", "String", "int") if kind in kinds), "")
        if isinstance(node, ast.Compare) or isinstance(node, ast.BoolOp):
            return "boolean"
        is_named = isinstance(node, (ast.Name, ast.arg, ast.Attribute))
        return "list" if isinstance(node, LISTS) else self.types.get(name_of(node), "") if is_named else ""

    def guess_types(self, node):
        """A name's type is a guess from how it is used. It only says which names are worth trying for which."""
        def note(used, kind):
            if kind not in ("", "null") and isinstance(used, (ast.Name, ast.Attribute)):
                self.types.setdefault(name_of(used), kind)

        if isinstance(node, ast.Assign):
            note(node.targets[0], self.type_of(node.value))
        elif isinstance(node, ast.Subscript):
            note(node.value, "list")
            note(plain(node.slice), "int")
        elif isinstance(node, (ast.For, ast.comprehension)) and name_of(getattr(node.iter, "func", None)) == "range":
            note(node.target, "int")
        elif isinstance(node, ast.Call) and name_of(node.func) == "len" and node.args:
            note(node.args[0], "list")
        elif isinstance(node, ast.Compare):
            note(node.left, self.type_of(node.comparators[0]))

    def describe(self, node, role, is_in_template=False):
        """A list, since a node with no place of its own gives way to its children."""
        is_inner_template = is_in_template or isinstance(node, ast.JoinedStr)
        children = []
        for field, value in ast.iter_fields(node):
            own_role = "parameter" if isinstance(node, ast.arguments) and field == "args" else ROLES.get(field, "")
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
                    children += self.describe(plain(child), own_role, is_inner_template)
        if isinstance(node, ast.comprehension):
            start, end = children[0]["start"], children[-1]["end"]
        elif isinstance(node, ast.FormattedValue) or getattr(node, "end_lineno", None) is None:
            return children
        elif is_in_template and not self.is_rightly_placed(node):
            return []
        else:
            start, end = self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)
        kind = KINDS.get(type(node).__name__, "other")
        return [dict(kind=kind, role=role, start=start, end=end, name=name_of(node), type=self.type_of(node), children=children)]

    def is_rightly_placed(self, node):
        """Before Python 3.12 the places within an f-string are not always right."""
        try:
            return ast.dump(ast.parse("(%s)" % ast.get_source_segment(self.text, node), mode="eval").body) == ast.dump(node)
        except (SyntaxError, IndexError, UnicodeError):
            return False


def describe_file(text):
    try:
        tree = ast.parse(text)
        compile(tree, "", "exec")
    except (SyntaxError, ValueError):
        return []
    return TreeWriter(text, tree).describe(tree, "")


warnings.simplefilter("ignore")
for request in sys.stdin:
    print(json.dumps([describe_file(text) for text in json.loads(request)]), flush=True)
