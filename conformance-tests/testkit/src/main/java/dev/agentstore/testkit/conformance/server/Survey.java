package dev.agentstore.testkit.conformance.server;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.conformance.server.Finding.Kind;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.Problem;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One pass over a server's read-only methods. */
final class Survey {
    private static final String NO_SUCH_METHOD = "conformance/no-such-method";

    private final Session session;
    private final UntypedProtocol protocol;
    private final RevisionSchema revision;
    private final SeenObjects seen = new SeenObjects();
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Set<String> checked = new TreeSet<>();
    private final Map<String, String> unchecked = new TreeMap<>();

    Survey(Session session, UntypedProtocol protocol, RevisionSchema revision) {
        this.session = session;
        this.protocol = protocol;
        this.revision = revision;
    }

    ServerReport run() {
        Optional<AppServerException> unknownMethod = answerToUnknownMethod();
        List<MethodSchema> reads = new ArrayList<>();
        for (MethodSchema method : revision.methods()) {
            if (method.name().equals(protocol.connection().open())) {
                compare(method, session.handshake(protocol.read(method.name())));
            } else if (method.replay().equals("read")) {
                reads.add(method);
            } else {
                unchecked.put(method.name(), "not read-only");
            }
        }
        // Lists go first, because they supply the ids that the others need.
        reads.sort(Comparator.comparing(
                method -> method.paramsSchema().minimalValue().size()));
        reads.forEach(method -> seen.paramsFor(method).forEach(params -> call(method, params, unknownMethod)));
        unchecked.keySet().removeAll(checked);
        return new ServerReport(session.revision(), List.copyOf(findings), List.copyOf(checked), unchecked);
    }

    /** An unknown method has no error code of its own, so the server is asked how it words one. */
    private Optional<AppServerException> answerToUnknownMethod() {
        try {
            session.call(protocol.read(NO_SUCH_METHOD), JsonNodeFactory.instance.objectNode());
            return Optional.empty();
        } catch (AppServerException e) {
            return Optional.of(e);
        }
    }

    private void call(MethodSchema method, JsonNode params, Optional<AppServerException> unknownMethod) {
        try {
            compare(method, session.call(protocol.read(method.name()), params));
        } catch (ProtocolException unreadable) {
            checked.add(method.name());
            findings.add(new Finding(Kind.INVALID_RESULT, method.name(), "", String.valueOf(unreadable.getMessage())));
        } catch (AppServerException error) {
            if (unknownMethod.filter(model -> saysTheSame(model, error, method)).isPresent()) {
                findings.add(new Finding(Kind.MISSING_METHOD, method.name(), "", "the server does not know it"));
                return;
            }
            unchecked.put(method.name(), "present, but answered " + error.code());
            if (revision.errors().stream().noneMatch(declared -> declared.code().equals(error.code()))) {
                findings.add(
                        new Finding(Kind.UNDECLARED_VALUE, method.name(), "", "undeclared error code " + error.code()));
            }
        }
    }

    private static boolean saysTheSame(AppServerException model, AppServerException error, MethodSchema method) {
        return model.code().equals(error.code())
                && String.valueOf(model.getMessage())
                        .replace(NO_SUCH_METHOD, method.name())
                        .equals(error.getMessage());
    }

    private void compare(MethodSchema method, JsonNode result) {
        checked.add(method.name());
        seen.add(method, result);
        List<Problem> undeclared = method.resultSchema().undeclared(result);
        undeclared.forEach(problem -> report(method, problem));
        List<String> explained =
                undeclared.stream().map(problem -> extentOf(problem) + "/").toList();
        method.resultSchema().validate(result).stream()
                .filter(problem -> explained.stream().noneMatch((problem.path() + "/")::startsWith))
                .forEach(problem -> report(method, problem));
    }

    /** The validator refuses a new value of a closed set too, and all of a new union case. Saying it once will do. */
    private static JsonPointer extentOf(Problem undeclared) {
        return undeclared.kind() == Problem.Kind.UNDECLARED_CASE
                ? undeclared.path().head()
                : undeclared.path();
    }

    private void report(MethodSchema method, Problem problem) {
        Kind kind = switch (problem.kind()) {
            case INVALID -> Kind.INVALID_RESULT;
            case UNDECLARED_MEMBER -> Kind.UNDECLARED_MEMBER;
            case UNDECLARED_VALUE, UNDECLARED_CASE -> Kind.UNDECLARED_VALUE;
        };
        String anyItem = problem.path().toString().replaceAll("/\\d+(?=/|$)", "/*");
        findings.add(new Finding(kind, method.name(), anyItem, problem.message()));
    }
}
