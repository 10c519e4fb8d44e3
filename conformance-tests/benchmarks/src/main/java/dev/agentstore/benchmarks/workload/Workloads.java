package dev.agentstore.benchmarks.workload;

import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.protocol.model.ClientInfo;
import java.util.LinkedHashMap;
import java.util.Map;

/** Every workload by name. */
public final class Workloads {
    static final ClientInfo ME = new ClientInfo("benchmark", "1.0");

    private Workloads() {}

    /** Measures something and adds it to the report. */
    public interface Workload {
        void run(Lab lab) throws Exception;

        /** Downloads what it needs, while there is still a network. */
        default void prepare(Lab lab) throws Exception {}
    }

    /** In the order in which they run: those with targets, then the wide timings. */
    public static Map<String, Workload> all() {
        Map<String, Workload> all = new LinkedHashMap<>();
        all.put("slow-call", BehindSlowCall::run);
        all.put("http-call", Calls::http);
        all.put("large-request", Calls::largeRequest);
        all.put("cold-start", Calls::coldStart);
        all.put("flood", Calls::flood);
        all.put("decode", Decoding::run);
        all.put("store-list", Calls::storeList);
        all.put("round-trip", Calls::roundTrip);
        all.put("in-flight", Calls::inFlight);
        all.put("build", new Builds());
        all.put("sub-clients", SubClients::run);
        all.put("sdk", SdkLayer::run);
        all.put("goals", new Goals());
        return all;
    }
}
