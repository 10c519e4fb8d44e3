package dev.agentstore.codegen.load;

import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.databind.node.StringNode;

/**
 * A JSON string that prints itself. Jackson's own node starts an object mapper for that, which loads some 400 classes,
 * and networknt prints every value of an {@code enum} as it reads the meta-schema.
 */
final class TextNode extends StringNode {
    private static final long serialVersionUID = 1L;

    TextNode(String text) {
        super(text);
    }

    @Override
    public String toString() {
        StringBuilder json = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(stringValue(), json);
        return json.append('"').toString();
    }
}
