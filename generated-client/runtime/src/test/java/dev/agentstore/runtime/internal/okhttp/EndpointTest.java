package dev.agentstore.runtime.internal.okhttp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.net.ConnectException;
import java.security.cert.CertificateException;
import java.util.List;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;

class EndpointTest {
    @Test
    void aHeaderValueIsVisibleAscii() {
        assertThat(Endpoint.isHeaderValue("!a~")).isTrue();
        assertThat(List.of("", "a b", "a\n", "a\u007f", "周")).noneMatch(Endpoint::isHeaderValue);
    }

    @Test
    void aFailureToConnectMayPassUnlessTlsRefusedTheServer() {
        assertThat(Endpoint.mayPass(new ConnectException())).isTrue();
        assertThat(Endpoint.mayPass(new SSLException("cut off", new EOFException())))
                .isTrue();
        assertThat(Endpoint.mayPass(new SSLException("untrusted", new CertificateException())))
                .isFalse();
    }
}
