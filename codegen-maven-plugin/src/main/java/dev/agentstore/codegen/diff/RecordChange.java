package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.emit.JavaApi;
import dev.agentstore.codegen.model.Member;
import java.util.List;
import java.util.Map;

/**
 * What happens to a record's supported Java API: its accessors and builder and, if users make such records, the
 * constructor and stub overloads that take the required members in order.
 */
final class RecordChange {
    private final Map<String, String> oldAccessors;
    private final Map<String, String> newAccessors;
    private final List<String> oldArguments;
    private final List<String> newArguments;

    RecordChange(JavaApi oldApi, List<Member> before, JavaApi newApi, List<Member> after, boolean builtByUsers) {
        oldAccessors = oldApi.accessors(before);
        newAccessors = newApi.accessors(after);
        oldArguments = builtByUsers ? oldApi.requiredArguments(before) : List.of();
        newArguments = builtByUsers ? newApi.requiredArguments(after) : List.of();
    }

    /** Tells whether what became of a member, of either version, breaks source. */
    boolean breaks(Member member) {
        String name = member.javaName();
        String accessor = oldAccessors.get(name);
        return (accessor != null && !accessor.equals(newAccessors.get(name)))
                || oldArguments.contains(name) != newArguments.contains(name);
    }

    /** Two strings that swap places still compile, which is worse than a compiler error. */
    boolean reordersConstructor() {
        return !oldArguments.stream()
                .filter(newArguments::contains)
                .toList()
                .equals(newArguments.stream().filter(oldArguments::contains).toList());
    }
}
