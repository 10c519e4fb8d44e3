package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.client.Clients.OURS;

import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Figure;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.benchmarks.harness.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Our plugin beside jsonschema2pojo's, on the same types. */
final class Builds implements Workloads.Workload {
    private static final String PEER = "jsonschema2pojo";

    private final Map<String, String> notes = new HashMap<>();

    private interface Build {
        double nanos(String name, MavenProject project) throws Exception;
    }

    @Override
    public void prepare(Lab lab) throws Exception {
        Schemas schemas = new Schemas(lab);
        schemas.write(new MavenProject(lab, OURS).resolve("schema"), 1);
        schemas.writePlain(new MavenProject(lab, PEER).resolve("schema"));
        for (String name : List.of(OURS, PEER)) {
            MavenProject project = new MavenProject(lab, name);
            project.clean();
            project.run("compile");
        }
    }

    @Override
    public void run(Lab lab) throws Exception {
        List<Figure> rebuilds = race(lab, this::rebuild);
        lab.report().compare("generate", race(lab, this::generate), Map.of(PEER, 1.0));
        lab.report().compare("rebuild", rebuilds, Map.of(PEER, 2.0));
    }

    private List<Figure> race(Lab lab, Build build) throws Exception {
        List<Contender> contenders = List.of(contender(lab, OURS, build), contender(lab, PEER, build));
        return lab.rounds(Rounds.ofOneShot(0, 5)).run(contenders).stream()
                .map(figure -> figure.noting(notes.getOrDefault(figure.contender(), "")))
                .toList();
    }

    private static Contender contender(Lab lab, String name, Build build) throws IOException {
        MavenProject project = new MavenProject(lab, name);
        return new Contender(name, length -> new Sample(build.nanos(name, project), 1));
    }

    private double generate(String name, MavenProject project) throws Exception {
        project.clean();
        double nanos = project.run("-o", "generate-sources").lastGoalNanos();
        long lines = 0;
        Map<Path, Long> sources = project.written(".java");
        for (Path source : sources.keySet()) {
            lines += Files.readAllLines(source).size();
        }
        Checks.equal(true, sources.keySet().stream().anyMatch(source -> source.endsWith("StoreItem.java")));
        notes.put(name, sources.size() + " files, " + lines + " lines");
        return nanos;
    }

    private double rebuild(String name, MavenProject project) throws Exception {
        Map<Path, Long> before = project.written(".java", ".class");
        double nanos = project.run("-o", "compile").wholeNanos();
        Map<Path, Long> rewritten = new HashMap<>(project.written(".java", ".class"));
        rewritten.entrySet().removeAll(before.entrySet());
        if (name.equals(OURS)) {
            Checks.equal(Map.of(), rewritten);
        }
        notes.put(name, rewritten.size() + " of " + before.size() + " sources and classes rewritten");
        return nanos;
    }
}
