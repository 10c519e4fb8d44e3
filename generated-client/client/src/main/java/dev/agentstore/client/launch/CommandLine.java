package dev.agentstore.client.launch;

import dev.agentstore.client.launch.LaunchException.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The arguments that a server is started with. */
final class CommandLine {
    private CommandLine() {}

    static List<String> of(Path bin, Path dataDir, SpawnOptions options, boolean windows) {
        List<String> command = new ArrayList<>(List.of(bin.toString(), "--host", "127.0.0.1"));
        command.addAll(List.of("--port", Integer.toString(options.port)));
        command.addAll(List.of("--data-dir", dataDir.toString(), "--no-open"));
        command.addAll(options.extraArgs);
        if (windows) {
            refuseWhatWindowsWouldAlter(command);
        }
        return command;
    }

    /** The JDK does not escape quotes there, and a batch file's arguments pass through the command interpreter. */
    private static void refuseWhatWindowsWouldAlter(List<String> command) {
        String bin = command.get(0).toLowerCase(Locale.ROOT);
        String unsafe = bin.endsWith(".cmd") || bin.endsWith(".bat") ? "\"&|<>^%\r\n" : "\"";
        for (int i = 1; i < command.size(); i++) {
            for (int j = 0; j < unsafe.length(); j++) {
                char c = unsafe.charAt(j);
                if (command.get(i).indexOf(c) >= 0) {
                    // The argument itself may be a password.
                    throw new LaunchException(
                            Reason.START_FAILED,
                            "Argument " + i + " of " + command.get(0) + " holds the character " + c
                                    + ", which Windows would not pass on as text. Give the value through env(...), or name the .exe rather than a script.");
                }
            }
        }
    }
}
