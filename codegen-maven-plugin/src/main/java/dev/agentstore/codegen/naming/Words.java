package dev.agentstore.codegen.naming;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words of a name, from which every Java spelling of it is made. They hold only ASCII letters and digits. */
public final class Words {
    private static final String SEPARATORS = "_-./: ";
    private static final Map<Character, String> SYMBOLS = Map.ofEntries(
            Map.entry('+', "plus"),
            Map.entry('-', "minus"),
            Map.entry('*', "star"),
            Map.entry('/', "slash"),
            Map.entry('<', "less"),
            Map.entry('>', "greater"),
            Map.entry('=', "equal"),
            Map.entry('!', "not"),
            Map.entry('@', "at"),
            Map.entry('#', "hash"),
            Map.entry('$', "dollar"),
            Map.entry('%', "percent"),
            Map.entry('&', "and"),
            Map.entry('|', "or"),
            Map.entry('?', "question"),
            Map.entry('.', "dot"),
            Map.entry(':', "colon"),
            Map.entry('~', "tilde"),
            Map.entry('^', "caret"));

    private final List<String> words = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();

    private Words(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c > 127) {
                addForeign(c);
            } else if (Character.isLetterOrDigit(c)) {
                if (startsWord(name, i)) {
                    endWord();
                }
                word.append(c);
            } else {
                endWord();
                boolean separates = i > 0 && SEPARATORS.indexOf(c) >= 0;
                if (!separates && SYMBOLS.containsKey(c)) {
                    words.add(SYMBOLS.get(c));
                }
            }
        }
        endWord();
        if (words.isEmpty()) {
            words.add("empty");
        } else if (Character.isDigit(words.get(0).charAt(0))) {
            words.add(0, "value");
        }
    }

    /** Splits a name at separators and at changes of case. Symbols are spelled out, so that they tell names apart. */
    public static Words of(String name) {
        return new Words(name);
    }

    /** Returns {@code lowerCamelCase}. */
    public String camel() {
        String first = words.get(0);
        return first.toLowerCase(Locale.ROOT) + pascal().substring(first.length());
    }

    /** Returns {@code UpperCamelCase}, keeping the capitals that the name has. */
    public String pascal() {
        StringBuilder name = new StringBuilder();
        for (String next : words) {
            name.append(Character.toUpperCase(next.charAt(0))).append(next, 1, next.length());
        }
        return name.toString();
    }

    /** Returns {@code UPPER_SNAKE_CASE}. */
    public String constant() {
        return String.join("_", words).toUpperCase(Locale.ROOT);
    }

    private static boolean startsWord(String name, int index) {
        if (index == 0 || !Character.isUpperCase(name.charAt(index))) {
            return false;
        }
        boolean endsAcronym = index + 1 < name.length() && Character.isLowerCase(name.charAt(index + 1));
        return !Character.isUpperCase(name.charAt(index - 1)) || endsAcronym;
    }

    /** An accented letter loses its accent, and any other character becomes its code. */
    private void addForeign(char c) {
        char base = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD).charAt(0);
        if (base <= 127 && Character.isLetter(base)) {
            word.append(base);
        } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
            endWord();
            words.add("u" + HexFormat.of().toHexDigits(c));
        }
    }

    private void endWord() {
        if (!word.isEmpty()) {
            words.add(word.toString());
            word.setLength(0);
        }
    }
}
