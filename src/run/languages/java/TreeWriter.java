package motcheck;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.Method;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;

/** Writes javac's tree as the JSON of check/explain/syntax/tree.ts. It decides nothing. */
class TreeWriter extends TreePathScanner<List<String>, String> {
    private static final Map<String, String> KINDS = table(
        "CompilationUnit file, Import import, Class class, Method method, Variable variable, Block block, If if,"
        + "WhileLoop while, DoWhileLoop while, ForLoop for, EnhancedForLoop each, Switch switch, Case case, Try try,"
        + "Return return, Break break, Continue continue, EmptyStatement empty, ExpressionStatement statement,"
        + "Assignment assign, CompoundAssignment assign, Binary binary, Unary unary, MethodInvocation call,"
        + "MemberSelect member, MemberReference member, ArrayAccess index, Identifier name, Literal literal,"
        + "TypeCast cast, NewClass new, NewArray list, ConditionalExpression choice, LambdaExpression lambda");
    /** The role of what each getter of a tree gives. */
    private static final Map<String, String> ROLES = table(
        "getCondition test, getThenStatement body, getElseStatement else, getStatement body, getBody body,"
        + "getUpdate step, getVariable target, getExpression value, getInitializer value, getIndex index,"
        + "getLeftOperand operand, getRightOperand operand, getMethodSelect callee, getArguments argument,"
        + "getParameters parameter, getInitializers item, getDimensions argument, getType type, getReturnType type,"
        + "getIdentifier type, getExtendsClause type");
    private static final Map<Class<?>, List<Method>> GETTERS = new HashMap<Class<?>, List<Method>>();

    private final Trees trees;
    private final CompilationUnitTree file;
    private final Map<Tree, String> roles = new IdentityHashMap<Tree, String>();

    TreeWriter(Trees trees, CompilationUnitTree file) {
        this.trees = trees;
        this.file = file;
    }

    private static Map<String, String> table(String text) {
        Map<String, String> table = new HashMap<String, String>();
        for (String pair : text.split(", ?")) table.put(pair.split(" ")[0], pair.split(" ")[1]);
        return table;
    }

    String describeFile() {
        List<String> children = scan(new TreePath(file), "");
        return "{\"file\":" + Wire.quoted(file.getSourceFile().getName()) + ",\"nodes\":" + reduce(children, null) + "}";
    }

    public List<String> reduce(List<String> later, List<String> earlier) {
        List<String> all = earlier == null ? new ArrayList<String>() : earlier;
        if (later != null) all.addAll(later);
        return all;
    }

    public List<String> scan(Tree tree, String outerRole) {
        if (tree == null || tree instanceof ModifiersTree) return null;
        String role = roles.containsKey(tree) ? roles.get(tree) : outerRole;
        // Parentheses are no node, and what they hold takes their role.
        if (tree instanceof ParenthesizedTree) return super.scan(tree, role);
        long start = trees.getSourcePositions().getStartPosition(file, tree);
        long end = trees.getSourcePositions().getEndPosition(file, tree);
        // The compiler has made it up, as it does a constructor for a class that has none.
        if (start < 0 || end <= start) return null;
        noteRoles(tree);
        String kind = KINDS.get(tree.getKind().asInterface().getSimpleName().replaceAll("Tree$", ""));
        StringBuilder json = new StringBuilder("{\"start\":" + start + ",\"end\":" + end);
        add(json, "kind", kind == null ? "other" : kind);
        add(json, "role", role);
        if (kind != null) addFacts(json, new TreePath(getCurrentPath(), tree));
        json.append(",\"children\":").append(reduce(super.scan(tree, ""), null)).append('}');
        return new ArrayList<String>(Collections.singleton(json.toString()));
    }

    private void addFacts(StringBuilder json, TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof IdentifierTree) add(json, "name", ((IdentifierTree) tree).getName());
        if (tree instanceof MemberSelectTree) add(json, "name", ((MemberSelectTree) tree).getIdentifier());
        if (tree instanceof VariableTree) add(json, "name", ((VariableTree) tree).getName(), ((VariableTree) tree).getModifiers());
        if (tree instanceof MethodTree) add(json, "name", ((MethodTree) tree).getName(), ((MethodTree) tree).getModifiers());
        if (tree instanceof ClassTree) add(json, "name", ((ClassTree) tree).getSimpleName(), ((ClassTree) tree).getModifiers());
        TypeMirror type = trees.getTypeMirror(path);
        // Asking for the symbol of a tree that has no type would make javac work on broken code.
        Element symbol = type == null ? null : trees.getElement(path);
        if (tree instanceof MethodTree && symbol != null) type = ((ExecutableElement) symbol).getReturnType();
        if (type != null) add(json, "type", type.toString().replaceAll("\\bjava\\.lang\\.(?=[A-Z])", ""));
        if (symbol == null || symbol.getEnclosingElement() == null) return;
        boolean isMember = symbol.getEnclosingElement() instanceof TypeElement;
        String name = symbol.getEnclosingElement() + "." + symbol.getSimpleName();
        add(json, "symbol", isMember ? name : "#" + System.identityHashCode(symbol));
    }

    private static void add(StringBuilder json, String field, Object value) {
        json.append(",\"").append(field).append("\":").append(Wire.quoted(value.toString()));
    }

    private static void add(StringBuilder json, String field, Object value, ModifiersTree modifiers) {
        add(json, field, value);
        add(json, "modifiers", modifiers.getFlags());
    }

    private void noteRoles(Tree tree) {
        try {
            for (Method getter : gettersOf(tree.getKind().asInterface())) {
                Object part = getter.invoke(tree);
                for (Object child : part instanceof List ? (List<?>) part : Collections.singleton(part)) {
                    if (child instanceof Tree) roles.put((Tree) child, ROLES.get(getter.getName()));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Method> gettersOf(Class<?> type) {
        if (!GETTERS.containsKey(type)) {
            GETTERS.put(type, new ArrayList<Method>());
            for (Method method : type.getMethods()) if (ROLES.containsKey(method.getName())) GETTERS.get(type).add(method);
        }
        return GETTERS.get(type);
    }
}
