package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.testkit.conformance.CodecChecks.Role;
import dev.agentstore.testkit.conformance.Subject.Check;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.NotificationSchema;
import dev.agentstore.testkit.schema.RawSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which checks each method and notification gets at one revision. */
record Subjects(RawSchema schema, RevisionSchema revision, GeneratedPackage generated, Trials trials, Wire wire) {

    Stream<Subject> all() {
        List<Subject> all = new ArrayList<>();
        all.add(subject("protocol", () -> new TableChecks(schema, generated).protocol(revision)));
        revision.methods().forEach(method -> all.add(subject(method.name(), () -> checksOf(method))));
        revision.notifications().forEach(each -> all.add(subject(each.name(), () -> checksOf(each))));
        if (hasTransports()) {
            List<String> known = generated.revisionsOf(schema);
            schema.at(known.get(known.size() - 1)).methods().stream()
                    .filter(method -> revision.method(method.name()).isEmpty())
                    .forEach(method -> all.add(subject(method.name(), () -> checksOfLacking(method))));
        }
        return all.stream();
    }

    private Subject subject(String name, Supplier<List<Check>> checks) {
        return new Subject(name, wire, checks);
    }

    private List<Check> checksOf(MethodSchema method) {
        MethodDescriptor<Object, @Nullable Object> descriptor = generated.method(method.name());
        List<Check> checks = new ArrayList<>();
        checks.add(new Check("descriptor", () -> new TableChecks(schema, generated).descriptor(method, descriptor)));
        checks.addAll(codecChecks(Role.PARAMS, method.paramsSchema(), descriptor.paramsCodec()));
        checks.addAll(codecChecks(Role.RESULT, method.resultSchema(), descriptor.resultCodec()));
        RequestChecks requests = new RequestChecks(descriptor, trials);
        checks.add(new Check("params: bounds", () -> requests.bounds(method, revision.revision())));
        checks.add(trials.once(
                descriptor,
                new Check("params: revision gates", () -> requests.gates(schema, generated.revisionsOf(schema)))));
        if (hasTransports()) {
            checks.addAll(new StubChecks(method, generated, trials, wire).all());
        }
        return checks;
    }

    private List<Check> checksOfLacking(MethodSchema method) {
        return List.of(new Check("revision gate", new StubChecks(method, generated, trials, wire)::gated));
    }

    private List<Check> checksOf(NotificationSchema notification) {
        Codec<?> codec = generated.notification(notification.name()).codec();
        List<Check> checks = new ArrayList<>(codecChecks(Role.NOTIFICATION, notification.paramsSchema(), codec));
        if (hasTransports()) {
            checks.add(new Check("typed listener", new ListenerCheck(notification, generated, trials, wire)::run));
        }
        return checks;
    }

    private List<Check> codecChecks(Role role, ValueSchema values, Codec<?> codec) {
        return new CodecChecks(generated.bind(values, codec, revision.revision()), trials).all(role);
    }

    private boolean hasTransports() {
        return !revision.connection().isMissingNode();
    }
}
