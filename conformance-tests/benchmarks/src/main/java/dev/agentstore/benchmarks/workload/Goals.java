package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.client.Clients.OURS;

import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.benchmarks.harness.Sample;
import java.nio.file.Path;
import java.util.List;

/** Each goal of the plugin in a fresh Maven, on our schema and on one several times its size. */
final class Goals implements Workloads.Workload {
    private static final List<String> GOALS = List.of("generate", "diff", "docs");
    private static final int LARGE = 8;

    @Override
    public void prepare(Lab lab) throws Exception {
        MavenProject project = new MavenProject(lab, OURS);
        new Schemas(lab).write(project.resolve("schema"), 1);
        project.run("generate-sources");
    }

    @Override
    public void run(Lab lab) throws Exception {
        MavenProject project = new MavenProject(lab, OURS);
        for (int copies : List.of(1, LARGE)) {
            Path schema = new Schemas(lab).write(lab.work("schema-" + copies), copies);
            List<Contender> goals = GOALS.stream()
                    .map(goal -> new Contender(goal, length -> time(project, goal, schema)))
                    .toList();
            String input = copies == 1 ? "our schema" : copies + " times our schema";
            lab.report()
                    .time(
                            "goal",
                            input,
                            GOALS,
                            lab.rounds(Rounds.ofOneShot(0, 3)).run(goals));
        }
    }

    private static Sample time(MavenProject project, String goal, Path schema) throws Exception {
        project.clean();
        MavenProject.Timing timing = project.run(
                "-o",
                "dev.agentstore:agent-store-maven-plugin:" + goal,
                "-Dagent-store.schema=" + schema,
                "-Dagent-store.packageName=com.example.store",
                "-Dagent-store.baselineRevision=fp-20");
        Checks.equal(false, project.written(".java", ".json", ".md").isEmpty());
        return new Sample(timing.lastGoalNanos(), 1);
    }
}
