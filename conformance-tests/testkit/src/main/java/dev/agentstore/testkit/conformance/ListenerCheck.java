package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.protocol.Registration;
import dev.agentstore.testkit.schema.NotificationSchema;
import java.lang.reflect.Method;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Pushes a notification down a real socket, and expects it at the generated listener method. */
final class ListenerCheck {
    private final NotificationSchema notification;
    private final GeneratedPackage generated;
    private final Trials trials;
    private final Wire wire;
    private final BlockingQueue<Object> received = new LinkedBlockingQueue<>();
    private int patienceSeconds = 60;

    ListenerCheck(NotificationSchema notification, GeneratedPackage generated, Trials trials, Wire wire) {
        this.notification = notification;
        this.generated = generated;
        this.trials = trials;
        this.wire = wire;
    }

    void run() {
        Binding binding = generated.bind(
                notification.paramsSchema(),
                generated.notification(notification.name()).codec(),
                wire.revision().revision());
        Object listeners = Reflection.get(generated.stubs(wire.session(Wire.Via.WEB_SOCKET)), "notifications");
        String name = notification.json().path("x-java-name").asString(notification.name());
        Method register =
                Reflection.methodsNamed(listeners.getClass(), "on" + name).get(0);
        NotificationListener<Object> listener = received::add;
        Registration registration = (Registration) Reflection.call(register, listeners, listener);
        try (registration) {
            trials.forAll(notification.paramsSchema(), params -> {
                binding.decode(params); // What cannot be decoded never arrives, so waiting for it would be in vain.
                wire.server().push(notification.name(), params);
                binding.expectSame("the listener's argument", params, next());
            });
        }
    }

    private Object next() {
        try {
            Object next = received.poll(patienceSeconds, TimeUnit.SECONDS);
            if (next == null) {
                patienceSeconds = 0; // Or shrinking would wait as long again for each smaller value.
                throw new AssertionError("the listener was not called");
            }
            return next;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for a notification", e);
        }
    }
}
