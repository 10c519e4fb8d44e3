package dev.agentstore.testkit.fake;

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

/**
 * The world outside the fake that its store depends on: what the markets offer, which components fail to install, and
 * how OAuth flows end. It survives every restart.
 */
public final class FakeStore {
    /** The one seeded market that is no default: it has to be added. */
    private static final String NOT_A_DEFAULT = "extras";

    private final Timeline timeline;
    private final Map<String, Map<String, Entry>> markets = new TreeMap<>();
    private final Set<String> failingComponents = ConcurrentHashMap.newKeySet();
    private volatile Gate marketDownload = Gate.open();
    private volatile Gate browser = Gate.open();
    private volatile @Nullable String oauthError;

    FakeStore(Timeline timeline) {
        this.timeline = timeline;
        Json.parse(Objects.requireNonNull(FakeStore.class.getResourceAsStream("markets.json")))
                .forEachEntry((market, entries) -> entries.forEach(entry -> publish(market, new Entry(entry))));
    }

    /**
     * Offers an agent. A market that did not exist becomes a default market.
     *
     * @param market the market's id
     * @param name the name of the entry and of its agent
     * @param version the entry's version
     */
    public void publishAgent(String market, String name, String version) {
        publish(market, Entry.single("agent", name, version));
    }

    /**
     * Offers a skill. A market that did not exist becomes a default market.
     *
     * @param market the market's id
     * @param name the name of the entry and of its skill
     * @param version the entry's version
     */
    public void publishSkill(String market, String name, String version) {
        publish(market, Entry.single("skill", name, version));
    }

    /**
     * Offers another version of an entry, so that an installed one has an update.
     *
     * @param market the market's id
     * @param entry the entry's name
     * @param version the new version
     */
    public void publishVersion(String market, String entry, String version) {
        change(market, entry, "version", version);
    }

    /**
     * Gives an entry a {@code blocked_reason}. Installing it then succeeds as a call, with nothing installed.
     *
     * @param market the market's id
     * @param entry the entry's name
     * @param reason why it cannot be installed
     */
    public void block(String market, String entry, String reason) {
        change(market, entry, "blocked_reason", reason);
    }

    /**
     * Makes a component fail to install, inside a successful reply.
     *
     * @param name the component's name, such as {@code api-checklist}
     */
    public void failComponent(String name) {
        failingComponents.add(name);
    }

    /**
     * Keeps the default markets downloading: lists leave them out, and say {@code markets_pending} in the revisions
     * that have it. Call this before the first list call.
     *
     * @return the gate that ends the download
     */
    public Gate holdMarkets() {
        marketDownload = new Gate();
        return marketDownload;
    }

    /**
     * Keeps OAuth flows waiting for the person at the browser. Otherwise they succeed by themselves.
     *
     * @return the gate that lets them end
     */
    public Gate holdOAuth() {
        browser = new Gate();
        return browser;
    }

    /**
     * Makes OAuth flows fail after they have started.
     *
     * @param error the text that the connector's auth status then carries
     */
    public void failOAuth(String error) {
        oauthError = error;
    }

    private void publish(String market, Entry entry) {
        timeline.run(() ->
                markets.computeIfAbsent(market, id -> new LinkedHashMap<>()).put(entry.name(), entry));
    }

    private void change(String market, String name, String member, String value) {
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

    Gate browser() {
        return browser;
    }

    @Nullable
    String oauthError() {
        return oauthError;
    }
}
