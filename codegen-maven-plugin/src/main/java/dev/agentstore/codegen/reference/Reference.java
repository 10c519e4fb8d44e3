package dev.agentstore.codegen.reference;

import static dev.agentstore.codegen.reference.Page.code;
import static dev.agentstore.codegen.reference.Page.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.agentstore.codegen.model.Protocol;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A protocol's reference: a set of Markdown pages that link to each other. */
public final class Reference {
    static final String METHODS = "methods.md";
    static final String TYPES = "types.md";

    private final SortedMap<String, String> pages = new TreeMap<>();
    private final List<String> contents = new ArrayList<>();

    /** Writes the pages in memory. */
    public Reference(Protocol protocol) {
        MethodPages methods = new MethodPages(protocol);
        long routes = protocol.methods().stream()
                .filter(method -> method.route() != null)
                .count();
        long verified =
                protocol.methods().stream().filter(MethodPages::isVerified).count();
        add(
                METHODS,
                "Methods",
                protocol.methods().size() + ", of which " + verified + " verified on a real server",
                methods.methods());
        add("routes.md", "HTTP routes", routes, methods.routes());
        add("notifications.md", "Notifications", protocol.notifications().size(), notifications(protocol));
        add(TYPES, "Types", protocol.definitions().size(), TypesPage.of(protocol));
        add("errors.md", "Error codes", protocol.errors().size(), errors(protocol));
        add("revisions.md", "Revisions", protocol.revisions().size(), RevisionsPage.of(protocol));
        Page index = new Page(text(protocol.title()) + ": protocol reference")
                .paragraph(Cells.description(protocol.traits()))
                .bullets(contents);
        pages.put("README.md", index.markdown());
    }

    private void add(String file, String title, Object count, Page page) {
        pages.put(file, page.markdown());
        contents.add("[" + title + "](" + file + "): " + count);
    }

    private static Page notifications(Protocol protocol) {
        return new Page("Notifications")
                .paragraph("What the server sends unasked, over WebSocket only.")
                .table(
                        List.of("Notification", "Params", "Revisions", "Description"),
                        protocol.notifications().stream()
                                .map(notification -> List.of(
                                        code(notification.name()),
                                        Cells.type(notification.params()),
                                        Cells.revisions(notification.traits()),
                                        Cells.description(notification.traits())))
                                .toList());
    }

    private static Page errors(Protocol protocol) {
        return new Page("Error codes")
                .paragraph("Each error says for itself whether it is retryable. The usual status and flag come first"
                        + " here, and a blank is not known. A server may send other codes.")
                .table(
                        List.of("Code", "HTTP status", "Retryable", "Revisions", "Description"),
                        protocol.errors().stream()
                                .map(error -> List.of(
                                        code(error.code()),
                                        error.httpStatus().stream()
                                                .map(String::valueOf)
                                                .collect(Collectors.joining(", ")),
                                        error.retryable().stream()
                                                .map(retryable -> retryable ? "yes" : "no")
                                                .collect(Collectors.joining(", ")),
                                        Cells.revisions(error.traits()),
                                        Cells.description(error.traits())))
                                .toList());
    }

    /** Returns the pages that a directory lacks or holds in another version. */
    public List<Path> stalePages(Path directory) throws IOException {
        return List.copyOf(stale(directory).keySet());
    }

    /**
     * Brings a directory up to date, and returns the files that needed it.
     *
     * @throws FileAlreadyExistsException if a person's own file is in the way, in which case nothing is written
     */
    public List<Path> writeTo(Path directory) throws IOException {
        Map<Path, String> stale = stale(directory);
        for (Path file : stale.keySet()) {
            if (Files.exists(file) && !read(file).startsWith(Page.MARK)) {
                throw new FileAlreadyExistsException(
                        file.toString(), null, "is not a generated page, so it is left alone");
            }
        }
        Files.createDirectories(directory);
        for (Map.Entry<Path, String> page : stale.entrySet()) {
            Files.writeString(page.getKey(), page.getValue());
        }
        return List.copyOf(stale.keySet());
    }

    private Map<Path, String> stale(Path directory) throws IOException {
        Map<Path, String> stale = new TreeMap<>();
        for (Map.Entry<String, String> page : pages.entrySet()) {
            Path file = directory.resolve(page.getKey());
            if (!Files.exists(file) || !read(file).equals(page.getValue())) {
                stale.put(file, page.getValue());
            }
        }
        return stale;
    }

    /** A checkout on Windows may have changed the line ends, and an editor may have added a byte order mark. */
    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n").replaceFirst("^\uFEFF", "");
    }
}
