package dev.agentstore.testkit.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The lines of a folder of recorded traffic, file by file and in order of arrival. */
record Recording(Path folder, List<Line> lines) {
    /** One recorded exchange, notification, upgrade or close. WebSocket lines are those that have a {@code kind}. */
    record Line(String file, int number, JsonNode json) {
        boolean overHttp() {
            return !json.has("kind");
        }

        String method() {
            return json.path("method").asString("");
        }

        JsonNode response() {
            return json.path("response");
        }

        Optional<JsonNode> notificationParams() {
            return json.optional("message").map(message -> message.path("params"));
        }

        /** The result of a protocol method, unless the recorder cut it for its size. */
        Optional<JsonNode> result() {
            if (!overHttp()) {
                return response().optional("result");
            }
            boolean whole = !response().has("body_bytes") && !method().isEmpty();
            return whole && status() == 200 ? Optional.of(response().path("body")) : Optional.empty();
        }

        boolean failed() {
            return response().has("error") || status() >= 400;
        }

        int status() {
            return response().path("status").asInt(0);
        }

        @Override
        public String toString() {
            return (file + ":" + number + " " + method()).strip();
        }
    }

    static Recording read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("There is no folder of recordings at " + folder.toAbsolutePath());
        }
        List<Line> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList()) {
                read(file, lines);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the recordings in " + folder.toAbsolutePath(), e);
        }
        return new Recording(folder, lines);
    }

    private static void read(Path file, List<Line> lines) throws IOException {
        String name = String.valueOf(file.getFileName());
        List<String> texts =
                Files.readString(file).replaceFirst("^\uFEFF", "").lines().toList();
        for (int i = 0; i < texts.size(); i++) {
            if (texts.get(i).isBlank()) {
                continue;
            }
            try {
                lines.add(new Line(name, i + 1, Expect.parse(texts.get(i))));
            } catch (JacksonException e) {
                throw new IllegalArgumentException(file + ":" + (i + 1) + " is not JSON: " + e.getOriginalMessage(), e);
            }
        }
    }
}
