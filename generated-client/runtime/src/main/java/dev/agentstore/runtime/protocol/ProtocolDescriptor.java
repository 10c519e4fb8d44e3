package dev.agentstore.runtime.protocol;

import java.util.List;

/** A whole protocol, as generated code hands it to the runtime. */
public interface ProtocolDescriptor {

    /** Its revisions. */
    Revisions revisions();

    /** How a connection is opened and kept. */
    ConnectionRules connection();

    /** Every method. The first call loads all their classes, so a client's start-up does without it. */
    List<MethodDescriptor<?, ?>> methods();

    /** Every notification. The first call loads all their classes. */
    List<NotificationDescriptor<?>> notifications();
}
