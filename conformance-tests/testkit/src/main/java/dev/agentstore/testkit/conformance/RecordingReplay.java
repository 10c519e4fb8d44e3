package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.testkit.conformance.Recording.Line;
import dev.agentstore.testkit.schema.Problem;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import tools.jackson.databind.JsonNode;

/** Holds the schema and the generated code to what a server really sent. */
final class RecordingReplay {
    private final RawSchema schema;
    private final GeneratedPackage generated;
    private final Map<String, Wire> wires = new HashMap<>();

    private RecordingReplay(RawSchema schema, GeneratedPackage generated) {
        this.schema = schema;
        this.generated = generated;
    }

    static Stream<DynamicNode> tests(RawSchema schema, GeneratedPackage generated, Recording recording) {
        RecordingReplay replay = new RecordingReplay(schema, generated);
        List<DynamicNode> tests = new ArrayList<>();
        String current = replay.firstRevision(recording.lines());
        for (Line line : recording.lines()) {
            String revision = replay.agreedIn(line).orElse(current);
            current = revision;
            replay.checkOf(line)
                    .ifPresent(check -> tests.add(DynamicTest.dynamicTest(
                            line.toString(), () -> Expect.within(line, () -> check.accept(schema.at(revision))))));
        }
        if (tests.isEmpty()) {
            throw new IllegalArgumentException("No .jsonl file in "
                    + recording.folder().toAbsolutePath() + " has a result, notification or error");
        }
        return tests.stream().onClose(() -> replay.wires.values().forEach(Wire::close));
    }

    /** An excerpt may have no handshake; it is then held to the revision that explains most of it. */
    private String firstRevision(List<Line> lines) {
        return lines.stream()
                .flatMap(line -> agreedIn(line).stream())
                .findFirst()
                .orElseGet(() -> generated.revisionsOf(schema).stream()
                        .map(revision -> Map.entry(revision, misfits(lines, schema.at(revision))))
                        .min(Comparator.comparing(Map.Entry::getValue))
                        .orElseThrow()
                        .getKey());
    }

    private long misfits(List<Line> lines, RevisionSchema revision) {
        return lines.stream()
                .filter(line -> !line.failed())
                .flatMap(line -> checkOf(line).stream())
                .filter(check -> Expect.failureOf(() -> check.accept(revision)).isPresent())
                .count();
    }

    private Optional<String> agreedIn(Line line) {
        JsonNode rules = schema.newest().connection();
        return line.result()
                .filter(result -> line.method().equals(rules.path("open").asString("")))
                .flatMap(result -> result.optional(rules.path("revisionMember").asString("")))
                .flatMap(JsonNode::stringValueOpt);
    }

    private Optional<Consumer<RevisionSchema>> checkOf(Line line) {
        if (line.failed()) {
            return Optional.of(revision -> new ErrorReplay(generated, wireOf(revision)).verify(line));
        }
        return line.result()
                .<Consumer<RevisionSchema>>map(result -> revision -> result(line.method(), result, revision))
                .or(() -> line.notificationParams()
                        .map(params -> revision -> notification(line.method(), params, revision)));
    }

    private synchronized Wire wireOf(RevisionSchema revision) {
        return wires.computeIfAbsent(revision.revision(), id -> new Wire(generated, revision));
    }

    private void result(String method, JsonNode result, RevisionSchema revision) {
        ValueSchema declared =
                revision.method(method).orElseThrow(() -> undeclared(revision)).resultSchema();
        verify(result, declared, generated.method(method).resultCodec(), revision);
    }

    private void notification(String name, JsonNode params, RevisionSchema revision) {
        ValueSchema declared = revision.notification(name)
                .orElseThrow(() -> undeclared(revision))
                .paramsSchema();
        verify(params, declared, generated.notification(name).codec(), revision);
    }

    private void verify(JsonNode value, ValueSchema declared, Codec<?> codec, RevisionSchema revision) {
        // A new value of an open set is allowed, and the validator refuses one of a closed set.
        List<Problem> problems = Stream.concat(
                        declared.undeclared(value).stream()
                                .filter(problem -> problem.kind() == Problem.Kind.UNDECLARED_MEMBER),
                        declared.validate(value).stream())
                .toList();
        Expect.that(problems.isEmpty(), () -> "breaks revision " + revision.revision() + ": " + problems);
        Binding binding = generated.bind(declared, codec, revision.revision());
        binding.expectSame("the value encoded again", value, binding.decode(value));
    }

    private static AssertionError undeclared(RevisionSchema revision) {
        return new AssertionError("the schema does not declare it at revision " + revision.revision());
    }
}
