package dev.agentstore.testkit.fake.internal.conversation;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the scripted model does with a prompt, as told by the {@code [name:argument]} directives in it. */
public final class Directives {
    /** An argument may hold one level of brackets, enough for a JSON array. */
    private static final Pattern DIRECTIVE = Pattern.compile("\\[([a-z]++)(?::((?:[^\\[\\]]++|\\[[^\\[\\]]*+])*+))?]");

    private static final Pattern WORD = Pattern.compile("\\S+\\s*");
    private static final int LARGEST_NUMBER = 1_000_000;
    private static final List<String> NUMERIC = List.of("deltas", "slow", "error", "steps", "planslow", "planerror");

    private final Map<String, String> arguments = new HashMap<>();

    public Directives(String prompt) {
        DIRECTIVE
                .matcher(prompt)
                .results()
                .forEach(found -> arguments.put(found.group(1), Objects.requireNonNullElse(found.group(2), "")));
        // A mistyped number fails the call that carries it, not the turn later on.
        NUMERIC.forEach(name -> number(name, 0));
        inputTokens();
        outputTokens();
    }

    public boolean has(String name) {
        return arguments.containsKey(name);
    }

    public String text(String name, String ifEmpty) {
        String argument = arguments.getOrDefault(name, "");
        return argument.isEmpty() ? ifEmpty : argument;
    }

    public int number(String name, int ifEmpty) {
        return parse(name, text(name, Integer.toString(ifEmpty)));
    }

    public List<String> deltas() {
        if (!text("deltas", "").isEmpty()) {
            return IntStream.rangeClosed(1, number("deltas", 0))
                    .mapToObj(n -> n + " ")
                    .toList();
        }
        return words(arguments.getOrDefault("say", "Hello from the stub."));
    }

    List<String> thoughts() {
        return has("think") ? words(text("think", "Let me think.")) : List.of();
    }

    public int millisPerDelta() {
        return has("slow") ? number("slow", 1000) : 3;
    }

    int inputTokens() {
        return parse("usage", usage()[0]);
    }

    int outputTokens() {
        String[] usage = usage();
        return parse("usage", usage.length > 1 ? usage[1] : "");
    }

    private String[] usage() {
        return text("usage", "120,30").split(",", 2);
    }

    private static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    private static int parse(String name, String argument) {
        String digits = argument.strip();
        if (!digits.matches("[0-9]{1,7}") || Integer.parseInt(digits) > LARGEST_NUMBER) {
            throw Refusal.invalid(
                    "the directive [" + name + "] needs a number up to " + LARGEST_NUMBER + ", not '" + argument + "'");
        }
        return Integer.parseInt(digits);
    }
}
