package dev.agentstore.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.Words;
import java.util.List;

/** Emits the {@code read} of a record's codec: one pass, with a local for each member. */
final class RecordReadEmitter {
    private final Target target;
    private final RecordPlan plan;
    private final Values values;
    private final NameAllocator locals = new NameAllocator();
    private final String in;
    private final String key;

    RecordReadEmitter(Target target, RecordPlan plan) {
        this.target = target;
        this.plan = plan;
        this.values = new Values(target, false);
        plan.components().forEach(component -> local(component.name()));
        this.in = local("in");
        this.key = local("member");
    }

    MethodSpec emit() {
        CodeBlock.Builder declarations = CodeBlock.builder();
        CodeBlock.Builder cases = CodeBlock.builder();
        CodeBlock.Builder checks = CodeBlock.builder();
        plan.components().forEach(component -> addMember(component, declarations, cases, checks));
        CodeBlock otherwise;
        if (plan.keepsUnknown()) {
            declarations.addStatement("$T $L = $T.of()", Api.UNKNOWN_MEMBERS, RecordPlan.UNKNOWN_MEMBERS, Api.MAP);
            otherwise = CodeBlock.of("$1L = $2L.readUnknown($3L, $1L);\n", RecordPlan.UNKNOWN_MEMBERS, in, key);
        } else {
            otherwise = CodeBlock.of("throw $L.invalid($S);\n", in, "the schema allows no such member");
        }
        MethodSpec.Builder read = Specs.readMethod(plan.name(), in)
                .addCode(declarations.build())
                .addStatement("$L.beginObject()", in)
                .beginControlFlow(
                        "for ($1T $2L = $3L.nextMember(); $2L != null; $2L = $3L.nextMember())", Api.STRING, key, in);
        if (cases.isEmpty()) {
            read.addCode(otherwise);
        } else {
            read.beginControlFlow("switch ($L)", key)
                    .addCode(cases.build())
                    .addCode("default -> $L", otherwise)
                    .endControlFlow();
        }
        List<CodeBlock> arguments = plan.arguments(this::argument, CodeBlock.of(RecordPlan.UNKNOWN_MEMBERS));
        return read.endControlFlow()
                .addCode(checks.build())
                .addCode("return new $T($L);\n", plan.name(), Specs.arguments(arguments))
                .build();
    }

    private void addMember(
            Component component, CodeBlock.Builder declarations, CodeBlock.Builder cases, CodeBlock.Builder checks) {
        String name = component.name();
        if (component.mode() == Component.Mode.TRISTATE) {
            declarations.addStatement("$T $L = $T.absent()", component.javaType(target), name, Api.TRISTATE);
        } else {
            declarations.addStatement("$T $L = null", target.boxed(component.valueType()), name);
        }
        CodeBlock keys = component.spellings().stream()
                .map(member -> CodeBlock.of("$S", member.name()))
                .collect(CodeBlock.joining(", "));
        if (component.mode() == Component.Mode.NULLABLE) {
            String seen = local("has" + Words.of(name).pascal());
            declarations.addStatement("boolean $L = false", seen);
            cases.beginControlFlow("case $L ->", keys)
                    .addStatement("$L = $L", name, value(component))
                    .addStatement("$L = true", seen)
                    .endControlFlow();
            checks.addStatement(
                    "$L.requirePresent($S, $L)", in, component.last().name(), seen);
        } else {
            cases.add("case $L -> $L =$W$L;\n", keys, name, value(component));
        }
        if (component.mode() == Component.Mode.CONSTANT) {
            checks.addStatement(
                    "$L.requirePresent($S, $L != null)", in, component.last().name(), name);
        }
    }

    private CodeBlock value(Component component) {
        CodeBlock value = values.read(component.valueType(), in);
        return switch (component.mode()) {
            case CONSTANT, REQUIRED -> value;
            case TRISTATE -> CodeBlock.of("$1L.isNull() ? $2T.ofNull() : $2T.of($3L)", in, Api.TRISTATE, value);
            // Free-form JSON has a null of its own, which must come back as it was.
            case NULLABLE, OPTIONAL, NULLABLE_IN_ITS_REVISIONS ->
                component.valueType() instanceof Type.Any ? value : CodeBlock.of("$L.isNull() ? null : $L", in, value);
        };
    }

    private CodeBlock argument(Component component) {
        return component.mode() == Component.Mode.REQUIRED
                ? CodeBlock.of("$L.required($S, $L)", in, component.last().name(), component.name())
                : CodeBlock.of("$L", component.name());
    }

    /** Without a tag the allocator would draw a random one, and start the JDK's secure generator for that. */
    private String local(String wanted) {
        return locals.newName(wanted, new Object());
    }
}
