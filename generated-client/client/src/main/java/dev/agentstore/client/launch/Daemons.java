package dev.agentstore.client.launch;

/** Threads that watch a child and never keep the JVM alive. */
final class Daemons {
    private Daemons() {}

    static void start(String job, Process process, Runnable task) {
        Thread thread = new Thread(task, "agent-store-server-" + process.pid() + "-" + job);
        thread.setDaemon(true);
        thread.start();
    }
}
