package dev.agentstore.codegen.reference;

import static dev.agentstore.codegen.reference.Page.code;
import static dev.agentstore.codegen.reference.Page.text;

import dev.agentstore.codegen.diff.TypeText;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import java.util.ArrayList;
import java.util.List;

/** The wording that several pages share. */
final class Cells {
    private static final TypeText TYPES = new TypeText(name -> Page.link(name, Reference.TYPES), Page::code);

    private Cells() {}

    static String type(Type type) {
        return TYPES.of(type);
    }

    static String description(Traits traits) {
        return ((traits.deprecated() ? "**Deprecated.** " : "") + text(traits.description())).strip();
    }

    /** Returns nothing for an element that is there whenever its owner is. */
    static String revisions(Traits traits) {
        List<String> bounds = new ArrayList<>();
        if (traits.since() != null) {
            bounds.add("from " + code(traits.since()));
        }
        if (traits.until() != null) {
            bounds.add("before " + code(traits.until()));
        }
        return String.join(", ", bounds);
    }

    static void members(Page page, String noun, List<Member> members) {
        page.table(
                List.of(noun, "Type", "Required", "Revisions", "Description"),
                members.stream()
                        .map(member -> List.of(
                                code(member.name()),
                                type(member.type()),
                                member.presence() == Member.Presence.OPTIONAL ? "no" : "yes",
                                revisions(member.traits()),
                                description(member)))
                        .toList());
    }

    private static String description(Member member) {
        List<String> sentences = new ArrayList<>(List.of(description(member.traits())));
        if (member.renamedFrom() != null) {
            sentences.add("Replaces " + code(member.renamedFrom()) + "; Java has one " + code(member.javaName() + "()")
                    + " for both.");
        }
        if (member.defaultValue() != null) {
            sentences.add("Default " + code(member.defaultValue().toString()) + ".");
        }
        List<String> limits = member.type().nonNull().constraints().entrySet().stream()
                .map(limit -> code(limit.getKey().keyword() + ": " + limit.getValue()))
                .toList();
        if (!limits.isEmpty()) {
            sentences.add(String.join(", ", limits) + ".");
        }
        if (member.sensitive()) {
            sentences.add("**Sensitive.**");
        }
        return String.join(" ", sentences).strip();
    }
}
