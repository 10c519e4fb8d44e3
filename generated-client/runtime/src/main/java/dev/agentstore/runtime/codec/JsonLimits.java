package dev.agentstore.runtime.codec;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.JsonRecyclerPools;

/** The limits on a JSON value's shape. Its size is the transport's to limit. */
public final class JsonLimits {

    /** How deep arrays and objects may nest. */
    public static final int MAX_NESTING = 256;

    /** How many characters a number may have. */
    public static final int MAX_NUMBER_LENGTH = 1000;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxNumberLength(MAX_NUMBER_LENGTH)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .build())
            // A record's unknown members could otherwise repeat a declared one, past its checks.
            .enable(StreamWriteFeature.STRICT_DUPLICATE_DETECTION)
            // Escaped, a lone surrogate survives; as UTF-8 it has no form.
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            // A codec's switch then matches a name by identity, without comparing its characters.
            .enable(TokenStreamFactory.Feature.INTERN_PROPERTY_NAMES)
            // The default pool is a shared deque, which costs every small message four atomic updates.
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .build();

    private JsonLimits() {}
}
