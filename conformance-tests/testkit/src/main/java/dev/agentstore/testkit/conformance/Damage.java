package dev.agentstore.testkit.conformance;

import java.util.List;
import java.util.Random;

/** Damages JSON text as a broken server or proxy might. */
final class Damage {
    private static final List<String> DEBRIS = List.of(
            "{", "}", "[", "]", "\"", ",", ":", "\\", "\0", "\ud800", "\\ud800", "\\u12", "-", ".5", "e9", "<html>");

    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "\"\"",
            "{}",
            "[null]",
            "NaN",
            "-0",
            "1e999",
            "1e-2147483649",
            "1E999999999",
            "9".repeat(30),
            "9".repeat(2_000),
            "[".repeat(2_000),
            "{\"a\":".repeat(2_000));

    private Damage() {}

    static String to(String json, Random random) {
        int at = random.nextInt(json.length());
        int end = at + random.nextInt(Math.min(40, json.length() - at) + 1);
        String before = json.substring(0, at);
        return switch (random.nextInt(6)) {
            case 0 -> before;
            case 1 -> before + json.substring(end);
            case 2 -> json.substring(0, end) + json.substring(at);
            case 3 -> before + pick(DEBRIS, random) + json.substring(at);
            default -> withForeignValue(json, at, pick(VALUES, random));
        };
    }

    /** Gives a member another value and keeps the syntax whole, so that the codec gets as far as reading it. */
    private static String withForeignValue(String json, int from, String value) {
        int colon = json.indexOf("\":", from);
        return colon < 0 ? value : json.substring(0, colon + 2) + value + ",\"displaced" + json.substring(colon);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
