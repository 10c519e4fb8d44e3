package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Revision;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schema's revisions, and what each element says about its life in them. */
final class History {
    private final List<Revision> revisions = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();

    History(Node document) {
        for (Node entry : document.items("x-revisions")) {
            Keywords.REVISION.check(entry);
            add(entry.requiredText("id"), entry.flag("released"), entry);
        }
        if (revisions.isEmpty()) {
            Node info = document.placeOf("info");
            add(info.text("version", ""), true, info);
        }
    }

    private void add(String id, boolean released, Node entry) {
        if (positions.putIfAbsent(id, revisions.size()) != null) {
            entry.report("The revision \"" + id + "\" is listed twice.");
        }
        revisions.add(new Revision(id, released, traits(entry)));
    }

    List<Revision> revisions() {
        return List.copyOf(revisions);
    }

    Traits traits(Node element) {
        String since = revision(element, "x-since");
        String until = revision(element, "x-until");
        if (until != null && position(until) <= (since == null ? 0 : position(since))) {
            element.placeOf("x-until").report("No revision has this: \"x-until\" must come after its first revision.");
        }
        String description = Stream.of(element.text("summary", ""), element.text("description", ""))
                .filter(text -> !text.isBlank())
                .distinct()
                .collect(Collectors.joining("\n\n"));
        return new Traits(element.location(), description, element.flag("deprecated"), since, until);
    }

    private int position(String id) {
        return positions.getOrDefault(id, 0);
    }

    private @Nullable String revision(Node element, String keyword) {
        String id = element.text(keyword);
        if (id != null && !positions.containsKey(id)) {
            element.placeOf(keyword)
                    .report("\"" + id + "\" is not listed in \"x-revisions\"." + Spelling.hint(id, positions.keySet()));
            return null;
        }
        return id;
    }
}
