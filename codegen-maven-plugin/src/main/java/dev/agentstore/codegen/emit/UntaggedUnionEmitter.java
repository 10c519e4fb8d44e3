package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Emits a sealed interface with a record around each alternative. */
final class UntaggedUnionEmitter {
    private final Target target;
    private final UntaggedUnion union;
    private final ClassName name;
    private final Values values;

    UntaggedUnionEmitter(Target target, UntaggedUnion union) {
        this.target = target;
        this.union = union;
        this.name = target.model(union.name());
        this.values = new Values(target, target.direction(union.name()).sent());
    }

    TypeSpec.Builder emit() {
        Javadoc doc = Javadoc.of(union.traits(), "A value of one of several types.");
        TypeSpec.Builder type = Specs.document(TypeSpec.interfaceBuilder(name), doc, union.traits())
                .addModifiers(PUBLIC, SEALED);
        union.alternatives().forEach(alternative -> type.addType(wrapper(alternative)));
        List<ClassName> wrappers =
                union.alternatives().stream().map(this::className).toList();
        return type.addField(Specs.interfaceCodec(name, read(), Specs.writeByCase(name, wrappers)));
    }

    private ClassName className(UntaggedUnion.Alternative alternative) {
        return name.nestedClass(alternative.javaName());
    }

    private TypeSpec wrapper(UntaggedUnion.Alternative alternative) {
        ClassName wrapper = className(alternative);
        Type type = alternative.type();
        Javadoc doc = Javadoc.of(alternative.traits(), "One form of the value.").param("value", "The value.");
        TypeSpec.Builder record = Specs.document(TypeSpec.recordBuilder(wrapper), doc, alternative.traits())
                .addModifiers(PUBLIC, STATIC)
                .addSuperinterface(name)
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameter(target.java(type), "value")
                        .build());
        CodeBlock check = RecordEmitter.requireAndCopy("value", target.java(type), Values.copier(type));
        if (!check.isEmpty()) {
            record.addMethod(MethodSpec.compactConstructorBuilder()
                    .addJavadoc("Refuses null.\n")
                    .addModifiers(PUBLIC)
                    .addCode(check)
                    .build());
        }
        if (alternative.sensitive()) {
            record.addMethod(Specs.override("toString")
                    .returns(Api.STRING)
                    .addStatement("return $S + $T.MASK + $S", wrapper.simpleName() + "[value=", Api.WRITER, "]")
                    .build());
        }
        Specs.addCodec(
                record,
                wrapper,
                Specs.readMethod(wrapper, "in")
                        .addCode("return new $T($L);\n", wrapper, values.read(type, "in"))
                        .build(),
                Specs.writeMethod(wrapper)
                        .addCode(values.write(
                                type, CodeBlock.of("out"), CodeBlock.of("value.value()"), alternative.sensitive()))
                        .addCode(Rules.gate(
                                alternative.traits().since(),
                                alternative.traits().until()))
                        .build());
        return record.build();
    }

    /** The first token settles most unions. Alternatives that start alike are tried in turn. */
    private MethodSpec read() {
        Map<String, List<CodeBlock>> byToken = new LinkedHashMap<>();
        List<CodeBlock> all = new ArrayList<>();
        for (UntaggedUnion.Alternative alternative : union.alternatives()) {
            CodeBlock codec = CodeBlock.of("$T.CODEC", className(alternative));
            all.add(codec);
            byToken.computeIfAbsent(firstTokens(alternative.type()), unused -> new ArrayList<>())
                    .add(codec);
        }
        MethodSpec.Builder read = Specs.readMethod(name, "in");
        if (byToken.size() == 1 || byToken.containsKey("")) {
            return read.addCode("return $L;\n", readOneOf(all)).build();
        }
        read.addCode("return switch (in.token()) {\n$>");
        byToken.forEach((tokens, codecs) -> read.addCode("case $L -> $L;\n", tokens, readOneOf(codecs)));
        return read.addCode(
                        "default -> throw in.invalid($S);\n$<};\n",
                        "the value has none of the types that the schema allows")
                .build();
    }

    private CodeBlock readOneOf(List<CodeBlock> codecs) {
        return codecs.size() == 1
                ? CodeBlock.of("$L.read(in)", codecs.get(0))
                : CodeBlock.of("in.readBestOf($T.of($L))", Api.LIST, Specs.arguments(codecs));
    }

    /** Returns the tokens that a value can start with, as case labels; nothing stands for any. */
    private String firstTokens(Type type) {
        if (type instanceof Type.Scalar scalar) {
            return switch (scalar.kind()) {
                case STRING -> "VALUE_STRING";
                case BOOLEAN -> "VALUE_TRUE, VALUE_FALSE";
                case INT, LONG, DOUBLE -> "VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT";
            };
        }
        if (type instanceof Type.Named named) {
            Definition definition = target.protocol().definition(named);
            return definition instanceof EnumType
                    ? "VALUE_STRING"
                    : definition instanceof UntaggedUnion ? "" : "START_OBJECT";
        }
        return type instanceof Type.ListOf ? "START_ARRAY" : type instanceof Type.MapOf ? "START_OBJECT" : "";
    }
}
