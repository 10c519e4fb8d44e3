package dev.agentstore.benchmarks.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;
import okhttp3.OkHttpClient;

/** OkHttp for the peers. Unless a row says "stock", it has Nagle's algorithm off. */
final class OkHttpClients {
    private OkHttpClients() {}

    static OkHttpClient stock() {
        return new OkHttpClient();
    }

    static OkHttpClient noDelay() {
        return new OkHttpClient.Builder().socketFactory(new NoDelay()).build();
    }

    /** OkHttp asks for unconnected sockets only. */
    private static final class NoDelay extends SocketFactory {
        @Override
        public Socket createSocket() throws IOException {
            Socket socket = new Socket();
            socket.setTcpNoDelay(true);
            return socket;
        }

        @Override
        public Socket createSocket(String host, int port) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
            throw new UnsupportedOperationException();
        }
    }
}
