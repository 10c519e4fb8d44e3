package dev.agentstore.testkit.fake;

import dev.agentstore.testkit.fake.internal.store.Entry;
import dev.agentstore.testkit.fake.internal.store.World;

/**
 * The world outside the fake that its store depends on: what the markets offer, which components fail to install, and
 * how OAuth flows end. It survives every restart.
 */
public final class FakeStore {
    private final World world;

    FakeStore(World world) {
        this.world = world;
    }

    /**
     * Offers an agent. A market that did not exist becomes a default market.
     *
     * @param market the market's id
     * @param name the name of the entry and of its agent
     * @param version the entry's version
     */
    public void publishAgent(String market, String name, String version) {
        world.publish(market, Entry.single("agent", name, version));
    }

    /**
     * Offers a skill. A market that did not exist becomes a default market.
     *
     * @param market the market's id
     * @param name the name of the entry and of its skill
     * @param version the entry's version
     */
    public void publishSkill(String market, String name, String version) {
        world.publish(market, Entry.single("skill", name, version));
    }

    /**
     * Offers another version of an entry, so that an installed one has an update.
     *
     * @param market the market's id
     * @param entry the entry's name
     * @param version the new version
     */
    public void publishVersion(String market, String entry, String version) {
        world.change(market, entry, "version", version);
    }

    /**
     * Gives an entry a {@code blocked_reason}. Installing it then succeeds as a call, with nothing installed.
     *
     * @param market the market's id
     * @param entry the entry's name
     * @param reason why it cannot be installed
     */
    public void block(String market, String entry, String reason) {
        world.change(market, entry, "blocked_reason", reason);
    }

    /**
     * Makes a component fail to install, inside a successful reply.
     *
     * @param name the component's name, such as {@code api-checklist}
     */
    public void failComponent(String name) {
        world.failComponent(name);
    }

    /**
     * Keeps the default markets downloading: lists leave them out, and say {@code markets_pending} in the revisions
     * that have it. Call this before the first list call.
     *
     * @return the gate that ends the download
     */
    public Gate holdMarkets() {
        return new Gate(world.holdMarkets());
    }

    /**
     * Keeps OAuth flows waiting for the person at the browser. Otherwise they succeed by themselves.
     *
     * @return the gate that lets them end
     */
    public Gate holdOAuth() {
        return new Gate(world.holdOAuth());
    }

    /**
     * Makes OAuth flows fail after they have started.
     *
     * @param error the text that the connector's auth status then carries
     */
    public void failOAuth(String error) {
        world.failOAuth(error);
    }
}
