package dev.agentstore.codegen.reference;

import static dev.agentstore.codegen.reference.Page.code;
import static dev.agentstore.codegen.reference.Page.link;

import dev.agentstore.codegen.diff.Change;
import dev.agentstore.codegen.diff.ProtocolDiff;
import dev.agentstore.codegen.diff.Rule;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Revision;
import java.util.List;

/** The page of revisions, with what each one changed. */
final class RevisionsPage {
    private RevisionsPage() {}

    static Page of(Protocol protocol) {
        Page page =
                new Page("Revisions").paragraph("Oldest first. An id is a label: its place here is its only order.");
        List<String> ids = protocol.revisionIds();
        List<Protocol> history = ids.stream().map(protocol::upTo).toList();
        page.table(
                List.of("Revision", "Released", "Methods", "Routes", "Description"),
                history.stream().map(RevisionsPage::row).toList());
        page.heading(2, code(ids.get(0))).paragraph("The first revision.");
        for (int i = 1; i < ids.size(); i++) {
            List<List<String>> rows = ProtocolDiff.between(history.get(i - 1), history.get(i)).stream()
                    .filter(change -> change.rule() != Rule.REVISION_ADDED && change.rule() != Rule.TYPE_ADDED)
                    .map(RevisionsPage::row)
                    .toList();
            page.heading(2, code(ids.get(i)))
                    .paragraph(rows.isEmpty() ? "No change of shape." : "")
                    .table(List.of("Change", "Of", "Breaks"), rows);
        }
        return page;
    }

    private static List<String> row(Protocol protocol) {
        Revision revision = protocol.newestRevision();
        List<Method> methods = protocol.methods().stream()
                .filter(method -> method.traits().isCurrent())
                .toList();
        return List.of(
                link(revision.id(), ""),
                revision.released() ? "yes" : "no",
                String.valueOf(methods.size()),
                String.valueOf(methods.stream()
                        .filter(method -> method.route() != null)
                        .count()),
                Cells.description(revision.traits()));
    }

    private static List<String> row(Change change) {
        String breaks = switch (change.verdict()) {
            case BREAKS_WIRE -> change.breaksSource() ? "the wire and Java source" : "the wire";
            case BREAKS_SOURCE -> "Java source";
            case SAFE -> "";
        };
        return List.of(change.rule().id(), code(change.subject()), breaks);
    }
}
