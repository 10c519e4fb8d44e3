package dev.agentstore.client.launch;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A child process that acts out the steps named after the launcher's own arguments, and then waits. */
public final class StubServer {
    private static final long LIFETIME_MILLIS = 120_000;
    private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    private static final PrintStream ERR = new PrintStream(System.err, true, StandardCharsets.UTF_8);

    private StubServer() {}

    /** Writes a script that runs this class, for use as the server's executable. */
    static Path writeLauncher(Path directory) throws IOException {
        String command = "\"" + String.join("\" \"", javaCommand(ownClassPath(), StubServer.class)) + "\"";
        Files.createDirectories(directory);
        if (File.separatorChar == '\\') {
            return Files.writeString(directory.resolve("flowy-agent-store.cmd"), "@" + command + " %*\r\n");
        }
        Path script =
                Files.writeString(directory.resolve("flowy-agent-store"), "#!/bin/sh\nexec " + command + " \"$@\"\n");
        script.toFile().setExecutable(true);
        return script;
    }

    static List<String> javaCommand(String classPath, Class<?> main) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classPath,
                main.getName()));
    }

    private static String ownClassPath() {
        try {
            return Path.of(StubServer.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> all = List.of(args);
        for (String step : all.subList(all.indexOf("--no-open") + 1, all.size())) {
            act(step.split(":", 2), all);
        }
        Thread.sleep(LIFETIME_MILLIS);
        Runtime.getRuntime().halt(99);
    }

    private static void act(String[] step, List<String> args) throws IOException {
        switch (step[0]) {
            case "ready" -> announce("127.0.0.1", "2026-08-26");
            case "host" -> announce(step[1], "2026-08-26");
            case "revision" -> announce("127.0.0.1", step[1]);
            case "err" -> ERR.println(step[1]);
            case "exit" -> System.exit(Integer.parseInt(step[1]));
            case "args" -> args.forEach(arg -> OUT.println("arg=" + arg));
            case "env" -> OUT.println("env=" + System.getenv(step[1]));
            case "cwd" -> OUT.println("cwd=" + Path.of("").toRealPath());
            case "stdin" -> OUT.println("stdin=" + System.in.read());
            case "chinese" -> OUT.print("数据 目录\r\n");
            case "longline" -> OUT.println("x".repeat(40_000));
            case "describe" -> {
                OUT.println("pid=" + ProcessHandle.current().pid());
                OUT.println("data=" + args.get(args.indexOf("--data-dir") + 1));
            }
            case "flood" -> {
                for (int i = 1; i <= 5_000; i++) {
                    OUT.println("log " + i + " " + "x".repeat(100));
                    ERR.println("warning " + i);
                }
            }
            case "stubborn" -> Runtime.getRuntime().addShutdownHook(new Thread(StubServer::linger));
            case "child" -> {
                List<String> command = javaCommand(ownClassPath(), StubServer.class);
                command.addAll(List.of(step[1].split("\\+", -1)));
                OUT.println("child="
                        + new ProcessBuilder(command).inheritIO().start().pid());
            }
            case "config" -> {
                Path config = Path.of(System.getenv("USERPROFILE"), ".agent-store", "config.toml");
                OUT.println("config=" + (Files.exists(config) ? Files.readString(config) : "none"));
                OUT.println("mcp=" + Files.exists(config.resolveSibling("mcp.json")));
                OUT.println("same=" + config.toString().equals(System.getenv("AGENT_STORE_CONFIG")));
                Files.writeString(config, "changed by the server");
            }
            case "idle" -> {}
            default -> throw new IllegalArgumentException(step[0]);
        }
    }

    private static void linger() {
        try {
            Thread.sleep(LIFETIME_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void announce(String host, String revision) {
        OUT.println("INFO agent_store is starting");
        OUT.println("{\"agent_store\":\"listening\",\"auth\":\"disabled-local\",\"host\":\"" + host
                + "\",\"port\":4321,\"protocol_version\":\"" + revision
                + "\",\"url\":\"http://127.0.0.1:4321/\",\"version\":\"1.0.11\"}");
    }
}
