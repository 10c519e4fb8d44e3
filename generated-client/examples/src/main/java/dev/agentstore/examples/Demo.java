package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.event.EventSubscription;
import dev.agentstore.client.run.Run;
import dev.agentstore.client.store.Localizer;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunView;
import dev.agentstore.protocol.model.StoreItem;
import java.util.List;
import java.util.Locale;

/** A tour of the client: install an agent from the store, stream a reply, and complete a run. */
public final class Demo {
    private static final String AGENT = "frontend-backend-experts";

    private Demo() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        ExampleServer.withClient(Demo::run);
    }

    static void run(AppServerClient client) {
        System.out.println("Protocol revision " + client.revision());

        System.out.println("\n== Store");
        Localizer words = Localizer.of(Locale.getDefault());
        List<StoreItem> items = client.store().awaitMarkets().items();
        for (StoreItem item : items.stream().limit(10).toList()) {
            System.out.printf(
                    "%-10s %s (%s/%s)%n", item.kind(), words.name(item), item.marketplaceId(), item.entryName());
        }
        System.out.println(items.size() + " items in all");
        System.out.println("Installed " + AGENT + ": "
                + client.store().install("experts", AGENT).readyState());

        System.out.println("\n== Chat");
        try (Conversation chat = client.conversations().open()) {
            System.out.println("> Say hello.");
            chat.send("Say hello.", TerminalChat::print);
            System.out.println();
        }

        System.out.println("\n== Run");
        Run run = client.runs().start(AGENT, "Generate a todo REST API");
        try (EventSubscription<RunEvent> events = run.follow()) {
            events.forEach(event -> System.out.println(event.sequence() + " " + event.eventType()));
        }
        RunView result = run.await();
        System.out.println(result.status() + ": " + result.summary());
    }
}
