package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.testkit.conformance.Subject.Check;
import dev.agentstore.testkit.schema.ErrorSchema;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.NotificationSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares the generated descriptors and tables with the schema. */
record TableChecks(RawSchema schema, GeneratedPackage generated) {
    List<Check> protocol(RevisionSchema revision) {
        List<Check> checks = new ArrayList<>();
        checks.add(new Check("revisions", this::revisions));
        checks.add(new Check("methods and error codes", this::names));
        if (!revision.connection().isMissingNode()) {
            checks.add(new Check("connection rules", () -> connection(revision.connection())));
            checks.add(new Check("protocol descriptor", this::protocolDescriptor));
        }
        return checks;
    }

    void descriptor(MethodSchema method, MethodDescriptor<?, ?> descriptor) {
        HttpRoute route = method.route()
                .map(declared -> new HttpRoute(
                        declared.verb(),
                        declared.path(),
                        HttpRoute.Params.valueOf(declared.params().toUpperCase(Locale.ROOT))))
                .orElse(null);
        Expect.equal("the route", route, descriptor.route());
        if (!schema.newest().connection().isMissingNode()) {
            Expect.equal(
                    "the route table's entry", route, generated.httpRouteTable().get(method.name()));
        }
        Expect.equal(
                "the replay class", method.replay(), descriptor.replay().name().toLowerCase(Locale.ROOT));
        Expect.equal("the idempotency key", keyOf(method), descriptor.keyMember());
        Expect.equal("the slow flag", method.slow(), descriptor.isSlow());
        for (String revision : generated.revisionsOf(schema)) {
            boolean has = schema.at(revision).method(method.name()).isPresent();
            Expect.equal("isIn(\"" + revision + "\")", has, descriptor.isIn(revision));
        }
    }

    private static @Nullable String keyOf(MethodSchema method) {
        return method.replay().equals("keyed") ? method.idempotencyKey().orElse(null) : null;
    }

    private void revisions() {
        List<String> all = generated.revisions().all();
        List<String> declared = schema.revisions();
        Expect.equal("the revisions", declared.subList(0, Math.min(all.size(), declared.size())), all);
        Expect.equal(
                "the released revisions",
                schema.releasedRevisions().stream().filter(all::contains).toList(),
                generated.revisions().released());
    }

    private void names() {
        expectNames("methods", at -> at.methods().stream().map(MethodSchema::name), namesOf(generated.methods()));
        expectNames("error codes", at -> at.errors().stream().map(ErrorSchema::code), generated.errorCodes());
    }

    private void connection(JsonNode declared) {
        ConnectionRules expected = JsonMapper.shared().treeToValue(declared, ConnectionRules.class);
        Expect.equal("the connection rules", expected, generated.protocol().connection());
    }

    private void protocolDescriptor() {
        expectNames(
                "methods",
                at -> at.methods().stream().map(MethodSchema::name),
                namesOf(generated.protocol().methods()));
        expectNames(
                "notifications",
                at -> at.notifications().stream().map(NotificationSchema::name),
                generated.protocol().notifications().stream()
                        .map(NotificationDescriptor::name)
                        .toList());
    }

    private static List<String> namesOf(List<MethodDescriptor<?, ?>> methods) {
        return methods.stream().map(MethodDescriptor::name).toList();
    }

    private void expectNames(String what, Function<RevisionSchema, Stream<String>> names, List<String> actual) {
        Set<String> missing = new TreeSet<>();
        generated.revisionsOf(schema).stream().map(schema::at).flatMap(names).forEach(missing::add);
        List<String> extra =
                actual.stream().filter(name -> !missing.contains(name)).toList();
        actual.forEach(missing::remove);
        Expect.that(
                missing.isEmpty() && extra.isEmpty(),
                () -> "among the " + what + ", " + missing + " are not generated and " + extra + " are not declared");
    }
}
