package dev.agentstore.testkit.conformance.server;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.transport.TransportOptions;
import dev.agentstore.testkit.schema.RawSchema;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a {@link ServerCheck} from the command line. */
public final class ServerCheckCommand {
    private static final String SCHEMA = "--schema";
    private static final String ASSUME_REVISION = "--assume-revision";
    private static final String USAGE = """
            Usage: ServerCheckCommand URL [--schema FILE] [--assume-revision ID]
            A token, if the server needs one, is read from AGENT_STORE_TOKEN.""";

    private ServerCheckCommand() {}

    /**
     * Prints the report, and exits with 0 if the server conforms, 1 if it does not, and 2 if it could not be checked.
     *
     * @param args the server's URL, then {@code --schema FILE} and {@code --assume-revision ID} if wanted
     */
    public static void main(String[] args) {
        System.exit(run(List.of(args), System.getenv("AGENT_STORE_TOKEN"), System.out, System.err));
    }

    static int run(List<String> args, @Nullable String token, PrintStream out, PrintStream err) {
        Map<String, String> options = new HashMap<>();
        for (int i = 1; i + 1 < args.size(); i += 2) {
            options.put(args.get(i), args.get(i + 1));
        }
        if (args.size() % 2 == 0
                || args.get(0).startsWith("-")
                || !Set.of(SCHEMA, ASSUME_REVISION).containsAll(options.keySet())) {
            err.println(USAGE);
            return 2;
        }
        try {
            ServerReport report = configured(options, token).run(URI.create(args.get(0)));
            out.print(report);
            return report.conforms() ? 0 : 1;
        } catch (AgentStoreException | IllegalArgumentException e) {
            err.println(AgentStoreException.formatError(e));
            return 2;
        }
    }

    private static ServerCheck configured(Map<String, String> options, @Nullable String token) {
        String file = options.get(SCHEMA);
        String revision = options.get(ASSUME_REVISION);
        ServerCheck check = ServerCheck.of(file == null ? RawSchema.bundled() : RawSchema.load(Path.of(file)));
        if (token != null && !token.isEmpty()) {
            check = check.transport(TransportOptions.builder().token(token).build());
        }
        return revision == null ? check : check.assumeRevision(revision);
    }
}
