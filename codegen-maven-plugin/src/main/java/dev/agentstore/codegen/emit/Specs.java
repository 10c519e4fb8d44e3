package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Traits;
import java.util.List;

/** Pieces that several emitters use. */
final class Specs {
    private Specs() {}

    static MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(PUBLIC);
    }

    static List<AnnotationSpec> deprecatedIf(boolean deprecated) {
        return deprecated ? List.of(AnnotationSpec.builder(Deprecated.class).build()) : List.of();
    }

    /** Gives a type its description, and marks it if the schema deprecates it. */
    static TypeSpec.Builder document(TypeSpec.Builder type, Javadoc doc, Traits traits) {
        return type.addJavadoc(doc.deprecatedIf(traits.deprecated()).build())
                .addAnnotations(deprecatedIf(traits.deprecated()));
    }

    /** Starts a class that only holds constants. */
    static TypeSpec.Builder table(ClassName name, Javadoc doc) {
        return TypeSpec.classBuilder(name)
                .addJavadoc(doc.build())
                .addModifiers(PUBLIC, FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    }

    static MethodSpec.Builder readMethod(ClassName type, String in) {
        return override("read").returns(type).addParameter(Api.READER, in);
    }

    static MethodSpec.Builder writeMethod(ClassName type) {
        return override("write").addParameter(Api.WRITER, "out").addParameter(type, "value");
    }

    /** Gives a class its {@code CODEC}, and at its end the class behind that. */
    static void addCodec(TypeSpec.Builder owner, ClassName type, MethodSpec read, MethodSpec write) {
        ClassName codec = type.nestedClass("JsonCodec");
        // In a union every case has a class of this name.
        String qualifier = type.enclosingClassName() == null ? "" : type.simpleName() + ".";
        owner.addField(codecField(type, CodeBlock.of("new $L$T()", qualifier, codec)))
                .addType(TypeSpec.classBuilder(codec)
                        .addModifiers(PRIVATE, STATIC, FINAL)
                        .addSuperinterface(ParameterizedTypeName.get(Api.CODEC, type))
                        .addMethod(read)
                        .addMethod(write)
                        .build());
    }

    /** Returns the {@code CODEC} of an interface, which can have no private class. */
    static FieldSpec interfaceCodec(ClassName type, MethodSpec read, MethodSpec write) {
        TypeSpec codec = TypeSpec.anonymousClassBuilder("")
                .addSuperinterface(ParameterizedTypeName.get(Api.CODEC, type))
                .addMethod(read)
                .addMethod(write)
                .build();
        return codecField(type, CodeBlock.of("$L", codec));
    }

    /** Returns the {@code write} of a union, which hands each case to its own codec. */
    static MethodSpec writeByCase(ClassName union, List<ClassName> cases) {
        MethodSpec.Builder write = writeMethod(union);
        ClassName last = cases.get(cases.size() - 1);
        for (int i = 0; i < cases.size() - 1; i++) {
            if (i == 0) {
                write.beginControlFlow("if (value instanceof $T match)", cases.get(i));
            } else {
                write.nextControlFlow("else if (value instanceof $T match)", cases.get(i));
            }
            write.addStatement("$T.CODEC.write(out, match)", cases.get(i));
        }
        if (cases.size() > 1) {
            write.nextControlFlow("else");
        }
        write.addStatement("$1T.CODEC.write(out, ($1T) value)", last);
        return (cases.size() > 1 ? write.endControlFlow() : write).build();
    }

    /** Returns arguments or items, each on a line of its own if there are more than a few. */
    static CodeBlock arguments(List<CodeBlock> arguments) {
        return arguments.size() <= 2
                ? CodeBlock.join(arguments, ",$W")
                : CodeBlock.of("$>$>\n$L$<$<", CodeBlock.join(arguments, ",\n"));
    }

    private static FieldSpec codecField(ClassName type, CodeBlock value) {
        return FieldSpec.builder(ParameterizedTypeName.get(Api.CODEC, type), "CODEC", PUBLIC, STATIC, FINAL)
                .addJavadoc("Reads and writes this type as JSON.\n")
                .initializer(value)
                .build();
    }
}
