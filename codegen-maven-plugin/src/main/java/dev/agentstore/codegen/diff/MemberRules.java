package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.emit.JavaApi;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the members of two objects, or the params of two methods. */
final class MemberRules {
    private final TypeRules types;
    private final JavaApi oldApi;
    private final JavaApi newApi;

    MemberRules(TypeRules types, JavaApi oldApi, JavaApi newApi) {
        this.oldApi = oldApi;
        this.newApi = newApi;
        this.types = types;
    }

    /**
     * Reports each member that came, went or changed.
     *
     * @param builtByUsers whether users make such objects, so that the constructor of the required members counts
     */
    void compare(Site owner, List<Member> before, List<Member> after, boolean builtByUsers) {
        if (before.equals(after)) {
            // Between two revisions of one schema most objects are alike, and only the types that they name can differ.
            for (Member member : before) {
                if (member.type().innermost() instanceof Type.Named named) {
                    types.compare(member.traits().isCurrent() ? owner : owner.offTheWire(), named, named, false);
                }
            }
            return;
        }
        RecordChange record = new RecordChange(oldApi, before, newApi, after, builtByUsers);
        Set<String> accountedFor = new HashSet<>();
        Map<String, Member> news = Elements.index(after, Member::name);
        for (Member old : before) {
            Member now = news.get(old.name());
            Site site = owner.child(old.name(), (now == null ? old : now).traits());
            Member heir = old.traits().isCurrent() ? heir(now, after) : null;
            if (heir != null) {
                accountedFor.add(heir.name());
            }
            if (old.traits().isCurrent() && (now == null || !now.traits().isCurrent())) {
                ended(site, old, heir, record);
            } else if (now == null) {
                removed(site.offTheWire(), old, record);
            } else {
                kept(old.traits().isCurrent() ? site : site.offTheWire(), old, now, record);
            }
        }
        for (Member now : after) {
            if (now.traits().isCurrent() && !accountedFor.contains(now.name())) {
                added(owner.child(now.name(), now.traits()), now, record);
            }
        }
        if (record.reordersConstructor()) {
            owner.offTheWire().report(Rule.JAVA_SIGNATURE_CHANGED, "the required members are in another order", true);
        }
    }

    /** Returns the member itself or, after any number of renames, the one that stands for it now. */
    private static @Nullable Member heir(@Nullable Member member, List<Member> members) {
        return member == null
                ? null
                : members.stream()
                        .filter(other ->
                                other.traits().isCurrent() && other.javaName().equals(member.javaName()))
                        .findFirst()
                        .orElse(null);
    }

    private static void added(Site site, Member now, RecordChange record) {
        if (alwaysThere(now)) {
            site.report(Rule.REQUIRED_MEMBER_ADDED, "new required member " + now.name(), record.breaks(now));
        } else {
            site.report(Rule.OPTIONAL_MEMBER_ADDED, "new optional member " + now.name());
        }
        site.requireSince(now.traits(), alwaysThere(now));
    }

    private void ended(Site site, Member old, @Nullable Member successor, RecordChange record) {
        if (successor == null) {
            removed(site, old, record);
        } else {
            site.report(Rule.MEMBER_RENAMED, old.name() + " is now " + successor.name(), record.breaks(old));
            types.compare(site, old.type(), successor.type(), false);
        }
    }

    private static void removed(Site site, Member old, RecordChange record) {
        Rule rule = alwaysThere(old) ? Rule.REQUIRED_MEMBER_REMOVED : Rule.OPTIONAL_MEMBER_REMOVED;
        site.report(rule, old.name() + " is gone", record.breaks(old));
    }

    private void kept(Site site, Member old, Member now, RecordChange record) {
        boolean renamedInJava = !old.javaName().equals(now.javaName());
        boolean breaksSource = !renamedInJava && record.breaks(old);
        site.javaName(old.javaName(), now.javaName());
        boolean explained = presence(site, old, now, breaksSource);
        if (old.type() instanceof Type.Any || now.type() instanceof Type.Any) {
            // Free-form JSON has a null of its own.
            explained |= types.compare(site, old.type(), now.type(), breaksSource);
        } else {
            explained |= nullability(site, old, now, breaksSource);
            explained |= types.compare(site, old.type().nonNull(), now.type().nonNull(), breaksSource);
        }
        if (breaksSource && !explained) {
            site.offTheWire()
                    .report(Rule.JAVA_SIGNATURE_CHANGED, old.name() + " is declared differently in Java", true);
        }
        if (old.defaultValue() != null
                && !alwaysThere(now)
                && !Objects.equals(old.defaultValue(), now.defaultValue())) {
            site.report(Rule.DEFAULT_CHANGED, "leaving " + old.name() + " out no longer means " + old.defaultValue());
        }
        site.attribute("x-sensitive", old.sensitive(), now.sensitive());
        site.traits(old.traits(), now.traits());
    }

    private static boolean presence(Site site, Member old, Member now, boolean breaksSource) {
        if (alwaysThere(old) == alwaysThere(now)) {
            return false;
        }
        if (alwaysThere(now)) {
            site.report(Rule.MEMBER_MADE_REQUIRED, now.name() + " is now required", breaksSource);
        } else {
            site.report(Rule.MEMBER_MADE_OPTIONAL, now.name() + " is now optional", breaksSource);
        }
        return true;
    }

    private static boolean nullability(Site site, Member old, Member now, boolean breaksSource) {
        boolean was = isNullable(old);
        if (was == isNullable(now)) {
            return false;
        }
        // A plain optional member reads null as absent and never writes null, so either change passes it by.
        boolean noticed = alwaysThere(old) || (was && !old.nullIsAbsent());
        (noticed ? site : site.offTheWire())
                .report(
                        was ? Rule.NULL_FORBIDDEN : Rule.NULL_ALLOWED,
                        now.name() + (was ? " may no longer be null" : " may now be null"),
                        breaksSource);
        return true;
    }

    private static boolean isNullable(Member member) {
        return member.type() instanceof Type.OrNull;
    }

    private static boolean alwaysThere(Member member) {
        return member.presence() != Member.Presence.OPTIONAL;
    }
}
