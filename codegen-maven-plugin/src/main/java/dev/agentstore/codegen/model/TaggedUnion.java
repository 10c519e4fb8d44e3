package dev.agentstore.codegen.model;

import java.util.ArrayList;
import java.util.List;

/**
 * A choice of objects that one member tells apart.
 *
 * @param tag the member that names the case
 * @param shared the members that the union declares for all cases, without the tag
 * @param open whether the server may send other tags
 */
public record TaggedUnion(String name, Member tag, List<Member> shared, List<Case> cases, boolean open, Traits traits)
        implements Definition {
    /**
     * One case.
     *
     * @param type all members of the case: the shared ones, its own, and the tag as a {@link Type.Constant}
     * @param nested whether the record lives inside the union, and is not one of the protocol's definitions
     */
    public record Case(String tagValue, ObjectType type, boolean nested) {}

    @Override
    public List<Type> uses() {
        List<Type> used = new ArrayList<>();
        shared.forEach(member -> used.add(member.type()));
        for (Case option : cases) {
            used.addAll(
                    option.nested()
                            ? option.type().uses()
                            : List.of(new Type.Named(option.type().name())));
        }
        return used;
    }
}
