package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.model.Connection;
import dev.agentstore.codegen.model.ErrorCode;
import dev.agentstore.codegen.model.Method;
import dev.agentstore.codegen.model.Notification;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.NameKind;
import dev.agentstore.codegen.naming.Words;
import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Links the root document. It reports every fault and goes on, so its result is of use only if there was none. */
public final class ProtocolLinker {
    private final SchemaFiles files;
    private final Node document;
    private final History history;
    private final TypeLinker types;

    private ProtocolLinker(SchemaFiles files) {
        this.files = files;
        this.document = files.root();
        this.history = new History(document);
        this.types = new TypeLinker(files, history);
    }

    /** Returns the protocol that the files describe. */
    public static Protocol link(SchemaFiles files) {
        return new ProtocolLinker(files).link();
    }

    private Protocol link() {
        Keywords.DOCUMENT.check(document);
        MethodLinker methodLinker = new MethodLinker(files, types, history);
        List<Method> methods = document.items("methods").stream()
                .map(files::dereference)
                .filter(Objects::nonNull)
                .map(methodLinker::link)
                .toList();
        List<Notification> notifications = notifications();
        Node info = document.placeOf("info");
        return new Protocol(
                info.text("title", ""),
                history.revisions(),
                methods,
                notifications,
                errors(),
                connection(methods),
                clientDescriptions(),
                types.definitions(),
                history.traits(info));
    }

    private List<Notification> notifications() {
        NameScope names = NameScope.ofMembers();
        Set<String> wireNames = new HashSet<>();
        List<Notification> notifications = new ArrayList<>();
        for (Node entry : document.items("x-notifications")) {
            Keywords.NOTIFICATION.check(entry);
            String name = entry.requiredText("name");
            String javaName = Words.of(entry.text("x-java-name", name)).camel();
            names.claim(Words.of(javaName).constant(), entry);
            if (!wireNames.add(name)) {
                entry.placeOf("name").report("There is already a notification \"" + name + "\".");
            }
            Node params = entry.get("params");
            if (params == null) {
                entry.report("\"params\" is missing.");
            } else {
                Type type =
                        types.link(types.shapes().of(params), Words.of(javaName).pascal() + "Notification");
                if (type instanceof Type.OrNull) {
                    params.report("A notification's params cannot be null.");
                }
                notifications.add(new Notification(name, javaName, type, history.traits(entry)));
            }
        }
        return List.copyOf(notifications);
    }

    private List<ErrorCode> errors() {
        NameScope names = NameScope.ofMembers();
        List<ErrorCode> errors = new ArrayList<>();
        for (Node entry : document.items("x-errors")) {
            Keywords.ERROR.check(entry);
            String code = entry.requiredText("code");
            errors.add(new ErrorCode(
                    code,
                    names.claim(NameScope.javaName(NameKind.CONSTANT, entry, code), entry),
                    entry.items("httpStatus").stream()
                            .map(status -> status.json().intValue(0))
                            .toList(),
                    entry.items("retryable").stream()
                            .map(flag -> flag.json().booleanValue(false))
                            .toList(),
                    history.traits(entry)));
        }
        return List.copyOf(errors);
    }

    private @Nullable Connection connection(List<Method> methods) {
        Node connection = document.object("x-connection");
        if (connection == null) {
            return null;
        }
        Keywords.CONNECTION.check(connection);
        Map<String, String> settings = new LinkedHashMap<>();
        Connection.SETTINGS.forEach(name -> settings.put(name, connection.requiredText(name)));
        Set<String> methodNames = methods.stream().map(Method::name).collect(Collectors.toSet());
        for (String step : List.of("open", "confirm", "probe")) {
            String method = connection.text(step);
            if (method != null && !methodNames.contains(method)) {
                connection
                        .placeOf(step)
                        .report("There is no method \"" + method + "\"." + Spelling.hint(method, methodNames));
            }
        }
        List<String> deadCodes =
                connection.items("deadConnectionCodes").stream().map(Node::text).toList();
        return new Connection(Collections.unmodifiableMap(settings), deadCodes, connection.location());
    }

    private Map<String, String> clientDescriptions() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        for (Node client : document.members("x-clients")) {
            descriptions.put(NameKind.CLIENT.from(client.key()), client.text("description", ""));
        }
        return Collections.unmodifiableMap(descriptions);
    }
}
