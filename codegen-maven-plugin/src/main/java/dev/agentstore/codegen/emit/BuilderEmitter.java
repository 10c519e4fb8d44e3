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
import java.util.List;

/** Emits a record's builder. */
final class BuilderEmitter {
    private final Target target;
    private final RecordPlan plan;
    private final ClassName name;

    BuilderEmitter(Target target, RecordPlan plan) {
        this.target = target;
        this.plan = plan;
        this.name = plan.name().nestedClass("Builder");
    }

    void addTo(TypeSpec.Builder record) {
        record.addMethod(MethodSpec.methodBuilder("builder")
                        .addJavadoc("Returns a builder with no member set.\n")
                        .addModifiers(PUBLIC, STATIC)
                        .returns(name)
                        .addStatement("return new $T()", name)
                        .build())
                .addMethod(toBuilder())
                .addType(builder());
    }

    private MethodSpec toBuilder() {
        CodeBlock.Builder copy = CodeBlock.builder().add("return builder()$>$>");
        plan.stored().forEach(component -> copy.add("\n.$1L($1L)", component.name()));
        if (plan.keepsUnknown()) {
            copy.add("\n.$1L($1L)", RecordPlan.UNKNOWN_MEMBERS);
        }
        return MethodSpec.methodBuilder("toBuilder")
                .addJavadoc("Returns a builder that starts with these members.\n")
                .addModifiers(PUBLIC)
                .returns(name)
                .addCode(copy.add(";$<$<\n").build())
                .build();
    }

    private TypeSpec builder() {
        TypeSpec.Builder builder = TypeSpec.classBuilder(name)
                .addJavadoc("Builds {@link $T} values.\n", plan.name())
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        plan.stored().forEach(component -> addMember(builder, component));
        if (plan.keepsUnknown()) {
            String member = RecordPlan.UNKNOWN_MEMBERS;
            builder.addField(FieldSpec.builder(Api.UNKNOWN_MEMBERS, member, PRIVATE)
                            .initializer("$T.of()", Api.MAP)
                            .build())
                    .addMethod(setter(member, Api.UNKNOWN_MEMBERS, "Members that the schema does not declare.", false)
                            .addStatement("this.$1L = $1L", member)
                            .addStatement("return this")
                            .build());
        }
        boolean canFail = plan.stored().stream().anyMatch(component -> component.mode() == Component.Mode.REQUIRED);
        List<CodeBlock> arguments = plan.arguments(BuilderEmitter::argument, CodeBlock.of(RecordPlan.UNKNOWN_MEMBERS));
        return builder.addMethod(MethodSpec.methodBuilder("build")
                        .addJavadoc("Returns the value.\n")
                        .addJavadoc(canFail ? "\n@throws IllegalStateException if a required member is not set\n" : "")
                        .addModifiers(PUBLIC)
                        .returns(plan.name())
                        .addCode("return new $T($L);\n", plan.name(), Specs.arguments(arguments))
                        .build())
                .build();
    }

    private void addMember(TypeSpec.Builder builder, Component component) {
        String member = component.name();
        TypeName type = component.javaType(target);
        boolean tristate = component.mode() == Component.Mode.TRISTATE;
        builder.addField(
                tristate
                        ? FieldSpec.builder(type, member, PRIVATE)
                                .initializer("$T.absent()", Api.TRISTATE)
                                .build()
                        : FieldSpec.builder(target.nullable(component.valueType()), member, PRIVATE)
                                .build());
        String doc = component.description() + (component.mode() == Component.Mode.REQUIRED ? " Required." : "");
        builder.addMethod(setter(member, type, doc, component.isDeprecated())
                .addStatement("this.$1L = $1L", member)
                .addStatement("return this")
                .build());
        if (tristate) {
            builder.addMethod(setter(member, target.java(component.valueType()), doc, component.isDeprecated())
                    .addStatement("return $1L($2T.of($1L))", member, Api.TRISTATE)
                    .build());
        }
    }

    private MethodSpec.Builder setter(String member, TypeName type, String doc, boolean deprecated) {
        return MethodSpec.methodBuilder(member)
                .addJavadoc(Javadoc.of(doc).deprecatedIf(deprecated).build())
                .addAnnotations(Specs.deprecatedIf(deprecated))
                .addModifiers(PUBLIC)
                .returns(name)
                .addParameter(type, member);
    }

    private static CodeBlock argument(Component component) {
        return component.mode() == Component.Mode.REQUIRED
                ? CodeBlock.of("$1T.requireSet($2L, $2S)", Api.CHECKS, component.name())
                : CodeBlock.of("$L", component.name());
    }
}
