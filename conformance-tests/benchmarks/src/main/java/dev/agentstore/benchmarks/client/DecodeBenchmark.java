package dev.agentstore.benchmarks.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.agentstore.benchmarks.client.PeerModel.Store;
import dev.agentstore.protocol.model.StoreList;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import tools.jackson.databind.json.JsonMapper;

/** From the UTF-8 bytes of a store listing to typed objects, by way of the string that a WebSocket library delivers. */
@State(Scope.Benchmark)
public class DecodeBenchmark {
    @Param("")
    public String jobFile = "";

    private final Gson gson = Lsp4jClient.jsonHandler().getGson();
    private Job job = new Job("", "", "", 0, "");
    private byte[] bytes = {};

    @Setup
    public void load() {
        job = new JsonMapper().readValue(Path.of(jobFile), Job.class);
        bytes = job.text().getBytes(UTF_8);
    }

    @Benchmark
    public StoreList ours() {
        StoreList store = StoreList.CODEC.fromJson(new String(bytes, UTF_8));
        job.check(OurClient.digest(store));
        return store;
    }

    @Benchmark
    public Store plain() {
        return checked(
                PlainClient.MAPPER.treeToValue(PlainClient.MAPPER.readTree(new String(bytes, UTF_8)), Store.class));
    }

    @Benchmark
    public Store lsp4j() {
        return checked(gson.fromJson(new String(bytes, UTF_8), Store.class));
    }

    private Store checked(Store store) {
        job.check(store.digest());
        return store;
    }
}
