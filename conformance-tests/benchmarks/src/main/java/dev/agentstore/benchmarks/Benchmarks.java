package dev.agentstore.benchmarks;

import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Report;
import dev.agentstore.benchmarks.workload.Workloads;
import dev.agentstore.benchmarks.workload.Workloads.Workload;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code Benchmarks MODULE [--prepare] [--quick] [WORKLOAD...]}, as the script {@code run} calls it. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        List<String> names = new ArrayList<>(List.of(args));
        Lab lab = new Lab(Path.of(names.remove(0)), names.remove("--quick"), new Report());
        boolean prepare = names.remove("--prepare");
        Map<String, Workload> chosen = Workloads.all();
        if (!chosen.keySet().containsAll(names)) {
            names.removeAll(chosen.keySet());
            System.err.println("Not a workload: " + names + ". There are " + chosen.keySet() + ".");
            System.exit(2);
        }
        if (!names.isEmpty()) {
            chosen.keySet().retainAll(names);
        }
        if (prepare) {
            for (Workload workload : chosen.values()) {
                workload.prepare(lab);
            }
        } else {
            System.exit(run(lab, chosen) ? 0 : 1);
        }
    }

    /** Returns false if a workload failed. A missed target is a figure, and no failure. */
    private static boolean run(Lab lab, Map<String, Workload> workloads) throws Exception {
        // An interrupted run must leave no stub behind.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        long start = System.nanoTime();
        lab.report()
                .remark(String.format(
                        Locale.ROOT,
                        "Java %s, %d processors, load %.1f at the start.%s",
                        Runtime.version(),
                        Runtime.getRuntime().availableProcessors(),
                        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
                        lab.quick() ? " Quick mode: the JVMs are not warm, so do not quote these figures." : ""));
        boolean sound = true;
        for (Map.Entry<String, Workload> workload : workloads.entrySet()) {
            try {
                workload.getValue().run(lab);
            } catch (Exception e) {
                sound = false;
                lab.report().remark(workload.getKey() + " FAILED: " + e);
            }
        }
        lab.report().remark("Took " + Math.round((System.nanoTime() - start) / 1e9) + " s.");
        lab.report().save(lab.target());
        return sound;
    }
}
