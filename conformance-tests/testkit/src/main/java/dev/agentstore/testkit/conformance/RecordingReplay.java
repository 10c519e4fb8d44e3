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
            current = replay.agreedIn(line).orElse(current);
            Wire wire = replay.wireOf(current);
            replay.checkOf(line)
                    .ifPresent(check -> tests.add(DynamicTest.dynamicTest(
                            line.toString(),
                            () -> wire.runAlone(() -> Expect.within(line, () -> check.accept(wire))))));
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
                        .map(revision -> Map.entry(revision, misfits(lines, wireOf(revision))))
                        .min(Comparator.comparing(Map.Entry::getValue))
                        .orElseThrow()
                        .getKey());
    }

    private long misfits(List<Line> lines, Wire wire) {
        return lines.stream()
                .filter(line -> !line.failed())
                .flatMap(line -> checkOf(line).stream())
                .filter(check -> Expect.failureOf(() -> check.accept(wire)).isPresent())
                .count();
    }

    private Optional<String> agreedIn(Line line) {
        JsonNode rules = schema.newest().connection();
        return line.result()
                .filter(result -> line.method().equals(rules.path("open").asString("")))
                .flatMap(result -> result.optional(rules.path("revisionMember").asString("")))
                .flatMap(JsonNode::stringValueOpt);
    }

    private Optional<Consumer<Wire>> checkOf(Line line) {
        if (line.failed()) {
            return Optional.of(wire -> new ErrorReplay(generated, wire).verify(line));
        }
        return line.result()
                .<Consumer<Wire>>map(result -> wire -> result(line.method(), result, wire.revision()))
                .or(() -> line.notificationParams()
                        .map(params -> wire -> notification(line.method(), params, wire.revision())));
    }

    private Wire wireOf(String revision) {
        return wires.computeIfAbsent(revision, id -> new Wire(generated, schema.at(id)));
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
