package dev.agentstore.codegen.diff;

import static dev.agentstore.codegen.diff.Direction.REPLY;
import static dev.agentstore.codegen.diff.Direction.REQUEST;

import dev.agentstore.codegen.model.Connection;
import dev.agentstore.codegen.model.ErrorCode;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Notification;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Revision;
import dev.agentstore.codegen.model.Route;
import dev.agentstore.codegen.problem.Location;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Compares two protocols. Wire verdicts are about the newest revision of each; source verdicts are about the code that
 * is generated for all its revisions.
 */
public final class ProtocolDiff {
    private static final Elements<Revision> REVISIONS =
            new Elements<>("revision", Revision::id, Revision::traits, Rule.REVISION_ADDED, Rule.REVISION_REMOVED);
    private static final Elements<Method> METHODS =
            new Elements<>("method", Method::name, Method::traits, Rule.METHOD_ADDED, Rule.METHOD_REMOVED);
    private static final Elements<Notification> NOTIFICATIONS = new Elements<>(
            "notification",
            Notification::name,
            Notification::traits,
            Rule.NOTIFICATION_ADDED,
            Rule.NOTIFICATION_REMOVED);
    private static final Elements<ErrorCode> ERRORS =
            new Elements<>("error code", ErrorCode::code, ErrorCode::traits, Rule.ERROR_ADDED, Rule.ERROR_REMOVED);

    private final Protocol before;
    private final Protocol after;
    private final DefinitionRules definitions;

    private ProtocolDiff(Protocol before, Protocol after) {
        this.before = before;
        this.after = after;
        this.definitions = new DefinitionRules(before, after);
    }

    /** Returns what changed, the worst first. Descriptions and the order of definitions do not count. */
    public static List<Change> between(Protocol before, Protocol after) {
        return new ProtocolDiff(before, after).compare();
    }

    private List<Change> compare() {
        Changes changes = new Changes();
        Location document = after.traits().location();
        revisions(new Site(changes, "", document, List.of(REQUEST), false, null));
        Site root = new Site(changes, "", document, List.of(), true, bump());
        connection(root.travelling(REQUEST));
        METHODS.compare(root.travelling(REQUEST), before.methods(), after.methods(), this::method);
        NOTIFICATIONS.compare(
                root.travelling(REPLY), before.notifications(), after.notifications(), this::notification);
        ERRORS.compare(root.travelling(REPLY), before.errors(), after.errors(), ProtocolDiff::error);
        definitions.compareAll(root);
        return changes.sorted();
    }

    private @Nullable String bump() {
        String newest = after.newestRevision().id();
        boolean extendsHistory =
                after.revisionIds().contains(before.newestRevision().id())
                        && !before.revisionIds().contains(newest);
        return extendsHistory ? newest : null;
    }

    private void revisions(Site root) {
        // A lone revision is only a version label, and a new label takes away no support for older servers.
        if (before.revisions().size() > 1 || after.revisionIds().containsAll(before.revisionIds())) {
            REVISIONS.compare(
                    root,
                    before.revisions(),
                    after.revisions(),
                    (site, old, now) -> site.attribute("released", old.released(), now.released()));
        }
    }

    private void connection(Site root) {
        Connection old = before.connection();
        Connection now = after.connection();
        if (old == null) {
            return;
        }
        Site site = new Site(
                root.changes(), "x-connection", (now == null ? old : now).location(), root.directions(), true, null);
        if (now == null) {
            site.report(Rule.CONNECTION_CHANGED, "the connection settings are gone", true);
        } else if (!old.settings().equals(now.settings())) {
            List<String> changed = old.settings().keySet().stream()
                    .filter(key -> !Objects.equals(
                            old.settings().get(key), now.settings().get(key)))
                    .sorted()
                    .toList();
            site.report(Rule.CONNECTION_CHANGED, "changed " + String.join(", ", changed));
        }
        if (now != null) {
            site.attribute("deadConnectionCodes", old.deadConnectionCodes(), now.deadConnectionCodes());
        }
    }

    private void method(Site site, Method old, Method now) {
        site.javaName(stub(old), stub(now));
        route(site, old.route(), now.route());
        replay(site, old, now);
        site.attribute("x-slow", old.slow(), now.slow());
        site.attribute("x-unknown-params", old.unknownParams(), now.unknownParams());
        definitions.params(site.child("params", now.traits()), old.params(), now.params());
        Site result = site.child("result", now.traits());
        definitions.value(site.directions().isEmpty() ? result : result.travelling(REPLY), old.result(), now.result());
    }

    private static String stub(Method method) {
        return method.client() + "()." + method.javaName();
    }

    private static void route(Site site, @Nullable Route old, @Nullable Route now) {
        if (old == null && now != null) {
            site.report(Rule.ROUTE_ADDED, "new route " + text(now));
        } else if (old != null && now == null) {
            site.report(Rule.ROUTE_REMOVED, "the route " + text(old) + " is gone");
        } else if (old != null && now != null && !stillServes(old, now)) {
            site.report(Rule.ROUTE_CHANGED, text(old) + " is now " + text(now));
        }
    }

    /** A route may start to read a query, which can be empty, but not a body, which cannot. */
    private static boolean stillServes(Route old, Route now) {
        boolean startsReadingAQuery = old.params() == Route.Placement.NONE && now.params() == Route.Placement.QUERY;
        return old.verb().equals(now.verb())
                && old.path().equals(now.path())
                && (old.params() == now.params() || startsReadingAQuery);
    }

    private static String text(Route route) {
        String params = route.params() == Route.Placement.NONE ? "" : " (" + word(route.params()) + ")";
        return route.verb() + " " + route.path() + params;
    }

    /** Old clients go on resending what they were told is safe to resend. */
    private static void replay(Site site, Method old, Method now) {
        boolean resent = old.replay() == Method.Replay.READ || old.replay() == Method.Replay.KEYED;
        boolean stillSafe = now.replay() == Method.Replay.READ
                || (old.replay() == now.replay() && Objects.equals(old.idempotencyKey(), now.idempotencyKey()));
        if (resent && !stillSafe) {
            site.report(Rule.REPLAY_WITHDRAWN, "a call that old clients resend is no longer safe to resend that way");
        } else {
            site.attribute("x-replay", word(old.replay()), word(now.replay()));
        }
    }

    private void notification(Site site, Notification old, Notification now) {
        site.javaName(old.javaName(), now.javaName());
        definitions.value(site.child("params", now.traits()), old.params(), now.params());
    }

    private static void error(Site site, ErrorCode old, ErrorCode now) {
        site.javaName(old.javaName(), now.javaName());
        site.attribute("httpStatus", old.httpStatus(), now.httpStatus());
        site.attribute("retryable", old.retryable(), now.retryable());
    }

    /** Returns how a constant is written in schemas and reports. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
