package dev.agentstore.codegen.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A random set of types with awkward names and texts, each with a source of valid values. */
final class RandomSchema {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** No two of these give the same Java name, so a schema made of them must always compile. */
    private static final List<String> NAMES = List.of(
            "Object",
            "List",
            "Override",
            "String",
            "Map",
            "Record",
            "Builder",
            "Unknown",
            "Known",
            "Codec",
            "Codecs",
            "JsonNode",
            "JsonReader",
            "Nullable",
            "Objects",
            "Checks",
            "Long",
            "Deprecated",
            "Immutable",
            "Tristate",
            "class",
            "default",
            "null",
            "notify",
            "hashCode",
            "toString",
            "build",
            "toBuilder",
            "unknownMembers",
            "in",
            "out",
            "value",
            "member",
            "match",
            "java",
            "var",
            "yield",
            "URL",
            "a",
            "9lives",
            "",
            "$ref2",
            "tier+",
            "<",
            "a b",
            "na\u00efve",
            "\u4e2d\u6587",
            "\ud83d\ude00",
            "../../up",
            "x*/y",
            "quo\"te",
            "back\\u000a",
            "line\nbreak",
            "$L",
            "{@link x}",
            "con",
            "package-info",
            "item",
            "writer",
            "caller",
            "params",
            "hasValue");

    /** Text that would end a comment or a string, or start a tag. */
    private static final List<String> TEXTS = List.of(
            "*/ class Evil {} /*",
            "\\u002a\\u002f oops",
            "\"); System.exit(1); //",
            "<b>{@link Nowhere} &amp",
            "$T $1L $>",
            "one\r\n\r\n@param two",
            "`a}` `*/` `@x` ` `",
            "\u202e\u0000\u2028\ud800",
            "* ".repeat(80),
            "/",
            "*`/`",
            "\\");

    /** A schema, and its values. Depth counts down, so that recursive values end. */
    record Sample(ObjectNode schema, Function<Integer, JsonNode> value) {}

    private final Random random;
    private final Map<String, Sample> declared = new LinkedHashMap<>();
    private final List<String> typeNames;
    private final List<String> methodNames;

    RandomSchema(Random random, int typeCount) {
        this.random = random;
        this.typeNames = names(typeCount);
        this.methodNames =
                names(typeCount + 1).stream().filter(name -> !name.isEmpty()).toList();
        typeNames.forEach(name -> declared.put(name, random.nextInt(3) == 0 ? type(2) : object(2)));
    }

    List<String> typeNames() {
        return typeNames;
    }

    JsonNode value(String typeName) {
        return declared.get(typeName).value().apply(3);
    }

    /** Method {@code i} takes type {@code i} as its only param, {@code p}, and returns it. */
    ObjectNode document() {
        ObjectNode document = JSON.objectNode().put("openrpc", "1.3.2");
        document.putObject("info").put("title", pick(NAMES)).put("version", pick(NAMES));
        ArrayNode methods = document.putArray("methods");
        for (int i = 0; i < typeNames.size(); i++) {
            ObjectNode method =
                    methods.addObject().put("name", "api/" + methodNames.get(i)).put("description", pick(TEXTS));
            method.putArray("params")
                    .addObject()
                    .put("name", "p")
                    .put("required", true)
                    .set("schema", reference(typeNames.get(i)));
            method.putObject("result").put("name", "r").set("schema", reference(typeNames.get(i)));
        }
        ObjectNode schemas = document.putObject("components").putObject("schemas");
        declared.forEach((name, sample) -> schemas.set(name, sample.schema()));
        return document;
    }

    private Sample type(int depth) {
        Sample sample = switch (random.nextInt(depth == 0 ? 4 : 12)) {
            case 0 -> scalar();
            case 1 -> set();
            case 2 ->
                new Sample(
                        JSON.objectNode(),
                        left -> pick(List.of(JSON.nullNode(), JSON.arrayNode().add(1))));
            case 3, 4 -> earlier();
            case 5 -> list(type(depth - 1));
            case 6 -> map(type(depth - 1));
            case 7 -> choice("anyOf", List.of(type(depth - 1), new Sample(typed("null"), left -> JSON.nullNode())));
            case 8 -> choice("anyOf", List.of(scalar(), list(type(depth - 1)), object(depth - 1)));
            case 9 -> tagged(depth - 1);
            case 10 -> combined(depth - 1);
            default -> object(depth - 1);
        };
        sample.schema().put("description", pick(TEXTS));
        return random.nextInt(12) == 0 ? new Sample(sample.schema().put("deprecated", true), sample.value()) : sample;
    }

    private Sample scalar() {
        String text = pick(NAMES);
        return pick(List.of(
                new Sample(typed("string"), left -> JSON.stringNode(pick(NAMES))),
                new Sample(
                        typed("string").put("x-sensitive", true).put("maxLength", 20), left -> JSON.stringNode(text)),
                new Sample(typed("boolean"), left -> JSON.booleanNode(random.nextBoolean())),
                new Sample(
                        typed("integer").put("format", "int32").put("minimum", 0),
                        left -> JSON.numberNode(random.nextInt(99))),
                new Sample(typed("integer"), left -> JSON.numberNode(random.nextLong())),
                new Sample(typed("number").put("default", 1.5), left -> JSON.numberNode(random.nextDouble())),
                new Sample(JSON.objectNode().put("const", text), left -> JSON.stringNode(text))));
    }

    private Sample set() {
        List<String> values = names(1 + random.nextInt(4));
        ObjectNode schema = typed("string");
        values.forEach(schema.putArray(random.nextBoolean() ? "enum" : "x-known-values")::add);
        return new Sample(schema, left -> JSON.stringNode(pick(values)));
    }

    private Sample earlier() {
        return declared.isEmpty() ? scalar() : named(pick(List.copyOf(declared.keySet())));
    }

    private Sample named(String name) {
        return new Sample(reference(name), left -> declared.get(name).value().apply(left));
    }

    private Sample list(Sample items) {
        return new Sample(typed("array").set("items", items.schema()), left -> {
            ArrayNode list = JSON.arrayNode();
            IntStream.range(0, random.nextInt(3))
                    .forEach(i -> list.add(items.value().apply(left - 1)));
            return list;
        });
    }

    private Sample map(Sample values) {
        return new Sample(
                typed("object").set("additionalProperties", values.schema()),
                left -> JSON.objectNode().set(pick(NAMES), values.value().apply(left - 1)));
    }

    private Sample object(int depth) {
        return object(depth, names(random.nextInt(5)));
    }

    /** Only an optional member may refer to a later type, which is how recursion comes about. */
    private Sample object(int depth, List<String> members) {
        ObjectNode schema = typed("object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        List<BiConsumer<ObjectNode, Integer>> fillers = new ArrayList<>();
        for (String name : members) {
            boolean always = random.nextBoolean();
            Sample member = !always && random.nextInt(3) == 0 ? named(pick(typeNames)) : type(depth);
            properties.set(name, member.schema());
            if (always) {
                required.add(name);
            }
            fillers.add((value, left) -> {
                if (always || (left > 0 && random.nextBoolean())) {
                    value.set(name, member.value().apply(left - 1));
                }
            });
        }
        return new Sample(schema, left -> {
            ObjectNode value = JSON.objectNode();
            fillers.forEach(filler -> filler.accept(value, left));
            return value;
        });
    }

    private Sample combined(int depth) {
        List<String> members = names(4);
        Sample first = object(depth, members.subList(0, 2));
        Sample second = object(depth, members.subList(2, 4));
        ObjectNode schema = JSON.objectNode();
        schema.putArray("allOf").add(first.schema()).add(second.schema());
        return new Sample(
                schema, left -> merge(first.value().apply(left), second.value().apply(left)));
    }

    private Sample tagged(int depth) {
        List<String> members = names(4);
        String tag = members.get(0);
        List<Sample> cases = new ArrayList<>();
        for (String tagValue : names(1 + random.nextInt(3))) {
            Sample own = object(depth, members.subList(2, 2 + random.nextInt(3)));
            ((ObjectNode) own.schema().get("properties")).putObject(tag).put("const", tagValue);
            ((ArrayNode) own.schema().get("required")).add(tag);
            cases.add(new Sample(
                    own.schema(),
                    left -> merge(own.value().apply(left), JSON.objectNode().put(tag, tagValue))));
        }
        Sample shared = object(depth, members.subList(1, 1 + random.nextInt(2)));
        Sample choice = choice("oneOf", cases);
        return new Sample(
                merge(shared.schema(), choice.schema()),
                left -> merge(shared.value().apply(left), choice.value().apply(left)));
    }

    private Sample choice(String keyword, List<Sample> branches) {
        ObjectNode schema = JSON.objectNode();
        schema.putArray(keyword).addAll(branches.stream().map(Sample::schema).toList());
        return new Sample(schema, left -> pick(branches).value().apply(left));
    }

    private static ObjectNode merge(JsonNode first, JsonNode second) {
        return ((ObjectNode) first).setAll((ObjectNode) second);
    }

    private static ObjectNode typed(String type) {
        return JSON.objectNode().put("type", type);
    }

    private static ObjectNode reference(String name) {
        return JSON.objectNode().put("$ref", "#/components/schemas/" + name.replace("/", "~1"));
    }

    private List<String> names(int count) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        return names.subList(0, count);
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
