package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Route;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Links an HTTP route, and checks that it has a place for every param. */
final class RouteLinker {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}/]+)}");
    private static final Pattern PLAIN_SEGMENT = Pattern.compile("(?!\\.\\.?$)[A-Za-z0-9._~:@-]+");

    private final TypeLinker types;

    RouteLinker(TypeLinker types) {
        this.types = types;
    }

    Route link(Node route, ObjectType params) {
        Keywords.ROUTE.check(route);
        String verb = route.requiredText("verb");
        Keywords.choice(route, "verb", List.of("GET", "POST", "PUT", "PATCH", "DELETE"));
        String where = Keywords.choice(route, "params", List.of("body", "query"));
        Route.Placement placement =
                where == null ? Route.Placement.NONE : Route.Placement.valueOf(where.toUpperCase(Locale.ROOT));

        Map<String, Member> unplaced = new LinkedHashMap<>();
        params.members().forEach(member -> unplaced.put(member.name(), member));
        String path = route.requiredText("path");
        checkPath(path, route.placeOf("path"), unplaced);
        if (!route.has("params") && !unplaced.isEmpty()) {
            route.report("This route would drop the params " + unplaced.keySet()
                    + ". Say where they go with \"params\": \"body\" or \"query\".");
        } else if (placement == Route.Placement.BODY && verb.equals("GET")) {
            route.placeOf("params").report("A GET request has no body.");
        } else if (placement == Route.Placement.QUERY) {
            unplaced.values().stream()
                    .filter(member -> types.isContainer(member.type()))
                    .forEach(member -> route.placeOf("params")
                            .report("\"" + member.name()
                                    + "\" is an array or an object, which a query string cannot hold."));
        }
        return new Route(verb, path, placement, route.location());
    }

    private void checkPath(String path, Node place, Map<String, Member> unplaced) {
        if (!path.startsWith("/")) {
            place.report("A path must start with \"/\".");
            return;
        }
        for (String segment : path.substring(1).split("/", -1)) {
            Matcher placeholder = PLACEHOLDER.matcher(segment);
            if (placeholder.matches()) {
                String name = placeholder.group(1);
                Member param = unplaced.remove(name);
                if (param == null) {
                    place.report(segment + " is not a param of this method." + Spelling.hint(name, unplaced.keySet()));
                } else if (!param.required()
                        || param.type() instanceof Type.OrNull
                        || types.isContainer(param.type())) {
                    place.report(segment + " must be a required scalar that is never null.");
                }
            } else if (!PLAIN_SEGMENT.matcher(segment).matches()) {
                place.report("\"" + segment + "\" is neither a plain path segment nor a whole {param}.");
            }
        }
    }
}
