package dev.agentstore.client.run;

import dev.agentstore.client.internal.subscription.Hub;
import dev.agentstore.client.internal.subscription.Topic;
import dev.agentstore.protocol.method.Notifications;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.stub.RunsAsyncStub;
import dev.agentstore.protocol.stub.RunsStub;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.session.Session;
import java.util.concurrent.CompletableFuture;

/** Routes run notifications. Their numbers are stored with the run, so each follower keeps its own place. */
final class RunHub extends Hub<RunEvent, Topic<RunEvent>> {

    RunHub(Session session) {
        super(session, "run_id");
    }

    @Override
    protected Topic<RunEvent> newTopic(String id) {
        return new Topic<>(id);
    }

    @Override
    protected void subscribe(Caller caller, String id) {
        new RunsStub(caller).subscribe(id);
    }

    @Override
    protected CompletableFuture<?> unsubscribe(Caller caller, String id) {
        return new RunsAsyncStub(caller).unsubscribe(id);
    }

    @Override
    protected void route(Notification notification) {
        if (notification.is(Notifications.RUN_EVENT)) {
            RunEvent event = notification.as(Notifications.RUN_EVENT);
            Topic<RunEvent> topic = topic(event.runId());
            if (topic != null) {
                stage(topic, event, 1);
            }
        } else if (notification.is(Notifications.RUN_RESYNC_REQUIRED)) {
            lagged(notification.as(Notifications.RUN_RESYNC_REQUIRED).runIds());
        }
    }
}
