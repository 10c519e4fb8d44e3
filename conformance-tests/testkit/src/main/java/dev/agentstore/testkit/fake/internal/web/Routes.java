package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The schema's route table, read from the server's side. */
final class Routes {
    /** A route that fits a path. */
    record Match(MethodSchema method, Route route, Map<String, String> pathParams) {}

    private record Template(MethodSchema method, Route route, List<String> segments) {}

    private final List<Template> templates = new ArrayList<>();

    Routes(Contract contract) {
        for (String step : List.of("open", "confirm")) {
            Route route = new Route("POST", contract.connection(step + "Path"), step.equals("open") ? "body" : "none");
            contract.method(contract.connection(step)).ifPresent(method -> add(contract, method, route));
        }
        contract.methods().forEach(method -> method.route().ifPresent(route -> add(contract, method, route)));
        templates.sort(
                Comparator.comparing(template -> template.route().pathParams().size()));
    }

    private void add(Contract contract, MethodSchema method, Route route) {
        String path = contract.connection("basePath") + route.path();
        templates.add(new Template(method, route, List.of(path.substring(1).split("/", -1))));
    }

    /** The routes of any verb that fit the decoded segments, the most literal first. */
    List<Match> match(List<String> segments) {
        return templates.stream()
                .filter(template -> template.segments().size() == segments.size())
                .flatMap(template -> match(template, segments).stream())
                .toList();
    }

    private static Optional<Match> match(Template template, List<String> segments) {
        Map<String, String> params = new LinkedHashMap<>();
        for (int i = 0; i < segments.size(); i++) {
            String expected = template.segments().get(i);
            if (expected.startsWith("{") && !segments.get(i).isEmpty()) {
                params.put(expected.substring(1, expected.length() - 1), segments.get(i));
            } else if (!expected.equals(segments.get(i))) {
                return Optional.empty();
            }
        }
        return Optional.of(new Match(template.method(), template.route(), params));
    }
}
