package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.conversation.ChatEvent;
import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.conversation.TurnFailedException;
import dev.agentstore.runtime.error.AgentStoreException;
import java.util.Scanner;

/** A chat in the terminal that prints each reply as it arrives. */
public final class TerminalChat {
    private TerminalChat() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        // The terminal's own encoding, which need not be the JVM's default.
        Scanner keyboard = new Scanner(System.in, System.getProperty("native.encoding"));
        ExampleServer.withClient(client -> run(client, keyboard));
    }

    static void run(AppServerClient client, Scanner keyboard) {
        System.out.println("Type a message, or /quit.");
        try (Conversation chat = client.conversations().open()) {
            for (String line = prompt(keyboard); !line.equals("/quit"); line = prompt(keyboard)) {
                if (line.isEmpty()) {
                    continue;
                }
                try {
                    chat.send(line, TerminalChat::print);
                    System.out.println();
                } catch (TurnFailedException e) {
                    System.out.println("\n[" + AgentStoreException.formatError(e) + "]");
                }
            }
        }
    }

    /** A terminal cannot take text back, so a delta that replaces the reply starts a new line. */
    static void print(ChatEvent.Delta delta) {
        System.out.print(delta.replace() ? "\n" + delta.text() : delta.text());
        System.out.flush();
    }

    private static String prompt(Scanner keyboard) {
        System.out.print("> ");
        System.out.flush();
        return keyboard.hasNextLine() ? keyboard.nextLine().strip() : "/quit";
    }
}
