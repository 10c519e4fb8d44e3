package dev.agentstore.testkit.internal;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ServerSocketFactory;

/** The TCP connections under the web server, which faults reach below HTTP and WebSocket. */
final class TcpConnections extends ServerSocketFactory {
    private final Set<Link> open = ConcurrentHashMap.newKeySet();

    void dropAll() {
        for (Link link : open) {
            try {
                link.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void silenceAll() {
        open.forEach(link -> link.silent = true);
    }

    @Override
    public ServerSocket createServerSocket() throws IOException {
        return new ServerSocket() {
            @Override
            public Socket accept() throws IOException {
                Link link = new Link();
                implAccept(link);
                // Or each response would stall for 40 ms between its headers and its body.
                link.setTcpNoDelay(true);
                open.add(link);
                return link;
            }

            @Override
            public void setReuseAddress(boolean on) {
                // The platform's default lets a restart bind the same port. The web server would turn it off.
            }
        };
    }

    @Override
    public ServerSocket createServerSocket(int port) {
        throw new UnsupportedOperationException("Only unbound sockets");
    }

    @Override
    public ServerSocket createServerSocket(int port, int backlog) {
        return createServerSocket(port);
    }

    @Override
    public ServerSocket createServerSocket(int port, int backlog, InetAddress address) {
        return createServerSocket(port);
    }

    /** Once silent, it loses every byte in both directions, and stays open until either side closes it. */
    private final class Link extends Socket {
        private volatile boolean silent;

        @Override
        public InputStream getInputStream() throws IOException {
            return new FilterInputStream(super.getInputStream()) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int read;
                    do {
                        read = in.read(buffer, offset, length);
                    } while (silent && read > 0);
                    return read;
                }
            };
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            return new FilterOutputStream(super.getOutputStream()) {
                @Override
                public void write(byte[] buffer, int offset, int length) throws IOException {
                    if (!silent) {
                        out.write(buffer, offset, length);
                    }
                }
            };
        }

        @Override
        public synchronized void close() throws IOException {
            open.remove(this);
            super.close();
        }
    }
}
