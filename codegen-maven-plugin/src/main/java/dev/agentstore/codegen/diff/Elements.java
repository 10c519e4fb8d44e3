package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.model.Traits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Matches up the old and new elements of one kind by their names on the wire.
 *
 * @param noun what messages call such an element
 */
record Elements<T>(String noun, Function<T, String> name, Function<T, Traits> traits, Rule added, Rule removed) {

    /** Compares an element that both versions have. */
    interface Comparison<T> {
        void compare(Site site, T before, T after);
    }

    static <T> Map<String, T> index(List<T> elements, Function<T, String> key) {
        Map<String, T> index = new LinkedHashMap<>();
        elements.forEach(element -> index.put(key.apply(element), element));
        return index;
    }

    void compare(Site owner, List<T> before, List<T> after, Comparison<T> comparison) {
        Map<String, T> olds = index(before, name);
        Map<String, T> news = index(after, name);
        olds.forEach((key, old) -> {
            T now = news.get(key);
            boolean was = traits.apply(old).isCurrent();
            boolean is = now != null && traits.apply(now).isCurrent();
            Site site = owner.child(key, traits.apply(now == null ? old : now));
            if (now == null || (was && !is)) {
                (was ? site : site.offTheWire()).report(removed, "the " + noun + " is gone", now == null);
            }
            if (now != null) {
                site.traits(traits.apply(old), traits.apply(now));
                comparison.compare(was && is ? site : site.offTheWire(), old, now);
            }
        });
        news.forEach((key, now) -> {
            T old = olds.get(key);
            if (traits.apply(now).isCurrent()
                    && (old == null || !traits.apply(old).isCurrent())) {
                Site site = owner.child(key, traits.apply(now));
                site.report(added, "new " + noun);
                site.requireSince(traits.apply(now), false);
            }
        });
    }
}
