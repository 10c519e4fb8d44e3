package dev.agentstore.runtime.internal.okhttp;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;

/** Makes sockets without Nagle's algorithm, which stalls a request of more than one segment for 40 ms. */
final class NoDelaySockets extends SocketFactory {
    private final SocketFactory delegate;
    private final boolean bypassSocks;

    NoDelaySockets(SocketFactory delegate, boolean loopback) {
        this.delegate = delegate;
        // The JDK's own sockets ask the default ProxySelector for a SOCKS proxy, whatever OkHttp was told.
        this.bypassSocks = loopback && delegate.equals(SocketFactory.getDefault());
    }

    @Override
    public Socket createSocket() throws IOException {
        return noDelay(bypassSocks ? new Socket(Proxy.NO_PROXY) : delegate.createSocket());
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        throw unconnectedOnly();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        throw unconnectedOnly();
    }

    private static Socket noDelay(Socket socket) throws SocketException {
        socket.setTcpNoDelay(true);
        return socket;
    }

    private static SocketException unconnectedOnly() {
        return new SocketException("OkHttp connects its sockets itself");
    }
}
