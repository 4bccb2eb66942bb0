package motcheck;

import com.sun.jdi.*;
import java.util.*;

/**
 * Describes what a suspended program holds, in the JSON of check/explain/trace/recording.ts. It only reads
 * fields, so none of the program's code is run.
 */
class Memory {
    private static final int MAX_OBJECTS = 1000, MAX_ITEMS = 120, MAX_TEXT = 60;
    private static final String UNKNOWN = "{\"id\":\"unknown\"}";
    private static final List<String> BOXES = Arrays.asList("java.lang.Integer", "java.lang.Character");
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
            stack.add("{\"file\":" + Wire.quoted(file) + ",\"line\":" + place.lineNumber() + ",\"scope\":" + Wire.quoted(id) + "}");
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
        return "{\"isScope\":true,\"fields\":" + json(variables) + "}";
    }

    private String describe(ObjectReference object) {
        ReferenceType type = object.referenceType();
        if (!ownClasses.contains(type)) {
            List<String> items = new ArrayList<String>();
            for (Value item : itemsOf(object)) items.add(json(item));
            return "{\"items\":" + items + "}";
        }
        upToDate.add(object);
        List<Field> fields = fieldsOf(type, false);
        boolean isFixed = true;
        for (Field field : fields) isFixed &= field.isFinal();
        String name = Wire.quoted(type.name().substring(type.name().lastIndexOf('.') + 1));
        return "{\"type\":" + name + ",\"isFixed\":" + isFixed + ",\"fields\":" + json(named(object.getValues(fields))) + "}";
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
        List<String> pairs = new ArrayList<String>();
        for (Map.Entry<String, Value> entry : fields.entrySet()) pairs.add(Wire.quoted(entry.getKey()) + ":" + json(entry.getValue()));
        return "{" + String.join(",", pairs) + "}";
    }

    private String json(Value value) {
        if (value == null) return "null";
        if (value instanceof CharValue) return Wire.quoted(String.valueOf(((CharValue) value).value()));
        if (value instanceof IntegerValue || value instanceof ShortValue || value instanceof ByteValue) return value.toString();
        if (value instanceof PrimitiveValue) return UNKNOWN;
        ObjectReference object = (ObjectReference) value;
        if (!values.containsKey(object)) values.put(object, meet(object));
        return values.get(object);
    }

    private String meet(ObjectReference object) {
        if (object instanceof StringReference) {
            String text = ((StringReference) object).value();
            return Wire.quoted(text.substring(0, Math.min(text.length(), MAX_TEXT)));
        }
        ReferenceType type = object.referenceType();
        if (BOXES.contains(type.name())) return json(read(object, "value"));
        boolean isReadable = object instanceof ArrayReference || LISTS.contains(type.name()) || ownClasses.contains(type);
        if (!isReadable || objects.size() >= MAX_OBJECTS) return UNKNOWN;
        object.disableCollection();
        objects.add(object);
        return "{\"id\":\"" + (objects.size() - 1) + "\"}";
    }
}
