package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.net.SocketFactory;

/** Finds the sockets and threads that a closed client left behind. */
final class Leftovers {
    private Leftovers() {}

    /** Remembers the sockets that it makes. */
    static final class Sockets extends SocketFactory {
        private final Queue<Socket> made = new ConcurrentLinkedQueue<>();

        void checkAllClosed(Duration patience) {
            assertThat(made).isNotEmpty();
            Await.until(patience, () -> assertThat(made).as("sockets left").allMatch(Socket::isClosed));
        }

        @Override
        public Socket createSocket() {
            Socket socket = new Socket(Proxy.NO_PROXY);
            made.add(socket);
            return socket;
        }

        @Override
        public Socket createSocket(String host, int port) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(String host, int port, InetAddress local, int localPort) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
            throw new UnsupportedOperationException();
        }
    }

    /** The client's threads that are started from now on. */
    static final class Threads {
        private final Set<Thread> before = Thread.getAllStackTraces().keySet();

        void checkAllEnded(Duration patience) {
            Await.until(patience, () -> assertThat(alive()).as("threads left").isEmpty());
        }

        private List<String> alive() {
            return Thread.getAllStackTraces().entrySet().stream()
                    .filter(it -> !before.contains(it.getKey()) && isClients(it.getKey(), it.getValue()))
                    .map(it -> it.getKey().getName() + List.of(it.getValue()))
                    .toList();
        }

        /** OkHttp renames the threads that it borrows, so the stack counts as well as the name. */
        private static boolean isClients(Thread thread, StackTraceElement[] stack) {
            return thread.getName().startsWith("agent-store-")
                    || List.of(stack).stream().anyMatch(it -> it.getClassName().endsWith("RealCall$AsyncCall"));
        }
    }
}
