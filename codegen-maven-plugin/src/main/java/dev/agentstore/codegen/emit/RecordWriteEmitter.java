package dev.agentstore.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.agentstore.codegen.model.Member;
import java.util.ArrayList;
import java.util.List;

/** Emits the {@code write} of a record's codec. */
final class RecordWriteEmitter {
    private final RecordPlan plan;
    private final Values values;
    private final CodeBlock.Builder code = CodeBlock.builder();

    RecordWriteEmitter(Target target, RecordPlan plan) {
        this.plan = plan;
        this.values = new Values(target, plan.sent());
    }

    MethodSpec emit(CodeBlock gate) {
        code.addStatement("out.beginObject()");
        plan.components().forEach(this::addMember);
        if (plan.keepsUnknown()) {
            code.addStatement("out.writeUnknown(value.$L())", RecordPlan.UNKNOWN_MEMBERS);
        }
        CodeBlock countChecks = Rules.checkMemberCount(plan.type(), "memberCount");
        if (plan.sent() && !countChecks.isEmpty()) {
            code.addStatement("int memberCount = out.memberCount()")
                    .addStatement("out.endObject()")
                    .add(countChecks);
        } else {
            code.addStatement("out.endObject()");
        }
        return Specs.writeMethod(plan.name())
                .addCode(code.build())
                .addCode(plan.sent() ? gate : CodeBlock.of(""))
                .build();
    }

    private void addMember(Component component) {
        CodeBlock value = CodeBlock.of("value.$L()", component.name());
        CodeBlock named = CodeBlock.of("out.name($L)", key(component));
        switch (component.mode()) {
            case CONSTANT, REQUIRED -> addValue(component, named, value);
            case NULLABLE -> addValueOrNull(component, named, value, CodeBlock.of("else"));
            case NULLABLE_IN_ITS_REVISIONS ->
                addValueOrNull(component, named, value, CodeBlock.of("else if ($L)", inItsRevisions(component)));
            case TRISTATE ->
                addValueOrNull(
                        component,
                        named,
                        CodeBlock.of("$L.value()", value),
                        CodeBlock.of("else if ($L.isNull())", value));
            case OPTIONAL -> {
                code.beginControlFlow("if ($L != null)", value);
                addValue(component, named, value);
                if (plan.sent() && component.first().presence() == Member.Presence.REQUIRED_IN_ITS_REVISIONS) {
                    code.nextControlFlow("else if ($L)", inItsRevisions(component))
                            .addStatement("out.requireMember($L)", key(component));
                }
                code.endControlFlow();
            }
        }
    }

    private void addValueOrNull(Component component, CodeBlock named, CodeBlock value, CodeBlock whenNull) {
        code.beginControlFlow("if ($L != null)", value);
        addValue(component, named, value);
        code.nextControlFlow("$L", whenNull).addStatement("$L.writeNull()", named);
        if (component.mode() != Component.Mode.NULLABLE_IN_ITS_REVISIONS) {
            addGate(component);
        }
        code.endControlFlow();
    }

    private void addValue(Component component, CodeBlock named, CodeBlock value) {
        code.add(values.write(component.valueType(), named, value, component.isSensitive() && component.isStored()));
        addGate(component);
    }

    private void addGate(Component component) {
        if (plan.sent()) {
            code.add(Rules.gate(
                    component.first().traits().since(),
                    component.last().traits().until()));
        }
    }

    /** Returns the key, which for a renamed member depends on the revision. */
    private static CodeBlock key(Component component) {
        CodeBlock key = CodeBlock.of("$S", component.first().name());
        for (Member renamed :
                component.spellings().subList(1, component.spellings().size())) {
            key = CodeBlock.of("out.isAtLeast($S) ? $S : $L", renamed.traits().since(), renamed.name(), key);
        }
        return key;
    }

    private static CodeBlock inItsRevisions(Component component) {
        List<CodeBlock> conditions = new ArrayList<>();
        if (component.first().traits().since() != null) {
            conditions.add(
                    CodeBlock.of("out.isAtLeast($S)", component.first().traits().since()));
        }
        if (component.last().traits().until() != null) {
            conditions.add(
                    CodeBlock.of("!out.isAtLeast($S)", component.last().traits().until()));
        }
        return conditions.isEmpty() ? CodeBlock.of("true") : CodeBlock.join(conditions, " && ");
    }
}
