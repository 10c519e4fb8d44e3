package dev.agentstore.benchmarks.workload;

import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What the stub answers to a method. The first reply that fits is used; a request that none fits is refused.
 *
 * @param route the verb and path, with {@link Payloads#ID} for each path param
 * @param when params that the request must have, where an empty text also stands for absence
 * @param notifications what is sent straight after the result
 */
record Reply(String method, String route, Map<String, String> when, String result, List<String> notifications) {

    static Reply to(MethodDescriptor<?, ?> method, JsonNode result) {
        HttpRoute route = method.route();
        String line = route == null ? "" : route.verb() + " " + route.path().replaceAll("\\{\\w+}", Payloads.ID);
        return new Reply(method.name(), line, Map.of(), result.toString(), List.of());
    }

    Reply when(String param, String value) {
        return new Reply(method, route, Map.of(param, value), result, notifications);
    }

    Reply followedBy(List<String> messages) {
        return new Reply(method, route, when, result, messages);
    }
}
