package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.schema.RawSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Checks generated code against the schema that it came from.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> generatedCodeKeepsToTheSchema() {
 *     return Conformance.of(RawSchema.load(Path.of("app-server.openrpc.json")), "com.example.store").tests();
 * }
 * }</pre>
 *
 * <p>Instances are immutable: each setting returns a new one.
 */
public final class Conformance {
    private static final int DEFAULT_TRIES = 10;

    private final RawSchema schema;
    private final GeneratedPackage generated;
    private final List<String> revisions;
    private final Set<String> only;
    private final long seed;
    private final int tries;

    private Conformance(
            RawSchema schema,
            GeneratedPackage generated,
            List<String> revisions,
            Set<String> only,
            long seed,
            int tries) {
        this.schema = schema;
        this.generated = generated;
        this.revisions = revisions;
        this.only = only;
        this.seed = seed;
        this.tries = tries;
    }

    /**
     * Prepares to check a package, at its newest revision and at each released one that it has.
     *
     * @param schema the schema that the package was generated from
     * @param packageName the plugin's {@code packageName}, found through the thread's context class loader
     * @return the checks
     * @throws IllegalArgumentException if the package holds no generated code
     */
    public static Conformance of(RawSchema schema, String packageName) {
        return of(schema, packageName, Thread.currentThread().getContextClassLoader());
    }

    /**
     * Like {@link #of(RawSchema, String)}, for a package in another class loader.
     *
     * @param schema the schema that the package was generated from
     * @param packageName the plugin's {@code packageName}
     * @param loader where to find it
     * @return the checks
     */
    public static Conformance of(RawSchema schema, String packageName, ClassLoader loader) {
        GeneratedPackage generated = new GeneratedPackage(packageName, loader);
        List<String> known = generated.revisionsOf(schema);
        List<String> revisions = known.stream()
                .filter(id -> schema.releasedRevisions().contains(id) || id.equals(known.get(known.size() - 1)))
                .toList();
        return new Conformance(schema, generated, revisions, Set.of(), 0, DEFAULT_TRIES);
    }

    /**
     * Chooses the revisions to check.
     *
     * @param ids at least one revision that the package has
     * @return the changed checks
     */
    public Conformance revisions(String... ids) {
        List<String> known = generated.revisionsOf(schema);
        if (ids.length == 0 || !known.containsAll(List.of(ids))) {
            throw new IllegalArgumentException("Choose among the revisions " + known + ", not " + List.of(ids));
        }
        return new Conformance(schema, generated, List.of(ids), only, seed, tries);
    }

    /**
     * Narrows the checks to some methods and notifications. They get the same values as in a full run.
     *
     * @param names their wire names, or {@code protocol} for the tables of the whole package. A name that has no
     *     check at the chosen revisions makes {@link #tests()} and {@link #run()} throw an
     *     {@link IllegalArgumentException}.
     * @return the changed checks
     */
    public Conformance only(String... names) {
        return new Conformance(schema, generated, revisions, Set.copyOf(List.of(names)), seed, tries);
    }

    /**
     * Sets the seed of the random values. It is 0 unless set, so that two runs check the same values.
     *
     * @param seed any number
     * @return the changed checks
     */
    public Conformance seed(long seed) {
        return new Conformance(schema, generated, revisions, only, seed, tries);
    }

    /**
     * Sets how many random values each check gets, on top of those that cover the schema. It is 10 unless set.
     *
     * @param tries zero or more
     * @return the changed checks
     */
    public Conformance tries(int tries) {
        if (tries < 0) {
            throw new IllegalArgumentException("tries must not be negative, but is " + tries);
        }
        return new Conformance(schema, generated, revisions, only, seed, tries);
    }

    /** {@return the checks as JUnit tests, one for each revision and method, for a {@code @TestFactory} to return} */
    public Stream<DynamicNode> tests() {
        Trials trials = begin();
        return revisions.stream()
                .map(revision -> DynamicContainer.dynamicContainer(
                        "revision " + revision,
                        subjects(revision, trials)
                                .map(subject ->
                                        DynamicTest.dynamicTest(revision + " " + subject.name(), subject::verify))));
    }

    /** {@return the failures of all checks, run now and without JUnit; empty if the package conforms} */
    public List<ConformanceFailure> run() {
        Trials trials = begin();
        List<ConformanceFailure> failures = new ArrayList<>();
        for (String revision : revisions) {
            try (Stream<Subject> subjects = subjects(revision, trials)) {
                subjects.forEach(subject -> failures.addAll(subject.failures()));
            }
        }
        return List.copyOf(failures);
    }

    /**
     * Replays recorded traffic. Each result and notification must be valid, have no undeclared member, and decode and
     * encode back unchanged. Each error goes through the generated transport and must become the right exception.
     *
     * @param folder holds the {@code .jsonl} files
     * @return JUnit tests, one for each recorded line that has something to check
     * @throws IllegalArgumentException if the folder is missing, holds nothing to check, or has a line that is not JSON
     */
    public Stream<DynamicNode> replay(Path folder) {
        return RecordingReplay.tests(schema, generated, Recording.read(folder));
    }

    /** A name that matches nothing would pass for a method that conforms. */
    private Trials begin() {
        Trials trials = new Trials(seed, tries);
        Set<String> unmatched = new TreeSet<>(only);
        revisions.stream()
                .flatMap(revision -> subjects(revision, trials))
                .map(Subject::name)
                .forEach(unmatched::remove);
        if (!unmatched.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no method or notification " + unmatched + " to check at the revisions " + revisions);
        }
        return trials;
    }

    private Stream<Subject> subjects(String revision, Trials trials) {
        Wire wire = new Wire(generated, schema.at(revision));
        return new Subjects(schema, schema.at(revision), generated, trials, wire)
                .all()
                .filter(subject -> only.isEmpty() || only.contains(subject.name()))
                .onClose(wire::close);
    }
}
