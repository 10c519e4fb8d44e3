package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import dev.agentstore.testkit.fake.internal.support.Timeline;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies outside the server and survives its restarts: the markets, and the person at the browser. */
public final class World {
    /** The one seeded market that is no default: it has to be added. */
    private static final String NOT_A_DEFAULT = "extras";

    private final Timeline timeline;
    private final Map<String, Map<String, Entry>> markets = new TreeMap<>();
    private final Set<String> failingComponents = ConcurrentHashMap.newKeySet();
    private volatile Latch marketDownload = Latch.open();
    private volatile Latch browser = Latch.open();
    private volatile @Nullable String oauthError;

    public World(Timeline timeline) {
        this.timeline = timeline;
        Json.parse(Objects.requireNonNull(World.class.getResourceAsStream("markets.json")))
                .forEachEntry((market, entries) -> entries.forEach(entry -> publish(market, new Entry(entry))));
    }

    public void failComponent(String name) {
        failingComponents.add(name);
    }

    public Latch holdMarkets() {
        marketDownload = new Latch();
        return marketDownload;
    }

    public Latch holdOAuth() {
        browser = new Latch();
        return browser;
    }

    public void failOAuth(String error) {
        oauthError = error;
    }

    public void publish(String market, Entry entry) {
        timeline.run(() ->
                markets.computeIfAbsent(market, id -> new LinkedHashMap<>()).put(entry.name(), entry));
    }

    public void change(String market, String name, String member, String value) {
        timeline.run(() -> publish(
                market,
                entry(market, name)
                        .orElseThrow(() -> new IllegalArgumentException("The fake has no entry " + market + "/" + name))
                        .with(member, value)));
    }

    Set<String> sources() {
        return markets.keySet();
    }

    Stream<String> defaultSources() {
        return sources().stream().filter(source -> !source.equals(NOT_A_DEFAULT));
    }

    Collection<Entry> entries(String source) {
        return markets.getOrDefault(source, Map.of()).values();
    }

    Optional<Entry> entry(String source, String name) {
        return Optional.ofNullable(markets.getOrDefault(source, Map.of()).get(name));
    }

    boolean fails(Component component) {
        return failingComponents.contains(component.name());
    }

    boolean marketsPending() {
        return !marketDownload.isReleased();
    }

    Latch browser() {
        return browser;
    }

    @Nullable
    String oauthError() {
        return oauthError;
    }
}
