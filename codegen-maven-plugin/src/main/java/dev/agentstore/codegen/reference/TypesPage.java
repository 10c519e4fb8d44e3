package dev.agentstore.codegen.reference;

import static dev.agentstore.codegen.reference.Page.code;

import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The page of types. */
final class TypesPage {
    private TypesPage() {}

    static Page of(Protocol protocol) {
        Page page = new Page("Types")
                .paragraph("A member that only some revisions have is required, if at all, in those revisions alone.");
        for (Definition definition : protocol.definitions().values()) {
            page.heading(2, code(definition.name())).paragraph(Cells.description(definition.traits()));
            if (definition instanceof ObjectType object) {
                Cells.members(page, "Member", object.members());
            } else if (definition instanceof EnumType set) {
                values(page, set);
            } else if (definition instanceof TaggedUnion union) {
                cases(page, union);
            } else if (definition instanceof UntaggedUnion union) {
                alternatives(page, union);
            }
        }
        return page;
    }

    private static void values(Page page, EnumType set) {
        page.paragraph(set.closed() ? "One of these strings:" : "A string, with these known values:");
        page.table(
                List.of("Value", "Java", "Revisions", "Description"),
                set.values().stream()
                        .map(value -> List.of(
                                code(value.value()),
                                code(value.javaName()),
                                Cells.revisions(value.traits()),
                                Cells.description(value.traits())))
                        .toList());
    }

    private static void cases(Page page, TaggedUnion union) {
        Cells.members(page, "Shared member", union.shared());
        page.paragraph(
                code(union.tag().name()) + " names the case." + (union.open() ? " A server may send others." : ""));
        Set<String> shared = union.shared().stream().map(Member::name).collect(Collectors.toSet());
        for (TaggedUnion.Case option : union.cases()) {
            ObjectType type = option.type();
            String name =
                    option.nested() ? code(union.name() + "." + type.name()) : Cells.type(new Type.Named(type.name()));
            String revisions = Cells.revisions(type.traits());
            page.heading(3, code(option.tagValue()) + ": " + name + (revisions.isEmpty() ? "" : ", " + revisions));
            if (option.nested()) {
                page.paragraph(Cells.description(type.traits()));
                Cells.members(
                        page,
                        "Member",
                        type.members().stream()
                                .filter(member -> !shared.contains(member.name())
                                        && !member.name().equals(union.tag().name()))
                                .toList());
            }
        }
    }

    private static void alternatives(Page page, UntaggedUnion union) {
        page.table(
                List.of("One of", "Java", "Revisions", "Description"),
                union.alternatives().stream()
                        .map(option -> List.of(
                                Cells.type(option.type()),
                                code(union.name() + "." + option.javaName()),
                                Cells.revisions(option.traits()),
                                Cells.description(option.traits())))
                        .toList());
    }
}
