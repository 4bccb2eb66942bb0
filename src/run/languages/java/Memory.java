package motcheck;

import com.sun.jdi.*;
import java.util.*;

/**
 * Describes what a suspended program holds, in the JSON of check/explain/trace/recording.ts. It only reads
 * fields, so none of the program's code is run.
 */
class Memory {
    private static final int MAX_OBJECTS = 1000, MAX_ITEMS = 120, MAX_TEXT = 60;
    private static final String BOXES = "java\\.lang\\.(Integer|Character|Boolean|Long|Double|Float|Short|Byte)";
    private static final String TABLES = "java\\.util\\.(Linked)?Hash(Map|Set)", BUILDERS = "java\\.lang\\.StringBu(ilder|ffer)";
    private static final List<String> LISTS = Arrays.asList(
        "java.util.ArrayList", "java.util.Vector", "java.util.Stack", "java.util.LinkedList", "java.util.ArrayDeque",
        "java.util.Arrays$ArrayList");

    private final Set<ReferenceType> ownClasses = new LinkedHashSet<ReferenceType>();
    private final List<ObjectReference> objects = new ArrayList<ObjectReference>();
    private final Map<ObjectReference, String> values = new HashMap<ObjectReference, String>();
    /** The objects and classes whose fields have not been written since they were read. */
    private final Set<Mirror> upToDate = new HashSet<Mirror>();
    private final Map<String, String> reported = new HashMap<String, String>();
    private final List<String> changed = new ArrayList<String>();
    private final List<String> written = new ArrayList<String>();

    void addClass(ReferenceType type) {
        ownClasses.add(type);
    }

    /** The object is null for a static field. */
    void noteWrite(ObjectReference object, Field field) {
        upToDate.remove(object == null ? field.declaringType() : object);
        if (objects.contains(object)) written.add(Wire.quoted(objects.indexOf(object) + "." + field.name()));
    }

    String describeStop(List<StackFrame> frames) {
        List<String> stack = describeStack(frames);
        for (ReferenceType type : ownClasses) {
            if (upToDate.add(type)) update(type.name(), scope(named(type.getValues(fieldsOf(type, true)))));
        }
        // Describing an object can add others to the list.
        for (int id = 0; id < objects.size(); id++) {
            if (!upToDate.contains(objects.get(id))) update(String.valueOf(id), describe(objects.get(id)));
        }
        String stop = "{\"stack\":" + stack + ",\"changed\":{" + String.join(",", changed) + "},\"written\":" + written + "}";
        changed.clear();
        written.clear();
        return stop;
    }

    private List<String> describeStack(List<StackFrame> frames) {
        List<StackFrame> own = new ArrayList<StackFrame>();
        for (StackFrame frame : frames) {
            if (ownClasses.contains(frame.location().declaringType())) own.add(0, frame);
        }
        boolean isFirst = reported.isEmpty();
        List<String> stack = new ArrayList<String>();
        for (int depth = 0; depth < own.size(); depth++) {
            Location place = own.get(depth).location();
            String id = depth + " " + place.method().name(), file = "";
            try {
                file = place.sourcePath();
                // Only a method and its caller can have run since the last stop.
                if (isFirst || depth >= own.size() - 2) update(id, scope(variablesOf(own.get(depth))));
            } catch (AbsentInformationException e) {
                // The class comes from a jar, or the compiler made the method up.
            }
            stack.add("{\"file\":" + Wire.quoted(file) + ",\"line\":" + place.lineNumber() + ",\"scope\":" + Wire.quoted(id)
                + ",\"outer\":" + Wire.quoted(place.declaringType().name()) + "}");
        }
        return stack;
    }

    private Map<String, Value> variablesOf(StackFrame frame) throws AbsentInformationException {
        Map<String, Value> variables = new TreeMap<String, Value>();
        for (Map.Entry<LocalVariable, Value> entry : frame.getValues(frame.visibleVariables()).entrySet()) {
            variables.put(entry.getKey().name(), entry.getValue());
        }
        if (frame.thisObject() != null) variables.put("this", frame.thisObject());
        return variables;
    }

    private void update(String id, String description) {
        if (!description.equals(reported.put(id, description))) changed.add(Wire.quoted(id) + ":" + description);
    }

    private String scope(Map<String, Value> variables) {
        return "{\"isScope\":true," + json(variables) + "}";
    }

    private String describe(ObjectReference object) {
        ReferenceType type = object.referenceType();
        String start = "{\"type\":" + Wire.quoted(shortName(type)) + ",";
        if (type.name().matches(BUILDERS)) return start + "\"fields\":{\"text\":" + textOf(object) + "}}";
        if (type.name().matches(TABLES)) return start + entriesOf(object) + "}";
        if (!ownClasses.contains(type)) {
            List<String> items = new ArrayList<String>();
            for (Value item : itemsOf(object)) items.add(json(item));
            boolean isCut = object instanceof ArrayReference && items.size() == MAX_ITEMS;
            return start + (isCut ? "\"size\":" + ((ArrayReference) object).length() + "," : "") + "\"items\":" + items + "}";
        }
        upToDate.add(object);
        List<Field> fields = fieldsOf(type, false);
        boolean isFixed = true;
        for (Field field : fields) isFixed &= field.isFinal();
        return start + "\"isFixed\":" + isFixed + "," + json(named(object.getValues(fields))) + "}";
    }

    /** A class of ours goes by the name of the one that it stands in for. */
    private static String shortName(ReferenceType type) {
        if (type.name().startsWith("motcheck.") && type instanceof ClassType) return shortName(((ClassType) type).superclass());
        return type.name().substring(type.name().lastIndexOf('.') + 1);
    }

    /** From JDK 9 on, a letter takes one byte or two, as the coder says. */
    private static String textOf(ObjectReference builder) {
        int width = read(builder, "coder") == null ? 1 : 1 + ((PrimitiveValue) read(builder, "coder")).intValue();
        List<Value> units = firstOf(read(builder, "value"), width * Math.min(((IntegerValue) read(builder, "count")).value(), MAX_TEXT + 1));
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < units.size(); at += width) {
            int low = ((PrimitiveValue) units.get(at)).intValue(), high = width == 1 ? 0 : ((PrimitiveValue) units.get(at + 1)).intValue();
            text.append((char) (low & (units.get(at) instanceof CharValue ? 0xffff : 0xff) | high << 8));
        }
        return clipped(text.toString());
    }

    /** A set is a map whose keys alone count. */
    private String entriesOf(ObjectReference table) {
        Value map = read(table, "map"), buckets = read(map == null ? table : map, "table");
        List<String> entries = new ArrayList<String>();
        for (Value node : buckets == null ? new ArrayList<Value>() : firstOf(buckets, 4 * MAX_ITEMS)) {
            for (; node != null && entries.size() < MAX_ITEMS; node = read(node, "next")) {
                String key = json(read(node, "key"));
                String name = key.startsWith("\"") ? key : Wire.quoted(key.startsWith("{") ? "entry " + entries.size() : key);
                entries.add(map == null ? name + ":" + json(read(node, "value")) : key);
            }
        }
        return map == null ? "\"fields\":{" + String.join(",", entries) + "}" : "\"items\":" + entries;
    }

    /** Of what a class inherits from the library, only the name of an enum is of use. */
    private List<Field> fieldsOf(ReferenceType type, boolean isStatic) {
        List<Field> fields = new ArrayList<Field>();
        for (Field field : isStatic ? type.fields() : type.allFields()) {
            boolean isEnumName = field.name().equals("name") && field.declaringType().name().equals("java.lang.Enum");
            if (field.isStatic() == isStatic && (isEnumName || ownClasses.contains(field.declaringType()))) fields.add(field);
        }
        return fields;
    }

    private static List<Value> itemsOf(ObjectReference list) {
        if (list instanceof ArrayReference) return firstOf(list, MAX_ITEMS);
        if (read(list, "a") != null) return firstOf(read(list, "a"), MAX_ITEMS);
        if (read(list, "elements") != null) return itemsOfDeque(list);
        Value count = read(list, list.referenceType().fieldByName("size") == null ? "elementCount" : "size");
        int size = Math.min(((IntegerValue) count).value(), MAX_ITEMS);
        Value array = read(list, "elementData");
        if (array != null) return firstOf(array, size);
        List<Value> items = new ArrayList<Value>();
        for (Value node = read(list, "first"); items.size() < size; node = read(node, "next")) items.add(read(node, "item"));
        return items;
    }

    /** Its items lie in a ring, from the head up to an empty slot. */
    private static List<Value> itemsOfDeque(ObjectReference deque) {
        List<Value> ring = new ArrayList<Value>(((ArrayReference) read(deque, "elements")).getValues());
        Collections.rotate(ring, -((IntegerValue) read(deque, "head")).value());
        return ring.subList(0, Math.min(ring.indexOf(null), MAX_ITEMS));
    }

    private static List<Value> firstOf(Value array, int most) {
        int count = Math.min(((ArrayReference) array).length(), most);
        return count == 0 ? new ArrayList<Value>() : ((ArrayReference) array).getValues(0, count);
    }

    /** Null if the object has no such field. */
    private static Value read(Value object, String name) {
        Field field = ((ObjectReference) object).referenceType().fieldByName(name);
        return field == null ? null : ((ObjectReference) object).getValue(field);
    }

    private static Map<String, Value> named(Map<Field, Value> fields) {
        Map<String, Value> named = new TreeMap<String, Value>();
        for (Map.Entry<Field, Value> entry : fields.entrySet()) named.put(entry.getKey().name(), entry.getValue());
        return named;
    }

    private String json(Map<String, Value> fields) {
        List<String> pairs = new ArrayList<String>(), chars = new ArrayList<String>();
        for (Map.Entry<String, Value> entry : fields.entrySet()) {
            pairs.add(Wire.quoted(entry.getKey()) + ":" + json(entry.getValue()));
            if (entry.getValue() instanceof CharValue) chars.add(Wire.quoted(entry.getKey()));
        }
        return "\"chars\":" + chars + ",\"fields\":{" + String.join(",", pairs) + "}";
    }

    private static String shownAs(String text) {
        return "{\"id\":\"unknown\",\"text\":" + Wire.quoted(text) + "}";
    }

    private static String clipped(String text) {
        return Wire.quoted(text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "\u2026" : text);
    }

    private String json(Value value) {
        if (value == null) return "null";
        if (value instanceof CharValue) return Wire.quoted(String.valueOf(((CharValue) value).value()));
        if (value instanceof IntegerValue || value instanceof ShortValue || value instanceof ByteValue) return value.toString();
        if (value instanceof PrimitiveValue) return shownAs(value.toString());
        ObjectReference object = (ObjectReference) value;
        if (!values.containsKey(object)) values.put(object, meet(object));
        return values.get(object);
    }

    private String meet(ObjectReference object) {
        if (object instanceof StringReference) return clipped(((StringReference) object).value());
        ReferenceType type = object.referenceType();
        if (type.name().matches(BOXES)) return json(read(object, "value"));
        boolean isReadable = object instanceof ArrayReference || LISTS.contains(type.name()) || ownClasses.contains(type)
            || type.name().matches(TABLES) || type.name().matches(BUILDERS);
        if (!isReadable || objects.size() >= MAX_OBJECTS) return shownAs(shortName(type));
        object.disableCollection();
        objects.add(object);
        return "{\"id\":\"" + (objects.size() - 1) + "\"}";
    }
}
