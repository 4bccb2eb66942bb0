import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Calls a student's class and prints what came back; the checker does the judging.
 * The first argument names the class, and the rest are calls such as "new" or "setColor:red".
 * With no calls it only constructs the class, which is how a project without main is run.
 */
public class CardProbe {
    public static void main(String[] args) throws Throwable {
        Class<?> type = Class.forName(args[0]);
        if (args.length == 1) {
            try {
                construct(type);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
            return;
        }

        Object card = null;
        Object kept = null;
        for (int i = 1; i < args.length; i++) {
            // These strings come from the command line, so none is the same object as a literal.
            String[] call = args[i].split(":", -1);
            String result = "done";
            if (call[0].equals("new")) {
                try {
                    card = construct(type);
                } catch (NoSuchMethodException e) {
                    result = "is missing";
                } catch (InvocationTargetException e) {
                    result = "threw " + e.getCause();
                }
            } else if (call[0].equals("keep")) {
                kept = card;
            } else if (call[0].equals("equals")) {
                result = call(card, "equals", kept);
            } else if (call[0].equals("setNumber")) {
                result = call(card, "setNumber", Integer.valueOf(call[1]));
            } else {
                result = call(card, "setColor", call[1]);
            }
            String state = call(card, "getColor") + "\t" + call(card, "getNumber") + "\t" + call(card, "toString");
            System.out.println("@card\t" + result + "\t" + state);
        }
        System.exit(0);
    }

    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Tries the class's own methods first, so that equals(Card) wins over Object's equals. */
    private static String call(Object card, String name, Object... arguments) {
        String problem = "is missing";
        for (Class<?> type = card == null ? null : card.getClass(); type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() != arguments.length) continue;
                try {
                    method.setAccessible(true);
                    return String.valueOf(method.invoke(card, arguments)).replaceAll("[\t\r\n]", " ");
                } catch (InvocationTargetException e) {
                    return "threw " + e.getCause().getClass().getSimpleName();
                } catch (IllegalArgumentException | IllegalAccessException e) {
                    problem = "takes another type";
                }
            }
        }
        return problem;
    }
}
