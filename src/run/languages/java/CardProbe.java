package motcheck;

import java.lang.reflect.*;

/**
 * Calls a student's Card class and reports what came back; the checker does the judging.
 * The first argument names the class, and the rest are calls such as "new" or "setColor:red".
 */
public class CardProbe {
    public static void main(String[] args) throws Exception {
        Object card = null;
        Object kept = null;
        for (int i = 1; i < args.length; i++) {
            // These strings come from the command line, so none is the same object as a literal.
            String[] call = args[i].split(":", -1);
            String result = result("call", "returned", "");
            if (call[0].equals("new")) {
                try {
                    card = construct(Class.forName(args[0]));
                } catch (NoSuchMethodException e) {
                    result = result("call", "missing", "");
                } catch (InvocationTargetException | ExceptionInInitializerError e) {
                    result = result("call", "threw", e.getCause());
                }
            } else if (call[0].equals("keep")) {
                kept = card;
            } else if (call[0].equals("back")) {
                card = kept;
            } else {
                Object argument = call[0].equals("equals") ? kept : call[0].equals("setColor") ? call[1] : (Object) Integer.valueOf(call[1]);
                result = call("call", card, call[0], argument);
            }
            for (String name : new String[] {"getColor", "getNumber", "toString"}) result += call(name, card, name);
            Helper.tell("card" + result);
            if (card == null) break;
        }
        Runtime.getRuntime().halt(0);
    }

    /** An inner class, as every class of a Java 25 short program is, needs an object around it. */
    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.getEnclosingClass();
        if (outer == null || Modifier.isStatic(type.getModifiers())) return Helper.construct(type);
        Constructor<?> constructor = type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return constructor.newInstance(Helper.construct(outer));
    }

    private static String result(String label, String status, Object value) {
        return Helper.field(label, status) + Helper.field(label, String.valueOf(value));
    }

    /** What every class gets from Object counts as missing. */
    private static String call(String label, Object card, String name, Object... arguments) {
        String status = "missing";
        for (Class<?> type = card == null ? Object.class : card.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() != arguments.length) continue;
                try {
                    method.setAccessible(true);
                    return result(label, "returned", method.invoke(card, arguments));
                } catch (InvocationTargetException e) {
                    return result(label, "threw", e.getCause());
                } catch (IllegalArgumentException | IllegalAccessException e) {
                    status = "other-type";
                }
            }
        }
        return result(label, status, "");
    }
}
