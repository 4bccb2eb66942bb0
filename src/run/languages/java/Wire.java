package motcheck;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.*;

/** A request to one of our servers is a query string, and its answer is JSON. Each is one line. */
class Wire {
    static Map<String, List<String>> request(String line) throws UnsupportedEncodingException {
        Map<String, List<String>> fields = new HashMap<String, List<String>>();
        for (String pair : line.split("&")) {
            int sign = pair.indexOf('=');
            if (sign < 0) continue;
            String name = pair.substring(0, sign);
            if (!fields.containsKey(name)) fields.put(name, new ArrayList<String>());
            fields.get(name).add(URLDecoder.decode(pair.substring(sign + 1), "UTF-8"));
        }
        return fields;
    }

    /** It also escapes what has a meaning in a helper's event. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && "\"\\%&+".indexOf(letter) < 0) quoted.append(letter);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
        }
        return quoted.append('"').toString();
    }
}
