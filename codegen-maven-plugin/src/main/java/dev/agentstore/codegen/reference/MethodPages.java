package dev.agentstore.codegen.reference;

import static dev.agentstore.codegen.reference.Page.code;
import static dev.agentstore.codegen.reference.Page.link;
import static dev.agentstore.codegen.reference.Page.text;

import dev.agentstore.codegen.model.Connection;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The pages of methods and of their routes. */
final class MethodPages {
    private final Protocol protocol;

    MethodPages(Protocol protocol) {
        this.protocol = protocol;
    }

    static boolean isVerified(Method method) {
        return "observed".equals(method.evidence());
    }

    Page methods() {
        Page page = new Page("Methods")
                .paragraph("A method is verified if it was called on a real server of its first revision. That says"
                        + " nothing of the params and members that later revisions add.");
        protocol.clients().forEach((client, methods) -> {
            page.heading(2, code(client + "()") + " client");
            page.paragraph(text(protocol.clientDescriptions().getOrDefault(client, "")));
            methods.forEach(method -> describe(page, method));
        });
        return page;
    }

    private void describe(Page page, Method method) {
        List<String> facts = new ArrayList<>();
        facts.add("Java: " + code(method.client() + "()." + method.javaName() + "(…)"));
        facts.add("Result: " + Cells.type(method.result()));
        facts.add("HTTP: " + http(method));
        facts.add("Sent again: " + replay(method));
        if (method.slow()) {
            facts.add("Slow: it gets the long timeout");
        }
        String revisions = Cells.revisions(method.traits());
        facts.add("Revisions: " + (revisions.isEmpty() ? "all" : revisions));
        facts.add("Verified on a real server: " + verified(method));
        page.heading(3, code(method.name()))
                .paragraph(Cells.description(method.traits()))
                .bullets(facts);
        Cells.members(page, "Param", method.params().members());
    }

    private String http(Method method) {
        Route route = method.route();
        if (route != null) {
            return code(route.verb() + " " + route.path());
        }
        Connection connection = protocol.connection();
        boolean inHandshake = connection != null
                && Stream.of("open", "confirm").map(connection.settings()::get).anyMatch(method.name()::equals);
        return inHandshake ? "only within the handshake" : "no route";
    }

    private static String replay(Method method) {
        return switch (method.replay()) {
            case READ -> "safe, it changes nothing";
            case KEYED -> "safe with the same " + code(Objects.requireNonNullElse(method.idempotencyKey(), "key"));
            case SAME -> "it ends in the same state, though the reply may differ";
            case UNSAFE -> "unsafe";
        };
    }

    private String verified(Method method) {
        if (isVerified(method)) {
            String first = protocol.revisionIds().get(0);
            return "yes, at " + code(Objects.requireNonNullElse(method.traits().since(), first));
        }
        if (method.evidence() == null) {
            return "no";
        }
        return method.evidence().equals("source") ? "no, read in the server's source" : "no, inferred";
    }

    Page routes() {
        Page page = new Page("HTTP routes");
        Connection connection = protocol.connection();
        if (connection != null) {
            page.paragraph("Paths follow " + setting(connection, "basePath") + ". The handshake is a POST to "
                    + setting(connection, "openPath") + " and one to " + setting(connection, "confirmPath")
                    + "; every call after the first carries the header " + setting(connection, "connectionHeader")
                    + ".");
        }
        List<List<String>> rows = new ArrayList<>();
        List<String> unrouted = new ArrayList<>();
        for (Method method : protocol.methods()) {
            Route route = method.route();
            String link = link(method.name(), Reference.METHODS);
            if (route == null) {
                unrouted.add(link);
            } else {
                rows.add(List.of(
                        route.verb(), code(route.path()), placement(route), link, Cells.revisions(method.traits())));
            }
        }
        page.table(List.of("Verb", "Path", "Other params", "Method", "Revisions"), rows);
        return unrouted.isEmpty()
                ? page
                : page.heading(2, "Methods without a route").bullets(unrouted);
    }

    private static String setting(Connection connection, String name) {
        return code(connection.settings().getOrDefault(name, ""));
    }

    private static String placement(Route route) {
        return switch (route.params()) {
            case NONE -> "";
            case QUERY -> "query";
            case BODY -> "JSON body";
        };
    }
}
