package dev.agentstore.codegen.emit;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.agentstore.codegen.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Emits an immutable record, with its builder and codec. */
final class RecordEmitter {
    private final Target target;
    private final RecordPlan plan;

    RecordEmitter(Target target, RecordPlan plan) {
        this.target = target;
        this.plan = plan;
    }

    /** Emits the record. {@code summary} is its Javadoc if the schema has none; {@code gate} ends its {@code write}. */
    TypeSpec.Builder emit(String summary, CodeBlock gate) {
        Javadoc doc = Javadoc.of(plan.type().traits(), summary);
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        for (Component component : plan.stored()) {
            header.addParameter(component.parameter(target));
            doc.param(component.name(), component.description());
        }
        if (plan.keepsUnknown()) {
            header.addParameter(Api.UNKNOWN_MEMBERS, RecordPlan.UNKNOWN_MEMBERS);
            doc.param(RecordPlan.UNKNOWN_MEMBERS, "Members that the schema does not declare. They are written back.");
        }
        TypeSpec.Builder record = Specs.document(
                        TypeSpec.recordBuilder(plan.name()), doc, plan.type().traits())
                .addModifiers(PUBLIC)
                .recordConstructor(header.build());
        addConstructors(record);
        new BuilderEmitter(target, plan).addTo(record);
        plan.components().forEach(component -> addAccessor(record, component));
        if (plan.stored().stream().anyMatch(Component::isSensitive)) {
            record.addMethod(maskedToString());
        }
        Specs.addCodec(
                record,
                plan.name(),
                new RecordReadEmitter(target, plan).emit(),
                new RecordWriteEmitter(target, plan).emit(gate));
        return record;
    }

    private void addConstructors(TypeSpec.Builder record) {
        CodeBlock.Builder checks = CodeBlock.builder();
        plan.stored().forEach(component -> checks.add(checkAndCopy(component)));
        if (plan.keepsUnknown()) {
            checks.addStatement("$1L = $2T.map($1L)", RecordPlan.UNKNOWN_MEMBERS, Api.IMMUTABLE);
        }
        if (!checks.isEmpty()) {
            record.addMethod(MethodSpec.compactConstructorBuilder()
                    .addJavadoc(
                            "Takes every member, so it changes whenever the schema adds one. Prefer {@link #builder()}.\n")
                    .addModifiers(PUBLIC)
                    .addCode(checks.build())
                    .build());
        }
        List<Component> required = plan.required();
        if (plan.keepsUnknown() || required.size() < plan.stored().size()) {
            List<CodeBlock> arguments =
                    plan.arguments(RecordEmitter::requiredOrAbsent, CodeBlock.of("$T.of()", Api.MAP));
            record.addMethod(MethodSpec.constructorBuilder()
                    .addJavadoc(
                            required.isEmpty() ? "Leaves every member out.\n" : "Takes just the required members.\n")
                    .addModifiers(PUBLIC)
                    .addParameters(required.stream()
                            .map(component -> component.parameter(target))
                            .toList())
                    .addCode("this($L);\n", CodeBlock.join(arguments, ",$W"))
                    .build());
        }
    }

    private static CodeBlock requiredOrAbsent(Component component) {
        if (component.mode() == Component.Mode.TRISTATE) {
            return CodeBlock.of("$T.absent()", Api.TRISTATE);
        }
        return CodeBlock.of("$L", component.isRequired() ? component.name() : "null");
    }

    private CodeBlock checkAndCopy(Component component) {
        String name = component.name();
        String copier = Values.copier(component.valueType());
        if (component.mode() == Component.Mode.REQUIRED || component.mode() == Component.Mode.TRISTATE) {
            return requireAndCopy(
                    name, component.javaType(target), copier != null && !component.isRequired() ? "tristate" : copier);
        }
        return copier == null
                ? CodeBlock.of("")
                : CodeBlock.of("$1L = $1L == null ? null : $2T.$3L($1L);\n", name, Api.IMMUTABLE, copier);
    }

    /** Returns the constructor's statement for a component that is never null. */
    static CodeBlock requireAndCopy(String name, TypeName type, @Nullable String copier) {
        if (type.isPrimitive()) {
            return CodeBlock.of("");
        }
        CodeBlock present = CodeBlock.of("$1T.requireNonNull($2L, $2S)", Api.OBJECTS, name);
        return copier == null
                ? CodeBlock.of("$L;\n", present)
                : CodeBlock.of("$L = $T.$L($L);\n", name, Api.IMMUTABLE, copier, present);
    }

    private void addAccessor(TypeSpec.Builder record, Component component) {
        if (component.isStored() && !component.isDeprecated()) {
            return;
        }
        MethodSpec.Builder accessor =
                MethodSpec.methodBuilder(component.name()).addModifiers(PUBLIC).returns(component.javaType(target));
        if (component.isStored() || plan.inherited().contains(component.name())) {
            accessor.addAnnotation(Override.class);
        }
        Javadoc doc;
        if (component.valueType() instanceof Type.Constant constant) {
            doc = Javadoc.of("Always " + Javadoc.code(constant.value().asString()) + ".");
            accessor.addStatement("return $L", Values.literal(constant));
        } else {
            doc = Javadoc.of(component.description());
            accessor.addStatement("return $L", component.name());
        }
        record.addMethod(
                accessor.addJavadoc(doc.deprecatedIf(component.isDeprecated()).build())
                        .addAnnotations(Specs.deprecatedIf(component.isDeprecated()))
                        .build());
    }

    /** Beside a secret, an undeclared member may be one too, so only its name is shown. */
    private MethodSpec maskedToString() {
        CodeBlock.Builder text =
                CodeBlock.builder().add("return $S$>$>", plan.name().simpleName() + "[");
        String separator = "";
        for (Component component : plan.stored()) {
            String name = component.name();
            text.add("\n+ $S + ", separator + name + "=");
            if (!component.isSensitive()) {
                text.add("$L", name);
            } else if (component.mode() == Component.Mode.REQUIRED || component.mode() == Component.Mode.TRISTATE) {
                text.add("$T.MASK", Api.WRITER);
            } else {
                text.add("($L == null ? null : $T.MASK)", name, Api.WRITER);
            }
            separator = ", ";
        }
        if (plan.keepsUnknown()) {
            text.add("\n+ $S + $L.keySet()", ", " + RecordPlan.UNKNOWN_MEMBERS + "=", RecordPlan.UNKNOWN_MEMBERS);
        }
        return Specs.override("toString")
                .addJavadoc("Shows the members, with the sensitive ones masked.\n")
                .returns(Api.STRING)
                .addCode(text.add("\n+ $S;$<$<\n", "]").build())
                .build();
    }
}
