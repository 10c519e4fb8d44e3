package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.EnumType;
import java.util.List;
import java.util.stream.Collectors;

/** Emits an open enum: a class with a constant for each known value, which can hold any other value too. */
final class EnumEmitter {
    private static final int MAX_VALUES_IN_MESSAGE = 20;

    private final EnumType type;
    private final boolean sent;
    private final ClassName name;
    private final ClassName known;

    EnumEmitter(Target target, EnumType type) {
        this.type = type;
        this.sent = target.direction(type.name()).sent();
        this.name = target.model(type.name());
        this.known = name.nestedClass("Known");
    }

    TypeSpec.Builder emit() {
        Javadoc doc = Javadoc.of(type.traits(), "A set of strings.")
                .paragraph("A newer server may send a value that has no constant here. Switch on {@link #known()}.");
        TypeSpec.Builder set =
                Specs.document(TypeSpec.classBuilder(name), doc, type.traits()).addModifiers(PUBLIC, FINAL);
        TypeSpec.Builder closedView = TypeSpec.enumBuilder(known)
                .addJavadoc("The values as a Java enum, for {@code switch}.\n")
                .addModifiers(PUBLIC);
        for (EnumType.Value value : type.values()) {
            boolean deprecated = value.traits().deprecated();
            Javadoc valueDoc = Javadoc.of(value.traits(), "The value " + Javadoc.code(value.value()) + ".");
            set.addField(FieldSpec.builder(name, value.javaName(), PUBLIC, STATIC, FINAL)
                    .addJavadoc(valueDoc.deprecatedIf(deprecated).build())
                    .addAnnotations(Specs.deprecatedIf(deprecated))
                    .initializer("new $T($Z$S,$W$T.$L)", name, value.value(), known, value.javaName())
                    .build());
            closedView.addEnumConstant(value.javaName(), constant("See {@link $T#$L}.\n", name, value.javaName()));
        }
        closedView.addEnumConstant("UNKNOWN", constant("A value that the schema does not list.\n"));
        set.addField(Api.STRING, "value", PRIVATE, FINAL)
                .addField(known, "known", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PRIVATE)
                        .addParameter(Api.STRING, "value")
                        .addParameter(known, "known")
                        .addStatement("this.value = value")
                        .addStatement("this.known = known")
                        .build())
                .addMethod(of())
                .addMethod(accessor("value", Api.STRING, "Returns the string on the wire.", CodeBlock.of("value")))
                .addMethod(accessor(
                        "isKnown",
                        TypeName.BOOLEAN,
                        "Tells whether the schema lists this value.",
                        CodeBlock.of("known != $T.UNKNOWN", known)))
                .addMethod(accessor("known", known, "Returns this value as a Java enum.", CodeBlock.of("known")))
                .addMethods(objectMethods())
                .addType(closedView.build());
        MethodSpec read = Specs.readMethod(name, "in")
                .addStatement("$T value = of(in.readString())", name)
                .addStatement("return value.isKnown() ? value : in.unlisted(value)")
                .build();
        Specs.addCodec(set, name, read, write());
        return set;
    }

    private static TypeSpec constant(String doc, Object... arguments) {
        return TypeSpec.anonymousClassBuilder("").addJavadoc(doc, arguments).build();
    }

    private MethodSpec of() {
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addJavadoc("Returns the constant for a string, or an unknown value that keeps it.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(name)
                .addParameter(Api.STRING, "value")
                .addCode("return switch (value) {\n$>");
        type.values().forEach(value -> of.addCode("case $S -> $L;\n", value.value(), value.javaName()));
        return of.addCode("default -> new $T(value, $T.UNKNOWN);\n$<};\n", name, known)
                .build();
    }

    private static MethodSpec accessor(String name, TypeName type, String doc, CodeBlock result) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(doc + "\n")
                .addModifiers(PUBLIC)
                .returns(type)
                .addStatement("return $L", result)
                .build();
    }

    private List<MethodSpec> objectMethods() {
        return List.of(
                Specs.override("equals")
                        .returns(TypeName.BOOLEAN)
                        .addParameter(ClassName.OBJECT.annotated(List.of(Api.NULLABLE)), "other")
                        .addStatement("return other instanceof $T that && value.equals(that.value)", name)
                        .build(),
                Specs.override("hashCode")
                        .returns(TypeName.INT)
                        .addStatement("return value.hashCode()")
                        .build(),
                Specs.override("toString")
                        .returns(Api.STRING)
                        .addStatement("return value")
                        .build());
    }

    private MethodSpec write() {
        MethodSpec.Builder write = Specs.writeMethod(name).addStatement("out.writeString(value.value())");
        if (!sent) {
            return write.build();
        }
        if (type.closed()) {
            String listed = type.values().stream().map(EnumType.Value::value).collect(Collectors.joining(", "));
            boolean fewAndShort = type.values().size() <= MAX_VALUES_IN_MESSAGE && listed.length() < 1_000;
            write.addStatement(
                    "out.require(value.isKnown(),$W$S)",
                    fewAndShort ? "must be one of " + listed : "must be a value that the schema lists");
        }
        for (EnumType.Value value : type.values()) {
            CodeBlock gate = Rules.gate(value.traits().since(), value.traits().until());
            if (!gate.isEmpty()) {
                write.beginControlFlow("if (value.known() == $T.$L)", known, value.javaName())
                        .addCode(gate)
                        .endControlFlow();
            }
        }
        return write.build();
    }
}
