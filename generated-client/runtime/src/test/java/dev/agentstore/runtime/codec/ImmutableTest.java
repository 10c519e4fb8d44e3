package dev.agentstore.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class ImmutableTest {

    @Test
    void aMapIsCopiedDeeplyInOrderAndOnce() {
        Map<String, Integer> inner = new LinkedHashMap<>(Map.of("n", 1));
        Map<String, Map<String, Integer>> source = new LinkedHashMap<>();
        source.put("z", inner);
        source.put("a", Map.of());

        Map<String, Map<String, Integer>> copy = Immutable.map(source);
        inner.clear();
        source.clear();

        assertThat(copy).hasToString("{z={n=1}, a={}}").containsKey("z").doesNotContainKey("n");
        assertThat(copy.get("z")).containsEntry("n", 1);
        assertThat(Immutable.map(copy)).isSameAs(copy);
        assertThatThrownBy(copy::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aTreeIsCopiedDeeply() {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        ArrayNode items = tree.putArray("items");
        ObjectNode item = items.addObject().put("n", 1);

        List<JsonNode> copy = Immutable.list(List.of(tree));
        item.put("n", 2);
        items.add(3);
        tree.put("later", true);

        assertThat(Codecs.listOf(Codecs.JSON).toJson(copy)).isEqualTo("[{\"items\":[{\"n\":1}]}]");
    }

    @Test
    void aTristateKeepsItsStateAndCopiesItsValue() {
        List<String> items = new ArrayList<>(List.of("a"));
        Tristate<List<String>> copy = Immutable.tristate(Tristate.of(items));
        items.clear();

        assertThat(copy).isEqualTo(new Tristate<>(true, List.of("a")));
        assertThat(Immutable.tristate(Tristate.ofNull())).isEqualTo(new Tristate<>(true, null));
        assertThat(Immutable.tristate(Tristate.absent())).isEqualTo(new Tristate<>(false, null));
    }

    @Test
    void aTristateTellsNullFromAbsent() {
        List<Tristate<String>> states = List.of(Tristate.absent(), Tristate.ofNull(), Tristate.of("a"));

        assertThat(states).map(Tristate::isNull).containsExactly(false, true, false);
        assertThat(states).hasToString("[absent, null, a]");
        assertThatIllegalArgumentException().isThrownBy(() -> new Tristate<>(false, "a"));
    }
}
